//! The keys of a pack with `rules = "boss"`: phases and moves for a game that runs its own fights.

use bossforge_core::Number;

use super::bot::AnyBot;
use super::effect::{CommonEffect, OneAction};
use super::mind::{Choosing, Header, Label, Mind};
use super::scenario::boss::Scenario;
use super::target::Target;
use super::{
    Chance, Decimal, Duration, Expression, Figure, List, MANY, MAX, Metres, Named, Range, Ticks,
    Whole, tables,
};

pub(crate) type Effect = OneAction<CommonEffect>;

tables! {
    /// A pack of bosses alone. Times are ticks, 60 a second, or seconds such as `"1.5s"`.
    struct BossPack {
        ..header: Header,
        /// The bosses, by id.
        enemy: Named<Boss, MANY>,
        /// Whom the lab and the studio set against them. It is the `average` bot.
        player: Player,
        /// Other players for `--bot`, by id.
        bot: Named<BossBot, MANY>,
        /// What `bossforge test` checks.
        target: List<Target, MANY>,
        /// Scripted fights for `bossforge test`, by id.
        scenario: Named<Scenario, MANY>,
    }

    /// A player of your game, as far as a boss can tell. Only the lab and the studio read it.
    struct Player {
        /// The damage that it deals each second, while it attacks. The default is 50.
        dps: Decimal<0, 10_000_000_000>,
        /// The time from one hit to the next. The default is `"0.5s"`.
        interval: Ticks<1>,
        /// The chance that it makes each of those hits. The default is 80%.
        uptime: Chance,
        /// The standard deviation of all its damage, from one fight to the next. The default is 15%.
        spread: Chance,
        /// The damage of a burst, which comes on top of its hits. The default is 4 seconds of `dps`.
        burst: Figure,
        /// The mean time from one burst to the next. The default is `"20s"`.
        burst_every: Ticks<1>,
        /// The distances that it moves between. It picks evenly, so repeat one to favour it. The
        /// default is `[2, 2, 2, 5, 10]`.
        distances: List<Metres>,
        /// The mean time until it picks again. The default is `"3s"`.
        stay: Ticks<1>,
        /// How fast it moves, in metres a second. The default is 4.
        speed: Decimal<10, 1_000_000>,
        /// The chance that a pick puts it 60 to 180 degrees off the boss's facing. The default is 20%.
        flank: Chance,
        /// Its max HP. The default is 100.
        hp: Whole<1, MAX>,
        /// The chance that it avoids a move's `damage`. The default is 70%.
        dodge: Chance,
        /// The share of those that it avoids by a guard, which `player_guards` answers. The default is 25%.
        guard: Chance,
        /// How many times it can heal half of its HP. The default is 3.
        heals: Whole<0, 1000>,
    }

    /// A player for `--bot`. What it leaves out comes from `player`.
    struct BossBot {
        ..any: AnyBot,
        ..player: Player,
    }

    /// A boss.
    struct Boss {
        ..label: Label,
        ..mind: Mind<BossMove, Effect, super::NoKeys>,
        /// Its max HP. Required.
        hp: Whole<1, MAX>,
    }

    /// A move. The host plays it, and its effects run at its safe point, or else when it finishes.
    struct BossMove {
        ..choosing: Choosing<Effect>,
        ..placing: Placing,
        /// It counts as finished after this long, even with no signal. The default is 10 seconds,
        /// or twice its `duration` if that is more.
        timeout: Duration,
        /// In the lab and the studio: how long your game takes to play it. The default is 2 seconds,
        /// or its `timeout` if that is less.
        duration: Ticks<1>,
        /// In the lab and the studio: what it deals to the player, half way through. A percentage
        /// is of the player's max HP. The default is nothing.
        damage: Expression,
    }

    /// Where the target must be, for a move to be chosen.
    struct Placing {
        /// The distances to the target, in metres from centre to centre, at which it can be chosen.
        range: Range<Number>,
        /// The angles, in degrees from 0 (ahead) to 180 (behind), at which it can be chosen.
        angle: Range<Number>,
    }
}
