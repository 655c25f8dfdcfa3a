//! The figures of a pack, as tools vary them: by key, and written back as their author wrote them.

use bossforge_core::Number;
use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use crate::Pack;
use crate::problem::{Problem, Problems};
use crate::tree::{Node, Origin, Tree, Value};

/// A number, a percentage or a time in seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// As `--set` names it.
    pub key: String,
    pub value: Number,
    pub notation: Notation,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Whole,
    Decimal,
    Percent,
    /// A percentage with its sign, which is a change and not a share.
    Change,
    Seconds,
}

impl Notation {
    /// Reads `12`, `1.5`, `70%`, `+30%` or `1.5s`.
    pub fn read(text: &str) -> Option<(Number, Self)> {
        let text = text.trim();
        let (digits, notation) = match (text.strip_suffix('%'), text.strip_suffix('s')) {
            (Some(digits), _) if text.starts_with(['+', '-']) => (digits, Self::Change),
            (Some(digits), _) => (digits, Self::Percent),
            (_, Some(digits)) => (digits, Self::Seconds),
            _ if text.contains('.') => (text, Self::Decimal),
            _ => (text, Self::Whole),
        };
        Some((Number::parse(digits.trim_start_matches('+').trim_end())?, notation))
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::Whole | Self::Decimal => "",
            Self::Percent | Self::Change => "%",
            Self::Seconds => "s",
        }
    }

    /// The least change that a designer would make.
    pub fn step(self) -> Number {
        match self {
            Self::Decimal | Self::Seconds => Number::from_millionths(50_000),
            _ => Number::whole(1),
        }
    }

    pub fn spell(self, value: Number) -> String {
        let sign = if self == Self::Change && value >= Number::ZERO { "+" } else { "" };
        format!("{sign}{value}{}", self.unit())
    }
}

/// A figure, and the value that it is to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub figure: Figure,
    pub to: Number,
}

impl Change {
    /// As `--set` takes it.
    pub fn assignment(&self) -> String {
        format!("{}={}", self.figure.key, self.figure.notation.spell(self.to))
    }
}

impl Figure {
    fn of(key: String, node: &Node) -> Option<Self> {
        let (value, notation) = match &node.value {
            Value::Text(text) => Notation::read(text).filter(|(_, it)| !it.unit().is_empty())?,
            Value::Decimal(_) => (Number::parse(&node.digits()?)?, Notation::Decimal),
            _ => (Number::parse(&node.digits()?)?, Notation::Whole),
        };
        Some(Self { key, value, notation, origin: node.origin.clone() })
    }

    pub fn spelled(&self) -> String {
        self.notation.spell(self.value)
    }

    #[must_use]
    pub fn at(&self, to: Number) -> Change {
        Change { figure: self.clone(), to }
    }
}

impl Tree {
    pub fn figure(&self, key: &str) -> Result<Figure, Problem> {
        let node = self.node(key)?;
        Figure::of(key.trim().nfc().collect(), node)
            .ok_or_else(|| Problem::new(msg!("not-a-figure", key = key)))
    }

    /// Every figure of the thing called `id` under the key `kind`, in the order that they are
    /// written.
    pub fn figures_of(&self, kind: &str, id: &str) -> Vec<Figure> {
        let mut figures = Vec::new();
        if let Some(thing) = self.0.get(kind).and_then(|things| things.get(id)) {
            collect(thing, format!("{kind}.{id}"), &mut figures);
        }
        // An id with a dot in it cannot be named.
        figures.retain(|figure| self.figure(&figure.key).as_ref() == Ok(figure));
        figures
    }

    pub fn changed(&self, changes: &[Change]) -> Result<Pack, Problems> {
        let mut tree = self.clone();
        changes.iter().try_for_each(|change| tree.set(&change.assignment()))?;
        tree.compile()
    }
}

fn collect(node: &Node, key: String, figures: &mut Vec<Figure>) {
    let children =
        node.children().filter(|(name, _)| !["name", "flavour", "warning"].contains(&&**name));
    children.for_each(|(name, child)| collect(child, format!("{key}.{name}"), figures));
    figures.extend(Figure::of(key, node));
}
