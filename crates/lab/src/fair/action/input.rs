//! What the player may try against an attack.

use bossforge_action::geometry::{Angle, HALF_TURN, turned};
use bossforge_action::{Button, Controls, Gait};
use bossforge_core::Time;
use serde::Serialize;

/// A kind of answer. Each but the last meets every strike of an attack in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Roll,
    Block,
    Parry,
    Step,
    Mixed,
}

/// A direction, for a player who faces the monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Back,
    Left,
    Right,
    Forward,
}

/// A block, a step and a sprint are held until the next press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "input", content = "side", rename_all = "snake_case")]
pub enum Input {
    Roll(Side),
    Block,
    Parry,
    Step(Side),
    /// Straight away from the monster.
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Press {
    pub tick: Time,
    #[serde(flatten)]
    pub input: Input,
}

impl Way {
    pub const ALL: [Self; 5] = [Self::Roll, Self::Block, Self::Parry, Self::Step, Self::Mixed];

    pub(super) fn inputs(self) -> impl Iterator<Item = Input> {
        Input::ALL.into_iter().filter(move |input| self == Self::Mixed || self == input.way())
    }
}

impl Input {
    const ALL: [Self; 10] = [
        Self::Roll(Side::Back),
        Self::Roll(Side::Left),
        Self::Roll(Side::Right),
        Self::Roll(Side::Forward),
        Self::Block,
        Self::Parry,
        Self::Step(Side::Back),
        Self::Step(Side::Left),
        Self::Step(Side::Right),
        Self::Sprint,
    ];

    fn way(self) -> Way {
        match self {
            Self::Roll(_) => Way::Roll,
            Self::Block => Way::Block,
            Self::Parry => Way::Parry,
            Self::Step(_) | Self::Sprint => Way::Step,
        }
    }

    /// `away` is the direction from the monster to the player.
    pub(super) fn controls(self, away: Angle) -> Controls {
        let going = |side, gait| {
            let turn = match side {
                Side::Back => 0,
                Side::Left => -HALF_TURN / 2,
                Side::Right => HALF_TURN / 2,
                Side::Forward => HALF_TURN,
            };
            Controls::new().moving(turned(away, turn), gait)
        };
        match self {
            Self::Roll(side) => going(side, Gait::Run).press(Button::Roll),
            Self::Block => Controls::new().press(Button::Block),
            Self::Parry => Controls::new().press(Button::Parry),
            Self::Step(side) => going(side, Gait::Run),
            Self::Sprint => going(Side::Back, Gait::Sprint),
        }
    }
}
