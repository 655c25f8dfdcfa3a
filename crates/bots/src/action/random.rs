//! A bot that mashes buttons.

use bossforge_action::geometry::Angle;
use bossforge_action::{Button, Controls, Gait, Seen};
use bossforge_core::Dice;

const BUTTONS: [(Option<Button>, u64); 10] = [
    (None, 8),
    (Some(Button::Light), 8),
    (Some(Button::Heavy), 3),
    (Some(Button::Roll), 3),
    (Some(Button::Parry), 1),
    (Some(Button::Skill), 1),
    (Some(Button::Item), 1),
    (Some(Button::PickUp), 1),
    (Some(Button::LockOn), 1),
    (Some(Button::NextTarget), 1),
];
/// It changes its controls on one tick in this many.
const STEADINESS: u64 = 12;

#[derive(Clone, Debug)]
pub(super) struct Masher {
    dice: Dice,
    held: Controls,
}

impl Masher {
    pub(super) fn new(dice: Dice) -> Self {
        Self { dice, held: Controls::new() }
    }

    pub(super) fn tick(&mut self, seen: Seen) -> Controls {
        let (dice, held) = (&mut self.dice, &mut self.held);
        if dice.below(STEADINESS) != 0 {
            return *held;
        }
        held.heading = (dice.below(4) != 0).then(|| Angle::from_bits(dice.word() as u16));
        held.gait = [Gait::Walk, Gait::Run, Gait::Run, Gait::Sprint][dice.below(4) as usize];
        (held.block, held.charge) = (dice.below(5) == 0, dice.below(3) == 0);
        held.item = dice.below(seen.rules().items.len() as u64) as u16;
        dice.weighted(BUTTONS.into_iter()).flatten().map_or(*held, |button| held.press(button))
    }
}
