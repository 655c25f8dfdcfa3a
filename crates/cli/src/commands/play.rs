//! `play`: the studio, in a browser.

use std::hash::{BuildHasher, RandomState};

use bossforge_pack::Problem;
use bossforge_session::Session;
use bossforge_session::protocol::Options;
use bossforge_studio::{Owner, Source, Studio};
use bossforge_words::msg;
use serde_json::json;

use crate::args::{Common, Play, Setting};
use crate::output::{BOLD, Output};
use crate::{Outcome, save};

/// A fresh seed is below this, so that it is easy to read out and to type.
const FRESH_SEEDS: u64 = 1_000_000;

pub fn run(args: &Play, common: &Common, out: &mut Output) -> Outcome {
    let wanted = args.id.as_deref().map(|id| common.pack_with("subject", id)).transpose()?;
    let pinned = common.pinned();
    let mut source = Source::new(move |files| {
        Ok(pinned.packs_in(files)?.into_iter().map(|loaded| loaded.pack).collect())
    });
    let packs = source.load()?;
    packs.iter().for_each(|pack| out.problems(&pack.warnings));

    let rule_set = wanted.map(|pack| pack.content.rule_set());
    let index = packs.iter().position(|pack| Some(pack.content.rule_set()) == rule_set);
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % FRESH_SEEDS);
    let mut session = Session::new(packs, out.lang, seed)?;
    if let Some((index, id)) = index.zip(args.id.as_deref()) {
        session.start(index, id, options(args.setting.clone()), args.bot.as_deref())?;
    }

    let studio = Studio::bind(args.port)?;
    let address = studio.url();
    if out.wants_json {
        out.json(&json!({ "address": address }));
    } else {
        out.styled(0, BOLD, msg!("play-open", address = &address));
    }
    out.note(if source.is_on_disk() { msg!("play-watching") } else { msg!("play-built-in") });
    if !args.no_open {
        let failed = out.say(msg!("play-no-browser"));
        // Some launchers return only when the browser closes.
        std::thread::spawn(move || {
            open::that(address).unwrap_or_else(|_| crate::output::tell(failed))
        });
    }
    let mut owner = Owner { flags: common.flags(), save: None };
    if source.is_on_disk() {
        let common = common.pinned();
        owner.save = Some(Box::new(move |changes| {
            if let Some(change) = changes.iter().find(|change| common.sets(&change.figure.key)) {
                return Err(Problem::new(msg!("save-hidden", key = &change.figure.key)).into());
            }
            Ok(save::apply(&common.edits(changes)?)?)
        }));
    }
    Ok(studio.serve(session, source, owner)?)
}

fn options(setting: Setting) -> Options {
    let Setting { difficulty, elite, environment, phase, build, weapon } = setting;
    let difficulty = difficulty.difficulty;
    Options { seed: None, difficulty, phase, elite, environment, build, weapon }
}
