//! How a bot picks between the fights of a run, under any rule set. It goes by what each thing has
//! been seen to do in a fight, and never by its price.

mod appraisal;
mod worth;

use std::sync::{Arc, OnceLock};

use bossforge_core::{Dice, Hp, Outcome, Percent};
use bossforge_run::{Bout, Entry, Hero, Outset, Pick, Run, RunHost};

use crate::{BotKind, happens};
use appraisal::Appraisal;
use worth::{FATAL, Judge};

/// A rule set whose fights a bot can try things out in.
pub trait Trials: RunHost {
    type Course: Clone + PartialEq + Send + Sync + 'static;

    /// How many fights an appraisal may take.
    const FIGHTS: usize;

    fn outset(course: &Self::Course) -> &Outset;

    /// The course on which a player of this one has learned what things are worth.
    fn learned_on(&self, course: &Self::Course) -> Self::Course {
        course.clone()
    }

    /// Plays fights of a run with the usual bot.
    fn trials(&self, course: &Self::Course) -> impl Fn(&Bout, &Hero) -> Trial;
}

/// How a fight went.
#[derive(Debug)]
pub struct Trial {
    pub outcome: Outcome,
    pub hero: Hero,
    /// The share of their HP that the enemies have left.
    pub work_left: Percent,
}

/// What a bot's profile says of its picks.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// The chance that it goes by worth, and not at random.
    pub care: Percent,
    /// The share of its HP below which it heals before all else.
    pub heal_below: Percent,
}

/// What a bot knows of one run. That is worked out when any bot of the pack first needs it.
#[derive(Clone, Debug, Default)]
pub struct Guide(OnceLock<Arc<Appraisal>>);

impl Guide {
    /// Which of the options to pick, for a run that waits for a choice. Each call to one guide must be
    /// for the same course.
    pub fn pick<R: Trials>(
        &self,
        bot: &BotKind<Taste>,
        (rules, course): (&R, &R::Course),
        run: &Run,
        dice: &mut Dice,
    ) -> usize {
        let entries = run.options(rules.tables());
        let open = || entries.iter().enumerate().filter(|(_, entry)| entry.obstacle.is_none());
        let taste = match bot {
            BotKind::Person(taste) if open().count() > 1 => **taste,
            BotKind::Random => return any_of(open(), dice).unwrap_or(0),
            _ => return open().next_back().map_or(0, |(option, _)| option),
        };
        let appraisal = self.0.get_or_init(|| {
            rules.tables().memo.get(rules.learned_on(course), |it| Appraisal::new(rules, it))
        });
        let judge = Judge::new(rules.tables(), appraisal, run, taste.heal_below);
        let healing = open().map(|(option, entry)| (judge.healing(entry.pick), option));
        if let Some((1.., option)) = healing.filter(|_| judge.is_low()).max() {
            return option;
        }
        let is_tempting = |(_, entry): &(usize, &Entry)| match entry.pick {
            Pick::Leave => false,
            Pick::Take(thing) => rules.tables().things[thing].is_lasting,
            Pick::Choose(_) => judge.of(entry) > FATAL / 2,
            _ => true,
        };
        let whim = (!happens(taste.care, dice)).then(|| any_of(open().filter(is_tempting), dice));
        let best = || judge.best(open()).unwrap_or(0);
        whim.flatten().unwrap_or_else(best)
    }
}

/// The largest share of its HP that any enemy has left. Each comes with its max HP.
pub(crate) fn work_left(enemies: impl Iterator<Item = (Hp, Hp)>) -> Percent {
    let share = |(hp, max_hp): (Hp, Hp)| {
        Percent::FULL.millionths() * i64::from(hp) / i64::from(max_hp.max(1))
    };
    Percent::from_millionths(enemies.map(share).max().unwrap_or(0))
}

fn any_of<'e>(
    mut options: impl Iterator<Item = (usize, &'e Entry)> + Clone,
    dice: &mut Dice,
) -> Option<usize> {
    options.nth(dice.below(options.clone().count() as u64) as usize).map(|(option, _)| option)
}
