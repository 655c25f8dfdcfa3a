//! Difficulties, and the levels of one that climbs.

use bossforge_core::saved::Figure;
use bossforge_core::{Label, MAX_FIGURE, Percent, labelled, saved};
use bossforge_run::Boost;

use super::{DifficultyId, Effect, Rules};

#[derive(Debug)]
pub struct Difficulty {
    pub label: Label,
    /// Whether it is played at a level, each of which adds its percentages again.
    pub has_levels: bool,
    /// What is added to enemies' HP, in millionths. It may be below 0.
    pub hp: i64,
    pub attack: i64,
    pub rewards: i64,
    /// By rising level.
    pub tiers: Vec<Tier>,
}

labelled!(Difficulty);

/// What changes from some level on.
#[derive(Debug)]
pub struct Tier {
    pub from: u32,
    /// The share of their length that cooldowns, wind-ups and enrage timers keep. The highest tier
    /// that has one decides.
    pub timers: Option<Percent>,
    /// Added to the chance of an elite at each stage of a run that may have one.
    pub elites: Percent,
    /// Run by each boss as it arrives.
    pub bosses: Vec<Effect>,
}

/// A difficulty at one of its levels. The default is the pack as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub difficulty: DifficultyId,
    pub number: u32,
}

impl Default for Level {
    fn default() -> Self {
        Self { difficulty: DifficultyId::default(), number: 1 }
    }
}

saved!(Level { difficulty, number: Figure });

/// What a level multiplies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale {
    pub hp: Percent,
    pub attack: Percent,
    pub rewards: Percent,
    pub timers: Percent,
}

impl Scale {
    #[inline]
    #[must_use]
    pub fn boosted(self, Boost { hp, attack }: Boost) -> Self {
        Self { hp: self.hp.times(hp), attack: self.attack.times(attack), ..self }
    }
}

impl Level {
    /// Reads `hard` or `ascension:5`.
    pub fn parse(rules: &Rules, text: &str) -> Option<Self> {
        let (id, number) = text.split_once(':').map_or((text, None), |(id, n)| (id, Some(n)));
        let difficulty = rules.difficulties.find(id)?;
        let number = match (rules.difficulties[difficulty].has_levels, number) {
            (false, None) => 1,
            (true, Some(number)) => number.parse().ok().filter(|n| *n <= MAX_FIGURE as u32)?,
            _ => return None,
        };
        Some(Self { difficulty, number })
    }

    /// The text that [`parse`](Self::parse) reads.
    pub fn name(self, rules: &Rules) -> String {
        let Difficulty { label, has_levels, .. } = &rules.difficulties[self.difficulty];
        if *has_levels { format!("{}:{}", label.id, self.number) } else { label.id.clone() }
    }

    /// Its difficulty's label, and its number if that has levels.
    pub fn shown(self, rules: &Rules) -> (&Label, Option<u32>) {
        let difficulty = &rules.difficulties[self.difficulty];
        (&difficulty.label, difficulty.has_levels.then_some(self.number))
    }

    /// The level that clearing a run at this one unlocks, if there is one.
    pub fn unlocks(self, rules: &Rules) -> Option<Self> {
        if rules.difficulties[self.difficulty].has_levels {
            return (self.number < MAX_FIGURE as u32)
                .then_some(Self { number: self.number + 1, ..self });
        }
        let (difficulty, _) = rules.difficulties.iter().find(|(_, other)| other.has_levels)?;
        Some(Self { difficulty, number: 1 })
    }

    #[inline]
    pub fn tiers(self, rules: &Rules) -> impl DoubleEndedIterator<Item = &Tier> {
        rules.difficulties[self.difficulty]
            .tiers
            .iter()
            .filter(move |tier| tier.from <= self.number)
    }

    #[inline]
    pub fn scale(self, rules: &Rules) -> Scale {
        let difficulty = &rules.difficulties[self.difficulty];
        let is_as_written = [difficulty.hp, difficulty.attack, difficulty.rewards] == [0; 3];
        if is_as_written && difficulty.tiers.is_empty() {
            let [hp, attack, rewards, timers] = [Percent::FULL; 4];
            return Scale { hp, attack, rewards, timers };
        }
        let raised = |step: i64| {
            let added = step.saturating_mul(self.number.into());
            Percent::from_millionths(added.saturating_add(Percent::FULL.millionths()))
        };
        Scale {
            hp: raised(difficulty.hp),
            attack: raised(difficulty.attack),
            rewards: raised(difficulty.rewards),
            timers: self.tiers(rules).rev().find_map(|tier| tier.timers).unwrap_or(Percent::FULL),
        }
    }
}
