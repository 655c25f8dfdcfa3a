//! `export`: a pack as a spreadsheet.

mod derived;

use bossforge_pack::{Problem, write as save};
use bossforge_sheets::{Page, to_csv, to_xlsx};
use bossforge_tables::{TableKind, export, refusal};
use bossforge_words::{Arg, msg};
use serde_json::{Map, json};

use crate::args::{Common, Export, Exported};
use crate::failure::Outcome;
use crate::load::Loaded;
use crate::output::{NOTABLE, Output};
use crate::table::{Table, row};

pub fn run(args: &Export, common: &Common, out: &mut Output) -> Outcome {
    let path = args.out.display().to_string();
    let extension = args.out.extension().unwrap_or_default().to_ascii_lowercase();
    let separator = match extension.to_str() {
        Some("xlsx") => None,
        Some("csv") => Some(b','),
        Some("tsv") => Some(b'\t'),
        _ => return Err(Problem::new(msg!("export-format", path)).into()),
    };
    save::check_free(&args.out, args.force)?;
    let packs = common.packs()?;
    let needs_real_time = args
        .table
        .iter()
        .any(|it| matches!(it, Exported::Weapons | Exported::Frames | Exported::Ar));
    let fits = Loaded::each(&packs, |pack| match pack.turn() {
        _ if needs_real_time => pack.action().map(drop),
        Ok(rules) if !rules.deck.cards.is_empty() => Ok(()),
        _ if args.table == [Exported::Cards] => Err(Problem::new(msg!("export-empty"))),
        _ => Ok(()),
    })?;
    let pack = &fits[0].0.pack;

    let whole = export(pack)?;
    let own = whole.tables.into_iter().map(|(holds, page)| (exported(holds), page));
    let derived = pack.action().into_iter().flat_map(|rules| {
        [
            (Exported::Frames, derived::frames(rules, out)),
            (Exported::Ar, derived::ratings(rules, out)),
        ]
    });
    let filled = own.chain(derived).filter(|(_, page)| page.rows.len() > 1);
    let (wanted, unasked): (Vec<_>, Vec<_>) =
        filled.partition(|(table, _)| args.table.is_empty() || args.table.contains(table));
    let [pages, unasked] =
        [wanted, unasked].map(|it| Vec::from_iter(it.into_iter().map(|(_, page)| page)));
    if pages.is_empty() {
        return Err(Problem::new(msg!("export-empty")).into());
    }
    let bytes = separator.map_or_else(|| to_xlsx(&pages), |separator| to_csv(&pages, separator));
    save::write(&args.out, &bytes.map_err(|fault| refusal(&path, &fault))?, args.force)?;
    print(&path, &pages, &unasked, &whole.left_out, out);
    Ok(())
}

fn exported(holds: TableKind) -> Exported {
    match holds {
        TableKind::Enemies => Exported::Enemies,
        TableKind::Moves => Exported::Moves,
        TableKind::Weapons => Exported::Weapons,
        TableKind::Cards => Exported::Cards,
        TableKind::Values | TableKind::Player => Exported::Values,
    }
}

fn print(
    path: &str,
    pages: &[Page],
    unasked: &[Page],
    left_out: &[(&str, usize)],
    out: &mut Output,
) {
    let sizes = pages.iter().map(|page| (page.name.as_str(), page.rows.len() - 1));
    if out.wants_json {
        let entry = |(key, count): (&str, usize)| (key.to_owned(), json!(count));
        let (tables, left_out) =
            (Map::from_iter(sizes.map(entry)), Map::from_iter(left_out.iter().copied().map(entry)));
        return out.json(&json!({ "file": path, "tables": tables, "left_out": left_out }));
    }
    out.plain(msg!("wrote", path));
    let mut table = Table::new("<><").indented(2);
    for (name, rows) in sizes {
        let what = msg!("export-table", table = name.trim_start_matches('#'));
        table.push(row![name, msg!("export-rows", count = rows), what]);
    }
    table.print(out);
    if !left_out.is_empty() {
        let things = left_out
            .iter()
            .map(|(kind, count)| msg!("export-things", kind = *kind, count = *count));
        out.styled(0, NOTABLE, msg!("export-left-out", things = Arg::list(things)));
    }
    let needed: Vec<_> =
        unasked.iter().map(|page| &page.name).filter(|name| !name.starts_with('#')).collect();
    if !needed.is_empty() {
        out.dim(msg!("export-unasked", tables = Arg::list(needed)));
    }
}
