use bossforge_core::{Dice, DiceKey, StreamName};
use bossforge_lab::{ActionPlan, Request, RunWatcher, TurnPlan, Watcher};
use bossforge_turn::{Fight, Sink};
use serde_json::{Value, json};

use crate::{MATCH, Page, SOULS, load, pad};

#[test]
fn a_bad_request_is_refused_in_words_and_changes_nothing() {
    let mut page = Page::playing(MATCH, "", "orc");
    page.battle(json!({ "do": "bot_turn" }));
    let before = page.still();
    let long = format!(r#"{{"type":"bot","name":"{}"}}"#, "x".repeat(20_000));
    for (request, reason) in [
        ("", "could not read"),
        (r#"{"type":"dance"}"#, "`dance`"),
        (r#"{"type":"seek","step":-1}"#, "could not read"),
        (r#"{"type":"seek","step":0,"fast":true}"#, "`fast`"),
        (&long, "longer than 16384 bytes"),
        (r#"{"type":"start","pack":9,"id":"orc","options":{}}"#, "no such pack"),
        (r#"{"type":"start","pack":0,"id":"ork","options":{}}"#, "`orc`"),
        (r#"{"type":"start","pack":0,"id":"orc","options":{"seed":"-1"}}"#, "whole number"),
        (r#"{"type":"start","pack":0,"id":"orc","options":{"phase":"nap"}}"#, "`nap`"),
        (r#"{"type":"bot","name":"expert:roll"}"#, "no style"),
        (r#"{"type":"bot","name":"dummy:5"}"#, "no bot"),
        (r#"{"type":"force","actor":"orc#2","id":"chop"}"#, "not in the fight"),
        (r#"{"type":"force","actor":"orc#1","id":"chap"}"#, "`chop`"),
        (r#"{"type":"battle","input":{"do":"play"}}"#, "at least 3 blocks"),
        (r#"{"type":"pick","option":0}"#, "nothing to pick"),
        (r#"{"type":"arena","input":{"do":"gear"}}"#, "other kind of game"),
    ] {
        let refusal = page.try_text(request).unwrap_or_default();
        assert!(refusal.contains(reason), "{request}: {refusal}");
        page.ask(json!({ "type": "hello" }));
        assert_eq!(page.still(), before);
    }
}

#[test]
fn each_game_has_the_next_seed_unless_it_asks_for_the_same() {
    let mut page = Page::playing(MATCH, "", "orc");
    let first = page.still();
    page.ask(json!({ "type": "again", "new_dice": false }));
    assert_eq!(page.still(), first);
    page.ask(json!({ "type": "again", "new_dice": true }));
    assert_eq!(page.has["game"]["game"]["options"]["seed"], "8");
    assert_ne!(page.still(), first);
}

#[test]
fn a_change_of_language_tells_the_same_fight_again() {
    let mut page = Page::playing(MATCH, "", "orc");
    page.battle(json!({ "do": "pass" }));
    let english = (page.still(), page.panel());
    page.ask(json!({ "type": "hello", "lang": "ko" }));
    assert_eq!(page.has["words"]["words"]["gallery"], "갤러리");
    assert_eq!(page.frame()["enemies"][0]["name"], "오크");
    assert!(page.panel()["log"].to_string().contains("오크의"));
    page.ask(json!({ "type": "hello", "lang": "en" }));
    assert_eq!((page.still(), page.panel()), english);
}

#[test]
fn a_bot_plays_a_seed_as_it_does_in_the_simulator() {
    for (header, id) in [(MATCH, "journey"), (SOULS, "duellist")] {
        let (packs, conditions) = (load(header).unwrap(), Default::default());
        let request = Request { id, bot: "expert", conditions: &conditions, order: &[], seed: 7 };
        let mut page = Page::playing(header, "", id);
        page.ask(json!({ "type": "bot", "name": "expert" }));
        while page.frame()["verdict"].is_null() {
            match header {
                MATCH => page.battle(json!({ "do": "bot_turn" })),
                _ => page.ticks(60, &[]),
            }
        }
        match packs[0].action() {
            Ok(rules) => {
                let plan = ActionPlan::new(rules, request).unwrap();
                let fight = plan.fight(
                    &plan.setup,
                    DiceKey::new(plan.seed, 0),
                    &mut bossforge_action::Quiet,
                );
                assert_eq!(page.frame()["tick"], fight.now());
            }
            Err(_) => {
                let plan = TurnPlan::new(packs[0].turn().unwrap(), request).unwrap();
                let mut last = LastFight(None);
                plan.play(0, &mut last);
                let player = last.0.unwrap().view(plan.rules).player;
                let shown = &page.frame()["player"];
                assert_eq!(
                    json!([shown["vitals"]["hp"], shown["coins"]]),
                    json!([player.hp, player.coins])
                );
            }
        }
    }
}

struct LastFight(Option<Fight>);

impl Sink<'_> for LastFight {}

impl RunWatcher<'_> for LastFight {}
impl Watcher<'_> for LastFight {
    fn fight_ends(&mut self, fight: &Fight) {
        self.0 = Some(fight.clone());
    }
}

fn pick(list: &Value, dice: &mut Dice) -> Value {
    let list = list.as_array().map_or(&[][..], Vec::as_slice);
    list.get(dice.below(list.len() as u64) as usize).cloned().unwrap_or_default()
}

/// Something that a designer might do next.
fn whim(page: &mut Page, dice: &mut Dice) -> Value {
    let (panel, game) = (page.panel(), &page.has["game"]["game"]);
    let input = |input: Value| json!({ "type": game["genre"], "input": input });
    let gear = json!([
        "dagger",
        "straight_sword",
        "hammer",
        "kite_shield",
        "plate",
        "cursed_heart",
        "flask"
    ]);
    let press =
        pick(&json!(["roll", "parry", "light", "heavy", "item", "pick_up", "lock_on"]), dice);
    match (dice.below(12), game["genre"] == "battle") {
        (0, _) => json!({ "type": "bot", "name": pick(&game["bots"], dice)["id"] }),
        (1, _) => json!({ "type": "shift", "steps": dice.below(6) as i64 - 4 }),
        (2, _) => {
            let id = pick(&panel["focus"]["moves"], dice)["id"].clone();
            json!({ "type": "force", "actor": panel["focus"]["actor"], "id": id })
        }
        (3..6, true) => input(
            json!({ "do": "join", "cell": [dice.below(3), dice.below(3)], "may_restart": true }),
        ),
        (6, true) => input(json!({ "do": "play", "target": dice.below(5) })),
        (_, true) => input(json!({ "do": "bot_turn" })),
        (3, _) => input(json!({ "do": "gear", "change": { "change": "lend" } })),
        (4, _) => {
            input(json!({ "do": "gear", "change": { "change": "wear", "id": pick(&gear, dice) } }))
        }
        (5, _) => input(
            json!({ "do": "gear", "change": { "change": "stat", "stat": dice.below(5), "value": dice.below(99) } }),
        ),
        _ => input(
            json!({ "do": "ticks", "count": 60, "controls": pad(&[press.as_str().unwrap()]) }),
        ),
    }
}

#[test]
fn whatever_is_done_to_a_fight_playing_its_tape_again_gives_the_same() {
    for header in [MATCH, SOULS] {
        let mut page = Page::on(header, "");
        let cards = page.has["gallery"]["shelves"][0]["cards"].clone();
        for (number, card) in (0..).zip(cards.as_array().unwrap()) {
            let mut dice = DiceKey::new(0, number).stream(StreamName::new("whims"), 0);
            page.start(card["look"]["id"].as_str().unwrap(), json!({}));
            for _ in 0..60 {
                let request = whim(&mut page, &mut dice);
                page.try_text(&request.to_string());
            }
            let reached = (page.still(), page.panel());
            page.ask(json!({ "type": "shift", "steps": 0 }));
            assert_eq!((page.still(), page.panel()), reached, "{}", card["look"]["id"]);
        }
    }
}
