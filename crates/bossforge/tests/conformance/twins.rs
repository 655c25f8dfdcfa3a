//! The same small situations in turns and in real time. Nobody makes a move in them: the player
//! deals some damage, and phases and reactions do the rest.

use std::collections::BTreeSet;

use bossforge::action::{Controls, Outcome, Report};
use bossforge::turn::{HostEffect, Input};
use bossforge::{Options, Pack};
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::ledger::Ledger;
use crate::walk::Subject;
use crate::{ActionFight, TurnFight};

/// An `imp` is only ever a minion, and the others are goals.
const KINDS: [&str; 4] = ["chief", "form", "part", "imp"];
const ROW: usize = 4;

/// A pack in each rule set, with the same enemies. Each that is beaten pays 1 coin, or drops 1 thing.
fn packs(dice: &mut Dice) -> [String; 2] {
    let enemies = [0, 1, 2, 3].map(|rank| enemy(rank, dice));
    let turn = "rules = 'turn'\nbattle.reward = 1";
    let action = "rules = 'action'\nmonsters = { speed = 0, pause = ['3600s', '3600s'] }
        armor.hide = {}\nloot.bag.drops = ['hide']";
    [(turn, ""), (action, "loot = 'bag'")].map(|(rules, own)| {
        let enemies =
            KINDS.iter().zip(&enemies).map(|(id, keys)| format!("[enemy.{id}]\n{own}\n{keys}\n"));
        format!(
            "format = 1\n{rules}\nplayer.hp = 100000\ndifficulty.hard.hp = '+30%'\n{}",
            String::from_iter(enemies)
        )
    })
}

/// Its successors are of a later kind, so that every fight ends.
fn enemy(rank: usize, dice: &mut Dice) -> String {
    let mut reactions = Vec::new();
    for _ in 0..dice.below(4) {
        let on = dice.pick(&["spawn", "hit", "hurt", "would_die", "death", "ally_dies"]);
        let mut effects = Vec::from_iter((0..=dice.below(2)).map(|_| effect(rank, on, dice)));
        // An imp that was summoned before a split or a flight would be a goal.
        effects.sort_by_key(|effect| effect.contains("imp"));
        let effects = effects.join(", ");
        let when =
            if on == "hurt" { dice.pick(&["true", "hp <= 50%", "damage > 20"]) } else { "true" };
        reactions
            .push(format!("{{ on = '{on}', when = '{when}', max_uses = 2, do = [{effects}] }}"));
    }
    // Turns enter a phase at once, and real time after the tick's reactions, so this stands alone.
    if dice.one_in(6) {
        reactions = vec!["{ on = 'hit', do = [{ transform = 'c' }] }".to_owned()];
    }
    let later = dice.pick(&[
        "{ id = 'b', at_hp = '50%' }, { id = 'c', at_hp = '20%', on_enter = [{ heal = 15 }] }",
        "{ id = 'b', at_hp = '50%', gate = true }, { id = 'c', when = 'hp <= 30%' }",
        "{ id = 'b', at_hp = '0%', gate = true, on_enter = [{ heal = '100%' }] }, { id = 'c', when = 'hp <= 50%' }",
    ]);
    if later.contains("gate") {
        // In turns a gate holds until the turn ends, even against the enemy's own costs.
        reactions.retain(|reaction| !reaction.contains("lose_hp = 7"));
    }
    format!(
        "hp = {}\nmove.rest = {{}}\nmax_minions = {}\ntiming = 'interrupt'\ncrossing = '{}'
        phase = [{{ id = 'a' }}, {later}]\nreaction = [{}]",
        dice.pick(&[40, 100]),
        dice.below(3),
        dice.pick(&["skip", "sequential"]),
        reactions.join(", ")
    )
}

fn effect(rank: usize, on: &str, dice: &mut Dice) -> String {
    let (hp, count) = (
        dice.pick(&["", ", hp = 30", ", hp = '50%'", ", hp = '10 + 5 * phase'"]),
        dice.between(1, 2),
    );
    match dice.below(7) {
        0 | 1 if rank < 2 && on == "death" => {
            format!("{{ summon = '{}', count = {count}{hp} }}", KINDS[rank + 1])
        }
        0 | 1 if rank < 3 && !["death", "would_die"].contains(&on) => {
            format!("{{ summon = 'imp', count = {count}{hp} }}")
        }
        2 | 3 if rank < 2 => format!("{{ split = '{}', count = {count}{hp} }}", KINDS[rank + 1]),
        _ => dice
            .pick(&[
                "{ heal = 12 }",
                "{ lose_hp = 7 }",
                "{ max_hp = -15 }",
                "{ lose_hp = 'damage + 1', target = 'foe' }",
                "{ max_hp = -3, target = 'foe' }",
                "{ flee = true }",
            ])
            .to_owned(),
    }
}

struct Twins {
    turn: TurnFight,
    action: ActionFight,
    /// Those of real time.
    events: Vec<Value>,
}

impl Twins {
    fn start(packs: &[String; 2], options: &Options) -> Self {
        let [turn, action] =
            packs.each_ref().map(|text| Pack::from_toml(text).unwrap_or_else(|it| panic!("{it}")));
        let mut events = Vec::new();
        let turn = TurnFight::start(&turn, "chief", options, |_| {}).unwrap();
        let action =
            ActionFight::start(&action, "chief", options, |it| events.push(json!(it))).unwrap();
        Self { turn, action, events }
    }

    fn hit(&mut self, name: &str, amount: i32) {
        let place = self.turn.view().enemies.iter().position(|it| it.actor.to_string() == name);
        let hit =
            Input::Effect { effect: HostEffect::Attack(amount), target: place.map(|it| it as u8) };
        self.turn.step(&hit, |_| {}).unwrap();
        if self.turn.outcome().is_none() {
            self.turn.step(&Input::Pass, |_| {}).unwrap();
        }
        let target =
            self.action.view().actors().find(|it| it.actor.to_string() == name).unwrap().id;
        let reports = [Report::Damage { target, amount }];
        self.action.step(&Controls::new(), &reports, |it| self.events.push(json!(it))).unwrap();
    }

    /// Only the match battle has a row, so the two agree until that has been too short. One who
    /// has left keeps its place until the step ends.
    fn has_outgrown_the_row(&self) -> bool {
        let mut in_row = 1;
        self.events.chunk_by(|a, b| a["t"] == b["t"]).any(|step| {
            let count = |kinds: &[&str]| {
                step.iter().filter(|it| kinds.iter().any(|kind| it["event"] == *kind)).count()
            };
            let most = in_row + count(&["summon"]);
            in_row = most - count(&["death", "split", "flee"]);
            most > ROW
        })
    }
}

fn has_goal(health: &Ledger) -> bool {
    health.keys().any(|name| name != "player" && !name.starts_with("imp"))
}

#[test]
fn both_rule_sets_agree_on_who_is_left_with_what_hp_on_rewards_and_on_the_win() {
    let (mut seen, mut wins) = (BTreeSet::new(), 0);
    for seed in 0..4000 {
        let dice = &mut Dice(seed);
        let (packs, difficulty) = (packs(dice), dice.pick(&["normal", "hard"]));
        let mut twins = Twins::start(&packs, &Options::new().difficulty(difficulty));
        while !twins.has_outgrown_the_row() {
            let log = Vec::from_iter(twins.events.iter().map(Value::to_string)).join("\n");
            let (health, about) =
                (twins.turn.health(), format!("seed {seed}\n{}\n{log}", packs[0]));
            assert_eq!(health, twins.action.health(), "{about}");
            assert_eq!(
                twins.turn.view().player.coins as usize,
                twins.action.view().drops().len(),
                "{about}"
            );
            assert_eq!(
                twins.action.outcome(),
                (!has_goal(&health)).then_some(Outcome::Win),
                "{about}"
            );
            if !has_goal(&health) {
                wins += 1;
                break;
            }
            let names =
                Vec::from_iter(health.keys().map(String::as_str).filter(|name| *name != "player"));
            twins.hit(dice.pick(&names), dice.pick(&[15, 35, 60, 500]));
        }
        seen.extend(twins.events.iter().map(|it| it["event"].as_str().unwrap().to_owned()));
    }
    assert!(wins >= 3000, "only {wins} situations were played to their end");
    for kind in ["summon", "split", "flee", "drop", "skip", "max_hp", "heal"] {
        assert!(seen.contains(kind), "no situation has a {kind}");
    }
}

#[test]
fn hp_and_attack_are_rolled_once_as_an_enemy_arrives_and_then_scaled() {
    let enemy = "difficulty.hard.hp = '+100%'\n[enemy.chief]\nhp = [10, 12]\nattack = [3, 7]\nmove.rest = {}
        reaction = [{ on = 'hit', do = [{ lose_hp = 'attack', target = 'foe' }] }]";
    let packs = ["turn", "action"]
        .map(|rules| format!("format = 1\nrules = '{rules}'\nplayer.hp = 100\n{enemy}"));
    let mut rolled = BTreeSet::new();
    for seed in 0..150 {
        let mut twins = Twins::start(&packs, &Options::new().seed(seed).difficulty("hard"));
        let starts = [twins.turn.health(), twins.action.health()];
        twins.hit("chief#1", 1);
        let once = [twins.turn.health(), twins.action.health()];
        twins.turn = TurnFight::load(&twins.turn.save()).unwrap();
        twins.action = ActionFight::load(&twins.action.save()).unwrap();
        twins.hit("chief#1", 1);
        for (rules, twice) in [twins.turn.health(), twins.action.health()].iter().enumerate() {
            let attack = 100 - once[rules]["player"];
            assert_eq!(twice["player"], 100 - 2 * attack);
            rolled.insert((rules, starts[rules]["chief#1"], attack));
        }
    }
    let all = (0..2)
        .flat_map(|rules| [20, 22, 24].map(|hp| (3..=7).map(move |attack| (rules, hp, attack))));
    assert_eq!(rolled, all.flatten().collect());
}

#[test]
fn whatever_an_enemy_summons_as_it_goes_must_be_beaten_whatever_the_caps() {
    let reacting =
        |on, more| format!("reaction = [{{ on = '{on}', do = [{{ summon = 'form' }}, {more}] }}]");
    let gate = "crossing = 'skip'\ntiming = 'interrupt'\nphase = [{ id = 'a' }, { id = 'b', at_hp = '10%', gate = true,
        on_enter = [{ split = 'form', count = 1, hp = 500 }] }, { id = 'c', when = 'hp <= 50%' }]";
    for (keys, damage) in [
        (reacting("would_die", ""), 100),
        (reacting("hit", "{ flee = true }"), 1),
        (reacting("hit", "{ lose_hp = '100%' }"), 1),
        (gate.to_owned(), 100),
    ] {
        let packs = ["turn", "action"].map(|rules| {
            format!("format = 1\nrules = '{rules}'\nplayer.hp = 9\nenemy.form = {{ hp = 500, move.rest = {{}} }}
                [enemy.chief]\nhp = 100\nmax_minions = 0\nmove.rest = {{}}\n{keys}")
        });
        let mut twins = Twins::start(&packs, &Options::new());
        twins.hit("chief#1", damage);
        let left = Ledger::from([("form#1".to_owned(), 500), ("player".to_owned(), 9)]);
        assert_eq!([twins.turn.health(), twins.action.health()], [left.clone(), left], "{keys}");
        assert_eq!([twins.turn.outcome(), twins.action.outcome()], [None; 2]);
    }
}
