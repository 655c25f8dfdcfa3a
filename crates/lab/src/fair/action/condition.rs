//! Whether a condition can hold, when only some of what it reads is known.

use bossforge_core::Number;
use bossforge_core::expr::{Expr, Formula, Op, Var};

/// False only if what is `known` rules it out, so that no attack is missed for want of a fact.
pub(super) fn may_hold(when: Option<&Formula>, known: &impl Fn(Var) -> Option<Number>) -> bool {
    when.is_none_or(|when| value(&when.expr, known) != Some(Number::ZERO))
}

/// An expression's value, if what is `known` settles it.
pub(super) fn value(expr: &Expr, known: &impl Fn(Var) -> Option<Number>) -> Option<Number> {
    match expr {
        Expr::Constant(value) => Some(*value),
        Expr::Read(var) => known(*var),
        Expr::If(parts) => match value(&parts[0], known)? {
            Number::ZERO => value(&parts[2], known),
            _ => value(&parts[1], known),
        },
        Expr::Apply(op, sides) => {
            let sides = [value(&sides[0], known), value(&sides[1], known)];
            match (op, sides) {
                (_, [Some(a), Some(b)]) => Some(op.apply(a, b)),
                (Op::And, _) if sides.contains(&Some(Number::ZERO)) => Some(Number::ZERO),
                (Op::Or, _) if sides.contains(&Some(Number::ONE)) => Some(Number::ONE),
                _ => None,
            }
        }
    }
}
