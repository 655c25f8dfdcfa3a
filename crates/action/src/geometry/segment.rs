//! Straight lines between two places: walls, lines of sight and the flight of projectiles.

use super::{Length, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub from: Vec2,
    pub to: Vec2,
}

impl Segment {
    #[inline]
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to }
    }

    /// Its point that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Vec2) -> Vec2 {
        let run = self.to - self.from;
        let (along, whole) = (run.dot(point - self.from), run.length_squared());
        if along <= 0 {
            return self.from;
        }
        if along >= whole {
            return self.to;
        }
        // Thirty bits of the ratio are kept, so that scaling by it cannot overflow.
        let dropped = (whole.ilog2() + 1).saturating_sub(30);
        self.from + run.scaled(along >> dropped, whole >> dropped)
    }

    #[inline]
    pub fn is_near(self, point: Vec2, reach: Length) -> bool {
        (point - self.nearest(point)).is_within(reach)
    }

    /// Whether the two come within `reach` of each other.
    #[inline]
    pub fn meets(self, other: Self, reach: Length) -> bool {
        let ([low, high], [other_low, other_high]) = (self.bounds(reach), other.bounds(0));
        let boxes_meet = low.x <= other_high.x
            && other_low.x <= high.x
            && low.y <= other_high.y
            && other_low.y <= high.y;
        boxes_meet && self.comes_within(other, reach)
    }

    /// The lowest and highest corners of a box that holds all that is within `reach`.
    #[inline]
    pub fn bounds(self, reach: Length) -> [Vec2; 2] {
        let Self { from, to } = self;
        [
            Vec2::new(from.x.min(to.x) - reach, from.y.min(to.y) - reach),
            Vec2::new(from.x.max(to.x) + reach, from.y.max(to.y) + reach),
        ]
    }

    fn comes_within(self, other: Self, reach: Length) -> bool {
        if other.from == other.to {
            return self.is_near(other.from, reach);
        }
        (self.separates(other) && other.separates(self))
            || [other.from, other.to].into_iter().any(|end| self.is_near(end, reach))
            || [self.from, self.to].into_iter().any(|end| other.is_near(end, reach))
    }

    /// Whether the other's ends are on opposite sides of this one's line.
    fn separates(self, other: Self) -> bool {
        let side = |point: Vec2| (self.to - self.from).cross(point - self.from).signum();
        side(other.from) * side(other.to) < 0
    }
}
