//! What a run shows and takes between its fights, in turns and in real time.
//!
//! A run begins with a fight, and is then always its latest one. While its [`RunView::step`] is
//! [`RunStep::Choice`], show the [`options`](RunView::options), and pick one by its index.
//!
//! ```
//! use bossforge::run::RunStep;
//! use bossforge::{AnyGame, Options, Pack};
//!
//! let pack = Pack::built_in("match")?;
//! let mut game = AnyGame::start(&pack, "expedition", &Options::new().hosted(), |_| {})?;
//! while game.run().unwrap().step == RunStep::Fight {
//!     game.step(r#"{"do": "effect", "effect": {"attack_all": 99}}"#, |_| {})?;
//! }
//! let first = game.run().unwrap().options.iter().position(|option| option.is_open).unwrap();
//! game.pick(first, |_| {})?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use bossforge_run::rules::{NodeKind, ThingKind};
pub use bossforge_run::{
    MapNode, Offer, OptionKind, Prompt, RunNews, RunNewsKind, RunOption, RunRefusal, RunStep,
    RunView, ThingView, UpgradeView,
};

use bossforge_record::RunCall;

pub(crate) fn pick(option: usize) -> RunCall<'static> {
    RunCall::Pick { option: option.try_into().unwrap_or(u16::MAX) }
}
