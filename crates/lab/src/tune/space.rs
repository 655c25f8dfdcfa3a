//! The values that tuning may try. A point gives each figure's steps from where it starts.

#![allow(clippy::float_arithmetic, reason = "distances only order the search")]

use bossforge_core::Number;
use bossforge_pack::{Change, Conditions, Figure, Notation, Pack, Problem, Tree};
use bossforge_record::Enemy;
use bossforge_words::msg;

use crate::plan::Plan;
use crate::request::Request;

/// How many figures can be tuned at once.
pub const MAX_KNOBS: usize = 12;
/// With no bounds, a figure may go down to this part of itself and up to this many times.
const USUAL_REACH: i64 = 4;

pub(super) type Point = Vec<i64>;

/// A figure that may be changed.
#[derive(Clone, Debug)]
pub struct Knob {
    pub figure: Figure,
    step: i64,
    /// In steps from the figure's value.
    pub(super) bounds: [i64; 2],
}

impl Knob {
    /// The HP and the attack of each foe that a fight begins with, but for those that it has from
    /// another of them. A run has factors of its own.
    pub fn usual(pack: &Pack, id: &str) -> Result<Vec<Self>, Problem> {
        let conditions = &Conditions::default();
        let plan =
            Plan::new(pack, Request { id, bot: "dummy:0", conditions, order: &[], seed: 0 })?;
        if let Some(run) = plan.run_rules() {
            return super::runs::knobs(&plan, pack, run);
        }
        let keys =
            |enemy: Enemy| ["hp", "attack"].map(|key| format!("enemy.{}.{key}", enemy.label.id));
        let keys = plan.catalog.cast_of_foes(id).into_iter().flat_map(keys);
        let figures = Vec::from_iter(keys.filter_map(|key| pack.tree.figure(&key).ok()));
        let own =
            figures.iter().filter(|it| !figures.iter().any(|other| pack.tree.follows(it, other)));
        Ok(own.cloned().map(Self::about).collect())
    }

    /// Reads `KEY=100..200`, `KEY=100..200:5`, `KEY=40%..60%` or just `KEY`.
    pub fn parse(tree: &Tree, text: &str) -> Result<Self, Problem> {
        let Some((key, range)) = text.split_once('=') else {
            return Ok(Self::about(figure(tree, text)?));
        };
        let figure = figure(tree, key)?;
        let unreadable = || {
            let [low, high] =
                Self::about(figure.clone()).ends().map(|end| figure.notation.spell(end.to));
            Problem::new(msg!("vary-syntax", text))
                .help(msg!("tune-bounds-help", example = format!("{}={low}..{high}", figure.key)))
        };
        // `0.4..0.6` for a percentage is more likely a slip than under one percent.
        let read =
            |text| Notation::read(text).filter(|(_, it)| it.unit() == figure.notation.unit());
        let (range, step) =
            range.split_once(':').map_or((range, None), |(range, step)| (range, Some(step)));
        let (low, high) = range.split_once("..").ok_or_else(unreadable)?;
        let (low, high) = read(low).zip(read(high)).ok_or_else(unreadable)?;
        let finest = [low.1, high.1, figure.notation].map(Notation::step).into_iter().min();
        let step = step.map_or(finest, |step| read(step).map(|(step, _)| step));
        let step = step.filter(|step| *step > Number::ZERO).ok_or_else(unreadable)?;
        let knob =
            Self::new(figure.clone(), [low.0, high.0].map(Number::millionths), step.millionths());
        match knob.bounds {
            _ if low.0 > high.0 => Err(unreadable()),
            [first, last] if first > last => {
                Err(Problem::new(msg!("tune-no-step", text, value = figure.spelled())))
            }
            _ => Ok(knob),
        }
    }

    /// With the usual bounds.
    pub fn about(figure: Figure) -> Self {
        let (value, step) = (figure.value.millionths(), figure.notation.step().millionths());
        let mut ends =
            [value / USUAL_REACH, if value == 0 { 10 * step } else { value * USUAL_REACH }];
        ends.sort_unstable();
        Self::new(figure, ends, step)
    }

    fn new(figure: Figure, [low, high]: [i64; 2], step: i64) -> Self {
        let value = figure.value.millionths();
        Self {
            bounds: [-(value - low).div_euclid(step), (high - value).div_euclid(step)],
            figure,
            step,
        }
    }

    pub fn ends(&self) -> [Change; 2] {
        self.bounds.map(|steps| self.at(steps))
    }

    pub(super) fn holds_start(&self) -> bool {
        self.within(0) == 0
    }

    pub(super) fn within(&self, steps: i64) -> i64 {
        steps.clamp(self.bounds[0], self.bounds[1])
    }

    /// One step, as a share of the figure. For one that is 0 it is a share of the bounds.
    pub(super) fn weight(&self) -> f64 {
        match self.figure.value.millionths().abs() {
            0 => 1.0 / (self.bounds[1] - self.bounds[0]).max(1) as f64,
            value => self.step as f64 / value as f64,
        }
    }

    fn at(&self, steps: i64) -> Change {
        self.figure.at(self.figure.value + Number::from_millionths(steps * self.step))
    }
}

/// A run's factors are 100% unless they are written.
fn figure(tree: &Tree, key: &str) -> Result<Figure, Problem> {
    let is_factor = key.starts_with("run.") && (key.ends_with(".hp") || key.ends_with(".attack"));
    if is_factor { tree.figure_or(key, "100%") } else { tree.figure(key) }
}

pub(super) fn changes(knobs: &[Knob], point: &[i64]) -> Vec<Change> {
    let moved = knobs.iter().zip(point).filter(|(_, steps)| **steps != 0);
    moved.map(|(knob, steps)| knob.at(*steps)).collect()
}

/// How large a change is: the sum of the squares of each figure's relative change.
pub(super) fn size(knobs: &[Knob], point: &[i64]) -> f64 {
    let shares = knobs.iter().zip(point).map(|(knob, steps)| knob.weight() * *steps as f64);
    shares.map(|share| share * share).sum()
}

/// Each figure alone at either bound, and all of them at once.
pub(super) fn extremes(knobs: &[Knob]) -> impl Iterator<Item = Point> {
    let moved = (0..knobs.len()).map(Some).chain([None]);
    moved.flat_map(move |axis| {
        [0, 1].map(|side| {
            let steps = |(at, knob): (usize, &Knob)| match axis.is_none_or(|axis| axis == at) {
                true => knob.bounds[side],
                false => knob.within(0),
            };
            knobs.iter().enumerate().map(steps).collect()
        })
    })
}
