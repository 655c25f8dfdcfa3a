//! Fairness: whether a player has an answer to whatever a fight can do.
//!
//! Both searches copy a fight and step it, so they judge the rules that are played. Neither depends
//! on the number of threads.

pub mod action;
mod assess;
pub mod turn;

use bossforge_core::Time;
use bossforge_pack::{Conditions, Content, Pack, Problem, RuleSet};

pub(crate) use assess::assess;
pub use assess::{Flaw, Lack};

/// What is to be searched, as its user names things.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// An enemy or an encounter. With none, all of them.
    pub id: Option<&'a str>,
    pub conditions: &'a Conditions,
    /// In real time: the ticks from the start of a windup to the first press that can answer it.
    pub reaction: Option<Time>,
    pub seed: u64,
}

/// The pack with each enemy's `attack` at its highest roll, if any is rolled. That is the one to
/// survey, since dice alone seldom come to it.
pub fn at_worst(pack: &Pack) -> Option<Pack> {
    let attacks: Vec<_> = match &pack.content {
        Content::Turn(rules) => {
            rules.enemies.rows().iter().map(|it| (&it.label, it.attack)).collect()
        }
        Content::Action(rules) => {
            rules.enemies.rows().iter().map(|it| (&it.label, it.attack)).collect()
        }
        Content::Boss(_) => Vec::new(),
    };
    let mut tree = None;
    for (label, attack) in attacks.into_iter().filter(|(_, attack)| attack.exact().is_none()) {
        let highest = format!("enemy.{}.attack={}", label.id, attack.high);
        tree.get_or_insert_with(|| pack.tree.clone()).set(&highest).ok()?;
    }
    tree?.compile().ok()
}

/// A search that is ready to run, under either rule set.
#[derive(Debug)]
pub enum Survey<'p> {
    Action(action::Survey<'p>),
    Turn(turn::Survey<'p>),
}

impl<'p> Survey<'p> {
    pub fn new(pack: &'p Pack, question: Question) -> Result<Self, Problem> {
        if let Content::Action(rules) = &pack.content {
            return action::Survey::new(rules, question).map(Self::Action);
        }
        let rules = pack.turn()?;
        if question.reaction.is_some() {
            return Err(RuleSet::Turn.lacks("--reaction"));
        }
        turn::Survey::new(rules, question).map(Self::Turn)
    }
}
