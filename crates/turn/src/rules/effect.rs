//! Effects: the one vocabulary of moves, blocks, statuses, phases and reactions.

use bossforge_boss::MindEffect;
use bossforge_core::expr::{Expr, Formula, Var};
use bossforge_core::{Percent, StatusId};

use super::{BlockId, CardId, EnemyId, Pile};

/// How many amounts of one move can be locked.
pub const MAX_LOCKS: usize = 4;

#[derive(Clone, Debug)]
pub struct Effect {
    pub action: Action,
    pub target: Target,
    pub when: Option<Formula>,
    pub chance: Percent,
    /// Whether its chance or its amount takes a roll.
    pub rolls: bool,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Action {
    Attack(Attack),
    Defend(Amount),
    LoseDefense(Amount),
    Heal(Amount),
    /// Costs HP directly, past armor and defense.
    LoseHp(Amount),
    SetHp(Amount),
    /// Raises or lowers max HP.
    MaxHp(Amount),
    Status {
        id: StatusId,
        amount: Amount,
        /// 0 lasts the fight.
        turns: u16,
        is_debuff: bool,
    },
    Remove(StatusId),
    Cleanse(Cleanse),
    Summon(Summon),
    /// Leaves the fight as if beaten, and puts others in its place.
    Split(Summon),
    Flee,
    /// Gives the player coins, or takes some.
    Coins(Amount),
    /// Turns blocks of the board, picked at random, into another block.
    Scatter {
        block: BlockId,
        count: u8,
    },
    /// Whoever runs it, it is done to the player's cards.
    Cards(CardAction),
    Mind(MindEffect),
}

#[derive(Clone, Debug)]
pub enum CardAction {
    Draw(Amount),
    /// Gives energy, or takes some.
    Energy(Amount),
    /// Moves cards from the hand to the discard pile or the exhaust pile.
    Shed {
        count: Amount,
        to: Pile,
        at_random: bool,
    },
    Add {
        card: CardId,
        count: u8,
        to: Pile,
    },
}

/// Which of an actor's statuses an effect takes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cleanse {
    Debuffs,
    Buffs,
    All,
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub amount: Amount,
    pub hits: Amount,
    pub ignore_defense: bool,
    /// The share of the HP taken that heals the attacker.
    pub drain: Percent,
}

#[derive(Clone, Debug)]
pub struct Summon {
    pub enemy: EnemyId,
    pub count: u8,
    /// The newcomers' HP and max HP, in place of their own.
    pub hp: Option<Amount>,
    /// Whether it is the last thing that the summoner does, so that they take its place.
    pub are_successors: bool,
}

#[derive(Clone, Debug)]
pub enum Amount {
    Fixed(i32),
    /// A share of a stat.
    Share(Percent, Var),
    /// A roll, both ends included.
    Between(i32, i32),
    Formula(Formula),
    /// A move's, which is worked out once, as its intent is first shown. The enemy keeps it in
    /// this slot.
    Locked(u8, Formula),
}

/// Whom an effect lands on, seen from the one who runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Own,
    /// For an enemy, the player. For the player, the chosen enemy, or the one being reacted to.
    Foe,
    /// The foe, and this many more to its right.
    Pierce(u8),
    AllFoes,
    /// The other enemies.
    Allies,
    /// The whole side.
    Team,
    /// The other enemy with the lowest share of its HP, or itself if it is alone.
    WeakestAlly,
    /// The other enemy with the highest attack, or itself if it is alone.
    StrongestAlly,
    Leader,
    Minions,
}

/// The five kinds of effect that an intent tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Attack,
    Defend,
    Buff,
    Debuff,
    Special,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Attack, Self::Defend, Self::Buff, Self::Debuff, Self::Special];
}

impl Amount {
    /// Its value at a scale, if there is nothing to work out.
    #[inline]
    pub(crate) fn as_written(&self, scale: [Percent; 2]) -> Option<i32> {
        match (self, scale) {
            (Self::Fixed(value), [Percent::FULL, Percent::FULL]) => Some(*value),
            _ => None,
        }
    }

    /// Whether it depends on whom its effect lands on.
    pub(crate) fn reads_target(&self) -> bool {
        match self {
            Self::Fixed(_) | Self::Between(..) => false,
            Self::Share(_, of) => Expr::Read(*of).reads_target(),
            Self::Formula(formula) | Self::Locked(_, formula) => formula.expr.reads_target(),
        }
    }

    /// Whether it comes from an enemy's HP, which a difficulty has scaled already.
    pub(crate) fn reads_enemy_hp(&self) -> bool {
        match self {
            Self::Fixed(_) | Self::Between(..) => false,
            Self::Share(_, of) => Expr::Read(*of).reads_enemy_hp(),
            Self::Formula(formula) | Self::Locked(_, formula) => formula.expr.reads_enemy_hp(),
        }
    }
}

impl Attack {
    /// The most hits that an expression can come to.
    pub const MAX_HITS: u8 = 100;

    /// Its hits as written, where an expression counts as one.
    #[inline]
    pub fn usual_hits(&self) -> u8 {
        if let Amount::Fixed(hits) = self.hits { hits as u8 } else { 1 }
    }
}

impl Action {
    /// Whom it lands on when its effect names no target.
    pub fn usual_target(&self) -> Target {
        match self {
            Self::Attack(_) | Self::Status { is_debuff: true, .. } => Target::Foe,
            _ => Target::Own,
        }
    }
}

impl Target {
    /// Whether the player, running an effect, has to choose whom it lands on.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Foe | Self::Pierce(_))
    }

    pub fn is_other_side(self) -> bool {
        self.is_chosen() || self == Self::AllFoes
    }
}

impl Effect {
    pub fn new(action: Action, target: Target, when: Option<Formula>, chance: Percent) -> Self {
        let mut effect = Self { action, target, when, chance, rolls: chance < Percent::FULL };
        effect.rolls |= matches!(effect.amount(), Some(Amount::Between(..)));
        effect
    }

    pub fn is_of_kind(&self, kind: Kind) -> bool {
        match &self.action {
            Action::Attack(attack) => {
                let is_special = attack.ignore_defense || attack.drain > Percent::ZERO;
                kind == Kind::Attack || (kind == Kind::Special && is_special)
            }
            Action::LoseHp(_) if self.target.is_other_side() => {
                matches!(kind, Kind::Attack | Kind::Special)
            }
            Action::Defend(_) => kind == Kind::Defend,
            Action::Status { is_debuff: false, .. } => kind == Kind::Buff,
            Action::Status { is_debuff: true, .. } | Action::Scatter { .. } => kind == Kind::Debuff,
            Action::Cards(_) => kind == Kind::Debuff,
            Action::LoseDefense(_) => kind == Kind::Debuff && self.target.is_other_side(),
            Action::Mind(effect) => {
                kind == Kind::Special && matches!(effect, MindEffect::Transform(_))
            }
            _ => kind == Kind::Special,
        }
    }

    pub fn amount(&self) -> Option<&Amount> {
        match &self.action {
            Action::Attack(Attack { amount, .. })
            | Action::Defend(amount)
            | Action::LoseDefense(amount)
            | Action::Heal(amount)
            | Action::LoseHp(amount)
            | Action::SetHp(amount)
            | Action::MaxHp(amount)
            | Action::Status { amount, .. }
            | Action::Coins(amount)
            | Action::Cards(
                CardAction::Draw(amount)
                | CardAction::Energy(amount)
                | CardAction::Shed { count: amount, .. },
            ) => Some(amount),
            Action::Summon(summon) | Action::Split(summon) => summon.hp.as_ref(),
            Action::Remove(_)
            | Action::Cleanse(_)
            | Action::Flee
            | Action::Scatter { .. }
            | Action::Cards(CardAction::Add { .. })
            | Action::Mind(_) => None,
        }
    }

    /// The slot and the formula of each of its amounts that is locked.
    pub fn locks(&self) -> impl Iterator<Item = (u8, &Formula)> {
        let hits =
            if let Action::Attack(attack) = &self.action { Some(&attack.hits) } else { None };
        self.amount().into_iter().chain(hits).filter_map(|amount| match amount {
            Amount::Locked(slot, formula) => Some((*slot, formula)),
            _ => None,
        })
    }

    #[inline]
    pub fn hurts_other_side(&self) -> bool {
        self.strikes_back() && self.target.is_other_side()
    }

    /// Whether it takes HP from anyone but the one who runs it.
    pub fn strikes_back(&self) -> bool {
        matches!(self.action, Action::Attack(_) | Action::LoseHp(_)) && self.target != Target::Own
    }
}
