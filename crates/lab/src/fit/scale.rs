//! The figures that a fit may move, and the moving of them.

use bossforge_core::{Dial, Dice, DiceKey, Skill, StreamName};
use bossforge_pack::Problem;
use rayon::prelude::*;

use super::{beside, ensemble};
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::playtests::Played;
use crate::study::{Marks, Study};

const MEMBERS: usize = 1000;
/// Over all its rounds each member plays as many fights as the person did, up to this many, so that
/// its marks have as much luck in them.
const FIGHTS_A_ROUND: usize = 3;
const MOST_FIGHTS: usize = 48;
/// The standard deviation by which a member's figure starts off the scale, as a share of what the
/// scale spans.
const OFF_SCALE: f64 = 0.3;
/// For each figure, the squared distance from the scale that may be chance.
const ON_SCALE: f64 = 3.0;

/// Each is a bot, as its figures.
pub(super) type Members = Vec<Vec<f64>>;

/// The figures in which the presets differ.
pub(super) struct Scale {
    dials: Vec<Range>,
    /// By skill, each of those figures.
    figures: Vec<Vec<f64>>,
    dice: Dice,
}

struct Range {
    key: &'static str,
    /// What the scale spans, and the least and the most that a fit may give.
    span: f64,
    bounds: [f64; 2],
}

impl Scale {
    pub(super) fn of(played: &Played, seed: u64) -> Result<Self, Problem> {
        let mut all = Vec::new();
        for skill in 0..=Skill::MOST {
            let mut own = Vec::new();
            let read = &mut |key, dial: Dial| own.push((key, dial.bounds(), f64::from(dial.get())));
            played.plan(&format!("skill:{skill}"), seed)?.simulator.adjusted(read);
            all.push(own);
        }
        let (mut dials, mut figures) = (Vec::new(), vec![Vec::new(); all.len()]);
        for (at, (key, bounds, _)) in all[0].iter().enumerate().filter(|(_, it)| it.0 != "learning")
        {
            let values = all.iter().map(|own| own[at].2);
            let span =
                values.clone().fold(f64::MIN, f64::max) - values.clone().fold(f64::MAX, f64::min);
            if span > 0.0 {
                dials.push(Range { key, span, bounds: bounds.map(f64::from) });
                figures.iter_mut().zip(values).for_each(|(own, value)| own.push(value));
            }
        }
        let dice = DiceKey::new(seed, 0).stream(const { StreamName::new("fit") }, 0);
        Ok(Self { dials, figures, dice })
    }

    /// Bots all along the scale, each somewhat off it.
    pub(super) fn members(&self) -> Members {
        let mut dice = self.dice;
        let mut normal = || (0..12).map(|_| dice.below(1001) as f64).sum::<f64>() / 1000.0 - 6.0;
        let start = |member: usize| -> Vec<f64> {
            let on_scale =
                self.figures[member * self.figures.len() / MEMBERS].iter().zip(&self.dials);
            on_scale.map(|(figure, dial)| figure + OFF_SCALE * dial.span * normal()).collect()
        };
        (0..MEMBERS).map(start).collect()
    }

    /// Moves the members towards the marks of some fights, and gives their mean figures. `plans` has
    /// a bot in each of those fights.
    pub(super) fn fit(
        &self,
        members: &mut Members,
        plans: &[Plan],
        wanted: &Marks,
        monitor: &dyn Monitor,
    ) -> Vec<f64> {
        let all = plans.len().min(MOST_FIGHTS);
        let rounds = all.div_ceil(FIGHTS_A_ROUND);
        for round in 0..rounds {
            let play = |(member, figures): (usize, &Vec<f64>)| {
                let mut study = Study::default();
                for fight in (round..all).step_by(rounds).take_while(|_| !monitor.is_stopped()) {
                    let plan = &plans[(member + fight * plans.len() / all) % plans.len()];
                    study.play(&self.with(plan, figures), (member * all + fight) as u64, None);
                    monitor.advance(1);
                }
                beside(&study.marks, wanted)
            };
            let gaps: Vec<_> = members.par_iter().enumerate().map(play).collect();
            ensemble::update(members, &gaps);
        }
        // Whoever may be on the scale is put on it, since one figure is easier to find than many.
        let distances = ensemble::distances(members, &self.figures);
        let nearest = distances.iter().zip(&self.figures).min_by(|a, b| a.0.total_cmp(b.0));
        match nearest.filter(|(distance, _)| **distance < ON_SCALE * self.dials.len() as f64) {
            Some((_, figures)) => figures.clone(),
            None => ensemble::mean(&Vec::from_iter(members.iter().map(|it| self.bounded(it)))),
        }
    }

    fn bounded(&self, figures: &[f64]) -> Vec<f64> {
        figures
            .iter()
            .zip(&self.dials)
            .map(|(it, dial)| it.clamp(dial.bounds[0], dial.bounds[1]))
            .collect()
    }

    pub(super) fn with<'p>(&self, plan: &Plan<'p>, figures: &[f64]) -> Plan<'p> {
        let figures = self.bounded(figures);
        let simulator = plan.simulator.adjusted(&mut |key, mut dial| {
            let at = self.dials.iter().position(|it| it.key == key);
            at.into_iter().for_each(|at| dial.set(figures[at].round() as i32));
        });
        plan.by(simulator)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.dials.iter().any(|dial| dial.key == key)
    }

    pub(super) fn nearest(&self, figures: &[f64]) -> u8 {
        let distance = |skill: &u8| -> f64 {
            let pairs = self.figures[usize::from(*skill)].iter().zip(figures).zip(&self.dials);
            pairs.map(|((a, b), dial)| ((a - b) / dial.span).powi(2)).sum()
        };
        (0..=Skill::MOST).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}
