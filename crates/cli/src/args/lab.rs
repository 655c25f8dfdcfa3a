//! The flags of the commands that play fights with a bot, or search them.

use std::path::PathBuf;

use bossforge_core::{Number, Percent};
use bossforge_pack::Notation;
use clap::{Args, value_parser};

use super::shared::{Batch, Frame, MAX_RUNS, Playing, Setting, Threads, composed};

#[derive(Debug, Args)]
pub struct Sim {
    /// An enemy, an encounter or a run
    #[arg(required_unless_present = "all", value_parser = composed)]
    pub id: Option<String>,
    /// Give a row for each enemy and encounter
    #[arg(long, conflicts_with_all = ["id", "phase"])]
    pub all: bool,
    /// Play until the win rate is known to within this, either way, such as 0.5%
    #[arg(long, value_name = "PERCENT", value_parser = precision, conflicts_with = "runs")]
    pub precision: Option<Percent>,
    /// Measure what each relic, card, block or piece of gear is worth, by giving it in paired runs
    #[arg(long, conflicts_with = "all")]
    pub worth: bool,
    /// Write a row for each fight
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write the results as a workbook, with a row for each enemy and encounter
    #[arg(long, value_name = "FILE")]
    pub xlsx: Option<PathBuf>,
    #[command(flatten)]
    pub page: Page,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
pub struct Page {
    /// Write the results as one HTML page, with charts
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Replace files that are already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Diff {
    /// The old pack, the new one, and what to fight; each may be left out [default: this pack
    /// without and with `--set`, on every fight]
    #[arg(value_name = "PACK or ID", num_args = 0..=3)]
    pub things: Vec<String>,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
pub struct Sweep {
    /// An enemy, an encounter or a run
    #[arg(value_parser = composed)]
    pub id: String,
    /// A key and its values: KEY=100..200:25 or KEY=100,150,200; give two for a heat map
    /// [default: rank the enemies' figures]
    #[arg(long, value_name = "KEY=VALUES", value_parser = composed)]
    pub vary: Vec<String>,
    /// Rank every order of killing the encounter's enemies
    #[arg(long, conflicts_with_all = ["vary", "order", "report"])]
    pub orders: bool,
    #[command(flatten)]
    pub page: Page,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
#[command(group(clap::ArgGroup::new("aim").multiple(true).requires("id").args(["win_rate", "turns", "seconds", "attempts", "survival"])))]
pub struct Tune {
    /// Meet only the targets of this enemy, encounter or run. With --vary it may be left out, to meet
    /// every target that those figures affect
    #[arg(value_parser = composed, required_unless_present = "vary")]
    pub id: Option<String>,
    /// A figure that may change, with its bounds: KEY=100..200, KEY=100..200:5 or KEY; may be
    /// repeated [default: the hp and attack of the enemies, or of a run, from a quarter to four times]
    #[arg(long, value_name = "KEY=BOUNDS", value_parser = composed)]
    pub vary: Vec<String>,
    /// In place of the pack's ranges: 55%..65%, or 60% for two points either way
    #[arg(long, value_name = "RANGE", value_parser = win_rate)]
    pub win_rate: Option<[Percent; 2]>,
    /// The same, for the mean length of won fights: 6..12
    #[arg(long, value_name = "RANGE", value_parser = length)]
    pub turns: Option<[Number; 2]>,
    /// The same, in real time: 60..120
    #[arg(long, value_name = "RANGE", value_parser = length)]
    pub seconds: Option<[Number; 2]>,
    /// The same, for the median of the attempts to a first win: 3..6
    #[arg(long, value_name = "RANGE", value_parser = attempts)]
    pub attempts: Option<[Number; 2]>,
    /// In a run: the floor or stage, from 1, that --win-rate and --survival are about
    #[arg(long, value_name = "N", requires = "aim", value_parser = value_parser!(u16).range(1..))]
    pub floor: Option<u16>,
    /// The range of the share of all runs that get past --floor
    #[arg(long, value_name = "RANGE", requires = "floor", value_parser = win_rate)]
    pub survival: Option<[Percent; 2]>,
    /// Who plays for those ranges [default: average]
    #[arg(long, value_name = "NAME", requires = "aim")]
    pub bot: Option<String>,
    /// The difficulty for those ranges
    #[arg(long, value_name = "LEVEL", requires = "aim", value_parser = composed)]
    pub difficulty: Option<String>,
    /// In real time: the player's build for those ranges
    #[arg(long, value_name = "ID", requires = "aim", value_parser = composed)]
    pub build: Option<String>,
    /// Write the change into the pack's files
    #[arg(long)]
    pub write: bool,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub frame: Frame,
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

#[derive(Debug, Args)]
pub struct Fair {
    /// An enemy or an encounter
    #[arg(required_unless_present = "all", value_parser = composed)]
    pub id: Option<String>,
    /// Search every enemy and encounter
    #[arg(long, conflicts_with_all = ["id", "phase"])]
    pub all: bool,
    /// In real time: the ticks from the start of a windup to the first press [default: 19]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u32).range(1..=600))]
    pub reaction: Option<u32>,
    /// In real time, with --json: give each case, and the presses that answer it
    #[arg(long)]
    pub cases: bool,
    /// In a match battle: how many rounds to search [default: 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub max_turns: Option<u32>,
    /// What all dice come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub setting: Setting,
    #[command(flatten)]
    pub threads: Threads,
}

/// How far a win rate that is given as one figure may be missed by.
const LEEWAY: Percent = Percent::new(2);

fn percentage(text: &str) -> Option<Percent> {
    let (number, _) =
        Notation::read(text).filter(|(_, notation)| *notation == Notation::Percent)?;
    Some(Percent::from_millionths(number.millionths() / 100))
        .filter(|share| *share <= Percent::FULL)
}

fn precision(text: &str) -> Result<Percent, &'static str> {
    percentage(text)
        .filter(|share| *share > Percent::ZERO)
        .ok_or("expected a percentage above 0, such as 0.5%")
}

fn win_rate(text: &str) -> Result<[Percent; 2], &'static str> {
    let about = |middle: Percent| {
        let ends = [-1, 1].map(|way| middle.millionths() + way * LEEWAY.millionths());
        ends.map(|end| Percent::from_millionths(end.clamp(0, Percent::FULL.millionths())))
    };
    let range =
        if text.contains("..") { range(text, percentage) } else { percentage(text).map(about) };
    range.ok_or("expected a percentage such as 60%, or a range such as 55%..65%")
}

fn length(text: &str) -> Result<[Number; 2], &'static str> {
    range(text, Number::parse).ok_or("expected a range from low to high, such as 6..12")
}

fn attempts(text: &str) -> Result<[Number; 2], &'static str> {
    let count = |text: &str| Number::parse(text).filter(|_| matches!(text.parse(), Ok(1..=100_u8)));
    range(text, count).ok_or("expected a range of whole numbers from 1 to 100, such as 3..6")
}

fn range<T: Ord>(text: &str, read: fn(&str) -> Option<T>) -> Option<[T; 2]> {
    let (low, high) = text.split_once("..")?;
    Some([read(low)?, read(high)?]).filter(|ends| ends.is_sorted())
}
