//! An enemy's phases as data. [`PhaseState`](crate::PhaseState) walks through them.

use bossforge_core::expr::Formula;
use bossforge_core::{Hp, Label, Percent, PhaseId, Table, Time, labelled};

/// How many phases an enemy may have.
pub const MAX_PHASES: usize = 32;

/// What happens when one hit crosses several thresholds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crossing {
    /// Each transition plays in turn.
    #[default]
    Sequential,
    /// One transition goes to the highest phase that is due, or to a second life on the way there.
    Skip,
}

/// What happens to a move that is under way when a phase falls due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// The move runs to its safe point, and then the transition starts.
    #[default]
    SafePoint,
    /// The move is cut, and the transition starts at once.
    Interrupt,
}

/// Whether a shield counts towards thresholds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShieldBasis {
    /// Only HP counts.
    #[default]
    Separate,
    /// The shield is added to HP.
    Included,
}

/// Which max HP the thresholds are shares of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MaxHpBasis {
    /// Max HP as it is now.
    #[default]
    Current,
    /// Max HP as it was when the fight began.
    Initial,
}

/// How a transition ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    After(Time),
    /// On the host's signal, or after the timeout if none comes.
    Signal {
        timeout: Time,
    },
}

impl Transition {
    pub fn longest(self) -> Time {
        match self {
            Self::After(time) | Self::Signal { timeout: time } => time,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Phase {
    pub label: Label,
    pub at_hp: Option<Percent>,
    pub when: Option<Formula>,
    /// Whether HP stops at `at_hp` until this phase is entered.
    pub gate: bool,
    /// Whether it is a gate whose entry heals or splits, or a phase that a reaction to dying leads to.
    pub is_second_life: bool,
    pub timing: Timing,
    /// The transition into this phase.
    pub transition: Transition,
    pub min_stay: Time,
    /// 0 is never.
    pub enrage_after: Time,
}

labelled!(Phase);

impl Phase {
    /// A phase with no trigger and no timers.
    pub fn new(label: Label) -> Self {
        Self {
            label,
            at_hp: None,
            when: None,
            gate: false,
            is_second_life: false,
            timing: Timing::default(),
            transition: Transition::After(0),
            min_stay: 0,
            enrage_after: 0,
        }
    }
}

/// The figures that thresholds are measured on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    pub hp: Hp,
    pub shield: Hp,
    pub max_hp: Hp,
    pub initial_max_hp: Hp,
}

/// An enemy's phases, in order. There is always a first one.
#[derive(Clone, Debug)]
pub struct Phases {
    pub list: Table<PhaseId, Phase>,
    pub crossing: Crossing,
    pub shield: ShieldBasis,
    pub max_hp: MaxHpBasis,
}

/// A reason that a list of phases cannot work as its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseFault {
    /// The fight starts in the first phase, so nothing can trigger or gate it.
    FirstHasTrigger,
    AboveFull,
    /// The threshold is above that of this earlier phase, with no gate to start a new health bar.
    Rises(PhaseId),
    GateWithoutThreshold,
    /// Death beats a transition, so only a gate lets a phase start at 0%.
    ZeroWithoutGate,
}

impl Phases {
    /// The highest HP at which a share is reached. Whole HP is at or below the exact share just
    /// when it is at or below this, so no rounding can move a threshold.
    #[inline]
    pub fn threshold(&self, share: Percent, health: Health) -> Hp {
        share.of(self.basis(health))
    }

    /// Whether the HP ratio, clamped to 0..1, has come down to a phase's threshold.
    #[inline]
    pub(crate) fn is_reached(&self, phase: &Phase, health: Health) -> bool {
        let Some(share) = phase.at_hp else { return false };
        // A gate holds HP itself, so a shield must not keep the boss waiting at it.
        let counted = match self.shield {
            ShieldBasis::Included if !phase.gate => health.hp + health.shield,
            _ => health.hp,
        };
        counted.min(self.basis(health)) <= self.threshold(share, health)
    }

    /// The HP ratio, rounded down to a millionth. It is only for showing.
    pub fn ratio(&self, health: Health) -> Percent {
        let counted =
            health.hp + if self.shield == ShieldBasis::Included { health.shield } else { 0 };
        let millionths = (i64::from(counted) * Percent::FULL.millionths())
            .checked_div(self.basis(health).into());
        Percent::from_millionths(millionths.unwrap_or(0)).min(Percent::FULL)
    }

    #[inline]
    fn basis(&self, health: Health) -> Hp {
        match self.max_hp {
            MaxHpBasis::Current => health.max_hp.max(0),
            MaxHpBasis::Initial => health.initial_max_hp.max(0),
        }
    }

    /// The HP that a fight starting in `phase` begins with.
    pub fn starting_hp(&self, phase: PhaseId, health: Health) -> Hp {
        let entered = self.list.iter().take_while(|(id, _)| *id <= phase);
        let share = entered.filter_map(|(_, phase)| phase.at_hp).last();
        // Only a second health bar begins with nothing, since its entry fills it.
        share.map_or(health.hp, |share| {
            self.threshold(share, health).max((share > Percent::ZERO).into())
        })
    }

    /// For a fight that starts in a later phase: the HP to set before running the entry effects of
    /// one on the way, so that no earlier heal lifts it off its threshold.
    #[inline]
    pub fn hp_on_entry(&self, phase: PhaseId, health: Health) -> Option<Hp> {
        let has_threshold = phase != PhaseId::default() && self.list[phase].at_hp.is_some();
        // A share of the initial max HP may be more than the max HP that is left.
        has_threshold.then(|| self.starting_hp(phase, health).min(health.max_hp))
    }

    /// The phases whose entry effects have run by the time that `phase` is under way. No damage
    /// skips a gate.
    pub fn entered_by(&self, phase: PhaseId) -> impl Iterator<Item = PhaseId> {
        let plays_all = self.crossing == Crossing::Sequential;
        let is_played = move |(id, earlier): &(PhaseId, &Phase)| {
            plays_all || earlier.gate || [PhaseId::default(), phase].contains(id)
        };
        self.list.iter().take_while(move |(id, _)| *id <= phase).filter(is_played).map(|(id, _)| id)
    }

    pub fn faults(&self) -> Vec<(PhaseId, PhaseFault)> {
        let mut faults = Vec::new();
        let mut lowest: Option<(PhaseId, Percent)> = None;
        for (id, phase) in self.list.iter() {
            let fault = match (phase.at_hp, lowest) {
                (share, _) if id == PhaseId::default() => {
                    let is_lower = share.is_some_and(|share| share != Percent::FULL);
                    (is_lower || phase.gate || phase.when.is_some())
                        .then_some(PhaseFault::FirstHasTrigger)
                }
                (None, _) => phase.gate.then_some(PhaseFault::GateWithoutThreshold),
                (Some(share), _) if share > Percent::FULL => Some(PhaseFault::AboveFull),
                (Some(share), Some((earlier, low))) if share > low => {
                    Some(PhaseFault::Rises(earlier))
                }
                (Some(Percent::ZERO), _) if !phase.gate => Some(PhaseFault::ZeroWithoutGate),
                (Some(share), _) => {
                    lowest = (!phase.gate).then_some((id, share));
                    None
                }
            };
            faults.extend(fault.map(|fault| (id, fault)));
        }
        faults
    }
}

/// A timer at a difficulty's pace: rounded down, but one that runs at all takes at least 1.
#[inline]
pub fn paced(time: Time, pace: Percent) -> Time {
    if pace == Percent::FULL || time == 0 { time } else { pace.of(time as i32).max(1) as Time }
}
