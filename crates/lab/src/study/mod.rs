//! A closer look than a tally takes: what hurt the player, when phases came, and which fights stood
//! out. It reads every event, so it is slower. Like a tally it is whole numbers that add up in any
//! order, and its size does not grow with the number of fights.

mod data;
mod meetings;
mod notes;
mod play;

pub use data::{Blame, Extreme, Named, Row, Study};
pub(crate) use meetings::Marks;
pub use meetings::{Meetings, Reply};
pub(crate) use notes::{Notes, kind};
pub use play::Amount;
