//! The keys of a pack. Each table is declared once, with [`tables!`], and that one declaration
//! gives the checks, the "did you mean", the JSON Schema and the manual's reference.

pub(crate) mod action;
pub(crate) mod boss;
pub(crate) mod bot;
mod collections;
pub(crate) mod effect;
mod keys;
pub(crate) mod look;
mod measures;
pub(crate) mod mind;
#[cfg(feature = "schema")]
pub(crate) mod publish;
mod read;
pub(crate) mod run;
pub(crate) mod scenario;
pub(crate) mod target;
pub(crate) mod turn;
mod values;

pub use collections::is_valid_id;
pub(crate) use collections::*;
pub(crate) use keys::{Keys, NoKeys, key_name, tables};
pub(crate) use measures::*;
pub(crate) use read::{Field, Read, read_at, read_field};
pub use read::{Key, Shape};
use read::{mismatch, table};
pub(crate) use values::*;

use crate::RuleSetKind;
pub(crate) use crate::spelling::keywords;

pub fn root_shape(rules: RuleSetKind) -> Shape {
    match rules {
        RuleSetKind::Turn => turn::TurnPack::shape(),
        RuleSetKind::Action => action::ActionPack::shape(),
        RuleSetKind::Boss => boss::BossPack::shape(),
    }
}
