//! What the enemies would do about a path, tried on a copy of the fight with other dice.

use bossforge_core::{DiceKey, figure};
use bossforge_turn::rules::Modifier;
use bossforge_turn::{HostEffect, Input, Observation, Outcome, Quiet};

use super::judge::{DECISIVE, HP, LARGEST, Reading};
use super::worth::Worth;

/// What the reactions to a path take off its score. It is below 0 if they help, as a stagger does.
#[cold]
pub(super) fn cost(
    observed: Observation,
    reading: &Reading,
    worth: &Worth,
    bonus: i64,
    seed: u64,
) -> i64 {
    let chained = |amount: i32| figure(i64::from(amount) * bonus / 100);
    let ((hp, max_hp), (defense, max_defense)) = (observed.hp(), observed.defense());
    let (effect, gain) = match *worth {
        Worth { damage: amount @ 1.., .. } => (HostEffect::Attack(chained(amount)), 0),
        Worth { heal: amount @ 1.., .. } => {
            (HostEffect::Heal(chained(amount)), chained(amount).min(max_hp - hp))
        }
        Worth { defense: amount @ 1.., .. } => {
            (HostEffect::Defend(chained(amount)), chained(amount).min(max_defense - defense))
        }
        _ => return 0,
    };
    let (rules, mut fight) = (observed.rules(), observed.imagine_hosted(DiceKey::new(seed, 0)));
    let input = Input::Effect { effect, target: reading.target };
    match (fight.step(rules, &input, &mut Quiet), fight.outcome()) {
        (Ok(()), Some(Outcome::Loss)) => return 2 * DECISIVE,
        (Ok(()), None) => {}
        _ => return 0,
    }
    let after = Observation::new(rules, &fight);
    let kept = i64::from(after.hp().0) + i64::from(after.defense().0);
    let hurt = i64::from(hp) + i64::from(defense) + i64::from(gain) - kept;
    // What a death takes out of the round is in the path's score already.
    let is_same_row = after.places() == observed.places();
    let worse = if is_same_row { danger(after, reading) - danger(observed, reading) } else { 0 };
    (hurt.max(0) + worse).clamp(-LARGEST, LARGEST) * HP
}

/// The damage that is shown, and what the enemies' strength adds to the rounds after this one.
fn danger(observed: Observation, reading: &Reading) -> i64 {
    let of_enemy = |place| {
        let strength = i64::from(observed.modifier(Some(place), Modifier::HitBonus));
        i64::from(observed.threat(place).0) + strength * (reading.turns_left - 1).max(0)
    };
    observed.places().map(of_enemy).sum()
}
