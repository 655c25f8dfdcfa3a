//! `import`: a pack from spreadsheets. Nothing is written until the pack has loaded as it will lie.

mod backup;
mod report;
mod scale;

use std::path::{Path, PathBuf, absolute};

use bossforge_pack::{
    Disk, Files, Pack, Pending, Problem, ROOT_FILE, json_schema, tidy, write as save,
};
use bossforge_tables::{ImportOptions, is_lock_file, loader};
use bossforge_words::{CommandLine, msg};
use serde_json::json;

use super::new::SCHEMA_FILE;
use crate::args::{Import, Rules};
use crate::failure::Outcome;
use crate::output::{GOOD, Output};

pub fn run(args: &Import, out: &mut Output) -> Outcome {
    let (root, schema) = (args.out.join(ROOT_FILE), args.out.join(SCHEMA_FILE));
    [&root, &schema].into_iter().try_for_each(|path| save::check_free(path, args.force))?;
    // `*.xlsx` also finds the file that Excel keeps beside each workbook that it has open.
    let is_wanted =
        |path: &&PathBuf| !is_lock_file(path) || args.files.iter().all(|it| is_lock_file(it));
    let paths = Vec::from_iter(args.files.iter().filter(is_wanted));
    let files = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<_> =
        files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    let links = paths.iter().filter(|_| args.link).map(|file| link(&args.out, file));
    let options = ImportOptions {
        rules: args.rules.map(Into::into),
        has_deck: matches!(args.rules, Some(Rules::Deck)),
        map: args.map.clone(),
        tabs: args.tab.clone(),
        player_hp: args.player_hp,
        player_attack: args.player_attack,
        links: links.collect(),
    };
    let (mut made, lopsided) = scale::import_to_scale(&files, &options)?;
    let open = paths.iter().filter(|path| is_open_elsewhere(path));
    made.report.notes.extend(open.map(|it| msg!("import-open", path = it.display().to_string())));
    let (pack, text) =
        (&made.pack, backup::marked(&format!("#:schema ./{SCHEMA_FILE}\n{}", made.toml)));
    // Other TOML files in the folder would be part of the pack, and a link has a path to follow.
    if args.link || args.out.exists() {
        loader(&Pending(&Disk, vec![(&root, text.as_bytes())])).read(&root)?.compile()?;
    }
    let described = json_schema(pack.content.rule_set());
    let backup = backup::of(&root)?;
    let mut written = Vec::from_iter(backup.iter().map(|(path, bytes)| (&**path, &**bytes)));
    written.extend([(&*schema, described.as_bytes()), (&*root, text.as_bytes())]);
    save::write_all(&written, args.force)?;

    let mut warnings = pack.warnings.clone();
    lopsided.into_iter().for_each(|warning| warnings.push(warning));
    if let Some((copy, _)) = &backup {
        let [path, copy] = [&root, copy].map(|it| it.display().to_string());
        let problem = Problem::new(msg!("import-backup", path, copy));
        warnings.push(problem.help(msg!("import-backup-help")).as_warning());
    }
    if out.wants_json {
        let mut json = report::to_json(&made.report, out);
        json["files"] = json!([&root, &schema].map(|path| path.display().to_string()));
        json["enemies"] = json!(pack.enemies().len());
        json["warnings"] = warnings.iter().map(|it| super::check::to_json(it, out)).collect();
        out.json(&json);
    } else {
        report::print(&made.report, out);
        print_next_steps(args, pack, &root, out);
    }
    out.flush();
    out.problems(&warnings);
    Ok(())
}

fn read(path: &Path) -> Result<(String, Vec<u8>), Problem> {
    let bytes = Disk.read(path).map_err(|error| Problem::unread(path, &error))?;
    Ok((path.display().to_string(), bytes))
}

/// Whether Excel or LibreOffice has it open, and so may hold changes that are not saved.
fn is_open_elsewhere(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().display();
    [format!("~${name}"), format!(".~lock.{name}#")]
        .iter()
        .any(|it| path.with_file_name(it).exists())
}

/// The path to `file` from `folder`, with forward slashes, so that both can move together.
fn link(folder: &Path, file: &Path) -> String {
    let [folder, file] = [folder, file].map(|it| tidy(&absolute(it).unwrap_or(it.to_owned())));
    let shared = folder.iter().zip(&file).take_while(|(one, other)| one == other).count();
    let ups = folder.iter().skip(shared).map(|_| "..".as_ref());
    let path = if shared == 0 {
        file.clone()
    } else {
        PathBuf::from_iter(ups.chain(file.iter().skip(shared)))
    };
    path.display().to_string().replace('\\', "/")
}

fn print_next_steps(args: &Import, pack: &Pack, root: &Path, out: &mut Output) {
    let (path, enemies) = (root.display().to_string(), pack.enemies().len());
    out.styled(0, GOOD, msg!("import-done", path, enemies));
    out.plain(if args.link { msg!("import-linked") } else { msg!("import-copied") });
    let can_fight = enemies > 0;
    let report = CommandLine::bossforge("sim --all --report report.html")
        .switch("--force", Path::new("report.html").exists());
    let next = match can_fight {
        true => vec![report, CommandLine::bossforge("play")],
        false => vec![CommandLine::bossforge("list")],
    };
    next.into_iter().for_each(|command| out.suggest(command.path("--pack", Some(&args.out))));
}
