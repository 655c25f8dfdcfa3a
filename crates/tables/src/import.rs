//! `import`: tables into the text of a pack of their own.

use bossforge_pack::importer::{Node, Value, overlay};
use bossforge_pack::{At, Cell, Origin, Pack, Problem, Problems, RuleSetKind, Severity, Tree};
use bossforge_sheets::Address;
use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use crate::assemble::Assembler;
use crate::header::{ExportHeader, header};
use crate::nodes::{table, text};
use crate::player::Player;
use crate::print;
use crate::report::{Report, TableReport};
use crate::settings::{Settings, SettingsPlace};
use crate::table::file::SheetFile;

#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The default is what an exported file says, or else the match battle.
    pub rules: Option<RuleSetKind>,
    /// Whether the player has a deck, even if no table holds cards.
    pub has_deck: bool,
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
    pub report: Report,
}

/// Reads files, each with its name, into a pack that is checked and compiled. It does no I/O.
pub fn import(files: &[(&str, &[u8])], options: &ImportOptions) -> Result<Import, Problems> {
    let files = files
        .iter()
        .map(|(name, bytes)| SheetFile::open(name, bytes))
        .collect::<Result<Vec<_>, _>>()?;
    let exported = ExportHeader::of(&files);
    let rules = options.rules.or(exported.rules).unwrap_or(RuleSetKind::Turn);
    if let Some(theirs) = exported.rules.filter(|theirs| *theirs != rules) {
        return Err(Problem::new(msg!("sheet-other-rules", rules = theirs.word())).into());
    }
    let flags = |flag: &str, texts: &[String]| {
        Vec::from_iter(texts.iter().map(|it| flagged(flag, it.nfc().collect::<String>())))
    };
    let (map, tabs) = (flags("--map", &options.map), flags("--tab", &options.tabs));
    let settings = Settings::new(rules, &map, &tabs, SettingsPlace::Flags)?;

    let exported = exported.settled(&files, &settings, options.has_deck);

    let start = Origin::new("import", "", false);
    let mut head = header(&start, rules, exported);
    let base = exported.base(rules)?.unwrap_or_else(|| head.clone().into());
    let mut base = base.with_defaults()?.root;
    let context = [&base];
    let assembler = Assembler::read(&files, &settings, &context)?;
    let removed = assembler.built_in_deck_removed(&base);
    let (category, Assembler { mut tree, player, mut report, .. }) =
        (assembler.usual_category(), assembler);

    let flag = |flag: &str, figure: Option<i32>| {
        figure.map(|it| flagged(flag, it.to_string()).with(Value::Integer(it.into())))
    };
    let flagged_player = Player {
        hp: flag("--player-hp", options.player_hp),
        attack: flag("--player-attack", options.player_attack),
    };
    let player = Player {
        hp: flagged_player.hp.clone().or(player.hp),
        attack: flagged_player.attack.clone().or(player.attack),
    };
    let changes = player.fit(rules, &base, category.as_deref())?;
    report.notes.extend(changes.notes);
    overlay(&mut tree, changes.own);
    overlay(&mut tree, changes.scaled);
    overlay(&mut tree, removed);

    if options.links.is_empty() {
        overlay(&mut head, tree.clone());
    } else {
        let flagged_player = flagged_player.fit(rules, &base, category.as_deref())?;
        let sheet = link(&start, &options.links, [("tab", &tabs), ("map", &map)]);
        [table(&start, [("sheet", sheet)]), flagged_player.own, flagged_player.scaled]
            .into_iter()
            .for_each(|it| overlay(&mut head, it));
    }
    overlay(&mut base, tree);
    let pack = Tree::from(base).compile().map_err(|it| with_skip_help(it, &report, &settings))?;
    Ok(Import { pack, toml: print::document(&head), report })
}

/// A game's own `image` or `loot` may be no value of a pack, and then its column is best left out.
fn with_skip_help(mut problems: Problems, report: &Report, settings: &Settings) -> Problems {
    let field_at = |cell: Cell| {
        let (row, column) = (cell.position.0 as u32, cell.position.1 as u32);
        let holds_it = |it: &&TableReport| {
            it.file == cell.file
                && (cell.tab.is_none() || it.name == cell.tab)
                && match it.key_column {
                    Some(_) => it.columns.iter().any(|it| it.letters == row.to_string()),
                    None => it.key_row < Some(row),
                }
        };
        let mut tables = report.tables.iter().filter(holds_it);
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
            let skip_help =
                msg!("leave-out-help", how = settings.spell("--map", &format!("{field}=")));
            let both = |first| msg!("sheet-two-helps", first, second = skip_help.clone());
            problem.help = Some(problem.help.take().map_or_else(|| skip_help.clone(), both));
        }
    }
    problems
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
