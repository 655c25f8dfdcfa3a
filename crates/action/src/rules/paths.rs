//! Ways round obstacles. Shortest ways bend only at corners, so the distances between all corners
//! are worked out once, and a question in a fight is two passes over them.

use super::Arena;
use crate::geometry::{Direction, Length, METRE, Segment, Vec2};

/// How much wider than it must a body rounds a corner.
const MARGIN: Length = METRE / 5;
/// A body that touches a wall has this much to spare, and slides along what it grazes.
const GRAZE: Length = METRE / 25;
const NO_WAY: i64 = i64::MAX / 4;

#[derive(Debug)]
pub(super) struct Paths {
    corners: Vec<Vec2>,
    /// A row for each corner, with its distance to every other.
    distances: Vec<i64>,
}

impl Paths {
    pub(super) fn new(arena: &Arena, radius: Length) -> Self {
        let around = arena.obstacles().iter().flat_map(|obstacle| {
            let Segment { from, to } = obstacle.spine;
            let out = Direction::with_length(to - from).0.times(obstacle.radius + radius + MARGIN);
            let side = Vec2::new(-out.y, out.x);
            [from - out + side, from - out - side, to + out + side, to + out - side]
        });
        // Between a wall and the arena's edge there may be room, but none for the margin.
        let limit = arena.corner - Vec2::new(radius, radius);
        let inside =
            |at: Vec2| Vec2::new(at.x.min(limit.x).max(-limit.x), at.y.min(limit.y).max(-limit.y));
        let corners: Vec<_> = around.map(inside).filter(|at| arena.has_room(*at, radius)).collect();

        let count = corners.len();
        let mut distances = vec![NO_WAY; count * count];
        for (a, from) in corners.iter().enumerate() {
            for (b, to) in corners.iter().enumerate().take(a + 1) {
                if arena.is_clear(Segment::new(*from, *to), radius - GRAZE) {
                    let length = (*to - *from).length().into();
                    (distances[a * count + b], distances[b * count + a]) = (length, length);
                }
            }
        }
        // Floyd and Warshall's algorithm.
        for via in 0..count {
            let onward = distances[via * count..][..count].to_vec();
            for row in distances.chunks_exact_mut(count) {
                let first = row[via];
                row.iter_mut()
                    .zip(&onward)
                    .for_each(|(known, rest)| *known = (first + rest).min(*known));
            }
        }
        Self { corners, distances }
    }

    pub(super) fn next_stop(&self, arena: &Arena, from: Vec2, to: Vec2, radius: Length) -> Vec2 {
        let passes = |to| arena.is_clear(Segment::new(from, to), radius - GRAZE);
        // The goal may stand nearer to a wall than this body can.
        let passes_nearly = || {
            let (way, length) = Direction::with_length(to - from);
            arena.is_clear(Segment::new(from, to), 0)
                && passes(from + way.times((length - 2 * radius).max(0)))
        };
        if passes(to) || passes_nearly() {
            return to;
        }
        let last = self.best(
            |_, corner| (corner - to).length_squared(),
            |corner| arena.is_clear(Segment::new(corner, to), 0),
        );
        let first = last.and_then(|last| {
            let onward = &self.distances[last * self.corners.len()..];
            self.best(
                |index, corner| onward[index] + i64::from((corner - from).length()),
                |corner| !(corner - from).is_within(MARGIN / 2) && passes(corner),
            )
        });
        first.map_or(to, |index| self.corners[index])
    }

    /// The cheapest corner that will do. Only one that would be the best so far is tried.
    fn best(
        &self,
        cost: impl Fn(usize, Vec2) -> i64,
        will_do: impl Fn(Vec2) -> bool,
    ) -> Option<usize> {
        let mut best = (NO_WAY, None);
        for (index, corner) in self.corners.iter().copied().enumerate() {
            let cost = cost(index, corner);
            if cost < best.0 && will_do(corner) {
                best = (cost, Some(index));
            }
        }
        best.1
    }
}
