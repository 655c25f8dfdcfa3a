//! Whether a table's figures are on the player's scale. A few fights tell better than any formula.

use bossforge_action::rules::Rules;
use bossforge_core::{Between, MAX_FIGURE};
use bossforge_lab::{Plan, Request, simulate};
use bossforge_pack::sheet::{Holds, Import, ImportOptions, import};
use bossforge_pack::{Conditions, Content, Pack, Problem, Problems};
use bossforge_words::msg;

/// How many enemies are fought, from the weakest to the strongest, and how often each.
const SAMPLE: usize = 24;
const FIGHTS: u64 = 40;

/// Players to try, from the strongest. A middling enemy falls to this many of the player's plainest
/// attacks, and the player to this many of its own.
const TURN_TRADES: [(i32, i32); 3] = [(10, 4), (10, 3), (14, 3)];
const ACTION_TRADES: [(i32, i32); 5] = [(16, 3), (24, 3), (16, 2), (24, 2), (32, 2)];

/// An enemy's id, HP and attack.
type Foe<'p> = (&'p str, i32, i32);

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
        Some((_, mut fitted)) if made.pack.action().is_ok() && !says_player(&made, options) => {
            fitted.account.notes.push(msg!("scale-fitted"));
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
    let tables = made.account.tables.iter();
    options.player_hp.or(options.player_attack).is_some()
        || tables.clone().flat_map(|it| &it.notes).any(|it| it.message.key() == "row-player")
        || tables.flat_map(|it| &it.holds).any(|it| !matches!(it, Holds::Enemies | Holds::Moves))
}

/// The enemies, from the weakest to the strongest.
fn foes(pack: &Pack) -> Vec<Foe<'_>> {
    let foe = |id, hp: Between, attack: Between| (id, hp.middle(), attack.middle());
    let mut foes: Vec<Foe> = match &pack.content {
        Content::Turn(rules) => {
            rules.enemies.rows().iter().map(|it| foe(&*it.label.id, it.hp, it.attack)).collect()
        }
        Content::Action(rules) => {
            rules.enemies.rows().iter().map(|it| foe(&*it.label.id, it.hp, it.attack)).collect()
        }
        Content::Boss(_) => Vec::new(),
    };
    foes.sort_by_key(|(_, hp, attack)| i64::from(*hp) * i64::from(*attack));
    foes
}

/// The HP and attack of each player to try, for a pack that has enemies.
fn players(pack: &Pack) -> Vec<(i32, i32)> {
    let foes = foes(pack);
    let (_, hp, attack) = foes[foes.len() / 2];
    let trades = if pack.action().is_ok() { &ACTION_TRADES[..] } else { &TURN_TRADES };
    let player = |&(dealt, taken): &(i32, i32)| {
        [attack.saturating_mul(taken), hp / dealt].map(|it| it.clamp(1, MAX_FIGURE)).into()
    };
    trades.iter().map(player).collect()
}

/// `win`, `loss` or `either`, if each enemy's fights all end alike.
fn certain_outcome(pack: &Pack) -> Option<&'static str> {
    let (foes, conditions) = (foes(pack), Conditions::default());
    let (count, mut won) = (foes.len().min(SAMPLE), 0);
    for (id, ..) in (0..count).map(|step| foes[step * (foes.len() - 1) / (count - 1).max(1)]) {
        let request = Request { id, bot: "average", conditions: &conditions, order: &[], seed: 0 };
        // A pack with no board or weapon has no fights for this bot.
        let plan = Plan::new(pack, request).ok()?;
        match simulate(&plan, 0..FIGHTS, &()).wins() {
            0 => {}
            FIGHTS => won += 1,
            _ => return None,
        }
    }
    (count > 0).then_some(match won {
        0 => "loss",
        _ if won == count => "win",
        _ => "either",
    })
}

fn warning(pack: &Pack, outcome: &'static str, hp: i32, attack: i32) -> Problem {
    let enemies = pack.enemies().len().min(SAMPLE);
    let message = msg!("scale-certain", outcome = outcome, enemies = enemies, fights = FIGHTS);
    let help = msg!("scale-certain-help", hp = hp, attack = attack);
    let has_one_move =
        |rules: &Rules| rules.enemies.rows().iter().all(|it| it.moves.rows().len() == 1);
    let help = match pack.action().is_ok_and(has_one_move) && outcome == "win" {
        true => msg!("sheet-two-helps", first = msg!("scale-plain-help"), second = help),
        false => help,
    };
    Problem::new(message).help(help).as_warning()
}
