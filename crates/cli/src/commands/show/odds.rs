//! The odds of an enemy's draw as each of its phases begins, calm and enraged.

use bossforge_boss::{BossRules, BossState, Pattern};
use bossforge_core::{Dice, Id, Label, MoveId, Number, Percent};
use bossforge_words::{Arg, Message, msg};
use serde_json::{Value, json};

use super::mind::section;
use crate::figures;
use crate::output::Output;
use crate::table::{Table, row};

/// What `player.hp` reads: a player who is unhurt.
const PLAYER_HP: i32 = 100;

struct Column<'r> {
    phase: &'r Label,
    is_enraged: bool,
    /// By move, from 0 to 1. A phase that follows a cycle has no draw.
    odds: Option<Vec<f64>>,
    cycle: &'r [MoveId],
}

/// With the target at a distance, in metres.
fn columns(boss: &BossRules, distance: Number) -> Vec<Column<'_>> {
    let mut drawing = boss.clone();
    drawing.mind.selector.patterns =
        boss.mind.phases.list.iter().map(|_| Pattern::default()).collect();
    let mut columns = Vec::new();
    for (id, phase) in boss.mind.phases.list.iter() {
        let mut state = BossState::new(boss, id, Dice::default());
        [state.surroundings.player_hp, state.surroundings.player_max_hp] =
            [Number::whole(PLAYER_HP); 2];
        state.surroundings.distance = distance;
        for is_enraged in
            [false, true].into_iter().filter(|is_enraged| !is_enraged || phase.enrage_after > 0)
        {
            if is_enraged {
                state.mind.phase.advance(phase.enrage_after);
                state.mind.phase.poll(&boss.mind.phases, true, Percent::FULL);
            }
            let cycle = &boss.mind.selector.patterns[id].cycle;
            let odds = cycle.is_empty().then(|| {
                state
                    .odds(&drawing)
                    .iter()
                    .map(|odds| odds.chance.millionths() as f64 / 1e6)
                    .collect()
            });
            columns.push(Column { phase: &phase.label, is_enraged, odds, cycle });
        }
    }
    columns
}

pub fn to_json(boss: &BossRules, distance: Number) -> Value {
    let column = |column: Column| {
        let moves =
            column.odds.map(|odds| boss.mind.selector.moves.ids().zip(odds).collect::<Value>());
        json!({ "phase": column.phase, "enraged": column.is_enraged, "moves": moves })
    };
    columns(boss, distance).into_iter().map(column).collect()
}

pub fn print(boss: &BossRules, distance: Number, title: Message, out: &mut Output) {
    let columns = columns(boss, distance);
    if columns.iter().all(|column| column.odds.is_none()) {
        return;
    }
    let heading = |column: &Column| match column.is_enraged {
        true => msg!("show-enraged", phase = column.phase).into(),
        false => Arg::from(column.phase),
    };
    let mut table = match columns.len() {
        1 => Table::new("<>"),
        _ => Table::headed("<>", row![""].into_iter().chain(columns.iter().map(heading)).collect()),
    };
    for (index, id) in boss.mind.selector.moves.ids().enumerate() {
        let cell = |column: &Column| match column.odds.as_ref().map(|odds| odds[index]) {
            None if column.cycle.contains(&MoveId::from_index(index)) => {
                msg!("show-in-cycle").into()
            }
            None | Some(0.0) => Arg::from("–"),
            Some(chance) => figures::percent(chance).into(),
        };
        table.push(row![id].into_iter().chain(columns.iter().map(cell)).collect());
    }
    section(title, table, out);
}
