//! The match battle.

use bossforge_boss::Rank;

use super::{Badge, GameResult, Interlude, Journey, Look, PhaseMark, Surge};

/// A column from the left, and a row from the bottom.
pub type Place = [u8; 2];

requests! {
    #[serde(tag = "do")]
    pub enum BattleInput {
        /// Adds a block to the path, or steps back to it if it is the one before the last. One that
        /// cannot join starts a new path if `may_restart`, and otherwise does nothing.
        Join { cell: Place, may_restart: bool },
        /// Takes the path's last block back.
        Back,
        /// Takes the whole path back.
        Clear,
        /// Plays the path, on the enemy at a place in the row.
        Play { target: Option<u8> },
        /// Plays the card at a place in the hand, on the enemy at a place in the row.
        Card { card: u8, target: Option<u8> },
        /// Discards or exhausts the card at a place in the hand, when one is asked for.
        Choose { card: u8 },
        /// Uses one of the player's `items`.
        Item { item: u8, target: Option<u8> },
        Pass,
        /// The bot takes one turn, plays one card, or picks. With none at the controls, `average` does.
        BotTurn,
    }
}

replies! {
    pub struct BattleFrame {
        /// The round, in words.
        pub round: String,
        pub environment: Option<Look>,
        /// Whether the fight began with a boss.
        pub has_boss: bool,
        pub enemies: Vec<Foe>,
        pub player: Hero,
        /// From the left, each from the bottom up, as indexes into `blocks`.
        pub columns: Vec<Vec<usize>>,
        pub blocks: Vec<Block>,
        /// If the player has one in place of a board.
        pub deck: Option<Deck>,
        /// How paths or cards work in this pack.
        pub help: String,
        /// What led here, in order. There are none when the frame is not the result of a turn.
        pub beats: Vec<BattleBeat>,
        /// The latest round, in words.
        pub recap: Vec<String>,
        pub journey: Option<Journey>,
        pub interlude: Option<Interlude>,
        pub verdict: Option<GameResult>,
    }

    pub struct Block {
        pub look: Look,
        pub colour: Look,
        /// Its effects, in words.
        pub effects: String,
        /// Whether the player has it, or it is on the board.
        pub is_in_play: bool,
    }

    pub struct Deck {
        pub energy: i32,
        /// What each turn gives.
        pub turn_energy: i32,
        pub hand: Vec<HeldCard>,
        /// What the player must choose before anything else, in words.
        pub choice: Option<String>,
        pub draw_pile: Pile,
        pub discard_pile: Pile,
        pub exhaust_pile: Pile,
    }

    pub struct Pile {
        pub name: String,
        pub count: usize,
        /// Each kind of card in it, with its number.
        pub lines: Vec<String>,
    }

    pub struct HeldCard {
        pub look: Look,
        /// `attack`, `skill`, `power` or `junk`.
        pub kind: String,
        pub kind_name: String,
        pub cost: String,
        /// Its effects with the player's statuses counted in, and then all else that it says.
        pub effects: Vec<String>,
        pub notes: Vec<String>,
        /// The ways to play it: none if it cannot be played, and several if it needs a target.
        pub aims: Vec<Aim>,
        /// Why it cannot be played.
        pub refusal: Option<String>,
    }

    pub struct Vitals {
        pub hp: i32,
        pub max_hp: i32,
        pub defense: i32,
        pub statuses: Vec<Badge>,
    }

    pub struct Hero {
        pub vitals: Vitals,
        pub max_defense: i32,
        pub coins: i32,
        pub is_stunned: bool,
        /// What passing would cost, in words.
        pub threat: Option<String>,
        /// Whether that may be the player's life.
        pub is_lethal: bool,
        /// Its upgrades and relics.
        pub upgrades: Vec<Badge>,
        pub items: Vec<HeldItem>,
    }

    pub struct HeldItem {
        pub badge: Badge,
        /// The ways to use it: none if it cannot be used, and several if it needs a target.
        pub aims: Vec<Aim>,
    }

    pub struct Foe {
        /// As beats name it, such as `goblin#2`.
        pub actor: String,
        pub name: String,
        pub look: Look,
        #[cfg_attr(test, ts(type = "Rank"))]
        pub rank: Rank,
        pub elite: Option<Look>,
        pub vitals: Vitals,
        pub phase: Option<Look>,
        pub marks: Vec<PhaseMark>,
        pub is_enraged: bool,
        /// The first of its buffs that the pack gives a pose.
        pub boost: Option<Look>,
        pub is_targetable: bool,
        pub intent: Intent,
    }

    #[derive(Default)]
    pub struct Intent {
        /// Each kind of effect in it.
        pub kinds: Vec<Look>,
        /// The damage that it deals in this round, or the range of that.
        pub damage: Option<String>,
        /// How many rounds away it is.
        pub windup: u8,
        pub is_heavy: bool,
        /// The move's name and its effects.
        pub text: String,
        pub flavour: Option<String>,
    }

    /// The path so far.
    pub struct Trail {
        pub cells: Vec<Place>,
        /// The blocks that could join it.
        pub next: Vec<Place>,
        /// What it is worth, with its chain bonus.
        pub value: i32,
        pub text: String,
        /// The ways to play it: none while it is too short, and several if it needs a target.
        pub aims: Vec<Aim>,
    }

    /// What playing the path or a card would do.
    pub struct Aim {
        pub target: Option<u8>,
        /// For each enemy, from the left.
        pub blows: Vec<Blow>,
        /// What it leaves the player with, in words.
        pub text: String,
        /// Whether the player may not outlast the round.
        pub is_lethal: bool,
    }

    pub struct Blow {
        /// After armor and before defense, or the range of that.
        pub damage: Option<String>,
        /// The least HP that it may be left with.
        pub hp: i32,
        /// That it falls or changes phase, in words.
        pub note: Option<String>,
    }

    /// Something to animate. `actor` is `player` or a foe's.
    #[serde(tag = "beat")]
    pub enum BattleBeat {
        /// The player used these blocks up.
        Path { cells: Vec<Place>, colour: Look },
        /// The player played a card.
        Card { look: Look },
        /// An enemy acted. Only an attack has a `motion`, which a phase or a buff may `boost`.
        Move { actor: String, name: String, motion: Option<String>, boost: Option<Look> },
        Damage { actor: String, lost: i32, blocked: i32, hp: i32, status: Option<Look> },
        Heal { actor: String, amount: i32, hp: i32 },
        Defense { actor: String, amount: i32, defense: i32 },
        Coins { amount: i32 },
        /// A word to float.
        Note { actor: String, text: String },
        Surge { actor: String, surge: Surge },
        Leave { actor: String, is_dead: bool },
    }
}
