//! Going back to an earlier step, in memory.

use crate::{AnyGame, Boss, PhaseController, action, turn};

/// A fight, a run or a boss as it stood at one step, for rollback, undo and search.
///
/// Restoring one brings back the whole state with its dice, so the same inputs give the same future.
/// A recorded game forgets the steps that came after it. [`retake`](Self::retake) and
/// [`restore`](Self::restore) allocate nothing within one fight, so keep a ring of snapshots and
/// use them again.
///
/// ```
/// use bossforge::action::{Button, Controls, Fight};
/// use bossforge::{Options, Pack, Snapshot};
///
/// let mut fight = Fight::start(&Pack::built_in("souls")?, "soldier", &Options::new(), |_| {})?;
/// let (snapshot, hash) = (Snapshot::of(&fight), fight.hash());
///
/// fight.step(&Controls::new().press(Button::Roll), &[], |_| {})?;
/// snapshot.restore(&mut fight);
/// assert_eq!((fight.tick(), fight.hash()), (0, hash));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Snapshot<T>(T);

/// What a [`Snapshot`] can be of: either kind of fight, a run, a boss, a phase controller or an
/// [`AnyGame`].
pub trait Game: Clone + sealed::Sealed {}

mod sealed {
    pub trait Sealed {}
}

macro_rules! games {
    ($($game:ty),+) => {$(
        impl sealed::Sealed for $game {}
        impl Game for $game {}
    )+};
}

games!(turn::Fight, turn::Run, action::Fight, Boss, PhaseController, AnyGame);

impl<T: Game> Snapshot<T> {
    /// A snapshot of a game as it stands.
    pub fn of(game: &T) -> Self {
        Self(game.clone())
    }

    /// Makes this a snapshot of a game as it stands, in the memory that it has.
    pub fn retake(&mut self, game: &T) {
        self.0.clone_from(game);
    }

    /// Puts a game back as it stood. The snapshot can be restored again.
    pub fn restore(&self, game: &mut T) {
        game.clone_from(&self.0);
    }
}
