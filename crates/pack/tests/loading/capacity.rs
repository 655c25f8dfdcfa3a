//! How much one actor can hold.

use crate::support::*;

fn with_statuses(count: usize) -> Loaded {
    let both = |n| format!("status.s{n} = {{}}\nenemy.it.move.m{n}.do = [{{ buff = 's{n}' }}]");
    load(format!("{TURN}enemy.it.hp = 1\n{}", lines(count, both)))
}

/// An enemy with `count` lines of its own, in which `#` is the line's number.
pub fn with_each(count: usize, line: &str) -> Loaded {
    let own = lines(count, |n| line.replace('#', &n.to_string()));
    load(format!("{TURN}[enemy.it]\nhp = 1\nmove.a = {{}}\n{own}"))
}

#[test]
fn two_hundred_statuses_eight_counters_and_thirty_two_limited_moves_fit() {
    assert_eq!(said(with_statuses(200)), "");
    assert_eq!(said(with_each(8, "counters.c# = 0")), "");
    assert_eq!(said(with_each(32, "move.m# = { cooldown = 2, max_uses = 3 }")), "");
}

#[test]
fn problems_past_the_first_hundred_are_only_counted() {
    let problems = problems(with_each(130, "unknown# = 1"));
    assert_eq!((problems.errors(), problems.left_out()), (130, 30));
}
