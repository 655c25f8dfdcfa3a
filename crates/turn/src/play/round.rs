//! The order of a round: the player's statuses tick, the player acts, and then each enemy from the
//! left ticks, carries out its shown move and picks the next.

use bossforge_core::Outcome;

use super::{Play, Turn};
use crate::event::{Happening, Sink};
use crate::input::{Input, Refusal};
use crate::rules::{Countdown, Traits};
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Does what an input says. Nothing changes until it is known to be legal.
    #[inline]
    pub(crate) fn player_acts(&mut self, input: &Input) -> Result<(), Refusal> {
        if self.fight.outcome.is_some() {
            return Err(Refusal::Over);
        }
        self.turn = Turn::Player;
        let is_stunned = self.fight.player.has(Traits::STUNS);
        match input {
            Input::Pass if is_stunned => self.emit(Seat::Player, |_| Happening::Stunned),
            Input::Pass => return Ok(()),
            _ if is_stunned => return Err(Refusal::Stunned),
            Input::Path { path, target } => self.play_path(path, *target)?,
            Input::Effect { effect, target } => self.play_hosted(effect, *target)?,
        }
        self.settle();
        Ok(())
    }

    /// Ends the player's turn, and gives each enemy its own.
    #[inline]
    pub(crate) fn enemies_act(&mut self) {
        if self.decided().is_some() {
            return;
        }
        self.count_down(Seat::Player, Countdown::Owner);
        for place in 0..self.fight.row_len {
            self.count_down(Seat::Enemy(place), Countdown::OtherSide);
            self.fight.enemy_mut(place).held_at = None;
        }
        // The row may close up after any turn, so the next enemy is looked for afresh.
        while let Some(place) = self.fight.row().iter().position(|enemy| enemy.owes_turn) {
            self.enemy_turn(place as u8);
            self.turn = Turn::Enemies(None);
            self.settle();
            if self.decided().is_some() {
                return;
            }
        }
        self.count_down(Seat::Player, Countdown::OtherSide);
    }

    #[inline]
    fn enemy_turn(&mut self, place: u8) {
        let seat = Seat::Enemy(place);
        self.turn = Turn::Enemies(None);
        self.tick_statuses(seat);
        self.fight.enemy_mut(place).owes_turn = false;
        if !self.can_go_on(seat) {
            return;
        }
        self.turn = Turn::Enemies(Some(place));
        let began_in_transition = self.fight.enemy(place).mind.phase.in_transition();
        self.carry_out(place);
        if !self.can_go_on(seat) {
            return;
        }
        self.count_down(seat, Countdown::Owner);
        self.turn = Turn::Enemies(None);
        self.finish_turn_in_phase(place, began_in_transition);
        self.choose_if_free(place);
    }

    /// Goes on to the player's next turn, unless the fight is decided or out of rounds.
    #[inline]
    pub(crate) fn next_round(&mut self) {
        if self.decided().is_some() {
            return;
        }
        if self.fight.round >= self.fight.max_turns {
            return self.end(Outcome::Timeout);
        }
        self.turn = Turn::Nobody;
        for place in 0..self.fight.row_len {
            if matches!(self.fight.enemy(place).plan, Plan::Undecided | Plan::Cut) {
                self.choose_if_free(place);
            }
            self.fight.enemy_mut(place).owes_turn = true;
        }
        self.fight.round += 1;
        self.tick_statuses(Seat::Player);
        self.settle();
    }

    /// Tidies up after an action: conditions are asked, the row closes up, and newcomers who were
    /// waiting for a place come in.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        self.review_row();
        while self.has_gaps && !self.fight.player.is_gone {
            self.close_up();
            self.admit_arrivals();
            self.review_row();
        }
    }

    #[inline(always)]
    fn review_row(&mut self) {
        for place in 0..self.fight.row_len {
            self.review_phase(place, self.fight.round());
        }
    }

    #[inline]
    pub(crate) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.decided() {
            self.end(outcome);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        if self.has_gaps {
            self.close_up();
        }
        self.fight.outcome = Some(outcome);
        self.emit(Seat::Player, |_| Happening::End { outcome });
    }
}
