//! The fights in which a bot learns what the things of a run are worth.

use bossforge_run::{Bout, Hero, Outset};
use bossforge_turn::rules::{Level, Rules};
use bossforge_turn::{Course, Fight, Observation, Quiet, Setup};

use super::Bot;
use crate::USUAL_BOT;
use crate::run::{Trial, Trials, work_left};

impl Trials for Rules {
    type Course = Course;

    const FIGHTS: usize = 250_000;

    fn outset(course: &Course) -> &Outset {
        &course.outset
    }

    /// A ladder is climbed from the first difficulty, by one player who has one taste.
    fn learned_on(&self, course: &Course) -> Course {
        let mut course = course.clone();
        if self.difficulties[course.outset.level.difficulty].has_levels {
            course.outset.level = Level::default().into();
        }
        course
    }

    fn trials(&self, course: &Course) -> impl Fn(&Bout, &Hero) -> Trial {
        let bot = Bot::named(self, USUAL_BOT).expect("every pack has the presets");
        let bot = bot.in_run(self, course.outset.id);
        move |bout, hero| {
            let setup = Setup { is_hosted: !self.has_player(), ..course.setup(self, bout, hero) };
            let (mut fight, mut dice) =
                (Fight::start(self, &setup, bout.key, &mut Quiet), crate::dice(bout.key));
            let outcome = loop {
                if let Some(outcome) = fight.outcome() {
                    break outcome;
                }
                let input = bot.turn(Observation::new(self, &fight), &mut dice);
                fight.step(self, &input, &mut Quiet).expect("a bot gives only legal inputs");
            };
            let enemies = Observation::new(self, &fight).enemies();
            let work_left = work_left(enemies.map(|it| (it.hp, it.max_hp)));
            Trial { outcome, hero: fight.hero_now(self, hero), work_left }
        }
    }
}
