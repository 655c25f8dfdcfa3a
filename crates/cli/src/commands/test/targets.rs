//! How the targets went, in a table and in JSON.

use bossforge_lab::{Check, Finding};
use bossforge_pack::{Comparison, Trial};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use crate::figures;
use crate::output::{Output, PLAIN};
use crate::table::{Table, row};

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
        let own = finding.target.trial.words();
        let rate = |rate: Option<f64>| figures::percent(rate.unwrap_or_default());
        let wanted = finding.check.wanted_beside(&own);
        let measured: Arg = match finding.check {
            Check::WinRate(_) => rate(finding.measured).into(),
            Check::Turns(_) | Check::Seconds(_) => finding
                .measured
                .map_or(msg!("test-no-wins").into(), |length| format!("{length:.2}").into()),
            Check::Against(..) => {
                msg!("test-against", own = rate(finding.measured), other = rate(finding.other))
                    .into()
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
    let trial = |trial: &Trial| {
        let (words, Trial { conditions, .. }) = (trial.words(), trial);
        let mut json = json!({ "encounter": words[0], "bot": words[1], "difficulty": words[2] });
        for (key, id) in [("build", &conditions.build), ("weapon", &conditions.weapon)] {
            id.iter().for_each(|id| json[key] = id.as_str().into());
        }
        json
    };
    let range = json!(finding.check.ends());
    let (check, wanted) = match finding.check {
        Check::WinRate(_) => ("win_rate", range),
        Check::Turns(_) => ("turns", range),
        Check::Seconds(_) => ("seconds", range),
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
