//! The match battle as a [`RuleSet`].

mod catalog;
mod event;
mod game;
mod sights;

use bossforge_core::{Fingerprint, Outcome, StateHash};
use bossforge_pack::Problem;
use bossforge_turn::rules::{MAX_PLAYS, Rules};
use bossforge_turn::{Event, Refusal, RunStep};
use bossforge_words::{Message, msg};
use serde_json::Value as Json;

use crate::event::{Listener, Relay};
use crate::input::Unreadable;
use crate::rule_set::{RuleSet, find_move};
use crate::script::Start;
use game::prepare;
pub use game::{Battle, Call, before_stage};
pub use sights::{TraceEvent, intent_json};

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
        if let (setup, _, Some(run)) = prepare(self, start, from)? {
            listener.sights(&|| vec![sights::stage(self, &setup, &run)]);
        }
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
            }
            Call::Buy { upgrade } => {
                let not_on_sale = |_| Problem::new(msg!("not-on-sale"));
                let (bought, run) = battle.after_buying(self, upgrade).map_err(not_on_sale)?;
                listener.sights(&|| {
                    let buy = battle.run.map(|before| sights::buy(self, &before, bought, round));
                    let stage = sights::stage(self, &battle.setup_of(self, &run).0, &run);
                    buy.into_iter().chain([stage]).collect()
                });
                listener.next_fight();
                *battle = battle.stage_of(self, run, &mut Relay(listener)).settled(self);
                listener.enemies(0, &mut battle.fight.insights(self));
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
        battle.fight.state_hash()
    }

    fn outcome(battle: &Battle) -> Option<Outcome> {
        match battle.run.map(|run| run.step()) {
            Some(RunStep::Over(outcome)) => Some(outcome),
            Some(_) => None,
            None => battle.fight.outcome(),
        }
    }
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
        _ => msg!("refused-path"),
    }
}
