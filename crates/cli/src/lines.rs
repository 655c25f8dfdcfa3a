//! The few lines of report that several commands share.

use bossforge_core::Label;
use bossforge_lab::{Plan, Summary, figures};
use bossforge_words::{Arg, Message, msg};

use crate::output::Output;
use crate::table::row;

/// Prints a report's heading, and under it whatever else sets the fight apart.
pub fn print_heading(plan: &Plan, heading: Message, out: &mut Output) {
    out.bold(heading);
    plan.circumstances().notes().for_each(|note| out.plain(note));
}

/// Prints the heading of a report on many fights or runs.
pub fn print_batch_heading(plan: &Plan, runs: u64, out: &mut Output) {
    print_heading(plan, plan.title(Some(runs)), out);
    out.line("");
}

pub fn loadout<'r>(labels: impl IntoIterator<Item = &'r Label>) -> Option<Message> {
    let names: Vec<_> = labels.into_iter().collect();
    (!names.is_empty()).then(|| msg!("show-loadout", names = Arg::list(names)))
}

/// The headings of [`result_cells`].
pub fn result_headings(plan: &Plan) -> Vec<Arg> {
    let length = plan.unit().pick(msg!("head-turns-won"), msg!("head-seconds-won"));
    row![msg!("head-win-rate"), msg!("head-interval"), length, msg!("head-hp-lost")]
}

/// A summary as part of one row.
pub fn result_cells(summary: &Summary) -> Vec<Arg> {
    let rate = summary.win_rate;
    let (length, hp) = (summary.length.spread().mean_won, summary.hp_lost.mean);
    let [length, hp] = [figures::mean(length), figures::mean(hp)];
    row![figures::percent(rate.mean), figures::interval(rate), length, hp, figures::bar(rate.mean)]
}

/// The word that packs and JSON use for a value such as a rank.
pub fn keyword(value: impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|json| json.as_str().map(str::to_owned))
        .unwrap_or_default()
}

/// A `[bot]` entry, as a pack has it. `id` is a valid one.
pub fn bot_entry(id: &str, keys: &[String]) -> String {
    let key = if id.is_ascii() { id.to_owned() } else { format!("\"{id}\"") };
    format!("[bot.{key}]\n{}\n", keys.join("\n"))
}
