//! A boss with no fight around it. Its host deals the damage and plays the moves, and reports HP,
//! time and signals.

mod call;
mod driver;
mod host;
mod model;

use bossforge_core::expr::{Facts, Formula, Stat, Var, Who};
use bossforge_core::saved::Figure;
use bossforge_core::{Dice, Hp, Label, MoveId, Number, Percent, PhaseId, Table, Time, saved};
use serde::{Deserialize, Serialize};

pub use call::{Call, News};
pub use driver::Driver;
pub use model::{Bosses, MovePlay, PlayerProfile, ProfileId};

use crate::explain::MoveOdds;
use crate::limit::Situation;
use crate::mind::Mind;
use crate::mind_state::{MindEffect, MindState};
use crate::phase::Health;
use crate::selector::Choice;

#[derive(Clone, Debug)]
pub struct BossRules {
    pub label: Label,
    pub hp: Hp,
    pub mind: Mind<BossEffect>,
    /// How long each move may take before it counts as finished without the host's signal.
    pub timeouts: Table<MoveId, Time>,
    pub plays: Table<MoveId, MovePlay>,
    /// What the clock reads at the start: turns count from 1, and ticks from 0.
    pub first_moment: Time,
}

/// The effects that mean something with no fight.
#[derive(Clone, Debug)]
pub struct BossEffect {
    pub action: BossAction,
    pub when: Option<Formula>,
    pub chance: Percent,
}

#[derive(Clone, Debug)]
pub enum BossAction {
    Heal(Formula),
    SetHp(Formula),
    MaxHp(Formula),
    Mind(MindEffect),
}

/// Something that a boss's host should act on. Phases and moves are counted from 0, in the order
/// that they were listed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum BossEvent {
    /// A phase was passed over. Its entry effects do not run.
    Skip { phase: usize },
    /// The transition into a phase has begun. The boss takes no damage until it completes.
    Transition { phase: usize },
    /// The transition has completed: by its timeout if `timed_out`, because no signal came.
    Phase { phase: usize, timed_out: bool },
    /// The phase's enrage timer has run out.
    Enrage,
    /// A transition has ended a move early. The host stops playing it.
    MoveCut { index: usize },
    /// No signal ended a move in time, so it counts as finished.
    MoveTimedOut { index: usize },
    /// The boss has died. Nothing follows.
    Death,
}

/// What the host knows of the fight, for limits and expressions to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    pub distance: Number,
    pub angle: Number,
    pub player_hp: Number,
    pub player_max_hp: Number,
    pub allies: u32,
    pub minions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Activity {
    Idle,
    Moving {
        id: MoveId,
        elapsed: Time,
        is_past_safe_point: bool,
    },
    /// In a move of the host's own choosing, before its safe point.
    Busy,
    Dead,
}

/// The state of a boss alone. It is plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BossState {
    pub mind: MindState,
    pub health: Health,
    pub surroundings: Surroundings,
    activity: Activity,
    now: Time,
    /// How many moves it has begun. Signals quote it, so that a stale one is known.
    moves_begun: u32,
    dice: Dice,
    /// What `damage` reads in a reaction.
    damage: Hp,
}

impl BossState {
    /// A boss that has not yet [begun](Driver::begin).
    pub fn new(rules: &BossRules, phase: PhaseId, dice: Dice) -> Self {
        let full = Health { hp: rules.hp, shield: 0, max_hp: rules.hp, initial_max_hp: rules.hp };
        Self {
            mind: rules.mind.starting_in(phase),
            health: Health { hp: rules.mind.phases.starting_hp(phase, full), ..full },
            surroundings: Surroundings::default(),
            activity: Activity::Idle,
            now: rules.first_moment,
            moves_begun: 0,
            dice,
            damage: 0,
        }
    }

    /// Whether a loaded state is one that its rules can go on from.
    pub fn fits(&self, rules: &BossRules) -> bool {
        !matches!(self.activity, Activity::Moving { id, elapsed, .. } if elapsed >= rules.timeouts[id])
    }

    pub fn is_dead(&self) -> bool {
        self.activity == Activity::Dead
    }

    /// The move under way, with the number that signals about it must quote.
    pub fn current_move(&self) -> Option<(MoveId, u32)> {
        if let Activity::Moving { id, .. } = self.activity {
            Some((id, self.moves_begun))
        } else {
            None
        }
    }

    /// How long the move under way has gone on, and whether it is past its safe point.
    pub fn move_progress(&self) -> Option<(Time, bool)> {
        let Activity::Moving { elapsed, is_past_safe_point, .. } = self.activity else {
            return None;
        };
        Some((elapsed, is_past_safe_point))
    }

    /// Whether it can be asked for a move.
    pub fn is_free(&self) -> bool {
        self.activity == Activity::Idle && !self.mind.phase.in_transition()
    }

    /// What asking for a move would give. Looking changes nothing.
    pub fn next_choice(&self, rules: &BossRules) -> Choice {
        rules.mind.selector.choose(&self.mind, self, &mut { self.dice })
    }

    /// The player's HP and max HP, if its host has reported them.
    pub fn player_hp(&self) -> Option<[Hp; 2]> {
        let Surroundings { player_hp, player_max_hp, .. } = self.surroundings;
        (player_max_hp > Number::ZERO).then(|| [player_hp.floor().max(0), player_max_hp.floor()])
    }

    /// How far away the target is, in millimetres, and its angle in degrees.
    pub fn target(&self) -> (u32, i32) {
        let Surroundings { distance, angle, .. } = self.surroundings;
        ((distance.millionths() / 1000) as u32, angle.floor())
    }

    pub fn odds<'r>(&self, rules: &'r BossRules) -> Vec<MoveOdds<'r>> {
        rules.mind.odds(&self.mind, self)
    }
}

impl Facts for BossState {
    fn read(&self, var: Var) -> Number {
        let around = &self.surroundings;
        match var {
            Var::Of(Who::Own | Who::Target, Stat::Hp) => Number::whole(self.health.hp),
            Var::Of(Who::Own | Who::Target, Stat::MaxHp) => Number::whole(self.health.max_hp),
            Var::Of(Who::Own | Who::Target, Stat::Defense) => Number::whole(self.health.shield),
            Var::Of(Who::Player, Stat::Hp) => around.player_hp,
            Var::Of(Who::Player, Stat::MaxHp) => around.player_max_hp,
            Var::Now => Number::whole(self.now),
            Var::Allies => Number::whole(around.allies),
            Var::Minions => Number::whole(around.minions),
            Var::Distance => around.distance,
            Var::Angle => around.angle,
            Var::Damage => Number::whole(self.damage),
            _ => self.mind.read(var),
        }
    }
}

impl Situation for BossState {
    fn now(&self) -> Time {
        self.now
    }

    fn has_room(&self) -> bool {
        true
    }
}

saved!(Health { hp: Figure, shield: Figure, max_hp, initial_max_hp: Figure });
saved!(Surroundings { distance, angle, player_hp, player_max_hp, allies, minions });
saved!(enum Activity { Idle, Moving { id, elapsed, is_past_safe_point }, Busy, Dead });
saved!(BossState { mind, health, surroundings, activity, now, moves_begun, dice } derived { damage });
