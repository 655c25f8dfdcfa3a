//! `trace`: one fight or run, told as it happens. It plays through the same loop as `sim`.

mod json;
mod real_time;
mod story;

use anstyle::Style;
use bossforge_boss::{MoveOdds, Obstacle, Reason};
use bossforge_core::Outcome as Ending;
use bossforge_lab::{Plan, TurnPlan};
use bossforge_pack::Pack;
use bossforge_record::Replay;
use bossforge_words::describe::Unit;
use bossforge_words::{Arg, msg, narrate};

use super::{difficulty, print_heading};
use crate::args::Trace;
use crate::output::{BAD, DIM, GOOD, Output};
use crate::table::{Table, row};
use crate::{Outcome, figures, save};
pub(super) use real_time::timed;

pub fn run(args: &Trace, pack: &Pack, out: &mut Output) -> Outcome {
    let plan = args.playing.plan(pack, &args.id)?;
    let (title, number) = (plan.title(None), args.fight);
    let heading = if plan.is_run() {
        msg!("title-run", title = title, number = number)
    } else {
        msg!("title-fight", title = title, number = number)
    };
    args.record.iter().try_for_each(|path| save::check_free(path, args.force))?;
    if !out.wants_json {
        print_heading(&plan, heading.clone(), out);
    }
    match &plan {
        Plan::Action(plan) => real_time::tell(plan, args.fight, args.why, out),
        Plan::Turn(turns) if out.wants_json => {
            turns.play(args.fight, &mut json::Lines::new(turns.rules, args.why, out));
        }
        Plan::Turn(turns) => {
            let outcome =
                turns.play(args.fight, &mut story::Story::new(turns.rules, args.why, out));
            if plan.is_run() {
                end_run(turns, outcome, out);
            }
        }
    }
    if let Some(path) = &args.record {
        let script =
            plan.script(args.playing.request(&args.id, &args.playing.conditions()), number);
        save::write(path, &Replay::make(pack, script, heading)?.to_bytes(), args.force)?;
        out.note(msg!("trace-recorded", path = path.display().to_string()));
    }
    Ok(())
}

fn end_run(plan: &TurnPlan, outcome: Ending, out: &mut Output) {
    out.line("");
    if outcome != Ending::Win {
        return out.styled(0, BAD, msg!("trace-run-lost"));
    }
    out.styled(0, GOOD, msg!("trace-run-won"));
    if let Some(level) = plan.level().unlocks(plan.rules) {
        out.styled(0, GOOD, msg!("trace-unlocks", level = difficulty(level.shown(plan.rules))));
    }
}

fn style_of(outcome: Ending) -> Style {
    if outcome == Ending::Win { GOOD } else { BAD }
}

/// Prints how a move came to be chosen, with the odds of each move if there was any choice.
fn explain(reason: Reason, odds: &[MoveOdds], unit: Unit, indent: usize, out: &mut Output) {
    out.styled(indent, DIM, msg!("why", reason = narrate::reason(reason)));
    let unforced = odds.iter().filter(|odds| !matches!(odds.ruled_out, Some(Obstacle::Forced(_))));
    if unforced.count() > 1 || reason == Reason::Drawn {
        let mut table = Table::new("<><").indented(indent + 2);
        for odds in odds {
            let chance = match odds.ruled_out {
                Some(_) => "–".to_owned(),
                None => figures::percent(odds.chance.millionths() as f64 / 1e6),
            };
            let why = Arg::list(odds.ruled_out.map(|why| narrate::obstacle(unit, why)));
            table.push_styled(DIM, row![odds.label, chance, why]);
        }
        table.print(out);
    }
}
