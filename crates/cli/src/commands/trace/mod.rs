//! `trace`: one fight or run, printed as it happens. It plays through the same loop as `sim`.

mod action;
mod boss;
mod json;
mod run;
mod sentences;
mod turn;

use bossforge_lab::Plan;
use bossforge_pack::{Pack, write as save};
use bossforge_record::{Replay, with_rules};
use bossforge_words::msg;

use crate::args::Trace;
use crate::failure::Outcome;
use crate::lines::print_heading;
use crate::output::Output;
pub(super) use action::timed;
use sentences::Traced;

pub fn run(args: &Trace, pack: &Pack, out: &mut Output) -> Outcome {
    let conditions = args.playing.conditions();
    let request = args.playing.request(&args.id, &conditions);
    let plan = Plan::new(pack, request)?;
    let (title, number) = (plan.title(None), args.fight);
    let heading = if plan.is_run() {
        msg!("title-run", title, number)
    } else {
        msg!("title-fight", title, number)
    };
    args.record.iter().try_for_each(|path| save::check_free(path, args.force))?;
    if out.wants_json {
        json::print(args, pack, &plan, out)?;
    } else {
        print_heading(&plan, heading.clone(), out);
        with_rules!(pack, |rules| rules.trace(args, request, out))?;
    }
    if let Some(path) = &args.record {
        let replay = Replay::make(pack, plan.script(number), heading)?;
        save::write(path, &replay.to_bytes(), args.force)?;
        out.note(msg!("trace-recorded", path = path.display().to_string()));
    }
    Ok(())
}
