//! What a game draws. Nothing here allocates, and nothing is worked out until it is asked for.

mod parts;
mod world;

use bossforge_core::{Outcome, Percent, Time};

use crate::fight::Fight;
use crate::geometry::{Vec2, in_millimetres, turned};
use crate::report::{ActorId, Position};
use crate::rules::{Gear, Rules};
use crate::state::{Act, Awareness, Doing, Fighter, Hero, PLAYER, Stage};
pub use parts::{
    ActionView, ActorView, DropView, Gauge, GearKind, GearView, PlayerView, ShapeView, ShotView,
    StatusView,
};
pub use world::{LimbView, ResourceView, ZoneView};

/// A fight as it stands after its latest tick. Lengths are millimetres, and times are ticks.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    rules: &'a Rules,
    fight: &'a Fight,
}

impl Fight {
    pub fn view<'a>(&'a self, rules: &'a Rules) -> View<'a> {
        View { rules, fight: self }
    }
}

/// A step for each tick is the same number as millimetres for each second.
fn velocity(stride: Vec2) -> Position {
    Position::new(stride.x, stride.y)
}

impl<'a> View<'a> {
    /// How many ticks have been played.
    pub fn tick(self) -> Time {
        self.fight.now
    }

    /// How the fight ended, once it has.
    pub fn outcome(self) -> Option<Outcome> {
        self.fight.outcome
    }

    /// The players, and then each monster. The dead are among them.
    pub fn actors(self) -> impl ExactSizeIterator<Item = ActorView<'a>> {
        (0..self.fight.fighters.len()).map(move |slot| self.actor_in(slot))
    }

    /// One actor, unless its id is stale.
    pub fn actor(self, id: ActorId) -> Option<ActorView<'a>> {
        self.fight.slot_of(id).map(|slot| self.actor_in(slot))
    }

    /// What the first player has besides its [`actor`](Self::actor).
    pub fn player(self) -> PlayerView<'a> {
        self.player_in(PLAYER)
    }

    /// The same of each player.
    pub fn players(self) -> impl ExactSizeIterator<Item = PlayerView<'a>> {
        self.fight.player_slots().map(move |slot| self.player_in(slot))
    }

    fn hero(self, player: ActorId) -> Option<&'a Hero> {
        self.fight.player_slot(player).map(|slot| &self.fight.heroes[slot])
    }

    fn player_in(self, slot: usize) -> PlayerView<'a> {
        let (rules, hero) = (self.rules, &self.fight.heroes[slot]);
        let load =
            i128::from(hero.sheet.load.millionths()) * i128::from(Percent::FULL.millionths());
        let load = load / i128::from(hero.sheet.load_limit.millionths().max(1));
        PlayerView {
            lock: self.fight.fighters[slot].lock.map(|slot| self.fight.id_of(slot.into())),
            attack: hero.sheet.body.attack,
            defense: hero.sheet.body.defense,
            load: Percent::from_millionths(load.try_into().unwrap_or(i64::MAX)),
            roll: hero.sheet.roll.map(|tier| &rules.actions[rules.player.rolls[tier].action].label),
            is_two_handed: hero.loadout.is_two_handed,
            noise: in_millimetres(self.fight.noise(rules, slot)),
            id: self.fight.id_of(slot),
            usable: self.fight.usable_by(rules, slot).map(|slot| self.fight.id_of(slot)),
        }
    }

    /// Everything that the first player has any of, with its items first.
    pub fn inventory(self) -> impl Iterator<Item = GearView<'a>> {
        self.inventory_of(ActorId::PLAYER)
    }

    /// The same of any player.
    pub fn inventory_of(self, player: ActorId) -> impl Iterator<Item = GearView<'a>> {
        self.hero(player).into_iter().flat_map(move |hero| self.gear_of(hero))
    }

    fn gear_of(self, hero: &'a Hero) -> impl Iterator<Item = GearView<'a>> {
        let rules = self.rules;
        let owned =
            Gear::all(rules).zip(hero.inventory.iter().copied()).filter(|(_, count)| *count > 0);
        owned.map(move |(gear, count)| GearView {
            label: gear.label(rules),
            kind: GearKind::of(gear),
            count,
            is_worn: hero.loadout.worn().any(|worn| worn == gear),
            item: matches!(gear, Gear::Item(_)).then(|| gear.index(rules) as u16),
            look: if let Gear::Part(id) = gear { rules.parts[id].look.as_deref() } else { None },
            is_reusable: matches!(gear, Gear::Item(id) if rules.actions[rules.items[id]].is_reusable),
        })
    }

    /// An actor's statuses.
    pub fn statuses(self, id: ActorId) -> impl Iterator<Item = StatusView<'a>> {
        let (rules, fight) = (self.rules, self.fight);
        fight.slot_of(id).into_iter().flat_map(move |slot| {
            fight.statuses_of(slot).map(move |id| {
                let (status, held) = (&rules.statuses[id], fight.held(rules, slot, id));
                StatusView {
                    status: &status.label,
                    amount: held.amount,
                    threshold: (!held.has_taken_hold).then_some(status.threshold),
                    ticks: held.ends_at.saturating_sub(fight.now),
                    is_relic: rules.is_relic(id),
                }
            })
        })
    }

    /// The projectiles in flight.
    pub fn shots(self) -> impl ExactSizeIterator<Item = ShotView<'a>> {
        self.fight.shots.iter().map(move |shot| {
            // A parabola that is a quarter as high as it is long.
            let (left, throw) = (i64::from(shot.range_left), i64::from(shot.throw));
            let height = (left * (throw - left)).checked_div(throw).unwrap_or(0) as i32;
            ShotView {
                id: shot.id,
                owner: self.fight.id_of(shot.owner.into()),
                label: &self.rules.actions[shot.action].label,
                at: Position { height: in_millimetres(height.max(0)), ..Position::of(shot.at) },
                velocity: velocity(shot.stride),
                radius: in_millimetres(shot.kind(self.rules).radius),
                lands_at: shot.lands_at().map(Position::of),
            }
        })
    }

    /// The loot on the ground.
    pub fn drops(self) -> impl ExactSizeIterator<Item = DropView<'a>> {
        self.fight.drops.iter().map(move |drop| DropView {
            gear: drop.find.gear.label(self.rules),
            count: drop.find.count,
            at: Position::of(drop.at),
        })
    }

    fn actor_in(self, slot: usize) -> ActorView<'a> {
        let (rules, fight) = (self.rules, self.fight);
        let (fighter, monster) = (&fight.fighters[slot], fight.as_monster(slot));
        let phase = monster.and_then(|monster| {
            let phases = &rules.enemies[monster.kind].mind.phases.list;
            (phases.len() > 1).then(|| &phases[monster.mind.phase.current()].label)
        });
        ActorView {
            id: fight.id_of(slot),
            actor: fight.actor(rules, slot),
            at: Position { height: in_millimetres(fighter.height), ..Position::of(fighter.at) },
            facing: fighter.facing,
            velocity: velocity(fighter.stride),
            destination: monster.and_then(|monster| monster.destination).map(Position::of),
            radius: in_millimetres(fighter.body.radius),
            state: fighter.state(),
            action: fighter.act().map(|act| self.action_of(fighter, act)),
            block: match fighter.doing {
                Doing::Blocking(block) => Some(block.stage),
                _ => fighter.has_guard_up().then_some(Stage::Active),
            },
            is_frozen: fighter.is_frozen,
            hp: Gauge { now: fighter.hp, max: fighter.max_hp },
            stamina: Gauge { now: fighter.stamina_points(), max: fighter.body.stamina },
            is_exhausted: fighter.stamina.is_exhausted,
            poise: Gauge { now: fighter.poise(fight.now), max: fighter.body.poise },
            stability: fighter.body.guard.map(|id| {
                let fresh = rules.guards[id].stability;
                let worn =
                    Percent::from_millionths(fresh.millionths() - fighter.wear.at(fight.now));
                Gauge { now: worn.of(100), max: fresh.of(100) }
            }),
            awareness: monster.map(|monster| monster.awareness),
            phase,
            in_transition: matches!(fighter.doing, Doing::Changing { .. }),
            is_enraged: monster.is_some_and(|monster| monster.mind.phase.is_enraged()),
            side: fighter.side.0,
            target: (fight.target_of(slot))
                .filter(|it| !fighter.is_dead() && fight.is_hostile(slot, *it))
                .filter(|_| monster.is_none_or(|it| it.awareness == Awareness::Combat))
                .map(|it| fight.id_of(it)),
            presence: fighter.presence,
            stun: fighter.stun(),
            escape: fight
                .escape_of(rules, slot)
                .map(|[now, max]| Gauge { now: now.into(), max: max.into() }),
            barrier: (fighter.barrier.hp > 0 || fight.own_barrier(rules, slot).is_some()).then(
                || {
                    let now = fighter.barrier.hp;
                    Gauge { now, max: fight.max_barrier(rules, slot).max(now) }
                },
            ),
            shares_hp: fight.member(rules, slot).is_some_and(|member| member.shares_hp),
            haste: Percent::new((100 + fighter.pace.haste).unsigned_abs()),
            is_prop: fight.is_prop(rules, slot),
            mount: fight.mount_of(rules, slot).map(|slot| fight.id_of(slot)),
        }
    }

    fn action_of(self, fighter: &Fighter, act: &Act) -> ActionView<'a> {
        let (action, part) = (&self.rules.actions[act.id], usize::from(act.strike()));
        let (strike, window) =
            (action.strikes.get(part), action.windows().take(part + 1).last().unwrap_or_default());
        ActionView {
            label: &action.label,
            kind: act.kind,
            ticket: fighter.ticket,
            stage: act.stage(action),
            strike: act.strike(),
            shape: strike.and_then(|it| it.reach.shown()),
            window,
            clock: act.clock,
            length: action.length(),
            is_held: act.is_holding,
            direction: turned(
                fighter.facing,
                strike.map_or(0, |it| it.direction_at(act.clock, window)),
            ),
            lands_at: act.lands_at(action).map(Position::of),
        }
    }
}
