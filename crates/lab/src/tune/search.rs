//! The search for the point nearest the start at which every range is met.
//!
//! 1. It looks along lines from the start to the bounds, and halves each that gets past the misses.
//! 2. If none ends inside every range, it walks downhill from the nearest miss, and then again from
//!    the best of some points scattered between the bounds.
//! 3. It then trades one figure's change for another's, for as long as that makes the whole smaller.
//!
//! A point that the guard does not allow is never the best, however well it does.
//!
//! It is a local search, so it may miss a smaller change, or a solution that is far from any line.

#![allow(clippy::float_arithmetic, reason = "distances only order the search")]

use bossforge_core::{DiceKey, StreamName};

use super::guard::{Guard, Standard};
use super::judge::{Judge, Misses};
use super::space::{Knob, Point, size};

/// Into how many parts a line is cut, to find the first that gets past the misses.
const PROBES: i64 = 4;
/// Up to this many figures, every corner of the bounds is looked towards.
const ALL_CORNERS: usize = 3;

const SCATTERED: usize = 64;

/// What a search came to.
pub(super) struct Found {
    /// The smallest change that meets every check, or else the nearest miss.
    pub(super) point: Point,
    pub(super) is_met: bool,
    /// Whether a miss may be only for want of runs.
    pub(super) is_in_doubt: bool,
    /// Whether a nearer point was passed over for being unfair.
    pub(super) is_held_back: bool,
}

pub(super) fn nearest(
    knobs: &[Knob],
    judge: &mut Judge,
    guard: &mut Guard,
    standard: Standard,
) -> Found {
    let start: Point = knobs.iter().map(|knob| knob.within(0)).collect();
    let at_start = judge.misses(&start).unwrap_or_default();
    let must_mend = !guard.allows(&start, standard);
    let mut search = Search { knobs, judge, guard, standard, start, at_start, must_mend };
    search.look_about();
    search.descend();
    search.scatter();
    search.descend();
    search.trade();
    let (point, miss) = search.best().unwrap_or((search.start, 1.0));
    let mut near = judge.known.iter().filter(|(_, it)| it.as_ref().is_some_and(|it| it.is_near));
    let is_in_doubt = miss == 0.0 || near.any(|(point, _)| guard.allows(point, standard));
    Found { point, is_met: miss == 0.0, is_in_doubt, is_held_back: false }
}

struct Search<'s, 'j, 'g> {
    knobs: &'s [Knob],
    judge: &'s mut Judge<'j>,
    guard: &'s mut Guard<'g>,
    standard: Standard,
    start: Point,
    at_start: Misses,
    /// Whether the start is below the standard, so that fairness is one more miss to get past.
    must_mend: bool,
}

/// A length that cannot be measured is as bad as a miss of its whole scale.
fn total(misses: &Misses) -> f64 {
    misses.iter().map(|miss| miss.map_or(1.0, f64::abs)).sum()
}

impl Search<'_, '_, '_> {
    /// Of the points so far that miss by no more than `most`: the least miss, and then the smallest
    /// change.
    fn best_within(&mut self, most: f64) -> Option<(Point, f64)> {
        let known = self.judge.known.iter();
        let known = known.filter_map(|(point, it)| Some((point, total(&it.as_ref()?.misses))));
        let mut ranked: Vec<_> = known.filter(|(_, miss)| *miss <= most).collect();
        ranked
            .sort_by_cached_key(|(point, miss)| [*miss, size(self.knobs, point)].map(f64::to_bits));
        let best = ranked.into_iter().find(|(point, _)| self.guard.allows(point, self.standard));
        best.map(|(point, miss)| (point.clone(), miss))
    }

    fn best(&mut self) -> Option<(Point, f64)> {
        self.best_within(f64::MAX)
    }

    fn solution(&mut self) -> Option<Point> {
        self.best_within(0.0).map(|(point, _)| point)
    }

    /// Whether each check that the start misses is met here, or missed on its other side.
    fn is_past(&mut self, point: &Point) -> bool {
        let is_past = self.judge.misses(point).is_some_and(|misses| {
            self.at_start.iter().zip(misses).all(|pair| match pair {
                (Some(first), Some(now)) => first * now <= 0.0,
                (first, now) => now.is_some() || *first == Some(0.0),
            })
        });
        is_past && (!self.must_mend || self.guard.allows(point, self.standard))
    }

    /// Halves the way from a point that is not past the misses to one that is.
    fn bisect(&mut self, from: &Point, to: &Point) {
        let steps = from.iter().zip(to).map(|(a, b)| (a - b).abs()).max().unwrap_or(0);
        let (mut short, mut past) = (0, steps);
        while past - short > 1 {
            let middle = short.midpoint(past);
            *(if self.is_past(&between(from, to, middle, steps)) {
                &mut past
            } else {
                &mut short
            }) = middle;
        }
    }

    /// Looks along the line from the start to `end`, but no farther than the best solution is.
    fn look_towards(&mut self, end: &Point) {
        let reach = self
            .solution()
            .map_or(1.0, |best| (size(self.knobs, &best) / size(self.knobs, end)).sqrt());
        let end = between(&self.start, end, (reach.min(1.0) * 1000.0) as i64, 1000);
        let mut earlier = self.start.clone();
        for probe in if reach < 1.0 { PROBES } else { 1 }..=PROBES {
            let point = between(&self.start, &end, probe, PROBES);
            if self.is_past(&point) {
                return self.bisect(&earlier, &point);
            }
            earlier = point;
        }
    }

    fn look_about(&mut self) {
        let (knobs, start) = (self.knobs, self.start.clone());
        let alone = |axis: usize, side: usize| moved(&start, axis, knobs[axis].bounds[side]);
        // The first corner to try has each figure at the end that helps more by itself.
        let mut helpful = start.clone();
        for (axis, knob) in knobs.iter().enumerate() {
            let misses = [0, 1].map(|side| {
                let near = between(&start, &alone(axis, side), 1, PROBES);
                self.judge.misses(&near).map_or(f64::MAX, |misses| total(&misses))
            });
            helpful[axis] = knob.bounds[usize::from(misses[1] < misses[0])];
        }
        let corner = |sides: usize| {
            (0..).zip(knobs).map(|(axis, it)| it.bounds[sides >> axis & 1]).collect()
        };
        let all = (1 << knobs.len()) - 1;
        let corners =
            (0..=all).filter(|sides| knobs.len() <= ALL_CORNERS || [0, all].contains(sides));
        let axes = (0..knobs.len()).flat_map(|axis| [alone(axis, 0), alone(axis, 1)]);
        for end in [helpful].into_iter().chain(corners.map(corner)).chain(axes) {
            self.look_towards(&end);
        }
    }

    /// Moves one or two figures at a time, by ever smaller strides, while the miss shrinks.
    fn descend(&mut self) {
        let widest =
            self.knobs.iter().map(|knob| knob.bounds[1] - knob.bounds[0]).max().unwrap_or(0);
        let mut parts = PROBES;
        while let Some((best, _)) = self.best().filter(|(_, miss)| *miss > 0.0)
            && parts <= 2 * widest.max(PROBES)
        {
            let stride = |point: &Point, (axis, way): (usize, i64)| {
                let knob = &self.knobs[axis];
                let by = ((knob.bounds[1] - knob.bounds[0]) / parts).max(1);
                moved(point, axis, knob.within(point[axis] + way * by))
            };
            let ways = || (0..self.knobs.len()).flat_map(|axis| [(axis, -1), (axis, 1)]);
            let singles: Vec<_> = ways().map(|way| stride(&best, way)).collect();
            let doubles = ways().zip(&singles).flat_map(|(first, point)| {
                ways().filter(move |second| second.0 > first.0).map(|second| stride(point, second))
            });
            let points: Vec<_> = singles.iter().cloned().chain(doubles).collect();
            let improves = points.iter().any(|point| {
                self.judge.misses(point);
                self.best().is_some_and(|(now, _)| now != best)
            });
            parts *= if improves { 1 } else { 2 };
        }
    }

    /// A cliff can hide the way down, as where one more hit kills.
    fn scatter(&mut self) {
        let mut dice = DiceKey::new(0, 0).stream(const { StreamName::new("tune") }, 0);
        for _ in 0..SCATTERED {
            if self.solution().is_none() {
                let pick = |&Knob { bounds: [low, high], .. }| {
                    low + dice.below(low.abs_diff(high) + 1) as i64
                };
                self.judge.misses(&self.knobs.iter().map(pick).collect());
            }
        }
    }

    fn trade(&mut self) {
        let mut share = 0.5;
        while let Some(best) =
            self.solution().filter(|_| share > 0.03 && !self.judge.monitor.is_stopped())
        {
            let axes = 0..self.knobs.len();
            let pairs =
                axes.clone().flat_map(|given| axes.clone().map(move |taken| (given, taken)));
            let improves = pairs.into_iter().any(|(given, taken)| {
                let by = (share * size(self.knobs, &best).sqrt() / self.knobs[given].weight())
                    .ceil() as i64;
                for by in if given == taken { vec![0] } else { vec![-by, by] } {
                    self.make_up(
                        &best,
                        moved(&best, given, self.knobs[given].within(best[given] + by)),
                        taken,
                    );
                }
                self.solution().is_some_and(|now| now != best)
            });
            share /= if improves { 1.0 } else { 2.0 };
        }
    }

    /// Finds how little of one figure's change `point` needs, among those smaller than `best`.
    fn make_up(&mut self, best: &Point, point: Point, axis: usize) {
        let (knob, mut from) = (&self.knobs[axis], point);
        from[axis] = 0;
        let spare = size(self.knobs, best) - size(self.knobs, &from);
        from[axis] = self.start[axis];
        if spare <= 0.0 {
            return;
        }
        let most = (spare.sqrt() / knob.weight() - 1e-6) as i64;
        for way in [-1, 1].into_iter().filter(|way| best[axis].signum() != -way) {
            let to = moved(&from, axis, knob.within(way * most));
            if self.is_past(&to) && !self.is_past(&from) {
                self.bisect(&from, &to);
            }
        }
    }
}

fn moved(point: &Point, axis: usize, to: i64) -> Point {
    let mut point = point.clone();
    point[axis] = to;
    point
}

/// `part` of `whole` of the way from one point to another, to the nearest step.
fn between(from: &Point, to: &Point, part: i64, whole: i64) -> Point {
    let share = part as f64 / whole.max(1) as f64;
    from.iter().zip(to).map(|(a, b)| a + ((b - a) as f64 * share).round() as i64).collect()
}
