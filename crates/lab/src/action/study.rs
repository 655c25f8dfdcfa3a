//! Studying a fight in real time, as a bot plays it or as a person did.

use bossforge_action::rules::{ActionKind, EnemyId, Rules};
use bossforge_action::{
    Cause, Controls, Event, Fight, Happening, Observation, Report, Sink, Source, TICKS_PER_SECOND,
};
use bossforge_boss::Stay;
use bossforge_bots::Practice;
use bossforge_bots::action::flask;
use bossforge_core::{Hp, Id, Label, MoveId, Outcome, Percent, Time};
use bossforge_pack::Problem;
use bossforge_record::arena::{self, Arena, Call};
use bossforge_record::{Attempt, RuleSet, RunCall, input};
use bossforge_run::{Run, RunHost, RunStep};
use bossforge_words::msg;

use super::exchanges::Exchanges;
use super::marks;
use super::plan::{ActionPlan, ActionWatcher};
use crate::run::RunWatcher;
use crate::study::{Blame, Named, Notes, kind};

pub(super) fn play<'p>(
    plan: &ActionPlan<'p>,
    number: u64,
    practice: Option<&mut Practice>,
    notes: &mut Notes<'_, 'p>,
) -> Outcome {
    plan.play(number, &mut Watch::new(plan.rules, practice, notes))
}

pub(super) fn watch<'p>(
    rules: &'p Rules,
    attempt: &Attempt,
    notes: &mut Notes<'_, 'p>,
) -> Result<Arena, Problem> {
    let (watch, refused) =
        (&mut Watch::new(rules, None, notes), || Problem::new(msg!("playtest-diverges")));
    let mut arena = Arena::begin(rules, &attempt.start, attempt.from.as_ref(), watch)?;
    arena.run.iter().for_each(|run| watch.run_moves(rules, run));
    for (step, times) in attempt.steps() {
        let json = input::parse(step.as_str())?;
        match Call::read(&json)? {
            Call::Tick { controls, partners, reports } => {
                let controls = arena::read_controls(rules, &controls, &partners)?;
                for _ in 0..*times {
                    watch.tick_starts(&arena.fight, &controls, &reports);
                    arena.step(rules, &controls, &reports, watch).map_err(|_| refused())?;
                }
                if arena.fight.outcome().is_some() {
                    watch.fight_ends(&arena.fight);
                    arena.run.iter().for_each(|run| watch.run_moves(rules, run));
                }
            }
            Call::Pick { option } => {
                for _ in 0..*times {
                    arena.pick(rules, RunCall::Pick { option }, watch).map_err(|_| refused())?;
                    arena.run.iter().for_each(|run| watch.run_moves(rules, run));
                }
            }
            _ => {
                (0..*times).try_for_each(|_| rules.take(&mut arena, Call::read(&json)?, &mut ()))?
            }
        }
    }
    if arena.fight.outcome().is_none() {
        watch.fight_ends(&arena.fight);
    }
    Ok(arena)
}

struct Watch<'n, 's, 'p> {
    rules: &'p Rules,
    notes: &'n mut Notes<'s, 'p>,
    practice: Option<&'n mut Practice>,
    exchanges: Exchanges<'p>,
    /// The latest tick on which a player was staggered, and on which a monster was.
    staggered_at: [Option<Time>; 2],
    /// The HP that was lost before this fight.
    lost_before: u128,
}

impl<'n, 's, 'p> Watch<'n, 's, 'p> {
    fn new(
        rules: &'p Rules,
        practice: Option<&'n mut Practice>,
        notes: &'n mut Notes<'s, 'p>,
    ) -> Self {
        let (exchanges, staggered_at, lost_before) = Default::default();
        Self { rules, notes, practice, exchanges, staggered_at, lost_before }
    }
}

impl<'p> RunWatcher<'p> for Watch<'_, '_, 'p> {
    fn run_moves(&mut self, host: &'p dyn RunHost, run: &Run) {
        self.notes.follow(host, run);
        if run.step() == RunStep::Fight {
            self.notes.begin_fight();
            self.lost_before = self.notes.hp_lost;
        }
    }
}

impl<'p> ActionWatcher<'p> for Watch<'_, '_, 'p> {
    fn practice(&mut self) -> Option<&mut Practice> {
        self.practice.as_deref_mut()
    }

    fn tick_starts(&mut self, fight: &Fight, controls: &[Controls], _: &[Report]) {
        let (rules, notes) = (self.rules, &mut *self.notes);
        let observed = Observation::new(rules, fight);
        if fight.now().is_multiple_of(TICKS_PER_SECOND) {
            let second = fight.now() / TICKS_PER_SECOND;
            let enemies = notes.look(fight.insights(rules), second.into());
            notes.sample(second as usize, health(rules, fight), enemies);
        }
        self.exchanges.look(rules, fight, &controls[0]);
        marks::look(observed, &controls[0], notes);
    }

    fn fight_ends(&mut self, fight: &Fight) {
        let (rules, notes) = (self.rules, &mut *self.notes);
        fight.lost_vital(rules).into_iter().for_each(|ally| notes.blame(Blame::Vital(Named(ally))));
        notes.study.tally.add_length(fight.now());
        notes.steps += u64::from(fight.now());
        notes.hp_left = health(rules, fight)[0];
        let has_flask = flask(Observation::new(rules, fight), Percent::FULL).is_some();
        notes.study.strain.flasks_unused += u64::from(has_flask && notes.hp_left == 0);
        std::mem::take(&mut self.exchanges).close(notes);
        marks::close(fight, notes.hp_lost - self.lost_before, notes);
        self.staggered_at = [None; 2];
    }
}

/// Of all the players together.
fn health(rules: &Rules, fight: &Fight) -> [Hp; 2] {
    let players = fight.view(rules).actors().take(fight.players());
    players.fold([0; 2], |[now, max], it| {
        [now.saturating_add(it.hp.now), max.saturating_add(it.hp.max)]
    })
}

impl<'p> Sink<'p> for Watch<'_, '_, 'p> {
    fn event(&mut self, event: Event<'p>) {
        let (strain, is_monster) = (&mut self.notes.study.strain, kind(event.actor).is_some());
        match event.what {
            Happening::Flinch { .. } | Happening::Groggy { .. } | Happening::Knockdown { .. } => {
                let is_new =
                    self.staggered_at[usize::from(is_monster)].replace(event.t) != Some(event.t);
                let count =
                    if is_monster { &mut strain.staggers_dealt } else { &mut strain.staggers };
                *count += u64::from(is_new);
            }
            Happening::Action { kind: ActionKind::Item, action, .. } if !is_monster => {
                let mut items = self.rules.items.rows().iter().map(|id| &self.rules.actions[*id]);
                strain.flasks += u64::from(items.any(|it| it.label.id == action.id && it.heals()));
            }
            _ => {}
        }
        self.exchanges.event(&event);
        marks::event(&event, self.notes);
        self.notes.event(&event, (event.t / TICKS_PER_SECOND).into());
    }

    fn move_used(&mut self, enemy: EnemyId, id: MoveId) {
        self.notes.study.tally.move_used(enemy, id);
    }

    fn phase_ended(&mut self, enemy: EnemyId, stay: Stay) {
        self.notes.end_stay(enemy.index(), stay);
    }

    fn player_lost(&mut self, hp: Hp, cause: Cause, source: Source<'p>, by: Option<&'p Label>) {
        self.notes.study.tally.player_lost(hp, cause, source, by);
        self.notes.blame(match source {
            Source::Status(thing) | Source::Hazard(thing) => Blame::Thing(Named(thing)),
            Source::Actor(party) => kind(party.actor).map_or(Blame::Own, |enemy| {
                by.map_or(Blame::Enemy(enemy), |used| Blame::Move(enemy, Named(used)))
            }),
            _ => Blame::Own,
        });
        self.notes.lose(hp);
    }

    fn player_held(&mut self, ticks: Time) {
        self.notes.study.tally.player_held(ticks);
        self.notes.helpless = self.notes.helpless.max(ticks.into());
    }
}
