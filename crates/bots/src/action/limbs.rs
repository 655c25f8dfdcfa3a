//! Where to hit a body that has limbs.

use bossforge_action::geometry::{HALF_TURN, Length, METRE, Vec2, turn_between, turned};
use bossforge_action::rules::Enemy;
use bossforge_action::{HurtCircle, Observation, ObservedActor};
use bossforge_core::Percent;

/// How far to either side a swing can be trusted to find a limb.
const SWING: i32 = HALF_TURN / 5;
/// The gap that it keeps to a limb.
const GAP: Length = METRE / 2;
const FAR_BETTER: Percent = Percent::new(300);

/// How far a monster's body reaches from its centre towards the bot.
#[inline]
pub(super) fn girth(observed: Observation, monster: ObservedActor) -> Length {
    let (at, centre) = (observed.player().at(), monster.at());
    let is_ahead = |it: &HurtCircle| (it.at - at).is_in_cone((centre - at).angle(), SWING);
    let gap = || monster.hurt_circles().filter(is_ahead).map(|it| it.gap_to(at)).min();
    let gap = monster.body().limb_reach.and_then(|_| gap());
    gap.map_or(monster.body().radius, |gap| (centre - at).length() - gap)
}

/// The place to make for, to hit the limb that takes the most, if that is more than its trunk does.
/// With it comes whether that is so much more that a blow on the trunk is wasted.
pub(super) fn best_place(
    observed: Observation,
    monster: ObservedActor,
    kind: &Enemy,
) -> Option<(Vec2, bool)> {
    let at = observed.player().at();
    let worth = |it: &HurtCircle| it.limb.map_or(kind.taken, |id| monster.taken_on(id));
    let best = monster.hurt_circles().filter(|it| worth(it) > kind.taken);
    let best = best.max_by_key(|it| (worth(it), -it.gap_to(at)));
    best.map(|limb| {
        (place_by(observed, monster, &limb), worth(&limb) >= FAR_BETTER.times(kind.taken))
    })
}

/// A lock faces the trunk, so the place has the limb between them. The way there goes round the body.
fn place_by(observed: Observation, monster: ObservedActor, limb: &HurtCircle) -> Vec2 {
    let (own, out) = (observed.player().at() - monster.at(), limb.at - monster.at());
    let distance = out.length() + limb.radius + observed.player().body().radius + GAP;
    let turn = turn_between(own.angle(), out.angle()).clamp(-HALF_TURN / 5, HALF_TURN / 5);
    monster.at() + Vec2::polar(turned(own.angle(), turn), distance)
}
