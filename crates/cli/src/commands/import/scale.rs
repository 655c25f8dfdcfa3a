//! Importing a table whose figures may not be on the player's scale.

use bossforge_lab::scale::{FIGHTS, SAMPLE, certain_outcome, players};
use bossforge_pack::{Pack, Problem, Problems};
use bossforge_record::catalog;
use bossforge_tables::{Import, ImportOptions, TableKind, import};
use bossforge_words::{Unit, msg};

/// Imports, with a warning if no fight is in doubt. The built-in real-time player has hundreds of HP
/// and kills most tables' enemies before they can swing, so it gives way to one that fits them.
pub fn import_to_scale(
    files: &[(&str, &[u8])],
    options: &ImportOptions,
) -> Result<(Import, Option<Problem>), Problems> {
    let made = import(files, options)?;
    let Some(outcome) = certain_outcome(&made.pack) else { return Ok((made, None)) };
    let players = players(&made.pack);
    let with = |&(hp, attack): &(i32, i32)| {
        let (player_hp, player_attack) = (Some(hp), Some(attack));
        import(files, &ImportOptions { player_hp, player_attack, ..options.clone() }).ok()
    };
    let mut tried = players.iter().filter_map(|player| Some((player, with(player)?)));
    let found = tried.find(|(_, it)| certain_outcome(&it.pack).is_none());
    let (hp, attack) = found.as_ref().map_or(players[0], |(player, _)| **player);
    match found {
        Some((_, mut fitted)) if is_real_time(&made.pack) && !says_player(&made, options) => {
            fitted.report.notes.push(msg!("scale-fitted"));
            Ok((fitted, None))
        }
        _ => {
            let warning = warning(&made.pack, outcome, hp, attack);
            Ok((made, Some(warning)))
        }
    }
}

/// Whether the flags or the tables have any say in what the player is.
fn says_player(made: &Import, options: &ImportOptions) -> bool {
    let tables = made.report.tables.iter();
    options.player_hp.or(options.player_attack).is_some()
        || tables.clone().flat_map(|it| &it.notes).any(|it| it.message.key() == "row-player")
        || tables
            .flat_map(|it| &it.holds)
            .any(|it| !matches!(it, TableKind::Enemies | TableKind::Moves))
}

fn warning(pack: &Pack, outcome: &'static str, hp: i32, attack: i32) -> Problem {
    let enemies = pack.enemies().len().min(SAMPLE);
    let message = msg!("scale-certain", outcome, enemies, fights = FIGHTS);
    let help = match pack.has_deck() {
        true => msg!("scale-deck-help"),
        false => msg!("scale-certain-help", hp, attack),
    };
    let has_one_move = catalog(pack).enemies().iter().all(|it| it.selector.moves.len() == 1);
    let help = match is_real_time(pack) && has_one_move && outcome == "win" {
        true => msg!("sheet-two-helps", first = msg!("scale-plain-help"), second = help),
        false => help,
    };
    Problem::new(message).help(help).as_warning()
}

fn is_real_time(pack: &Pack) -> bool {
    catalog(pack).unit() == Unit::Ticks
}
