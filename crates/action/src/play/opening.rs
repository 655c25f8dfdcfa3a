//! The start of a fight.

use bossforge_core::StreamName;

use super::Play;
use super::summon::Arrival;
use crate::report::ActorId;
use crate::rules::{Gear, Side};
use crate::setup::Setup;
use crate::sink::Sink;
use crate::state::{Drop, Fighter, PLAYER};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(crate) fn open(&mut self, setup: &Setup) {
        let (rules, fight) = (self.rules, &mut *self.fight);
        let encounter = &rules.encounters[setup.encounter];
        for (slot, hero) in fight.heroes.iter_mut().enumerate() {
            let partner = slot.checked_sub(1).and_then(|index| encounter.partners.get(index));
            let (body, start) = (hero.sheet.body, partner.map_or(encounter.start, |it| it.start));
            let dice = fight.key.stream(const { StreamName::new("player") }, slot as u64);
            fight.fighters.push(Fighter::new(body, Side::PLAYERS, body.max_hp, start, dice));
            let items =
                setup.gear_of(rules, slot).0.into_iter().flat_map(|id| &rules.builds[id].items);
            let owned = items.map(|(id, count)| (Gear::Item(*id), *count));
            for (gear, count) in owned.chain(hero.loadout.worn().map(|gear| (gear, 1))) {
                hero.inventory[gear.index(rules)] = count;
            }
        }
        if let Some(hero) = &setup.hero {
            (fight.fighters[PLAYER].hp, fight.fighters[PLAYER].max_hp) = (hero.hp, hero.max_hp);
            for (gear, count) in Gear::all(rules).zip(&mut fight.heroes[PLAYER].inventory) {
                *count = hero.copies(&rules.run.things, rules.thing_of(gear));
            }
        }
        encounter.loot.iter().for_each(|&(at, find)| fight.drops.push(Drop { at, find }));

        let first = self.fight.heroes.len();
        let leaders = (first..).zip(&encounter.members).filter(|(_, it)| it.is_leader);
        for (index, member) in encounter.members.iter().enumerate() {
            let phase = setup.phase.filter(|(chosen, _)| *chosen == index).map(|(_, phase)| phase);
            let leader =
                leaders.clone().find(|(_, it)| it.side == member.side && !member.is_leader);
            let leader = leader.map(|(slot, _)| ActorId::new(slot, 0));
            self.take_slot(
                first + index,
                &Arrival { member: *member, hp: None, leader },
                phase.unwrap_or_default(),
            );
        }
        // Those whom the encounter does not list stand beside the first.
        for slot in self.fight.player_slots().skip(1 + encounter.partners.len()) {
            let at = encounter.start.at;
            self.fight.fighters[slot].at =
                self.fight.free_place(rules, slot, at, Some(at)).unwrap_or(at);
        }
        self.pool_hp();
        self.fight.member_slots(rules).for_each(|slot| self.take_first_target(slot));
        for slot in self.fight.member_slots(rules) {
            // Each has a tick's allowance of reactions, so the last of a crowd loses none.
            self.chain.count = 0;
            self.run_entrance(slot);
        }
        setup.hero.iter().for_each(|hero| self.put_relics_on(hero));
        self.check_for_end();
    }
}
