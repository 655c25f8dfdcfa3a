//! A boss alone.

use super::{BattleBeat, Foe, GameResult, Vitals};

requests! {
    #[serde(tag = "do")]
    pub enum BossInput {
        /// Lets time pass. With no bot, `dps` is dealt on each second, and a move ends after its
        /// `duration` unless the user `gives_signals`.
        Ticks { count: u8, dps: u32, gives_signals: bool },
        Damage { amount: u32 },
        Target { millimetres: u32, degrees: i32 },
        Signal { signal: Signal },
    }

    /// What a game can tell a boss.
    #[derive(Copy)]
    pub enum Signal {
        SafePoint,
        Finish,
        Cancel,
        CompleteTransition,
        PlayerHeals,
        PlayerGuards,
        AllyDies,
    }
}

replies! {
    pub struct BossFrame {
        /// The time, in words.
        pub now: String,
        pub boss: Foe,
        /// How far its move or its transition has gone, in thousandths.
        pub progress: i64,
        /// How long until it enrages, in words.
        pub enrage: Option<String>,
        pub moves: Vec<MoveBand>,
        /// If the game has reported any.
        pub player: Option<Vitals>,
        pub millimetres: u32,
        pub degrees: i32,
        /// Those that would be taken now.
        pub signals: Vec<Signal>,
        pub beats: Vec<BattleBeat>,
        pub verdict: Option<GameResult>,
    }

    /// A move, along the line from the boss to its target.
    pub struct MoveBand {
        pub name: String,
        /// In millimetres, if it has one.
        pub range: Option<[i64; 2]>,
        pub is_current: bool,
        pub is_ruled_out: bool,
        /// Its chance of being drawn next, or what rules it out.
        pub text: String,
    }
}
