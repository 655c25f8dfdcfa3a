//! The bots of real-time combat.

mod crew;
mod cues;
mod defence;
mod duel;
mod glimpse;
mod ground;
mod habit;
mod human;
mod items;
mod journey;
mod limbs;
mod offence;
mod person;
mod position;
mod random;
mod threat;
mod trials;

use bossforge_action::rules::{BotProfile, Rules};
use bossforge_action::{Controls, Observation, Report, TICKS_PER_SECOND};
use bossforge_core::{Dice, Hp};
use bossforge_pack::{Problem, words_for};

use crate::run::Taste;
use crate::{BotKind, name};
pub use crew::Crew;
use habit::Drudge;
pub use items::flask;
use person::Person;
use random::Masher;

#[derive(Clone, Debug)]
pub struct Bot {
    pub name: String,
    pub kind: BotKind<BotProfile>,
}

impl Bot {
    pub fn named(rules: &Rules, name: &str) -> Result<Self, Problem> {
        let (name, kind) = name::read(name, &rules.bots, words_for(), |it, style| {
            std::mem::replace(&mut it.style, style)
        })?;
        Ok(Self { name, kind })
    }

    /// How it picks between fights. It knows their things as well as it knows their moves.
    pub fn taste(&self) -> BotKind<Taste> {
        self.kind.map(|it| Taste { care: it.knowledge, heal_below: it.heal_below })
    }

    /// The bot at the controls of one fight, which may be under way.
    pub fn pilot(&self, observed: Observation, dice: Dice) -> Pilot {
        Pilot(match &self.kind {
            BotKind::Random => Hands::Random(Masher::new(dice)),
            BotKind::Person(profile) => match profile.habit {
                Some(habit) => Hands::Habit(Drudge::new(habit, profile).into()),
                None => Hands::Person(Person::new(profile, observed, dice).into()),
            },
            BotKind::Dummy(amounts) => Hands::Dummy(amounts.clone(), Controls::new(), None),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Pilot(Hands);

#[derive(Clone, Debug)]
enum Hands {
    Person(Box<Person>),
    Habit(Box<Drudge>),
    Random(Masher),
    Dummy(Vec<Hp>, Controls, Option<Report<'static>>),
}

impl Pilot {
    /// What it has learned, if it is one that can.
    fn practice(&mut self) -> Option<&mut Option<crate::Practice>> {
        if let Hands::Person(person) = &mut self.0 { Some(&mut person.practice) } else { None }
    }

    /// The controls and the reports for the next tick. It must be asked before every tick.
    #[inline]
    pub fn tick(&mut self, observed: Observation) -> (&Controls, &[Report<'static>]) {
        match &mut self.0 {
            Hands::Person(person) => (person.tick(observed), &[]),
            Hands::Habit(drudge) => (drudge.tick(observed), &[]),
            Hands::Random(masher) => (masher.tick(observed), &[]),
            Hands::Dummy(amounts, still, blow) => {
                *blow = dummy_blow(amounts, observed);
                (still, blow.as_slice())
            }
        }
    }
}

/// On the last tick of each second, straight off the first monster's HP.
fn dummy_blow(amounts: &[Hp], observed: Observation) -> Option<Report<'static>> {
    let tick = Some(observed.now() + 1).filter(|tick| tick % TICKS_PER_SECOND == 0)?;
    let amount = amounts.get((tick / TICKS_PER_SECOND) as usize - 1).or(amounts.last());
    let target = observed.foes().find(|monster| monster.is_targetable())?.id();
    amount.filter(|amount| **amount > 0).map(|&amount| Report::Damage { target, amount })
}
