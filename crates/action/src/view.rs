//! What a game draws. Nothing here allocates, and nothing is worked out until it is asked for.

use bossforge_core::{Actor, Hp, Label, Outcome, Percent, Time};
use serde::Serialize;

use crate::fight::Fight;
use crate::geometry::{Angle, Length, Shape, Vec2, arc_in_degrees, in_millimetres};
use crate::report::{ActorId, Position, ShotId, Ticket};
use crate::rules::{ActionKind, Gear, Reach, Rules};
use crate::state::{Awareness, Doing, PLAYER, Stage, State};

/// A fight as it stands after its latest tick. Lengths are millimetres, and times are ticks.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    rules: &'a Rules,
    fight: &'a Fight,
}

/// How much is left of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gauge {
    /// From 0 to `max`.
    pub now: i32,
    /// When it is full.
    pub max: i32,
}

/// The player or a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActorView<'a> {
    /// What reports call it.
    pub id: ActorId,
    /// Who it is.
    pub actor: Actor<'a>,
    /// Where its centre is.
    pub at: Position,
    /// Which way it faces. In a hosted fight, which way it wants to.
    pub facing: Angle,
    /// How fast it moves, for each second. In a hosted fight, how fast it wants to.
    pub velocity: Position,
    /// Where a monster is making for, if anywhere. A host can give this to its own path-finder.
    pub destination: Option<Position>,
    /// The radius of its body.
    pub radius: i32,
    /// Which of the ten states it is in.
    pub state: State,
    /// The action that it is in, other than a block.
    pub action: Option<ActionView<'a>>,
    /// How far its block has got, if it is in one.
    pub block: Option<Stage>,
    /// Whether it is in hit-stop.
    pub is_frozen: bool,
    /// Its HP.
    pub hp: Gauge,
    /// Its stamina, rounded up.
    pub stamina: Gauge,
    /// Whether its stamina has run out, and too little is back for it to act.
    pub is_exhausted: bool,
    /// Its poise.
    pub poise: Gauge,
    /// The stability of its guard, if it has one, in whole percent.
    pub stability: Option<Gauge>,
    /// What a monster knows of the player.
    pub awareness: Option<Awareness>,
    /// A monster's phase, if it has several.
    pub phase: Option<&'a Label>,
    /// Whether it is in the transition into that phase.
    pub in_transition: bool,
    /// Whether it is enraged.
    pub is_enraged: bool,
}

/// An action under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActionView<'a> {
    /// Its id, name and cue.
    pub label: &'a Label,
    /// What sort it is.
    pub kind: ActionKind,
    /// What signals about it must quote.
    pub ticket: Ticket,
    /// The part that it is in. The gap before a later strike is a windup.
    pub stage: Stage,
    /// The strike that is open, or that comes next, counted from 0.
    pub strike: u8,
    /// Where that strike hits, unless it is a projectile or a critical, or there is none.
    pub shape: Option<ShapeView>,
    /// The clock at which the active part that is open or comes next opens, and at which it closes.
    /// In the recovery, those of the last one.
    pub window: [Time; 2],
    /// How far it has run, from 0, leaving out hit-stop and holds.
    pub clock: Time,
    /// How long it runs in all.
    pub length: Time,
    /// Whether a charge or a delay is holding it.
    pub is_held: bool,
}

/// The shape of a strike. It starts at its owner's centre, and points the way that its owner faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum ShapeView {
    /// A slice of a circle, this many degrees wide in all.
    Arc { reach: i32, degrees: i32 },
    /// A rectangle.
    Box { length: i32, width: i32 },
    /// A circle whose centre is `ahead` of its owner's.
    Circle { radius: i32, ahead: i32 },
}

impl ShapeView {
    fn of(reach: Reach) -> Option<Self> {
        let Reach::Shape(shape) = reach else { return None };
        Some(match shape {
            Shape::Arc { reach, half } => {
                Self::Arc { reach: in_millimetres(reach), degrees: arc_in_degrees(half) }
            }
            Shape::Box { length, half_width } => {
                Self::Box { length: in_millimetres(length), width: in_millimetres(2 * half_width) }
            }
            Shape::Circle { radius, ahead } => {
                Self::Circle { radius: in_millimetres(radius), ahead: in_millimetres(ahead) }
            }
        })
    }
}

/// What only the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerView<'a> {
    /// The monster that it is locked on to.
    pub lock: Option<ActorId>,
    /// The attack rating of its weapon.
    pub attack: Hp,
    /// Its defense.
    pub defense: i32,
    /// The weight that it carries, as a share of its limit.
    #[serde(skip)]
    pub load: Percent,
    /// The roll that this load allows.
    pub roll: Option<&'a Label>,
    /// Whether it holds its weapon in both hands.
    pub is_two_handed: bool,
    /// How far away it can be heard.
    pub noise: i32,
}

/// Something that the player owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GearView<'a> {
    /// Its id and name.
    pub label: &'a Label,
    /// The key that the pack declares it under: `weapon`, `shield`, `armor`, `part` or `item`.
    pub kind: &'static str,
    /// How many.
    pub count: u16,
    /// Whether it is worn.
    pub is_worn: bool,
    /// For an item, what [`Controls::item`](crate::Controls::item) calls it.
    pub item: Option<u16>,
    /// For a part, how it makes the weapon look.
    pub look: Option<&'a str>,
}

/// A status that an actor has, or that is building up on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusView<'a> {
    /// Its id, name and icon.
    pub status: &'a Label,
    /// How much of it there is.
    pub amount: i32,
    /// The amount at which it will take hold, if it has not yet.
    pub threshold: Option<i32>,
    /// How long it has left.
    pub ticks: Time,
}

/// A projectile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShotView<'a> {
    /// What reports call it.
    pub id: ShotId,
    /// Who launched it.
    pub owner: ActorId,
    /// The move or the item that it came from.
    pub label: &'a Label,
    /// Where it is.
    pub at: Position,
    /// How fast it flies, for each second.
    pub velocity: Position,
    /// Its radius.
    pub radius: i32,
}

/// Loot on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DropView<'a> {
    /// What it is.
    pub gear: &'a Label,
    /// How many.
    pub count: u16,
    /// Where it lies.
    pub at: Position,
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

    /// The player, and then each monster. The dead are among them.
    pub fn actors(self) -> impl ExactSizeIterator<Item = ActorView<'a>> {
        (0..self.fight.fighters.len()).map(move |slot| self.actor_in(slot))
    }

    /// One actor, unless its id is stale.
    pub fn actor(self, id: ActorId) -> Option<ActorView<'a>> {
        self.fight.slot_of(id).map(|slot| self.actor_in(slot))
    }

    /// What the player has besides its [`actor`](Self::actor).
    pub fn player(self) -> PlayerView<'a> {
        let (rules, hero) = (self.rules, &self.fight.hero);
        let load =
            i128::from(hero.sheet.load.millionths()) * i128::from(Percent::FULL.millionths());
        let load = load / i128::from(hero.sheet.load_limit.millionths().max(1));
        PlayerView {
            lock: self.fight.fighters[PLAYER].lock.map(|slot| self.fight.id_of(slot.into())),
            attack: hero.sheet.body.attack,
            defense: hero.sheet.body.defense,
            load: Percent::from_millionths(load.try_into().unwrap_or(i64::MAX)),
            roll: hero.sheet.roll.map(|tier| &rules.actions[rules.player.rolls[tier].action].label),
            is_two_handed: hero.loadout.is_two_handed,
            noise: in_millimetres(self.fight.noise(rules)),
        }
    }

    /// Everything that the player has any of, with its items first.
    pub fn inventory(self) -> impl Iterator<Item = GearView<'a>> {
        let (rules, hero) = (self.rules, &self.fight.hero);
        let owned =
            Gear::all(rules).zip(hero.inventory.iter().copied()).filter(|(_, count)| *count > 0);
        owned.map(move |(gear, count)| GearView {
            label: gear.label(rules),
            kind: gear.key(),
            count,
            is_worn: hero.loadout.worn().any(|worn| worn == gear),
            item: matches!(gear, Gear::Item(_)).then(|| gear.index(rules) as u16),
            look: if let Gear::Part(id) = gear { rules.parts[id].look.as_deref() } else { None },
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
                }
            })
        })
    }

    /// The projectiles in flight.
    pub fn shots(self) -> impl ExactSizeIterator<Item = ShotView<'a>> {
        self.fight.shots.iter().map(move |shot| {
            let action = &self.rules.actions[shot.action];
            let radius: Length = match action.strikes[usize::from(shot.strike)].reach {
                Reach::Projectile { radius, .. } => radius,
                _ => 0,
            };
            ShotView {
                id: shot.id,
                owner: self.fight.id_of(shot.owner.into()),
                label: &action.label,
                at: Position::of(shot.at),
                velocity: velocity(shot.stride),
                radius: in_millimetres(radius),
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
        let (fighter, monster) =
            (&fight.fighters[slot], (slot != PLAYER).then(|| fight.monster(slot)));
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
            action: fighter.act().map(|act| {
                let action = &rules.actions[act.id];
                ActionView {
                    label: &action.label,
                    kind: act.kind,
                    ticket: fighter.ticket,
                    stage: act.stage(action),
                    strike: act.strike(),
                    shape: action
                        .strikes
                        .get(usize::from(act.strike()))
                        .and_then(|it| ShapeView::of(it.reach)),
                    window: action
                        .windows()
                        .take(usize::from(act.strike()) + 1)
                        .last()
                        .unwrap_or_default(),
                    clock: act.clock,
                    length: action.length(),
                    is_held: act.is_holding,
                }
            }),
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
        }
    }
}
