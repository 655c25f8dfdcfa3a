//! The phase controller by itself.

use std::collections::VecDeque;

use bossforge_boss::{BossEvent, Call};
use bossforge_core::saved::Json;
use bossforge_core::{Dice, Fingerprint, Id, Percent, PhaseId, StateHash};
use bossforge_pack::{Problem, Stored};
use bossforge_record::boss::{self, Boss};
use bossforge_record::{Holds, Save};
use serde::Serialize;
use serde_json::json;

use crate::ledger::Ledger;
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
/// start of a transition to its end, the boss takes no damage. A clone is a
/// [`Snapshot`](crate::Snapshot).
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
#[derive(Debug)]
pub struct PhaseController {
    pub(crate) boss: Boss,
    /// That of a [`Boss`](crate::Boss).
    pub(crate) ledger: Option<Ledger>,
    events: VecDeque<BossEvent>,
}

/// A boss or a phase controller as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BossView {
    /// HP.
    pub hp: i32,
    /// Max HP.
    pub max_hp: i32,
    /// The ratio that thresholds are measured on.
    pub hp_ratio: Percent,
    /// The current phase, from 0. It is the new one from the start of its transition.
    pub phase: usize,
    /// The time since that phase's transition completed.
    pub phase_time: u32,
    /// Whether it is in that transition.
    pub in_transition: bool,
    /// Whether the phase's enrage timer has run out.
    pub is_enraged: bool,
    /// Whether it has died. At a gate it can have no HP and still live.
    pub is_dead: bool,
}

impl Clone for PhaseController {
    fn clone(&self) -> Self {
        Self::with(self.boss.clone(), self.ledger.clone(), self.events.iter().copied())
    }

    fn clone_from(&mut self, source: &Self) {
        (self.boss, self.ledger) = (source.boss.clone(), source.ledger.clone());
        self.events.clone_from(&source.events);
    }
}

impl PhaseController {
    /// A boss at full HP, in the first of its phases.
    pub fn new(max_hp: i32, phases: &Phases) -> Result<Self, Error> {
        let (rules, mut events) = (phases.compile(max_hp).map_err(Error::new)?, Vec::new());
        let boss =
            Boss::new(rules.into(), PhaseId::default(), Dice::default(), |it| events.push(it));
        Ok(Self::with(boss, None, events))
    }

    /// Opens what [`save`](Self::save) gave. The phases are your code's and not the save's, so give
    /// them again. A file that is cut short or changed is refused.
    pub fn load(bytes: &[u8], phases: &Phases) -> Result<Self, Error> {
        let load = || {
            let state = Save::open("save", bytes, &[Holds::Phases])?.state;
            // The state has the boss's HP, so the rules need none of their own.
            Self::resumed(Boss::load(phases.compile(1)?.into(), &state)?, None, &state)
        };
        load().map_err(Error::new)
    }

    /// The boss as it stands, with the events that have not been taken, as the bytes of one file.
    /// That of a [`Boss`](crate::Boss) holds its pack too.
    pub fn save(&self) -> Vec<u8> {
        let mut state = self.boss.state();
        state["events"] = json!(self.events);
        match &self.ledger {
            Some(ledger) => ledger.save(state),
            None => Save::of(Holds::Phases, None, state).to_bytes(),
        }
    }

    pub(crate) fn with(
        boss: Boss,
        ledger: Option<Ledger>,
        events: impl IntoIterator<Item = BossEvent>,
    ) -> Self {
        let mut queue = VecDeque::with_capacity(USUAL_EVENTS);
        queue.extend(events);
        Self { boss, ledger, events: queue }
    }

    pub(crate) fn resumed(
        boss: Boss,
        ledger: Option<Ledger>,
        state: &Json,
    ) -> Result<Self, Problem> {
        let events = serde_json::from_value::<Vec<_>>(state["events"].clone());
        Ok(Self::with(boss, ledger, events.map_err(|_| Stored::Save.damaged("save"))?))
    }

    pub(crate) fn call(&mut self, call: Call) -> i32 {
        self.note(boss::Call::Report(call));
        self.boss.take(call, |event| self.events.push_back(event))
    }

    fn note(&mut self, call: boss::Call) {
        self.ledger.iter_mut().for_each(|ledger| ledger.history.note(|| call));
    }

    /// Takes HP away, and gives the HP lost: none in a transition, and no more than a gate allows.
    pub fn damage(&mut self, amount: i32) -> i32 {
        self.call(Call::Damage { amount })
    }

    /// Restores HP, up to max HP. It undoes no phase.
    pub fn heal(&mut self, amount: i32) {
        self.set_hp(self.hp().saturating_add(amount.max(0)));
    }

    /// Sets HP. Lowering it obeys transitions and gates, as damage does.
    pub fn set_hp(&mut self, hp: i32) {
        self.call(Call::SetHp { hp });
    }

    /// Sets max HP, and lowers HP to it if need be. At 0 or less, the HP ratio is 0.
    pub fn set_max_hp(&mut self, max_hp: i32) {
        self.call(Call::SetMaxHp { max_hp });
    }

    /// Reports the boss's shield. Your game decides what it absorbs; here it only counts towards
    /// thresholds, if the phases say so.
    pub fn set_shield(&mut self, shield: i32) {
        self.call(Call::SetShield { shield });
    }

    /// Lets time pass. One long step gives the same events as many short ones. Only past the
    /// first 100,000 units of one step is a phase's `when` condition asked less often.
    pub fn advance(&mut self, time: u32) {
        self.call(Call::Advance { time });
    }

    /// Says whether the boss is in a move of your own, short of its safe point. While it is, a
    /// phase that is due waits, unless its timing is to interrupt. A transition clears this.
    /// It has no effect during a move that a [`Boss`](crate::Boss) chose.
    pub fn set_busy(&mut self, is_busy: bool) {
        self.call(Call::SetBusy { is_busy });
    }

    /// Makes a phase due, for a condition of your own. An index past the last means the last.
    pub fn make_due(&mut self, phase: usize) {
        self.call(Call::MakeDue { phase });
    }

    /// Signals that the transition into `phase` has played out. A late, repeated or stale signal
    /// changes nothing, and gives `false`.
    pub fn complete_transition(&mut self, phase: usize) -> bool {
        self.call(Call::CompleteTransition { phase }) > 0
    }

    /// Puts everything back as it was at the start, timers and dice included.
    pub fn restart(&mut self) {
        self.events.clear();
        self.note(boss::Call::Restart);
        self.boss.restart(|event| self.events.push_back(event));
    }

    /// Takes the events that have not been taken yet, oldest first.
    pub fn events(&mut self) -> impl Iterator<Item = BossEvent> {
        std::iter::from_fn(|| self.events.pop_front())
    }

    /// Its HP and its phase, all at once.
    pub fn view(&self) -> BossView {
        BossView {
            hp: self.hp(),
            max_hp: self.max_hp(),
            hp_ratio: self.hp_ratio(),
            phase: self.phase(),
            phase_time: self.phase_time(),
            in_transition: self.in_transition(),
            is_enraged: self.is_enraged(),
            is_dead: self.is_dead(),
        }
    }

    /// The current phase, from 0. It is the new one from the start of its transition.
    pub fn phase(&self) -> usize {
        self.boss.state.mind.phase.current().index()
    }

    /// The time since the current phase's transition completed.
    pub fn phase_time(&self) -> u32 {
        self.boss.state.mind.phase.clock()
    }

    /// Whether a transition is under way.
    pub fn in_transition(&self) -> bool {
        self.boss.state.mind.phase.in_transition()
    }

    /// Whether the current phase's enrage timer has run out.
    pub fn is_enraged(&self) -> bool {
        self.boss.state.mind.phase.is_enraged()
    }

    /// Whether the boss has died. At a gate it can have no HP and still live.
    pub fn is_dead(&self) -> bool {
        self.boss.state.is_dead()
    }

    /// HP.
    pub fn hp(&self) -> i32 {
        self.boss.state.health.hp
    }

    /// Max HP.
    pub fn max_hp(&self) -> i32 {
        self.boss.state.health.max_hp
    }

    /// The ratio that thresholds are measured on, from 0% to 100%.
    pub fn hp_ratio(&self) -> Percent {
        self.boss.rules.mind.phases.ratio(self.boss.state.health)
    }

    /// A hash of the whole state, dice included. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        self.boss.state.state_hash()
    }
}
