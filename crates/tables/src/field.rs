//! What a table can hold, and what each of its fields looks like in a cell.
//!
//! A field is a key of the schema, with dots for those inside a table, or one of a few that only
//! sheets have. So a new key can be a column with no change here.

use bossforge_pack::RuleSetKind;
use bossforge_pack::importer::{Shape, root_shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableKind {
    /// A key of the pack in each row, with its value.
    Values,
    Player,
    Enemies,
    Weapons,
    Moves,
    Cards,
}

impl TableKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Values, Self::Player, Self::Enemies, Self::Weapons, Self::Moves, Self::Cards];

    pub fn word(self) -> &'static str {
        match self {
            Self::Values => "values",
            Self::Player => "player",
            Self::Enemies => "enemies",
            Self::Weapons => "weapons",
            Self::Moves => "moves",
            Self::Cards => "cards",
        }
    }

    /// The form of a field, if such a table has it under these rules.
    pub(crate) fn form(self, rules: RuleSetKind, field: &str) -> Option<Form> {
        let names = || Form::List(Form::Text.into());
        let form = match (self, rules, field) {
            (Self::Values, _, "key" | "value") => Form::Text,
            (Self::Player, _, "hp" | "attack") => Form::Whole,
            (Self::Values | Self::Player, ..) => return None,
            (_, _, "id") | (Self::Enemies | Self::Weapons, _, "variant") => Form::Text,
            (Self::Enemies, RuleSetKind::Turn | RuleSetKind::Action, "boss") => Form::Bool,
            (Self::Enemies, RuleSetKind::Turn | RuleSetKind::Action, "hp" | "attack") => Form::Roll,
            (Self::Enemies | Self::Moves, _, "magic") => return self.form(rules, "attack"),
            (Self::Enemies, _, "moves") | (Self::Moves, _, "enemy") => names(),
            (Self::Moves, RuleSetKind::Action, "weapon") => names(),
            (Self::Moves, _, "weight") => Form::Weight,
            (Self::Moves, RuleSetKind::Turn | RuleSetKind::Action, "attack") => Form::Amount,
            (Self::Moves, RuleSetKind::Turn | RuleSetKind::Action, "power") => Form::Percent,
            (Self::Moves, RuleSetKind::Turn | RuleSetKind::Action, "heal") => Form::Amount,
            (Self::Moves, RuleSetKind::Turn, "defend" | "amount") => Form::Amount,
            (Self::Moves, RuleSetKind::Turn, "hits" | "turns") => Form::Whole,
            (Self::Moves, RuleSetKind::Turn, "buff" | "debuff") => Form::Text,
            (Self::Moves, RuleSetKind::Action, "poise") => Form::Whole,
            (Self::Moves, RuleSetKind::Action, "reach" | "arc") => Form::Number,
            (Self::Cards, RuleSetKind::Turn, "attack" | "defend" | "heal" | "amount") => {
                Form::Amount
            }
            (
                Self::Cards,
                RuleSetKind::Turn,
                "hits" | "turns" | "draw" | "discard" | "gain_energy",
            ) => Form::Whole,
            (Self::Cards, RuleSetKind::Turn, "buff" | "debuff" | "target" | "kind") => Form::Text,
            (Self::Cards, ..) => return Form::at(rules, &format!("card.*.{field}")),
            (Self::Enemies, ..) => return Form::at(rules, &format!("enemy.*.{field}")),
            (Self::Weapons, ..) => return Form::at(rules, &format!("weapon.*.{field}")),
            (Self::Moves, ..) => return Form::at(rules, &format!("enemy.*.move.*.{field}")),
        };
        Some(form)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Bool,
    Whole,
    /// A whole number, or a range that one is rolled from.
    Roll,
    Number,
    Percent,
    Time,
    Text,
    Keyword(Vec<&'static str>),
    Expression,
    /// A whole number, a share of a stat, a roll or an expression.
    Amount,
    /// An expression. Only its size beside others counts, so a `%` on a number means nothing.
    Weight,
    List(Box<Form>),
    Pair(Box<Form>),
    /// Only TOML can say it.
    Toml,
}

impl Form {
    /// That of the key at a path from the top of a pack.
    pub(crate) fn at(rules: RuleSetKind, path: &str) -> Option<Self> {
        path.split('.').try_fold(root_shape(rules), inside).map(Self::of)
    }

    fn of(shape: Shape) -> Self {
        match shape {
            Shape::Bool | Shape::False => Self::Bool,
            Shape::Whole(..) => Self::Whole,
            Shape::Number => Self::Number,
            Shape::Percent => Self::Percent,
            Shape::Time => Self::Time,
            Shape::Text => Self::Text,
            Shape::Keywords(words) => Self::Keyword(words),
            Shape::Expression => Self::Expression,
            Shape::List(item) => Self::List(Self::of(*item).into()),
            Shape::Pair(end, _) => Self::Pair(Self::of(*end).into()),
            Shape::Named(_) | Shape::Table { .. } => Self::Toml,
            Shape::Either(shapes) => {
                let plain = shapes.into_iter().map(Self::of).filter(|form| *form != Self::Toml);
                let either = |one, other| match (one, other) {
                    (Self::Whole, Self::Pair(_)) => Self::Roll,
                    _ => Self::Expression,
                };
                plain.reduce(either).unwrap_or(Self::Toml)
            }
        }
    }

    /// Whether a cell of it usually starts with a number.
    pub(crate) fn is_figure(&self) -> bool {
        use Form::{Amount, Number, Percent, Roll, Time, Whole};
        matches!(self, Whole | Roll | Number | Percent | Time | Amount)
    }

    /// Whether it has numbers, which a unit or a word in its heading could change.
    pub(crate) fn is_measured(&self) -> bool {
        self.is_figure() || matches!(self, Self::Weight | Self::Expression | Self::Pair(_))
    }
}

fn inside(shape: Shape, key: &str) -> Option<Shape> {
    match shape {
        Shape::Table { keys, .. } => keys.iter().find(|it| it.name == key).map(|it| (it.shape)()),
        Shape::Named(thing) => Some(*thing),
        Shape::Either(shapes) => shapes.into_iter().find_map(|shape| inside(shape, key)),
        _ => None,
    }
}
