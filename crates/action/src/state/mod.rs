//! The numbers that a fight is made of.

mod doing;
mod fighter;
mod gauges;
mod grid;
mod hero;
mod monster;
mod reserved_vec;
mod things;

pub(crate) use doing::{Act, Block, Doing, Stun};
pub use doing::{Stage, State};
pub(crate) use fighter::{Fighter, PLAYER};
pub(crate) use grid::Grid;
pub(crate) use hero::{Buffered, Hero};
pub use monster::Awareness;
pub(crate) use monster::Monster;
pub(crate) use reserved_vec::ReservedVec;
pub(crate) use things::{
    Contact, ContactResult, Drop, Force, Group, HazardTimer, Held, Hit, Reserve, Shot,
};
