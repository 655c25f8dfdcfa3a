//! Giving an input in JSON to the game's own method.

use std::fmt;

use bossforge_action::Controls;
use bossforge_action::rules::Loadout;
use bossforge_core::saved::{InvalidSave, Json};
use bossforge_record::arena;
use serde_json::json;

use super::input::{check_keys, parse, read, read_loosely, unreadable};
use super::{AnyEvent, AnyGame};
use crate::{PhaseController, action, turn};

/// Why an [`AnyGame`] did not take an input. It is left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRefusal {
    /// The text is not an input of this kind of game, for this reason.
    Unreadable(String),
    /// A match battle refused it.
    Turn(turn::Refusal),
    /// A run refused it.
    Run(turn::RunRefusal),
    /// A fight in real time refused it.
    Action(action::Refusal),
}

impl fmt::Display for AnyRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(reason) => write!(f, "that is not an input of this game: {reason}"),
            Self::Turn(refusal) => refusal.fmt(f),
            Self::Run(refusal) => refusal.fmt(f),
            Self::Action(refusal) => refusal.fmt(f),
        }
    }
}

impl std::error::Error for AnyRefusal {}

impl AnyGame {
    /// Takes one input, an object whose `do` says what it is. A boss gives every event that has not
    /// been taken yet. The inputs of the studio's panel, `force` and `lend`, are not a game's.
    /// An unknown key, a fraction and a number that is out of range are refused.
    pub fn step<'a>(
        &'a mut self,
        input: &str,
        mut on_event: impl FnMut(AnyEvent<'a>),
    ) -> Result<(), AnyRefusal> {
        let input = parse(input)?;
        match self {
            Self::PhaseController(controller) => step_boss(controller, &input, on_event),
            Self::Boss(boss) => step_boss(boss, &input, on_event),
            Self::Turn(fight) => step_turn(fight, &input, |it| on_event(AnyEvent::Turn(it))),
            Self::Action(fight) => step_action(fight, &input, |it| on_event(AnyEvent::Action(it))),
        }
    }

    /// A match battle's [`preview`](turn::Fight::preview) of an input, as a JSON object.
    pub fn preview(&self, input: &str) -> Result<String, AnyRefusal> {
        let Self::Turn(fight) = self else {
            return Err(unreadable("only a match battle has previews"));
        };
        let input = parse(input)?;
        let preview = fight.preview(&read(&input)?).map_err(AnyRefusal::Turn)?;
        Ok(json!(preview).to_string())
    }
}

fn step_boss<'a>(
    boss: &mut PhaseController,
    input: &Json,
    on_event: impl FnMut(AnyEvent<'a>),
) -> Result<(), AnyRefusal> {
    if input["do"] == "restart" {
        check_keys(input, &json!({ "do": "restart" }))?;
        boss.restart();
    } else {
        boss.call(read(input)?);
    }
    boss.events().map(AnyEvent::Boss).for_each(on_event);
    Ok(())
}

fn step_turn<'a>(
    fight: &'a mut turn::Fight,
    input: &Json,
    on_event: impl FnMut(turn::Event<'a>),
) -> Result<(), AnyRefusal> {
    if input["do"] == "buy" {
        check_keys(input, &json!({ "do": "buy", "upgrade": null }))?;
        fight.buy(read(&input["upgrade"])?, on_event).map_err(AnyRefusal::Run)
    } else {
        fight.step(&read(input)?, on_event).map_err(AnyRefusal::Turn)
    }
}

fn step_action<'a>(
    fight: &'a mut action::Fight,
    input: &Json,
    on_event: impl FnMut(action::Event<'a>),
) -> Result<(), AnyRefusal> {
    let invalid = |key: InvalidSave| unreadable(format_args!("`{key}` cannot have that value"));
    let taken = match read_loosely(input)? {
        arena::Call::Tick { controls, reports } => {
            if let Some(key) = controls.keys().find(|key| !CONTROLS.contains(&key.as_str())) {
                return Err(unreadable(format_args!("a tick has no `{key}`")));
            }
            check_keys(&input["reports"], &json!(reports))?;
            let controls = Controls::read(fight.rules(), &controls).map_err(invalid)?;
            fight.step(&controls, &reports, on_event)
        }
        arena::Call::Equip { loadout } => {
            let wanted = Loadout::read(fight.rules(), &loadout).map_err(invalid)?;
            check_keys(input, &json!(arena::Call::equip(fight.rules(), &wanted)))?;
            fight.change(|_, loadout| *loadout = wanted)
        }
        arena::Call::Lend | arena::Call::Force { .. } => {
            return Err(unreadable(format_args!("only the studio takes {}", input["do"])));
        }
    };
    taken.map_err(AnyRefusal::Action)
}

/// The keys of a tick's controls. [`Controls::read`] passes over any other, such as a typo.
const CONTROLS: [&str; 7] = ["heading", "gait", "aim", "block", "charge", "item", "presses"];
