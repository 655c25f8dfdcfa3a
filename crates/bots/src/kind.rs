//! The kinds of bot.

use bossforge_core::Hp;

/// `P` is a rule set's profile.
#[derive(Clone, Debug)]
pub enum BotKind<P> {
    /// Gives any input at all.
    Random,
    /// Plays like a person, or by a habit.
    Person(Box<P>),
    /// Uses no board or deck, and never moves: it deals these amounts, one each turn or second, and repeats
    /// the last. 0 is a pass.
    Dummy(Vec<Hp>),
}

impl<P> BotKind<P> {
    pub fn is_dummy(&self) -> bool {
        matches!(self, Self::Dummy(_))
    }

    /// The same kind of bot, with something that is made of its profile.
    pub(crate) fn map<T>(&self, make: impl FnOnce(&P) -> T) -> BotKind<T> {
        match self {
            Self::Random => BotKind::Random,
            Self::Person(profile) => BotKind::Person(make(profile).into()),
            Self::Dummy(amounts) => BotKind::Dummy(amounts.clone()),
        }
    }

    pub fn profile(&self) -> Option<&P> {
        if let Self::Person(profile) = self { Some(profile) } else { None }
    }
}
