//! `sim --xlsx`: a row for each enemy and encounter, and one for each of their moves.

use std::path::Path;

use bossforge_lab::{Plan, Standing};
use bossforge_pack::Problem;
use bossforge_pack::sheet::refusal;
use bossforge_sheets::{Datum, Page, to_xlsx};
use bossforge_words::{Arg, msg, narrate};

use super::Measured;
use crate::output::Output;
use crate::save;
use crate::table::row;

pub fn write(path: &Path, all: &[Measured], replace: bool, out: &Output) -> Result<(), Problem> {
    let texts =
        |cells: Vec<Arg>| Vec::from_iter(cells.into_iter().map(|it| Datum::Text(out.say(it))));
    let mut results = vec![texts(row![
        msg!("head-id"),
        msg!("head-name"),
        msg!("head-bot"),
        msg!("head-difficulty"),
        msg!("head-seed"),
        msg!("head-target"),
        msg!("head-runs"),
        msg!("head-wins"),
        msg!("head-losses"),
        msg!("head-timeouts"),
        msg!("head-win-rate"),
        msg!("head-low"),
        msg!("head-high"),
        msg!("head-hp-lost"),
        msg!("head-turns-won"),
        msg!("head-seconds-won"),
    ])];
    let mut moves = vec![texts(row![
        msg!("head-encounter"),
        msg!("head-enemy"),
        msg!("head-move"),
        msg!("head-uses"),
        msg!("head-share")
    ])];
    for Measured { plan, summary, targets, .. } in all {
        let (rate, target) = (summary.win_rate, Standing::in_a_word(targets));
        let mut row = texts(row![
            summary.id,
            plan.label(),
            narrate::bot(&summary.bot),
            narrate::difficulty(plan.difficulty()),
            &summary.seed,
            target
        ]);
        row.extend([summary.runs, summary.wins, summary.losses, summary.timeouts].map(count));
        row.extend([rate.mean, rate.low, rate.high].map(percent));
        row.push(mean(summary.hp_lost.mean));
        row.extend(matches!(plan, Plan::Action(_)).then_some(Datum::Empty));
        row.extend(summary.length.spread().mean_won.map(mean));
        results.push(row);

        for enemy in plan.opponents() {
            let Some(uses) = summary.moves.get(enemy.label.id.as_str()) else { continue };
            let total = uses.values().sum::<u64>().max(1);
            moves.extend(enemy.selector.moves.rows().iter().filter_map(|used| {
                let times = *uses.get(used.label.id.as_str())?;
                let figures = vec![count(times), percent(times as f64 / total as f64)];
                Some([texts(row![summary.id, enemy.label, &used.label]), figures].concat())
            }));
        }
    }
    let pages = [(msg!("head-outcomes"), results), (msg!("head-moves"), moves)];
    let pages = pages.map(|(name, rows)| Page { name: out.say(name), rows });
    let bytes = to_xlsx(&pages).map_err(|fault| refusal(&path.display().to_string(), &fault))?;
    save::write(path, &bytes, replace)
}

fn count(count: u64) -> Datum {
    Datum::Number(count as f64)
}

fn mean(mean: f64) -> Datum {
    Datum::Number((mean * 100.0).round() / 100.0)
}

fn percent(share: f64) -> Datum {
    Datum::Percent((share * 10_000.0).round() / 100.0)
}
