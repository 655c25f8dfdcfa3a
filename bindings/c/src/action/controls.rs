//! What the player holds and presses.

use bossforge::action::{self, Button};

use crate::error::{Failure, Fallible};
use crate::pointer::Unchecked;

/// A direction on the ground, in 65,536ths of a turn from x towards y.
pub type Angle = u16;

/// The direction of so many degrees. Any number will do: -90 is 270.
#[unsafe(no_mangle)]
pub extern "C" fn bf_angle_degrees(degrees: i32) -> Angle {
    action::Angle::degrees(degrees).to_bits()
}

/// The direction of a stick or of a step, worked out alike on every platform. No step gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn bf_angle_of(x: i32, y: i32) -> Angle {
    action::Angle::of(x, y).unwrap_or_default().to_bits()
}

/// How fast the player moves.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum Gait {
    /// The usual pace.
    Run,
    /// Slow and quiet.
    Walk,
    /// Fast and loud. It costs stamina.
    Sprint,
}

/// What the player asks for, a bit each. When several come on one tick, the first of these wins.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Buttons {
    #[default]
    None = 0,
    Roll = 1,
    Parry = 2,
    /// Pressing it is holding `block`.
    Block = 4,
    /// It becomes a critical or a sprint attack where one is possible.
    Light = 8,
    Heavy = 16,
    Skill = 32,
    Item = 64,
    PickUp = 128,
    /// Pressing it is holding that gait. From here on they compete with nothing.
    Sprint = 256,
    /// Locks on to the nearest monster in sight, or lets go.
    LockOn = 512,
    NextTarget = 1024,
}

mirror!(Buttons: Button {
    Roll, Parry, Block, Light, Heavy, Skill, Item, PickUp, Sprint, LockOn, NextTarget
});

/// Any of `BfButtons`, joined with `|`.
pub type Presses = u32;

const BUTTONS: [Button; 11] = {
    use Button::*;
    [Roll, Parry, Block, Light, Heavy, Skill, Item, PickUp, Sprint, LockOn, NextTarget]
};

/// The player's controls on one tick. All zeros touch nothing. What is held is sent on every tick,
/// and a press on one tick alone.
#[repr(C)]
pub struct Controls {
    /// Which way to move or roll. With none the player stands, and a roll goes backwards.
    heading: Angle,
    has_heading: bool,
    /// Which way to face while no target is locked, as with a mouse.
    aim: Angle,
    has_aim: bool,
    /// Whether the guard is held up.
    block: bool,
    /// Whether a move that can be charged is held back.
    charge: bool,
    /// Which of the pack's items the item button uses, counted from 0.
    item: u16,
    gait: Unchecked<Gait>,
    presses: Presses,
}

impl Controls {
    pub(super) fn read(&self) -> Fallible<action::Controls> {
        let mut controls = action::Controls::new();
        controls.heading = self.has_heading.then(|| action::Angle::from_bits(self.heading));
        controls.aim = self.has_aim.then(|| action::Angle::from_bits(self.aim));
        (controls.block, controls.charge, controls.item) = (self.block, self.charge, self.item);
        controls.gait = checked!(self.gait, Gait {
            Run => action::Gait::Run,
            Walk => action::Gait::Walk,
            Sprint => action::Gait::Sprint,
        });
        let presses = self.presses;
        if presses >> BUTTONS.len() != 0 {
            return Err(Failure::bad_argument(format_args!("{presses} is not a set of buttons")));
        }
        let is_pressed = |button: &Button| presses & Buttons::from(*button) as Presses != 0;
        Ok(BUTTONS.into_iter().filter(is_pressed).fold(controls, action::Controls::press))
    }
}
