//! `play`: the studio, in a browser.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use bossforge_pack::{Problem, ROOT_FILE, write as save};
use bossforge_session::protocol::Options;
use bossforge_session::{Autosave, Session};
use bossforge_studio::{Folder, Owner, Source, Studio};
use bossforge_words::msg;
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::args::{Common, Play};
use crate::failure::Outcome;
use crate::output::Output;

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

    let index = wanted.and_then(|own| packs.iter().position(|it| it.content.is_like(&own.content)));
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % FRESH_SEEDS);
    let mut session = Session::new(packs, out.lang, seed)?;
    let studio = Studio::bind(args.port)?;
    let folder = args.saves.clone().unwrap_or_else(|| saves_of(common));
    let (autosave, warnings) = Autosave::open(Folder::open(folder.clone()), &mut session);
    out.problems(&warnings);

    let kept = session.kept_run_id().map(str::to_owned);
    let options = Options { seed: None, conditions: args.setting.conditions() };
    let is_plain = options == Options::default() && args.seed.is_none() && args.bot.is_none();
    let resumes = args.replay.is_none() && (args.id.is_none() || (args.id == kept && is_plain));
    if let Some(path) = &args.replay {
        session.review(&path.display().to_string(), &super::replay::read(path)?)?;
    } else if let Some((index, id)) = index.zip(args.id.as_deref()).filter(|_| !resumes) {
        session.start(index, id, options, args.bot.as_deref())?;
    }

    let address = studio.url();
    if out.wants_json {
        out.json(&json!({ "address": address }));
    } else {
        out.bold(msg!("play-open", address = &address));
    }
    out.note(if source.is_on_disk() { msg!("play-watching") } else { msg!("play-built-in") });
    let path = folder.display().to_string();
    match (save::check_free(&folder.join("run.save"), true), kept) {
        // Single fights are not saved, so the studio is still of use.
        (Err(problem), _) => {
            out.problems(&problem.help(msg!("saves-unwritable-help")).as_warning().into());
        }
        (_, Some(id)) if resumes => out.note(msg!("play-resumed", id, path)),
        (_, Some(id)) => out.note(msg!("play-aside", id, path)),
        (_, None) => out.note(msg!("play-saves", path)),
    }
    if !args.no_open {
        let failed = out.say(msg!("play-no-browser"));
        // Some launchers return only when the browser closes.
        std::thread::spawn(move || {
            crate::signals::release_thread();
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
    Ok(studio.serve(session, source, owner, autosave)?)
}

/// A folder among the user's data, by the pack's name and where it is.
fn saves_of(common: &Common) -> PathBuf {
    let pack = common.pinned().pack.and_then(|path| path.canonicalize().ok());
    let pack = pack.as_deref().map(|path| match path.parent() {
        Some(folder) if path.ends_with(ROOT_FILE) => folder,
        _ => path,
    });
    let name = pack.map_or("built-in".to_owned(), |path| {
        let place = xxh3_64(path.as_os_str().as_encoded_bytes()) as u32;
        format!("{}-{place:08x}", path.file_stem().unwrap_or_default().display())
    });
    dirs::data_local_dir().map_or(".bossforge".into(), |data| data.join("bossforge")).join(name)
}
