//! Monsters joining the fight. Members, summons and splits all come in by one door.

use bossforge_boss::{MindState, Trigger};
use bossforge_core::{Hp, Id, PhaseId};

use super::Play;
use super::tactics::THINK_EVERY;
use crate::event::{Happening, Sink};
use crate::geometry::{HALF_TURN, Length, METRE, Vec2, turned};
use crate::report::{ActorId, Hosting, Position};
use crate::rules::{Member, Spot, Summon};
use crate::state::{Awareness, Fighter, Monster, PLAYER};

/// A newcomer's place is looked for on this many rings round its summoner, at this many bearings.
const RINGS: Length = 4;
const BEARINGS: i32 = 12;

pub(super) struct Arrival {
    pub(super) member: Member,
    /// With none, its own, which the difficulty scales.
    pub(super) hp: Option<Hp>,
    pub(super) leader: Option<ActorId>,
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Minions need not die for a win. Those that a goal calls as it dies take its place.
    pub(super) fn summon(&mut self, slot: usize, summon: &Summon, hp: Option<Hp>) {
        let is_goal = self.fight.fighters[slot].is_dead() && self.fight.monster(slot).is_goal;
        let leader = Some(self.fight.id_of(slot));
        (0..summon.count).all(|_| self.call(slot, summon, hp, leader, is_goal));
    }

    /// The parts have the HP that the monster had left, unless the effect says otherwise. Those of
    /// one that had none left have their own.
    pub(super) fn split(&mut self, slot: usize, summon: &Summon, hp: Option<Hp>) {
        let hp = hp.or(Some(self.fight.fighters[slot].hp).filter(|left| *left > 0));
        let Monster { leader, is_goal, .. } = *self.fight.monster(slot);
        if !self.fight.fighters[slot].is_dead() {
            self.leave(slot, Happening::Split);
        }
        (0..summon.count).all(|_| self.call(slot, summon, hp, leader, is_goal));
    }

    /// Brings one newcomer, if there is room in the fight, under its leader and on the ground, and
    /// says whether it did. Looking for room is slow in a crowd, so callers stop at the first failure.
    fn call(
        &mut self,
        caller: usize,
        summon: &Summon,
        hp: Option<Hp>,
        leader: Option<ActorId>,
        is_goal: bool,
    ) -> bool {
        let room = match leader.and_then(|id| self.fight.slot_of(id)) {
            Some(leader) => self.scene(leader).room_for_minions(),
            None => self.scene(caller).room(),
        };
        if !self.may_chain() || room == 0 {
            return false;
        }
        let radius = self.rules.enemies[summon.enemy].body.radius;
        let Some((slot, post)) = self.free_slot().zip(self.free_spot(caller, radius)) else {
            return false;
        };
        let member = Member { enemy: summon.enemy, post, is_alert: true, is_goal };
        self.take_slot(slot, &Arrival { member, hp, leader }, PhaseId::default());
        let hp = self.fight.fighters[slot].hp;
        self.emit(slot, |_| Happening::Summon { hp, at: Position::of(post.at) });
        if let Some(leader) = leader.and_then(|id| self.fight.slot_of(id)) {
            let ever = &mut self.fight.monster_mut(leader).minions_ever;
            *ever = ever.saturating_add(1);
        }
        self.chained(|play| play.run_entrance(slot));
        true
    }

    /// A new slot, or else that of the summon that has been dead longest and has nothing in flight.
    fn free_slot(&self) -> Option<usize> {
        let fight = &*self.fight;
        if !fight.fighters.is_full() {
            return Some(fight.fighters.len());
        }
        let members = self.rules.encounters[fight.encounter].members.len();
        let is_free = |slot: &usize| {
            fight.fighters[*slot].is_dead()
                && fight.monster(*slot).died_at < fight.now
                && fight.shots.iter().all(|shot| usize::from(shot.owner) != *slot)
                && fight.hits.iter().all(|hit| hit.contact.attacker != *slot)
        };
        (1 + members..fight.fighters.len())
            .filter(is_free)
            .min_by_key(|slot| fight.monster(*slot).died_at)
    }

    fn free_spot(&self, caller: usize, radius: Length) -> Option<Spot> {
        let own = &self.fight.fighters[caller];
        let has_room = |at: &Vec2| {
            let is_apart = |other: &Fighter| {
                other.is_dead() || !(other.at - *at).is_within(radius + other.body.radius)
            };
            self.fight.fighters.iter().all(is_apart)
                && (self.fight.hosting != Hosting::Whole || self.arena.has_room(*at, radius))
                && self.is_unobstructed(own.at, *at)
        };
        let ring = |ring: Length| {
            let distance = own.body.radius + (2 * ring + 1) * radius + METRE / 2;
            // To one side and then the other, starting beside the caller.
            let turn = |step: i32| {
                HALF_TURN / 2 + (step % 2) * HALF_TURN + (step / 2) * (2 * HALF_TURN / BEARINGS)
            };
            (0..BEARINGS)
                .map(move |step| own.at + Vec2::polar(turned(own.facing, turn(step)), distance))
        };
        (0..RINGS).flat_map(ring).find(has_room).map(|at| Spot { at, facing: own.facing })
    }

    pub(super) fn take_slot(&mut self, slot: usize, arrival: &Arrival, phase: PhaseId) {
        let Arrival { member, hp, leader } = *arrival;
        let kind = &self.rules.enemies[member.enemy];
        let (scale, fight) = (self.difficulty().hp, &mut *self.fight);
        let number = &mut fight.census[member.enemy.index()];
        *number = number.saturating_add(1);
        let mut dice = fight.key.stream(kind.stream, (*number).into());
        let max_hp = hp.unwrap_or_else(|| scale.of(kind.hp.roll(&mut dice))).max(1);
        let attack_roll = kind.attack.roll(&mut dice) - kind.attack.low;
        let monster = Monster {
            kind: member.enemy,
            number: *number,
            leader,
            is_goal: member.is_goal,
            initial_max_hp: max_hp,
            attack_roll,
            mind: MindState::new(&kind.mind, phase),
            awareness: if member.is_alert { Awareness::Combat } else { Awareness::Unaware },
            aware_since: fight.now,
            sensed_at: fight.now,
            last_known: fight.fighters[PLAYER].at,
            sees_player: member.is_alert,
            post: member.post,
            // A crowd does not think all on one tick, and a host has a tick to say where it is.
            think_at: fight.now + 2 + dice.below(THINK_EVERY.into()) as u32,
            ..Monster::default()
        };
        let fighter = Fighter::new(kind.body_with(attack_roll), max_hp, member.post, dice);
        fight.goals += u16::from(member.is_goal);
        if slot == fight.fighters.len() {
            fight.fighters.push(fighter);
            fight.monsters.push(monster);
        } else {
            let generation = fight.monster(slot).generation.wrapping_add(1);
            (fight.fighters[slot], *fight.monster_mut(slot)) =
                (fighter, Monster { generation, ..monster });
        }
        self.begin_pause(slot);
    }

    /// Runs everything that happens to a monster as it comes in.
    pub(super) fn run_entrance(&mut self, slot: usize) {
        let mind = &self.kind(slot).mind;
        for entered in mind.phases.entered_by(self.fight.monster(slot).mind.phase.current()) {
            if let Some(hp) = mind.phases.hp_on_entry(entered, self.fight.health(slot))
                && !self.fight.fighters[slot].is_dead()
            {
                self.fight.fighters[slot].hp = hp;
            }
            self.run_phase_effects(slot, &mind.phase_effects[entered].on_enter);
        }
        self.react(slot, Trigger::Spawn, 0);
        self.review_phase(slot);
    }
}
