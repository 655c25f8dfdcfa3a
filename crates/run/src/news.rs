//! What the latest step of a run did.

use bossforge_core::saved;

use crate::rules::{EventId, ThingId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The player came to the next floor, with these figures.
    Enter {
        hp: i32,
        max_hp: i32,
        coins: i32,
    },
    Event {
        event: EventId,
    },
    /// One of a choice's listed outcomes came up.
    Outcome {
        event: EventId,
        choice: u8,
        outcome: u8,
    },
    Gain {
        thing: ThingId,
        count: u16,
    },
    Lose {
        thing: ThingId,
        count: u16,
    },
    Hp {
        amount: i32,
    },
    MaxHp {
        amount: i32,
    },
    Coins {
        amount: i32,
    },
}

saved! {
    enum News {
        Enter { hp, max_hp, coins },
        Event { event },
        Outcome { event, choice, outcome },
        Gain { thing, count },
        Lose { thing, count },
        Hp { amount },
        MaxHp { amount },
        Coins { amount },
    }
}
