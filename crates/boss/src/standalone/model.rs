//! What stands in for the game round a boss alone, so that it can be measured: how its moves are
//! played, and who fights it. No rule reads any of this.

use std::sync::Arc;

use bossforge_core::expr::Formula;
use bossforge_core::{
    Dial, Hp, Label, MoveId, Number, Percent, Profile, Table, Text, Time, ids, labelled,
};

use super::BossRules;

const SECOND: i32 = 60;

ids! {
    /// One of a pack's players.
    ProfileId(u16);
}

/// The tables of a pack of bosses alone.
#[derive(Debug)]
pub struct Bosses {
    pub list: Vec<Arc<BossRules>>,
    pub bots: Table<ProfileId, PlayerProfile>,
    /// The one difficulty that there is.
    pub normal: Label,
}

impl Bosses {
    pub fn new(list: Vec<BossRules>, bots: Table<ProfileId, PlayerProfile>) -> Self {
        let mut normal = Label::new("normal");
        normal.name = Text::new(Some("Normal"), Some("보통"));
        Self { list: list.into_iter().map(Arc::new).collect(), bots, normal }
    }
}

/// What a pack says of how its game plays a move.
#[derive(Clone, Debug, Default)]
pub struct MovePlay {
    pub duration: Option<Time>,
    /// It lands half way through.
    pub damage: Option<Formula>,
}

impl BossRules {
    /// After this long, a fight that names no limit is a timeout.
    pub const USUAL_LIMIT: Time = 30 * 60 * SECOND as Time;
    pub const USUAL_DURATION: Time = 2 * SECOND as Time;

    pub fn duration(&self, id: MoveId) -> Time {
        self.plays[id].duration.unwrap_or(Self::USUAL_DURATION.min(self.timeouts[id]))
    }

    /// Whether it is an enemy of a match battle, whose clock counts turns.
    pub fn counts_turns(&self) -> bool {
        self.first_moment > 0
    }
}

/// A player, as far as a boss alone can tell. Times are in ticks.
#[derive(Clone, Debug)]
pub struct PlayerProfile {
    pub label: Label,
    pub hp: Hp,
    /// In hundredths, while it attacks.
    pub dps: i32,
    /// The time from one hit to the next.
    pub interval: i32,
    /// The chance that it makes each of those hits.
    pub uptime: Percent,
    /// The standard deviation of all its damage, from one fight to the next.
    pub spread: Percent,
    pub burst: Hp,
    pub burst_every: i32,
    /// In millimetres. It picks among them evenly.
    pub distances: Vec<u32>,
    /// The mean time from one pick to the next.
    pub stay: i32,
    /// In centimetres a second.
    pub speed: i32,
    /// The chance that a pick puts it beside the boss or behind it.
    pub flank: Percent,
    /// The chance that it avoids a move's damage, and the share of that which is by a guard.
    pub dodge: Percent,
    pub guard: Percent,
    pub heals: i32,
    /// The keys that the pack has left out.
    pub defaults: Vec<&'static str>,
}

labelled!(PlayerProfile);

impl Default for PlayerProfile {
    /// Its bursts make up for its uptime, so that it deals its `dps` on average.
    fn default() -> Self {
        let mut usual = Self {
            label: Label::new(""),
            hp: 100,
            dps: 5000,
            interval: SECOND / 2,
            uptime: Percent::new(80),
            spread: Percent::new(15),
            burst: 200,
            burst_every: 20 * SECOND,
            distances: vec![2000, 2000, 2000, 5000, 10_000],
            stay: 3 * SECOND,
            speed: 400,
            flank: Percent::new(20),
            dodge: Percent::new(70),
            guard: Percent::new(25),
            heals: 3,
            defaults: Vec::new(),
        };
        usual.defaults = usual.entries().into_iter().map(|(key, _)| key).collect();
        usual
    }
}

impl PlayerProfile {
    /// The same with another `dps`, and bursts in proportion.
    #[must_use]
    pub fn dealing(self, dps: i32) -> Self {
        let burst = i64::from(self.burst) * i64::from(dps) / i64::from(self.dps.max(1));
        Self { dps, burst: bossforge_core::figure(burst), ..self }
    }

    /// Each key, with its value as a pack would write it.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let over = |amount: i64, parts: i64| Number::from_millionths(amount * 1_000_000 / parts);
        let share = |share: Percent| format!("\"{share}\"");
        // Hundredths of a second are finer than ticks, so they are read back exactly.
        let time = |ticks: i32| format!("\"{}s\"", over((i64::from(ticks) * 10 + 3) / 6, 100));
        let metres = self.distances.iter().map(|it| over((*it).into(), 1000).to_string());
        vec![
            ("dps", over(self.dps.into(), 100).to_string()),
            ("interval", time(self.interval)),
            ("uptime", share(self.uptime)),
            ("spread", share(self.spread)),
            ("burst", self.burst.to_string()),
            ("burst_every", time(self.burst_every)),
            ("distances", format!("[{}]", Vec::from_iter(metres).join(", "))),
            ("stay", time(self.stay)),
            ("speed", over(self.speed.into(), 100).to_string()),
            ("flank", share(self.flank)),
            ("hp", self.hp.to_string()),
            ("dodge", share(self.dodge)),
            ("guard", share(self.guard)),
            ("heals", self.heals.to_string()),
        ]
    }
}

impl Profile for PlayerProfile {
    fn dials(&mut self) -> Vec<(&'static str, Dial<'_>)> {
        vec![
            ("dps", Dial::Hundredths(&mut self.dps)),
            ("interval", Dial::Whole(&mut self.interval)),
            ("uptime", Dial::Chance(&mut self.uptime)),
            ("spread", Dial::Chance(&mut self.spread)),
            ("burst", Dial::Whole(&mut self.burst)),
            ("burst_every", Dial::Whole(&mut self.burst_every)),
            ("stay", Dial::Whole(&mut self.stay)),
            ("speed", Dial::Hundredths(&mut self.speed)),
            ("flank", Dial::Chance(&mut self.flank)),
            ("hp", Dial::Whole(&mut self.hp)),
            ("dodge", Dial::Chance(&mut self.dodge)),
            ("guard", Dial::Chance(&mut self.guard)),
            ("heals", Dial::Whole(&mut self.heals)),
        ]
    }
}
