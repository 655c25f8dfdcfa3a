//! Who is running effects, and why.

use bossforge_core::{Hp, StatusId};

use crate::state::Seat;

#[derive(Clone, Copy)]
pub(crate) struct Cause {
    pub(super) actor: Seat,
    pub(super) origin: Origin,
    /// The enemy that the player has chosen, or is reacting to.
    pub(super) foe: Option<u8>,
    /// What `amount` and `damage` read in expressions.
    pub(super) amount: i32,
    pub(super) damage: Hp,
    /// Whether the actor is dead, and these are its last effects.
    pub(super) is_parting: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Move,
    /// An enemy's own phase or reaction.
    Mind,
    /// A status, at the start or the end of its owner's turn.
    Tick(StatusId),
    /// A status's reaction.
    Status,
    Other,
}

impl Cause {
    pub(super) const PLAYER: Self = Self::new(Seat::Player, Origin::Other);

    #[inline]
    pub(super) const fn new(actor: Seat, origin: Origin) -> Self {
        Self { actor, origin, foe: None, amount: 0, damage: 0, is_parting: false }
    }
}
