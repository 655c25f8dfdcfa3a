//! The inputs of a fight in real time.

use std::sync::LazyLock;

use bossforge_action::rules::{Loadout, Rules};
use bossforge_action::{ActorId, Controls, Report};
use bossforge_core::saved::InvalidSave;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use crate::input::{Unreadable, check_keys, read_loosely};

/// An input of a fight in real time. Its angles are 65,536ths of a turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    /// Plays one tick. With nothing else given, it touches no control.
    Tick {
        /// Those that are not at rest.
        #[serde(flatten)]
        controls: Map<String, Json>,
        /// The controls of the players after the first, in order, with the same keys.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        partners: Vec<Map<String, Json>>,
        /// What happened in the host's world. Actors are the `id`s in the view.
        #[serde(borrow, default, skip_serializing_if = "Vec::is_empty")]
        reports: Vec<Report<'a>>,
    },
    /// Changes what a player wears, between two ticks.
    Equip {
        loadout: Json,
        /// Which player, counted from 0.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<u8>,
    },
    /// Gives each player one of everything that can be worn.
    Lend,
    Force {
        actor: &'a str,
        #[serde(rename = "move")]
        id: &'a str,
    },
    /// In a run: picks one of its `options`, by its place from 0. If a fight comes next, it begins.
    Pick { option: u16 },
}

impl<'a> Call<'a> {
    pub fn tick(rules: &Rules, controls: &[Controls], reports: &[Report<'a>]) -> Self {
        let mut each = controls.iter().map(|it| it.write(rules));
        let controls = each.next().unwrap_or_default();
        Self::Tick { controls, partners: each.collect(), reports: reports.to_vec() }
    }

    pub fn equip(rules: &Rules, player: ActorId, loadout: &Loadout) -> Self {
        let player = Some(player.to_bits() as u8).filter(|index| *index > 0);
        Self::Equip { loadout: loadout.write(rules), player }
    }

    pub fn read(json: &'a Json) -> Result<Self, Unreadable> {
        let call = read_loosely(json)?;
        match &call {
            Self::Tick { reports, .. } => check_keys(&json["reports"], &json!(reports))?,
            other => check_keys(json, &json!(other))?,
        }
        Ok(call)
    }
}

/// Those of the first player, and then of each other.
pub fn read_controls(
    rules: &Rules,
    first: &Map<String, Json>,
    partners: &[Map<String, Json>],
) -> Result<Vec<Controls>, Unreadable> {
    [first].into_iter().chain(partners).map(|written| controls_of(rules, written)).collect()
}

fn controls_of(rules: &Rules, written: &Map<String, Json>) -> Result<Controls, Unreadable> {
    static KEYS: LazyLock<Vec<String>> = LazyLock::new(Controls::keys);
    match written.keys().find(|key| !KEYS.contains(key)) {
        Some(key) => Err(Unreadable(format!("a tick has no `{key}`"))),
        None => Controls::read(rules, written).map_err(|key| invalid_value(&key)),
    }
}

pub fn read_loadout(rules: &Rules, written: &Json) -> Result<Loadout, Unreadable> {
    let loadout = Loadout::read(rules, written).map_err(|key| invalid_value(&key))?;
    check_keys(written, &loadout.write(rules)).map(|()| loadout)
}

fn invalid_value(key: &InvalidSave) -> Unreadable {
    Unreadable(format!("`{key}` cannot have that value"))
}
