//! What the design asks of the built-in board.

use bossforge_lab::{RunWatcher, Watcher};
use bossforge_turn::{Actor, Event, Happening, Sink, Source};

use crate::{in_turns, pack, plan, summary};

/// The damage of the player's hits, by round.
#[derive(Default)]
struct Dealt([i32; 10]);

impl Sink<'_> for Dealt {
    fn event(&mut self, event: Event) {
        if let Happening::Damage { source: Source::Actor(Actor::Player), amount, .. } = event.what {
            self.0[event.t as usize - 1] += amount;
        }
    }
}

impl RunWatcher<'_> for Dealt {}
impl Watcher<'_> for Dealt {}

#[test]
fn always_attacking_keeps_up_twenty_one_a_turn_for_ten_turns() {
    let pack = pack(
        "battle.max_turns = 10
         block = { shield.do = [], potion.do = [], power.do = [], coin.do = [] }
         enemy.post = { hp = 100000, attack = 0 }",
    );
    let (plan, mut dealt) = (in_turns(&pack, "post", "average", &[]), Dealt::default());
    for number in 0..1000 {
        plan.play(number, &mut dealt);
    }
    let means = dealt.0.map(|total| total / 1000);
    assert!(means.iter().sum::<i32>() >= 210, "{means:?}");
    assert!(means[9] >= 18, "{means:?}");
}

#[test]
fn every_colour_is_worth_playing() {
    let wins = |toml: &str| summary(&plan(&pack(toml), "journey", "average"), 20_000).wins;
    let whole = wins("");
    for block in ["shield", "potion", "power", "coin"] {
        assert!(wins(&format!("block.{block}.do = []")) < whole, "{block}");
    }
}
