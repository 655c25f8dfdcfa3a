//! A session, driven by JSON as the page drives it.

mod arena;
mod attempts;
mod battle;
mod boss;
mod panel;
mod reloading;
mod replays;
mod requests;
mod runs;
mod saves;

use std::path::Path;

use bossforge_core::Lang;
use bossforge_pack::{InMemory, Pack, Problems, Tree};
use bossforge_session::Session;
use bossforge_session::protocol::{Reply, Request};
use serde_json::{Map, Value, json};

const MATCH: &str = "format = 1\nrules = 'turn'\nextends = 'match'\n";
const SOULS: &str = "format = 1\nrules = 'action'\nextends = 'souls'\n";
/// A board of nothing but blocks that deal 5.
const SWORDS: &str = "format = 1\nrules = 'turn'
    block.sword = { colour = 'red', weight = 1, do = [{ attack = 5 }] }\n";

fn load(toml: &str) -> Result<Vec<Pack>, Problems> {
    let files: InMemory = [("pack.toml", toml)].into_iter().collect();
    Ok(vec![Tree::read(&files, Path::new("pack.toml"))?.compile()?])
}

/// A session, and the latest reply of each type.
struct Page {
    session: Session,
    has: Map<String, Value>,
}

impl Page {
    fn on(header: &str, toml: &str) -> Self {
        let packs = load(&format!("{header}{toml}")).unwrap_or_else(|errors| panic!("{errors}"));
        let mut page = Self { session: Session::new(packs, Lang::En, 7).unwrap(), has: Map::new() };
        page.ask(json!({ "type": "hello" }));
        page
    }

    fn playing(header: &str, toml: &str, id: &str) -> Self {
        let mut page = Self::on(header, toml);
        page.start(id, json!({}));
        page
    }

    /// Gives the text of the refusal, if there is one.
    fn try_text(&mut self, text: &str) -> Option<String> {
        let replies = match Request::from_json(text) {
            Ok(request) => self.session.answer(request),
            Err(problem) => self.session.refuse(problem),
        };
        self.take(replies);
        self.has.remove("refused").map(|reply| reply["text"].as_str().unwrap().to_owned())
    }

    #[track_caller]
    fn ask(&mut self, request: Value) {
        assert_eq!(self.try_text(&String::from_iter([request].map(|it| it.to_string()))), None);
    }

    fn take(&mut self, replies: Vec<Reply>) {
        for reply in replies.into_iter().map(|reply| json!(reply)) {
            self.has.insert(reply["type"].as_str().unwrap().to_owned(), reply);
        }
    }

    fn reload(&mut self, header: &str, toml: &str) {
        self.has.remove("reloaded");
        let replies = self.session.reload(load(&format!("{header}{toml}")));
        self.take(replies);
    }

    #[track_caller]
    fn start(&mut self, id: &str, options: Value) {
        self.ask(Value::from_iter([
            ("type", "start".into()),
            ("pack", 0.into()),
            ("id", id.into()),
            ("options", options),
        ]));
    }

    #[track_caller]
    fn battle(&mut self, input: Value) {
        self.ask(Value::from_iter([("type", "battle".into()), ("input", input)]));
    }

    #[track_caller]
    fn pick(&mut self, option: usize) {
        self.ask(serde_json::json!({ "type": "pick", "option": option }));
    }

    #[track_caller]
    fn arena(&mut self, input: Value) {
        self.ask(Value::from_iter([("type", "arena".into()), ("input", input)]));
    }

    /// Joins the first blocks of the bottom row.
    fn trace(&mut self, length: u8) {
        (0..length).for_each(|x| {
            self.battle(json!({ "do": "join", "cell": [x, 0], "may_restart": false }))
        });
    }

    fn strike(&mut self, length: u8) {
        self.trace(length);
        self.battle(json!({ "do": "play" }));
    }

    fn ticks(&mut self, count: u8, presses: &[&str]) {
        self.arena(json!({ "do": "ticks", "count": count, "controls": pad(presses) }));
    }

    fn frame(&self) -> &Value {
        &self.has[self.has["game"]["game"]["genre"].as_str().unwrap()]["frame"]
    }

    /// The frame, without how it came about.
    fn still(&self) -> Value {
        let mut frame = self.frame().clone();
        frame["beats"].take();
        frame
    }

    fn panel(&mut self) -> Value {
        self.ask(json!({ "type": "inspect" }));
        self.has["panel"]["panel"].clone()
    }
}

fn pad(presses: &[&str]) -> Value {
    json!({ "gait": "run", "block": false, "charge": false, "item": 0, "presses": presses })
}

/// One key of each object in a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// The first object in a list that has this under this key.
#[track_caller]
fn find<'v>(list: &'v Value, key: &str, value: &str) -> &'v Value {
    let found = list.as_array().unwrap().iter().find(|item| item[key] == value);
    found.unwrap_or_else(|| panic!("no {key} is {value} in {list}"))
}
