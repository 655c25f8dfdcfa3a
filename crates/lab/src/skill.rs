//! The win rate along the scale of skill.

#![allow(clippy::float_arithmetic, reason = "it only reads finished tallies out")]

use bossforge_bots::at_skill;
use bossforge_core::Skill;
use bossforge_pack::Pack;
use bossforge_words::{Message, msg};
use serde::Serialize;

use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::request::Request;
use crate::simulate::simulate;
use crate::stats::Estimate;

const EVERY: usize = 10;

#[derive(Clone, Debug, Default, Serialize)]
pub struct SkillCurve {
    pub points: Vec<Point>,
    /// The skill at which half win, if that is on the scale.
    pub half: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Point {
    pub skill: u8,
    pub win_rate: Estimate,
}

impl SkillCurve {
    /// Each point has up to `runs` fights. It has no points if bots on the scale cannot play the fight.
    pub fn measure(pack: &Pack, request: Request, runs: u64, monitor: &dyn Monitor) -> Self {
        let point = |skill: Skill| {
            let plan =
                Plan::new(pack, Request { bot: &at_skill(request.bot, skill), ..request }).ok()?;
            let tally = simulate(&plan, 0..plan.runs_beside(runs), monitor);
            (tally.runs() > 0).then(|| Point { skill: skill.points(), win_rate: tally.win_rate() })
        };
        let skills = (0..=Skill::MOST).step_by(EVERY).filter_map(Skill::new);
        let points: Vec<_> = skills.map_while(point).collect();
        let crossing = points.windows(2).find_map(|pair| {
            let [below, above] = [pair[0].win_rate.mean, pair[1].win_rate.mean];
            let way = (below < 0.5 && above >= 0.5).then(|| (0.5 - below) / (above - below))?;
            Some(pair[0].skill + (way * EVERY as f64).round() as u8)
        });
        Self { points, half: crossing }
    }

    pub(crate) fn sentence(&self) -> Option<Message> {
        let last = self.points.last().filter(|last| last.skill == Skill::MOST)?;
        Some(match self.half {
            Some(skill) => msg!("found-half", skill),
            None if last.win_rate.mean < 0.5 => msg!("found-half-never"),
            None => msg!("found-half-always"),
        })
    }
}
