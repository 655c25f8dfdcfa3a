//! The match battle. An action is a pass, or a target with a candidate path or a card. Figures of
//! damage and defense are shares of the player's max HP.

mod cards;

use std::sync::Arc;

use bossforge_bots::turn::{Candidate, Scout};
use bossforge_core::{DiceKey, Id, Outcome};
use bossforge_pack::Problem;
use bossforge_record::Step;
use bossforge_turn::rules::Rules;
use bossforge_turn::{Fight, Input, MAX_ENEMIES, Observation, Quiet, Setup};
use bossforge_words::msg;

use crate::course::{Course, Names, Pen, Taught, flag, named, numbered, share};
use crate::lesson::Lesson;

const PLAYER: [&str; 4] = ["hp", "defense", "is_stunned", "round"];
const ENEMY: [&str; 8] =
    ["is_targetable", "hp", "to_kill", "damage", "windup", "phase", "is_immune", "leads"];
const PATH: usize = 2 + Candidate::GIFTS.len();

/// How many of an enemy's moves are told apart.
const MOVES: usize = 8;

/// The amount of a status, and the length of a path, that count as 1.
const TEN: f32 = 10.0;

#[derive(Debug)]
pub(crate) struct Battle {
    rules: Arc<Rules>,
    setup: Setup,
    scout: Scout,
    /// How many enemies it has room for.
    places: usize,
}

impl Taught for Rules {
    type Course = Battle;

    fn course(self: Arc<Self>, lesson: &Lesson) -> Result<Battle, Problem> {
        let encounter = Problem::find("encounter", &self.encounters, &lesson.id)?;
        if !self.has_player() {
            return Err(Problem::new(msg!("play-no-board")).help(msg!("play-no-board-help")));
        }
        let setup = lesson.conditions.for_fight(&self, encounter)?;
        let places = self.battle.places().into();
        Ok(Battle { scout: Scout::new(&self), rules: self, setup, places })
    }
}

impl Battle {
    #[inline]
    fn observe_statuses(&self, seen: Observation, place: Option<u8>, pen: &mut Pen) {
        let mut pen = pen.part(self.rules.statuses.len());
        seen.statuses(place).for_each(|(id, amount)| pen.set(id.index(), amount as f32 / TEN));
    }

    #[inline]
    fn observe_enemy(&self, seen: Observation, place: u8, unit: f32, mut pen: Pen) {
        let (enemy, (damage, windup)) = (seen.enemy(place), seen.threat(place));
        pen.write::<{ ENEMY.len() }>([
            flag(enemy.is_targetable),
            share(enemy.hp, enemy.max_hp),
            (enemy.hp + enemy.defense) as f32 * unit,
            damage as f32 * unit,
            windup.into(),
            seen.phase(place).index() as f32,
            flag(enemy.is_immune),
            flag(enemy.leads),
        ]);
        pen.mark(MOVES, seen.shown_move(place).map(Id::index));
        self.observe_statuses(seen, Some(place), &mut pen);
    }
}

impl Course for Battle {
    type Fight = Fight;

    fn names(&self) -> Names {
        let statuses = |owner: &str| named(&format!("{owner}.status"), self.rules.statuses.ids());
        let mut observations = [named("player", PLAYER), statuses("player")].concat();
        for owner in (0..self.places).map(|place| format!("enemy{place}")) {
            let moves = numbered(&format!("{owner}.move"), MOVES);
            observations.extend([named(&owner, ENEMY), moves, statuses(&owner)].concat());
        }
        let mut actions = vec!["pass".to_owned()];
        let (owners, figures): (Vec<_>, Vec<_>) = if self.rules.has_deck() {
            observations.extend(named("player", cards::PLAYER));
            (named("card", self.rules.deck.cards.ids()), cards::CARD.to_vec())
        } else {
            let paths = (0..Scout::count(&self.rules)).map(|number| format!("path{number}"));
            (paths.collect(), ["length", "bonus"].into_iter().chain(Candidate::GIFTS).collect())
        };
        for owner in owners {
            observations.extend(named(&owner, &figures));
            actions.extend(named(&owner, (0..self.places).map(|place| format!("enemy{place}"))));
        }
        Names { observations, actions }
    }

    fn start(&self, key: DiceKey) -> Fight {
        Fight::start(&self.rules, &self.setup, key, &mut Quiet)
    }

    fn restart(&self, fight: &mut Fight, key: DiceKey) {
        fight.restart(&self.rules, &self.setup, key, &mut Quiet);
    }

    #[inline]
    fn act(&self, fight: &mut Fight, action: usize, steps: Option<&mut Vec<Step>>) {
        let seen = Observation::new(&self.rules, fight);
        let play = action.checked_sub(1).and_then(|number| {
            let target = seen.first_target().map(|_| (number % self.places) as u8);
            match seen.hand() {
                Some(hand) => cards::input(hand, number / self.places, target),
                None => {
                    Some(Input::Path { path: Scout::path(seen, number / self.places)?, target })
                }
            }
        });
        let input = play.unwrap_or(Input::Pass);
        fight.step(&self.rules, &input, &mut Quiet).expect("what is not masked is legal");
        steps.into_iter().for_each(|steps| steps.push(Step::of(&input)));
    }

    #[inline]
    fn observe(&self, fight: &Fight, mut pen: Pen, mask: &mut [i8]) {
        let seen = Observation::new(&self.rules, fight);
        let ((hp, max_hp), (defense, _)) = (seen.hp(), seen.defense());
        let unit = share(1, max_hp);
        pen.write::<{ PLAYER.len() }>([
            hp as f32 * unit,
            defense as f32 * unit,
            flag(seen.is_stunned()),
            seen.round() as f32 / self.setup.max_turns as f32,
        ]);
        self.observe_statuses(seen, None, &mut pen);

        let each = ENEMY.len() + MOVES + self.rules.statuses.len();
        let (mut row, mut targets) = (pen.part(self.places * each), [0; MAX_ENEMIES]);
        for place in seen.places() {
            self.observe_enemy(seen, place, unit, row.part(each));
            targets[usize::from(place)] = seen.enemy(place).is_targetable.into();
        }
        // With nobody to hit, a path or a card is played at the first place, and has no target.
        targets[0] |= i8::from(seen.first_target().is_none());
        let targets = &targets[..self.places];
        let can_act = !seen.is_stunned() && fight.outcome().is_none();
        if let Some(hand) = seen.hand() {
            return cards::observe(seen, hand, pen, can_act.then_some((&mut mask[1..], targets)));
        } else if !can_act {
            return;
        }
        self.scout.survey(seen, |number, path| {
            let mut pen = Pen(&mut pen.0[number * PATH..]);
            pen.write([path.length as f32 / TEN, path.bonus as f32 / 100.0]);
            pen.write(path.gifts().map(|amount| amount as f32 * unit));
            mask[1 + number * self.places..][..self.places].copy_from_slice(targets);
        });
    }

    #[inline]
    fn health(&self, fight: &Fight) -> (f32, i64) {
        let seen = Observation::new(&self.rules, fight);
        let (hp, max_hp) = seen.hp();
        (share(hp, max_hp), seen.enemies().map(|enemy| i64::from(enemy.hp)).sum())
    }

    #[inline]
    fn outcome(fight: &Fight) -> Option<Outcome> {
        fight.outcome()
    }
}
