//! The state of one fight. `roster.rs` says who is who in it.

use bossforge_core::{Dice, DiceKey, Outcome, StreamName, Time, fingerprint};
use bossforge_run::Boost;

use super::{
    Drop, Fighter, Grid, Group, HazardTimer, Held, Hero, Heroes, Hit, Monster, Opened, PairMeeting,
    Reserve, ReservedVec, Shot, Touched, Zone,
};
use crate::report::Hosting;
use crate::rules::{ArenaId, DifficultyId, EncounterId, Room, Rules};
use crate::setup::Setup;

/// How many projectiles in flight a fight starts with room for: some for each actor, and some more.
const SHOTS_EACH: usize = 8;
const SPARE_SHOTS: usize = 48;
/// The same for statuses in reserve, for hazards' timers and for meetings.
const TIMERS_EACH: usize = 4;
const SPARE_TIMERS: usize = 48;
/// How many slots are kept for the parts of splits and for next forms. Any more of them wait.
const SUCCESSORS_EACH: usize = 4;
const SPARE_SUCCESSORS: usize = 64;

/// A fight. Every call takes the rules that it was started with.
#[derive(Clone, Debug)]
pub struct Fight {
    pub(crate) now: Time,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) encounter: EncounterId,
    /// The arena that it is in, and the same if an effect has changed that.
    pub(crate) arena: ArenaId,
    pub(crate) changed_arena: Option<ArenaId>,
    pub(crate) difficulty: DifficultyId,
    pub(crate) boost: Boost,
    pub(crate) hosting: Hosting,
    pub(crate) max_ticks: Time,
    pub(crate) key: DiceKey,
    pub(crate) loot_dice: Dice,

    /// By slot, with the players first.
    pub(crate) fighters: ReservedVec<Fighter>,
    pub(crate) heroes: Heroes,
    /// In the order of their slots.
    pub(crate) monsters: ReservedVec<Monster>,
    /// By slot, and then by status.
    pub(crate) held: Box<[Held]>,
    pub(crate) reserves: ReservedVec<Reserve>,
    pub(crate) hazard_timers: ReservedVec<HazardTimer>,
    pub(crate) meetings: ReservedVec<PairMeeting>,
    /// Successors that have no slot or no ground yet, and then those that are not due, in order.
    pub(crate) waiting: ReservedVec<Group>,
    pub(crate) shots: ReservedVec<Shot>,
    pub(crate) zones: ReservedVec<Zone>,
    /// How many projectiles and zones there have been.
    pub(crate) shots_fired: u32,
    pub(crate) touched: ReservedVec<Touched>,
    pub(crate) drops: ReservedVec<Drop>,
    /// How many of each kind of enemy there have been.
    pub(crate) census: Box<[u32]>,
    /// How many players and goals are alive, and whether a member that had to live has died.
    pub(crate) players_left: u8,
    pub(crate) goals: u16,
    pub(crate) has_lost_vital: bool,
    /// Whether any monster has ever had more than one foe to choose from.
    pub(crate) has_many_targets: bool,
    /// Whether anyone may have something for `upkeep.rs` to do. `true` is always right.
    pub(crate) needs_upkeep: bool,
    /// The latest of the monsters' `cue_at`.
    pub(crate) cue_at: Time,

    /// Room to work in. All are empty between ticks.
    pub(crate) opened: ReservedVec<Opened>,
    pub(crate) hits: ReservedVec<Hit>,
    pub(crate) grid: Grid,
}

fingerprint!(Fight {
    now, outcome, encounter, difficulty, hosting, max_ticks, key, loot_dice, fighters, heroes, monsters,
    held, shots, shots_fired, drops, census
} added {
    reserves, hazard_timers, meetings, waiting, zones, touched, changed_arena, has_lost_vital,
    has_many_targets, boost
} derived { arena, players_left, goals, needs_upkeep, cue_at, opened, hits, grid });

impl Fight {
    /// A fight with all its room, and nobody in it.
    pub(crate) fn empty(rules: &Rules, setup: &Setup, key: DiceKey) -> Self {
        let encounter = &rules.encounters[setup.encounter];
        // The dead keep their slots for a while, so summons need more than can be alive.
        let spare = if encounter.summonable.is_empty() {
            0
        } else {
            2 * usize::from(rules.combat.max_summons)
        };
        let successors = usize::from(encounter.has_successors)
            * (SUCCESSORS_EACH * encounter.members.len() + SPARE_SUCCESSORS);
        let players = usize::from(setup.players);
        let slots = players + encounter.members.len() + spare + successors;
        let timers = TIMERS_EACH * slots + SPARE_TIMERS;
        let Room { shots: patterned, zones } = encounter.room;
        // What makes a zone for each actor that it touches makes several at once.
        let zones = if zones == 0 { 0 } else { zones + timers };
        let shots = SHOTS_EACH * slots + SPARE_SHOTS + patterned;
        let touches =
            if encounter.room == Room::default() { 0 } else { timers + patterned + zones };
        let hero = |slot| Hero::new(rules, setup.gear_of(rules, slot).1);
        Self {
            now: 0,
            outcome: None,
            encounter: setup.encounter,
            arena: encounter.arena,
            changed_arena: None,
            difficulty: setup.difficulty,
            boost: setup.boost,
            hosting: setup.hosting,
            max_ticks: setup.max_ticks,
            key,
            loot_dice: key.stream(const { StreamName::new("loot") }, 0),
            fighters: ReservedVec::new(slots),
            heroes: Heroes((0..players).map(hero).collect()),
            monsters: ReservedVec::new(slots - players),
            held: vec![Held::default(); slots * rules.statuses.len()].into(),
            reserves: ReservedVec::new(timers),
            hazard_timers: ReservedVec::new(timers),
            meetings: ReservedVec::new(timers),
            waiting: ReservedVec::new(if encounter.has_successors { slots } else { 0 }),
            shots: ReservedVec::new(shots),
            zones: ReservedVec::new(zones),
            shots_fired: 0,
            touched: ReservedVec::new(touches),
            drops: ReservedVec::new(encounter.loot.len() + encounter.members.len()),
            census: vec![0; rules.enemies.len()].into(),
            players_left: setup.players,
            goals: 0,
            has_lost_vital: false,
            has_many_targets: players > 1,
            needs_upkeep: true,
            cue_at: 0,
            opened: ReservedVec::new(slots),
            hits: ReservedVec::new(2 * slots + shots + zones),
            grid: Grid::new(slots),
        }
    }

    /// Becomes a copy of `other`. It allocates nothing if both are of one encounter.
    pub fn copy_from(&mut self, other: &Self) {
        fn reused<T: Clone + Default>(own: &mut T, source: &T) -> T {
            own.clone_from(source);
            std::mem::take(own)
        }
        self.grid.copy_from(&other.grid);
        self.heroes.copy_from(&other.heroes);
        *self = Self {
            fighters: reused(&mut self.fighters, &other.fighters),
            heroes: std::mem::take(&mut self.heroes),
            monsters: reused(&mut self.monsters, &other.monsters),
            held: reused(&mut self.held, &other.held),
            reserves: reused(&mut self.reserves, &other.reserves),
            hazard_timers: reused(&mut self.hazard_timers, &other.hazard_timers),
            meetings: reused(&mut self.meetings, &other.meetings),
            waiting: reused(&mut self.waiting, &other.waiting),
            shots: reused(&mut self.shots, &other.shots),
            zones: reused(&mut self.zones, &other.zones),
            touched: reused(&mut self.touched, &other.touched),
            drops: reused(&mut self.drops, &other.drops),
            census: reused(&mut self.census, &other.census),
            opened: reused(&mut self.opened, &other.opened),
            hits: reused(&mut self.hits, &other.hits),
            grid: std::mem::take(&mut self.grid),
            ..*other
        };
    }
}
