//! Studying a fight in real time, as a bot plays it or as a person did.

use bossforge_action::rules::{ActionKind, EnemyId, Rules};
use bossforge_action::{
    Cause, Controls, Event, Fight, Happening, Observation, Sink, Source, TICKS_PER_SECOND,
};
use bossforge_boss::Stay;
use bossforge_bots::Practice;
use bossforge_bots::action::flask;
use bossforge_core::{Hp, Id, Label, MoveId, Outcome, Percent, Time};
use bossforge_pack::Problem;
use bossforge_record::arena::{self, Call};
use bossforge_record::{Attempt, RuleSet, input};
use bossforge_words::msg;

use super::exchanges::Exchanges;
use super::marks;
use super::plan::ActionPlan;
use crate::study::{Blame, Named, Notes, kind};

pub(super) fn play<'p>(
    plan: &ActionPlan<'p>,
    number: u64,
    practice: Option<&mut Practice>,
    notes: &mut Notes<'_, 'p>,
) -> Outcome {
    let mut watch = Watch::new(plan.rules, notes);
    let fight = plan.play_watched(number, practice, &mut watch, |watch, fight, controls, _| {
        watch.look(fight, controls);
    });
    watch.close(&fight);
    fight.outcome().expect("a plan plays each fight to its end")
}

pub(super) fn watch<'p>(
    rules: &'p Rules,
    attempt: &Attempt,
    notes: &mut Notes<'_, 'p>,
) -> Result<Fight, Problem> {
    let mut watch = Watch::new(rules, notes);
    let mut fight = arena::begin(rules, &attempt.start, attempt.from.as_ref(), &mut watch)?;
    for (step, times) in attempt.steps() {
        let json = input::parse(step.as_str())?;
        let Call::Tick { controls, partners, reports } = Call::read(&json)? else {
            (0..*times).try_for_each(|_| rules.take(&mut fight, Call::read(&json)?, &mut ()))?;
            continue;
        };
        let controls = arena::read_controls(rules, &controls, &partners)?;
        for _ in 0..*times {
            watch.look(&fight, &controls);
            let taken = fight.step_all(rules, &controls, &reports, &mut watch);
            taken.map_err(|_| Problem::new(msg!("playtest-diverges")))?;
        }
    }
    watch.close(&fight);
    Ok(fight)
}

struct Watch<'n, 's, 'p> {
    rules: &'p Rules,
    notes: &'n mut Notes<'s, 'p>,
    exchanges: Exchanges<'p>,
    /// The latest tick on which a player was staggered, and on which a monster was.
    staggered_at: [Option<Time>; 2],
}

impl<'n, 's, 'p> Watch<'n, 's, 'p> {
    fn new(rules: &'p Rules, notes: &'n mut Notes<'s, 'p>) -> Self {
        Self { rules, notes, exchanges: Exchanges::default(), staggered_at: [None; 2] }
    }

    /// Before each tick.
    fn look(&mut self, fight: &Fight, controls: &[Controls]) {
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

    fn close(self, fight: &Fight) {
        let Self { rules, notes, exchanges, .. } = self;
        fight.lost_vital(rules).into_iter().for_each(|ally| notes.blame(Blame::Vital(Named(ally))));
        notes.study.tally.add_length(fight.now());
        (notes.steps, notes.hp_left) = (fight.now().into(), health(rules, fight)[0]);
        let has_flask = flask(Observation::new(rules, fight), Percent::FULL).is_some();
        notes.study.strain.flasks_unused += u64::from(has_flask && notes.hp_left == 0);
        exchanges.close(notes);
        marks::close(fight, notes);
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
