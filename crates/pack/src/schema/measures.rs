//! The values of real time and space: decimals and times within a range, and pairs.

use bossforge_action::TICKS_PER_SECOND;
use bossforge_action::geometry::{Length, Turn, Vec2, length_of, turn_of};
use bossforge_core::{Between, Number, Time};
use bossforge_words::msg;

use super::{Duration, Field, MAX, Magnitude, Range, Read, Shape, Whole};
use crate::problem::{Problem, Problems};
use crate::tree::{Node, Value};

/// The longest that one part of an action, or any timer of the action rules, can be: an hour.
const MAX_TICKS: Time = 3600 * TICKS_PER_SECOND;

/// A number from `LOW` to `HIGH` thousandths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decimal<const LOW: i64, const HIGH: i64>(pub(crate) Number);

pub(crate) type Metres = Decimal<0, 500_000>;
pub(crate) type Offset = Decimal<-500_000, 500_000>;
pub(crate) type Radius = Decimal<50, 10_000>;
/// In metres a second.
pub(crate) type Speed = Decimal<0, 60_000>;
pub(crate) type Degrees = Decimal<0, 360_000>;
/// To the left, or if below 0 to the right.
pub(crate) type Bearing = Decimal<-1_080_000, 1_080_000>;
pub(crate) type TurnRate = Decimal<0, 10_800_000>;
pub(crate) type Quantity = Decimal<0, 1_000_000_000_000>;
pub(crate) type Signed = Decimal<-1_000_000_000_000, 1_000_000_000_000>;

impl<const LOW: i64, const HIGH: i64> Read for Decimal<LOW, HIGH> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let [low, high] = [LOW, HIGH].map(|end| Number::from_millionths(end * 1000));
        let number = Some(Number::read(node, problems)?).filter(|it| (low..=high).contains(it));
        let out_of_range = || Problem::at(&node.origin, msg!("number-out-of-range", low, high));
        problems.keep(number.map(Self).ok_or_else(out_of_range))
    }

    fn shape() -> Shape {
        Shape::Number
    }
}

impl<const LOW: i64, const HIGH: i64> Decimal<LOW, HIGH> {
    pub(crate) fn millimetres(self) -> u32 {
        (self.0.millionths() / 1000) as u32
    }
}

impl<const LOW: i64, const HIGH: i64> Magnitude for Decimal<LOW, HIGH> {
    fn magnitude(self) -> i64 {
        self.0.millionths()
    }
}

impl<const LOW: i64, const HIGH: i64> Field<Decimal<LOW, HIGH>> {
    pub(crate) fn decimal(&self) -> Option<Number> {
        self.get().map(|decimal| decimal.0)
    }

    pub(crate) fn millimetres(&self) -> Option<u32> {
        self.get().map(|metres| metres.millimetres())
    }

    pub(crate) fn hundredths(&self) -> Option<i32> {
        self.decimal().map(|number| (number.millionths() / 10_000) as i32)
    }

    pub(crate) fn length(&self) -> Option<Length> {
        self.decimal().map(length_of)
    }

    /// A speed, or stamina for each second, as an amount for each tick. Both have 60,000 parts.
    pub(crate) fn each_tick(&self) -> Option<i32> {
        self.decimal().map(|rate| (rate * Number::whole(1000)).floor())
    }

    /// Degrees a second, as a turn for each tick. A rate above 0 turns at least a little.
    pub(crate) fn turn_rate(&self) -> Option<Turn> {
        let rate = turn_of(self.decimal()?);
        Some((rate + TICKS_PER_SECOND as Turn - 1) / TICKS_PER_SECOND as Turn)
    }

    /// The whole width of an arc, as the turn to either side.
    pub(crate) fn half_arc(&self) -> Option<Turn> {
        self.decimal().map(|degrees| (turn_of(degrees) + 1) / 2)
    }
}

/// A time of at least `LOW` ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticks<const LOW: Time = 0>(pub(crate) Time);

impl<const LOW: Time> Read for Ticks<LOW> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let is_negative = matches!(node.value, Value::Integer(..0));
        let duration =
            if is_negative { Duration::Steps(Time::MAX) } else { Duration::read(node, problems)? };
        let (Duration::Steps(ticks) | Duration::Seconds(ticks)) = duration;
        let out_of_range =
            || Problem::at(&node.origin, msg!("ticks-out-of-range", low = LOW, high = MAX_TICKS));
        problems.keep(
            (LOW..=MAX_TICKS).contains(&ticks).then_some(Self(ticks)).ok_or_else(out_of_range),
        )
    }

    fn shape() -> Shape {
        Shape::Time
    }
}

impl<const LOW: Time> Magnitude for Ticks<LOW> {
    fn magnitude(self) -> i64 {
        self.0.into()
    }
}

impl<const LOW: Time> Field<Ticks<LOW>> {
    pub(crate) fn ticks(&self) -> Option<Time> {
        self.get().map(|ticks| ticks.0)
    }
}

/// `[x, y]`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair<T>(pub(crate) [T; 2]);

pub(crate) type Place = Pair<Offset>;

impl<T: Read> Read for Pair<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if let Value::List(items) = &node.value
            && let [x, y] = items.as_slice()
        {
            return T::read(x, problems).zip(T::read(y, problems)).map(|(x, y)| Self([x, y]));
        }
        problems.keep(Err(Problem::at(&node.origin, msg!("not-a-pair"))))
    }

    fn shape() -> Shape {
        Shape::Pair(Box::new(T::shape()), "`[x, y]`")
    }
}

impl<const LOW: i64, const HIGH: i64> Pair<Decimal<LOW, HIGH>> {
    pub(crate) fn place(self) -> Vec2 {
        Vec2::new(length_of(self.0[0].0), length_of(self.0[1].0))
    }
}

/// One value, or `[from, to]` in either order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<T>(pub(crate) [T; 2]);

impl<T: Read + Copy> Read for Span<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::List(_) => Pair::read(node, problems).map(|ends| Self(ends.0)),
            _ => T::read(node, problems).map(|only| Self([only; 2])),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![T::shape(), Shape::Pair(Box::new(T::shape()), "`[from, to]`")])
    }
}

impl<const LOW: i64, const HIGH: i64> Field<Span<Decimal<LOW, HIGH>>> {
    /// Both ends as lengths or as turns. They are 0 if it is not given.
    pub(crate) fn ends(&self, convert: fn(Number) -> i32) -> [i32; 2] {
        self.get().map_or([0; 2], |span| span.0.map(|end| convert(end.0)))
    }
}

/// A figure of at least `LOW`, or `[low, high]` for one that is rolled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rolled<const LOW: i32>(pub(crate) Between);

impl<const LOW: i32> Read for Rolled<LOW> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let [low, high] = match node.value {
            Value::List(_) => Range::read(node, problems)?.0,
            _ => [Whole::<LOW, MAX>::read(node, problems)?; 2],
        };
        Some(Self(Between { low: low.0, high: high.0 }))
    }

    fn shape() -> Shape {
        Shape::Either(vec![Whole::<LOW, MAX>::shape(), Range::<Whole<LOW, MAX>>::shape()])
    }
}

impl<const LOW: i32> Field<Rolled<LOW>> {
    /// After an error, or with none given, it is the least that it can be.
    pub(crate) fn between(&self) -> Between {
        self.get().map_or(Between::exactly(LOW), |rolled| rolled.0)
    }
}

/// A table, or `false` to do without the one that would be inherited.
#[derive(Debug)]
pub(crate) struct OrFalse<T>(pub(crate) Option<T>);

impl<T: Read> Read for OrFalse<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::Bool(false) => Some(Self(None)),
            _ => T::read(node, problems).map(|table| Self(Some(table))),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![T::shape(), Shape::False])
    }
}
