//! Who is listed first decides nothing.

use std::collections::{BTreeMap, BTreeSet};

use bossforge::action::{Button, Controls, Happening};
use bossforge::turn::{HostEffect, Input};
use bossforge::{Options, Pack};
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::{ActionFight, TurnFight};

/// The tick on which everything lands.
const MOMENT: u32 = 60;

/// `ash` stands before the player and `elm` before or behind it. Each strikes once.
fn ring(dice: &mut Dice) -> Pack {
    let mut figure = |low, high| dice.between(low, high);
    let mut text = format!(
        "format = 1\nrules = 'action'\nplayer = {{ hp = {}, build = 'kit' }}
        build.kit = {{ weapon = 'flail', shield = 'lid' }}
        shield.lid = {{ absorption = '{}%', stability = '{}%', parry = {{ windup = 10, active = 5 }} }}
        status.sore = {{ taken_percent = 50, dealt_percent = -50 }}
        weapon.flail = {{ attack = 1, light = ['whirl'], move.whirl = {{ windup = 10, STRIKES }} }}\n",
        figure(50, 400),
        figure(0, 99),
        figure(0, 100),
    );
    for id in ["ash", "elm"] {
        text += &format!(
            "[enemy.{id}]\nhp = {}\npoise = {}\ndefense = {}\nspeed = 0\npause = [0, 0]
            move.swing = {{ max_uses = 1, windup = 200, STRIKES }}\n",
            figure(1, 300),
            figure(1, 100),
            figure(0, 100),
        );
    }
    for _ in 0..3 {
        let strikes = format!(
            "hyper_armor = {}, strikes = [{{ circle.radius = 3, hit_stop = {}, blockable = {}, \
            parryable = {}, do = [{{ attack = {}, poise = {}, impact = {} }}{}] }}]",
            dice.one_in(3),
            dice.below(9),
            !dice.one_in(4),
            !dice.one_in(3),
            dice.between(0, 150),
            dice.between(0, 70),
            dice.between(0, 120),
            dice.pick(&["", ", { debuff = 'sore' }", ", { heal = 'damage' }"]),
        );
        text = text.replacen("STRIKES", &strikes, 1);
    }
    let ash = "{ id = 'ash', at = [1.5, 0.6] }";
    let elm = format!("{{ id = 'elm', at = [{}, -0.6] }}", dice.pick(&["1.5", "1.5", "-1.5"]));
    for (id, first, second) in [("one", ash, &*elm), ("other", &*elm, ash)] {
        text += &format!(
            "[encounter.{id}]\nstart = {{ at = [0, 0], facing = 0 }}\nenemies = [{first}, {second}]\n"
        );
    }
    let pack = Pack::from_toml(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    landing_together(&pack)
}

/// Monsters begin on different ticks, so each gets the windup that ends on the same one.
fn landing_together(pack: &Pack) -> Pack {
    let mut fight = ActionFight::start(pack, "one", &Options::new(), |_| {}).unwrap();
    let mut changes = Vec::new();
    while fight.tick() < MOMENT {
        let step = fight.step(&Controls::new(), &[], |event| {
            if let Happening::Move { .. } = event.what {
                let id = event.actor.to_string().replace("#1", "");
                changes.push(format!("enemy.{id}.move.swing.windup={}", MOMENT - event.t));
            }
        });
        step.unwrap();
    }
    pack.with(changes.iter().map(String::as_str)).unwrap()
}

/// Everyone's gauges and state on each tick from the trade until all are free, and its events.
fn trade(pack: &Pack, id: &str, button: Button) -> (Vec<BTreeMap<String, Value>>, Vec<Value>) {
    let mut fight = ActionFight::start(pack, id, &Options::new(), |_| {}).unwrap();
    let (mut story, mut events) = (Vec::new(), Vec::new());
    while fight.tick() < MOMENT + 200 && fight.outcome().is_none() {
        let tick = fight.tick() + 1;
        let is_down = tick == MOMENT - 10 || (button == Button::Block && tick > MOMENT - 10);
        let controls = if is_down { Controls::new().press(button) } else { Controls::new() };
        let note = |event| events.extend((tick == MOMENT).then(|| json!(event)));
        fight.step(&controls, &[], note).unwrap();
        let view = fight.view();
        let actors = view.actors().map(|it| {
            let statuses = Vec::from_iter(view.statuses(it.id));
            let state = json!([it.hp, it.stamina, it.poise, it.state, it.is_frozen, statuses]);
            (it.actor.to_string(), state)
        });
        story.extend((tick >= MOMENT).then(|| actors.collect()));
    }
    (story, events)
}

#[test]
fn swapping_two_monsters_does_not_change_a_trade() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        let pack = ring(&mut Dice(seed));
        for button in [Button::Light, Button::Block, Button::Parry] {
            let [(one, events), (other, _)] = ["one", "other"].map(|id| trade(&pack, id, button));
            let strikes = events.iter().filter(|event| event["event"] == "open").count();
            assert_eq!(strikes, if button == Button::Light { 3 } else { 2 }, "{events:?}");
            assert_eq!(one.len(), other.len(), "seed {seed}, {button:?}");
            for (tick, (one, other)) in (MOMENT..).zip(one.iter().zip(&other)) {
                assert_eq!(
                    one,
                    other,
                    "seed {seed}, {button:?}, tick {tick}, after {}",
                    json!(events)
                );
            }
            seen.extend(events.iter().map(|event| event["event"].as_str().unwrap().to_owned()));
        }
    }
    for kind in ["block", "guard_break", "parried", "flinch", "groggy", "death", "end"] {
        assert!(seen.contains(kind), "no trade had a {kind}");
    }
}

/// The player hits both, and then both hit it, through its defense or not. Each has its own dice.
#[test]
fn swapping_two_enemies_does_not_change_a_round() {
    for seed in 0..100 {
        let dice = &mut Dice(seed);
        let mut text = "format = 1\nrules = 'turn'\nencounter.one.enemies = ['ash', 'elm']
            encounter.other.enemies = ['elm', 'ash']\nplayer.hp = 10000\n"
            .to_owned();
        for id in ["ash", "elm"] {
            let [hp, most, hits, guard] = [90, 20, 3, 9].map(|most| dice.between(1, most));
            text += &format!(
                "[enemy.{id}]\nhp = {hp}\nmove.a.do = [{{ attack = [0, {most}], hits = {hits} }}]
                move.b.do = [{{ defend = {guard} }}, {{ attack = {most} }}]\n"
            );
        }
        let (pack, options) = (Pack::from_toml(&text).unwrap(), Options::new().seed(seed).hosted());
        let mut fights =
            ["one", "other"].map(|id| TurnFight::start(&pack, id, &options, |_| {}).unwrap());
        while fights[0].outcome().is_none() {
            let effects = [
                HostEffect::AttackAll(dice.between(1, 30)),
                HostEffect::Defend(dice.between(0, 30)),
            ];
            let inputs = effects.map(|effect| Input::Effect { effect, target: None });
            for input in inputs.iter().chain([&Input::Pass]) {
                let [one, other] = fights.each_mut().map(|fight| {
                    let (result, view) = (fight.step(input, |_| {}), fight.view());
                    let row =
                        view.enemies.iter().map(|it| (it.actor.to_string(), it.hp, it.defense));
                    (result, view.player.hp, view.player.defense, BTreeSet::from_iter(row))
                });
                assert_eq!(one, other, "seed {seed}");
            }
        }
    }
}
