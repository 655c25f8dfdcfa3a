//! One enemy in a fight, and the count of those that have come.

use bossforge_boss::{Health, MindState};
use bossforge_core::saved::{Figure, InvalidSave, Json, Names, Saved};
use bossforge_core::{Dice, Hp, MoveId, fingerprint, saved};

use super::Body;
use crate::rules::{EliteId, EnemyId, MAX_LOCKS, Rules, Traits};

/// How many different enemies one fight can see, summons included.
pub const MAX_KINDS: usize = 16;

/// Names an enemy for the whole fight: `goblin#2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) kind: EnemyId,
    pub(crate) number: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Enemy {
    pub(crate) tag: Tag,
    pub(crate) body: Body,
    pub(crate) mind: MindState,
    pub(crate) plan: Plan,
    /// The locked amounts of its move, once that has been shown.
    pub(crate) locked: Option<[i32; MAX_LOCKS]>,
    pub(crate) initial_max_hp: Hp,
    /// How far above the lowest its `attack` was rolled.
    pub(crate) attack_roll: Hp,
    /// Where a gate that it has just entered still holds its HP, until the player's turn ends.
    pub(crate) held_at: Option<Hp>,
    pub(crate) elite: Option<EliteId>,
    pub(crate) leader: Option<Tag>,
    pub(crate) minions_ever: u32,
    pub(crate) reward: i32,
    /// Whether it has yet to act in this round.
    pub(crate) owes_turn: bool,
}

/// What an enemy will do with its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Plan {
    /// It is between moves.
    #[default]
    Undecided,
    /// A transition has taken the place of its move.
    Cut,
    Move {
        id: MoveId,
        /// The turns to go before the one in which it lands.
        windup: u8,
        /// The move's own rolls, made when it was chosen.
        rolls: Option<Dice>,
    },
    /// It had no move to choose.
    Wait,
}

impl Enemy {
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.body.copy_from(&other.body);
        Self {
            tag: self.tag,
            body: _,
            mind: self.mind,
            plan: self.plan,
            locked: self.locked,
            initial_max_hp: self.initial_max_hp,
            attack_roll: self.attack_roll,
            held_at: self.held_at,
            elite: self.elite,
            leader: self.leader,
            minions_ever: self.minions_ever,
            reward: self.reward,
            owes_turn: self.owes_turn,
        } = *other;
    }

    /// Whether the player can hit it.
    #[inline]
    pub(crate) fn is_targetable(&self) -> bool {
        !self.body.is_gone && !self.body.has(Traits::UNTARGETABLE)
    }

    /// Its `attack` stat, before any scaling.
    #[inline]
    pub(crate) fn attack(&self, rules: &Rules) -> Hp {
        rules.enemies[self.tag.kind].attack.low + self.attack_roll
    }

    #[inline]
    pub(crate) fn health(&self) -> Health {
        let Body { hp, max_hp, defense, .. } = self.body;
        Health { hp, shield: defense, max_hp, initial_max_hp: self.initial_max_hp }
    }
}

/// How many of each kind of enemy a fight has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    kinds: [EnemyId; MAX_KINDS],
    counts: [u32; MAX_KINDS],
}

impl Census {
    #[inline]
    pub(crate) fn next_tag(&mut self, kind: EnemyId) -> Tag {
        let is_its_line = |line: &usize| self.counts[*line] == 0 || self.kinds[*line] == kind;
        // The loader refuses an encounter that could see more kinds than there are lines.
        let line = (0..MAX_KINDS).find(is_its_line).unwrap_or(MAX_KINDS - 1);
        self.kinds[line] = kind;
        self.counts[line] = self.counts[line].saturating_add(1);
        Tag { kind, number: self.counts[line] }
    }
}

saved!(Tag { kind, number });
saved!(enum Plan { Undecided, Move { id, windup, rolls }, Wait, Cut });
saved!(Enemy {
    tag,
    body,
    mind,
    plan,
    initial_max_hp: Figure,
    held_at,
    elite,
    leader,
    minions_ever,
    reward: Figure,
    owes_turn
} added { attack_roll: Figure, locked });
fingerprint!(Census { kinds, counts });

/// Each kind with its count, in the order in which they first came.
impl Saved for Census {
    fn save(&self, names: &Names) -> Json {
        let lines = self.kinds.into_iter().zip(self.counts).take_while(|(_, count)| *count > 0);
        lines.collect::<Vec<_>>().save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        let mut census = Self::default();
        for (line, entry) in (0..MAX_KINDS).zip(Vec::load(json, names)?) {
            (census.kinds[line], census.counts[line]) = entry;
        }
        Ok(census)
    }
}
