//! A plan for real-time combat, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_action::rules::Rules;
use bossforge_action::{Controls, Course, Fight, Quiet, Report, Setup, Sink};
use bossforge_bots::Practice;
use bossforge_bots::action::{Bot, Crew};
use bossforge_core::{DiceKey, Label, Outcome};
use bossforge_pack::{Problem, Subject};
use bossforge_words::msg;

use crate::request::{Circumstances, Request};
use crate::run::{RunWatcher, Trip};

/// A sink that also follows the bots through their fights.
pub trait ActionWatcher<'p>: Sink<'p> + RunWatcher<'p> {
    /// What the bots have learned, if they are still learning.
    fn practice(&mut self) -> Option<&mut Practice> {
        None
    }

    /// These inputs are about to be played.
    fn tick_starts(&mut self, _fight: &Fight, _controls: &[Controls], _reports: &[Report]) {}

    fn fight_ends(&mut self, _fight: &Fight) {}
}

impl RunWatcher<'_> for Quiet {}
impl ActionWatcher<'_> for Quiet {}

#[derive(Clone, Debug)]
pub struct ActionPlan<'p> {
    pub rules: &'p Rules,
    /// In a run, it says only how the player is equipped.
    pub setup: Setup,
    pub(super) trip: Option<Trip<Course>>,
    /// For each player, and the last for all that are left.
    pub bots: Vec<Bot>,
    pub seed: u64,
}

impl<'p> ActionPlan<'p> {
    pub fn new(rules: &'p Rules, request: Request) -> Result<Self, Problem> {
        let Request { id, conditions, .. } = request;
        let (setup, trip) = match Subject::named(&rules.encounters, &rules.run, id)? {
            Subject::Encounter(_) => (conditions.for_action(rules, id)?, None),
            Subject::Run(id) => {
                let course = conditions.for_action_run(rules, id)?;
                (course.usual.clone(), Some(Trip::new(course)))
            }
        };
        let bots: Vec<_> =
            request.bot.split('+').map(|it| Bot::named(rules, it)).collect::<Result<_, _>>()?;
        if bots.len() > setup.players.into() {
            let too_many = msg!("too-many-bots", bots = bots.len(), players = setup.players);
            return Err(Problem::new(too_many).help(msg!("too-many-bots-help")));
        }
        for player in 0..setup.players.into() {
            let bot = &bots[(bots.len() - 1).min(player)];
            if setup.gear_of(rules, player).1.weapon.is_none() && bot.kind.profile().is_some() {
                let unarmed = Problem::new(msg!("no-weapon", bot = &bot.name));
                return Err(unarmed.help(msg!("no-weapon-help")));
            }
        }
        Ok(Self { rules, setup, trip, bots, seed: request.seed })
    }

    /// As a request names them.
    pub(crate) fn bot_names(&self) -> String {
        self.bots.iter().map(|bot| bot.name.as_str()).collect::<Vec<_>>().join("+")
    }

    pub(super) fn label(&self) -> &'p Label {
        match &self.trip {
            Some(trip) => &self.rules.run.runs[trip.course.outset.id].label,
            None => &self.rules.encounters[self.setup.encounter].label,
        }
    }

    /// Plays fight or run `number` to its end.
    #[inline]
    pub fn play(&self, number: u64, watcher: &mut impl ActionWatcher<'p>) -> Outcome {
        let (rules, key) = (self.rules, DiceKey::new(self.seed, number));
        let Some(trip) = &self.trip else {
            return self
                .fight(&self.setup, key, watcher)
                .outcome()
                .expect("it is played to its end");
        };
        trip.play(rules, (&self.bots[0].taste(), key), watcher, |bout, run, watcher| {
            let fight = self.fight(&trip.course.setup(rules, bout, run.hero()), bout.key, watcher);
            fight.report_to(rules, run).expect("this is the run's own fight, and it is over");
        })
    }

    /// Plays one fight, and gives it as it ended.
    pub fn fight(
        &self,
        setup: &Setup,
        key: DiceKey,
        watcher: &mut impl ActionWatcher<'p>,
    ) -> Fight {
        let rules = self.rules;
        let mut fight = Fight::start(rules, setup, key, watcher);
        let mut crew = Crew::new(&self.bots, rules, &fight, key);
        watcher.practice().into_iter().for_each(|practice| crew.set_practice(practice));
        while fight.outcome().is_none() {
            let (controls, reports) = crew.tick(rules, &fight);
            watcher.tick_starts(&fight, controls, reports);
            fight
                .step_all(rules, controls, reports, watcher)
                .expect("a bot gives only legal inputs");
        }
        if let Some(practice) = watcher.practice() {
            *practice = crew.into_practice();
        }
        watcher.fight_ends(&fight);
        fight
    }

    pub(crate) fn circumstances(&self) -> Circumstances<'p> {
        let (rules, setup) = (self.rules, &self.setup);
        let members = &rules.encounters[setup.encounter].members;
        Circumstances {
            phase: setup
                .phase
                .map(|(at, id)| &rules.enemies[members[at].enemy].mind.phases.list[id].label),
            build: setup.build.map(|id| &rules.builds[id].label),
            loadout: setup.loadout.worn().map(|gear| gear.label(rules)).collect(),
            two_handed: setup.loadout.is_two_handed,
            players: Some(setup.players).filter(|count| *count > 1),
            ..Circumstances::default()
        }
    }
}
