//! What the player sees between a fight's events, as events: intents, and the course of a run.

use bossforge_core::{Actor, Hp, Label, Time};
use bossforge_run::{RunNews, RunOption};
use serde::Serialize;

/// What traces and replays have besides a fight's own events. Scenarios have `intent`.
#[derive(Debug, Serialize)]
pub struct TraceEvent<'p> {
    /// The round, from 1, or the tick.
    pub(crate) t: Time,
    #[serde(flatten)]
    pub(crate) what: TraceHappening<'p>,
    /// The enemy for an intent, and else the player.
    pub(crate) actor: Actor<'p>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum TraceHappening<'p> {
    /// What the player sees of an enemy before acting in round `t`.
    Intent {
        /// With none, it waits or is in a transition.
        #[serde(rename = "move")]
        shown: Option<&'p Label>,
        /// The damage that the intent shows, or the highest that it may be.
        damage: Hp,
        /// The turns of windup that the intent shows.
        #[serde(skip_serializing_if = "Option::is_none")]
        windup: Option<u8>,
        /// The one that a transition leads to.
        #[serde(skip_serializing_if = "Option::is_none")]
        phase: Option<&'p Label>,
        /// The lowest and the highest damage, if chance is involved.
        #[serde(skip_serializing_if = "Option::is_none")]
        damage_range: Option<[Hp; 2]>,
        /// It is there, and false, if there were too many chances to try.
        #[serde(skip_serializing_if = "Option::is_none")]
        complete: Option<bool>,
        /// The kinds of effect that the intent shows.
        kinds: Vec<&'p Label>,
        /// Whether the intent is shown as heavy.
        heavy: bool,
    },
    /// A fight of a run begins. Stages count from 1.
    Stage {
        stage: usize,
        encounter: &'p Label,
        elite: Option<&'p Label>,
        environment: Option<&'p Label>,
        hp: Hp,
    },
    /// After a stage, the player bought one of the `offers`, or nothing, and has `coins` left.
    Buy { upgrade: Option<&'p Label>, offers: Vec<&'p Label>, coins: i32 },
    /// In a run with a map, the player picked this option.
    Pick { option: RunOption<'p> },
    /// In a run with a map, this happened between two fights.
    News { news: RunNews<'p> },
}
