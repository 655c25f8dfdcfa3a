//! What happens between the fights of a run.

use bossforge_core::Outcome;
use bossforge_run::{Entry, News, Pick, Run, RunHost, RunStep};
use bossforge_words::{Arg, msg, run as words};

use crate::output::{BAD, GOOD, Output, PLAIN};
use crate::table::row;

/// What its latest step did, and where that has left it. A list of stages tells only the latter.
pub fn news(host: &dyn RunHost, run: &Run, out: &mut Output) {
    let (has_map, is_fighting) = (run.map().is_some(), run.step() == RunStep::Fight);
    let heading = |title, out: &mut Output| {
        out.line("");
        out.bold(Arg::joined(" ", row!["══", title, "══"]));
    };
    for news in run.news().iter().filter(|_| has_map) {
        let sentence = words::news(host.tables(), run, *news);
        match news {
            News::Enter { .. } if is_fighting => {}
            News::Enter { hp, max_hp, coins } => {
                heading(sentence, out);
                out.dim(msg!("run-standing", hp = *hp, max = *max_hp, coins = *coins));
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
    // A list of stages shows its whole shelf, and a map numbers its ways from the left.
    let is_listed =
        |it: &&Entry| it.pick != Pick::Leave && (it.obstacle.is_none() || run.map().is_none());
    let numbered = |entry: &Entry, name| match entry.pick {
        Pick::Go(column) => Arg::joined(" ", row![format!("[{}]", column + 1), name]),
        _ => name,
    };
    let listed = entries.iter().filter(is_listed);
    let offers = Arg::list(listed.map(|it| numbered(it, words::priced(tables, run, it))));
    let picked = entries[option].pick;
    let name = numbered(&entries[option], words::option(tables, run, picked));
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
