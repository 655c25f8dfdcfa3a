//! The values that an expression can take, when only some of what it reads is known.

use bossforge_core::Number;
use bossforge_core::expr::{Expr, Op, Stat, Var};

/// Every value that an expression can take is within `low..=high`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interval {
    pub(super) low: Number,
    pub(super) high: Number,
}

impl Interval {
    fn spanning(values: impl Iterator<Item = Number> + Clone) -> Self {
        Self {
            low: values.clone().min().unwrap_or_default(),
            high: values.max().unwrap_or_default(),
        }
    }

    pub(super) fn of(expr: &Expr, known: &impl Fn(Var) -> Option<Number>) -> Self {
        let anything = Self { low: -Number::MAX, high: Number::MAX };
        match expr {
            Expr::Constant(value) => Self { low: *value, high: *value },
            Expr::Read(var) => match (known(*var), var) {
                (Some(value), _) => Self { low: value, high: value },
                (None, Var::Counter(_) | Var::Amount | Var::Of(_, Stat::Status(_))) => anything,
                (None, _) => Self { low: Number::ZERO, ..anything },
            },
            Expr::If(parts) => {
                let [condition, then, otherwise] =
                    [0, 1, 2].map(|part| Self::of(&parts[part], known));
                let ends = [condition.low, condition.high]
                    .map(|truth| if truth == Number::ZERO { otherwise } else { then });
                Self::spanning(ends.into_iter().flat_map(|end| [end.low, end.high]))
            }
            Expr::Apply(op, sides) => {
                let (a, b) = (Self::of(&sides[0], known), Self::of(&sides[1], known));
                let is_exact = a.low == a.high && b.low == b.high;
                match op {
                    Op::Divide | Op::Mod if !is_exact => anything,
                    Op::Equal | Op::NotEqual if !is_exact && a.low <= b.high && b.low <= a.high => {
                        Self { low: Number::ZERO, high: Number::ONE }
                    }
                    // What is left only rises or only falls in each side, so the corners bound it.
                    _ => Self::spanning(
                        [a.low, a.high]
                            .into_iter()
                            .flat_map(|a| [b.low, b.high].map(|b| op.apply(a, b))),
                    ),
                }
            }
        }
    }
}
