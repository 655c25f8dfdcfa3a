//! How a pack's bots play. No rule reads this.

use bossforge_core::{Dial, Label, Percent, Profile, Time, labelled};

#[derive(Clone, Debug)]
pub struct BotProfile {
    pub label: Label,
    /// How many blocks beyond the shortest legal path it follows, in hundredths.
    pub reach: i32,
    /// The chance that it overlooks a colour or a card.
    pub mistakes: Percent,
    /// The chances, on each turn, that it reads the intents, that it reckons with the enemies'
    /// reactions, and that it searches the board and thinks a round ahead.
    pub attention: Percent,
    pub knowledge: Percent,
    pub planning: Percent,
    /// What multiplies the worth that it puts on damage.
    pub greed: Percent,
    /// The share of its HP below which heals before all else.
    pub heal_below: Percent,
    /// The chance that it picks between fights by worth, and not at random.
    pub shopping: Percent,
    /// How many rounds take it half of the way to mastering a fight.
    pub learning: i32,
    pub style: Style,
    /// With one, it does that and nothing else.
    pub habit: Option<Habit>,
}

labelled!(BotProfile);

impl Profile for BotProfile {
    fn dials(&mut self) -> Vec<(&'static str, Dial<'_>)> {
        vec![
            ("reach", Dial::Hundredths(&mut self.reach)),
            ("mistakes", Dial::Chance(&mut self.mistakes)),
            ("attention", Dial::Chance(&mut self.attention)),
            ("knowledge", Dial::Chance(&mut self.knowledge)),
            ("planning", Dial::Chance(&mut self.planning)),
            ("greed", Dial::Share(&mut self.greed)),
            ("heal_below", Dial::Chance(&mut self.heal_below)),
            ("shopping", Dial::Chance(&mut self.shopping)),
            ("learning", Dial::Whole(&mut self.learning)),
        ]
    }
}

/// Which enemy a bot attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The one whose death stops the most harm for the least work.
    #[default]
    Mixed,
    Weakest,
    /// The leftmost.
    Front,
}

/// A way to play that looks at no intent. It picks among the board's colours, or the pack's cards,
/// by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub pick: usize,
    /// What it plays first, and for how many turns.
    pub first: Option<(usize, Time)>,
    /// What it plays when it cannot play the one that it wants. With none, any will do.
    pub otherwise: Option<usize>,
}
