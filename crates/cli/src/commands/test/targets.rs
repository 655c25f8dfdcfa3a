//! How the targets went, in a table and in JSON.

use bossforge_lab::{Check, Finding};
use bossforge_pack::{Comparison, Trial};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use crate::figures;
use crate::output::{Output, PLAIN};
use crate::table::{Table, row};

/// A trial's encounter, bot and difficulty, and then any build and weapon.
pub fn words(trial: &Trial) -> Vec<&str> {
    let conditions = &trial.conditions;
    let main =
        [trial.subject.as_str(), &trial.bot, conditions.difficulty.as_deref().unwrap_or("normal")];
    main.into_iter()
        .chain(conditions.build.as_deref())
        .chain(conditions.weapon.as_deref())
        .collect()
}

pub fn report(findings: &[Finding], out: &mut Output) {
    let headings = row![
        "",
        msg!("head-encounter"),
        msg!("head-bot"),
        msg!("head-difficulty"),
        "",
        msg!("head-wanted"),
        msg!("head-measured"),
        msg!("head-runs")
    ];
    let mut table = Table::headed("<<<<<<<>", headings);
    for finding in findings {
        let own = words(&finding.target.trial);
        let rate = |rate: Option<f64>| figures::percent(rate.unwrap_or_default());
        let (wanted, measured): (_, Arg) = match finding.check {
            Check::WinRate([low, high]) => {
                (msg!("test-win-rate", low = low, high = high), rate(finding.measured).into())
            }
            Check::Turns([low, high]) | Check::Seconds([low, high]) => (
                match finding.check {
                    Check::Turns(_) => msg!("test-turns", low = low, high = high),
                    _ => msg!("test-seconds", low = low, high = high),
                },
                finding
                    .measured
                    .map_or(msg!("test-no-wins").into(), |length| format!("{length:.2}").into()),
            ),
            Check::Against(how, other) => {
                let other =
                    Arg::joined(" ", words(other).into_iter().filter(|word| !own.contains(word)));
                let wanted = if how == Comparison::HarderThan {
                    msg!("test-harder", other = other)
                } else {
                    msg!("test-no-easier", other = other)
                };
                (
                    wanted,
                    msg!("test-against", own = rate(finding.measured), other = rate(finding.other))
                        .into(),
                )
            }
        };
        let is_close = !finding.verdict.is_sure && finding.measured.is_some();
        let measured =
            if is_close { msg!("test-close", measured = measured).into() } else { measured };
        let (style, verdict) = super::verdict(finding.verdict.passed);
        let (subject, bot, level) = (own[0], own[1], own[2]);
        let gear = Arg::list(own[3..].iter().copied());
        table.push_styled(
            style,
            row![
                verdict,
                subject,
                bot,
                level,
                gear,
                wanted,
                measured,
                figures::count(finding.runs)
            ],
        );
    }
    if !findings.is_empty() {
        table.print(out);
        out.line("");
    }
    let mut missed: Vec<_> = findings
        .iter()
        .filter(|finding| !finding.verdict.passed)
        .map(|finding| finding.target.origin.to_string())
        .collect();
    missed.dedup();
    missed
        .into_iter()
        .for_each(|place| out.styled(0, PLAIN, msg!("test-failed-at", place = place)));
}

pub fn to_json(finding: &Finding) -> Value {
    let trial = |trial| {
        let (words, Trial { conditions, .. }) = (words(trial), trial);
        let mut json = json!({ "encounter": words[0], "bot": words[1], "difficulty": words[2] });
        for (key, id) in [("build", &conditions.build), ("weapon", &conditions.weapon)] {
            id.iter().for_each(|id| json[key] = id.as_str().into());
        }
        json
    };
    let range = |ends: [i64; 2]| json!(ends.map(|millionths| millionths as f64 / 1e6));
    let (check, wanted) = match finding.check {
        Check::WinRate(ends) => ("win_rate", range(ends.map(bossforge_core::Percent::millionths))),
        Check::Turns(ends) => ("turns", range(ends.map(bossforge_core::Number::millionths))),
        Check::Seconds(ends) => ("seconds", range(ends.map(bossforge_core::Number::millionths))),
        Check::Against(Comparison::HarderThan, other) => ("harder_than", trial(other)),
        Check::Against(Comparison::NoEasierThan, other) => ("no_easier_than", trial(other)),
    };
    let mut json = trial(&finding.target.trial);
    let rest = [
        ("check", json!(check)),
        ("wanted", wanted),
        ("measured", json!(finding.measured)),
        ("other", json!(finding.other)),
        ("runs", json!(finding.runs)),
        ("passed", json!(finding.verdict.passed)),
        ("sure", json!(finding.verdict.is_sure)),
    ];
    rest.into_iter().for_each(|(key, value)| json[key] = value);
    json
}
