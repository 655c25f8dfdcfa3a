//! The start of a fight: the encounter takes its places, and everyone's opening effects run.

use bossforge_core::{Percent, PhaseId};

use super::Play;
use super::cause::Cause;
use super::summon::Arrival;
use crate::rules::Member;
use crate::setup::Setup;
use crate::sink::Sink;
use crate::state::Held;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(crate) fn open(&mut self, setup: &Setup) {
        let rules = self.rules;
        let encounter = &rules.encounters[setup.encounter];
        let gets_elite = setup.elite.and_then(|_| {
            let hp = |member: &Member| member.hp.of(rules.enemies[member.enemy].hp.middle());
            let largest = (0..).zip(&encounter.members).min_by_key(|(_, member)| -hp(member));
            encounter.leader.or(largest.map(|(place, _)| place))
        });
        let (starter, start) = setup.phase.unwrap_or_default();
        for (place, member) in (0..).zip(&encounter.members) {
            let elite = if gets_elite == Some(place) { setup.elite } else { member.elite };
            let phase = if place == starter { start } else { PhaseId::default() };
            self.take_place(Arrival::member(member, elite), phase);
            let pay = [
                self.fight.scale.rewards,
                elite.map_or(Percent::FULL, |id| rules.elites[id].reward),
                Percent::FULL,
            ];
            self.fight.enemy_mut(place).reward =
                Percent::all_of(pay, rules.enemies[member.enemy].reward);
        }
        let members = self.fight.row_len;
        if let Some(leader) = encounter.leader {
            for place in (0..members).filter(|place| *place != leader) {
                self.fight.enemy_mut(place).leader = Some(self.fight.enemy(leader).tag);
            }
            self.fight.enemy_mut(leader).minions_ever = u32::from(members) - 1;
        }
        let perks =
            || setup.hero.changes().filter_map(|(id, count)| Some((rules.perk(id)?, count)));
        for (id, amount) in perks().filter_map(|(perk, copies)| Some((perk.status?, copies))) {
            self.fight.player.statuses.add(&rules.statuses, Held { id, amount, ..Held::default() });
        }
        (0..members).for_each(|place| self.run_entrance(place));

        let player = &Cause::PLAYER;
        self.run(&rules.player.on_start, player);
        for (perk, copies) in perks() {
            (0..copies).for_each(|_| self.run(&perk.on_start, player));
        }
        if let Some(id) = setup.environment {
            self.run(&rules.environments[id].player, player);
        }
        self.settle();
        self.next_round();
        self.lock_intents();
        self.end_if_decided();
    }
}
