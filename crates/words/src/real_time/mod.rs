//! Real-time combat in words.

mod effect;
mod event;
mod gear;
mod strike;

pub use effect::{effect, effects, place};
pub use event::{counted, denial, event, working};
pub use gear::gear;
pub use strike::{resistances, split, strike, zone};
