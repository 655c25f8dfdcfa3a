//! The players of a pack of bosses alone.

use bossforge_boss::{PlayerProfile, ProfileId};
use bossforge_core::{Label, PRESETS, Percent, Table};
use bossforge_words::msg;

use super::bot::{BotKeys, compile_all};
use crate::RuleSetKind;
use crate::problem::Problems;
use crate::schema::boss::{BossBot, BossPack, Player};
use crate::schema::bot::AnyBot;

pub(super) fn compile(pack: &BossPack, problems: &mut Problems) -> Table<ProfileId, PlayerProfile> {
    let mut average = PlayerProfile::default();
    if let Some(keys) = pack.player.get() {
        average = laid_over(keys, average, problems);
    }
    if let Some(keys) = pack.bot.find(PRESETS[1]) {
        average = laid_over(&keys.player, average, &mut Problems::default());
    }
    compile_all(&pack.bot, &average, problems)
}

impl BotKeys for BossBot {
    type Profile = PlayerProfile;
    /// The average player.
    type Names = PlayerProfile;

    fn any(&self) -> &AnyBot {
        &self.any
    }

    fn blank(preset: &str, average: &PlayerProfile) -> PlayerProfile {
        let [deals, is_hit] = match preset {
            "novice" => [70, 150],
            "expert" => [130, 50],
            _ => [100, 100],
        }
        .map(Percent::new);
        PlayerProfile {
            label: Label::new(preset),
            dodge: average.dodge.complement().times(is_hit).min(Percent::FULL).complement(),
            ..average.clone().dealing(deals.of(average.dps))
        }
    }

    fn laid_over(
        &self,
        base: PlayerProfile,
        label: Label,
        _: &PlayerProfile,
        problems: &mut Problems,
    ) -> PlayerProfile {
        if let Some(given) = self.any.learning.get() {
            problems.push(RuleSetKind::Boss.lacks("learning").placed(&given.origin));
        }
        PlayerProfile { label, ..laid_over(&self.player, base, problems) }
    }
}

fn laid_over(keys: &Player, base: PlayerProfile, problems: &mut Problems) -> PlayerProfile {
    if let Some(none) = keys.distances.get().filter(|list| list.is_empty()) {
        problems.error(&none.origin, msg!("empty-list"));
    }
    let distances = Vec::from_iter(keys.distances.items().iter().map(|it| it.millimetres()));
    let mut own = match keys.dps.hundredths() {
        Some(dps) => base.dealing(dps),
        None => base,
    };
    macro_rules! take {
        ($($key:ident = $value:expr;)+) => {$(
            if let Some(value) = $value {
                own.$key = value;
                own.defaults.retain(|key| *key != stringify!($key));
            }
        )+};
    }
    take! {
        dps = keys.dps.hundredths();
        interval = keys.interval.ticks().map(u32::cast_signed);
        uptime = keys.uptime.percent();
        spread = keys.spread.percent();
        burst = keys.burst.number();
        burst_every = keys.burst_every.ticks().map(u32::cast_signed);
        distances = Some(distances).filter(|list| !list.is_empty());
        stay = keys.stay.ticks().map(u32::cast_signed);
        speed = keys.speed.hundredths();
        flank = keys.flank.percent();
        hp = keys.hp.number();
        dodge = keys.dodge.percent();
        guard = keys.guard.percent();
        heals = keys.heals.number();
    }
    own
}
