//! Reading a folder of testers' files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bossforge_lab::Playtests;
use bossforge_pack::{Problem, Problems, Stored};
use bossforge_record::{Playtest, Replay};
use bossforge_words::msg;

use crate::commands::replay::read;

/// Every replay and playtest in a folder, whatever it is called, and a warning for each that does not
/// open.
pub fn read_all(path: &Path) -> Result<(Playtests, Problems), Problems> {
    let (mut playtests, mut warnings) = (Playtests::default(), Problems::default());
    if !path.is_dir() {
        add(&mut playtests, path, &read(path)?)?;
        return Ok((playtests, warnings));
    }
    for file in files_in(path, &mut BTreeSet::new())? {
        let is_named = file.extension().is_some_and(|end| {
            ["replay", "playtest"].iter().any(|ours| end.eq_ignore_ascii_case(ours))
        });
        let added = read(&file).map_err(Problems::from).and_then(|bytes| {
            let is_ours =
                matches!(Stored::claimed_by(&bytes), Some(Stored::Replay | Stored::Playtest));
            if is_ours || is_named { add(&mut playtests, &file, &bytes) } else { Ok(()) }
        });
        for problem in added.err().iter().filter_map(|problems| problems.iter().next()) {
            warnings.push(problem.clone().as_warning());
        }
    }
    Ok((playtests, warnings))
}

/// A playtest is one tester's. Replays are taken for one tester's if they are in one folder.
fn add(playtests: &mut Playtests, file: &Path, bytes: &[u8]) -> Result<(), Problems> {
    let name = file.display().to_string();
    if Stored::claimed_by(bytes) == Some(Stored::Playtest) {
        playtests.add(
            &file.with_extension("").display().to_string(),
            &name,
            Playtest::open(&name, bytes)?,
        )
    } else {
        let folder = file.parent().unwrap_or(file).display().to_string();
        playtests.add(&folder, &name, Replay::open(&name, bytes)?.into())
    }
}

/// In the order of their names, with 9 before 10. Hidden files are left out, and so is a folder that
/// a link leads to again.
fn files_in(folder: &Path, seen: &mut BTreeSet<PathBuf>) -> Result<Vec<PathBuf>, Problem> {
    let unread = |error| Problem::unread(folder, &error);
    if !seen.insert(folder.canonicalize().map_err(unread)?) {
        return Ok(Vec::new());
    }
    let entries = std::fs::read_dir(folder).map_err(unread)?;
    let mut paths: Vec<_> = entries
        .flatten()
        .filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|it| it.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().as_encoded_bytes();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let key =
            runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run.to_vec()));
        (Vec::from_iter(key), path.clone())
    });
    let mut files = Vec::new();
    for path in paths {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() {
            files.extend(files_in(&path, seen)?);
        }
    }
    Ok(files)
}

pub fn nothing_in(path: &Path) -> Problem {
    Problem::new(msg!("playtests-none", path = path.display().to_string()))
        .help(msg!("playtests-none-help"))
}
