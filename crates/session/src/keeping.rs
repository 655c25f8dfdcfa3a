//! What outlasts a session: the player's run, and what has been won and unlocked.
//!
//! The session only gives and takes bytes. Whoever has a disk compares each [`Slot`]'s
//! [`stamp`](Session::stamp) after every request, and stores those that have changed.

use bossforge_pack::{Problem, Problems, RuleSet};
use bossforge_record::{Holds, Save, Script, Unlocks};
use bossforge_words::msg;

use crate::game::{Game, Play};
use crate::protocol::{KeptRun, Reply};
use crate::session::Session;

/// One save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Run,
    Unlocks(RuleSet),
}

/// It is equal for as long as a save would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// The pack's edition, the number of steps, and the fight's hash.
    Run(u32, usize, u64),
    Unlocks(Unlocks),
}

impl Session {
    /// The saves that these packs can have.
    pub fn slots(&self) -> Vec<Slot> {
        let rules = self.shelves.iter().map(|shelf| shelf.stock.pack.content.rule_set());
        let run = rules.clone().any(|rules| rules == RuleSet::Turn).then_some(Slot::Run);
        rules.map(Slot::Unlocks).chain(run).collect()
    }

    /// Nothing if there is nothing to save, as when the run has ended.
    pub fn stamp(&self, slot: Slot) -> Option<Stamp> {
        match slot {
            Slot::Run => {
                let game = self.kept_run()?;
                let Play::Battle(battle) = &game.play else { return None };
                Some(Stamp::Run(self.edition, game.position().played, battle.hash().into()))
            }
            Slot::Unlocks(rules) => Some(&self.shelf_of(rules)?.unlocks)
                .filter(|unlocks| **unlocks != Unlocks::default())
                .map(|unlocks| Stamp::Unlocks(unlocks.clone())),
        }
    }

    pub fn save(&self, slot: Slot) -> Option<Vec<u8>> {
        match slot {
            Slot::Run => {
                let game = self.kept_run()?;
                let Play::Battle(battle) = &game.play else { return None };
                let (pack, start) = (&game.stock.pack, &game.booking.start);
                Some(Save::of_game(pack, start, battle.state(), Some(game.script())).to_bytes())
            }
            Slot::Unlocks(rules) => {
                self.shelf_of(rules).map(|it| it.unlocks.to_bytes(&it.stock.pack))
            }
        }
    }

    /// Takes a save up. Unlocks add to those that there are. Errors call it `name`.
    pub fn restore(&mut self, slot: Slot, name: &str, bytes: &[u8]) -> Result<(), Problems> {
        let Slot::Unlocks(rules) = slot else { return self.restore_run(name, bytes) };
        let saved = Unlocks::open(name, bytes)?;
        let shelves = self.shelves.iter_mut();
        if let Some(shelf) =
            shelves.into_iter().find(|it| it.stock.pack.content.rule_set() == rules)
        {
            shelf.unlocks.merge(saved);
        }
        Ok(())
    }

    /// The run goes on under the pack as it now is if every turn of its fight still fits, and
    /// otherwise under the pack that it was saved with.
    fn restore_run(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problems> {
        let mut save = Save::open(name, bytes, &[Holds::Run])?;
        let (pack, history) = save.game()?;
        let (start, from) = (history.start().clone(), Some(save.state));
        let script = history.script().unwrap_or(Script { start, from, steps: Vec::new() });
        let mut game = self.host(pack, script)?;
        game.seek_to(usize::MAX);
        if self.is_guest(&game) {
            let index = self.shelves.iter().position(|it| it.stock.rule_set() == RuleSet::Turn);
            let moved = index.and_then(|at| game.moved_exactly(at, &self.shelves[at].stock));
            self.notices.push(match moved {
                Some(_) => Problem::new(msg!("resumed-changed")).as_warning(),
                None => Problem::new(msg!("resumed-saved-pack")).as_warning(),
            });
            game = moved.unwrap_or(game);
        }
        self.replace(game);
        Ok(())
    }

    /// The id of the run that is saved.
    pub fn kept_run_id(&self) -> Option<&str> {
        self.kept_run().map(|game| game.booking.start.id.as_str())
    }

    /// The one under way, or else the one that was put aside for another game.
    fn kept_run(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.is_worth_keeping()).or(self.aside.as_ref())
    }

    pub(crate) fn kept_run_reply(&self) -> Reply {
        let run = self.kept_run().and_then(|game| match &game.play {
            Play::Battle(battle) => Some(KeptRun {
                text: self.voice.say(msg!(
                    "kept-run",
                    name = battle.label(),
                    stage = battle.stage()? + 1
                )),
                is_aside: self.aside.is_some(),
            }),
            Play::Arena(_) => None,
        });
        Reply::Kept { run }
    }
}
