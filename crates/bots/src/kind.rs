//! The bots by name.

use std::fmt;
use std::str::FromStr;

use bossforge_core::{Hp, MAX_FIGURE};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum BotKind {
    /// Gives any input at all.
    Random,
    /// Sees little, and reacts late.
    Novice,
    #[default]
    Average,
    /// Sees much, and reacts soon.
    Expert,
    /// Uses no board and never moves: it deals these amounts, one each turn or second, and repeats
    /// the last. 0 is a pass.
    Dummy(Vec<Hp>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnknownBot {
    Name,
    /// It is the dummy, but its amounts cannot be read.
    Amounts,
}

impl BotKind {
    pub const NAMES: [&str; 5] = ["random", "novice", "average", "expert", "dummy"];

    pub fn uses_board(&self) -> bool {
        !matches!(self, Self::Dummy(_))
    }
}

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let amount = |text: &str| {
            text.trim().parse().ok().filter(|amount| (0..=MAX_FIGURE).contains(amount))
        };
        match text.split_once(':').map_or((text, None), |(name, amounts)| (name, Some(amounts))) {
            ("random", None) => Ok(Self::Random),
            ("novice", None) => Ok(Self::Novice),
            ("average", None) => Ok(Self::Average),
            ("expert", None) => Ok(Self::Expert),
            ("dummy", amounts) => amounts
                .and_then(|list| list.split(',').map(amount).collect())
                .map(Self::Dummy)
                .ok_or(UnknownBot::Amounts),
            _ => Err(UnknownBot::Name),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Novice => f.write_str("novice"),
            Self::Average => f.write_str("average"),
            Self::Expert => f.write_str("expert"),
            Self::Dummy(amounts) => write!(
                f,
                "dummy:{}",
                amounts.iter().map(Hp::to_string).collect::<Vec<_>>().join(",")
            ),
        }
    }
}
