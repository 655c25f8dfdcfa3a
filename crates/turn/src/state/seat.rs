//! Where actors are.

use super::MAX_ENEMIES;

/// Where an actor is. An enemy's place holds until the row next closes up, which is never in the
/// middle of anyone's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Player,
    Enemy(u8),
}

impl Seat {
    /// An enemy's place in the row.
    #[inline]
    pub(crate) fn place(self) -> Option<u8> {
        match self {
            Self::Player => None,
            Self::Enemy(place) => Some(place),
        }
    }
}

/// A set of seats. Iterating gives the enemies from the left, and then the player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seats(u8);

impl Seats {
    #[inline]
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 & Self::from(seat).0 != 0
    }

    #[inline]
    pub(crate) fn add(&mut self, seat: Seat) {
        self.0 |= Self::from(seat).0;
    }

    /// Removes a seat, and says whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, seat: Seat) -> bool {
        let was_there = self.contains(seat);
        self.0 &= !Self::from(seat).0;
        was_there
    }

    /// These from `first` to the right, or all if there is no first. If `first` is not among them,
    /// none.
    #[inline]
    pub(crate) fn starting_at(self, first: Option<u8>) -> Self {
        match first {
            Some(place) if self.contains(Seat::Enemy(place)) => Self(self.0 >> place << place),
            Some(_) => Self(0),
            None => self,
        }
    }

    /// The places of a set of enemies, from the left.
    #[inline]
    pub(crate) fn places(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let place = self.0.trailing_zeros() as u8;
            self.0 &= self.0.checked_sub(1)?;
            Some(place)
        })
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(match seat {
            Seat::Player => 1 << MAX_ENEMIES,
            Seat::Enemy(place) => 1 << place,
        })
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | Self::from(seat).0))
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let place = self.places().next()?;
        self.0 &= self.0 - 1;
        Some(if usize::from(place) == MAX_ENEMIES { Seat::Player } else { Seat::Enemy(place) })
    }
}
