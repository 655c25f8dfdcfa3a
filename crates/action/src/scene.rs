//! A fight as one actor's expressions and limits read it.

use bossforge_boss::Situation;
use bossforge_core::expr::{Facts, Stat, Var, Who};
use bossforge_core::{Hp, Id, Number, Percent, StatusId, Time};

use crate::geometry::{Length, Segment, Vec2, in_metres, squared, turn_between, turn_in_degrees};
use crate::report::Hosting;
use crate::rules::{Arena, LimbId, ResourceId, Rules, Side, Target};
use crate::state::{Awareness, Fight, Held, Stun};

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) fight: &'a Fight,
    pub(crate) slot: usize,
    /// Whom an effect lands on.
    pub(crate) target: usize,
    pub(crate) amount: i32,
    pub(crate) damage: Hp,
}

impl<'a> Scene<'a> {
    #[inline]
    pub(crate) fn new(rules: &'a Rules, fight: &'a Fight, slot: usize) -> Self {
        Self { rules, fight, slot, target: slot, amount: 0, damage: 0 }
    }

    /// Whether an actor is one of a group, as this one has it.
    pub(crate) fn is_among(&self, group: Target, other: usize) -> bool {
        let fight = self.fight;
        if other == self.slot {
            return matches!(group, Target::Own | Target::Team);
        }
        if fight.fighters[other].is_dead() {
            return false;
        }
        match group {
            Target::Own | Target::Foe => false,
            Target::Foes | Target::Allies | Target::Team | Target::WeakestAlly => {
                fight.is_hostile(self.slot, other) == (group == Target::Foes)
                    && fight.as_monster(other).is_none_or(|it| it.awareness == Awareness::Combat)
                    && !fight.is_prop(self.rules, other)
            }
            Target::Leader => fight.serves(self.slot, other),
            Target::Minions => fight.serves(other, self.slot),
        }
    }

    pub(crate) fn group(&self, group: Target) -> impl Iterator<Item = usize> {
        self.fight.slots().filter(move |other| self.is_among(group, *other))
    }

    /// The ally with the lowest share of its HP.
    pub(crate) fn weakest_ally(&self) -> Option<usize> {
        self.group(Target::Allies).min_by_key(|slot| {
            let ally = &self.fight.fighters[*slot];
            (i64::from(ally.hp) << 32) / i64::from(ally.max_hp)
        })
    }

    /// How many more minions it can summon. Those that are on their way count.
    pub(crate) fn room_for_minions(&self) -> usize {
        let fight = self.fight;
        let is_minion = |slot: &usize| {
            fight.monster(*slot).leader.is_some()
                && !fight.fighters[*slot].is_dead()
                && fight.member(self.rules, *slot).is_none()
        };
        let late = fight
            .waiting
            .iter()
            .filter(|it| it.due > 0 && it.leader == Some(fight.id_of(self.slot)));
        let coming: usize = late.map(|group| usize::from(group.count)).sum();
        let in_fight = usize::from(self.rules.combat.max_summons)
            .saturating_sub(fight.monster_slots().filter(is_minion).count());
        let kind = fight.as_monster(self.slot).map(|it| &self.rules.enemies[it.kind]);
        let most = kind.map_or(usize::MAX, |kind| kind.max_minions.into());
        in_fight
            .min(most.saturating_sub(self.group(Target::Minions).count()))
            .saturating_sub(coming)
    }

    /// From centre to centre, with any difference in height. A monster's ranges are written for a
    /// player, so it measures to another monster as to a player at that one's nearest edge.
    pub(crate) fn distance_to(&self, other: usize) -> Length {
        let (fight, at) = (self.fight, self.fight.fighters[self.slot].at);
        if fight.is_player(other) || fight.is_player(self.slot) {
            return fight.squared_distance(self.slot, other).isqrt() as Length;
        }
        let gaps = fight.solid_circles(self.rules, other).map(|circle| circle.gap_to(at));
        gaps.min().unwrap_or(0).max(0) + self.rules.player.radius
    }

    fn offset_to(&self, other: usize) -> Vec2 {
        self.fight.fighters[other].at - self.fight.fighters[self.slot].at
    }

    fn stat(&self, slot: usize, stat: Stat) -> i32 {
        let fighter = &self.fight.fighters[slot];
        match stat {
            Stat::Hp => fighter.hp,
            Stat::MaxHp => fighter.max_hp,
            Stat::Defense => fighter.body.defense,
            Stat::Attack => fighter.body.attack,
            Stat::Stamina => fighter.stamina_points(),
            Stat::Status(id) => {
                let held = self.fight.held(self.rules, slot, id);
                if held.has_taken_hold { held.amount } else { 0 }
            }
            Stat::Barrier => fighter.barrier.hp,
            Stat::MaxBarrier => self.fight.max_barrier(self.rules, slot),
            Stat::Groggy => matches!(fighter.stun(), Some(Stun::Groggy | Stun::Down)).into(),
            Stat::Guarding => fighter.has_guard_up().into(),
            Stat::Resource(id) => (self.fight.heroes.get(slot))
                .map_or(0, |hero| hero.resource(self.rules, ResourceId::from_index(id.into()))),
        }
    }
}

impl Facts for Scene<'_> {
    fn read(&self, var: Var) -> Number {
        let (fighters, foe) = (&self.fight.fighters, || self.fight.target_of(self.slot));
        let count = |count: usize| Number::whole(count as u32);
        let is_alive = |slot: &usize| !fighters[*slot].is_dead();
        match var {
            Var::Of(who, stat) => {
                let slot = match who {
                    Who::Own => Some(self.slot),
                    Who::Player if self.fight.is_player(self.slot) => Some(self.slot),
                    Who::Player => foe(),
                    Who::Target => Some(self.target),
                    Who::WeakestAlly => self.weakest_ally(),
                    Who::Leader => self.group(Target::Leader).next(),
                };
                Number::whole(slot.map_or(0, |slot| self.stat(slot, stat)))
            }
            Var::Now => Number::whole(self.fight.now),
            Var::Distance => foe().map_or(Number::ZERO, |foe| in_metres(self.distance_to(foe))),
            Var::Angle => foe().map_or(Number::ZERO, |foe| {
                let facing = fighters[self.slot].facing;
                turn_in_degrees(turn_between(facing, self.offset_to(foe).angle()).abs())
            }),
            Var::Allies => count(self.group(Target::Allies).count()),
            Var::HurtAllies => count(
                self.group(Target::Allies)
                    .filter(|it| fighters[*it].hp < fighters[*it].max_hp)
                    .count(),
            ),
            Var::Minions => count(self.group(Target::Minions).count()),
            Var::Amount => Number::whole(self.amount),
            Var::Damage => Number::whole(self.damage),
            Var::Players => count(self.fight.player_slots().filter(is_alive).count()),
            Var::Alive(kind) => {
                let is_one =
                    |slot: &usize| self.fight.monster(*slot).kind.index() == usize::from(kind);
                count(self.fight.monster_slots().filter(is_alive).filter(is_one).count())
            }
            _ if self.fight.is_player(self.slot) => Number::ZERO,
            Var::Broken(limb) => {
                self.fight.is_broken(self.rules, self.slot, LimbId::from_index(limb.into())).into()
            }
            Var::MinionsEver => Number::whole(self.fight.monster(self.slot).minions_ever),
            _ => self.fight.monster(self.slot).mind.read(var),
        }
    }
}

impl Situation for Scene<'_> {
    fn now(&self) -> Time {
        self.fight.now
    }

    fn has_room(&self) -> bool {
        self.room_for_minions() > 0
    }
}

impl Fight {
    #[inline]
    pub(crate) fn squared_distance(&self, slot: usize, other: usize) -> i64 {
        let (own, other) = (&self.fighters[slot], &self.fighters[other]);
        (other.at - own.at).length_squared() + squared(other.height - own.height)
    }

    /// From centre to centre, with any difference in height.
    #[inline]
    pub(crate) fn is_near(&self, slot: usize, other: usize, distance: Length) -> bool {
        self.squared_distance(slot, other) <= squared(distance)
    }

    /// Whether no wall stands between two places. A host has walls of its own.
    #[inline]
    pub(crate) fn is_unobstructed(&self, arena: &Arena, from: Vec2, to: Vec2) -> bool {
        self.hosting != Hosting::Whole || arena.is_clear(Segment::new(from, to), 0)
    }

    pub(crate) fn held(&self, rules: &Rules, slot: usize, id: StatusId) -> &Held {
        &self.held[slot * rules.statuses.len() + id.index()]
    }

    /// The statuses that an actor has any of, as they were when this was called.
    #[inline]
    pub(crate) fn statuses_of(&self, slot: usize) -> impl Iterator<Item = StatusId> + use<> {
        let mut bits = self.fighters[slot].statuses;
        std::iter::from_fn(move || {
            let next = (bits != 0).then(|| StatusId::from_index(bits.trailing_zeros() as usize));
            bits &= bits.wrapping_sub(1);
            next
        })
    }

    /// What the difficulty and a run make of the HP of a side's monsters, but for the players' allies.
    pub(crate) fn hp_scale(&self, rules: &Rules, side: Side) -> Percent {
        let scale = rules.difficulties[self.difficulty].hp.times(self.boost.hp);
        if side == Side::PLAYERS { Percent::FULL } else { scale }
    }

    /// Whether an actor can be locked on to. A prop can only if it is a goal.
    #[inline]
    pub(crate) fn is_targetable(&self, rules: &Rules, slot: usize) -> bool {
        self.is_in_sight(rules, slot) && !self.is_scenery(rules, slot)
    }

    #[inline]
    pub(crate) fn is_in_sight(&self, rules: &Rules, slot: usize) -> bool {
        self.fighters[slot].presence.is_visible() && self.is_tangible(rules, slot)
    }

    #[inline]
    pub(crate) fn is_scenery(&self, rules: &Rules, slot: usize) -> bool {
        self.as_monster(slot).is_some_and(|it| !it.is_goal && rules.enemies[it.kind].is_prop)
    }

    /// Whether an actor is alive, and no status makes it `untargetable`.
    #[inline]
    pub(crate) fn is_tangible(&self, rules: &Rules, slot: usize) -> bool {
        let fighter = &self.fighters[slot];
        !fighter.is_dead() && (fighter.statuses == 0 || !self.is_made_untargetable(rules, slot))
    }

    #[cold]
    fn is_made_untargetable(&self, rules: &Rules, slot: usize) -> bool {
        self.statuses_of(slot).any(|id| {
            rules.statuses[id].is_untargetable && self.held(rules, slot, id).has_taken_hold
        })
    }
}
