//! What moves, strikes, items, phases and reactions do besides hitting, and the statuses that they
//! give.

use bossforge_boss::{MindEffect, Reaction};
use bossforge_core::expr::Formula;
use bossforge_core::{Label, Percent, StatusId, Time, labelled};

use super::{ArenaId, EnemyId, LimbId, Passed, Place, Presence, ResourceId, Side, Zones};
use crate::geometry::Length;

/// How many statuses a pack may have. One actor can hold them all.
pub const MAX_STATUSES: usize = 64;

#[derive(Clone, Debug)]
pub struct Effect {
    pub change: Change,
    pub target: Target,
    /// Of a group, it lands only on those of this kind, and on no more than this many of them.
    pub kind: Option<EnemyId>,
    pub random: Option<u8>,
    pub when: Option<Formula>,
    pub chance: Percent,
}

impl Effect {
    pub fn zones(&self) -> Option<&Zones> {
        if let Change::Zones(zones) = &self.change { Some(zones) } else { None }
    }

    /// Whether it takes HP from the other side.
    pub(crate) fn hurts_foe(&self) -> bool {
        matches!(self.change, Change::LoseHp(_))
            && matches!(self.target, Target::Foe | Target::Foes)
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    Heal(Formula),
    LoseHp(Formula),
    SetHp(Formula),
    MaxHp(Formula),
    Stamina(Formula),
    Status {
        id: StatusId,
        amount: Formula,
        duration: Time,
    },
    Remove(StatusId),
    Summon(Summon),
    Split(Summon),
    Flee,
    Mind(MindEffect),
    Zones(Zones),
    Teleport(Place),
    /// Sends a monster there on foot.
    GoTo(Place),
    /// Away from where it comes from, or if below 0, towards that.
    Push(Length),
    KnockDown(Time),
    Groggy(Time),
    Flinch(Time),
    Barrier(Formula),
    Resource(ResourceId, Formula),
    /// Draws the attention of the one that it lands on to the actor.
    Threat(Formula),
    Mend(LimbId),
    Guard(Time),
    Parry,
    Arena(ArenaId),
    /// Calls for the move with this id, in one who has such a move.
    Order(Box<str>),
}

#[derive(Clone, Debug)]
pub struct Summon {
    pub enemy: EnemyId,
    pub count: u8,
    pub hp: Option<Formula>,
    /// With none, they come round the summoner.
    pub at: Option<Place>,
    /// With none, the summoner's.
    pub side: Option<Side>,
    /// How long they take to come.
    pub after: Time,
    /// Whether it is the last thing that the summoner does, so that they take its place.
    pub are_successors: bool,
}

/// Whom an effect lands on. An actor's allies are the others of its side that are in combat,
/// but for props.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Own,
    /// The one who was struck; otherwise the actor's target.
    Foe,
    Foes,
    Allies,
    Team,
    WeakestAlly,
    Leader,
    Minions,
}

impl Target {
    /// Whether it can be more than one actor.
    pub fn is_a_group(self) -> bool {
        matches!(self, Self::Foes | Self::Allies | Self::Team | Self::Minions)
    }
}

#[derive(Debug)]
pub struct Status {
    pub label: Label,
    /// The amount that must build up before it takes hold.
    pub threshold: i32,
    pub every: Time,
    pub on_tick: Vec<Effect>,
    /// Run as it takes hold, and as its time runs out.
    pub on_start: Vec<Effect>,
    pub on_end: Vec<Effect>,
    /// Percentages by which its owner's hits, and hits on its owner, are larger.
    pub dealt_percent: Option<Formula>,
    pub taken_percent: Option<Formula>,
    /// Percentages by which its owner moves faster, acts faster, regains stamina faster, and has more
    /// max HP.
    pub speed_percent: Option<Formula>,
    pub haste_percent: Option<Formula>,
    pub stamina_percent: Option<Formula>,
    pub max_hp_percent: Option<Formula>,
    pub resist: Passed,
    pub presence: Presence,
    pub is_untargetable: bool,
    /// Whether a monster that has it does nothing of its own will.
    pub is_dormant: bool,
    /// Only a relic's has any.
    pub reactions: Vec<Reaction<Effect>>,
}

/// A status that a run's player is given as each fight begins.
#[derive(Clone, Copy, Debug)]
pub struct Relic {
    pub status: StatusId,
    pub duration: Time,
}

labelled!(Status);

impl Status {
    /// Whether it changes anything that its owner keeps up to date on each tick.
    pub(crate) fn needs_upkeep(&self) -> bool {
        self.speed_percent.is_some()
            || self.haste_percent.is_some()
            || self.stamina_percent.is_some()
            || self.max_hp_percent.is_some()
            || self.presence != Presence::Present
    }

    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> + Clone {
        let of_reactions = self.reactions.iter().flat_map(|reaction| &reaction.effects);
        self.on_start.iter().chain(&self.on_tick).chain(&self.on_end).chain(of_reactions)
    }
}
