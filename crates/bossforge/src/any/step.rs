//! Giving an input in JSON to the game's own method.

use std::fmt;

use bossforge_core::saved::Json;
use bossforge_record::input::{self, Unreadable};
use bossforge_record::{arena, battle, boss};
use serde_json::json;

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
        let input = input::parse(input).map_err(unreadable)?;
        match self {
            Self::PhaseController(controller) => step_boss(controller, &input, on_event),
            Self::Boss(boss) => step_boss(boss, &input, on_event),
            Self::Turn(fight) => step_turn(fight, &input, |it| on_event(AnyEvent::Turn(it))),
            Self::Action(fight) => step_action(fight, &input, |it| on_event(AnyEvent::Action(it))),
        }
    }

    /// While its run waits for a choice: picks one of the [`options`](crate::run::RunView::options).
    pub fn pick<'a>(
        &'a mut self,
        option: usize,
        mut on_event: impl FnMut(AnyEvent<'a>),
    ) -> Result<(), turn::RunRefusal> {
        match self {
            Self::Turn(fight) => fight.pick(option, |it| on_event(AnyEvent::Turn(it))),
            Self::Action(fight) => fight.pick(option, |it| on_event(AnyEvent::Action(it))),
            _ => Err(turn::RunRefusal::WrongStep),
        }
    }

    /// A match battle's [`preview`](turn::Fight::preview) of an input, as a JSON object.
    pub fn preview(&self, input: &str) -> Result<String, AnyRefusal> {
        let Self::Turn(fight) = self else {
            return Err(AnyRefusal::Unreadable("only a match battle has previews".to_owned()));
        };
        let input = input::parse(input).map_err(unreadable)?;
        let input = input::read(&input).map_err(unreadable)?;
        let preview = fight.preview(&input).map_err(AnyRefusal::Turn)?;
        Ok(json!(preview).to_string())
    }
}

fn step_boss<'a>(
    boss: &mut PhaseController,
    input: &Json,
    on_event: impl FnMut(AnyEvent<'a>),
) -> Result<(), AnyRefusal> {
    match boss::Call::read(input).map_err(unreadable)? {
        boss::Call::Restart => boss.restart(),
        boss::Call::Report(call) => _ = boss.call(call),
        boss::Call::Force { .. } => return Err(studio_only(input)),
    }
    boss.events().map(AnyEvent::Boss).for_each(on_event);
    Ok(())
}

fn step_turn<'a>(
    fight: &'a mut turn::Fight,
    input: &Json,
    on_event: impl FnMut(turn::Event<'a>),
) -> Result<(), AnyRefusal> {
    match battle::Call::read(input).map_err(unreadable)? {
        battle::Call::Input(input) => fight.step(&input, on_event).map_err(AnyRefusal::Turn),
        battle::Call::Run(call) => fight.answer(call, on_event).map_err(AnyRefusal::Run),
        battle::Call::Force { .. } => Err(studio_only(input)),
    }
}

fn step_action<'a>(
    fight: &'a mut action::Fight,
    input: &Json,
    on_event: impl FnMut(action::Event<'a>),
) -> Result<(), AnyRefusal> {
    let taken = match arena::Call::read(input).map_err(unreadable)? {
        arena::Call::Tick { controls, partners, reports } => {
            let controls =
                arena::read_controls(fight.rules(), &controls, &partners).map_err(unreadable)?;
            fight.step_all(&controls, &reports, on_event)
        }
        arena::Call::Equip { loadout, player } => {
            let wanted = arena::read_loadout(fight.rules(), &loadout).map_err(unreadable)?;
            fight.change(action::ActorId::player(player.unwrap_or(0)), |_, loadout| {
                *loadout = wanted
            })
        }
        arena::Call::Pick { option } => {
            return fight.pick(option.into(), on_event).map_err(AnyRefusal::Run);
        }
        arena::Call::Lend | arena::Call::Force { .. } => return Err(studio_only(input)),
    };
    taken.map_err(AnyRefusal::Action)
}

fn unreadable(Unreadable(reason): Unreadable) -> AnyRefusal {
    AnyRefusal::Unreadable(reason)
}

fn studio_only(input: &Json) -> AnyRefusal {
    AnyRefusal::Unreadable(format!("only the studio takes {}", input["do"]))
}
