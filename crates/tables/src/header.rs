//! What a pack that is made of sheets begins with: its rules, and what it extends.

use bossforge_pack::importer::{Node, Value};
use bossforge_pack::{FORMAT, Origin, Problems, RuleSetKind, Tree};

use crate::assemble::has_cards;
use crate::language::vocabulary::is_nothing;
use crate::nodes::{table, text};
use crate::settings::Settings;
use crate::table::file::SheetFile;

/// What an exported file says of the pack that it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExportHeader {
    pub(crate) rules: Option<RuleSetKind>,
    /// Whether it has all that it needs, and is to be laid over no built-in pack.
    pub(crate) stands_alone: bool,
    pub(crate) has_deck: bool,
}

impl ExportHeader {
    pub(crate) fn of(files: &[SheetFile]) -> Self {
        let rows = || files.iter().flat_map(|file| &file.sheets).flat_map(|sheet| &sheet.rows);
        let value = |key: &'static str| {
            rows().filter_map(move |row| match &row.cells[..] {
                [first, second] if *first.text == *key => Some(&*second.text),
                _ => None,
            })
        };
        Self {
            rules: value("rules").find_map(RuleSetKind::named),
            stands_alone: value("extends").any(is_nothing),
            has_deck: value("extends").any(|it| Some(it) == RuleSetKind::Turn.basics(true)),
        }
    }

    /// The same with a deck if one is `asked` for, or if files that are no export have cards.
    pub(crate) fn settled(self, files: &[SheetFile], settings: &Settings, asked: bool) -> Self {
        let has_deck =
            self.has_deck || asked || (self.rules.is_none() && has_cards(files, settings));
        Self { has_deck, ..self }
    }

    /// The built-in pack that the tables are laid over.
    pub(crate) fn base(self, rules: RuleSetKind) -> Result<Option<Tree>, Problems> {
        if self.stands_alone { Ok(None) } else { Tree::basics(rules, self.has_deck).transpose() }
    }
}

pub(crate) fn header(start: &Origin, rules: RuleSetKind, exported: ExportHeader) -> Node {
    let format = Node { value: Value::Integer(FORMAT), origin: start.clone() };
    let extends = rules.basics(exported.has_deck).filter(|_| !exported.stands_alone);
    let keys = [("format", format), ("rules", text(start, rules.word()))];
    table(start, keys.into_iter().chain(extends.map(|name| ("extends", text(start, name)))))
}
