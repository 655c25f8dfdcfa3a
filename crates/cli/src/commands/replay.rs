//! `replay`: telling a recorded fight from its own events, or verifying it by today's rules.

use std::path::{Path, PathBuf};

use bossforge_pack::{Problem, Stored};
use bossforge_record::{Entry, Fault, Parting, RULES_REVISION, RecordedEvent, Replay};
use bossforge_words::{Arg, msg};
use clap::Args;
use serde_json::json;

use crate::output::{BAD, BOLD, DIM, GOOD, NOTABLE, Output, PLAIN};
use crate::{Failure, Outcome};

#[derive(Debug, Args)]
pub struct Replaying {
    /// What `trace --record`, the studio or a game has written
    pub file: PathBuf,
    /// Play it by this release's rules, and compare each step with the record
    #[arg(long)]
    pub verify: bool,
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    Stored::read(path).map_err(|error| Problem::unread(path, &error))
}

pub fn run(args: &Replaying, out: &mut Output) -> Outcome {
    let name = args.file.display().to_string();
    let replay = Replay::open(&name, &read(&args.file)?)?;
    if !out.wants_json {
        out.styled(0, BOLD, replay.title.say(out.lang));
    }
    if !args.verify {
        tell(&replay, 0, out);
        return Ok(());
    }
    let parting = replay.verify(&replay.pack(&name)?).err();
    let (steps, hash) = (replay.steps.len() - 1, replay.steps.last().map(|last| &last.hash));
    if out.wants_json {
        out.json(&json!({
            "verified": parting.is_none(),
            "steps": steps,
            "hash": hash,
            "revision": { "recorded": replay.revision, "current": RULES_REVISION },
            "parting": parting.as_ref().map(|parting| parting_json(&replay, parting)),
        }));
    } else if let Some(parting) = &parting {
        explain(&replay, parting, out);
    } else {
        out.styled(0, GOOD, msg!("replay-verified", steps = steps, hash = Arg::list(hash)));
    }
    if parting.is_none() { Ok(()) } else { Err(Failure::Missed) }
}

fn parting_json(replay: &Replay, parting: &Parting) -> serde_json::Value {
    let events =
        |recorded: &[RecordedEvent]| recorded.iter().map(|it| it.event.clone()).collect::<Vec<_>>();
    let Entry { input, events: recorded, .. } = &replay.steps[parting.step];
    let fault = match parting.fault {
        Fault::Refused(_) => "refused",
        Fault::Events => "events",
        Fault::Hash => "hash",
    };
    json!({
        "step": parting.step,
        "fault": fault,
        "input": input,
        "recorded": events(recorded),
        "current": events(&parting.events),
    })
}

fn explain(replay: &Replay, parting: &Parting, out: &mut Output) {
    let Problem { message, help, .. } = parting.problem();
    out.styled(0, BAD, message);
    help.into_iter().for_each(|help| out.styled(0, DIM, help));
    if parting.fault == Fault::Events {
        out.line("");
        out.styled(0, BOLD, msg!("replay-today"));
        for recorded in &parting.events {
            let sentence = recorded.text.as_ref().map(|text| text.say(out.lang));
            out.styled(2, PLAIN, sentence.unwrap_or_else(|| json!(recorded.event).to_string()));
        }
    }
    out.line("");
    out.styled(0, BOLD, msg!("replay-recorded"));
    tell(replay, parting.step, out);
}

fn tell(replay: &Replay, from: usize, out: &mut Output) {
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
            "stage" | "buy" | "end" => BOLD,
            "transition" | "phase" | "enrage" => NOTABLE,
            "intent" => DIM,
            _ => PLAIN,
        };
        if ["stage", "buy"].contains(&recorded.kind()) {
            moment = None;
            out.line("");
            out.styled(0, style, sentence);
            continue;
        }
        let is_new = moment.replace(recorded.t()) != Some(recorded.t());
        if replay.is_in_turns() {
            if is_new {
                out.line("");
                out.styled(0, BOLD, msg!("trace-round", round = recorded.t()));
            }
            out.styled(2, style, sentence);
        } else {
            out.styled(0, style, super::trace::timed(is_new.then_some(recorded.t()), sentence));
        }
    }
    let hash = replay.steps.last().map(|last| &last.hash);
    out.styled(2, DIM, msg!("trace-hash", hash = Arg::list(hash)));
}
