//! The order of a round: the player draws, its statuses tick, it acts, and then each enemy from the
//! left ticks, carries out its shown move and picks the next.

use bossforge_boss::{PhaseHost, StayEnd};
use bossforge_core::Outcome;

use super::{Play, Turn};
use crate::event::Happening;
use crate::input::{Input, Refusal};
use crate::rules::{Countdown, Traits};
use crate::sink::Sink;
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// A path or a pass ends the round. After any other input the player's turn goes on.
    #[inline(always)]
    pub(crate) fn step(&mut self, input: &Input) -> Result<(), Refusal> {
        self.player_acts(input)?;
        if input.ends_turn() {
            self.enemies_act();
            self.next_round();
        }
        self.lock_intents();
        self.end_if_decided();
        Ok(())
    }

    /// Does what an input says. Nothing changes until it is known to be legal.
    #[inline(always)]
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
            Input::Card { card, target } => self.play_card(*card, *target)?,
            Input::Choose { card } => self.choose_card(*card)?,
            Input::Item { item, target } => self.use_item(*item, *target)?,
        }
        self.settle();
        Ok(())
    }

    /// The refusal of an input that is for another kind of player.
    #[cold]
    pub(super) fn wrong_input(&self) -> Refusal {
        match (&self.fight.board, &self.fight.deck) {
            (Some(_), _) => Refusal::HasBoard,
            (_, Some(_)) => Refusal::HasDeck,
            _ => Refusal::NoBoard,
        }
    }

    /// What the end of the player's turn sets off: first its statuses, and then its hand.
    #[inline(never)]
    fn end_player_turn(&mut self) {
        if self.decided().is_some() {
            return;
        }
        self.choose_at_random();
        self.turn = Turn::PlayerEnds;
        self.end_turn_of(Seat::Player);
        self.put_hand_away();
        self.settle();
    }

    /// Ends the player's turn, and gives each enemy its own.
    pub(crate) fn enemies_act(&mut self) {
        if self.fight.deck.is_some() || self.fight.player.has(Traits::ENDS_TURN) {
            self.end_player_turn();
        }
        if self.decided().is_some() {
            return;
        }
        self.count_down(Seat::Player, Countdown::Owner);
        for place in self.fight.places() {
            self.count_down(Seat::Enemy(place), Countdown::OtherSide);
            self.fight.enemy_mut(place).held_at = None;
        }
        self.turn = Turn::Enemies(None);
        if self.rules.battle.defense_expires {
            self.fight.places().for_each(|place| self.expire_defense(Seat::Enemy(place)));
            self.settle();
            if self.decided().is_some() {
                return;
            }
        }
        let mut from = 0;
        while let Some(place) =
            (from..self.fight.row_len).find(|at| self.fight.enemy(*at).owes_turn)
        {
            self.enemy_turn(place);
            self.turn = Turn::Enemies(None);
            self.settle();
            if self.decided().is_some() {
                return;
            }
            // If the row may have closed up, the next enemy is looked for afresh.
            from = if self.is_interrupted { 0 } else { place + 1 };
        }
        self.count_down(Seat::Player, Countdown::OtherSide);
    }

    fn enemy_turn(&mut self, place: u8) {
        let seat = Seat::Enemy(place);
        self.tick_statuses(seat);
        self.fight.enemy_mut(place).owes_turn = false;
        if !self.can_go_on(seat) {
            return;
        }
        self.turn = Turn::Enemies(Some(place));
        let kind = self.kind(place);
        let began_in_transition = self.fight.enemy(place).mind.phase.in_transition();
        self.carry_out(place, kind);
        self.end_turn_of(seat);
        if !self.can_go_on(seat) {
            return;
        }
        self.count_down(seat, Countdown::Owner);
        self.turn = Turn::Enemies(None);
        self.finish_turn_in_phase(place, kind, began_in_transition);
        self.choose_if_free(place, kind);
    }

    /// Goes on to the player's next turn, unless the fight is decided or out of rounds.
    #[inline(always)]
    pub(super) fn next_round(&mut self) {
        if self.decided().is_some() {
            return;
        }
        if self.fight.round >= self.fight.max_turns {
            return self.end(Outcome::Timeout);
        }
        self.turn = Turn::Nobody;
        for place in self.fight.places() {
            if matches!(self.fight.enemy(place).plan, Plan::Undecided | Plan::Cut) {
                self.choose_if_free(place, self.kind(place));
            }
            self.fight.enemy_mut(place).owes_turn = true;
        }
        self.fight.round += 1;
        if self.rules.battle.defense_expires && self.fight.round > 1 {
            self.expire_defense(Seat::Player);
        }
        if self.fight.deck.is_some() {
            self.deal_hand();
        }
        self.tick_statuses(Seat::Player);
        if self.fight.deck.is_some() {
            self.drop_empty_choices();
        }
        self.settle();
    }

    /// Tidies up after an action: conditions are asked, the row closes up, and newcomers who were
    /// waiting for a place come in.
    pub(super) fn settle(&mut self) {
        if self.fight.needs_settling {
            self.settle_row();
        } else {
            debug_assert!(!self.is_row_restless());
            debug_assert!(self.fight.places().all(|at| self.is_settled(at, self.fight.round())));
        }
    }

    fn is_row_restless(&self) -> bool {
        self.has_gaps || self.fight.row().iter().any(|enemy| enemy.body.needs_phase_check())
    }

    #[inline(never)]
    fn settle_row(&mut self) {
        self.review_row();
        while self.has_gaps && !self.fight.player.is_gone {
            self.close_up();
            self.admit_arrivals();
            self.review_row();
        }
        self.fight.needs_settling = self.is_row_restless();
    }

    fn review_row(&mut self) {
        for place in self.fight.places() {
            self.review_phase(place, self.fight.round());
        }
    }

    pub(super) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.decided() {
            self.end(outcome);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        if self.has_gaps {
            self.close_up();
        }
        self.fight.places().for_each(|place| self.end_stay(place, StayEnd::Unfinished));
        self.fight.outcome = Some(outcome);
        self.emit(Seat::Player, |_| Happening::End { outcome });
    }
}
