//! What expressions come to.

use bossforge_core::Number;
use bossforge_core::expr::{Stat, Var, Who};

use crate::support::*;

fn weighing(expression: &str) -> String {
    format!("{BOSS}[enemy.it]\nhp = 1\ncounters.'분노' = 0\nmove.a.weight = \"{expression}\"")
}

/// The boss has 60 of 200 HP, the player has 5 of 10, and everything else reads 1.
fn assert_values(cases: &[(&str, i32)]) {
    let facts = |var| {
        Number::whole(match var {
            Var::Of(Who::Own, Stat::Hp) => 60,
            Var::Of(Who::Own, Stat::MaxHp) => 200,
            Var::Of(Who::Player, Stat::Hp) => 5,
            Var::Of(Who::Player, Stat::MaxHp) => 10,
            _ => 1,
        })
    };
    for (expression, expected) in cases {
        let boss = load(weighing(expression)).unwrap().boss("it").unwrap();
        let value = boss.mind.selector.moves.rows()[0].weight.expr.value(&facts);
        assert_eq!(value, Number::whole(*expected), "{expression}");
    }
}

#[test]
fn operators_bind_in_the_usual_order() {
    assert_values(&[
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("-2 + 7 mod 4", 1),
        ("true or true and false", 1),
        ("not false and false", 0),
        ("not 1 + 1 == 3", 1),
        ("if true then 1 else 2 + 3", 1),
        ("max(2, min(hp, 9))", 9),
    ]);
}

#[test]
fn a_percentage_is_of_the_matching_max_hp_or_of_its_factor() {
    assert_values(&[("hp <= 30%", 1), ("hp < 30%", 0), ("50% == player.hp", 1), ("hp * 50%", 30)]);
}

#[test]
fn division_rounds_down_and_by_zero_gives_zero() {
    assert_values(&[("7 / 2", 3), ("hp / 0", 0), ("hp mod (allies - 1)", 0)]);
}

#[test]
fn names_read_moves_and_counters() {
    assert_values(&[("last == a", 1), ("last == none", 0), ("분노 + distance + phase_time", 3)]);
}

#[test]
fn a_typo_is_pointed_at() {
    let text = weighing("분노 + minons * 2");
    let problems = problems(load(&text));
    assert_eq!(&text[problems.iter().next().unwrap().origin.as_ref().unwrap().span()], "minons");
}
