//! `export`: a pack as tables that [`import`](crate::import()) reads back.
//!
//! Each cell is read back as it is made. One that would come back changed is written as TOML.

use bossforge_pack::importer::{Node, Value};
use bossforge_pack::{Pack, Problems, RuleSetKind, Tree};
use bossforge_sheets::{Cell, Datum, Kind, Page};
use indexmap::IndexSet;

use crate::assemble::effects::{fold, unfold};
use crate::cell::CellReader;
use crate::columns::column::Column;
use crate::field::{Form, TableKind};
use crate::language::heading::Fit;
use crate::language::unit::Unit;
use crate::language::vocabulary::{TOTALS, has, is_called_player};
use crate::nodes::{entries, same, table, text};
use crate::print;
use crate::records::{Record, assembled};
use crate::table::row::{is_broken, opens_comment};

/// What is made of whole fights, and has no table.
const LEFT_OUT: [&str; 6] = ["encounter", "run", "event", "pool", "target", "scenario"];

/// The columns that come first, in any table that has them.
const LEADING: &str = "enemy id name name.en name.ko rank category copies cost hp attack hits defense poise \
    weight windup active recovery reach arc cooldown";

#[derive(Clone, Debug)]
pub struct Export {
    pub tables: Vec<(TableKind, Page)>,
    /// Each key of the pack that no table holds, with how many things it has.
    pub left_out: Vec<(&'static str, usize)>,
}

pub fn export(pack: &Pack) -> Result<Export, Problems> {
    let (root, rules) = (&pack.tree.root, pack.content.rule_set());
    let things = |kind| root.get(kind).into_iter().flat_map(entries);
    let enemies = things("enemy").map(|(id, node)| {
        let mut record = record(id, node);
        // An empty table of moves is not the same as none.
        record.fields.retain(|(key, moves)| key != "move" || entries(moves).next().is_none());
        record
    });
    let moves = things("enemy").flat_map(|(owner, enemy)| {
        enemy.get("move").into_iter().flat_map(entries).map(move |(id, node)| {
            let mut record = plain_move(id, node, rules);
            record.fields.push((
                "enemy".to_owned(),
                node.with(Value::List(vec![text(&node.origin, owner)])),
            ));
            record
        })
    });
    let weapons = things("weapon").map(|(id, node)| record(id, node));
    let cards = things("card").map(|(id, node)| {
        let mut record = plain_move(id, node, rules);
        // A table with no such column would have one of each.
        if things("card").all(|(_, it)| it.get("copies").is_none()) {
            record.fields.push(("copies".to_owned(), node.with(Value::Integer(0))));
        }
        record
    });
    let has_deck = pack.has_deck();
    let mut tables = vec![
        (TableKind::Enemies, page(TableKind::Enemies, rules, enemies)),
        (TableKind::Moves, page(TableKind::Moves, rules, moves)),
        (TableKind::Weapons, page(TableKind::Weapons, rules, weapons)),
        (TableKind::Cards, page(TableKind::Cards, rules, cards)),
        (TableKind::Values, values(root, rules, has_deck)?),
    ];
    tables.retain(|(_, page)| page.rows.len() > 1);
    let counted =
        LEFT_OUT.into_iter().filter_map(|key| Some((key, root.get(key)?.children().count())));
    Ok(Export { tables, left_out: counted.filter(|(_, count)| *count > 0).collect() })
}

fn record(id: &str, node: &Node) -> Record {
    let id = [("id", text(&node.origin, id))].into_iter();
    let fields = id.chain(entries(node).map(|(key, node)| (key, node.clone())));
    let fields = fields.map(|(key, node)| (key.to_owned(), node)).collect();
    Record { table: 0, origin: node.origin.clone(), fields, blanks: Vec::new() }
}

/// A move or a card with its attack in columns of its own, if that loses nothing.
fn plain_move(id: &str, node: &Node, rules: RuleSetKind) -> Record {
    let mut plain = record(id, node);
    let comes_back = unfold(&mut plain, rules).is_some_and(|()| {
        let mut back = plain.clone();
        fold(&mut back, rules);
        same(&assembled(back, &mut Problems::default()), node)
    });
    if comes_back { plain } else { record(id, node) }
}

/// Each value inside `node` that is no table, with its path.
fn leaves<'n>(path: String, node: &'n Node, found: &mut Vec<(String, &'n Node)>) {
    if entries(node).next().is_none() {
        return found.push((path, node));
    }
    entries(node).for_each(|(key, child)| leaves(format!("{path}.{key}"), child, found));
}

fn page(holds: TableKind, rules: RuleSetKind, records: impl Iterator<Item = Record>) -> Page {
    let records: Vec<_> = records.collect();
    let flatten = |record| {
        let (Record { fields, .. }, mut found): (&Record, _) = (record, Vec::new());
        for (key, node) in fields {
            // The order of these is part of what they say, and columns would not keep it.
            let is_ordered = ["move", "counters", "instead"].contains(&key.as_str());
            if is_ordered {
                found.push((key.clone(), node))
            } else {
                leaves(key.clone(), node, &mut found)
            }
        }
        found
    };
    let rows: Vec<_> = records.iter().map(flatten).collect();
    let mut fields: IndexSet<_> = rows.iter().flatten().map(|(field, _)| field.as_str()).collect();
    let place = |field: &str| {
        let leading = LEADING.split_whitespace().position(|it| it == field);
        (field.starts_with("flavour"), leading.unwrap_or(usize::MAX))
    };
    fields.sort_by(|a, b| place(a).cmp(&place(b)));
    let column = |field: &&str| {
        let form = holds.form(rules, field).unwrap_or(Form::Toml);
        let is_time = form == Form::Time || form == Form::Pair(Form::Time.into());
        let unit = (is_time && rules != RuleSetKind::Turn).then_some(Unit::Ticks);
        Column::new(0, field, form, Fit::Sure, unit)
    };
    let columns: Vec<_> = fields.iter().map(column).collect();

    let heading = |it: &Column| {
        it.unit.map_or(it.field.clone(), |unit| format!("{} ({})", it.field, unit.word()))
    };
    let data = rows.iter().map(|row| {
        let mut cells = vec![Datum::Empty; columns.len()];
        for (at, node) in row
            .iter()
            .filter_map(|(field, node)| Some((fields.get_index_of(field.as_str())?, node)))
        {
            cells[at] = datum(node, &columns[at], rules);
        }
        cells
    });
    let headings = columns.iter().map(heading).map(Datum::Text).collect();
    Page { name: holds.word().to_owned(), rows: [headings].into_iter().chain(data).collect() }
}

/// All else in which the pack differs from the one that `import` starts from.
fn values(root: &Node, rules: RuleSetKind, has_deck: bool) -> Result<Page, Problems> {
    let bare = table(&root.origin, [("rules", text(&root.origin, rules.word()))]);
    let usual =
        Tree::basics(rules, has_deck).transpose()?.filter(|usual| covers(root, &usual.root));
    let stands_alone = usual.is_none();
    let base = usual.unwrap_or(bare.into()).with_defaults()?.root;

    let has_table = |key: &str| {
        ["format", "rules", "enemy", "weapon", "card"].contains(&key) || LEFT_OUT.contains(&key)
    };
    let mut found = Vec::new();
    for (key, node) in
        entries(root).filter(|(key, node)| !has_table(key) && entries(node).next().is_some())
    {
        leaves(key.to_owned(), node, &mut found);
    }
    found.retain(|(path, node)| {
        path.split('.').try_fold(&base, |it, key| it.get(key)).is_none_or(|it| !same(it, node))
    });
    let row = |(path, node): (String, &Node)| {
        let column = Column::of_key(&path, Form::at(rules, &path).unwrap_or(Form::Toml));
        vec![Datum::Text(path), datum(node, &column, rules)]
    };
    let extends = if stands_alone { Some("none") } else { rules.basics(true).filter(|_| has_deck) };
    let head = [["key", "value"], ["rules", rules.word()]];
    let head = head.into_iter().chain(extends.map(|name| ["extends", name]));
    let head = head.map(|pair| Vec::from(pair.map(|it| Datum::Text(it.to_owned()))));
    Ok(Page {
        name: TableKind::Values.word().to_owned(),
        rows: head.chain(found.into_iter().map(row)).collect(),
    })
}

/// Whether `node` has every key that `base` has, so that laying it over `base` adds nothing.
fn covers(node: &Node, base: &Node) -> bool {
    entries(base).all(|(key, inner)| {
        node.get(key).is_some_and(|it| it.text().is_some() || covers(it, inner))
    })
}

/// The plainest cell that reads back as `node`.
fn datum(node: &Node, column: &Column, rules: RuleSetKind) -> Datum {
    let words = |between: &str| {
        let items = node.children().map(|(_, it)| it.text().map(str::to_owned).or(it.digits()));
        Some(Datum::Text(items.collect::<Option<Vec<_>>>()?.join(between)))
    };
    let percent = node
        .text()
        .and_then(|it| it.strip_suffix('%')?.parse().ok())
        .filter(|it: &f64| it.abs() < 1e9);
    let plain = match &node.value {
        Value::Bool(truth) => Some(Datum::Text(truth.to_string())),
        Value::Integer(number) => Some(Datum::Number(*number as f64)),
        Value::Decimal(number) => Some(Datum::Number(*number)),
        Value::Text(text) => Some(Datum::Text(text.clone())),
        Value::List(_) => words(if matches!(column.form, Form::List(_)) { ", " } else { "~" }),
        Value::Table(_) => None,
    };
    let comes_back = |datum: &Datum| {
        let cell = Cell { column: 0, kind: Kind::Text, text: datum.shown().into() };
        let is_invisible = |c: char| c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
        let is_kept = !cell.text.is_empty()
            && *cell.text == *cell.text.trim()
            && !cell.text.contains(is_invisible);
        // An id or a name can make its row a comment, a total or the player.
        let is_skipped = ["id", "enemy", "name", "name.en", "name.ko"].contains(&&*column.field)
            && (opens_comment(&cell.text)
                || has(TOTALS, cell.text.to_lowercase().trim_end_matches(':'))
                || is_called_player(&cell.text));
        let mut cell_reader =
            CellReader { rules, column, kind: cell.kind, origin: &node.origin, rounded: None };
        is_kept
            && !is_skipped
            && !is_broken(&cell)
            && matches!(cell_reader.read(&cell.text), Ok(Some(back)) if same(&back, node))
    };
    let found = percent.map(Datum::Percent).into_iter().chain(plain).find(comes_back);
    found.unwrap_or_else(|| Datum::Text(print::inline(node)))
}
