//! The keys of targets, under either rule set that has fights.

use bossforge_core::Number;

use super::{Chance, Range, tables};

tables! {
    /// A range or an order that `bossforge test` checks.
    struct Target {
        ..trial: Trial,
        /// The range of the win rate.
        win_rate: Range<Chance>,
        /// In `turn` rules: the range of the mean length of the fights that are won.
        turns: Range<Number>,
        /// In `action` rules: the same, in seconds.
        seconds: Range<Number>,
        /// The win rate must be below that of this other trial. Keys left out are the target's own.
        harder_than: Trial,
        /// The win rate must not be above that of this other trial, beyond noise.
        no_easier_than: Trial,
    }

    /// Who plays what.
    struct Trial {
        /// An enemy, an encounter or a run. A target needs it.
        encounter: String,
        /// The bot. The default is `average`.
        bot: String,
        /// The difficulty, such as `hard` or `ascension:5`. The default is `normal`.
        difficulty: String,
        /// In `action` rules: the player's build.
        build: String,
        /// In `action` rules: a weapon in place of the build's own.
        weapon: String,
    }
}
