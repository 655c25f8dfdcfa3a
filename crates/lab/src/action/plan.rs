//! A plan for real-time combat, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_action::rules::Rules;
use bossforge_action::{Controls, Fight, Report, Setup, Sink};
use bossforge_bots::Practice;
use bossforge_bots::action::{Bot, Crew};
use bossforge_core::DiceKey;
use bossforge_pack::Problem;
use bossforge_words::msg;

use crate::request::{Circumstances, Request};

#[derive(Clone, Debug)]
pub struct ActionPlan<'p> {
    pub rules: &'p Rules,
    pub setup: Setup,
    /// For each player, and the last for all that are left.
    pub bots: Vec<Bot>,
    pub seed: u64,
}

impl<'p> ActionPlan<'p> {
    pub fn new(rules: &'p Rules, request: Request) -> Result<Self, Problem> {
        let setup = request.conditions.for_action(rules, request.id)?;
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
        Ok(Self { rules, setup, bots, seed: request.seed })
    }

    /// As a request names them.
    pub(crate) fn bot_names(&self) -> String {
        self.bots.iter().map(|bot| bot.name.as_str()).collect::<Vec<_>>().join("+")
    }

    /// Plays fight `number`, and gives it as it ended.
    #[inline]
    pub fn play(&self, number: u64, sink: &mut impl Sink<'p>) -> Fight {
        self.play_watched(number, None, sink, |_, _, _, _| {})
    }

    /// The same, with a look at the fight and its inputs before each tick. With `practice`, the bots
    /// are still learning.
    #[inline]
    pub(crate) fn play_watched<S: Sink<'p>>(
        &self,
        number: u64,
        practice: Option<&mut Practice>,
        sink: &mut S,
        mut look: impl FnMut(&mut S, &Fight, &[Controls], &[Report]),
    ) -> Fight {
        let (rules, key) = (self.rules, DiceKey::new(self.seed, number));
        let mut fight = Fight::start(rules, &self.setup, key, sink);
        let mut crew = Crew::new(&self.bots, rules, &fight, key);
        practice.iter().for_each(|practice| crew.set_practice(practice));
        while fight.outcome().is_none() {
            let (controls, reports) = crew.tick(rules, &fight);
            look(sink, &fight, controls, reports);
            fight.step_all(rules, controls, reports, sink).expect("a bot gives only legal inputs");
        }
        if let Some(practice) = practice {
            *practice = crew.into_practice();
        }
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
