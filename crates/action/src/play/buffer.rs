//! The player's buttons: which one wins a tick, and how a press waits for its turn.

use super::Play;
use crate::controls::{Button, Controls, Denial};
use crate::event::{Happening, Sink};
use crate::rules::Opening;
use crate::state::{Buffered, Doing, PLAYER};

/// The buttons that compete for a tick, the winner first.
const RANKED: [Button; 8] = [
    Button::Roll,
    Button::Parry,
    Button::Block,
    Button::Light,
    Button::Heavy,
    Button::Skill,
    Button::Item,
    Button::PickUp,
];

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Acts on the player's controls. `before` is what they were a tick ago.
    #[inline]
    pub(super) fn obey(&mut self, before: &Controls) {
        let controls = self.fight.fighters[PLAYER].controls;
        if self.fight.fighters[PLAYER].is_dead() {
            return;
        }
        if controls.has_presses() || (controls.block && !before.block) {
            self.take_presses(&controls, before);
        }
        self.keep_lock();
        self.deny_sprint(&controls, before);
        if self.fight.fighters[PLAYER].is_frozen {
            return;
        }
        if let Some(buffered) = self.fight.hero.buffer {
            self.try_buffered(buffered);
        }
        self.keep_guard(PLAYER);
        if controls.heading.is_some()
            && matches!(self.fight.fighters[PLAYER].doing, Doing::Acting(_))
            && self.check_opening(PLAYER, Opening::Movement).is_ok()
        {
            self.stop(PLAYER);
        }
    }

    fn take_presses(&mut self, controls: &Controls, before: &Controls) {
        self.press_lock(controls);
        let is_new = |button: &Button| match button {
            Button::Block => controls.block && !before.block,
            _ => controls.is_pressed(*button),
        };
        let mut pressed = RANKED.into_iter().filter(is_new);
        let Some(winner) = pressed.next() else { return };
        // A block is held, so it loses nothing by waiting.
        for loser in pressed.filter(|button| *button != Button::Block) {
            self.deny(loser, Denial::Outranked);
        }
        if let Some(older) = self.fight.hero.buffer.take() {
            self.deny(older.button, Denial::Replaced);
        }
        if winner == Button::Block {
            self.deny_block();
        } else {
            self.note_late_press(winner);
            self.fight.hero.buffer = Some(Buffered { button: winner, item: controls.item, age: 0 });
        }
    }

    fn try_buffered(&mut self, buffered: Buffered) {
        self.fight.hero.buffer = None;
        let result = match buffered.button {
            Button::Roll => self.try_roll(),
            Button::Parry => self.try_parry(PLAYER),
            Button::Item => self.try_item(buffered.item),
            Button::PickUp => self.try_pick_up(),
            button => self.try_attack(button),
        };
        match result {
            Ok(()) => {}
            Err(Denial::Busy | Denial::Stunned | Denial::NoStamina)
                if buffered.age < self.rules.combat.buffer =>
            {
                self.fight.hero.buffer = Some(Buffered { age: buffered.age + 1, ..buffered });
            }
            Err(why) => self.deny(buffered.button, why),
        }
    }

    pub(super) fn clear_buffer(&mut self) {
        if let Some(buffered) = self.fight.hero.buffer.take() {
            self.deny(buffered.button, Denial::Hit);
        }
    }

    pub(super) fn deny(&mut self, button: Button, why: Denial) {
        self.emit(PLAYER, |_| Happening::Refused { button, why });
    }
}
