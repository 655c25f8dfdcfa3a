//! All that decides a game besides its pack: how it begins, and each input.

use bossforge_action::Hosting;
use bossforge_core::DiceKey;
use bossforge_pack::{Conditions, Content, Pack};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub start: Start,
    /// The saved state that it takes up, if it does not begin at the beginning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Json>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Under the pack's rule set.
    Fight,
    Run,
    /// A boss alone.
    Boss,
}

impl Kind {
    /// What an id is in its own pack.
    pub fn of(pack: &Pack, id: &str) -> Self {
        match pack.content {
            Content::Boss(_) => Self::Boss,
            _ if crate::catalog(pack).is_run(id) => Self::Run,
            _ => Self::Fight,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub kind: Kind,
    pub id: String,
    #[serde(with = "as_text")]
    pub seed: u64,
    /// Which of the seed's fights or runs it is.
    #[serde(with = "as_text")]
    pub number: u64,
    /// A match battle has a board only if it is `Whole`.
    pub hosting: Hosting,
    pub conditions: Conditions,
}

impl Start {
    pub fn key(&self) -> DiceKey {
        DiceKey::new(self.seed, self.number)
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(number: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(number)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

/// One input, as the JSON of its game's `Call`. It names things by their ids, so it holds under a
/// changed pack too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step(Box<RawValue>);

impl Step {
    pub fn of(call: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(call).expect("a call has only text as keys"))
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }
}
