//! The flags that several commands have.

use std::path::{Path, PathBuf};

use bossforge_core::{Lang, Number};
use bossforge_pack::{Disk, RuleSetKind, locate};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// A TOML file, a folder, a bundle, a spreadsheet, `match`, `deck` or `souls` [default:
    /// ./bossforge.toml, or else the built-in packs]
    #[arg(long, global = true, value_name = "PATH", value_parser = PathBufValueParser::new().map(located))]
    pub pack: Option<PathBuf>,
    /// Change one value of the pack, such as enemy.orc.hp=180; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = composed)]
    pub set: Vec<String>,
    /// The language of results and errors
    #[arg(long, global = true, value_enum, default_value = "en")]
    pub lang: Language,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Whether the command loads the pack without them, so that they cannot stop an experiment.
    #[arg(skip)]
    pub skips_scenarios: bool,
}

pub const MAX_RUNS: u64 = 1_000_000_000_000;

#[derive(Debug, Args)]
pub struct Batch {
    /// How many fights or runs to play [default: 10000, or 1000 in real time]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_RUNS))]
    pub runs: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Debug, Args)]
pub struct Threads {
    /// How many threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Clone, Debug, Args)]
pub struct Difficulty {
    /// normal, hard, ascension:N, or another that the pack has
    #[arg(long, value_name = "LEVEL", value_parser = composed)]
    pub difficulty: Option<String>,
}

/// The dice and the time limit.
#[derive(Debug, Args)]
pub struct Frame {
    /// What all dice come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The round after which a fight is a timeout [default: the pack's]
    #[arg(long, value_name = "N")]
    pub max_turns: Option<u32>,
    /// In real time: the seconds after which a fight is a timeout [default: the pack's]
    #[arg(long, value_name = "N", value_parser = number)]
    pub max_seconds: Option<Number>,
}

/// How a fight is set up.
#[derive(Clone, Debug, Args)]
pub struct Setting {
    #[command(flatten)]
    pub difficulty: Difficulty,
    /// An elite modifier for the leader, or else for the enemy with the most HP
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub elite: Option<String>,
    /// Where the fight takes place
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub environment: Option<String>,
    /// Start the boss in this phase
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub phase: Option<String>,
    /// In real time: the player's stats and gear [default: the pack's]
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub build: Option<String>,
    /// In real time: a weapon in place of the build's own
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub weapon: Option<String>,
}

/// Who plays, and under what conditions.
#[derive(Debug, Args)]
pub struct Playing {
    /// novice, average, expert, another of the pack's bots, skill:0 to skill:100, random, or
    /// dummy:30,0,45; add a style as in average:parry; for several players join them, as in
    /// expert+novice
    #[arg(long, value_name = "NAME", default_value = "average")]
    pub bot: String,
    /// The enemies that the bot attacks first, such as healer,dealer
    #[arg(long, value_name = "IDS", value_delimiter = ',', value_parser = composed)]
    pub order: Vec<String>,
    #[command(flatten)]
    pub setting: Setting,
    /// In real time: hold the weapon in both hands, with no shield
    #[arg(long)]
    pub two_handed: bool,
    /// In real time: how many players there are [default: the encounter's]
    #[arg(long, value_name = "N")]
    pub players: Option<u32>,
    #[command(flatten)]
    pub frame: Frame,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Language {
    En,
    Ko,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Rules {
    /// The match battle
    Turn,
    /// The same rules, with a deck of cards in place of the board
    Deck,
    /// Real-time combat
    Action,
    /// Phases and moves alone, for a game that runs its own fights
    Boss,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::En,
            Language::Ko => Self::Ko,
        }
    }
}

impl From<Rules> for RuleSetKind {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Turn | Rules::Deck => Self::Turn,
            Rules::Action => Self::Action,
            Rules::Boss => Self::Boss,
        }
    }
}

fn number(text: &str) -> Result<Number, &'static str> {
    Number::parse(text).ok_or("expected a number such as 90 or 2.5")
}

/// A path as the disk spells its Hangul.
pub fn located(path: impl AsRef<Path>) -> PathBuf {
    locate(&Disk, path.as_ref())
}

/// An id in the form that packs are read in, however the terminal spells its Hangul.
pub fn composed(id: &str) -> Result<String, std::convert::Infallible> {
    Ok(id.trim().nfc().collect())
}
