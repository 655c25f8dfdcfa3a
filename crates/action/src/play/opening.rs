//! The start of a fight.

use bossforge_core::StreamName;

use super::Play;
use super::summon::Arrival;
use crate::event::Sink;
use crate::rules::Gear;
use crate::setup::Setup;
use crate::state::{Drop, Fighter, PLAYER};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(crate) fn open(&mut self, setup: &Setup) {
        let (rules, fight) = (self.rules, &mut *self.fight);
        let (encounter, body) = (&rules.encounters[setup.encounter], fight.hero.sheet.body);
        let dice = fight.key.stream(const { StreamName::new("player") }, 0);
        fight.fighters.push(Fighter::new(body, body.max_hp, encounter.start, dice));
        let items = setup.build.into_iter().flat_map(|id| &rules.builds[id].items);
        let owned = items.map(|(id, count)| (Gear::Item(*id), *count));
        for (gear, count) in owned.chain(setup.loadout.worn().map(|gear| (gear, 1))) {
            fight.hero.inventory[gear.index(rules)] = count;
        }
        encounter.loot.iter().for_each(|&(at, find)| fight.drops.push(Drop { at, find }));

        for (index, member) in encounter.members.iter().enumerate() {
            let phase = setup.phase.filter(|(chosen, _)| *chosen == index).map(|(_, phase)| phase);
            let arrival = Arrival { member: *member, hp: None, leader: None };
            self.take_slot(PLAYER + 1 + index, &arrival, phase.unwrap_or_default());
        }
        for slot in PLAYER + 1..=encounter.members.len() {
            // Each has a tick's allowance of reactions, so the last of a crowd loses none.
            self.reactions_run = 0;
            self.run_entrance(slot);
        }
        self.check_for_end();
    }
}
