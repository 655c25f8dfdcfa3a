//! A lone boss's events as a fight would have them: with a time, an actor and ids. What its host
//! does to it, and says of the player, is among them.

use bossforge_boss::{BossEvent, BossRules, Reason};
use bossforge_core::{Actor, Hp, Id, Label, MoveId, Outcome, PhaseId, Time};
use bossforge_words::{Message, msg, narrate};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::event::Gist;

#[derive(Clone, Copy, Debug)]
pub struct Event<'p> {
    pub t: Time,
    pub boss: &'p BossRules,
    pub what: Happening,
}

/// An `index` is that of a move.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Happening {
    Damage {
        amount: Hp,
        hp: Hp,
    },
    Heal {
        amount: Hp,
        hp: Hp,
    },
    /// With the move that was under way.
    #[serde(rename = "damage")]
    PlayerDamage {
        amount: Hp,
        hp: Hp,
        #[serde(skip)]
        index: Option<usize>,
    },
    #[serde(rename = "heal")]
    PlayerHeal {
        amount: Hp,
        hp: Hp,
    },
    Choice {
        #[serde(skip)]
        index: usize,
        reason: Reason,
    },
    Move {
        #[serde(skip)]
        index: usize,
        ticket: u32,
    },
    Restart,
    End {
        outcome: Outcome,
    },
    #[serde(untagged)]
    Own(BossEvent),
}

impl<'p> Event<'p> {
    /// The key that names its phase or its move, and the label of that.
    pub fn subject(&self) -> Option<(&'static str, &'p Label)> {
        let mind = &self.boss.mind;
        match self.what {
            Happening::Own(
                BossEvent::Skip { phase, .. }
                | BossEvent::Transition { phase, .. }
                | BossEvent::Phase { phase, .. },
            ) => Some(("phase", &mind.phases.list[PhaseId::from_index(phase)].label)),
            Happening::Move { index, .. }
            | Happening::Choice { index, .. }
            | Happening::PlayerDamage { index: Some(index), .. }
            | Happening::Own(
                BossEvent::MoveCut { index, .. } | BossEvent::MoveTimedOut { index, .. },
            ) => Some(("move", &mind.selector.moves[MoveId::from_index(index)].label)),
            _ => None,
        }
    }
}

impl Serialize for Event<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = json!(self.what);
        self.subject().into_iter().for_each(|(key, label)| json[key] = json!(label));
        (json["t"], json["actor"]) = (self.t.into(), json!(crate::Event::actor(self)));
        json.serialize(serializer)
    }
}

impl<'p> crate::Event<'p> for Event<'p> {
    fn t(&self) -> Time {
        self.t
    }

    fn actor(&self) -> Actor<'p> {
        match self.what {
            Happening::PlayerDamage { .. }
            | Happening::PlayerHeal { .. }
            | Happening::End { .. } => Actor::Player,
            _ => Actor::Enemy { label: &self.boss.label, number: 1 },
        }
    }

    fn gist(&self) -> Gist<'p> {
        match (self.what, self.subject().map(|(_, label)| label)) {
            (Happening::Damage { .. } | Happening::PlayerDamage { .. }, _) => Gist::Damage,
            (Happening::Choice { reason, .. }, chosen) => Gist::Choice(chosen, reason),
            (Happening::Move { .. }, Some(used)) => Gist::Move(used),
            (Happening::Own(BossEvent::Transition { .. }), Some(to)) => Gist::Transition(to),
            (Happening::Own(BossEvent::Enrage), _) => Gist::Enrage,
            (Happening::Own(BossEvent::Death), _) => Gist::Death,
            (Happening::Own(BossEvent::Phase { .. } | BossEvent::Skip { .. }), _)
            | (Happening::Restart, _) => Gist::Notable,
            _ => Gist::Other,
        }
    }

    fn sentence(&self) -> Option<Message> {
        let (who, name) = (narrate::actor(self.actor()), self.subject().map(|(_, label)| label));
        Some(match self.what {
            Happening::Damage { amount, hp } | Happening::PlayerDamage { amount, hp, .. } => {
                match name {
                    Some(source) => msg!("event-status-damage", actor = who, amount, source, hp),
                    None => msg!("event-self-damage", actor = who, amount, hp),
                }
            }
            Happening::Heal { amount, hp } | Happening::PlayerHeal { amount, hp } => {
                msg!("event-heal", actor = who, amount, hp)
            }
            Happening::Choice { .. } => return None,
            Happening::Move { .. } => msg!("event-move", actor = who, name = name?),
            Happening::Restart => msg!("recorded-restart", actor = who),
            Happening::End { outcome } => msg!("event-over", outcome = json!(outcome).as_str()?),
            Happening::Own(event) => match event {
                BossEvent::Skip { .. } => msg!("event-skip", actor = who, phase = name?),
                BossEvent::Transition { .. } => {
                    msg!("event-transition", actor = who, phase = name?)
                }
                BossEvent::Phase { .. } => msg!("event-phase", actor = who, phase = name?),
                BossEvent::MoveCut { .. } => msg!("recorded-cut", actor = who, name = name?),
                BossEvent::MoveTimedOut { .. } => {
                    msg!("recorded-timeout", actor = who, name = name?)
                }
                BossEvent::Enrage => msg!("event-enrage", actor = who),
                BossEvent::Death => msg!("event-death", actor = who),
                _ => return None,
            },
        })
    }
}
