//! The phase controller by itself.

use std::collections::VecDeque;
use std::sync::Arc;

use bossforge_boss::{BossEvent, BossRules, BossState, Driver};
use bossforge_core::{Dice, Id, Percent, PhaseId};

use crate::{Error, Phases};

/// Room for the events of a frame, so that reporting them allocates nothing.
const USUAL_EVENTS: usize = 128;

/// Decides which phase a boss is in. It needs no pack and no fight, and plays no animation.
///
/// 1. Report every change of HP, with [`damage`](Self::damage) or the setters.
/// 2. Call [`advance`](Self::advance) as time passes, in any unit that you like.
/// 3. Take the [`events`](Self::events) after each frame, and act on them.
/// 4. If a transition waits for your animation, end it with
///    [`complete_transition`](Self::complete_transition).
///
/// Phases never go back, and a killing blow beats a transition unless the phase is a gate. From the
/// start of a transition to its end, the boss takes no damage. A clone is a snapshot.
///
/// ```
/// use bossforge::{BossEvent, Percent, Phase, PhaseController, Phases};
///
/// let phases = Phases::new([
///     Phase::new(),
///     Phase::at_hp(Percent::new(70)).until_signal(300).enrage_after(1800),
///     Phase::at_hp(Percent::new(35)).duration(90),
/// ]);
/// let mut boss = PhaseController::new(1000, &phases)?;
///
/// boss.damage(300);
/// assert_eq!(boss.events().next(), Some(BossEvent::Transition { phase: 1 }));
/// boss.complete_transition(1);
/// boss.advance(1800);
/// assert!(boss.is_enraged());
/// # Ok::<(), bossforge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PhaseController {
    pub(crate) rules: Arc<BossRules>,
    pub(crate) state: BossState,
    /// The state that it began in, before its entry effects.
    start: BossState,
    /// How many times it has been restarted, so that a ticket from before one is stale.
    pub(crate) attempt: u32,
    events: VecDeque<BossEvent>,
}

impl PhaseController {
    /// A boss at full HP, in the first of its phases.
    pub fn new(max_hp: i32, phases: &Phases) -> Result<Self, Error> {
        Ok(Self::begin(
            phases.compile(max_hp).map_err(Error::new)?,
            PhaseId::default(),
            Dice::default(),
        ))
    }

    pub(crate) fn begin(rules: BossRules, phase: PhaseId, dice: Dice) -> Self {
        let start = BossState::new(&rules, phase, dice);
        let mut controller = Self {
            rules: Arc::new(rules),
            state: start,
            start,
            attempt: 0,
            events: VecDeque::with_capacity(USUAL_EVENTS),
        };
        controller.driver().begin();
        controller
    }

    pub(crate) fn driver(&mut self) -> Driver<'_, impl FnMut(BossEvent)> {
        Driver {
            rules: &self.rules,
            state: &mut self.state,
            report: |event| self.events.push_back(event),
        }
    }

    /// Takes HP away, and gives the HP lost: none in a transition, and no more than a gate allows.
    pub fn damage(&mut self, amount: i32) -> i32 {
        self.driver().damage(amount)
    }

    /// Restores HP, up to max HP. It undoes no phase.
    pub fn heal(&mut self, amount: i32) {
        self.set_hp(self.hp().saturating_add(amount.max(0)));
    }

    /// Sets HP. Lowering it obeys transitions and gates, as damage does.
    pub fn set_hp(&mut self, hp: i32) {
        self.driver().set_hp(hp);
    }

    /// Sets max HP, and lowers HP to it if need be. At 0 or less, the HP ratio is 0.
    pub fn set_max_hp(&mut self, max_hp: i32) {
        self.driver().set_max_hp(max_hp);
    }

    /// Reports the boss's shield. Your game decides what it absorbs; here it only counts towards
    /// thresholds, if the phases say so.
    pub fn set_shield(&mut self, shield: i32) {
        self.driver().set_shield(shield);
    }

    /// Lets time pass. One long step gives the same events as many short ones. Only past the
    /// first 100,000 units of one step is a phase's `when` condition asked less often.
    pub fn advance(&mut self, time: u32) {
        self.driver().advance(time);
    }

    /// Says whether the boss is in a move of your own, short of its safe point. While it is, a
    /// phase that is due waits, unless its timing is to interrupt. A transition clears this.
    /// It has no effect during a move that a [`Boss`](crate::Boss) chose.
    pub fn set_busy(&mut self, is_busy: bool) {
        self.driver().set_busy(is_busy);
    }

    /// Makes a phase due, for a condition of your own. An index past the last means the last.
    pub fn make_due(&mut self, phase: usize) {
        let last = self.rules.mind.phases.list.len() - 1;
        self.driver().make_due(PhaseId::from_index(phase.min(last)));
    }

    /// Signals that the transition into `phase` has played out. A late, repeated or stale signal
    /// changes nothing, and gives `false`.
    pub fn complete_transition(&mut self, phase: usize) -> bool {
        self.driver().complete_transition(phase)
    }

    /// Puts everything back as it was at the start, timers and dice included.
    pub fn restart(&mut self) {
        self.state = self.start;
        self.attempt = self.attempt.wrapping_add(1);
        self.events.clear();
        self.driver().begin();
    }

    /// Takes the events that have not been taken yet, oldest first.
    pub fn events(&mut self) -> impl Iterator<Item = BossEvent> {
        std::iter::from_fn(|| self.events.pop_front())
    }

    /// The current phase, from 0. It is the new one from the start of its transition.
    pub fn phase(&self) -> usize {
        self.state.mind.phase.current().index()
    }

    /// The time since the current phase's transition completed.
    pub fn phase_time(&self) -> u32 {
        self.state.mind.phase.clock()
    }

    /// Whether a transition is under way.
    pub fn in_transition(&self) -> bool {
        self.state.mind.phase.in_transition()
    }

    /// Whether the current phase's enrage timer has run out.
    pub fn is_enraged(&self) -> bool {
        self.state.mind.phase.is_enraged()
    }

    /// Whether the boss has died. At a gate it can have no HP and still live.
    pub fn is_dead(&self) -> bool {
        self.state.is_dead()
    }

    /// HP.
    pub fn hp(&self) -> i32 {
        self.state.health.hp
    }

    /// Max HP.
    pub fn max_hp(&self) -> i32 {
        self.state.health.max_hp
    }

    /// The ratio that thresholds are measured on, from 0% to 100%.
    pub fn hp_ratio(&self) -> Percent {
        self.rules.mind.phases.ratio(self.state.health)
    }
}
