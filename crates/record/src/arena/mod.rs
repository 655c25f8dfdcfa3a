//! Real-time combat as a [`RuleSet`].

mod call;
mod catalog;
mod event;
mod game;

use bossforge_action::rules::{Gear, Rules};
use bossforge_action::{ActorId, Event, Refusal};
use bossforge_core::{Outcome, StateHash};
use bossforge_pack::Problem;
use bossforge_run::{Run, RunStep};
use bossforge_words::msg;
use serde_json::Value as Json;

use crate::event::{Listener, Relay};
use crate::input::Unreadable;
use crate::rule_set::{RuleSet, find_move};
use crate::run::{self, RunCall};
use crate::script::Start;
pub use call::{Call, read_controls, read_loadout};
pub use game::{Arena, setup};

impl RuleSet for Rules {
    type Game = Arena;
    type Call<'a> = Call<'a>;
    type Event<'p> = Event<'p>;

    fn read(json: &Json) -> Result<Call<'_>, Unreadable> {
        Call::read(json)
    }

    fn begin<'p>(
        &'p self,
        start: &Start,
        from: Option<&Json>,
        listener: &mut dyn Listener<'p, Event<'p>>,
    ) -> Result<Arena, Problem> {
        if let Some((_, run)) = game::open_run(self, start, from)? {
            listener.sights(&|| vec![run::stage(self, &run, 0, [None; 2])]);
        }
        let arena = Arena::begin(self, start, from, &mut Relay(listener))?;
        listener.enemies(arena.fight.now(), &mut arena.fight.insights(self));
        Ok(arena)
    }

    fn take<'p>(
        &'p self,
        arena: &mut Arena,
        call: Call,
        listener: &mut dyn Listener<'p, Event<'p>>,
    ) -> Result<(), Problem> {
        let fight = &mut arena.fight;
        match call {
            Call::Pick { option } => pick(self, arena, RunCall::Pick { option }, listener)?,
            _ if fight.outcome().is_some() => return Err(refused(Refusal::Over)),
            Call::Tick { controls, partners, reports } => {
                let controls = read_controls(self, &controls, &partners)?;
                arena.step(self, &controls, &reports, &mut Relay(listener)).map_err(refused)?;
                let Arena { fight, run, .. } = &*arena;
                listener.enemies(fight.now(), &mut fight.insights(self));
                if let (Some(_), Some(run)) = (fight.outcome(), run) {
                    listener.sights(&|| run::news(self, run, fight.now()));
                }
            }
            Call::Equip { loadout, player } => {
                let player = ActorId::player(player.unwrap_or(0));
                fight.equip(self, player, read_loadout(self, &loadout)?).map_err(refused)?;
            }
            Call::Lend => Gear::all(self)
                .filter(|gear| !matches!(gear, Gear::Item(_)))
                .for_each(|gear| fight.lend(self, gear)),
            Call::Force { actor, id } => {
                let (monster, id) = find_move(fight.insights(self), actor, id)?;
                listener.forced(&monster, id, fight.now());
                fight.force_move(self, &monster, id, &mut Relay(listener));
            }
        }
        Ok(())
    }

    fn state(&self, arena: &Arena) -> Json {
        arena.state(self)
    }

    fn hash(arena: &Arena) -> StateHash {
        run::hash(&arena.fight, arena.run.as_ref())
    }

    fn outcome(arena: &Arena) -> Option<Outcome> {
        arena.run.as_ref().map_or(arena.fight.outcome(), Run::outcome)
    }

    fn run(arena: &Arena) -> Option<&Run> {
        arena.run.as_ref()
    }
}

fn pick<'p>(
    rules: &'p Rules,
    arena: &mut Arena,
    call: RunCall,
    listener: &mut dyn Listener<'p, Event<'p>>,
) -> Result<(), Problem> {
    let (option, run) = call.answer(rules, arena.run.as_ref()).map_err(run::refused)?;
    if let Some(before) = &arena.run {
        listener.sights(&|| run::pick(rules, [before, &run], option, arena.fight.now()));
    }
    let begins_fight = run.step() == RunStep::Fight;
    if begins_fight {
        listener.sights(&|| vec![run::stage(rules, &run, 0, [None; 2])]);
        listener.next_fight();
    }
    arena.go_on(rules, run, &mut Relay(listener));
    if begins_fight {
        listener.enemies(0, &mut arena.fight.insights(rules));
    }
    Ok(())
}

fn refused(refusal: Refusal) -> Problem {
    match refusal {
        Refusal::Busy => Problem::new(msg!("refused-busy")),
        Refusal::NotOwned => Problem::new(msg!("refused-not-owned")),
        Refusal::Over => Problem::new(msg!("refused-over")),
        other => Unreadable::new(other).into(),
    }
}
