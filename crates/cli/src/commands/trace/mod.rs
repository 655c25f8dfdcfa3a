//! `trace`: one fight or run, told as it happens. It plays through the same loop as `sim`.

mod json;
mod story;

use bossforge_pack::{Pack, Subject};
use bossforge_words::msg;

use super::{difficulty, print_heading, title};
use crate::Outcome;
use crate::args::Trace;
use crate::output::{BAD, GOOD, Output};

pub fn run(args: &Trace, pack: &Pack, out: &mut Output) -> Outcome {
    let rules = pack.turn()?;
    let plan = args.playing.plan(rules, Subject::named(rules, &args.id)?)?;
    let is_run = matches!(plan.subject, Subject::Run(_));
    if out.wants_json {
        plan.play(args.fight, &mut json::Lines::new(rules, args.why, out));
        return Ok(());
    }
    let (title, number) = (title(&plan), args.fight);
    let heading = if is_run {
        msg!("title-run", title = title, number = number)
    } else {
        msg!("title-fight", title = title, number = number)
    };
    print_heading(&plan, heading, out);
    let outcome = plan.play(args.fight, &mut story::Story::new(rules, args.why, out));
    if is_run {
        out.line("");
        if outcome == bossforge_turn::Outcome::Win {
            out.styled(0, GOOD, msg!("trace-run-won"));
            plan.level().unlocks(rules).into_iter().for_each(|level| {
                out.styled(0, GOOD, msg!("trace-unlocks", level = difficulty(rules, level)))
            });
        } else {
            out.styled(0, BAD, msg!("trace-run-lost"));
        }
    }
    Ok(())
}
