//! Runs, played through the public library with fights that the test wins by hand.

mod events;
mod loading;
mod maps;
mod relics;
mod things;
mod walks;

use bossforge::run::{RunStep, RunView};
use bossforge::{AnyGame, Options, Pack};
use serde_json::{Value, json};

const TURNS: &str = "format = 1\nrules = 'turn'
    enemy.rat = { hp = 10, attack = 4, reward = 10 }
    enemy.ogre = { hp = 50, attack = 20, reward = 0 }\n";

fn pack(toml: &str) -> Pack {
    Pack::from_toml(&format!("{TURNS}{toml}")).unwrap_or_else(|error| panic!("{error}"))
}

/// A rat, then a node with these keys, and then an ogre.
fn trip(node: &str) -> String {
    format!(
        "[run.trip.act.one]\nfloors = 3\nwidth = 1
        node.fight = {{ floors = [1], encounters = ['rat'] }}
        node.event = {{ floors = [2], {node} }}
        node.boss.encounters = ['ogre']\n"
    )
}

struct Trip(AnyGame);

impl Trip {
    fn start(pack: &Pack, seed: u64) -> Self {
        Self(AnyGame::start(pack, "trip", &Options::new().hosted().seed(seed), |_| {}).unwrap())
    }

    /// One that has beaten the rat, and come to the node.
    fn at(node: &str, toml: &str, seed: u64) -> Self {
        let mut trip = Self::start(&pack(&format!("{toml}\n{}", self::trip(node))), seed);
        trip.win();
        trip.pick("event");
        trip
    }

    fn run(&self) -> RunView<'_> {
        self.0.run().unwrap()
    }

    fn fight(&self) -> Value {
        self.0.view().parse().unwrap()
    }

    fn step(&mut self, input: &Value) {
        self.0.step(&input.to_string(), |_| {}).unwrap();
    }

    fn win(&mut self) {
        assert_eq!(self.run().step, RunStep::Fight);
        self.step(&json!({ "do": "effect", "effect": { "attack_all": 100_000 } }));
    }

    /// The id that each option is about, with a `!` if it is closed. Leaving is `-`.
    fn options(&self) -> Vec<String> {
        let name = |it: &bossforge::run::RunOption| {
            format!("{}{}", it.about.map_or("-", |it| &it.id), if it.is_open { "" } else { "!" })
        };
        self.run().options.iter().map(name).collect()
    }

    #[track_caller]
    fn pick(&mut self, id: &str) {
        let options = self.options();
        let index = options.iter().position(|it| it == id).unwrap_or_else(|| panic!("{options:?}"));
        self.0.pick(index, |_| {}).unwrap();
    }

    fn copies(&self, id: &str) -> u16 {
        self.run().owned.iter().find(|it| it.thing.id == id).map_or(0, |it| it.copies)
    }
}
