//! What the player holds and presses on one tick.

use bossforge_core::{fingerprint, fingerprint_variants};
use serde::Serialize;

use crate::geometry::Angle;

/// The player's controls on one tick. The default touches nothing.
///
/// What is held is sent on every tick, and a press on one tick alone. So after a tick, go on with
/// [`held`](Self::held); and since a short frame has no tick, build each frame's controls
/// [`after`](Self::after) those that are left from the frame before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Controls {
    /// Which way to move or roll. With none the player stands, and a roll goes backwards.
    pub heading: Option<Angle>,
    /// How fast to move.
    pub gait: Gait,
    /// Which way to face while no target is locked, as with a mouse.
    pub aim: Option<Angle>,
    /// Whether the guard is held up.
    pub block: bool,
    /// Whether a move that can be charged is held back.
    pub charge: bool,
    /// Which of the pack's items [`Button::Item`] uses, counted from 0.
    pub item: u16,
    presses: u16,
}

fingerprint!(Controls { heading, gait, aim, block, charge, item, presses });

impl Controls {
    /// Controls that touch nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, moving one way.
    pub fn moving(self, heading: Angle, gait: Gait) -> Self {
        Self { heading: Some(heading), gait, ..self }
    }

    /// The same, with a button pressed. [`Button::Block`] and [`Button::Sprint`] are held instead.
    #[inline]
    pub fn press(self, button: Button) -> Self {
        match button {
            Button::Block => Self { block: true, ..self },
            Button::Sprint => Self { gait: Gait::Sprint, ..self },
            _ => Self { presses: self.presses | 1 << button as u16, ..self },
        }
    }

    /// The same, with nothing pressed.
    #[inline]
    pub fn held(self) -> Self {
        Self { presses: 0, ..self }
    }

    /// The same, with any presses of earlier controls that no tick has taken.
    pub fn after(self, earlier: Self) -> Self {
        let item = if earlier.is_pressed(Button::Item) { earlier.item } else { self.item };
        Self { presses: self.presses | earlier.presses, item, ..self }
    }

    /// Whether a button is pressed.
    #[inline]
    pub fn is_pressed(&self, button: Button) -> bool {
        self.presses & 1 << button as u16 != 0
    }

    #[inline]
    pub(crate) fn has_presses(&self) -> bool {
        self.presses != 0
    }
}

/// How fast an actor moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gait {
    /// Slow and quiet.
    Walk,
    /// The usual pace.
    #[default]
    Run,
    /// Fast and loud. It costs stamina.
    Sprint,
}

/// Something that the player asks for. When several come on one tick, the first of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Roll.
    Roll,
    /// Parry.
    Parry,
    /// Raise the guard.
    Block,
    /// A light attack. It becomes a critical or a sprint attack where one is possible.
    Light,
    /// A heavy attack.
    Heavy,
    /// The weapon's skill.
    Skill,
    /// Use an item.
    Item,
    /// Pick up the nearest loot.
    PickUp,
    /// Sprint. It competes with nothing.
    Sprint,
    /// Lock on to the nearest monster in sight, or let go. It competes with nothing.
    LockOn,
    /// Lock on to the next monster in sight. It competes with nothing.
    NextTarget,
}

/// Why a button did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Denial {
    /// The action under way could not be cancelled in time.
    Busy,
    /// The player was flinching or Groggy for as long as the press could wait.
    Stunned,
    /// Stamina has run out, and too little is back.
    NoStamina,
    /// A button that ranks higher came on the same tick.
    Outranked,
    /// A newer press took its place.
    Replaced,
    /// A hit cleared it.
    Hit,
    /// The load is too heavy to roll with.
    TooHeavy,
    /// There is no shield in hand, or it cannot parry.
    NoShield,
    /// There is no weapon, or it has no such move.
    NoMove,
    /// None of the item is left.
    NoItem,
    /// Its price in HP would kill.
    WouldKill,
    /// No loot is within reach, or no monster is in sight.
    NothingThere,
}

fingerprint_variants!(Gait, Button);
