//! The keys of effects. An effect is a table with one key that says what it does, and others that
//! go with that one.

use bossforge_turn::rules::{Cleanse, Pile, Target};
use bossforge_words::{Arg, msg};

use super::{
    Chance, Expression, Factor, Keys, Keyword, MAX, Range, Read, Shape, Whole, keywords, tables,
};
use crate::problem::{Problem, Problems};
use crate::tree::{At, Node, Value};

/// An effect's table. It lists each thing that an effect can do, with the keys that go with it.
pub(crate) trait Actions: Keys {
    const ALL: &[(&str, &[&str])] = IN_FIGHTS;
}

impl Actions for CommonEffect {}
impl Actions for Effect {}

const IN_FIGHTS: &[(&str, &[&str])] = &[
    ("attack", &["target", "hits", "ignore_defense", "drain", "pierce", "poise", "impact", "type"]),
    ("stamina", &["target"]),
    ("defend", &["target"]),
    ("lose_defense", &["target"]),
    ("heal", &["target"]),
    ("lose_hp", &["target"]),
    ("set_hp", &["target"]),
    ("max_hp", &["target"]),
    ("buff", &["target", "amount", "turns", "duration"]),
    ("debuff", &["target", "amount", "turns", "duration"]),
    ("remove", &["target"]),
    ("cleanse", &["target"]),
    ("summon", &["count", "hp", "place", "side", "after"]),
    ("split", &["count", "hp", "place", "side", "after"]),
    ("flee", &["target"]),
    ("coins", &[]),
    ("scatter", &["count"]),
    ("draw", &[]),
    ("energy", &[]),
    ("discard", &["random"]),
    ("exhaust", &["random"]),
    ("add_card", &["count", "pile"]),
    ("counter", &["add", "set"]),
    ("transform", &[]),
    ("cycle_step", &[]),
    ("zone", &[]),
    ("teleport", &["target"]),
    ("go_to", &["target"]),
    ("knockback", &["target"]),
    ("pull", &["target"]),
    ("knockdown", &["target"]),
    ("groggy", &["target"]),
    ("flinch", &["target"]),
    ("barrier", &["target"]),
    ("restore", &["target", "amount"]),
    ("threat", &["target"]),
    ("mend", &[]),
    ("guard", &[]),
    ("parry", &[]),
    ("arena", &[]),
    ("order", &["target"]),
];

/// The keys that go with any action.
const GENERAL: &[&str] = &["when", "chance"];

keywords! {
    Target {
        "self" => Own, "foe" => Foe, "all_foes" => AllFoes, "allies" => Allies, "team" => Team,
        "weakest_ally" => WeakestAlly, "strongest_ally" => StrongestAlly, "leader" => Leader, "minions" => Minions,
    }
    Cleanse { "debuffs" => Debuffs, "buffs" => Buffs, "all" => All }
    Pile { "draw" => Draw, "hand" => Hand, "discard" => Discard }
}

tables! {
    /// The effects that every rule set has.
    struct CommonEffect {
        /// Restores HP. A percentage is of max HP.
        heal: Amount,
        /// Sets HP. A percentage is of max HP.
        set_hp: Amount,
        /// Raises max HP, or lowers it if negative. A percentage is of max HP.
        max_hp: Amount,
        /// Changes this counter, by `add` or `set`. With neither it adds 1.
        counter: String,
        /// With `counter`: what to add.
        add: Expression,
        /// With `counter`: the new value.
        set: Expression,
        /// Makes this phase due.
        transform: String,
        /// Makes this step of the cycle, counted from 1, the next.
        cycle_step: Whole<1, 250>,
        /// The effect runs only if this holds.
        when: Expression,
        /// The chance that it runs. In the match battle, a move's is rolled when the move is chosen.
        chance: Chance,
    }

    /// One effect: a table with one of the keys that do something, and any that go with it.
    struct Effect {
        ..common: CommonEffect,
        /// Hits the foe. A percentage is of the `attack` stat.
        attack: Amount,
        /// With `attack`: the number of hits, up to 100. An expression may come to none.
        hits: Expression,
        /// With `attack`: skips armor and defense.
        ignore_defense: bool,
        /// With `attack`: the share of the HP taken that heals the attacker.
        drain: Factor,
        /// With the player's `attack`: how many more enemies to the target's right it hits.
        pierce: Whole<0, 5>,
        /// Gains defense. A percentage is of the `defense` stat.
        defend: Amount,
        /// Loses defense. A percentage is of the defense held.
        lose_defense: Amount,
        /// Loses HP, past armor and defense. A percentage is of max HP.
        lose_hp: Amount,
        /// Gives this status to itself.
        buff: String,
        /// Gives this status to the foe.
        debuff: String,
        /// With `buff` or `debuff`: how much. The default is 1.
        amount: Amount,
        /// With `buff` or `debuff`: for how many turns. The default is the whole fight.
        turns: Whole<1, 10_000>,
        /// Takes this status away.
        remove: String,
        /// Takes all statuses of this sort away.
        cleanse: Keyword<Cleanse>,
        /// Brings this enemy in as a minion, if there is room. One that is summoned on `death` takes the dead one's place, and waits if the row is full.
        summon: String,
        /// Leaves the fight as if beaten, and brings this enemy in with the HP that was left. Parts that do not fit in the row wait.
        split: String,
        /// With `summon`, `split`, `scatter` or `add_card`: how many. The default is 1, or 2 for a split.
        count: Whole<1, 64>,
        /// With `summon` or `split`: the newcomers' HP. A percentage is of the summoner's max HP.
        hp: Amount,
        /// Leaves the fight, and pays no reward.
        flee: bool,
        /// Gives the player coins, or takes some if negative.
        coins: Amount,
        /// Turns blocks of the board, picked at random, into this block.
        scatter: String,
        /// The player draws this many cards.
        draw: Amount,
        /// Gives the player energy, or takes some if negative. Between turns it counts for the next.
        energy: Amount,
        /// The player discards this many cards. It chooses them, unless an enemy runs this.
        discard: Amount,
        /// The same, but the cards leave the fight.
        exhaust: Amount,
        /// With `discard` or `exhaust`: chance picks the cards.
        random: bool,
        /// Gives the player this card, for the fight.
        add_card: String,
        /// With `add_card`: where it goes. The default is `discard`.
        pile: Keyword<Pile>,
        /// In a move: its amount and `hits` are worked out once, as the intent is first shown. Statuses still change each hit.
        fixed: bool,
        /// Whom it lands on. The default is `foe` for `attack` and `debuff`, and otherwise `self`.
        target: Keyword<Target>,
    }
}

/// An effect table in which exactly one key is an action.
#[derive(Debug, Default)]
pub(crate) struct OneAction<T>(pub(crate) T);

impl<T: Actions> Read for OneAction<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let errors = problems.errors();
        let effect = T::read(node, problems)?;
        let Value::Table(entries) = &node.value else { return None };
        let mut actions =
            entries.keys().filter_map(|key| T::ALL.iter().find(|(action, _)| action == key));
        let Some((action, options)) = actions.next() else {
            if problems.errors() == errors {
                let keys = T::keys().into_iter().map(|key| key.name);
                let words = Arg::list(keys.filter(|key| T::ALL.iter().any(|it| it.0 == *key)));
                problems.error_with(&node.origin, msg!("no-action"), msg!("choose-from", words));
            }
            return Some(Self(effect));
        };
        if let Some((second, _)) = actions.next() {
            let message = msg!("two-actions", first = *action, second = *second);
            let help = msg!("two-actions-help", first = *action, second = *second);
            problems.error_with(&entries[*second].key, message, help);
            return Some(Self(effect));
        }
        // Each rule set has only some of the actions and options.
        let is_offered = |option: &str| T::keys().iter().any(|key| key.name == option);
        let goes_with_another = |key: &str| {
            T::ALL.iter().any(|(other, options)| options.contains(&key) && is_offered(other))
        };
        for (key, entry) in entries.iter().filter(|(key, _)| {
            goes_with_another(key) && !options.contains(&key.as_str()) && is_offered(key)
        }) {
            let offered = options.iter().chain(GENERAL).copied().filter(|it| is_offered(it));
            let help = msg!("choose-from", words = Arg::list(offered));
            problems.error_with(&entry.key, msg!("wrong-option", key, action = *action), help);
        }
        Some(Self(effect))
    }

    fn shape() -> Shape {
        T::shape()
    }
}

/// How much: a number, a percentage, an expression, or `[low, high]` for a roll.
#[derive(Clone, Debug)]
pub(crate) enum Amount {
    Written(Expression),
    Between(i32, i32),
}

impl At<Amount> {
    /// Its text, for a rule set that has no rolls.
    pub(crate) fn written(&self) -> Result<At<Expression>, Problem> {
        match &self.value {
            Amount::Written(text) => Ok(self.with(text.clone())),
            Amount::Between(..) => Err(Problem::at(&self.origin, msg!("no-rolls-here"))),
        }
    }
}

type Roll = Range<Whole<{ -MAX }, MAX>>;

impl Read for Amount {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::List(_) => {
                Roll::read(node, problems).map(|Range([low, high])| Self::Between(low.0, high.0))
            }
            Value::Decimal(_) | Value::Bool(_) => Whole::<{ -MAX }, MAX>::read(node, problems)
                .and_then(|_| Expression::read(node, problems))
                .map(Self::Written),
            _ => Expression::read(node, problems).map(Self::Written),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Expression, Shape::Percent, Roll::shape()])
    }
}
