//! What happens between the fights of a run.

use bossforge_core::Outcome;
use bossforge_run::{News, Pick, Run, RunHost, RunStep};
use bossforge_words::{Arg, msg, run as words};

use crate::output::{BAD, GOOD, Output, PLAIN};
use crate::table::row;

/// What its latest step did, and where that has left it. A list of stages tells only the latter.
pub fn news(host: &dyn RunHost, run: &Run, out: &mut Output) {
    let (has_map, is_fighting, hero) =
        (run.map().is_some(), run.step() == RunStep::Fight, run.hero());
    let heading = |title, out: &mut Output| {
        out.line("");
        out.bold(Arg::joined(" ", row!["══", title, "══"]));
    };
    for news in run.news().iter().filter(|_| has_map) {
        let sentence = words::news(host.tables(), run, *news);
        match news {
            News::Enter if is_fighting => {}
            News::Enter => {
                heading(sentence, out);
                out.dim(msg!("run-standing", hp = hero.hp, max = hero.max_hp, coins = hero.coins));
            }
            _ => out.styled(2, PLAIN, sentence),
        }
    }
    if is_fighting {
        heading(
            words::floor_with(has_map, run.stage(), host.encounter(run.bout(host).encounter)),
            out,
        );
    }
    if let Some(outcome) = run.outcome() {
        out.line("");
        match outcome {
            Outcome::Win => out.styled(0, GOOD, msg!("trace-run-won")),
            _ => out.styled(0, BAD, msg!("trace-run-lost")),
        }
    }
}

/// The options, and the one that is about to be picked.
pub fn pick(host: &dyn RunHost, run: &Run, option: usize, out: &mut Output) {
    let (tables, entries) = (host.tables(), run.options(host.tables()));
    let picked = entries[option].pick;
    let others = entries.iter().filter(|entry| entry.pick != Pick::Leave);
    let (offers, name) = (
        Arg::list(others.map(|it| words::priced(tables, run, it))),
        words::option(tables, run, picked),
    );
    out.line("");
    if run.map().is_some() {
        let question = Arg::list(words::question(tables, run));
        out.dim(Arg::joined(" — ", [question, offers]));
        return out.plain(msg!("run-picks", what = name));
    }
    out.plain(msg!("trace-offers", coins = run.hero().coins, offers));
    out.plain(if picked == Pick::Leave {
        msg!("trace-buys-nothing")
    } else {
        msg!("trace-buys", name)
    });
}
