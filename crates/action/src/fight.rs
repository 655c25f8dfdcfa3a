//! The state of one fight, and the calls that change it.

use bossforge_boss::Health;
use bossforge_core::{Actor, Dice, DiceKey, Outcome, StreamName, Time, figure, fingerprint};

use crate::controls::Controls;
use crate::event::Sink;
use crate::geometry::{Segment, Vec2};
use crate::play::Play;
use crate::report::{ActorId, Hosting, Refusal, Report};
use crate::rules::{Arena, ArenaId, DifficultyId, EncounterId, Enemy, Gear, Loadout, Rules, Sheet};
use crate::setup::Setup;
use crate::state::{
    Act, Doing, Drop, Fighter, Grid, Group, HazardTimer, Held, Hero, Hit, Monster, PLAYER, Reserve,
    ReservedVec, Shot,
};

/// How many projectiles in flight a fight starts with room for: some for each actor, and some more.
const SHOTS_EACH: usize = 8;
const SPARE_SHOTS: usize = 48;
/// The same for statuses in reserve, and for hazards' timers.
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
    pub(crate) arena: ArenaId,
    pub(crate) difficulty: DifficultyId,
    pub(crate) hosting: Hosting,
    pub(crate) max_ticks: Time,
    pub(crate) key: DiceKey,
    pub(crate) loot_dice: Dice,

    /// By slot, with the player first.
    pub(crate) fighters: ReservedVec<Fighter>,
    pub(crate) hero: Hero,
    /// By slot, less one.
    pub(crate) monsters: ReservedVec<Monster>,
    /// By slot, and then by status.
    pub(crate) held: Box<[Held]>,
    pub(crate) reserves: ReservedVec<Reserve>,
    pub(crate) hazard_timers: ReservedVec<HazardTimer>,
    /// Successors that have no slot or no ground yet.
    pub(crate) waiting: ReservedVec<Group>,
    pub(crate) shots: ReservedVec<Shot>,
    pub(crate) shots_fired: u32,
    pub(crate) drops: ReservedVec<Drop>,
    /// How many of each kind of enemy there have been.
    pub(crate) census: Box<[u32]>,
    /// How many monsters have a turn to attack, and how many goals are alive.
    pub(crate) attackers: u16,
    pub(crate) goals: u16,
    /// The latest of the monsters' `cue_at`.
    pub(crate) cue_at: Time,

    /// Room to work in. All are empty between ticks.
    pub(crate) opened: ReservedVec<(usize, Act)>,
    pub(crate) hits: ReservedVec<Hit>,
    pub(crate) grid: Grid,
}

fingerprint!(Fight {
    now, outcome, encounter, difficulty, hosting, max_ticks, key, loot_dice, fighters, hero, monsters,
    held, shots, shots_fired, drops, census
} added { reserves, hazard_timers, waiting } derived { arena, attackers, goals, cue_at, opened, hits, grid });

impl Fight {
    pub fn start<'p>(
        rules: &'p Rules,
        setup: &Setup,
        key: DiceKey,
        sink: &mut impl Sink<'p>,
    ) -> Self {
        let mut fight = Self::empty(rules, setup, key);
        fight.prepare_paths(rules);
        Play::new(rules, &mut fight, sink).open(setup);
        fight
    }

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
        let slots = 1 + encounter.members.len() + spare + successors;
        let timers = TIMERS_EACH * slots + SPARE_TIMERS;
        let shots = SHOTS_EACH * slots + SPARE_SHOTS;
        Self {
            now: 0,
            outcome: None,
            encounter: setup.encounter,
            arena: encounter.arena,
            difficulty: setup.difficulty,
            hosting: setup.hosting,
            max_ticks: setup.max_ticks,
            key,
            loot_dice: key.stream(const { StreamName::new("loot") }, 0),
            fighters: ReservedVec::new(slots),
            hero: Hero {
                loadout: setup.loadout,
                sheet: Sheet::new(rules, &setup.loadout),
                inventory: vec![0; Gear::all(rules).count()].into(),
                buffer: None,
                loud_until: 0,
                caught_at: None,
            },
            monsters: ReservedVec::new(slots - 1),
            held: vec![Held::default(); slots * rules.statuses.len()].into(),
            reserves: ReservedVec::new(timers),
            hazard_timers: ReservedVec::new(timers),
            waiting: ReservedVec::new(if encounter.has_successors { slots } else { 0 }),
            shots: ReservedVec::new(shots),
            shots_fired: 0,
            drops: ReservedVec::new(encounter.loot.len() + encounter.members.len()),
            census: vec![0; rules.enemies.len()].into(),
            attackers: 0,
            goals: 0,
            cue_at: 0,
            opened: ReservedVec::new(slots),
            hits: ReservedVec::new(2 * slots + shots),
            grid: Grid::new(slots),
        }
    }

    /// Works out the ways round the walls for each size of body, so that no tick has to.
    pub(crate) fn prepare_paths(&self, rules: &Rules) {
        let encounter = &rules.encounters[self.encounter];
        let kinds = encounter.members.iter().map(|it| &it.enemy).chain(&encounter.summonable);
        for id in kinds.filter(|_| self.hosting == Hosting::Whole) {
            rules.arenas[self.arena].prepare_for(rules.enemies[*id].body.radius);
        }
    }

    /// Becomes a copy of `other`. It allocates nothing if both are of one encounter.
    pub fn copy_from(&mut self, other: &Self) {
        fn reused<T: Clone + Default>(own: &mut T, source: &T) -> T {
            own.clone_from(source);
            std::mem::take(own)
        }
        self.grid.copy_from(&other.grid);
        let inventory = reused(&mut self.hero.inventory, &other.hero.inventory);
        *self = Self {
            fighters: reused(&mut self.fighters, &other.fighters),
            hero: Hero { inventory, ..other.hero },
            monsters: reused(&mut self.monsters, &other.monsters),
            held: reused(&mut self.held, &other.held),
            reserves: reused(&mut self.reserves, &other.reserves),
            hazard_timers: reused(&mut self.hazard_timers, &other.hazard_timers),
            waiting: reused(&mut self.waiting, &other.waiting),
            shots: reused(&mut self.shots, &other.shots),
            drops: reused(&mut self.drops, &other.drops),
            census: reused(&mut self.census, &other.census),
            opened: reused(&mut self.opened, &other.opened),
            hits: reused(&mut self.hits, &other.hits),
            grid: std::mem::take(&mut self.grid),
            ..*other
        };
    }

    /// Plays one tick. If a report is refused, nothing changes.
    #[inline]
    pub fn step<'p>(
        &mut self,
        rules: &'p Rules,
        controls: &Controls,
        reports: &[Report],
        sink: &mut impl Sink<'p>,
    ) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        reports.iter().try_for_each(|report| self.vet(rules, report))?;
        Play::new(rules, self, sink).tick(controls, reports);
        Ok(())
    }

    /// Changes what the player wears, between ticks. It must own all of it. HP and stamina stay,
    /// as far as the new figures allow.
    pub fn equip(&mut self, rules: &Rules, loadout: Loadout) -> Result<(), Refusal> {
        let player = &mut self.fighters[PLAYER];
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        } else if loadout.worn().any(|gear| self.hero.inventory[gear.index(rules)] == 0) {
            return Err(Refusal::NotOwned);
        } else if player.doing != Doing::Free {
            return Err(Refusal::Busy);
        }
        let (sheet, stamina) = (Sheet::new(rules, &loadout), player.stamina_left());
        let gained = i64::from(sheet.body.max_hp) - i64::from(player.body.max_hp);
        player.max_hp = figure(i64::from(player.max_hp) + gained).max(1);
        player.hp = player.hp.min(player.max_hp);
        player.body = sheet.body;
        player.stamina.spent = (player.max_stamina() - stamina).max(0);
        player.stamina.is_exhausted &= player.stamina.spent > 0;
        (self.hero.loadout, self.hero.sheet) = (loadout, sheet);
        Ok(())
    }

    pub fn loadout(&self) -> Loadout {
        self.hero.loadout
    }

    /// How many ticks have been played.
    #[inline]
    pub fn now(&self) -> Time {
        self.now
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    pub(crate) fn monster(&self, slot: usize) -> &Monster {
        &self.monsters[slot - 1]
    }

    #[inline]
    pub(crate) fn monster_mut(&mut self, slot: usize) -> &mut Monster {
        &mut self.monsters[slot - 1]
    }

    #[inline]
    pub(crate) fn kind<'p>(&self, rules: &'p Rules, slot: usize) -> &'p Enemy {
        &rules.enemies[self.monster(slot).kind]
    }

    /// The slots of those who are on the other side, alive or not.
    #[inline]
    pub(crate) fn foes_of(&self, slot: usize) -> std::ops::Range<usize> {
        if slot == PLAYER { PLAYER + 1..self.fighters.len() } else { PLAYER..PLAYER + 1 }
    }

    /// Whether no wall stands between two places. A host has walls of its own.
    #[inline]
    pub(crate) fn is_unobstructed(&self, arena: &Arena, from: Vec2, to: Vec2) -> bool {
        self.hosting != Hosting::Whole || arena.is_clear(Segment::new(from, to), 0)
    }

    pub(crate) fn health(&self, slot: usize) -> Health {
        let (fighter, initial_max_hp) = (&self.fighters[slot], self.monster(slot).initial_max_hp);
        Health { hp: fighter.hp, shield: 0, max_hp: fighter.max_hp, initial_max_hp }
    }

    pub(crate) fn id_of(&self, slot: usize) -> ActorId {
        ActorId::new(slot, if slot == PLAYER { 0 } else { self.monster(slot).generation })
    }

    /// The slot that an id names, unless the id is stale or was never given out.
    pub(crate) fn slot_of(&self, id: ActorId) -> Option<usize> {
        Some(id.slot()).filter(|slot| *slot < self.fighters.len() && self.id_of(*slot) == id)
    }

    pub(crate) fn actor<'p>(&self, rules: &'p Rules, slot: usize) -> Actor<'p> {
        match slot {
            PLAYER => Actor::Player,
            _ => Actor::Enemy {
                label: &self.kind(rules, slot).label,
                number: self.monster(slot).number,
            },
        }
    }
}
