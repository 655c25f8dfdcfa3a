//! `fair`: attacks that have no answer, and rounds that nobody survives.

mod attacks;
mod rounds;
mod trace;

use bossforge_lab::fair::{Question, Survey, action, at_worst, turn};
use bossforge_pack::Conditions;
use clap::{Args, value_parser};
use serde::Serialize;
use serde_json::{Value, json};

use crate::args::{Common, Setting, Threads, composed};
use crate::load::Loaded;
use crate::output::Output;
use crate::progress::{Work, was_interrupted};
use crate::{Failure, Outcome};

#[derive(Debug, Args)]
pub struct Fair {
    /// An enemy or an encounter
    #[arg(required_unless_present = "all", value_parser = composed)]
    id: Option<String>,
    /// Search every enemy and encounter
    #[arg(long, conflicts_with_all = ["id", "phase"])]
    all: bool,
    /// In real time: the ticks from the start of a windup to the first press [default: 19]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u32).range(1..=600))]
    reaction: Option<u32>,
    /// In real time, with --json: give each case, and the presses that answer it
    #[arg(long)]
    cases: bool,
    /// In a match battle: how many rounds to search [default: 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    max_turns: Option<u32>,
    /// What all dice come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Report<'p> {
    Action(action::Report<'p>),
    Turn(turn::Report<'p>),
}

pub fn run(args: &Fair, common: &Common, out: &mut Output) -> Outcome {
    let mut packs = match &args.id {
        Some(id) => vec![Loaded { pack: common.pack_with("subject", id)?, built_in: None }],
        None => common.packs()?,
    };
    for Loaded { pack, .. } in &mut packs {
        if let Some(worst) = at_worst(pack) {
            *pack = worst;
        }
    }
    let (conditions, id) = (args.conditions(), args.id.as_deref());
    let question =
        Question { id, conditions: &conditions, reaction: args.reaction, seed: args.seed };
    let surveys = Loaded::each(&packs, |pack| Survey::new(pack, question))?;

    let work = Work::begin(&args.threads, None)?;
    let reports: Vec<_> = surveys.iter().map(|(_, survey)| args.search(survey, &work)).collect();
    let is_fair = reports.iter().all(|report| match report {
        Report::Action(report) => report.is_fair(),
        Report::Turn(report) => report.is_fair(),
    });
    work.end(out, |out| {
        if out.wants_json {
            return out.json(&as_one(&reports, is_fair));
        }
        for (index, report) in reports.iter().enumerate() {
            if index > 0 {
                out.line("");
            }
            match report {
                Report::Action(report) => attacks::print(report, out),
                Report::Turn(report) => rounds::print(report, args.all, out),
            }
        }
    });
    if is_fair { Ok(()) } else { Err(Failure::Missed) }
}

impl Fair {
    fn conditions(&self) -> Conditions {
        Conditions { max_turns: self.max_turns, ..self.setting.conditions() }
    }

    fn search<'p>(&self, survey: &Survey<'p>, work: &Work) -> Report<'p> {
        match survey {
            Survey::Turn(survey) => Report::Turn(survey.search(work)),
            Survey::Action(survey) => {
                let mut report = survey.search(work);
                if !self.cases {
                    report.attacks.iter_mut().for_each(|attack| attack.cases.clear());
                }
                Report::Action(report)
            }
        }
    }
}

/// The reports on both built-in packs as one object, with one list of attacks.
fn as_one(reports: &[Report], is_fair: bool) -> Value {
    let mut all = json!({ "fair": is_fair, "stopped": was_interrupted() });
    for report in reports {
        let Value::Object(fields) = json!(report) else { continue };
        for (key, value) in fields {
            match (&mut all[key], value) {
                (Value::Array(items), Value::Array(more)) => items.extend(more),
                (field, value) => *field = value,
            }
        }
    }
    all
}
