//! `test`: the pack's scenarios and targets, for its owner's CI.

mod scenarios;
pub(super) mod targets;

use anstyle::Style;
use bossforge_lab::{Effort, Examiner, Monitor, ScenarioRun};
use bossforge_pack::Problem;
use bossforge_words::{Arg, Message, msg};
use serde_json::{Value, json};

use crate::args::{Common, Test};
use crate::failure::{Failure, Outcome};
use crate::load::Loaded;
use crate::output::{BAD, GOOD, Output, PLAIN};
use crate::progress::Work;
use scenarios::Played;

pub fn run(args: &Test, common: &Common, out: &mut Output) -> Outcome {
    let packs = common.packs()?;
    let examiners = Loaded::each(&packs, |pack| {
        let usual = Effort::of_targets(pack, []).target;
        let examiner =
            Examiner::new(pack, args.frame.seed, args.frame.limits(), args.runs.unwrap_or(usual));
        pack.targets.iter().try_for_each(|target| examiner.vet(target)).map(|()| examiner)
    })?;
    let mut played = Vec::new();
    for (Loaded { pack, .. }, _) in &examiners {
        for scenario in &pack.scenarios {
            let fault = ScenarioRun::new(pack, scenario)?.play(args.frame.seed);
            played.push(Played { scenario, fault });
        }
    }
    if played.is_empty() && examiners.iter().all(|(loaded, _)| loaded.pack.targets.is_empty()) {
        out.problems(
            &Problem::new(msg!("no-targets")).help(msg!("no-targets-help")).as_warning().into(),
        );
    }
    let work = Work::begin(&args.threads, None)?;
    work.advance(played.len() as u64);
    let (mut findings, mut unchecked) = (Vec::new(), 0);
    for (loaded, mut examiner) in examiners {
        for target in &loaded.pack.targets {
            work.now_on(out.say(Arg::joined(" ", target.trial.words())));
            findings.extend(examiner.examine(target, &work)?);
            unchecked += usize::from(work.is_stopped());
        }
    }
    let failed = findings.iter().filter(|finding| !finding.verdict.passed).count()
        + played.iter().filter(|played| played.fault.is_some()).count();
    let passed = findings.len() + played.len() - failed;
    work.end(out, |out| {
        if out.wants_json {
            out.json(&json!({
                "passed": passed,
                "failed": failed,
                "targets": findings.iter().map(targets::to_json).collect::<Value>(),
                "scenarios": played.iter().map(|it| scenarios::to_json(it, out)).collect::<Value>(),
            }));
        } else {
            scenarios::report(&played, out);
            targets::report(&findings, out);
            let style = if failed == 0 { GOOD } else { BAD };
            out.styled(0, style, msg!("test-done", passed, failed));
        }
    });
    if unchecked > 0 {
        out.note(msg!("test-unchecked", count = unchecked));
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Missed) }
}

/// How a row of either table is marked.
pub(super) fn verdict(has_passed: bool) -> (Style, Message) {
    if has_passed { (PLAIN, msg!("test-pass")) } else { (BAD, msg!("test-fail")) }
}
