//! The match battle as a [`RuleSet`].

mod catalog;
mod event;
mod game;
mod sights;

use bossforge_core::{Outcome, StateHash};
use bossforge_pack::Problem;
use bossforge_run::{Run, RunStep};
use bossforge_turn::rules::{MAX_PLAYS, Rules};
use bossforge_turn::{Event, Refusal};
use bossforge_words::{Message, msg};
use serde_json::Value as Json;

use crate::event::{Listener, Relay, Sight};
use crate::input::Unreadable;
use crate::rule_set::{RuleSet, find_move};
use crate::run;
use crate::script::Start;
use game::Opening;
pub use game::{Battle, Call};
pub use sights::intent_json;

impl RuleSet for Rules {
    type Game = Battle;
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
    ) -> Result<Battle, Problem> {
        let opening = Opening::new(self, start, from)?;
        listener.sights(&|| stage(self, &opening));
        let battle = Battle::begin(self, start, from, &mut Relay(listener))?;
        listener.enemies(battle.fight.round() - 1, &mut battle.fight.insights(self));
        listener.sights(&|| sights::intents(self, &battle.fight));
        Ok(battle)
    }

    fn take<'p>(
        &'p self,
        battle: &mut Battle,
        call: Call,
        listener: &mut dyn Listener<'p, Event<'p>>,
    ) -> Result<(), Problem> {
        let round = battle.fight.round();
        match call {
            Call::Input(input) => {
                battle.step(self, &input, &mut Relay(listener)).map_err(refused)?;
                listener.enemies(round, &mut battle.fight.insights(self));
                if let (Some(_), Some(run)) = (battle.fight.outcome(), &battle.run) {
                    listener.sights(&|| run::news(self, run, battle.fight.round()));
                }
            }
            Call::Run(call) => {
                let (option, run) = call.answer(self, battle.run.as_ref()).map_err(run::refused)?;
                if let Some(before) = &battle.run {
                    listener.sights(&|| run::pick(self, [before, &run], option, round));
                }
                let begins_fight = run.step() == RunStep::Fight;
                if begins_fight {
                    listener.sights(&|| stage(self, &battle.opening_of(self, run.clone())));
                    listener.next_fight();
                }
                battle.go_on(self, run, &mut Relay(listener));
                if begins_fight {
                    listener.enemies(0, &mut battle.fight.insights(self));
                }
            }
            Call::Force { .. } if battle.fight.outcome().is_some() => {
                return Err(refused(Refusal::Over));
            }
            Call::Force { actor, id } => {
                let (enemy, id) = find_move(battle.fight.insights(self), actor, id)?;
                listener.forced(&enemy, id, round);
                battle.fight.force_move(self, &enemy, id, &mut Relay(listener));
            }
        }
        if !matches!(call, Call::Input(input) if !input.ends_turn()) {
            listener.sights(&|| sights::intents(self, &battle.fight));
        }
        Ok(())
    }

    fn state(&self, battle: &Battle) -> Json {
        battle.state(self)
    }

    fn hash(battle: &Battle) -> StateHash {
        run::hash(&battle.fight, battle.run.as_ref())
    }

    fn outcome(battle: &Battle) -> Option<Outcome> {
        battle.run.as_ref().map_or(battle.fight.outcome(), Run::outcome)
    }

    fn run(battle: &Battle) -> Option<&Run> {
        battle.run.as_ref()
    }
}

fn stage(rules: &Rules, Opening { setup, run, .. }: &Opening) -> Vec<Sight> {
    let elite = setup.elite.map(|id| &rules.elites[id].label);
    let environment = setup.environment.map(|id| &rules.environments[id].label);
    run.iter().map(|run| run::stage(rules, run, 1, [elite, environment])).collect()
}

fn refused(refusal: Refusal) -> Problem {
    Problem::new(refusal_in_words(refusal))
}

pub fn refusal_in_words(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Over => msg!("refused-over"),
        Refusal::Stunned => msg!("refused-stunned"),
        Refusal::PathTooShort { min, .. } => msg!("refused-short", min),
        Refusal::NeedsTarget => msg!("refused-needs-target"),
        Refusal::NoSuchTarget(_) | Refusal::Untargetable(_) => msg!("refused-target"),
        Refusal::NoBoard => msg!("refused-no-board"),
        Refusal::HasBoard => msg!("refused-has-board"),
        Refusal::HasDeck => msg!("refused-has-deck"),
        Refusal::NoSuchCard(_) => msg!("refused-no-card"),
        Refusal::Unplayable => msg!("refused-card"),
        Refusal::NotEnoughEnergy => msg!("refused-energy"),
        Refusal::TooManyCards => msg!("refused-too-many-cards", most = MAX_PLAYS),
        Refusal::MustChoose => msg!("refused-must-choose"),
        Refusal::NothingToChoose => msg!("refused-nothing-to-choose"),
        Refusal::NoSuchItem(_) => msg!("refused-no-item"),
        _ => msg!("refused-path"),
    }
}
