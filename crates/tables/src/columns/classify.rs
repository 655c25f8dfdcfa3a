//! What a table holds. Its columns decide, and its name breaks ties.

use bossforge_words::{Message, msg};

use super::Columns;
use super::column::Column;
use crate::field::TableKind;
use crate::language::heading::{suggested, suggests_cards, suggests_goods};
use crate::language::vocabulary::{PRICES, has, squashed};
use crate::settings::Settings;
use crate::table::Table;

const ONLY_OF_MOVES: [&str; 6] = ["windup", "cooldown", "recovery", "hits", "do", "strikes"];
const ONLY_OF_CARDS: [&str; 5] = ["copies", "draw", "exhaust", "retain", "defend"];
const ONLY_OF_WEAPONS: [&str; 4] = ["requires.str", "requires.dex", "scaling.str", "scaling.dex"];

/// The error is why the table is of no use.
pub(crate) fn classify(table: &Table, settings: &Settings) -> Result<TableKind, Message> {
    let [values, enemies, weapons, moves, cards] = [
        TableKind::Values,
        TableKind::Enemies,
        TableKind::Weapons,
        TableKind::Moves,
        TableKind::Cards,
    ]
    .map(|holds| Columns::claim(table, holds, settings));
    let headings = || table.key_cells().iter().map(|cell| &*cell.text);
    let has_hp = enemies.has(&["hp"]);
    let is_of_values = values.has(&["key"]) && values.has(&["value"]) && headings().count() <= 4;
    let is_of_goods =
        suggests_goods(table.title()) || headings().any(|it| has(PRICES, &squashed(it)));
    let is_of_moves =
        moves.has(&ONLY_OF_MOVES) || (moves.has(&["enemy"]) && moves.has(&["weight", "power"]));
    let names_weapons = headings().any(|it| suggested(it) == Some(TableKind::Weapons));
    // A file is often named after its game, and `hero-quest.csv` is no table of heroes.
    let is_roster =
        table.name.is_none() && table.rows.len() > 1 && has_hp && enemies.has(&["name"]);
    let is_named = enemies.0.iter().any(Column::is_label);
    let is_of_cards = match suggests_cards(table.title()) || headings().any(suggests_cards) {
        true => cards.may_have("cost") || cards.has(&["attack", "defend", "do", "copies"]),
        false => cards.may_have("cost") && cards.has(&ONLY_OF_CARDS),
    };
    match suggested(table.title()) {
        _ if is_of_values && !has_hp => Ok(TableKind::Values),
        _ if is_of_cards && !has_hp && !moves.has(&["enemy"]) => Ok(TableKind::Cards),
        Some(TableKind::Player) if !is_roster => Ok(TableKind::Player),
        Some(TableKind::Weapons) => Ok(TableKind::Weapons),
        Some(TableKind::Enemies) if has_hp => Ok(TableKind::Enemies),
        _ if has_hp && is_of_goods => Err(msg!("table-of-goods")),
        _ if has_hp && table.is_transposed && !is_named => Err(msg!("table-no-names")),
        _ if has_hp => Ok(TableKind::Enemies),
        Some(TableKind::Moves) => Ok(TableKind::Moves),
        _ if weapons.has(&ONLY_OF_WEAPONS) => Ok(TableKind::Weapons),
        _ if is_of_moves => Ok(TableKind::Moves),
        Some(TableKind::Enemies) if enemies.has(&["attack"]) => Ok(TableKind::Enemies),
        _ if names_weapons => Ok(TableKind::Weapons),
        // Its `HP (%)` is then refused, where skipping the table would lose its enemies.
        _ if enemies.may_have("hp")
            && is_named
            && !is_of_goods
            && (table.is_alone() || enemies.has(&["attack"])) =>
        {
            Ok(TableKind::Enemies)
        }
        _ => Err(msg!("table-unknown")),
    }
}
