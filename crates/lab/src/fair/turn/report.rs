//! The worst round that was found, and whether it can be survived.

use bossforge_core::{Hp, Label, Time};
use bossforge_turn::rules::Rules;
use bossforge_turn::{Actor, Event, Fight, Happening, Observation, Setup};
use serde::Serialize;

use super::beam::Found;
use super::play::Turn;

#[derive(Debug, Serialize)]
pub struct Report<'p> {
    /// The moves of the worst rounds.
    pub attacks: Vec<Attack<'p>>,
    /// One for each encounter.
    pub rounds: Vec<Round<'p>>,
}

#[derive(Debug, Serialize)]
pub struct Attack<'p> {
    pub encounter: &'p Label,
    pub enemy: &'p Label,
    #[serde(rename = "move")]
    pub used: &'p Label,
    /// To the whole round.
    pub answers: Vec<Answer>,
}

/// How a player with full HP can survive a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// With no defense.
    Endure,
    /// By spending the turn on as much defense as it can gain.
    Defend,
}

#[derive(Debug, Serialize)]
pub struct Round<'p> {
    pub encounter: &'p Label,
    pub round: Time,
    /// After armor and before defense, up to the player's next turn or its death.
    pub damage: Hp,
    pub hp: Hp,
    pub max_defense: Hp,
    pub answers: Vec<Answer>,
    /// Of a player who passes, or who defends if passing is death.
    pub events: Vec<Event<'p>>,
    pub rounds_searched: Time,
    pub states_searched: u64,
    pub unseen: Vec<Unseen<'p>>,
    /// The first round that can have no answer, which may be milder than the worst.
    #[serde(skip)]
    pub deadly_from: Option<Time>,
    /// The fight as the round begins.
    #[serde(skip)]
    pub before: Fight,
    #[serde(skip)]
    pub setup: Setup,
    #[serde(skip)]
    pub rules: &'p Rules,
}

/// A move that the search never saw used.
#[derive(Debug, Serialize)]
pub struct Unseen<'p> {
    pub enemy: &'p Label,
    #[serde(rename = "move")]
    pub unused: &'p Label,
}

impl<'p> Round<'p> {
    pub(super) fn new(rules: &'p Rules, setup: &Setup, found: &Found) -> Self {
        let before = found.worst.clone();
        let [passed, defended] =
            [Turn::Pass, Turn::Defend].map(|turn| turn.damage_taken(rules, &before));
        let answers = [(Answer::Endure, passed), (Answer::Defend, defended)].into_iter();
        let (told, outcome) =
            if passed.kills { (Turn::Defend, defended) } else { (Turn::Pass, passed) };
        let mut events = Vec::new();
        told.play(rules, &mut before.clone(), &mut |event: Event<'p>| events.push(event));
        events.retain(|event| !matches!(event.what, Happening::Choice { .. }));
        let seen = Observation::new(rules, &before);
        Self {
            encounter: &rules.encounters[setup.encounter].label,
            round: before.round(),
            damage: outcome.damage,
            hp: seen.hp().0,
            max_defense: seen.defense().1.min(super::play::best_defense(rules)),
            answers: answers
                .filter(|(_, outcome)| !outcome.kills)
                .map(|(answer, _)| answer)
                .collect(),
            events,
            rounds_searched: found.rounds,
            states_searched: found.states,
            unseen: unseen(rules, found),
            deadly_from: found.deadly_from,
            before,
            setup: setup.clone(),
            rules,
        }
    }

    /// Each move of the round, with the kind of enemy that uses it.
    pub fn moves(&self) -> impl Iterator<Item = (&'p Label, &'p Label)> {
        self.events.iter().filter_map(|event| match (event.actor, event.what) {
            (Actor::Enemy { label, .. }, Happening::Move { used, .. }) => Some((label, used)),
            _ => None,
        })
    }
}

fn unseen<'p>(rules: &'p Rules, found: &Found) -> Vec<Unseen<'p>> {
    let of_kind = |kind| {
        let enemy = &rules.enemies[kind];
        let moves = enemy.mind.selector.moves.iter();
        moves
            .filter(move |(id, _)| !found.used.0.contains(&(kind, *id)))
            .map(|(_, unused)| Unseen { enemy: &enemy.label, unused: &unused.label })
    };
    found.kinds.iter().copied().flat_map(of_kind).collect()
}

impl<'p> Report<'p> {
    pub(super) fn new(rounds: Vec<Round<'p>>) -> Self {
        let attacks = rounds.iter().flat_map(|round| {
            round.moves().map(|(enemy, used)| Attack {
                encounter: round.encounter,
                enemy,
                used,
                answers: round.answers.clone(),
            })
        });
        Self { attacks: attacks.collect(), rounds }
    }

    pub fn is_fair(&self) -> bool {
        self.rounds.iter().all(|round| !round.answers.is_empty())
    }
}
