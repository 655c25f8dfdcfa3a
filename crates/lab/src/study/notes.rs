//! What is noted of one fight or run as it goes, under any rule set.

use bossforge_boss::{Insight, Stay};
use bossforge_core::{Actor, Hp, Id, Label, Outcome};
use bossforge_record::{Event, Gist};
use bossforge_run::{News, Run, RunHost};

use super::data::{Blame, Named, PhaseKey, Row, Study};
use super::meetings::Reply;
use crate::run::RunWatcher;

/// How many turns or seconds of a fight's course are kept.
const MAX_COURSE: usize = 1200;

pub(crate) struct Notes<'s, 'p> {
    pub(crate) study: &'s mut Study<'p>,
    number: u64,
    /// The fights before this one in the same recording.
    pub(crate) earlier: Vec<(Study<'p>, Option<Outcome>)>,
    pub(crate) steps: u64,
    pub(crate) hp_left: Hp,
    pub(crate) helpless: u64,
    pub(crate) hp_lost: u128,
    stays: Vec<(usize, Stay)>,
    /// Those that it has met.
    moves: Vec<(Named<'p>, Named<'p>)>,
    /// The cause of the latest damage. Its event comes just before the HP that it took.
    latest_blame: Option<Blame<'p>>,
    /// Of this fight: who has been in it, the phases so far, and the enemies' HP at its start.
    met: Vec<Named<'p>>,
    phases: Vec<PhaseKey<'p>>,
    full: Option<u64>,
    /// The one that an enemy last changed to.
    phase: Option<PhaseKey<'p>>,
    is_run: bool,
    event: Option<Named<'p>>,
}

impl<'s, 'p> Notes<'s, 'p> {
    pub(crate) fn new(study: &'s mut Study<'p>, number: u64) -> Self {
        Self {
            study,
            number,
            earlier: Vec::new(),
            stays: Vec::new(),
            steps: 0,
            hp_left: 0,
            helpless: 0,
            hp_lost: 0,
            moves: Vec::new(),
            latest_blame: None,
            met: Vec::new(),
            phases: Vec::new(),
            full: None,
            phase: None,
            is_run: false,
            event: None,
        }
    }

    pub(crate) fn begin_fight(&mut self) {
        (self.met, self.phases, self.full, self.phase) = Default::default();
    }

    /// Takes in what a run has just done between its fights.
    pub(crate) fn follow(&mut self, host: &'p dyn RunHost, run: &Run) {
        self.study.tally.run_moves(host, run);
        (self.is_run, self.hp_left) = (true, run.hero().hp);
        // An event that has ended is no longer the run's.
        self.event = run.event().map(|id| Named(&host.tables().events[id].label)).or(self.event);
        for news in run.news() {
            if let News::Hp { amount: amount @ ..0 } = news {
                self.blame(self.event.map_or(Blame::Own, Blame::Thing));
                self.lose(-amount);
            }
        }
        self.event = self.event.filter(|_| run.event().is_some());
    }

    pub(crate) fn lose(&mut self, hp: Hp) {
        self.hp_lost += hp as u128;
        if let Some(blame) = self.latest_blame.filter(|_| hp > 0) {
            *self.study.damage.entry(blame).or_default() += hp as u128;
        }
    }

    pub(crate) fn blame(&mut self, blame: Blame<'p>) {
        self.latest_blame = Some(blame);
    }

    /// Counts one use of a move on a player. One that is no attack has no reply.
    pub(crate) fn meet_move(&mut self, key: (Named<'p>, Named<'p>), reply: Option<Reply>) {
        let meetings = self.study.meetings.entry(key).or_default();
        meetings.uses += 1;
        reply.into_iter().for_each(|reply| *meetings.replies.entry(reply).or_default() += 1);
        if !self.moves.contains(&key) {
            self.moves.push(key);
            meetings.fights += 1;
        }
    }

    /// Adds a value to one of the means that tell players apart.
    pub(crate) fn mark(&mut self, mark: usize, value: impl Into<i64>) {
        self.study.marks.add(mark, [value.into(), 1]);
    }

    /// `time` is in turns or seconds.
    pub(crate) fn event(&mut self, event: &impl Event<'p>, time: u64) {
        let actor = event.actor();
        match event.gist() {
            Gist::Transition(phase) => {
                self.phase = kind(actor).map(|enemy| (enemy, Named(phase)));
                self.find_in(actor, phase, time);
            }
            Gist::Summon => self.meet(actor),
            _ => {}
        }
    }

    fn meet(&mut self, actor: Actor<'p>) {
        if let Some(enemy) = kind(actor).filter(|enemy| !self.met.contains(enemy)) {
            self.met.push(enemy);
            *self.study.met.entry(enemy).or_default() += 1;
        }
    }

    pub(crate) fn end_stay(&mut self, enemy: usize, stay: Stay) {
        self.study.tally.count_stay(enemy, stay);
        self.stays.push((enemy, stay));
    }

    /// The phase that a newcomer is already in does not become the fight's.
    fn find_in(&mut self, actor: Actor<'p>, phase: &'p Label, time: u64) {
        let key = kind(actor).map(|enemy| (enemy, Named(phase)));
        self.phase = self.phase.or(key);
        if let Some(key) = key.filter(|key| !self.phases.contains(key)) {
            self.phases.push(key);
            *self.study.entries.entry(key).or_default().entry(time).or_default() += 1;
        }
    }

    /// Takes in the enemies as they stand, and gives their HP in thousandths of what it first was.
    pub(crate) fn look(&mut self, enemies: impl Iterator<Item = Insight<'p>>, time: u64) -> u64 {
        let mut hp = 0;
        for enemy in enemies {
            hp += enemy.health.hp as u64;
            self.meet(enemy.actor);
            let phases = enemy.phases.list.rows();
            if phases.len() > 1 {
                self.find_in(enemy.actor, &phases[enemy.state.current().index()].label, time);
            }
        }
        hp * 1000 / (*self.full.get_or_insert(hp)).max(1)
    }

    pub(crate) fn sample(&mut self, at: usize, [hp, max_hp]: [Hp; 2], enemies: u64) {
        if at < MAX_COURSE && !self.is_run {
            self.study.add_to_course(at, [1, hp as u64 * 1000 / max_hp.max(1) as u64, enemies]);
        }
    }

    /// Ends one fight of a recording that has several. With no outcome it was given up.
    pub(crate) fn restart(&mut self, outcome: Option<Outcome>) {
        outcome.into_iter().for_each(|outcome| drop(self.close(outcome)));
        self.earlier.push((std::mem::take(self.study), outcome));
        (self.hp_lost, self.moves, self.stays, self.latest_blame) = Default::default();
        self.begin_fight();
    }

    pub(crate) fn close(&mut self, outcome: Outcome) -> Row<'p> {
        let Self { number, steps, hp_left, hp_lost, helpless, phase, .. } = *self;
        let killer = self.latest_blame.filter(|_| outcome == Outcome::Loss);
        let (study, stays) = (&mut *self.study, std::mem::take(&mut self.stays));
        study.tally.close(outcome);
        if let Some(killer) = killer {
            *study.kills.entry(killer).or_default() += 1;
            phase.into_iter().for_each(|phase| *study.deaths_in.entry(phase).or_default() += 1);
        }
        let row = Row { number, outcome, steps, hp_left, hp_lost, killer, phase, helpless, stays };
        study.add(&row);
        row
    }
}

pub(crate) fn kind(actor: Actor<'_>) -> Option<Named<'_>> {
    if let Actor::Enemy { label, .. } = actor { Some(Named(label)) } else { None }
}
