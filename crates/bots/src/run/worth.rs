//! What each option of a run is worth to a player as it stands, in hundredths of HP.

use bossforge_core::Percent;
use bossforge_run::rules::{Change, Choice, Draw, Effect, Event, Node, NodeKind, Tables, ThingId};
use bossforge_run::{Entry, Hero, MAX_WIDTH, Map, Pick, Run};

use super::appraisal::Appraisal;

/// The worth of what may end the run. No sum of others comes near it.
pub(super) const FATAL: i64 = -1 << 50;
/// How many times its usual worth HP has to a player who is low.
const URGENCY: i64 = 3;
/// How many events it looks past the one that is shown.
const DEPTH: u8 = 1;

pub(super) struct Judge<'a> {
    tables: &'a Tables,
    appraisal: &'a Appraisal,
    run: &'a Run,
    hero: &'a Hero,
    /// The HP below which it is low.
    low: i32,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        tables: &'a Tables,
        appraisal: &'a Appraisal,
        run: &'a Run,
        heal_below: Percent,
    ) -> Self {
        Self { tables, appraisal, run, hero: run.hero(), low: heal_below.of(run.hero().max_hp) }
    }

    pub(super) fn is_low(&self) -> bool {
        self.hero.hp < self.low
    }

    /// The HP that an option is sure to restore.
    pub(super) fn healing(&self, pick: Pick) -> i32 {
        let of_effect = |effect: &Effect| match effect.change {
            Change::Heal(amount) if effect.chance == Percent::FULL => {
                amount.usual(self.hero.max_hp)
            }
            _ => 0,
        };
        match pick {
            Pick::Take(id) => self.tables.things[id].heal.of(self.hero.max_hp),
            Pick::Choose(index) => {
                let choice = self.run.choice(self.tables, index);
                let safe = choice.filter(|choice| self.of_choice(choice, 0) > FATAL / 2);
                safe.into_iter().flat_map(Choice::effects).map(of_effect).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// Of equals it takes the last, which is to leave if it can.
    pub(super) fn best<'e>(&self, open: impl Iterator<Item = (usize, &'e Entry)>) -> Option<usize> {
        let mut ahead = None;
        let worths = open.map(|(option, entry)| match (entry.pick, self.run.map()) {
            (Pick::Go(column), Some(map)) => {
                (ahead.get_or_insert_with(|| self.routes(map))[usize::from(column)], option)
            }
            _ => (self.of(entry), option),
        });
        worths.max().map(|(_, option)| option)
    }

    /// In a shop coins have no other use, so only an event's prices count against a choice.
    pub(super) fn of(&self, entry: &Entry) -> i64 {
        match entry.pick {
            Pick::Take(id) => self.of_gaining(id),
            Pick::Remove(id) => self.of_removing(id),
            Pick::Upgrade(id) => self.of_upgrading(id),
            Pick::Choose(index) => {
                let is_shop = self.run.event().is_some_and(|id| self.tables.events[id].is_shop());
                let price = if is_shop { 0 } else { self.of_coins(entry.price) };
                self.run.choice(self.tables, index).map_or(0, |it| self.of_choice(it, DEPTH))
                    - price
            }
            Pick::Go(_) | Pick::Leave => 0,
        }
    }

    /// For each column of the next floor, the best path from there. Later floors count for less.
    fn routes(&self, map: &Map) -> [i64; MAX_WIDTH] {
        let nodes = &self.tables.runs[self.run.id()].acts[map.act()].nodes;
        let worths =
            Vec::from_iter(nodes.iter().enumerate().map(|(at, it)| self.of_node(map, at, it)));
        (map.trail().len()..map.floors()).rfold([0; MAX_WIDTH], |above, floor| {
            let mut here = [0; MAX_WIDTH];
            for (column, node) in map.nodes(floor) {
                let rest = map.exits(floor, column).map(|next| above[usize::from(next)]).max();
                here[usize::from(column)] = worths[node] + rest.unwrap_or(0) * 2 / 3;
            }
            here
        })
    }

    /// A fight counts for more, the larger the share of its HP that it would take.
    fn of_node(&self, map: &Map, index: usize, node: &Node) -> i64 {
        let cost = self.appraisal.cost(map.act(), index).max(0);
        let danger =
            URGENCY.saturating_mul(cost).saturating_mul(cost) / (100 * i64::from(self.hero.hp));
        let events = node.events.iter().map(|id| self.of_event(&self.tables.events[*id], 0));
        let event = events.map(|worth| worth.max(0)).sum::<i64>() / node.events.len().max(1) as i64;
        self.of_effects(&node.effects).max(FATAL >> 10) + event - cost - danger.min(1 << 40)
    }

    fn of_event(&self, event: &Event, depth: u8) -> i64 {
        if event.is_shop() {
            return self.of_coins(self.hero.coins);
        }
        let open = event.choices.iter().filter(|it| it.price <= self.hero.coins);
        let worths = open.map(|it| self.of_choice(it, depth) - self.of_coins(it.price));
        worths.max().unwrap_or(0)
    }

    fn of_choice(&self, choice: &Choice, depth: u8) -> i64 {
        let mut mean = 0;
        for outcome in choice.outcomes.iter().filter(|outcome| outcome.weight > 0) {
            let next = outcome.then.filter(|_| depth > 0);
            let next =
                next.map_or(0, |id| self.of_event(&self.tables.events[id], depth - 1).max(0));
            match self.of_effects(&outcome.effects) {
                ..=FATAL => return FATAL,
                worth => mean += i128::from(worth + next) * i128::from(outcome.weight),
            }
        }
        (mean / i128::from(choice.total_weight())) as i64
    }

    fn of_effects(&self, effects: &[Effect]) -> i64 {
        let most_lost = effects.iter().map(|effect| match effect.change {
            Change::LoseHp(amount) => i64::from(amount.most(self.hero.max_hp)),
            _ => 0,
        });
        if most_lost.sum::<i64>() >= self.hero.hp.into() {
            return FATAL;
        }
        effects.iter().map(|effect| effect.chance.of_large(self.of_change(&effect.change))).sum()
    }

    fn of_change(&self, change: &Change) -> i64 {
        let (Hero { hp, max_hp, coins, .. }, things) = (self.hero, &self.tables.things);
        match change {
            Change::Heal(amount) => self.of_healing(amount.usual(*max_hp)),
            Change::LoseHp(amount) => {
                let lost = amount.usual(*max_hp);
                -100 * i64::from(lost) * if hp - lost < self.low { URGENCY } else { 1 }
            }
            Change::MaxHp(amount) => 200 * i64::from(amount.usual(*max_hp)),
            Change::Coins(amount) => self.of_coins(amount.usual(*coins).max(-coins)),
            Change::Gain(draw) => self.of_pool(draw)[0] * i64::from(draw.count),
            // The best of several is taken to lie half way from the mean to the best of all.
            Change::Offer { draws, .. } => {
                let each = draws.iter().map(|draw| match (self.of_pool(draw), draw.count) {
                    ([mean, best], 2..) => mean.midpoint(best),
                    ([mean, _], _) => mean,
                });
                each.fold(0, i64::max)
            }
            Change::Remove(which) | Change::Upgrade(which) => {
                let candidates = self.hero.candidates(things, change);
                let worths = candidates.iter().map(|id| match change {
                    Change::Remove(_) => self.of_removing(*id),
                    _ => self.of_upgrading(*id),
                });
                match which.at_random {
                    true => worths.sum::<i64>() / candidates.len().max(1) as i64,
                    false => worths.max().unwrap_or(0),
                }
            }
            Change::Fight(_) => -self.usual_fight() * if self.is_low() { URGENCY } else { 1 },
        }
    }

    /// What the act's fights cost, but for its boss, at the most.
    fn usual_fight(&self) -> i64 {
        let act = self.run.map().map_or(0, Map::act);
        let nodes = self.tables.runs[self.run.id()].acts[act].nodes.iter().enumerate();
        let others = nodes.filter(|(_, node)| node.kind != NodeKind::Boss);
        others.map(|(index, _)| self.appraisal.cost(act, index)).fold(0, i64::max)
    }

    /// The mean worth of what can be drawn, and the best.
    fn of_pool(&self, Draw { pool, .. }: &Draw) -> [i64; 2] {
        let (mut sum, mut weights, mut best) = (0, 0, 0);
        for (id, weight) in
            pool.iter().filter(|it| self.run.has_room_for(&self.tables.things, it.0))
        {
            let worth = self.of_gaining(*id);
            (sum, weights) =
                (sum + i128::from(worth) * i128::from(*weight), weights + i128::from(*weight));
            best = worth.max(best);
        }
        [(sum / weights.max(1)) as i64, best]
    }

    /// Until it is low, healing is worth as much of itself as the share of its HP that is missing.
    fn of_healing(&self, amount: i32) -> i64 {
        let (max_hp, missing) = (self.hero.max_hp, self.hero.max_hp - self.hero.hp);
        let healed = 100 * i64::from(amount.min(missing));
        if self.is_low() {
            healed * URGENCY
        } else {
            (i128::from(healed) * i128::from(missing) / i128::from(max_hp)) as i64
        }
    }

    fn of_coins(&self, coins: i32) -> i64 {
        self.appraisal.coin(self.run.stage()).saturating_mul(coins.into()).clamp(-1 << 40, 1 << 40)
    }

    fn of_gaining(&self, id: ThingId) -> i64 {
        let (things, thing) = (&self.tables.things, &self.tables.things[id]);
        let replaced = thing.slot.and_then(|_| self.hero.worn_in_place_of(things, id));
        self.of_having(id) - replaced.map_or(0, |worn| self.of_having(worn))
            + self.of_healing(thing.heal.of(self.hero.max_hp))
    }

    fn of_having(&self, id: ThingId) -> i64 {
        let (thing, stage) = (&self.tables.things[id], self.run.stage());
        // About half of the floors that are left will have a fight.
        let wins = (self.tables.runs[self.run.id()].floors() - stage) as i64 / 2;
        let of_win = |Effect { change, chance }: &Effect| match change {
            Change::Heal(amount) => chance.of_large(50 * i64::from(amount.usual(self.hero.max_hp))),
            Change::Gain(_) | Change::Remove(_) | Change::Upgrade(_) => 0,
            other => chance.of_large(self.of_change(other)),
        };
        let on_win: i64 = thing.on_win.iter().map(of_win).sum();
        self.appraisal.saving(id, stage) + 100 * i64::from(thing.max_hp) + wins * on_win
    }

    /// Gear that is not worn does nothing, and with none in its slot the player is far worse off.
    fn of_removing(&self, id: ThingId) -> i64 {
        match self.tables.things[id].slot {
            Some(_) if self.hero.worn().contains(&id) => -100 * i64::from(self.hero.max_hp),
            Some(_) => 0,
            None => -self.of_having(id),
        }
    }

    fn of_upgrading(&self, id: ThingId) -> i64 {
        let thing = &self.tables.things[id];
        let given_up = if thing.slot.is_some() { 0 } else { self.of_having(id) };
        thing.upgrades_to.map_or(0, |better| self.of_gaining(better) - given_up)
    }
}
