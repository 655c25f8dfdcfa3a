//! The bots.

use bossforge_core::DiceKey;
use bossforge_lab::{RunWatcher, TurnPlan, Watcher};
use bossforge_turn::{Actor, Event, Fight, Happening, Observation, Sink};

use crate::{in_turns, pack, plan, summary};

const BOTS: [&str; 5] = ["random", "novice", "average", "expert", "dummy:12"];

/// Asks the bot again at every turn, with all the fight's dice changed.
struct SecondGuess<'a, 'p> {
    plan: &'a TurnPlan<'p>,
    turns: u64,
}

impl Sink<'_> for SecondGuess<'_, '_> {}

impl RunWatcher<'_> for SecondGuess<'_, '_> {}
impl Watcher<'_> for SecondGuess<'_, '_> {
    fn turn_starts(&mut self, fight: &Fight) {
        self.turns += 1;
        let rules = self.plan.rules;
        let choice = |fight: &Fight| {
            self.plan.bot.turn(
                Observation::new(rules, fight),
                &mut bossforge_bots::dice(DiceKey::new(1, self.turns)),
            )
        };
        let other = fight.reseeded(rules, DiceKey::new(2, self.turns));
        assert_ne!(other, *fight);
        assert_eq!(choice(&other), choice(fight));
    }
}

/// The loop that plays a plan panics on an illegal input, so this tries that too.
#[test]
fn changing_the_hidden_dice_never_changes_a_bots_choice() {
    let pack = pack("");
    for id in pack.turn().unwrap().encounters.ids().chain(["journey"]) {
        for bot in BOTS {
            let plan = in_turns(&pack, id, bot, &[]);
            let mut watcher = SecondGuess { plan: &plan, turns: 0 };
            for number in 0..20 {
                plan.play(number, &mut watcher);
            }
            assert!(watcher.turns >= 20);
        }
    }
}

#[test]
fn bots_play_legally_on_odd_boards_and_with_the_largest_figures() {
    let changes = [
        "board = { width = 3, height = 1 }",
        "board = { width = 2, height = 5, min_path = 1 }",
        "board = { neighbours = 8, min_path = 9 }",
        "board.min_path = 16\nblock.stone.weight = 500",
        "block.wildcard.weight = 10000",
        "block.sword.do = [{ attack = 10000000 }]
         enemy.tank.hp = 1000000000
         enemy.tank.reaction = [{ on = 'spawn', do = [{ buff = 'strength', amount = 1000000000 }] }]
         enemy.tank.move.nudge.do = []",
        "player.on_start = [{ buff = \"daze\", turns = 2 }]\nstatus.daze.skips_turn = true",
        "status.mist.untargetable = true\nenemy.tank.reaction = [{ on = \"spawn\", do = [{ buff = \"mist\", turns = 3, target = \"team\" }] }]",
        "player = { hp = 1000000000, max_defense = 1000000000 }
         board.chain = [\"1000000%\"]
         block.sword.do = [{ attack = 1000000000, hits = 100, target = \"all_foes\" }]
         block.power.do = [{ buff = \"strength\", amount = 1000000000 }]
         enemy.dealer = { hp = 1000000000, attack = 1000000000 }",
        "block = { sword.do = [], axe.do = [], fire.do = [], area.do = [], pierce.do = [], lance.do = [] }
         player.on_start = [{ buff = \"strength\", amount = 1000000000 }]
         enemy.dealer = { hp = 1000000000, attack = 1000000000 }",
    ];
    for change in changes {
        let pack = pack(change);
        for bot in BOTS {
            assert_eq!(summary(&plan(&pack, "war_party", bot), 20).runs, 20, "{bot}: {change}");
        }
    }
}

#[test]
fn each_better_bot_wins_more() {
    let pack = pack("");
    for id in ["orc", "war_party", "dragon", "journey"] {
        let wins = ["random", "novice", "average", "expert"]
            .map(|bot| summary(&plan(&pack, id, bot), 1000).wins);
        assert!(wins.is_sorted_by(|a, b| a < b), "{id}: {wins:?}");
    }
}

#[derive(Default)]
struct Deaths(Vec<String>);

impl Sink<'_> for Deaths {
    fn event(&mut self, event: Event) {
        if let (Happening::Death, Actor::Enemy { label, .. }) = (event.what, event.actor) {
            self.0.push(label.id.clone());
        }
    }
}

impl RunWatcher<'_> for Deaths {}
impl Watcher<'_> for Deaths {}

#[test]
fn a_bot_kills_in_the_order_that_it_is_given() {
    let pack = pack(
        "block = { area.weight = 0, pierce.weight = 0, lance.weight = 0, fire.weight = 0 }
         enemy = { a = { hp = 40, attack = 0 }, b = { hp = 90, attack = 0 }, c = { hp = 20, attack = 0 } }
         encounter.trio.enemies = [\"a\", \"b\", \"c\"]",
    );
    for bot in BOTS {
        let mut deaths = Deaths::default();
        in_turns(&pack, "trio", bot, &["b", "c", "a"]).play(0, &mut deaths);
        assert_eq!(deaths.0, ["b", "c", "a"], "{bot}");
    }
}

#[test]
fn the_dummy_deals_its_amounts_and_repeats_the_last() {
    // 30 + 0 + 45 + 45 leaves 30 of the post's 150, so the fifth turn ends it.
    let pack = pack("enemy.post = { hp = 150, attack = 0 }");
    assert_eq!(
        summary(&plan(&pack, "post", "dummy:30,0,45"), 3).length.spread().mean_won,
        Some(5.0)
    );
}

#[test]
fn a_bot_that_reads_intents_shields_against_a_lethal_blow() {
    // The one blow kills unless it is blocked, and with so many shields there is always a path.
    let pack = pack(
        "player.hp = 10
         block.shield.weight = 80
         battle.max_turns = 1
         enemy.axeman = { hp = 1000, attack = 20 }",
    );
    let survived = |bot| summary(&plan(&pack, "axeman", bot), 1000).timeouts;
    assert_eq!(survived("average"), 1000);
    assert!(survived("novice") < survived("average"));
}
