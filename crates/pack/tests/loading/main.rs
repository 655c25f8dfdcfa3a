//! Loading packs: reading, merging, checking and compiling, and what is said when that fails.

mod bundles;
mod capacity;
mod editing;
mod expressions;
mod limits;
mod merging;
mod messages;
mod mutation;
mod reading;
mod schema;
mod support;
mod typing;
