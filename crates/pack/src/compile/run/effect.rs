//! The effects that run between fights.

use bossforge_run::rules::{Change, Draw, Effect, Pool, Selection};
use bossforge_words::msg;

use super::Compiler;
use crate::problem::Problem;
use crate::schema::{Field, run as keys};
use crate::tree::At;

const USUAL_OFFERS: u8 = 3;

/// Where a list of effects stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    Node,
    Event,
    /// A relic's `on_win`.
    Win,
}

impl Compiler<'_> {
    pub(super) fn effects(&mut self, keys: &Field<keys::Effects>, home: Home) -> Vec<Effect> {
        let each = keys.items().iter().filter_map(|effect| {
            let change = self.change(&effect.0)?;
            let waits = match &change {
                Change::Remove(which) | Change::Upgrade(which) => !which.at_random,
                other => matches!(other, Change::Offer { .. }),
            };
            if matches!(change, Change::Fight(_)) && home != Home::Event {
                let help = msg!("fight-outside-event-help");
                self.problems.error_with(&effect.origin, msg!("fight-outside-event"), help);
            } else if waits && home == Home::Win {
                self.problems.error(&effect.origin, msg!("choice-after-win"));
            }
            Some(Effect { change, chance: effect.0.chance.percent_or_full() })
        });
        each.collect()
    }

    fn change(&mut self, keys: &keys::RunEffect) -> Option<Change> {
        let (count, at_random) = (keys.count.number(), keys.random.is_true());
        let mut draw = |name: &Field<String>, usual| {
            Some(Draw { pool: self.pool(name.get()?)?, count: count.unwrap_or(usual) })
        };
        let (gain, offer) = (draw(&keys.gain, 1), draw(&keys.offer, USUAL_OFFERS));
        let [remove, upgrade] = [&keys.remove, &keys.upgrade].map(|name| {
            let among = if name.get()?.value == "any" { None } else { self.pool(name.get()?) };
            Some(Selection { among, at_random })
        });
        (keys.heal.get().map(|it| Change::Heal(it.0)))
            .or(keys.lose_hp.get().map(|it| Change::LoseHp(it.0)))
            .or(keys.max_hp.get().map(|it| Change::MaxHp(it.0)))
            .or(keys.coins.get().map(|it| Change::Coins(it.0)))
            .or(gain.map(Change::Gain))
            .or(offer.map(|draw| Change::Offer { draws: vec![draw], is_priced: false }))
            .or(remove.map(Change::Remove))
            .or(upgrade.map(Change::Upgrade))
            .or(self.names.encounters.field(&keys.fight, self.problems).map(Change::Fight))
    }

    /// A pool, or a thing as a pool of one.
    pub(super) fn pool(&mut self, name: &At<String>) -> Option<Pool> {
        let things = self.names.things;
        let alone = || Some(Pool::from([(things.get(name)?, 1)]));
        let found = self.pools.get(name.as_str()).cloned().or_else(alone);
        if found.is_none() && things.names().is_whole() {
            let known = self.pools.keys().copied().chain(things.names().ids());
            self.problems
                .push_costly(|| Problem::unknown("drawn", name, known).placed(&name.origin));
        }
        found
    }
}
