//! The turn-based match battle.

mod fight;
mod run;
mod unlocks;

pub use bossforge_boss::Rank;
pub use bossforge_core::{Actor, Outcome};
pub use bossforge_run::{Offer, RunRefusal, RunStep, RunView, UpgradeView};
pub use bossforge_turn::board::{Cell, Path};
pub use bossforge_turn::rules::{CardKind, Pile};
pub use bossforge_turn::{
    BlockView, BoardView, CardView, DeckView, EffectTarget, EnemyPreview, EnemyView, Event,
    Happening, HostEffect, Input, Intent, IntentKind, IntentPart, ItemView, Likelihood, Part,
    PlayerView, Preview, Quantity, Refusal, Source, Span, StatusView, View, Working,
};
pub use fight::Fight;
pub use run::Run;
pub use unlocks::Unlocks;
