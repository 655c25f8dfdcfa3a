//! Runs. A run is one game, which is each stage's match battle in turn.

use bossforge::AnyGame;
use bossforge::turn::{self, Fight, Run};

use super::with;
use crate::actor::Outcome;
use crate::error::{Code, Fallible, guard};
use crate::game::{Game, is_not};
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::mirror::whole;
use crate::options::Options;
use crate::pack::Pack;
use crate::pointer::{In, Length, Out, Str};

/// What a run is waiting for.
#[derive(Default)]
#[repr(C)]
pub enum RunStep {
    /// The end of the current stage's fight.
    #[default]
    Fight,
    /// A purchase, after a won fight.
    Choice,
    /// Nothing: it has ended.
    Over,
}

/// A run as it stands between its fights.
#[derive(Default)]
#[repr(C)]
pub struct RunView {
    step: RunStep,
    outcome: Outcome,
    /// From 0.
    stage: i32,
    hp: i32,
    max_hp: i32,
    coins: i32,
    /// Its id is the difficulty that winning has unlocked, such as `ascension:3`.
    unlocks: LabelPointer,
}

impl From<&Run> for RunView {
    fn from(run: &Run) -> Self {
        let (step, outcome) = match run.step() {
            turn::RunStep::Over(outcome) => (RunStep::Over, outcome.into()),
            turn::RunStep::Choice => (RunStep::Choice, Outcome::None),
            turn::RunStep::Fight | _ => (RunStep::Fight, Outcome::None),
        };
        let ((hp, max_hp), stage, coins) = (run.hp(), whole(run.stage()), run.coins());
        let unlocks = LabelPointer::of_word(run.unlocks().as_deref());
        Self { step, outcome, stage, hp, max_hp, coins, unlocks }
    }
}

/// An upgrade on sale.
#[repr(C)]
pub struct Offer {
    upgrade: LabelPointer,
    /// In coins.
    cost: i32,
}

impl From<turn::Offer<'_>> for Offer {
    fn from(offer: turn::Offer) -> Self {
        copy!(offer => { upgrade, cost })
    }
}

/// An upgrade that the player has bought.
#[repr(C)]
pub struct UpgradeView {
    upgrade: LabelPointer,
    copies: i32,
}

impl From<(&bossforge::Label, u8)> for UpgradeView {
    fn from((upgrade, copies): (&bossforge::Label, u8)) -> Self {
        Self { upgrade: upgrade.into(), copies: copies.into() }
    }
}

fn with_run<R>(game: Handle<Game>, body: impl FnOnce(&Run) -> R) -> Fallible<R> {
    with(game, |fight, _| fight.run().as_ref().map(body).ok_or_else(|| is_not("a run")))
}

/// Starts a run, as the match battle of its first stage.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_start(
    pack: Handle<Pack>,
    id: Str,
    options: In<Options>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        Game::start(pack, &id, &options, |pack, id, options, waiting| {
            Fight::start_run(pack, id, options, |it| waiting.turn.push_back(it.into()))
                .map(AnyGame::Turn)
        })
    })
}

/// Says what the run is waiting for.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_view(game: Handle<Game>, view: Out<RunView>) -> Code {
    view.answer(|| with_run(game, |run| run.into()))
}

/// Lists what is on sale, while the run waits for a purchase.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_offers(
    game: Handle<Game>,
    offers: Out<Offer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    offers.list(capacity, count, |buffer| with_run(game, |run| buffer.fill(run.offers())))
}

/// Lists what the player has bought.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_upgrades(
    game: Handle<Game>,
    upgrades: Out<UpgradeView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    upgrades.list(capacity, count, |buffer| with_run(game, |run| buffer.fill(run.upgrades())))
}

/// Buys the offer with this id, or with null nothing. The game becomes the next stage's fight.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_buy(game: Handle<Game>, upgrade: Str) -> Code {
    guard(|| {
        let upgrade = upgrade.optional("`upgrade`")?;
        with(game, |fight, events| Ok(fight.buy(upgrade, |it| events.push_back(it.into()))?))
    })
}
