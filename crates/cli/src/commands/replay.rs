//! `replay`: printing a recorded fight from its own events, or verifying it by today's rules.

use std::path::Path;

use bossforge_pack::{Problem, Stored};
use bossforge_record::{Divergence, Entry, Fault, RULES_REVISION, RecordedEvent, Replay};
use bossforge_words::{Arg, Unit, msg};
use serde_json::json;

use crate::args::Replaying;
use crate::failure::{Failure, Outcome};
use crate::output::{BAD, BOLD, DIM, GOOD, NOTABLE, Output, PLAIN};

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    Stored::read(path).map_err(|error| Problem::unread(path, &error))
}

pub fn run(args: &Replaying, out: &mut Output) -> Outcome {
    let name = args.file.display().to_string();
    let replay = Replay::open(&name, &read(&args.file)?)?;
    if !out.wants_json {
        out.bold(replay.title.say(out.lang));
    }
    if !args.verify {
        print(&replay, 0, out);
        return Ok(());
    }
    let divergence = replay.verify(&replay.pack(&name)?).err();
    let (steps, hash) = (replay.steps.len() - 1, replay.steps.last().map(|last| &last.hash));
    if out.wants_json {
        out.json(&json!({
            "verified": divergence.is_none(),
            "steps": steps,
            "hash": hash,
            "revision": { "recorded": replay.revision, "current": RULES_REVISION },
            "parting": divergence.as_ref().map(|divergence| divergence_json(&replay, divergence)),
        }));
    } else if let Some(divergence) = &divergence {
        explain(&replay, divergence, out);
    } else {
        out.styled(0, GOOD, msg!("replay-verified", steps, hash = Arg::list(hash)));
    }
    if divergence.is_none() { Ok(()) } else { Err(Failure::Missed) }
}

fn divergence_json(replay: &Replay, divergence: &Divergence) -> serde_json::Value {
    let events =
        |recorded: &[RecordedEvent]| recorded.iter().map(|it| it.event.clone()).collect::<Vec<_>>();
    let Entry { input, events: recorded, .. } = &replay.steps[divergence.step];
    let fault = match divergence.fault {
        Fault::Refused(_) => "refused",
        Fault::Events => "events",
        Fault::Hash => "hash",
    };
    json!({
        "step": divergence.step,
        "fault": fault,
        "input": input,
        "recorded": events(recorded),
        "current": events(&divergence.events),
    })
}

fn explain(replay: &Replay, divergence: &Divergence, out: &mut Output) {
    let Problem { message, help, .. } = divergence.problem();
    out.styled(0, BAD, message);
    help.into_iter().for_each(|help| out.dim(help));
    if divergence.fault == Fault::Events {
        out.line("");
        out.bold(msg!("replay-today"));
        for recorded in &divergence.events {
            let sentence = recorded.text.as_ref().map(|text| text.say(out.lang));
            out.styled(2, PLAIN, sentence.unwrap_or_else(|| json!(recorded.event).to_string()));
        }
    }
    out.line("");
    out.bold(msg!("replay-recorded"));
    print(replay, divergence.step, out);
}

fn print(replay: &Replay, from: usize, out: &mut Output) {
    if out.wants_json {
        for (step, entry) in replay.steps.iter().enumerate().skip(from) {
            for recorded in &entry.events {
                let mut line = json!(recorded.event);
                line["step"] = step.into();
                out.json(&line);
            }
        }
        return;
    }
    let mut moment = None;
    for (recorded, sentence) in replay.sentences(from, out.lang) {
        let style = match recorded.kind() {
            "stage" | "buy" | "pick" | "end" => BOLD,
            "transition" | "phase" | "enrage" => NOTABLE,
            "intent" => DIM,
            _ => PLAIN,
        };
        if ["stage", "buy", "pick", "news"].contains(&recorded.kind()) {
            if moment.take().is_some() || recorded.kind() != "news" {
                out.line("");
            }
            out.styled(0, style, sentence);
            continue;
        }
        let is_new = moment.replace(recorded.t()) != Some(recorded.t());
        if replay.unit() == Unit::Turns {
            if is_new {
                out.line("");
                out.bold(msg!("trace-round", round = recorded.t()));
            }
            out.styled(2, style, sentence);
        } else {
            out.styled(0, style, super::trace::timed(is_new.then_some(recorded.t()), sentence));
        }
    }
    let hash = replay.steps.last().map(|last| &last.hash);
    out.styled(2, DIM, msg!("trace-hash", hash = Arg::list(hash)));
}
