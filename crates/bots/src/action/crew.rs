//! A bot for each player of a fight.

use arrayvec::ArrayVec;
use bossforge_action::rules::{MAX_PLAYERS, Rules};
use bossforge_action::{Controls, Fight, Observation, Report};
use bossforge_core::DiceKey;

use super::{Bot, Pilot};
use crate::Practice;

#[derive(Clone, Debug)]
pub struct Crew {
    first: Pilot,
    partners: Partners,
}

impl Crew {
    /// The last of the bots, of which there is at least one, plays every player that is left.
    pub fn new(bots: &[Bot], rules: &Rules, fight: &Fight, key: DiceKey) -> Self {
        let pilot = |player: usize| {
            let observed = Observation::of_player(rules, fight, player);
            bots[player.min(bots.len() - 1)].pilot(observed, crate::dice_of(key, player))
        };
        let pilots = (1..fight.players()).map(pilot).collect();
        Self { first: pilot(0), partners: Partners { pilots, controls: ArrayVec::new() } }
    }

    /// Has each player start from what one has learned so far, and go on learning.
    pub fn set_practice(&mut self, practice: &Practice) {
        let pilots = [&mut self.first].into_iter().chain(&mut self.partners.pilots);
        pilots.filter_map(Pilot::practice).for_each(|own| *own = Some(practice.clone()));
    }

    /// What the first player has learned.
    pub fn into_practice(mut self) -> Practice {
        self.first.practice().and_then(Option::take).unwrap_or_default()
    }

    /// Each player's controls for the next tick, and the first one's reports. It must be asked before
    /// every tick.
    #[inline]
    pub fn tick(&mut self, rules: &Rules, fight: &Fight) -> (&[Controls], &[Report<'static>]) {
        let (first, reports) = self.first.tick(Observation::new(rules, fight));
        if self.partners.pilots.is_empty() {
            return (std::slice::from_ref(first), reports);
        }
        (self.partners.tick(*first, rules, fight), reports)
    }
}

#[derive(Clone, Debug)]
struct Partners {
    pilots: Vec<Pilot>,
    controls: ArrayVec<Controls, MAX_PLAYERS>,
}

impl Partners {
    /// Gives their controls, after the first player's.
    #[cold]
    fn tick(&mut self, first: Controls, rules: &Rules, fight: &Fight) -> &[Controls] {
        self.controls.clear();
        self.controls.push(first);
        for (player, pilot) in (1..).zip(&mut self.pilots) {
            self.controls.push(*pilot.tick(Observation::of_player(rules, fight, player)).0);
        }
        &self.controls
    }
}
