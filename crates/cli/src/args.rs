//! The command line.

use std::path::{Path, PathBuf};

use crate::lab_args::{Diff, Sim, Sweep, Tune};
use bossforge_action::rules::MAX_STAT;
use bossforge_core::{Lang, Number};
use bossforge_pack::{Disk, RuleSet, locate};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};
use unicode_normalization::UnicodeNormalization;

/// Write enemies as data, play them at once, and measure them over a million fights.
#[derive(Debug, Parser)]
#[command(
    name = "bossforge",
    version,
    after_help = "Try:\n  bossforge play\n  bossforge list\n  bossforge sim orc\n  bossforge trace orc --why\n  bossforge show warden\n  bossforge sim warden --bot expert:parry"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// A TOML file, a folder, a bundle, a spreadsheet, `match` or `souls` [default:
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

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the studio: play the pack's fights in a browser, and see why each enemy acts
    #[command(after_help = "Examples:\n  bossforge play\n  bossforge play warden --phase hunt")]
    Play(Play),
    /// Write a small, commented starter pack
    #[command(after_help = "Example:\n  bossforge new my-game")]
    New(New),
    /// Check the pack, and warn of what cannot work as meant
    #[command(after_help = "Example:\n  bossforge check --pack my-game")]
    Check,
    /// List what the pack has
    #[command(after_help = "Example:\n  bossforge list --difficulty hard")]
    List(Difficulty),
    /// Print one thing's stats, moves, odds and frame data
    #[command(after_help = "Examples:\n  bossforge show orc\n  bossforge show greatsword")]
    Show(Show),
    /// Work out a weapon's attack rating
    #[command(after_help = "Example:\n  bossforge ar greatsword --str 30 --dex 12 --two-handed")]
    Ar(Ar),
    /// Print one fight or run
    #[command(after_help = "Example:\n  bossforge trace orc --fight 12 --why")]
    Trace(Trace),
    /// Print a recorded fight, or verify it; exit 1 if this release's rules diverge from it
    #[command(
        after_help = "Examples:\n  bossforge replay bug.replay\n  bossforge replay bug.replay --verify\n  bossforge play --replay bug.replay"
    )]
    Replay(crate::commands::replay::Replaying),
    /// Play many fights or runs, and report on them
    #[command(after_help = "Example:\n  bossforge sim orc --runs 100000 --set enemy.orc.hp=180")]
    Sim(Sim),
    /// Compare two packs, or a pack and `--set`, and say which changes are real
    #[command(
        after_help = "Examples:\n  bossforge diff orc --set enemy.orc.hp=160\n  bossforge diff old.bundle my-game"
    )]
    Diff(Diff),
    /// Find the smallest change of some figures that meets the targets; exit 1 if there is none
    #[command(
        after_help = "Examples:\n  bossforge tune orc --win-rate 60%\n  bossforge tune --vary enemy.troll.hp=100..300 --write"
    )]
    Tune(Tune),
    /// Vary figures or kill orders and compare the results, or rank the figures that matter most
    #[command(
        after_help = "Examples:\n  bossforge sweep orc\n  bossforge sweep orc --vary enemy.orc.hp=100..300:25\n  bossforge sweep war_party --orders"
    )]
    Sweep(Sweep),
    /// Check the pack's targets; exit 1 if one is missed
    #[command(after_help = "Example:\n  bossforge test --pack my-game")]
    Test(Test),
    /// Find attacks that have no answer, and rounds that nobody survives; exit 1 if there is one
    #[command(
        after_help = "Examples:\n  bossforge fair warden --reaction 25\n  bossforge fair --all"
    )]
    Fair(crate::commands::fair::Fair),
    /// Write the one file that a game ships
    #[command(after_help = "Example:\n  bossforge bundle --pack my-game --out enemies.bundle")]
    Bundle(Bundle),
    /// Make a pack from spreadsheets of enemies, moves and weapons
    #[command(
        after_help = "Examples:\n  bossforge import monsters.xlsx --out my-game\n  bossforge import monsters.csv --out my-game --link --map hp=Life --player-hp 500"
    )]
    Import(crate::sheet_args::Import),
    /// Write the pack's enemies, moves, weapons, frame data and attack ratings as a spreadsheet
    #[command(after_help = "Example:\n  bossforge export --pack souls --out souls.xlsx")]
    Export(crate::sheet_args::Export),
    /// Print the JSON Schema that editors complete keys from
    #[command(after_help = "Example:\n  bossforge schema > bossforge.schema.json")]
    Schema(Schema),
    /// Print the script with which a shell completes commands and flags
    #[command(
        after_help = "Examples:\n  bossforge completions bash > ~/.local/share/bash-completion/completions/bossforge\n  bossforge completions powershell >> $PROFILE"
    )]
    Completions(Completions),
}

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("for_one").multiple(true).requires("id").args(
    ["bot", "difficulty", "elite", "environment", "phase", "build", "weapon"]
)))]
pub struct Play {
    /// An enemy, an encounter or a run to start at once [default: show the gallery]
    #[arg(value_parser = composed)]
    pub id: Option<String>,
    /// The port to listen on, or 0 for any [default: 7878, or the next that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    pub no_open: bool,
    /// What the first game's dice come from [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let random, novice, average or expert play; in real time add a style, as in average:roll
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// A replay to watch, scrub through and take over
    #[arg(long, value_name = "FILE", conflicts_with = "id")]
    pub replay: Option<PathBuf>,
    /// Where the run and the unlocks are saved [default: a folder for this pack among the user's data]
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    #[command(flatten)]
    pub setting: Setting,
}

#[derive(Debug, Args)]
pub struct New {
    /// The folder to write it in
    pub dir: PathBuf,
    #[command(flatten)]
    pub schema: Schema,
    /// Replace files that are already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Schema {
    /// The rule set
    #[arg(long, value_enum, default_value = "turn")]
    pub rules: Rules,
}

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell
    pub shell: clap_complete::Shell,
}

#[derive(Debug, Args)]
pub struct Bundle {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace the file if it is already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Show {
    /// An enemy, an encounter, a weapon, or anything else that `list` names
    #[arg(value_parser = composed)]
    pub id: String,
    #[command(flatten)]
    pub difficulty: Difficulty,
}

#[derive(Debug, Args)]
pub struct Ar {
    /// The weapon
    #[arg(value_parser = composed)]
    pub weapon: String,
    /// STR [default: that of the player's build]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=MAX_STAT.into()))]
    pub str: Option<u16>,
    /// DEX [default: that of the player's build]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=MAX_STAT.into()))]
    pub dex: Option<u16>,
    /// Hold it in both hands
    #[arg(long)]
    pub two_handed: bool,
    /// A part to fit to it; may be repeated
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub part: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Trace {
    /// An enemy, an encounter or a run
    #[arg(value_parser = composed)]
    pub id: String,
    /// Which fight of a `sim` with the same options to print, counted from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub fight: u64,
    /// Explain each choice of move, and each hit
    #[arg(long)]
    pub why: bool,
    /// Also write it as a replay, which opens with no pack at hand
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Replace that file if it is already there
    #[arg(long, requires = "record")]
    pub force: bool,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
pub struct Test {
    /// The fewest runs for each target; more are added until the answer is clear [default: 2000, or
    /// 250 in real time]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_RUNS))]
    pub runs: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub frame: Frame,
}

const MAX_RUNS: u64 = 1_000_000_000_000;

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
    /// random, novice, average, expert, or dummy:30,0,45; in real time add a style, as in
    /// average:roll, :block, :parry or :sneak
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

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Turn => Self::Turn,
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
