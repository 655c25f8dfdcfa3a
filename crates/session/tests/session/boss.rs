//! A boss alone.

use bossforge_bots::boss::{Bot, Host};
use bossforge_record::{Hosting, Kind, RuleSet, Start, boss};
use serde_json::{Value, json};

use crate::{Page, load};

const HEADER: &str = "format = 1\nrules = 'boss'\n";
const KNIGHT: &str =
    "[enemy.knight]\nhp = 1000\nmove.cut = { range = [0, 3], duration = '1s', damage = 9 }
    move.leap = { range = [5, 9], cooldown = '3s' }
    phase = [{ id = 'a' }, { id = 'b', at_hp = '50%', timeout = '4s' }]";

impl Page {
    fn boss(&mut self, input: Value) {
        self.ask(Value::from_iter([("type", "boss".into()), ("input", input)]));
    }

    fn wait(&mut self, count: u8, dps: u32, gives_signals: bool) {
        self.boss(
            json!({ "do": "ticks", "count": count, "dps": dps, "gives_signals": gives_signals }),
        );
    }

    fn doing(&self) -> &str {
        self.frame()["boss"]["intent"]["text"].as_str().unwrap()
    }
}

#[test]
fn the_user_deals_damage_moves_and_signals() {
    let mut page = Page::playing(HEADER, KNIGHT, "knight");
    page.wait(120, 100, false);
    assert_eq!((page.doing(), &page.frame()["boss"]["vitals"]["hp"]), ("cut", &json!(800)));
    page.boss(json!({ "do": "target", "millimetres": 6000, "degrees": 0 }));
    page.wait(200, 0, true);
    assert_eq!(page.doing(), "cut");
    page.boss(json!({ "do": "signal", "signal": "finish" }));
    page.wait(1, 0, true);
    assert_eq!(page.doing(), "leap");
    page.boss(json!({ "do": "damage", "amount": 300 }));
    page.boss(json!({ "do": "signal", "signal": "safe_point" }));
    assert_eq!(page.doing(), "Changing to b");
    page.boss(json!({ "do": "signal", "signal": "complete_transition" }));
    let stale =
        json!({ "type": "boss", "input": { "do": "signal", "signal": "complete_transition" } });
    assert!(page.try_text(&stale.to_string()).is_some());
    page.ask(json!({ "type": "force", "actor": "knight#1", "id": "cut" }));
    page.wait(6, 0, true);
    assert_eq!(page.doing(), "cut");
}

#[test]
fn a_bots_fight_is_the_labs_however_the_page_cuts_its_time_and_its_replay_plays_back() {
    let pack = load(&format!("{HEADER}{KNIGHT}")).unwrap().remove(0);
    let (rules, mut host) = (pack.bosses().unwrap(), Host::default());
    let (id, conditions) = ("knight".to_owned(), Default::default());
    let start =
        Start { kind: Kind::Boss, id, seed: 7, number: 0, hosting: Hosting::Whole, conditions };
    let (mut game, bot) =
        (rules.begin(&start, None, &mut ()).unwrap(), Bot::named(rules, "novice").unwrap());
    host.seat(Some(&bot), rules, &game.state, bossforge_bots::dice(start.key()));
    while game.outcome().is_none() {
        let call = host.next(&game.rules, &game.state, u32::MAX).unwrap();
        rules.take(&mut game, boss::Call::Report(call), &mut ()).unwrap();
    }

    for count in [1, 7, 60] {
        let mut page = Page::playing(HEADER, KNIGHT, "knight");
        page.ask(json!({ "type": "bot", "name": "novice" }));
        while page.frame()["verdict"].is_null() {
            page.wait(count, 0, false);
        }
        let end = page.still();
        assert_eq!(end["player"]["hp"], game.state.player_hp().unwrap()[0]);
        assert_eq!(end["millimetres"], game.state.target().0);

        page.ask(json!({ "type": "record" }));
        let replay = page.has["recording"]["text"].as_str().unwrap().to_owned();
        let replies = page.session.review("it", replay.as_bytes()).unwrap();
        page.take(replies);
        (0..100).for_each(|_| page.wait(60, 0, false));
        assert_eq!(page.still(), end);
    }
}
