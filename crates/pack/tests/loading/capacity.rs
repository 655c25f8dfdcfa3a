//! How much one actor can hold.

use crate::support::*;

pub fn with_statuses(count: usize) -> Loaded {
    let both = |n| format!("status.s{n} = {{}}\nenemy.it.move.m{n}.do = [{{ buff = 's{n}' }}]");
    load(format!("{TURN}enemy.it.hp = 1\n{}", lines(count, both)))
}

/// An enemy with `count` lines of its own, in which `#` is the line's number.
pub fn with_each(count: usize, line: &str) -> Loaded {
    let own = lines(count, |n| line.replace('#', &n.to_string()));
    load(format!("{TURN}[enemy.it]\nhp = 1\nmove.a = {{}}\n{own}"))
}

#[test]
fn sixteen_statuses_eight_counters_and_thirty_two_limited_moves_fit() {
    assert_eq!(said(with_statuses(16)), "");
    assert_eq!(said(with_each(8, "counters.c# = 0")), "");
    assert_eq!(said(with_each(32, "move.m# = { cooldown = 2, max_uses = 3 }")), "");
}

#[test]
fn problems_past_the_first_hundred_are_only_counted() {
    let problems = problems(with_each(130, "unknown# = 1"));
    assert_eq!((problems.errors(), problems.left_out()), (130, 30));
}

#[test]
fn each_environment_is_counted_by_itself() {
    let gifts = |numbers: &[usize]| {
        numbers.iter().map(|n| format!("{{ buff = 's{n}' }},")).collect::<String>()
    };
    let with = |second: &[usize]| {
        let (statuses, held) =
            (lines(26, |n| format!("status.s{n} = {{}}")), gifts(&Vec::from_iter(0..23)));
        let (a, b) = (gifts(&[0, 1, 23]), gifts(second));
        said(load(format!(
            "{}{statuses}player.on_start = [{held}]\nenvironment = {{ a.player = [{a}], b.player = [{b}] }}",
            enemy("it", 1)
        )))
    };
    assert_eq!((with(&[24]), with(&[24, 25])), (String::new(), "too-many-statuses".to_owned()));
}
