//! What each effect does to the player.

use bossforge_core::{Dice, Percent, StreamName};
use smallvec::SmallVec;

use crate::bout::pick;
use crate::hero::Hero;
use crate::news::News;
use crate::rules::{Change, Draw, Effect, Selection, Tables, ThingId, Things};
use crate::run::{Run, Wares};

const WIN: StreamName = StreamName::new("win");

pub(crate) type Candidates = SmallVec<[ThingId; 32]>;

impl Run {
    /// Says whether the run must now wait, for a pick or for a fight.
    pub(crate) fn apply(&mut self, tables: &Tables, effect: &Effect, dice: &mut Dice) -> bool {
        if effect.chance < Percent::FULL && !dice.chance(effect.chance) {
            return false;
        }
        let Hero { max_hp, coins, .. } = self.hero;
        match &effect.change {
            Change::Heal(amount) => self.change_hp(amount.roll(max_hp, dice)),
            Change::LoseHp(amount) => self.change_hp(-amount.roll(max_hp, dice)),
            Change::MaxHp(amount) => {
                let amount = self.hero.change_max_hp(amount.roll(max_hp, dice));
                self.news.extend((amount != 0).then_some(News::MaxHp { amount }));
            }
            Change::Coins(amount) => self.pay(-amount.roll(coins, dice)),
            Change::Gain(Draw { pool, count }) => {
                for _ in 0..*count {
                    let left = pool.iter().filter(|it| self.has_room_for(&tables.things, it.0));
                    let drawn = dice.weighted(left.map(|(id, weight)| (*id, (*weight).into())));
                    drawn.into_iter().for_each(|thing| self.gain(tables, thing));
                }
            }
            Change::Offer { draws, is_priced } => {
                self.offers = self.draw(tables, draws, dice);
                return *is_priced || !self.offers.is_empty();
            }
            Change::Remove(selection) | Change::Upgrade(selection) => {
                let candidates = self.hero.candidates(&tables.things, &effect.change);
                match (pick(&candidates, dice), &effect.change) {
                    (None, _) => {}
                    _ if !selection.at_random => return true,
                    (Some(thing), Change::Remove(_)) => _ = self.lose(tables, thing),
                    (Some(thing), _) => self.upgrade(tables, thing),
                }
            }
            Change::Fight(encounter) => {
                self.wait_for_fight(Some(*encounter));
                return true;
            }
        }
        false
    }

    pub(crate) fn run_on_win(&mut self, tables: &Tables) {
        let (owned, dice) = (self.hero.clone(), &mut self.dice(WIN, 0));
        for (thing, copies) in owned.changes() {
            for effect in (0..copies).flat_map(|_| &tables.things[thing].on_win) {
                self.apply(tables, effect, dice);
            }
        }
        // A price that a relic takes after a win does not undo the win.
        self.hero.hp = self.hero.hp.max(1);
    }

    /// One draw gives no entry twice, and nothing that the player has no room for.
    pub(crate) fn draw(&self, tables: &Tables, draws: &[Draw], dice: &mut Dice) -> Wares {
        let mut drawn = Wares::new();
        for Draw { pool, count } in draws {
            let left = pool.iter().filter(|(id, _)| self.has_room_for(&tables.things, *id));
            let mut left: SmallVec<[_; 64]> = left.copied().collect();
            for _ in 0..*count {
                let weights = left.iter().enumerate().map(|(at, it)| (at, it.1.into()));
                drawn.extend(dice.weighted(weights).map(|at| left.remove(at).0));
            }
        }
        drawn
    }

    /// Whether the player has room for a thing, leaving out what it was [given](crate::Outset::give).
    pub fn has_room_for(&self, things: &Things, id: ThingId) -> bool {
        let given = if self.gifts.contains(&id) { things[id].lot } else { 0 };
        self.hero.copies(things, id).saturating_sub(given) < things[id].max_copies
    }

    pub(crate) fn pay(&mut self, price: i32) {
        let amount = self.hero.change_coins(-price);
        self.news.extend((amount != 0).then_some(News::Coins { amount }));
    }

    fn change_hp(&mut self, by: i32) {
        let amount = self.hero.change_hp(by);
        self.news.extend((amount != 0).then_some(News::Hp { amount }));
    }

    pub(crate) fn gain(&mut self, tables: &Tables, thing: ThingId) {
        if self.hero.has_room_for(&tables.things, thing) {
            self.add(&tables.things, thing, tables.things[thing].lot);
        } else {
            self.gifts.retain(|gift| *gift != thing);
        }
    }

    fn add(&mut self, things: &Things, thing: ThingId, count: u16) {
        self.hero.add(things, thing, count);
        self.news.push(News::Gain { thing, count });
    }

    pub(crate) fn lose(&mut self, tables: &Tables, thing: ThingId) -> u16 {
        let count = self.hero.lose(&tables.things, thing);
        self.news.push(News::Lose { thing, count });
        count
    }

    pub(crate) fn upgrade(&mut self, tables: &Tables, thing: ThingId) {
        let Some(better) = tables.things[thing].upgrades_to else { return };
        let (hp, max_hp) = (self.hero.hp, self.hero.max_hp);
        let count = self.lose(tables, thing);
        self.add(&tables.things, better, count);
        // Only the difference between the two is gained or lost.
        let healed = tables.things[better].heal.of(self.hero.max_hp);
        self.hero.hp = hp;
        self.hero.change_hp((self.hero.max_hp - max_hp).max(0).saturating_add(healed));
    }
}

impl Hero {
    /// What a removal or an upgrade can be done to. The last block, card or piece of gear stays, and
    /// so does the weapon in hand.
    pub fn candidates(&self, things: &Things, change: &Change) -> Candidates {
        let (Change::Remove(Selection { among, .. }) | Change::Upgrade(Selection { among, .. })) =
            change
        else {
            return Candidates::new();
        };
        let is_meant = |id: ThingId| match among {
            Some(pool) => pool.iter().any(|(other, _)| *other == id),
            None => things[id].kind.is_kit(),
        };
        let is_possible = |id: ThingId, copies: u16| match (change, &things[id]) {
            (Change::Upgrade(_), thing) => {
                thing.upgrades_to.is_some_and(|better| self.has_room_for(things, better))
            }
            (_, thing) if thing.is_weapon && self.worn().contains(&id) => false,
            (_, thing) => {
                let mut others = self.owned(things).filter(|other| other.0 != id);
                !thing.kind.is_kit()
                    || copies > thing.lot
                    || others.any(|it| it.1.kind == thing.kind)
            }
        };
        let fitting = self.owned(things).filter(|it| is_meant(it.0) && is_possible(it.0, it.2));
        fitting.map(|(id, ..)| id).collect()
    }
}
