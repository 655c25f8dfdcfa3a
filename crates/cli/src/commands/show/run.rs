//! A run's maps, its events, its relics, and items in turns.

use bossforge_core::Label;
use bossforge_pack::Pack;
use bossforge_run::RunHost;
use bossforge_run::rules::{Act, Event, Node, RunRules, ThingId, ThingKind};
use bossforge_words::{Arg, msg, run as words};
use serde_json::Value;

use super::mind::section;
use super::thing::introduce;
use crate::output::Output;
use crate::table::{Table, headings, row};

/// Says whether it was one of them. `lines` says what a thing does.
pub fn show(
    (pack, host): (&Pack, &dyn RunHost),
    (kind, label): (&str, &Label),
    lines: impl Fn(ThingId) -> Vec<Arg>,
    out: &mut Output,
) -> bool {
    let (tables, id) = (host.tables(), &*label.id);
    let run = tables.runs.find(id).map(|id| &tables.runs[id]).filter(|it| it.has_map);
    let wanted = if kind == "item" { ThingKind::Item } else { ThingKind::Relic };
    let relic = tables.things.iter().find(|it| it.1.kind == wanted && it.1.label.id == id);
    match (kind, run, tables.events.find(id), relic) {
        ("run", None, ..) => return false,
        ("item", ..) if !host.is_in_turns() => return false,
        ("run" | "event" | "relic" | "item", ..)
            if introduce(pack, kind, label, &Value::Null, out) => {}
        ("run", Some(run), ..) => acts(host, run, out),
        ("event", _, Some(id), _) => event(host, &tables.events[id], out),
        ("relic" | "item", .., Some((id, thing))) => {
            out.line("");
            out.lines(lines(id));
            out.lines((thing.price > 0).then(|| msg!("show-price", price = thing.price)));
            out.lines(
                thing
                    .upgrades_to
                    .map(|id| msg!("show-upgrades-to", name = &tables.things[id].label)),
            );
        }
        _ => return false,
    }
    true
}

fn acts(host: &dyn RunHost, run: &RunRules, out: &mut Output) {
    for (index, act) in run.acts.iter().enumerate() {
        let mut table = Table::headed("<<><", headings!["node", "where", "odds", "holds"]);
        for (at, node) in (0..).zip(&act.nodes) {
            let Some(floors) = floors(act, at, run.first_floor(index)) else { continue };
            let weight = Arg::list((node.weight > 0).then_some(node.weight));
            push_lines(&mut table, row![words::node(node), floors, weight], contents(host, node));
        }
        section(
            msg!("show-act", name = &act.label, floors = act.floors, width = act.width),
            table,
            out,
        );
    }
}

/// Those that a node can be on, counted through the whole run, unless there are none.
fn floors(act: &Act, node: u8, before: usize) -> Option<Arg> {
    let own = (0..act.floors).filter(|floor| act.nodes_on(*floor).any(|(at, _)| at == node));
    let own = Vec::from_iter(own.map(|floor| before + usize::from(floor) + 1));
    let spans = own.chunk_by(|a, b| a + 1 == *b).map(|span| match span {
        [first, .., last] => format!("{first}–{last}"),
        _ => span[0].to_string(),
    });
    (!own.is_empty()).then(|| Arg::list(spans))
}

fn contents(host: &dyn RunHost, node: &Node) -> Vec<Arg> {
    let fights = node.encounters.iter().map(|id| &host.encounter(*id).id);
    let ids = Vec::from_iter(
        fights.chain(node.events.iter().map(|id| &host.tables().events[*id].label.id)),
    );
    let effects = (!node.effects.is_empty()).then(|| words::effects(host, &node.effects));
    ids.chunks(5).map(|some| Arg::list(some.iter().copied())).chain(effects).collect()
}

fn event(host: &dyn RunHost, event: &Event, out: &mut Output) {
    out.line("");
    out.lines(
        event.is_shop().then(|| msg!("show-stock", what = words::stock(host.tables(), event))),
    );
    let mut table = Table::headed("<><", headings!["choice", "price", "does"]);
    for choice in &event.choices {
        let price = Arg::list((choice.price > 0).then_some(choice.price));
        push_lines(&mut table, row![&choice.label, price], words::choice(host, choice));
    }
    if !event.choices.is_empty() {
        table.print(out);
    }
}

/// A row whose last cell has any number of lines.
fn push_lines(table: &mut Table, cells: Vec<Arg>, lines: Vec<Arg>) {
    let (blanks, mut lines) = (vec![Arg::from(""); cells.len()], lines.into_iter());
    table.push(cells.into_iter().chain(lines.next()).collect());
    lines.for_each(|line| table.push([blanks.clone(), vec![line]].concat()));
}
