//! Who is to play what, as a user names it, and what that turns out to be.

use bossforge_bots::USUAL_BOT;
use bossforge_core::Label;
use bossforge_pack::Conditions;
use bossforge_words::{Arg, CommandLine, Message, msg};
use serde::{Serialize, Serializer};
use serde_json::Value as Json;

/// A plan, as its user names things.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// An enemy, an encounter or a run.
    pub id: &'a str,
    pub bot: &'a str,
    pub conditions: &'a Conditions,
    /// The kinds of enemy that the bot attacks first.
    pub order: &'a [String],
    pub seed: u64,
}

impl Request<'_> {
    /// The command that prints its fights. `flags` say which pack.
    pub fn trace(&self, flags: &CommandLine) -> CommandLine {
        self.command("trace", flags)
    }

    /// Any command, on the same fights.
    pub fn command(&self, name: &'static str, flags: &CommandLine) -> CommandLine {
        let command = CommandLine::bossforge(name)
            .operand(self.id)
            .with(flags)
            .option("--bot", Some(self.bot).filter(|bot| *bot != USUAL_BOT))
            .option("--order", Some(self.order.join(",")).filter(|order| !order.is_empty()))
            .option("--seed", Some(self.seed).filter(|seed| *seed != 0));
        self.conditions.given().into_iter().fold(command, |command, (key, value)| {
            let flag = &format!("--{}", key.replace('_', "-"));
            match value {
                Json::Bool(is_on) => command.switch(flag, is_on),
                Json::String(text) => command.option(flag, [text]),
                number => command.option(flag, [number]),
            }
        })
    }
}

/// What sets a plan's fights apart, besides the bot and the difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Circumstances<'p> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elite: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<&'p Label>,
    /// The player's upgrades, or the gear that it wears.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loadout: Vec<&'p Label>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub two_handed: bool,
    /// If there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    /// The enemies that the bot attacks first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<&'p Label>,
    /// For a boss alone: each key that matters and that the pack leaves out, with the value taken.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_values")]
    pub defaults: Vec<(String, String)>,
}

/// These values read the same in JSON as in TOML.
fn as_values<S: Serializer>(pairs: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value.parse::<Json>().ok())))
}

impl Circumstances<'_> {
    /// A line for each that there is.
    pub fn notes(&self) -> impl Iterator<Item = Message> + use<> {
        let list =
            |labels: &[&Label]| (!labels.is_empty()).then(|| Arg::list(labels.iter().copied()));
        let notes = [
            self.elite.map(|elite| msg!("show-elite", name = elite)),
            self.environment.map(|environment| msg!("show-environment", name = environment)),
            self.phase.map(|phase| msg!("show-start-phase", name = phase)),
            list(&self.loadout).map(|names| msg!("show-loadout", names)),
            self.two_handed.then(|| msg!("show-two-handed")),
            self.players.map(|count| msg!("show-players", count)),
            list(&self.order).map(|names| msg!("show-order", names)),
        ];
        let owner = |(key, _): &(String, String)| key.starts_with("player.");
        let defaults = self.defaults.chunk_by(|a, b| owner(a) == owner(b)).map(|same| {
            let entry = |(key, value): &(String, String)| {
                format!("{} = {value}", key.strip_prefix("player.").unwrap_or(key))
            };
            let keys = Arg::list(same.iter().map(entry));
            if owner(&same[0]) {
                msg!("defaults-player", keys)
            } else {
                msg!("defaults-boss", keys)
            }
        });
        notes.into_iter().flatten().chain(Vec::from_iter(defaults))
    }
}
