//! How the targets went, in a table and in JSON.

use bossforge_lab::{Check, Finding, figures};
use bossforge_pack::{Comparison, Fairness, Trial, word_for};
use bossforge_words::{Arg, Unit, msg};
use serde_json::{Value, json};

use crate::output::{BAD, Output};
use crate::table::{Table, headings, row};

pub fn report(findings: &[Finding], out: &mut Output) {
    let (trial, result) =
        (headings!["encounter", "bot", "difficulty"], headings!["wanted", "measured", "runs"]);
    let headings = [row![""], trial, row![""], result].concat();
    let mut table = Table::headed("<<<<<<<>", headings);
    for finding in findings {
        let own = finding.target.trial.words();
        let (wanted, measured) = (finding.check.wanted_beside(&own), measured(finding));
        let is_close = !finding.verdict.is_sure && finding.measured.is_some();
        let measured = if is_close { msg!("test-close", measured).into() } else { measured };
        let (style, verdict) = super::verdict(finding.verdict.passed);
        let bot = if finding.check.is_fairness() { "–" } else { own[1] };
        let (subject, level) = (own[0], own[2]);
        let gear = Arg::list(own[3..].iter().copied());
        let runs = if finding.runs == 0 { "–".to_owned() } else { figures::count(finding.runs) };
        table.push_styled(style, row![verdict, subject, bot, level, gear, wanted, measured, runs]);
    }
    if !findings.is_empty() {
        table.print(out);
        out.line("");
    }
    findings.iter().flat_map(|it| &it.flaws).for_each(|flaw| out.styled(0, BAD, flaw.sentence()));
    let missed = findings.iter().filter(|finding| !finding.verdict.passed);
    for (finding, habit) in missed.clone().filter_map(|it| Some((it, it.habit.clone()?))) {
        out.styled(0, BAD, msg!("test-habit", encounter = finding.target.trial.words()[0], habit));
    }
    let mut missed: Vec<_> = missed.map(|finding| finding.target.origin.to_string()).collect();
    missed.dedup();
    missed.into_iter().for_each(|place| out.plain(msg!("test-failed-at", place)));
}

pub fn measured(finding: &Finding) -> Arg {
    let rate = |rate: Option<f64>| figures::percent(rate.unwrap_or_default());
    match (finding.check, finding.measured) {
        (Check::Floor(..), None) => msg!("test-unreached").into(),
        (Check::WinRate(_) | Check::Floor(..) | Check::Survival(..), own) => rate(own).into(),
        (Check::Against(..) | Check::NoExploit, own) => {
            msg!("test-against", own = rate(own), other = rate(finding.other)).into()
        }
        (Check::Attempts([_, high]), median) => match median.unwrap_or_default() {
            median if median > f64::from(2 * high) => format!(">{}", 2 * high).into(),
            median => format!("{median:.0}").into(),
        },
        (Check::Turns(_) | Check::Seconds(_), Some(length)) => format!("{length:.2}").into(),
        (Check::Turns(_) | Check::Seconds(_), None) => msg!("test-no-wins").into(),
        (Check::Windows(_), Some(ticks)) => Unit::Ticks.of(ticks as u32).into(),
        (Check::Rounds(_), Some(damage)) => msg!("test-fair-damage", damage = damage as u32).into(),
        (Check::Windows(_) | Check::Rounds(_), None) => msg!("test-fair-nothing").into(),
    }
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
        Check::WinRate(_) | Check::Floor(..) => ("win_rate", range),
        Check::Survival(..) => ("survival", range),
        Check::Turns(_) => ("turns", range),
        Check::Seconds(_) => ("seconds", range),
        Check::Attempts(_) => ("attempts", range),
        Check::NoExploit => ("no_exploit", json!(true)),
        Check::Against(Comparison::HarderThan, other) => ("harder_than", trial(other)),
        Check::Against(Comparison::NoEasierThan, other) => ("no_easier_than", trial(other)),
        Check::Windows(wanted) | Check::Rounds(wanted) => {
            let Fairness { answer, window, reaction, rounds } = wanted;
            let answer = answer.and_then(word_for);
            (
                "fair",
                json!({ "answer": answer, "window": window, "reaction": reaction, "rounds": rounds }),
            )
        }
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
    if let Check::Floor(floor, _) | Check::Survival(floor, _) = finding.check {
        json["floor"] = json!(floor + 1);
    }
    if finding.check.is_fairness() {
        json["flaws"] = json!(finding.flaws);
    }
    json
}
