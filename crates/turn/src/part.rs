//! An effect as a reader is told it, with ids turned into labels.

use bossforge_boss::{Mind, MindEffect};
use bossforge_core::{Label, Percent};
use serde::{Serialize, Serializer};

use crate::rules::{Action, Amount, CardAction, Cleanse, Effect, EnemyRules, Pile, Rules, Target};

/// One effect of an intent or a card, and whom it lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct IntentPart<'p> {
    /// What it does.
    #[serde(flatten)]
    pub what: Part<'p>,
    /// Whom it lands on.
    pub target: EffectTarget,
    /// Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    pub is_usual_target: bool,
}

impl<'p> IntentPart<'p> {
    pub(crate) fn new(what: Part<'p>, effect: &Effect) -> Self {
        let target = match effect.target {
            Target::Own => EffectTarget::Itself,
            Target::Foe | Target::Pierce(_) | Target::AllFoes => EffectTarget::Foe,
            Target::Allies => EffectTarget::Allies,
            Target::Team => EffectTarget::Team,
            Target::WeakestAlly => EffectTarget::WeakestAlly,
            Target::StrongestAlly => EffectTarget::StrongestAlly,
            Target::Leader => EffectTarget::Leader,
            Target::Minions => EffectTarget::Minions,
        };
        Self { what, target, is_usual_target: effect.target == effect.action.usual_target() }
    }
}

/// Whom an effect lands on, as a pack's `target` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EffectTarget {
    /// The one who runs it.
    #[serde(rename = "self")]
    Itself,
    /// The player, or for a card the chosen enemy.
    Foe,
    /// The other enemies.
    Allies,
    /// Every enemy.
    Team,
    /// The other enemy with the lowest share of its HP, or itself if it is alone.
    WeakestAlly,
    /// The other enemy with the highest attack, or itself if it is alone.
    StrongestAlly,
    /// The enemy that it serves.
    Leader,
    /// The enemies that serve it.
    Minions,
    /// For a card, every enemy.
    AllFoes,
}

/// One effect of a move, for a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "effect", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Part<'p> {
    /// `hits` hits of `amount` each.
    #[non_exhaustive]
    Attack { amount: Quantity<'p>, hits: u8, ignore_defense: bool, drains: bool },
    /// Gains defense.
    #[non_exhaustive]
    Defend { amount: Quantity<'p> },
    /// Takes defense away.
    #[non_exhaustive]
    LoseDefense { amount: Quantity<'p> },
    /// Restores HP.
    #[non_exhaustive]
    Heal { amount: Quantity<'p> },
    /// Costs HP, past armor and defense.
    #[non_exhaustive]
    LoseHp { amount: Quantity<'p> },
    /// Sets HP.
    #[non_exhaustive]
    SetHp { amount: Quantity<'p> },
    /// Changes max HP.
    #[non_exhaustive]
    MaxHp { amount: Quantity<'p> },
    /// Gives a status for `turns`, where 0 is the fight.
    #[non_exhaustive]
    Status { status: &'p Label, amount: Quantity<'p>, turns: u16 },
    /// Takes a status away.
    #[non_exhaustive]
    Remove { status: &'p Label },
    /// Brings up to `count` newcomers.
    #[non_exhaustive]
    Summon { enemy: &'p Label, count: u8 },
    /// Splits into `count` others.
    #[non_exhaustive]
    Split { enemy: &'p Label, count: u8 },
    /// Leaves the fight.
    Flee,
    /// Gives the player coins, or takes some.
    #[non_exhaustive]
    Coins { amount: Quantity<'p> },
    /// Turns `count` blocks into `block`.
    #[non_exhaustive]
    Scatter { block: &'p Label, count: u8 },
    /// Makes a phase due.
    #[non_exhaustive]
    Transform { phase: &'p Label },
    /// Adds to a counter, or sets it.
    #[non_exhaustive]
    Counter { counter: &'p Label, amount: Quantity<'p>, adds: bool },
    /// Goes to a step of the cycle, counted from 1.
    #[non_exhaustive]
    CycleStep { step: u8 },
    /// Takes all debuffs away, or all buffs, or both.
    #[non_exhaustive]
    Cleanse { debuffs: bool, buffs: bool },
    /// The player draws cards.
    #[non_exhaustive]
    Draw { amount: Quantity<'p> },
    /// The player gains energy, or loses some.
    #[non_exhaustive]
    Energy { amount: Quantity<'p> },
    /// The player discards cards, which it chooses unless they are `random`.
    #[non_exhaustive]
    Discard { amount: Quantity<'p>, random: bool },
    /// The player exhausts cards of its hand, which it chooses unless they are `random`.
    #[non_exhaustive]
    Exhaust { amount: Quantity<'p>, random: bool },
    /// Puts `count` new cards in one of the player's piles.
    #[non_exhaustive]
    AddCard { card: &'p Label, count: u8, pile: Pile },
}

/// For describing the effects that other rule sets have too.
#[doc(hidden)]
impl<'p> Part<'p> {
    pub fn heal(amount: &'p str) -> Self {
        Self::Heal { amount: Quantity::Formula(amount) }
    }

    pub fn lose_hp(amount: &'p str) -> Self {
        Self::LoseHp { amount: Quantity::Formula(amount) }
    }

    pub fn set_hp(amount: &'p str) -> Self {
        Self::SetHp { amount: Quantity::Formula(amount) }
    }

    pub fn max_hp(amount: &'p str) -> Self {
        Self::MaxHp { amount: Quantity::Formula(amount) }
    }

    pub fn status(status: &'p Label, amount: i32, turns: u16) -> Self {
        Self::Status { status, amount: Quantity::Exact(amount), turns }
    }
}

/// How much. In a fight it is always [exact](Self::Exact).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Quantity<'p> {
    /// This much.
    Exact(i32),
    /// A roll between these, both included.
    Between(i32, i32),
    /// A share of a stat.
    Share(#[serde(serialize_with = "as_text")] Percent),
    /// An expression, as its author wrote it.
    Formula(&'p str),
}

fn as_text<S: Serializer>(share: &Percent, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(share)
}

impl Amount {
    /// The amount as the pack wrote it.
    pub fn written(&self) -> Quantity<'_> {
        match self {
            Self::Fixed(value) => Quantity::Exact(*value),
            Self::Share(share, _) => Quantity::Share(*share),
            Self::Between(low, high) => Quantity::Between(*low, *high),
            Self::Formula(formula) | Self::Locked(_, formula) => Quantity::Formula(&formula.text),
        }
    }
}

impl Effect {
    /// Describes an effect, with its amount as `quantity` gives it. An effect on a mind is
    /// described only with its `owner`.
    pub fn part<'p>(
        &'p self,
        rules: &'p Rules,
        owner: Option<&'p EnemyRules>,
        quantity: impl Fn(&'p Amount) -> Quantity<'p>,
    ) -> Option<Part<'p>> {
        let enemy = |id| &rules.enemies[id].label;
        Some(match &self.action {
            Action::Attack(attack) => Part::Attack {
                amount: quantity(&attack.amount),
                hits: attack.usual_hits(),
                ignore_defense: attack.ignore_defense,
                drains: attack.drain > Percent::ZERO,
            },
            Action::Defend(amount) => Part::Defend { amount: quantity(amount) },
            Action::LoseDefense(amount) => Part::LoseDefense { amount: quantity(amount) },
            Action::Heal(amount) => Part::Heal { amount: quantity(amount) },
            Action::LoseHp(amount) => Part::LoseHp { amount: quantity(amount) },
            Action::SetHp(amount) => Part::SetHp { amount: quantity(amount) },
            Action::MaxHp(amount) => Part::MaxHp { amount: quantity(amount) },
            Action::Status { id, amount, turns, .. } => Part::Status {
                status: &rules.statuses[*id].label,
                amount: quantity(amount),
                turns: *turns,
            },
            Action::Remove(id) => Part::Remove { status: &rules.statuses[*id].label },
            Action::Summon(summon) => {
                Part::Summon { enemy: enemy(summon.enemy), count: summon.count }
            }
            Action::Split(summon) => {
                Part::Split { enemy: enemy(summon.enemy), count: summon.count }
            }
            Action::Flee => Part::Flee,
            Action::Coins(amount) => Part::Coins { amount: quantity(amount) },
            Action::Scatter { block, count } => {
                Part::Scatter { block: &rules.board.blocks[*block].label, count: *count }
            }
            Action::Cleanse(which) => Part::Cleanse {
                debuffs: *which != Cleanse::Buffs,
                buffs: *which != Cleanse::Debuffs,
            },
            Action::Cards(CardAction::Draw(amount)) => Part::Draw { amount: quantity(amount) },
            Action::Cards(CardAction::Energy(amount)) => Part::Energy { amount: quantity(amount) },
            Action::Cards(CardAction::Shed { count, to, at_random }) => {
                let (amount, random) = (quantity(count), *at_random || owner.is_some());
                match to {
                    Pile::Discard => Part::Discard { amount, random },
                    _ => Part::Exhaust { amount, random },
                }
            }
            Action::Cards(CardAction::Add { card, count, to }) => {
                Part::AddCard { card: &rules.deck.cards[*card].label, count: *count, pile: *to }
            }
            Action::Mind(effect) => mind_part(effect, &owner?.mind),
        })
    }
}

/// Describes an effect on a mind, under any rule set.
pub fn mind_part<'p, E>(effect: &'p MindEffect, mind: &'p Mind<E>) -> Part<'p> {
    match effect {
        MindEffect::AddToCounter(id, amount) | MindEffect::SetCounter(id, amount) => {
            Part::Counter {
                counter: &mind.counters[*id].0,
                amount: Quantity::Formula(&amount.text),
                adds: matches!(effect, MindEffect::AddToCounter(..)),
            }
        }
        MindEffect::Transform(id) => Part::Transform { phase: &mind.phases.list[*id].label },
        MindEffect::CycleStep(step) => Part::CycleStep { step: step + 1 },
    }
}
