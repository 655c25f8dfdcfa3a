//! The gallery, and what all games have.

use bossforge_boss::Rank;
use bossforge_core::Outcome;
use bossforge_pack::Conditions;
use serde::{Deserialize, Serialize};

/// How a game is set up: its seed, and the conditions that menus choose. What is left out is as the
/// pack has it, and the seed is a new one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Partial<Record<string, string | null>>"))]
pub struct Options {
    pub seed: Option<String>,
    #[serde(flatten)]
    pub conditions: Conditions,
}

replies! {
    /// How the pack names and shows something.
    pub struct Look {
        pub id: String,
        pub name: String,
        pub flavour: Option<String>,
        pub icon: Option<String>,
        /// A colour.
        pub aura: Option<String>,
        /// One of the pack's files, or with no extension, one of the page's drawings. With none,
        /// the id may name a drawing.
        pub image: Option<String>,
    }

    /// One entry of a menu.
    pub struct Choice {
        pub id: String,
        pub name: String,
        pub is_locked: bool,
    }

    #[derive(Copy)]
    pub enum Genre {
        Battle,
        Deck,
        Arena,
        Boss,
    }

    /// What one pack has to play.
    pub struct Shelf {
        pub genre: Genre,
        pub cards: Vec<Card>,
        pub difficulties: Vec<Choice>,
        pub builds: Vec<Choice>,
        pub weapons: Vec<Choice>,
    }

    pub struct Card {
        pub look: Look,
        pub kind: CardKind,
        /// Who is in it.
        pub cast: Vec<Look>,
        #[cfg_attr(test, ts(type = "Rank"))]
        pub rank: Rank,
        /// A line of its figures.
        pub facts: String,
        /// Whether the user's own files have a part in it.
        pub is_own: bool,
        pub is_won: bool,
    }

    #[derive(Copy)]
    pub enum CardKind {
        Run,
        Encounter,
        Enemy,
    }

    /// What is being played, and what else it could be set up with.
    pub struct Game {
        pub pack: usize,
        pub genre: Genre,
        pub look: Look,
        /// Its difficulty and its seed, in words.
        pub subtitle: String,
        /// Whether none of it has been played, so that a bot can go ahead with nothing to lose.
        pub is_untouched: bool,
        pub options: Options,
        pub menus: Vec<Menu>,
        pub bots: Vec<Choice>,
    }

    pub struct KeptRun {
        /// Its name and its stage.
        pub text: String,
        /// Whether another game is under way meanwhile.
        pub is_aside: bool,
    }

    /// The values that one of the options can take.
    pub struct Menu {
        pub option: &'static str,
        pub name: String,
        pub choices: Vec<Choice>,
    }

    /// How a game ended.
    pub struct GameResult {
        #[cfg_attr(test, ts(type = "Outcome"))]
        pub outcome: Outcome,
        pub title: String,
        pub lines: Vec<String>,
        /// The difficulty that it has unlocked.
        pub unlocks: Option<Choice>,
    }

    /// A status that an actor has.
    pub struct Badge {
        pub look: Look,
        /// What stands beside its icon.
        pub figure: String,
        /// Its amount and its time, in words.
        pub text: String,
        /// How far it has built up, as a percentage, if it has not yet taken hold.
        pub build_up: Option<i32>,
    }

    /// What the pack stages for a buff, a phase, an enrage or an announced move.
    pub struct Surge {
        /// The status, the phase or the move.
        pub look: Look,
        pub warning: Option<String>,
        /// `roar`, `swell`, `crouch` or `rise`.
        pub pose: Option<String>,
        pub shakes: bool,
    }

    /// A threshold on a health bar.
    pub struct PhaseMark {
        pub name: String,
        pub hp: i32,
        pub is_passed: bool,
    }
}
