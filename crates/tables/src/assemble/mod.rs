//! From sheets to a tree: which tables are read, and in what order.

mod cards;
pub(crate) mod effects;
pub(crate) mod ids;
mod moves;
mod player;
mod things;
mod values;

use bossforge_pack::importer::Node;
use bossforge_pack::{Origin, Problem, Problems, RuleSetKind, suggestion};
use bossforge_sheets::Address;
use bossforge_words::{Message, msg};

use crate::columns::Columns;
use crate::columns::classify::classify;
use crate::columns::missing::missing;
use crate::field::TableKind;
use crate::layout::blocks;
use crate::layout::unreadable::{down_a_column, side_by_side};
use crate::nodes::table;
use crate::player::Player;
use crate::records::Record;
use crate::records::mapped::MappedTable;
use crate::report::{Report, TableReport};
use crate::settings::Settings;
use crate::table::Table;
use crate::table::file::SheetFile;
use crate::table::row::first;

/// How many tables are looked at.
const MAX_TABLES: usize = 1000;

/// What tables have given so far.
#[derive(Debug)]
pub(crate) struct Assembler<'r> {
    pub(crate) settings: &'r Settings,
    /// The rest of the pack, which cells may refer to.
    context: &'r [&'r Node],
    pub(crate) tree: Node,
    pub(crate) player: Player,
    pub(crate) report: Report,
    pub(crate) problems: Problems,
}

impl<'r> Assembler<'r> {
    pub(crate) fn read(
        files: &'r [SheetFile],
        settings: &'r Settings,
        context: &'r [&'r Node],
    ) -> Result<Self, Problems> {
        let start = Origin::new(files.first().map_or("", |file| file.name), "", false);
        let (player, report, problems) = Default::default();
        let mut assembler =
            Self { settings, context, tree: table(&start, []), player, report, problems };
        let sheets = files.iter().flat_map(|file| file.sheets.iter().map(move |it| (file, it)));
        let blocks = Vec::from_iter(sheets.map(|(file, it)| (file, it, blocks(it, settings))));
        let found = blocks
            .iter()
            .flat_map(|(file, sheet, blocks)| blocks.iter().map(|block| block.table(file, sheet)));
        let found = Vec::from_iter(found);
        if found.len() > MAX_TABLES {
            let message = msg!("too-many-tables", path = start.name(), most = MAX_TABLES);
            return Err(Problem::new(message).into());
        }
        let empty = files.iter().filter(|file| file.sheets.iter().all(|it| it.rows.is_empty()));
        assembler.report.notes.extend(empty.map(|file| msg!("sheet-empty", path = file.name)));
        let mapped: Vec<_> =
            found.iter().filter_map(|table| assembler.map_columns(*table)).collect();
        assembler.check_settings(&found);
        if assembler.problems.errors() == 0 {
            let of = |holds| mapped.iter().filter(move |it| it.holds == holds);
            of(TableKind::Values).for_each(|it| assembler.add_values(it));
            of(TableKind::Player).for_each(|it| assembler.add_player(it));
            assembler.add_things(&mapped);
            assembler.add_cards(&mapped);
        }
        if assembler.problems.errors() == 0 && assembler.report.tables.iter().all(|it| it.rows == 0)
        {
            assembler.problems.push(assembler.nothing_found(&found, &start));
        }
        if assembler.problems.errors() == 0 { Ok(assembler) } else { Err(assembler.problems) }
    }

    /// Enters a table in the report, and settles its columns unless it is skipped.
    fn map_columns<'t>(&mut self, table: Table<'t>) -> Option<MappedTable<'t>>
    where
        'r: 't,
    {
        let (settings, holds) = (self.settings, holds(&table, self.settings));
        let keys = table.keys.map(|row| row.index);
        let mut entry = TableReport {
            file: table.file.name.to_owned(),
            name: table.name.map(str::to_owned),
            encoding: table.file.encoding,
            holds: holds.clone(),
            key_row: keys.filter(|_| !table.is_transposed).map(|index| index + 1),
            key_column: keys.filter(|_| table.is_transposed).map(Address::letters),
            rows: 0,
            columns: Vec::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
        };
        for row in table.above.iter().filter(|_| holds.is_ok()) {
            entry.note(&table.start_of(row), msg!("row-heading", text = first(row)));
        }
        let columns = holds.as_ref().ok().map(|&holds| {
            let claimed = Columns::claim(&table, holds, settings);
            let columns =
                claimed.resolve((&table, holds), settings, &mut entry, &mut self.problems);
            columns.check_context((&table, holds), settings, &mut self.problems);
            entry.columns = columns.report(&table);
            columns.warn_of_typos(&table, holds, settings, &mut entry);
            columns
        });
        self.report.tables.push(entry);

        let (holds, columns) = holds.ok().zip(columns)?;
        for mapping in settings.map.iter().filter(|it| columns.has(&[&it.field])) {
            mapping.is_used.update(|was| was || !mapping.find(&table).is_empty());
        }
        let labels = ["name", "id", "name.en", "name.ko"];
        let needs: &[&[&str]] = match holds {
            TableKind::Enemies => &[&["hp"], &labels],
            TableKind::Weapons => &[&["attack"], &labels],
            TableKind::Cards => &[&labels],
            TableKind::Moves | TableKind::Player | TableKind::Values => &[],
        };
        if let Some(lacking) = needs.iter().find(|fields| !columns.has(fields)) {
            self.problems.push(missing(&table, lacking[0], settings));
        }
        Some(MappedTable { table, holds, columns, number: self.report.tables.len() - 1, settings })
    }

    /// A setting that fits nothing is a typo.
    fn check_settings(&mut self, found: &[Table]) {
        for tab in
            self.settings.tabs.iter().filter(|it| !found.iter().any(|table| it.fits(table.title())))
        {
            let help = suggestion(&tab.name, found.iter().map(Table::title));
            self.problems.error_with(
                &tab.name.origin,
                msg!("tab-missing", name = &tab.name.value),
                help,
            );
        }
        for mapping in
            self.settings.map.iter().filter(|it| !it.is_used.get() && !it.column.is_empty())
        {
            let problem = match found.iter().find(|table| !mapping.find(table).is_empty()) {
                Some(table) => {
                    let how = self.settings.spell("--tab", &format!("{}=enemies", table.title()));
                    Problem::at(&mapping.origin, msg!("map-unused", field = &mapping.field))
                        .help(msg!("table-kind-help", how))
                }
                None => {
                    let keys = found.iter().flat_map(Table::key_cells);
                    Problem::at(&mapping.origin, msg!("map-no-column", column = &mapping.column))
                        .help(suggestion(&mapping.column, keys.map(|cell| &*cell.text)))
                }
            };
            self.problems.push(problem);
        }
    }

    /// Why the likeliest table gave nothing.
    fn nothing_found(&self, found: &[Table], start: &Origin) -> Problem {
        let merit = |(table, entry): &(&Table, &TableReport)| {
            let is_chosen = self.settings.tabs.iter().any(|it| it.fits(table.title()));
            let columns = Columns::claim(table, TableKind::Enemies, self.settings);
            (entry.holds.is_ok(), is_chosen, columns.0.len())
        };
        let empty = Problem::new(msg!("sheet-empty", path = start.name()));
        let Some((table, entry)) = found.iter().zip(&self.report.tables).rev().max_by_key(merit)
        else {
            return empty;
        };
        if let Some(cause) = side_by_side(table).or_else(|| down_a_column(table)) {
            return cause;
        }
        match &entry.holds {
            Ok(_) => empty.help(
                entry.warnings.iter().chain(&entry.notes).last().map(|it| it.message.clone()),
            ),
            Err(reason) if reason.key() == "table-unknown" => missing(table, "hp", self.settings),
            Err(reason) => {
                let how = self.settings.spell("--tab", &format!("{}=enemies", table.title()));
                let is_for_other_rules = reason.key().starts_with("table-needs");
                Problem::new(msg!(
                    "sheet-all-skipped",
                    name = table.title(),
                    reason = reason.clone()
                ))
                .help((!is_for_other_rules).then(|| msg!("table-kind-help", how)))
            }
        }
    }

    pub(crate) fn records(&mut self, mapped: &MappedTable) -> Vec<Record> {
        mapped.records(|_| true, &mut self.report.tables[mapped.number], &mut self.problems)
    }

    /// Each layer of the pack that has something at this path, the tables' own first.
    pub(crate) fn known<'p>(&'p self, path: &'p [&str]) -> impl Iterator<Item = &'p Node> {
        let layers = [&self.tree].into_iter().chain(self.context.iter().copied());
        layers.filter_map(|layer| path.iter().try_fold(layer, |node, key| node.get(key)))
    }

    pub(crate) fn used(&mut self, record: &Record) -> &mut TableReport {
        &mut self.report.tables[record.table]
    }
}

fn holds(table: &Table, settings: &Settings) -> Result<TableKind, Message> {
    let tab = settings.tabs.iter().find(|tab| tab.fits(table.title()));
    let holds = match tab {
        Some(tab) => tab.holds.map_or_else(|| classify(table, settings), Ok)?,
        None if !settings.tabs.is_empty() => return Err(msg!("table-not-picked")),
        None if table.sheet.is_hidden => return Err(msg!("table-hidden")),
        None if table.name.is_some_and(|name| name.starts_with('#')) => {
            return Err(msg!("table-comment"));
        }
        None => classify(table, settings)?,
    };
    match holds {
        TableKind::Weapons if settings.rules != RuleSetKind::Action => {
            Err(msg!("table-needs-action"))
        }
        TableKind::Cards if !settings.takes_cards => Err(msg!("table-needs-deck")),
        _ => Ok(holds),
    }
}

/// Whether any table of these files would be read as cards.
pub(crate) fn has_cards(files: &[SheetFile], settings: &Settings) -> bool {
    let mut sheets = files.iter().flat_map(|file| file.sheets.iter().map(move |it| (file, it)));
    sheets.any(|(file, sheet)| {
        let is_of_cards = |table: Table| holds(&table, settings) == Ok(TableKind::Cards);
        blocks(sheet, settings).iter().take(MAX_TABLES).any(|it| is_of_cards(it.table(file, sheet)))
    })
}
