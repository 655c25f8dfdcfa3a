//! Compiled conditions, weights and amounts. They read a fight through [`Facts`], cannot loop and
//! cannot fail. Truth is 1 or 0.

use crate::{CounterId, Number, Percent, StatusId};

/// Something that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Var {
    Of(Who, Stat),
    /// The round, or the tick.
    Now,
    /// The current phase, counted from 1.
    Phase,
    PhaseTime,
    Enraged,
    /// The last move used, counted from 1, or 0 before the first.
    Last,
    Counter(CounterId),
    Allies,
    HurtAllies,
    Minions,
    MinionsEver,
    /// In metres.
    Distance,
    /// In degrees off the way that the enemy faces.
    Angle,
    /// The amount of the status that the expression belongs to.
    Amount,
    /// The HP lost or gained in what set a reaction off.
    Damage,
    /// How many players are alive.
    Players,
    /// How many of one kind of enemy are alive.
    Alive(u16),
    /// Whether one of the enemy's limbs is broken.
    Broken(u8),
    Deck(DeckFact),
}

/// Something about the player's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckFact {
    Energy,
    /// How many cards have been played in this turn.
    Played,
    Hand,
    DrawPile,
    DiscardPile,
    ExhaustPile,
    /// Whether the card that set a reaction off is of this kind.
    IsOfKind(u8),
}

/// Whose stat is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Own,
    Player,
    /// The one whom the effect lands on.
    Target,
    WeakestAlly,
    Leader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Hp,
    MaxHp,
    Defense,
    Attack,
    Stamina,
    Status(StatusId),
    Barrier,
    MaxBarrier,
    /// Whether it is Groggy or has been knocked down.
    Groggy,
    Guarding,
    Resource(u8),
}

/// A fight as one actor's expressions see it. What does not exist there reads as 0.
pub trait Facts {
    fn read(&self, var: Var) -> Number;
}

impl<F: Fn(Var) -> Number> Facts for F {
    #[inline]
    fn read(&self, var: Var) -> Number {
        self(var)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Min,
    Max,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
    And,
    Or,
}

impl Op {
    pub fn apply(self, a: Number, b: Number) -> Number {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a.quotient(b),
            Self::Mod => a.remainder(b),
            Self::Min | Self::And => a.min(b),
            Self::Max | Self::Or => a.max(b),
            Self::Less => (a < b).into(),
            Self::LessOrEqual => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::GreaterOrEqual => (a >= b).into(),
            Self::Greater => (a > b).into(),
        }
    }
}

/// An expression. The loader limits its size, so evaluating it takes bounded time and stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Constant(Number),
    Read(Var),
    Apply(Op, Box<[Expr; 2]>),
    /// The condition, then the value if it holds, then the value if it does not.
    If(Box<[Expr; 3]>),
}

impl Expr {
    pub const ZERO: Self = Self::Constant(Number::ZERO);

    #[inline]
    pub fn value(&self, facts: &impl Facts) -> Number {
        match self {
            Self::Constant(value) => *value,
            _ => self.evaluate(facts),
        }
    }

    #[inline]
    pub fn holds(&self, facts: &impl Facts) -> bool {
        self.value(facts) != Number::ZERO
    }

    /// The value, if it is the same in every fight.
    pub fn constant(&self) -> Option<Number> {
        match self {
            Self::Constant(value) => Some(*value),
            _ => None,
        }
    }

    /// Whether it reads an enemy's HP, which a difficulty has scaled already.
    pub fn reads_enemy_hp(&self) -> bool {
        match self {
            Self::Constant(_) | Self::Read(Var::Of(Who::Player, _)) => false,
            Self::Read(var) => matches!(var, Var::Of(_, Stat::Hp | Stat::MaxHp) | Var::Damage),
            Self::Apply(_, sides) => sides.iter().any(Self::reads_enemy_hp),
            Self::If(parts) => parts[1..].iter().any(Self::reads_enemy_hp),
        }
    }

    /// Whether it reads the one whom an effect lands on.
    pub fn reads_target(&self) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Read(var) => matches!(var, Var::Of(Who::Target, _)),
            Self::Apply(_, sides) => sides.iter().any(Self::reads_target),
            Self::If(parts) => parts.iter().any(Self::reads_target),
        }
    }

    fn evaluate(&self, facts: &impl Facts) -> Number {
        match self {
            Self::Constant(value) => *value,
            Self::Read(var) => facts.read(*var),
            Self::Apply(op, sides) => op.apply(sides[0].value(facts), sides[1].value(facts)),
            Self::If(parts) => parts[if parts[0].holds(facts) { 1 } else { 2 }].value(facts),
        }
    }
}

/// An expression with the text that its author wrote, for explanations to quote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub expr: Expr,
    pub text: Box<str>,
}

impl Formula {
    pub fn constant(value: Number) -> Self {
        Self { expr: Expr::Constant(value), text: value.to_string().into() }
    }

    /// A share of a stat.
    pub fn share(share: Percent, of: Var) -> Self {
        let factors = [Expr::Read(of), Expr::Constant(Number::from_millionths(share.millionths()))];
        Self { expr: Expr::Apply(Op::Multiply, Box::new(factors)), text: share.to_string().into() }
    }
}

/// Whether a condition holds. An absent one does.
#[inline]
pub fn holds(condition: Option<&Formula>, facts: &impl Facts) -> bool {
    condition.is_none_or(|condition| condition.expr.holds(facts))
}
