//! Runs, in turns and in real time. A run is one game, which is each of its fights in turn.

use bossforge::{AnyGame, action, run, turn};

use crate::error::{Code, Fallible, guard};
use crate::game::{Game, is_not};
use crate::handle::Handle;
use crate::mirror::ToC;
use crate::pack::Pack;
use crate::pointer::{In, Length, Out, Str};
use crate::shapes::{MapNode, Offer, Options, RunNews, RunOption, RunView, ThingView, UpgradeView};

fn with_view<R>(game: Handle<Game>, body: impl FnOnce(run::RunView) -> R) -> Fallible<R> {
    game.with(|game| game.any.run().map(body).ok_or_else(|| is_not("a run")))
}

/// Starts a run in turns, as the match battle of its first stage or floor.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_start(
    pack: Handle<Pack>,
    id: Str,
    options: In<Options>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        Game::start(pack, &id, &options, |pack, id, options, waiting| {
            turn::Fight::start_run(pack, id, options, |it| waiting.turn.push_back(it.to_c()))
                .map(AnyGame::Turn)
        })
    })
}

/// Starts a run in real time, as its first fight.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_start_action(
    pack: Handle<Pack>,
    id: Str,
    options: In<Options>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        Game::start(pack, &id, &options, |pack, id, options, waiting| {
            action::Fight::start_run(pack, id, options, |it| waiting.action.push_back(it.to_c()))
                .map(AnyGame::Action)
        })
    })
}

/// Says what the run is waiting for.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_view(game: Handle<Game>, view: Out<RunView>) -> Code {
    view.answer(|| with_view(game, |run| run.to_c()))
}

/// Lists what the player can pick from, while the run waits for a choice.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_options(
    game: Handle<Game>,
    options: Out<RunOption>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    options.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.options)))
}

/// Picks one of the options, by its index. If a fight comes next, the game becomes that fight.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_pick(game: Handle<Game>, option: u32) -> Code {
    guard(|| {
        game.with(|Game { any, waiting }| Ok(any.pick(option as usize, |it| waiting.push(it))?))
    })
}

/// Lists the nodes of the act, floor by floor. A list of stages has none.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_map(
    game: Handle<Game>,
    nodes: Out<MapNode>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    nodes.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.map)))
}

/// Lists everything that the player has.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_owned(
    game: Handle<Game>,
    things: Out<ThingView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    things.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.owned)))
}

/// Lists what the latest pick, or the end of the latest fight, did.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_news(
    game: Handle<Game>,
    news: Out<RunNews>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    news.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.news)))
}

/// Lists those of the options that are things to take or to buy.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_offers(
    game: Handle<Game>,
    offers: Out<Offer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    offers.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.offers)))
}

/// Lists the player's upgrades and relics.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_upgrades(
    game: Handle<Game>,
    upgrades: Out<UpgradeView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    upgrades.list(capacity, count, |buffer| with_view(game, |run| buffer.fill(run.upgrades)))
}

/// In turns: picks the offer with this id, or with null, leaves.
#[unsafe(no_mangle)]
pub extern "C" fn bf_run_buy(game: Handle<Game>, upgrade: Str) -> Code {
    guard(|| {
        let upgrade = upgrade.optional("`upgrade`")?;
        crate::turn::with(game, |fight, events| {
            Ok(fight.buy(upgrade, |it| events.push_back(it.to_c()))?)
        })
    })
}
