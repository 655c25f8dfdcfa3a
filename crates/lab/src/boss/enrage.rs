//! The damage a second at which a phase's enrage is beaten.

use bossforge_boss::PlayerProfile;
use bossforge_core::{Outcome, Percent, PhaseId};

use super::plan::BossPlan;
use crate::stats::ratio;

/// The fights that judge each rate. Only the choice of moves differs between them.
const FIGHTS: u64 = 9;
/// In hundredths, as a profile has it.
const MOST_DPS: i64 = 1_000_000_000;

/// The least, to within 0.2%, with which most fights end the phase first. The player deals it evenly
/// and is never hurt. There is none if no damage is enough.
pub(super) fn least_dps(plan: &BossPlan, phase: PhaseId) -> Option<f64> {
    let timer = plan.boss().mind.phases.list[phase].enrage_after;
    let steady = PlayerProfile {
        interval: (timer / 600).clamp(1, 60) as i32,
        uptime: Percent::FULL,
        spread: Percent::ZERO,
        burst: 0,
        dodge: Percent::FULL,
        ..plan.profile()
    };
    let is_enough = |dps: i64| {
        let mut plan = plan.by(PlayerProfile { dps: dps as i32, ..steady.clone() });
        plan.start.conditions.max_seconds = None;
        (0..FIGHTS).filter(|number| beats(&plan, phase, *number)).count() as u64 > FIGHTS / 2
    };
    // It comes down from the top, since the fights of a weak player are long.
    let mut high = Some(MOST_DPS).filter(|dps| is_enough(*dps))?;
    while high >= 16 && is_enough(high / 16) {
        high /= 16;
    }
    let mut low = high / 16;
    while high - low > (high / 500).max(1) {
        let middle = low.midpoint(high);
        *(if is_enough(middle) { &mut high } else { &mut low }) = middle;
    }
    Some(ratio(high as u128, 100))
}

fn beats(plan: &BossPlan, phase: PhaseId, number: u64) -> bool {
    let boss = plan.play(number, &mut (), |_, _, boss| {
        let state = boss.state.mind.phase;
        state.current() < phase || (state.current() == phase && !state.is_enraged())
    });
    boss.outcome() == Some(Outcome::Win) || boss.state.mind.phase.current() > phase
}
