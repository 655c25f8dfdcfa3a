//! What `show` needs of a rule set, and what any thing of a pack is shown with.

use bossforge_core::Label;
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Catalog, RuleSet};
use bossforge_words::Arg;
use serde_json::{Value, json};

use crate::args::Show;
use crate::output::Output;
use crate::table::{Table, row};

pub trait Shown: RuleSet {
    fn show(&self, args: &Show, pack: &Pack, out: &mut Output) -> Result<(), Problem>;
}

/// A thing that is no enemy or encounter, with the key that declares it.
pub fn find_other<'p>(
    catalog: &'p dyn Catalog,
    id: &str,
) -> Result<(&'static str, &'p Label), Problem> {
    let (things, fights) = (catalog.things(), catalog.encounters());
    let things =
        things.iter().flat_map(|(kind, labels)| labels.iter().map(|label| (*kind, *label)));
    let known = fights.iter().copied().chain(things.clone().map(|(_, label)| label));
    let unknown = || Problem::unknown("thing", id, known.map(|label| label.id.as_str()));
    things.clone().find(|(_, label)| label.id == id).ok_or_else(unknown)
}

/// Prints a thing's name and flavour. For JSON it prints the whole thing, with `figures`, and says
/// that there is no more to do.
pub fn introduce(
    pack: &Pack,
    kind: &str,
    label: &Label,
    figures: &Value,
    out: &mut Output,
) -> bool {
    if out.wants_json {
        let mut all = json!({ "kind": kind, "id": label.id, "name": label.name_in(out.lang) });
        for (key, value) in figures.as_object().into_iter().flatten() {
            all[key] = value.clone();
        }
        all["definition"] = pack.tree.to_json()[kind][&label.id].take();
        out.json(&all);
    } else {
        let icon = label.icon.iter().map(Arg::from);
        let id = (label.name_in(out.lang) != label.id).then(|| format!("({})", label.id).into());
        out.bold(Arg::joined(" ", icon.chain([label.into()]).chain(id)));
        label.flavour.get(out.lang).into_iter().for_each(|flavour| out.dim(flavour));
    }
    out.wants_json
}

/// A thing that is only a few keys, shown as the merged pack has them.
pub fn as_written(pack: &Pack, kind: &str, label: &Label, out: &mut Output) {
    if !introduce(pack, kind, label, &Value::Null, out) {
        print_keys(pack, kind, label, out);
    }
}

/// Moves are left to their frame data.
pub fn print_keys(pack: &Pack, kind: &str, label: &Label, out: &mut Output) {
    let mut table = Table::new("<");
    let keys = pack.tree.to_json()[kind][&label.id].take();
    for (key, value) in keys
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !["name", "flavour", "icon", "move"].contains(&key.as_str()))
    {
        match value.as_array().filter(|items| items.iter().any(Value::is_object)) {
            Some(items) => items.iter().enumerate().for_each(|(index, item)| {
                table.push(row![if index == 0 { key } else { "" }, inline(item)])
            }),
            None => table.push(row![key, inline(value)]),
        }
    }
    out.line("");
    table.print(out);
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(keys) => format!(
            "{{ {} }}",
            keys.iter()
                .map(|(key, value)| format!("{key} = {}", inline(value)))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        other => other.to_string(),
    }
}
