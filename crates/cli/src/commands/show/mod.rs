//! `show`: one thing of a pack.

mod action;
mod body;
mod boss;
mod doings;
pub mod frames;
pub mod gear;
mod mind;
mod odds;
mod run;
mod thing;
mod traits;
mod turn;

use bossforge_pack::Pack;
use bossforge_record::with_rules;

use crate::args::Show;
use crate::failure::Outcome;
use crate::output::Output;
use thing::Shown;

pub fn run(args: &Show, pack: &Pack, out: &mut Output) -> Outcome {
    Ok(with_rules!(pack, |rules| rules.show(args, pack, out))?)
}
