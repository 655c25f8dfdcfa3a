//! Studying a fight against a boss alone, as a profile plays it or as a game recorded it.

use bossforge_boss::{BossEvent, Bosses, Call, News, Situation, Stay, StayEnd};
use bossforge_core::{Id, Label, MoveId, Outcome, PhaseId, Time};
use bossforge_pack::Problem;
use bossforge_record::boss::{self, Boss, Event, Happening};
use bossforge_record::{Attempt, Listener, RuleSet, input};

use super::conduct::Conduct;
use super::plan::BossPlan;
use crate::rule_set::Measured;
use crate::study::{Blame, Named, Notes, Reply};

const SECOND: Time = 60;

pub(super) fn play<'p>(plan: &BossPlan<'p>, number: u64, notes: &mut Notes<'_, 'p>) -> Outcome {
    let mut watch = Watch::new(plan.rules, plan.index, notes);
    let boss = plan.play(number, &mut watch, |watch, call, boss| {
        watch.before(call, boss);
        true
    });
    watch.close(&boss);
    boss.outcome().expect("a plan plays each fight to its end")
}

pub(super) fn watch<'p>(
    rules: &'p Bosses,
    attempt: &Attempt,
    notes: &mut Notes<'_, 'p>,
) -> Result<Boss, Problem> {
    let (index, _) = attempt.start.conditions.for_boss(rules, &attempt.start.id)?;
    let (mut watch, mut conduct) = (Watch::new(rules, index, notes), Conduct::default());
    let mut boss = rules.begin(&attempt.start, attempt.from.as_ref(), &mut watch)?;
    for (step, times) in attempt.steps() {
        let json = input::parse(step.as_str())?;
        for call in std::iter::repeat_n(boss::Call::read(&json)?, *times as usize) {
            match call {
                boss::Call::Report(call) if boss.outcome().is_none() => {
                    watch.before(call, &boss);
                    conduct.note(call, &boss.state);
                }
                boss::Call::Restart => {
                    let notes = watch.close(&boss);
                    notes.study.conduct.push(std::mem::take(&mut conduct));
                    notes.restart(Bosses::ending(&boss));
                    watch = Watch::new(rules, index, notes);
                }
                _ => {}
            }
            rules.take(&mut boss, call, &mut watch)?;
        }
    }
    watch.close(&boss).study.conduct.push(conduct);
    Ok(boss)
}

struct Watch<'n, 's, 'p> {
    rules: &'p Bosses,
    index: usize,
    notes: &'n mut Notes<'s, 'p>,
    /// The current phase, when its clock began, and whether it has enraged.
    phase: Option<PhaseId>,
    since: Option<Time>,
    has_enraged: bool,
    /// The latest move, and what has come of it if it is an attack.
    acting: Option<(&'p Label, Option<Reply>)>,
    /// How many seconds of the fight's course have been noted.
    seconds: Time,
    /// When the fight was decided. A game may record on after that.
    ended: Option<Time>,
}

impl<'n, 's, 'p> Watch<'n, 's, 'p> {
    fn new(rules: &'p Bosses, index: usize, notes: &'n mut Notes<'s, 'p>) -> Self {
        let (phase, since, acting, ended) = (None, Some(0), None, None);
        Self { rules, index, notes, phase, since, has_enraged: false, acting, seconds: 0, ended }
    }

    fn before(&mut self, call: Call, boss: &Boss) {
        let (rules, state) = (&self.rules.list[self.index], &boss.state);
        match call {
            Call::Notify { news: News::PlayerGuards } if self.is_attacked() => {
                self.reply(Reply::Blocked);
            }
            Call::CancelMove { .. } => self.interrupt(),
            Call::Advance { time } => {
                // Each second is noted as the boss stands when the clock passes it.
                let end = state.now().saturating_add(time).min(boss.limit);
                while self.seconds * SECOND < end {
                    let enemies = boss::insight(rules, state).into_iter();
                    let hp = self.notes.look(enemies, self.seconds.into());
                    let player = state.player_hp().unwrap_or([1, 1]);
                    self.notes.sample(self.seconds as usize, player, hp);
                    self.seconds += 1;
                }
            }
            _ => {}
        }
    }

    /// Only a move with `damage` is known to be an attack.
    fn is_attacked(&self) -> bool {
        matches!(self.acting, Some((_, Some(_))))
    }

    fn reply(&mut self, reply: Reply) {
        self.acting.iter_mut().for_each(|(_, so_far)| *so_far = (*so_far).max(Some(reply)));
    }

    fn interrupt(&mut self) {
        if let Some((_, reply @ Some(Reply::Evaded))) = &mut self.acting {
            *reply = Some(Reply::Interrupted);
        }
    }

    fn end_move(&mut self) {
        if let Some((used, reply)) = self.acting.take() {
            self.notes.meet_move((Named(&self.rules.list[self.index].label), Named(used)), reply);
        }
    }

    fn end_stay(&mut self, now: Time, end: StayEnd) {
        let length = self.since.take().map_or(0, |since| now - since);
        let has_enraged = std::mem::take(&mut self.has_enraged);
        let is_timed = self.rules.list[self.index].mind.phases.are_timed();
        if let Some(phase) = self.phase.filter(|_| is_timed) {
            self.notes.end_stay(self.index, Stay { phase, length, has_enraged, end });
        }
    }

    fn close(mut self, boss: &Boss) -> &'n mut Notes<'s, 'p> {
        let (state, end) = (&boss.state, self.ended.unwrap_or(boss.state.now()));
        if state.is_dead() {
            self.interrupt();
        }
        self.end_move();
        self.end_stay(end, if state.is_dead() { StayEnd::Exit } else { StayEnd::Unfinished });
        self.notes.study.tally.add_length(end);
        self.notes.steps = end.into();
        self.notes.hp_left = state.player_hp().map_or(0, |[hp, _]| hp);
        self.notes
    }
}

impl<'p> Listener<'p, Event<'p>> for Watch<'_, '_, 'p> {
    fn event(&mut self, event: Event<'p>) {
        let (boss, subject) = (event.boss, event.subject().map(|(_, label)| label));
        match event.what {
            _ if self.ended.is_some() => return,
            Happening::Move { index, .. } => {
                let id = MoveId::from_index(index);
                self.end_move();
                self.acting =
                    subject.map(|it| (it, boss.plays[id].damage.as_ref().map(|_| Reply::Evaded)));
                self.notes.study.tally.count_use(self.index, id);
            }
            Happening::PlayerDamage { amount, .. } => {
                let enemy = Named(&boss.label);
                if self.is_attacked() {
                    self.reply(Reply::Hit);
                }
                self.notes.blame(match self.acting {
                    Some((used, _)) => Blame::Move(enemy, Named(used)),
                    None => Blame::Enemy(enemy),
                });
                self.notes.lose(amount);
                self.notes.study.tally.hp_lost += amount as u128;
            }
            Happening::Own(BossEvent::MoveCut { .. }) => self.interrupt(),
            Happening::Own(BossEvent::Skip { phase }) => {
                self.notes.end_stay(self.index, Stay::skipped(PhaseId::from_index(phase)));
            }
            Happening::Own(BossEvent::Transition { phase }) => {
                self.end_stay(event.t, StayEnd::Transition);
                self.phase = Some(PhaseId::from_index(phase));
            }
            Happening::Own(BossEvent::Phase { .. }) => self.since = Some(event.t),
            Happening::Own(BossEvent::Enrage) => self.has_enraged = true,
            Happening::End { .. } => self.ended = Some(event.t),
            _ => {}
        }
        self.notes.event(&event, (event.t / SECOND).into());
    }

    fn enemies(
        &mut self,
        now: Time,
        enemies: &mut dyn Iterator<Item = bossforge_boss::Insight<'p>>,
    ) {
        if let Some(boss) = enemies.next().filter(|_| self.phase.is_none()) {
            let state = boss.state;
            self.phase = Some(state.current());
            self.since = (!state.in_transition()).then(|| now.saturating_sub(state.clock()));
            self.notes.look([boss].into_iter(), (now / SECOND).into());
        }
    }
}
