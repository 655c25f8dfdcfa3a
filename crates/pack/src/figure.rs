//! The figures of a pack, as tools vary them: by key, and written back as their author wrote them.

use bossforge_core::Number;
use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use crate::origin::Origin;
use crate::pack::Pack;
use crate::problem::{Problem, Problems};
use crate::tree::{Node, Tree, Value};

/// Keys whose text is for people or for the host, whatever digits it has.
const WORDS: [&str; 8] = ["id", "name", "flavour", "warning", "cue", "icon", "aura", "image"];
/// Keys at which `[low, high]` is one figure that is rolled.
const ROLLED: [&str; 2] = ["hp", "attack"];

/// A number, a percentage, a time in seconds, or a roll such as `hp = [40, 44]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// As `--set` names it.
    pub key: String,
    /// Of a roll, its middle.
    pub value: Number,
    pub notation: Notation,
    roll: Option<[i64; 2]>,
    pub origin: Origin,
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
        format!("{}={}", self.figure.key, self.spelled())
    }

    /// The new value, as a pack would have it.
    pub fn spelled(&self) -> String {
        match self.ends() {
            Some([low, high]) => format!("[{low}, {high}]"),
            None => self.figure.notation.spell(self.to),
        }
    }

    /// Both ends of a roll keep their share of its middle, to the nearest whole number.
    pub(crate) fn ends(&self) -> Option<[i64; 2]> {
        let [from, to] = [self.figure.value, self.to].map(|it| i128::from(it.millionths()));
        let scaled = |end: i64| match from {
            0 => i64::from(self.to.floor()),
            // What was never 0, such as HP, does not round down to it.
            _ => (((2 * i128::from(end) * to + from) / (2 * from)) as i64)
                .max(i64::from(end > 0 && to > 0)),
        };
        Some(self.figure.roll?.map(scaled))
    }
}

impl Figure {
    fn of(key: String, node: &Node) -> Option<Self> {
        let roll =
            roll(node).filter(|_| key.rsplit('.').next().is_some_and(|it| ROLLED.contains(&it)));
        let (value, notation) = match (&node.value, roll) {
            (_, Some([low, high])) => {
                (Number::parse(&(high - (high - low) / 2).to_string())?, Notation::Whole)
            }
            (Value::Text(text), _) => {
                Notation::read(text).filter(|(_, it)| !it.unit().is_empty())?
            }
            (Value::Decimal(_), _) => (Number::parse(&node.digits()?)?, Notation::Decimal),
            _ => (Number::parse(&node.digits()?)?, Notation::Whole),
        };
        Some(Self { key, value, notation, roll, origin: node.origin.clone() })
    }

    pub fn spelled(&self) -> String {
        self.at(self.value).spelled()
    }

    pub fn is_roll(&self) -> bool {
        self.roll.is_some()
    }

    #[must_use]
    pub fn at(&self, to: Number) -> Change {
        Change { figure: self.clone(), to }
    }
}

impl Tree {
    /// It may be one that a thing has from another that it is `like`.
    pub fn figure(&self, key: &str) -> Result<Figure, Problem> {
        self.written_figure(key).or_else(|_| self.expanded().written_figure(key))
    }

    /// The same, or if the table that it would be in has none, one that is as if it were `usual`.
    pub fn figure_or(&self, key: &str, usual: &str) -> Result<Figure, Problem> {
        self.figure(key).or_else(|_| {
            let mut tree = self.clone();
            tree.set(&format!("{key}={usual}"))?;
            tree.figure(key)
        })
    }

    pub(crate) fn written_figure(&self, key: &str) -> Result<Figure, Problem> {
        let node = self.node(key)?;
        Figure::of(key.trim().nfc().collect(), node)
            .ok_or_else(|| Problem::new(msg!("not-a-figure", key)))
    }

    /// Whether an enemy has a figure from another enemy's, and so changes with it.
    pub fn follows(&self, figure: &Figure, other: &Figure) -> bool {
        self.followers(other).iter().any(|(_, key)| *key == figure.key)
    }

    /// The enemies that have a figure from the one that it is written in, each with its key for it.
    pub fn followers(&self, figure: &Figure) -> Vec<(String, String)> {
        let Some((owner, rest)) =
            figure.key.strip_prefix("enemy.").and_then(|it| it.split_once('.'))
        else {
            return Vec::new();
        };
        let key = |enemy: &str| format!("enemy.{enemy}.{rest}");
        let has_it_from_owner = |enemy: &str| {
            let mut models = self.models_of(enemy);
            enemy != owner
                && models.find(|it| *it == owner || self.node(&key(it)).is_ok()) == Some(owner)
        };
        let enemies = self.root.get("enemy").into_iter().flat_map(|all| all.children());
        enemies
            .filter(|(id, _)| has_it_from_owner(id))
            .map(|(id, _)| (id.to_string(), key(&id)))
            .collect()
    }

    /// Every figure of the thing called `id` under the key `kind`, in the order that they are
    /// written.
    pub fn figures_of(&self, kind: &str, id: &str) -> Vec<Figure> {
        let whole = self.expanded();
        let leaves = whole.leaves_of(kind, id).into_iter();
        let figures = leaves.filter_map(|(key, node)| Figure::of(key, node));
        // An id with a dot in it cannot be named.
        figures.filter(|figure| whole.written_figure(&figure.key).as_ref() == Ok(figure)).collect()
    }

    /// The keys of that thing whose numbers are inside an expression, where no tool can move them.
    pub fn expressions_of(&self, kind: &str, id: &str) -> Vec<String> {
        let has_number = |text: &str| {
            let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.any(|word| word.parse::<u64>().is_ok())
        };
        let whole = self.expanded();
        let leaves = whole.leaves_of(kind, id).into_iter().filter(|(key, node)| {
            node.text().is_some_and(has_number) && Figure::of(key.clone(), node).is_none()
        });
        leaves.map(|(key, _)| key).collect()
    }

    fn leaves_of(&self, kind: &str, id: &str) -> Vec<(String, &Node)> {
        let mut leaves = Vec::new();
        if let Some(thing) = self.root.get(kind).and_then(|things| things.get(id)) {
            collect(thing, format!("{kind}.{id}"), &mut leaves);
        }
        leaves
    }

    pub fn changed(&self, changes: &[Change]) -> Result<Pack, Problems> {
        let mut tree = self.clone();
        changes.iter().try_for_each(|change| tree.set(&change.assignment()))?;
        tree.compile()
    }
}

fn roll(node: &Node) -> Option<[i64; 2]> {
    let Value::List(ends) = &node.value else { return None };
    match ends.iter().map(|end| &end.value).collect::<Vec<_>>()[..] {
        [&Value::Integer(low), &Value::Integer(high)] if (0..=high).contains(&low) => {
            Some([low, high])
        }
        _ => None,
    }
}

fn collect<'n>(node: &'n Node, key: String, leaves: &mut Vec<(String, &'n Node)>) {
    if node.text().is_some() || Figure::of(key.clone(), node).is_some() {
        return leaves.push((key, node));
    }
    let is_words = |name: &str, child: &Node| {
        WORDS.contains(&name) && child.children().all(|(lang, _)| lang == "en" || lang == "ko")
    };
    for (name, child) in node.children().filter(|(name, child)| !is_words(name, child)) {
        collect(child, format!("{key}.{name}"), leaves);
    }
}
