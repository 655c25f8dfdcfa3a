//! Phases written in code, for a [`PhaseController`](crate::PhaseController) with no pack.

use bossforge_boss::{
    BossAction, BossEffect, BossRules, Crossing, MAX_PHASES, MaxHpBasis, Mind, Pattern,
    PhaseEffects, PhaseFault, Selector, ShieldBasis, Timing, Transition,
};
use bossforge_core::expr::{Formula, Stat, Var, Who};
use bossforge_core::{Id, Label, MAX_FIGURE, Percent, Table};
use bossforge_pack::Problem;
use bossforge_words::msg;

/// One phase. Its times are in whatever unit you give to
/// [`advance`](crate::PhaseController::advance).
#[derive(Clone, Debug)]
#[must_use]
pub struct Phase {
    rules: bossforge_boss::Phase,
    heal: Percent,
}

impl Default for Phase {
    fn default() -> Self {
        Self::new()
    }
}

impl Phase {
    /// A phase with no threshold: the first, or one that only
    /// [`make_due`](crate::PhaseController::make_due) brings on.
    pub fn new() -> Self {
        Self { rules: bossforge_boss::Phase::new(Label::default()), heal: Percent::ZERO }
    }

    /// A phase that falls due at or below this share of max HP.
    pub fn at_hp(share: Percent) -> Self {
        let mut phase = Self::new();
        phase.rules.at_hp = Some(share);
        phase
    }

    /// The boss enrages once the phase has lasted this long. 0 is never.
    pub fn enrage_after(mut self, time: u32) -> Self {
        self.rules.enrage_after = time;
        self
    }

    /// The next phase waits until this one has lasted this long.
    pub fn min_stay(mut self, time: u32) -> Self {
        self.rules.min_stay = time;
        self
    }

    /// The transition into it takes this long. The default is no time.
    pub fn duration(mut self, time: u32) -> Self {
        self.rules.transition = Transition::After(time);
        self
    }

    /// The transition into it ends on
    /// [`complete_transition`](crate::PhaseController::complete_transition), or after `timeout` if
    /// that never comes.
    pub fn until_signal(mut self, timeout: u32) -> Self {
        self.rules.transition = Transition::Signal { timeout };
        self
    }

    /// Whether it waits while the boss is [busy](crate::PhaseController::set_busy).
    pub fn timing(mut self, timing: Timing) -> Self {
        self.rules.timing = timing;
        self
    }

    /// HP stops at its threshold until it is entered. At 0% it needs a [`heal`](Self::heal), and is
    /// a second health bar.
    pub fn gate(mut self) -> Self {
        self.rules.gate = true;
        self
    }

    /// Entering it restores this share of max HP.
    pub fn heal(self, share: Percent) -> Self {
        Self { heal: share, ..self }
    }

    fn effects(&self) -> PhaseEffects<BossEffect> {
        let amount = Formula::share(self.heal, Var::Of(Who::Own, Stat::MaxHp));
        let heal =
            BossEffect { action: BossAction::Heal(amount), when: None, chance: Percent::FULL };
        PhaseEffects { on_enter: vec![heal], on_enrage: Vec::new() }
    }
}

/// A boss's phases, in order, and how they are crossed.
#[derive(Clone, Debug)]
#[must_use]
pub struct Phases {
    list: Vec<Phase>,
    crossing: Crossing,
    shield: ShieldBasis,
    max_hp: MaxHpBasis,
}

impl Phases {
    /// A fight starts in the first of these.
    pub fn new(phases: impl IntoIterator<Item = Phase>) -> Self {
        Self {
            list: phases.into_iter().collect(),
            crossing: Crossing::default(),
            shield: ShieldBasis::default(),
            max_hp: MaxHpBasis::default(),
        }
    }

    /// What happens when one hit crosses several thresholds.
    pub fn crossing(self, crossing: Crossing) -> Self {
        Self { crossing, ..self }
    }

    /// Whether the shield counts towards thresholds.
    pub fn shield(self, shield: ShieldBasis) -> Self {
        Self { shield, ..self }
    }

    /// Which max HP the thresholds are shares of.
    pub fn max_hp(self, max_hp: MaxHpBasis) -> Self {
        Self { max_hp, ..self }
    }

    /// The rules of a boss that has these phases and no moves.
    pub(crate) fn compile(&self, hp: i32) -> Result<BossRules, Problem> {
        if !(1..=MAX_FIGURE).contains(&hp) || !(1..=MAX_PHASES).contains(&self.list.len()) {
            let (hp, phases) = (MAX_FIGURE, MAX_PHASES);
            return Err(Problem::new(msg!("controller-size", hp, phases)));
        }
        let numbered = |(phase, index): (&Phase, usize)| bossforge_boss::Phase {
            label: Label::new(index.to_string()),
            is_second_life: phase.rules.gate && phase.heal > Percent::ZERO,
            ..phase.rules.clone()
        };
        let list = self.list.iter().zip(0..).map(numbered).collect();
        let phases = bossforge_boss::Phases {
            list,
            crossing: self.crossing,
            shield: self.shield,
            max_hp: self.max_hp,
        };
        let faults = phases.faults().into_iter().map(|(id, fault)| {
            (
                id.index(),
                match fault {
                    PhaseFault::FirstHasTrigger => msg!("first-phase"),
                    PhaseFault::AboveFull => msg!("percent-out-of-range", low = 0, high = 100),
                    PhaseFault::Rises(earlier) => msg!("threshold-rises", phase = earlier.index()),
                    PhaseFault::GateWithoutThreshold => msg!("gate-no-threshold"),
                    PhaseFault::ZeroWithoutGate => msg!("zero-no-gate"),
                },
            )
        });
        let is_unhealed =
            |phase: &Phase| phase.rules.at_hp == Some(Percent::ZERO) && phase.heal == Percent::ZERO;
        let unhealed =
            self.list.iter().position(is_unhealed).map(|index| (index, msg!("gate-no-heal")));
        if let Some((index, fault)) = faults.chain(unhealed).next() {
            return Err(Problem::new(msg!("phase-fault", index, fault)));
        }
        let mind = Mind {
            phases,
            selector: Selector::new(
                Table::default(),
                self.list.iter().map(|_| Pattern::default()).collect(),
                None,
            ),
            phase_effects: self.list.iter().map(Phase::effects).collect(),
            move_effects: Table::default(),
            reactions: Vec::new(),
            counters: Table::default(),
        };
        Ok(BossRules {
            label: Label::default(),
            hp,
            mind,
            timeouts: Table::default(),
            plays: Table::default(),
            first_moment: 0,
        })
    }
}
