//! The keys of bots, in turns and in real time.

use bossforge_action::rules::{self as action, MAX_REACTION, Moment, Way};
use bossforge_action::{Gait, TICKS_PER_SECOND};
use bossforge_core::Number;
use bossforge_turn::rules as turn;
use bossforge_words::msg;

use super::mind::Label;
use super::{
    Chance, Decimal, Duration, Keyword, Metres, Place, Read, Shape, Share, Whole, keywords, tables,
};
use crate::problem::{Problem, Problems};
use crate::tree::Node;

keywords! {
    action::Style {
        "mixed" => Mixed, "roll" => Roll, "block" => Block, "parry" => Parry, "sneak" => Sneak,
    }
    turn::Style { "mixed" => Mixed, "weakest" => Weakest, "front" => Front }
    Moment { "always" => Always, "recovery" => Recovery, "windup" => Windup }
    Way { "left" => Left, "right" => Right }
    Gait { "walk" => Walk, "run" => Run, "sprint" => Sprint }
}

tables! {
    /// What any bot has.
    struct AnyBot {
        ..label: Label,
        /// Another bot. This one has all of its keys but `name` and `flavour`, and its own are laid
        /// over them.
        like: String,
        /// The skill that gives the keys that are left out: 0 is `novice`, 50 is `average` and 100
        /// is `expert`. The default is 50.
        skill: Whole<0, 100>,
        /// In `bossforge attempts`: how many meetings with a move, or rounds of a match battle, take
        /// it half of the way to mastering that.
        learning: Whole<1, 10_000>,
    }

    /// A player for `--bot`.
    struct ActionBot {
        ..any: AnyBot,
        /// Its mean time to react to one signal, up to `"1s"`.
        reaction: Milliseconds,
        /// What it adds to that when it must tell one move from another.
        choice: Milliseconds,
        /// The standard deviation of a timed press, as a share of the wait since the last cue.
        timing: Chance,
        /// The chance that it gives an attack the wrong answer.
        mistakes: Chance,
        /// The chance that it knows a move's hold and its follow-ups, and in a run, what each option is worth.
        knowledge: Chance,
        /// By how many ticks it overrates an opening. Below 0, it is careful.
        greed: Whole<-120, 120>,
        /// The chance, on every eighth tick, that it attacks a monster that is ready for it.
        rashness: Chance,
        /// The stamina that it keeps back from attacks, as a share of a roll's cost.
        reserve: Share<0, 500>,
        /// The share of its HP below which it drinks.
        heal_below: Chance,
        /// How far from its target's centre it waits for an opening. The default is just within a
        /// blade's reach, and out of the monster's with a weapon that shoots.
        range: Metres,
        /// How it answers attacks.
        style: Keyword<action::Style>,
        /// A dull way to play, as `bossforge exploit` finds them. With one, only `reaction` and
        /// `heal_below` count.
        habit: ActionHabit,
    }

    /// A way to play that takes no timing: the bot waits somewhere, and attacks on one signal.
    struct ActionHabit {
        /// The place at which it waits. The default is to follow its target.
        spot: Place,
        /// How far from its target's centre it waits. The default is as near as its attack needs.
        distance: Metres,
        /// How far to the left of its target's facing it stays: 180 is behind it.
        angle: Decimal<-180_000, 180_000>,
        /// The way in which it goes round its target.
        circle: Keyword<Way>,
        /// How it moves while it waits. The default is `run`.
        gait: Keyword<Gait>,
        /// Whether it waits behind its guard.
        block: bool,
        /// `light`, `heavy`, `skill`, `none`, or the id of an item. The default is `light`.
        attack: String,
        /// When it attacks: whenever it is in its place, which is the default, or when it sees a
        /// recovery or a windup.
        when: Keyword<Moment>,
        /// How many attacks it makes each time. The default is 1.
        hits: Whole<1, 20>,
        /// Whether it leaves its place to get within reach. The default is `true`.
        chase: bool,
    }

    /// A player for `--bot`.
    struct TurnBot {
        ..any: AnyBot,
        /// How many blocks beyond the shortest legal path it follows. 2.5 is 2 or 3, by chance.
        reach: Decimal<0, 16_000>,
        /// The chance that it overlooks a colour or a card.
        mistakes: Chance,
        /// The chance that it reads the intents.
        attention: Chance,
        /// The chance that it reckons with the enemies' reactions.
        knowledge: Chance,
        /// The chance that it searches the whole board and thinks a round ahead, or plays each way to spend its hand out.
        planning: Chance,
        /// What multiplies the worth that it puts on damage, beside defense and healing.
        greed: Share<0, 500>,
        /// The share of its HP below which, between fights, it heals before all else.
        heal_below: Chance,
        /// The chance that it picks a route, a reward or a choice by its worth, and not at random.
        shopping: Chance,
        /// Whom it attacks: the enemy that does the most harm for its HP, the one with the least HP,
        /// or the leftmost.
        style: Keyword<turn::Style>,
        /// A dull way to play, as `bossforge exploit` finds them.
        habit: TurnHabit,
    }

    /// A way to play that looks at no intent.
    struct TurnHabit {
        /// With a board: the colour that it plays. Required.
        colour: String,
        /// With a deck: the card that it plays first of all, before attacks and then the rest. Required.
        card: String,
        /// A colour or a card that it plays before that one. With a deck it does not attack meanwhile.
        first: String,
        /// For how many turns it plays `first`. The default is 1.
        turns: Whole<1, 10_000>,
        /// The colour or the card for when it cannot play the one that it wants. The default is any.
        otherwise: String,
    }
}

/// A time that is kept more finely than in ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Milliseconds(pub(crate) i32);

impl Read for Milliseconds {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let seconds = match Duration::read(node, problems)? {
            Duration::Steps(ticks) => {
                Number::from_millionths(i64::from(ticks) * 1_000_000 / i64::from(TICKS_PER_SECOND))
            }
            Duration::Seconds(_) => Number::parse(node.text()?.trim().strip_suffix('s')?.trim())?,
        };
        let time = i32::try_from((seconds.millionths() + 500) / 1000).ok();
        let too_slow = || Problem::at(&node.origin, msg!("reaction-too-slow"));
        problems.keep(time.filter(|it| *it <= MAX_REACTION).map(Self).ok_or_else(too_slow))
    }

    fn shape() -> Shape {
        Shape::Time
    }
}
