//! The fights in which a bot learns what the things of a run are worth.

use bossforge_action::rules::Rules;
use bossforge_action::{Course, Fight, Hosting, Observation, ObservedActor, Quiet, Setup};
use bossforge_run::{Bout, Hero, Outset};

use super::{Bot, Crew};
use crate::USUAL_BOT;
use crate::run::{Trial, Trials, work_left};

impl Trials for Rules {
    type Course = Course;

    const FIGHTS: usize = 4000;

    fn outset(course: &Course) -> &Outset {
        &course.outset
    }

    fn trials(&self, course: &Course) -> impl Fn(&Bout, &Hero) -> Trial {
        let bots = [Bot::named(self, USUAL_BOT).expect("every pack has the presets")];
        move |bout, hero| {
            let setup = Setup { hosting: Hosting::Whole, ..course.setup(self, bout, hero) };
            let mut fight = Fight::start(self, &setup, bout.key, &mut Quiet);
            let mut crew = Crew::new(&bots, self, &fight, bout.key);
            let outcome = loop {
                if let Some(outcome) = fight.outcome() {
                    break outcome;
                }
                let (controls, reports) = crew.tick(self, &fight);
                fight
                    .step_all(self, controls, reports, &mut Quiet)
                    .expect("a bot gives only legal inputs");
            };
            let foes = Observation::new(self, &fight).foes().map(ObservedActor::hp);
            let work_left = work_left(foes);
            Trial { outcome, hero: fight.hero_now(self, hero), work_left }
        }
    }
}
