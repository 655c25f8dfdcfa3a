//! The flags of `import` and `export`.

use std::path::PathBuf;

use bossforge_core::MAX_FIGURE;
use bossforge_sheets::{Mark, Numeral};
use clap::{Args, ValueEnum};

use super::shared::Rules;

#[derive(Debug, Args)]
pub struct Import {
    /// CSV, TSV, XLSX, XLS or ODS files
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// The folder to write the pack in
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The rule set [default: turn, or deck with a table of cards, or that of a file from `export`]
    #[arg(long, value_enum)]
    pub rules: Option<Rules>,
    /// Keep the files as the pack's source, so that saving them changes the pack
    #[arg(long)]
    pub link: bool,
    /// Read a column, by heading or letter, as a field: hp=Life, attack=Low~High for a range, or
    /// hp= for none. Add :0-1, :0-100, :amount, :k, :seconds, :ms, :ticks, :point or :comma to say how
    /// its numbers read; may be repeated
    #[arg(long, value_name = "FIELD=COLUMN")]
    pub map: Vec<String>,
    /// Read only this tab. Add =enemies, =moves, =weapons, =cards, =player or =values to say what it holds;
    /// may be repeated
    #[arg(long, value_name = "NAME")]
    pub tab: Vec<String>,
    /// The player's max HP [default: a sheet's, or else the built-in player's, which in real time is
    /// fitted to the enemies if need be]
    #[arg(long, value_name = "N", value_parser = figure)]
    pub player_hp: Option<i32>,
    /// What the player's plainest attack deals [default: as for --player-hp]
    #[arg(long, value_name = "N", value_parser = figure)]
    pub player_attack: Option<i32>,
    /// Replace the pack if it is already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Export {
    /// The file to write: .xlsx, .csv or .tsv
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Write only this table; may be repeated [default: all that the pack has]
    #[arg(long, value_enum, value_name = "NAME")]
    pub table: Vec<Exported>,
    /// Replace the file if it is already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Exported {
    Enemies,
    Moves,
    Weapons,
    Cards,
    /// The player, statuses and all else that differs from the built-in basics
    Values,
    /// In real time: frame data
    Frames,
    /// In real time: each weapon's attack rating by STR and DEX
    Ar,
}

/// A whole number as a sheet shows it, such as `1,200`.
fn figure(text: &str) -> Result<i32, String> {
    let numeral = Numeral::read(text).filter(|it| it.unit.is_empty());
    (numeral.and_then(|it| it.value(Mark::Point)))
        .filter(|it| it.fract() == 0.0 && (1.0..=MAX_FIGURE.into()).contains(it))
        .map(|it| it as i32)
        .ok_or_else(|| format!("expected a whole number from 1 to {MAX_FIGURE}"))
}
