//! `import`: tables into the text of a pack of their own.

use bossforge_sheets::Address;
use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use super::account::{Account, TableUse};
use super::player::Player;
use super::reader::Reader;
use super::settings::{Manner, Settings};
use super::sheet_file::SheetFile;
use super::values::Declared;
use super::{print, table, text};
use crate::merge::overlay;
use crate::problem::{Problem, Problems, Severity};
use crate::read::{FORMAT, basics};
use crate::tree::{At, Node, Origin, Tree, Value};
use crate::{Cell, Pack, RuleSet, word_for};

#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The default is what an exported file says, or else the match battle.
    pub rules: Option<RuleSet>,
    /// Each is `FIELD=COLUMN`, with `:UNIT` after it if need be.
    pub map: Vec<String>,
    /// The tabs to read, each `NAME` or `NAME=KIND`. With none, all are.
    pub tabs: Vec<String>,
    pub player_hp: Option<i32>,
    pub player_attack: Option<i32>,
    /// With a path from the pack's folder for each file, the pack names them and copies nothing.
    pub links: Vec<String>,
}

#[derive(Debug)]
pub struct Import {
    pub pack: Pack,
    /// The pack's one file.
    pub toml: String,
    pub account: Account,
}

/// Reads files, each with its name, into a pack that is checked and compiled. It does no I/O.
pub fn import(files: &[(&str, &[u8])], options: &ImportOptions) -> Result<Import, Problems> {
    let sheet_files = files
        .iter()
        .map(|(name, bytes)| SheetFile::open(name, bytes))
        .collect::<Result<Vec<_>, _>>()?;
    let declared = Declared::of(&sheet_files);
    let rules = options.rules.or(declared.rules).unwrap_or(RuleSet::Turn);
    if let Some(theirs) = declared.rules.filter(|theirs| *theirs != rules).and_then(word_for) {
        return Err(Problem::new(msg!("sheet-other-rules", rules = theirs)).into());
    }
    let flags = |flag: &str, texts: &[String]| {
        Vec::from_iter(texts.iter().map(|it| flagged(flag, it.nfc().collect::<String>())))
    };
    let (map, tabs) = (flags("--map", &options.map), flags("--tab", &options.tabs));
    let settings = Settings::new(rules, &map, &tabs, Manner::Flags)?;

    let start = Origin::new("import", "", false);
    let mut head = header(&start, rules, declared);
    let mut base = match head.get("extends").and_then(|name| basics::read(name.text()?)) {
        Some(tree) => tree?,
        None => Tree(header(&start, rules, declared)),
    }
    .with_defaults()?
    .0;
    let context = [&base];
    let reader = Reader::read(&sheet_files, &settings, &context)?;
    let (category, Reader { mut tree, player, mut account, .. }) =
        (reader.usual_category(), reader);

    let flag = |flag: &str, figure: Option<i32>| {
        figure.map(|it| flagged(flag, it.to_string()).with(Value::Integer(it.into())))
    };
    let told = Player {
        hp: flag("--player-hp", options.player_hp),
        attack: flag("--player-attack", options.player_attack),
    };
    let player =
        Player { hp: told.hp.clone().or(player.hp), attack: told.attack.clone().or(player.attack) };
    let fitting = player.fit(rules, &base, category.as_deref())?;
    account.notes.extend(fitting.notes);
    overlay(&mut tree, fitting.own);
    overlay(&mut tree, fitting.scaled);

    if options.links.is_empty() {
        overlay(&mut head, tree.clone());
    } else {
        let told = told.fit(rules, &base, category.as_deref())?;
        let sheet = link(&start, &options.links, [("tab", &tabs), ("map", &map)]);
        [table(&start, [("sheet", sheet)]), told.own, told.scaled]
            .into_iter()
            .for_each(|it| overlay(&mut head, it));
    }
    overlay(&mut base, tree);
    let pack = Tree(base).compile().map_err(|it| with_way_out(it, &account, &settings))?;
    Ok(Import { pack, toml: print::document(&head), account })
}

/// A game's own `image` or `loot` may be no value of a pack, and then its column is best left out.
fn with_way_out(mut problems: Problems, account: &Account, settings: &Settings) -> Problems {
    let field_at = |cell: Cell| {
        let (row, column) = (cell.position.0 as u32, cell.position.1 as u32);
        let holds_it = |it: &&TableUse| {
            it.file == cell.file
                && (cell.tab.is_none() || it.name == cell.tab)
                && match it.key_column {
                    Some(_) => it.columns.iter().any(|it| it.letters == row.to_string()),
                    None => it.key_row < Some(row),
                }
        };
        let mut tables = account.tables.iter().filter(holds_it);
        let table = tables.clone().find(|it| it.key_column.is_some()).or(tables.next_back())?;
        let letters = match table.key_column {
            Some(_) => row.to_string(),
            None => Address::letters(column - 1),
        };
        table.columns.iter().find(|it| it.letters == letters)?.field.clone()
    };
    for problem in problems.iter_mut().filter(|it| it.severity == Severity::Error) {
        let field = problem.origin.as_ref().and_then(Origin::cell).and_then(field_at);
        if let Some(field) =
            field.filter(|it| !["id", "name", "hp", "attack", "value"].contains(&&**it))
        {
            let way_out =
                msg!("leave-out-help", how = settings.spell("--map", &format!("{field}=")));
            let both = |first| msg!("sheet-two-helps", first = first, second = way_out.clone());
            problem.help = Some(problem.help.take().map_or_else(|| way_out.clone(), both));
        }
    }
    problems
}

/// What a pack that is made of sheets begins with.
pub(super) fn header(start: &Origin, rules: RuleSet, declared: Declared) -> Node {
    let format = Node { value: Value::Integer(FORMAT), origin: start.clone() };
    let extends = basics::name(rules).filter(|_| !declared.stands_alone);
    let keys = [("format", format), ("rules", text(start, word_for(rules).unwrap_or_default()))];
    table(start, keys.into_iter().chain(extends.map(|name| ("extends", text(start, name)))))
}

fn flagged(flag: &str, text: String) -> At<String> {
    At { origin: Origin::new(flag, &text, false).at(0..text.len()), value: text }
}

/// The `sheet` key that reads the files as they have been read here.
fn link(start: &Origin, paths: &[String], settings: [(&str, &Vec<At<String>>); 2]) -> Node {
    let list = |items: Vec<&String>| Node {
        value: Value::List(items.into_iter().map(|item| text(start, item)).collect()),
        origin: start.clone(),
    };
    let given = settings.into_iter().filter(|(_, texts)| !texts.is_empty());
    let given = given.map(|(key, texts)| (key, list(texts.iter().map(|it| &it.value).collect())));
    table(start, [("files", list(paths.iter().collect()))].into_iter().chain(given))
}
