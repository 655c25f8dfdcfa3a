//! The parts of statuses and moves that deck-builders count on. They need no deck.

use bossforge::turn::HostEffect::Defend;

use crate::game::{Game, buff, debuff};

const EXPIRES: &str = "[battle]\ndefense_expires = true";

#[test]
fn defense_expires_as_its_owners_next_turn_begins() {
    let mut game =
        Game::of(&format!("hp = 50\nmove.a.do = [{{ attack = 4 }}, {{ defend = 6 }}]\n{EXPIRES}"));
    assert_eq!((game.act(Defend(10)).losses(2), game.defense()), (vec![0, 4], 0));
    assert_eq!((game.enemy(0).defense, game.hit(10).row()), (6, vec![46]));
}

#[test]
fn a_status_can_keep_defense() {
    let mut game =
        Game::of(&format!("hp = 50\nattack = 4\n{EXPIRES}\n[status.wall]\nkeeps_defense = true"));
    assert_eq!(game.act(buff("wall", 1, 0)).act(Defend(10)).losses(3), [0, 0, 2]);
}

#[test]
fn a_gain_of_defense_has_its_bonus_added_and_then_its_percentage() {
    let statuses =
        "[status.deft]\ndefend_bonus = 'amount'\n[status.frail]\ndefend_percent = '-amount'";
    let mut game = Game::of(&format!("hp = 50\n{statuses}"));
    assert_eq!(game.act(buff("deft", 2, 0)).act(buff("frail", 25, 0)).act(Defend(5)).defense(), 5);
}

#[test]
fn a_trigger_at_the_end_of_a_turn_comes_before_the_enemies_move() {
    let mut game =
        Game::of("hp = 50\nattack = 5\n[status.plate]\non_turn_end = [{ defend = 'amount' }]");
    assert_eq!(game.act(buff("plate", 3, 0)).losses(2), [2, 2]);
}

#[test]
fn cleansing_takes_debuffs_and_leaves_buffs() {
    let mut game =
        Game::of("hp = 50\nmove.wash.do = [{ cleanse = 'debuffs' }]\n[status.hex]\nharmful = true");
    game.act(debuff("hex", 2, 0)).act(debuff("armor", 2, 0)).act(debuff("strength", -3, 0)).pass();
    assert_eq!(["hex", "armor", "strength"].map(|id| game.status(0, id)), [0, 2, 0]);
}

#[test]
fn hits_may_be_an_expression_that_comes_to_none() {
    let mut game = Game::of("hp = 50\nmove.a.do = [{ attack = 2, hits = 'turn - 1' }]");
    assert_eq!(game.losses(4), [0, 2, 4, 6]);
}

#[test]
fn a_fixed_amount_stays_as_it_was_shown_and_statuses_still_count() {
    let mut game = Game::of("hp = 50\nmove.a.do = [{ attack = 'hp / 5', fixed = true }]");
    assert_eq!((game.hit(20).shown(), game.losses(2)), (vec![10], vec![10, 6]));
    assert_eq!(game.hit(20).act(debuff("strength", 1, 0)).losses(2), [7, 3]);
}

#[test]
fn the_row_holds_six() {
    let row = "[battle]\nmax_enemies = 6\n[encounter.row]\nenemies = ['foe', 'foe', 'foe', 'foe', 'foe', 'foe']";
    let mut game = Game::of(&format!("hp = 9\nattack = 1\n{row}"));
    assert_eq!((game.hit_at(5, 4).row(), game.losses(1)), (vec![9, 9, 9, 9, 9, 5], vec![6]));
}
