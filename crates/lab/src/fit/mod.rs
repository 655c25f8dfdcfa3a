//! Finding the bot that plays most like a person.
//!
//! A study's marks, such as how late the presses were and how often a hit landed, can be read off a
//! person's fights and a bot's alike. An `ensemble` of bots plays the person's fights, and is moved
//! towards the figures whose marks match. Some fights are left out at first, to try the result on,
//! and are then taken in too. The `profile` for a boss alone needs no search.

#![allow(
    clippy::float_arithmetic,
    reason = "a fit only reads finished tallies, and gives whole figures"
)]

mod ensemble;
mod profile;
mod scale;

use bossforge_bots::USUAL_BOT;
use bossforge_pack::{Problem, RuleSetKind};
use bossforge_record::with_rules;
use bossforge_words::Unit;
use rayon::prelude::*;
use serde::Serialize;

use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::playtests::{Played, Tester};
use crate::rule_set::Measured;
use crate::stats::ratio;
use crate::study::{Marks, Meetings, Study};
use scale::Scale;

/// With fewer, a fit would say little more than the presets do.
pub const FEWEST_FIGHTS: usize = 5;
/// One fight in this many is left out.
const LEFT_OUT: usize = 6;
/// The fights that choose a style at each of a few skills, and those that try the result.
const STYLE_FIGHTS: u64 = 24;
const TEST_FIGHTS: u64 = 400;
/// With more, the ensemble would go by chance likenesses.
const MOST_MARKS: usize = 60;

#[derive(Clone, Debug)]
pub struct Fit {
    /// The lines of its `[bot]` entry.
    pub keys: Vec<String>,
    /// The place on the scale that it is nearest to. A profile for a boss alone has none.
    pub skill: Option<u8>,
    pub unit: Unit,
    /// How many fights it was fitted to, and how many of those were left out at first.
    pub fitted: usize,
    pub left_out: usize,
    /// In the fights that were left out: the person, this bot as it then was, and the usual one.
    pub scores: [Scores; 3],
}

/// How somebody did in some fights.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Scores {
    pub win_rate: f64,
    /// The share of attacks that hit.
    pub hit: f64,
    /// In turns or seconds.
    pub length: f64,
    pub hp_lost: f64,
}

impl Fit {
    /// Gives nothing if the monitor stops it.
    pub fn of(tester: &Tester, seed: u64, monitor: &dyn Monitor) -> Result<Option<Self>, Problem> {
        let is_left_out = |at: usize| at % LEFT_OUT == FEWEST_FIGHTS / 2;
        let part = |wanted| -> Vec<&Played> {
            let fights =
                tester.fights.iter().enumerate().filter(|(at, _)| is_left_out(*at) == wanted);
            fights.map(|(_, played)| *played).collect()
        };
        let (fitted, left_out) = (part(false), part(true));
        if tester.rule_set() == RuleSetKind::Boss {
            return profile::fit(&fitted, &left_out, seed, monitor);
        }
        let marks = merged(fitted.iter().map(|it| it.study.clone())).marks;
        let style = likest_style(&fitted, &marks, seed, monitor)?;
        let bot = format!("{USUAL_BOT}:{style}");
        let scale = Scale::of(fitted[0], seed)?;
        let mut members = scale.members();
        let figures = scale.fit(&mut members, &plans(&fitted, &bot, seed)?, &marks, monitor);

        let trials = plans(&left_out, &bot, seed.wrapping_add(1))?;
        let own: Vec<_> = trials.iter().map(|plan| scale.with(plan, &figures)).collect();
        let usual = plans(&left_out, USUAL_BOT, seed.wrapping_add(1))?;
        let [own_study, usual_study] = [&own, &usual].map(|it| play_all(it, TEST_FIGHTS, monitor));
        let studies = [merged(left_out.iter().map(|it| it.study.clone())), own_study, usual_study];

        let figures = scale.fit(&mut members, &trials, &studies[0].marks, monitor);
        let mut keys = vec![format!("style = \"{style}\"")];
        scale.with(&trials[0], &figures).simulator.adjusted(&mut |key, dial| {
            keys.extend(scale.has(key).then(|| format!("{key} = {dial}")));
        });
        Ok((!monitor.is_stopped()).then(|| Self {
            keys,
            unit: trials[0].unit(),
            skill: Some(scale.nearest(&figures)),
            fitted: tester.fights(),
            left_out: left_out.len(),
            scores: studies.map(|study| Scores::of(&study, &own[0])),
        }))
    }
}

impl Scores {
    fn of(study: &Study, plan: &Plan) -> Self {
        let (tally, meetings) = (&study.tally, study.meetings.values());
        let hits: u64 = meetings.clone().map(Meetings::hits).sum();
        Self {
            win_rate: tally.win_rate().mean,
            hit: ratio(hits.into(), meetings.map(Meetings::attacks).sum()),
            length: ratio(tally.steps(), tally.runs() * u64::from(plan.unit().per_length())),
            hp_lost: ratio(tally.hp_lost, tally.runs()),
        }
    }
}

fn merged<'p>(studies: impl Iterator<Item = Study<'p>>) -> Study<'p> {
    studies.fold(Study::default(), Study::merged)
}

/// A bot in each of some fights.
fn plans<'p>(fights: &[&Played<'p>], bot: &str, seed: u64) -> Result<Vec<Plan<'p>>, Problem> {
    let mut plans = Vec::<Plan>::new();
    for (at, played) in fights.iter().enumerate() {
        let earlier = fights[..at].iter().position(|it| it.is_same_fight(played));
        plans.push(earlier.map_or_else(|| played.plan(bot, seed), |same| Ok(plans[same].clone()))?);
    }
    Ok(plans)
}

/// Plays the plans in turn.
fn play_all<'p>(plans: &[Plan<'p>], fights: u64, monitor: &dyn Monitor) -> Study<'p> {
    let play = |mut study: Study<'p>, number: u64| {
        study.play(&plans[number as usize % plans.len()], number, None);
        monitor.advance(1);
        study
    };
    let numbers = (0..fights).into_par_iter().filter(|_| !monitor.is_stopped());
    numbers.fold(Study::default, play).reduce(Study::default, Study::merged)
}

/// The style that comes nearest to a person's marks, at any skill.
fn likest_style(
    fights: &[&Played],
    marks: &Marks,
    seed: u64,
    monitor: &dyn Monitor,
) -> Result<&'static str, Problem> {
    let styles = with_rules!(fights[0].pack, |rules| rules.styles());
    let mut tries = Vec::new();
    for (style, skill) in
        styles.iter().flat_map(|style| [10, 30, 50, 70, 90].map(|it| (*style, it)))
    {
        let plans = plans(fights, &format!("skill:{skill}:{style}"), seed)?;
        tries.push((style, beside(&play_all(&plans, STYLE_FIGHTS, monitor).marks, marks)));
    }
    let gaps: Vec<_> = tries.iter().map(|(_, gaps)| gaps.clone()).collect();
    Ok(tries[ensemble::nearest(&gaps)].0)
}

/// How far a bot's marks are from those that the person has given the most of. One that the bot lacks
/// is no gap.
fn beside(own: &Marks, wanted: &Marks) -> Vec<f64> {
    let gap = |mark| Some(own.mean(mark)? - wanted.mean(mark)?);
    wanted.best_known(MOST_MARKS).into_iter().map(|mark| gap(mark).unwrap_or(0.0)).collect()
}
