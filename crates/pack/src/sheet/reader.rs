//! From sheets to a tree: which tables are read, and in what order.

use bossforge_sheets::Address;
use bossforge_words::{Message, msg};

use super::account::{Account, TableUse};
use super::classify::classify;
use super::columns::Columns;
use super::layout::blocks;
use super::missing::missing;
use super::player::Player;
use super::records::{Bound, Record};
use super::settings::Settings;
use super::sheet_file::SheetFile;
use super::table::Table;
use super::{Holds, table};
use crate::RuleSet;
use crate::problem::{Problem, Problems};
use crate::suggest::suggestion;
use crate::tree::{Node, Origin};

/// How many tables are looked at.
const MAX_TABLES: usize = 1000;

/// What tables have given so far.
#[derive(Debug)]
pub(super) struct Reader<'r> {
    pub(super) settings: &'r Settings,
    /// The rest of the pack, which cells may refer to.
    context: &'r [&'r Node],
    pub(super) tree: Node,
    pub(super) player: Player,
    pub(super) account: Account,
    pub(super) problems: Problems,
}

impl<'r> Reader<'r> {
    pub(super) fn read(
        sheet_files: &'r [SheetFile],
        settings: &'r Settings,
        context: &'r [&'r Node],
    ) -> Result<Self, Problems> {
        let start =
            Origin::new(sheet_files.first().map_or("", |sheet_file| sheet_file.name), "", false);
        let (player, account, problems) = Default::default();
        let mut reader =
            Self { settings, context, tree: table(&start, []), player, account, problems };
        let sheets = sheet_files
            .iter()
            .flat_map(|sheet_file| sheet_file.sheets.iter().map(move |it| (sheet_file, it)));
        let blocks =
            Vec::from_iter(sheets.map(|(sheet_file, it)| (sheet_file, it, blocks(it, settings))));
        let found = blocks.iter().flat_map(|(sheet_file, sheet, blocks)| {
            blocks.iter().map(|block| block.table(sheet_file, sheet))
        });
        let found = Vec::from_iter(found);
        if found.len() > MAX_TABLES {
            return Err(Problem::new(msg!(
                "too-many-tables",
                path = start.name(),
                most = MAX_TABLES
            ))
            .into());
        }
        let empty = sheet_files
            .iter()
            .filter(|sheet_file| sheet_file.sheets.iter().all(|it| it.rows.is_empty()));
        reader
            .account
            .notes
            .extend(empty.map(|sheet_file| msg!("sheet-empty", path = sheet_file.name)));
        let bound: Vec<_> = found.iter().filter_map(|table| reader.bind(*table)).collect();
        reader.check_settings(&found);
        if reader.problems.errors() == 0 {
            let of = |holds| bound.iter().filter(move |it| it.holds == holds);
            of(Holds::Values).for_each(|it| reader.add_values(it));
            of(Holds::Player).for_each(|it| reader.add_player(it));
            reader.add_things(&bound);
        }
        if reader.problems.errors() == 0 && reader.account.tables.iter().all(|it| it.rows == 0) {
            reader.problems.push(reader.nothing_found(&found, &start));
        }
        if reader.problems.errors() == 0 { Ok(reader) } else { Err(reader.problems) }
    }

    /// Enters a table in the account, and settles its columns unless it is skipped.
    fn bind<'t>(&mut self, table: Table<'t>) -> Option<Bound<'t>>
    where
        'r: 't,
    {
        let (settings, holds) = (self.settings, self.holds(&table));
        let keys = table.keys.map(|row| row.index);
        let mut used = TableUse {
            file: table.sheet_file.name.to_owned(),
            name: table.name.map(str::to_owned),
            encoding: table.sheet_file.encoding,
            holds: holds.clone(),
            key_row: keys.filter(|_| !table.is_turned).map(|index| index + 1),
            key_column: keys.filter(|_| table.is_turned).map(Address::letters),
            rows: 0,
            columns: Vec::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
        };
        for row in table.above.iter().filter(|_| holds.is_ok()) {
            used.note(&table.start_of(row), msg!("row-heading", text = super::rows::first(row)));
        }
        let columns = holds.as_ref().ok().map(|&holds| {
            let claimed = Columns::claim(&table, holds, settings);
            let columns = claimed.settle((&table, holds), settings, &mut used, &mut self.problems);
            columns.vet((&table, holds), settings, &mut self.problems);
            used.columns = columns.account(&table);
            columns.warn_of_slips(&table, holds, settings, &mut used);
            columns
        });
        self.account.tables.push(used);

        let (holds, columns) = holds.ok().zip(columns)?;
        for mapping in settings.map.iter().filter(|it| columns.has(&[&it.field])) {
            mapping.is_used.update(|was| was || !mapping.find(&table).is_empty());
        }
        let labels = ["name", "id", "name.en", "name.ko"];
        let needs: &[&[&str]] = match holds {
            Holds::Enemies => &[&["hp"], &labels],
            Holds::Weapons => &[&["attack"], &labels],
            Holds::Moves | Holds::Player | Holds::Values => &[],
        };
        if let Some(lacking) = needs.iter().find(|fields| !columns.has(fields)) {
            self.problems.push(missing(&table, lacking[0], settings));
        }
        Some(Bound { table, holds, columns, number: self.account.tables.len() - 1, settings })
    }

    fn holds(&self, table: &Table) -> Result<Holds, Message> {
        let pick = self.settings.picks.iter().find(|pick| pick.fits(table.title()));
        let holds = match pick {
            Some(pick) => pick.holds.map_or_else(|| classify(table, self.settings), Ok)?,
            None if !self.settings.picks.is_empty() => return Err(msg!("table-not-picked")),
            None if table.sheet.is_hidden => return Err(msg!("table-hidden")),
            None if table.name.is_some_and(|name| name.starts_with('#')) => {
                return Err(msg!("table-comment"));
            }
            None => classify(table, self.settings)?,
        };
        let is_misfit = holds == Holds::Weapons && self.settings.rules != RuleSet::Action;
        if is_misfit { Err(msg!("table-needs-action")) } else { Ok(holds) }
    }

    /// A setting that fits nothing is a slip.
    fn check_settings(&mut self, found: &[Table]) {
        for pick in self
            .settings
            .picks
            .iter()
            .filter(|it| !found.iter().any(|table| it.fits(table.title())))
        {
            let problem =
                Problem::at(&pick.name.origin, msg!("tab-missing", name = &pick.name.value));
            self.problems
                .push(problem.help(suggestion(&pick.name, found.iter().map(Table::title))));
        }
        for mapping in
            self.settings.map.iter().filter(|it| !it.is_used.get() && !it.column.is_empty())
        {
            let problem = match found.iter().find(|table| !mapping.find(table).is_empty()) {
                Some(table) => {
                    let how = self.settings.spell("--tab", &format!("{}=enemies", table.title()));
                    Problem::at(&mapping.origin, msg!("map-unused", field = &mapping.field))
                        .help(msg!("table-kind-help", how = how))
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
        let merit = |(table, used): &(&Table, &TableUse)| {
            let is_picked = self.settings.picks.iter().any(|it| it.fits(table.title()));
            (
                used.holds.is_ok(),
                is_picked,
                Columns::claim(table, Holds::Enemies, self.settings).0.len(),
            )
        };
        let empty = Problem::new(msg!("sheet-empty", path = start.name()));
        let Some((table, used)) = found.iter().zip(&self.account.tables).rev().max_by_key(merit)
        else {
            return empty;
        };
        match &used.holds {
            Ok(_) => empty
                .help(used.warnings.iter().chain(&used.notes).last().map(|it| it.message.clone())),
            Err(reason) if reason.key() == "table-unknown" => missing(table, "hp", self.settings),
            Err(reason) => {
                let how = self.settings.spell("--tab", &format!("{}=enemies", table.title()));
                let is_of_weapons = reason.key() == "table-needs-action";
                Problem::new(msg!(
                    "sheet-all-skipped",
                    name = table.title(),
                    reason = reason.clone()
                ))
                .help((!is_of_weapons).then(|| msg!("table-kind-help", how = how)))
            }
        }
    }

    pub(super) fn records(&mut self, bound: &Bound) -> Vec<Record> {
        bound.records(|_| true, &mut self.account.tables[bound.number], &mut self.problems)
    }

    /// Each layer of the pack that has something at this path, the tables' own first.
    pub(super) fn known<'p>(&'p self, path: &'p [&str]) -> impl Iterator<Item = &'p Node> {
        let layers = [&self.tree].into_iter().chain(self.context.iter().copied());
        layers.filter_map(|layer| path.iter().try_fold(layer, |node, key| node.get(key)))
    }

    pub(super) fn used(&mut self, record: &Record) -> &mut TableUse {
        &mut self.account.tables[record.table]
    }
}
