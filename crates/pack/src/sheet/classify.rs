//! What a table holds. Its columns decide, and its name breaks ties.

use bossforge_words::{Message, msg};

use super::Holds;
use super::column::Column;
use super::columns::Columns;
use super::heading::{suggested, suggests_goods};
use super::settings::Settings;
use super::table::Table;
use super::vocabulary::{PRICES, has, squashed};

const ONLY_OF_MOVES: [&str; 6] = ["windup", "cooldown", "recovery", "hits", "do", "strikes"];
const ONLY_OF_WEAPONS: [&str; 4] = ["requires.str", "requires.dex", "scaling.str", "scaling.dex"];

/// The error is why the table is of no use.
pub(super) fn classify(table: &Table, settings: &Settings) -> Result<Holds, Message> {
    let [values, enemies, weapons, moves] =
        [Holds::Values, Holds::Enemies, Holds::Weapons, Holds::Moves]
            .map(|holds| Columns::claim(table, holds, settings));
    let headings = || table.key_cells().iter().map(|cell| &*cell.text);
    let has_hp = enemies.has(&["hp"]);
    let is_of_values = values.has(&["key"]) && values.has(&["value"]) && headings().count() <= 4;
    let is_of_goods =
        suggests_goods(table.title()) || headings().any(|it| has(PRICES, &squashed(it)));
    let is_of_moves =
        moves.has(&ONLY_OF_MOVES) || (moves.has(&["enemy"]) && moves.has(&["weight", "power"]));
    let names_weapons = headings().any(|it| suggested(it) == Some(Holds::Weapons));
    // A file is often named after its game, and `hero-quest.csv` is no table of heroes.
    let is_roster =
        table.name.is_none() && table.rows.len() > 1 && has_hp && enemies.has(&["name"]);
    let is_named = enemies.0.iter().any(Column::is_label);
    match suggested(table.title()) {
        _ if is_of_values && !has_hp => Ok(Holds::Values),
        Some(Holds::Player) if !is_roster => Ok(Holds::Player),
        Some(Holds::Weapons) => Ok(Holds::Weapons),
        Some(Holds::Enemies) if has_hp => Ok(Holds::Enemies),
        _ if has_hp && is_of_goods => Err(msg!("table-of-goods")),
        _ if has_hp && table.is_turned && !is_named => Err(msg!("table-no-names")),
        _ if has_hp => Ok(Holds::Enemies),
        Some(Holds::Moves) => Ok(Holds::Moves),
        _ if weapons.has(&ONLY_OF_WEAPONS) => Ok(Holds::Weapons),
        _ if is_of_moves => Ok(Holds::Moves),
        Some(Holds::Enemies) if enemies.has(&["attack"]) => Ok(Holds::Enemies),
        _ if names_weapons => Ok(Holds::Weapons),
        // Its `HP (%)` is then refused, where skipping the table would lose its enemies.
        _ if enemies.may_have("hp")
            && is_named
            && !is_of_goods
            && (table.is_alone() || enemies.has(&["attack"])) =>
        {
            Ok(Holds::Enemies)
        }
        _ => Err(msg!("table-unknown")),
    }
}
