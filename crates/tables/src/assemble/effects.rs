//! How the plain columns of a move or a card, such as `attack` and `reach`, become effects and strikes, and back.

use bossforge_pack::RuleSetKind;
use bossforge_pack::importer::{Node, Value};

use crate::nodes;
use crate::nodes::{is_zero, table};
use crate::records::Record;

/// The strike of a move that gives no shape: that of a monster with no moves.
const USUAL_STRIKE: [(&str, i64); 3] = [("active", 4), ("reach", 2), ("arc", 100)];

/// Turns a record's plain columns into the `do` and `strikes` of a pack. What it has there already
/// comes after them.
pub(crate) fn fold(record: &mut Record, rules: RuleSetKind) {
    // A multiplier stands in for an attack of 0, which is how a sheet leaves a figure out.
    if let Some(power) = record.take("power").filter(|it| it.text() != Some("0%")) {
        let flat = record.take("attack").filter(|it| !is_zero(it));
        let sum =
            flat.and_then(|it| it.digits().or(it.text().map(str::to_owned))).zip(power.text());
        let sum = sum
            .map(|(flat, share)| nodes::text(&power.origin, format!("{flat} + attack * {share}")));
        record.fields.push(("attack".to_owned(), sum.unwrap_or(power)));
    }
    let mut effect = |action: &'static str, options: &[&'static str]| {
        let first = record.take(action).filter(|it| !is_zero(it))?;
        let rest = options
            .iter()
            .filter_map(|key| Some((*key, record.take(key).filter(|it| !is_zero(it))?)));
        Some(table(&first.origin.clone(), [(action, first)].into_iter().chain(rest)))
    };
    let (blow, effects) = match rules {
        RuleSetKind::Turn => {
            let status = ["amount", "turns"];
            let attack = effect("attack", &["hits"]);
            (
                None,
                vec![
                    attack,
                    effect("defend", &[]),
                    effect("heal", &[]),
                    effect("debuff", &status),
                    effect("buff", &status),
                    effect("energy", &[]),
                    effect("draw", &[]),
                    effect("discard", &[]),
                ],
            )
        }
        _ => (effect("attack", &["poise"]), vec![effect("heal", &[])]),
    };
    prepend(record, "do", effects.into_iter().flatten().collect());
    if let Some(blow) = blow {
        let origin = blow.origin.clone();
        let far = record.get("range").and_then(|it| Some(it.children().last()?.1.clone()));
        let [active, reach, angle] = USUAL_STRIKE.map(|(field, usual)| {
            let given = record.take(field).or_else(|| far.clone().filter(|_| field == "reach"));
            given.unwrap_or(Node { value: Value::Integer(usual), origin: origin.clone() })
        });
        let arc = table(&origin, [("reach", reach), ("angle", angle)]);
        let effects = Node { value: Value::List(vec![blow]), origin: origin.clone() };
        let strike = table(&origin, [("active", active), ("arc", arc), ("do", effects)]);
        prepend(record, "strikes", vec![strike]);
    }
    // A sheet fills these for every row, even for a move that has no use for them.
    ["hits", "amount", "turns", "poise", "reach", "arc"]
        .into_iter()
        .for_each(|it| drop(record.take(it)));
}

/// The opposite of [`fold`], for a move whose first effect or only strike is a plain attack. It may
/// lose keys, so the caller must check that folding gives the move back.
pub(crate) fn unfold(record: &mut Record, rules: RuleSetKind) -> Option<()> {
    let key = if rules == RuleSetKind::Turn { "do" } else { "strikes" };
    let Node { value: Value::List(mut items), origin } = record.take(key)? else { return None };
    let first = (!items.is_empty()).then(|| items.remove(0))?;
    let blow =
        if rules == RuleSetKind::Turn { &first } else { first.get("do")?.children().next()?.1 };
    let arc = |key| first.get("arc")?.get(key);
    let plain = [
        ("attack", Some(blow.get("attack")?)),
        ("hits", blow.get("hits")),
        ("poise", blow.get("poise")),
        ("active", first.get("active")),
        ("reach", arc("reach")),
        ("arc", arc("angle")),
    ];
    record.fields.extend(
        plain.into_iter().filter_map(|(field, node)| Some((field.to_owned(), node?.clone()))),
    );
    if !items.is_empty() {
        record.fields.push((key.to_owned(), Node { value: Value::List(items), origin }));
    }
    Some(())
}

fn prepend(record: &mut Record, key: &str, mut items: Vec<Node>) {
    let Some(origin) = items.first().map(|first| first.origin.clone()) else { return };
    match record.take(key) {
        Some(Node { value: Value::List(more), .. }) => items.extend(more),
        other => items.extend(other),
    }
    record.fields.push((key.to_owned(), Node { value: Value::List(items), origin }));
}
