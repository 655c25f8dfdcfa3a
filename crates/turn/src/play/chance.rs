//! Every roll that can change a round. A real fight asks an actor's dice. A forecast asks a
//! [`Script`], so that it gives no dice away.

use bossforge_core::{Dice, Percent};

use super::Play;
use crate::rarely::rarely;
use crate::rules::{Amount, Effect};
use crate::sink::Sink;
use crate::state::Seat;

/// One way for a round's rolls to fall. [`next`](Self::next) steps through all of them, like the
/// digits of a counter.
#[derive(Debug, Default)]
pub(crate) struct Script {
    /// For each roll so far: the outcome that it takes, and how many it has.
    rolls: Vec<(u32, u32)>,
    played: usize,
    /// Whether a roll that is not yet written takes its last outcome, and not its first.
    from_the_top: bool,
    pub(crate) player_fell: bool,
}

impl Script {
    /// The script in which every chance comes off and every amount is at its highest.
    pub(crate) fn luckiest() -> Self {
        Self { from_the_top: true, ..Self::default() }
    }

    pub(super) fn roll(&mut self, outcomes: u32) -> u32 {
        if self.played == self.rolls.len() {
            self.rolls.push((if self.from_the_top { outcomes - 1 } else { 0 }, outcomes));
        }
        self.played += 1;
        self.rolls[self.played - 1].0
    }

    /// Moves on to the next way, if there is one left.
    pub(crate) fn next(&mut self) -> bool {
        (self.played, self.player_fell) = (0, false);
        while let Some((outcome, outcomes)) = self.rolls.pop() {
            if outcome + 1 < outcomes {
                self.rolls.push((outcome + 1, outcomes));
                return true;
            }
        }
        false
    }
}

fn outcomes(effect: &Effect) -> Option<u32> {
    match effect.amount() {
        Some(Amount::Between(low, high)) => Some(high.abs_diff(*low) + 1),
        _ => None,
    }
}

/// How an effect's rolls fall with these dice: nothing if its chance fails, or else how far above
/// its lowest its amount is.
pub(crate) fn roll_made(effect: &Effect, dice: &mut Dice) -> Option<u32> {
    let comes_off = effect.chance >= Percent::FULL || dice.chance(effect.chance);
    comes_off.then(|| outcomes(effect).map_or(0, |outcomes| dice.below(outcomes.into()) as u32))
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn chance(&mut self, seat: Seat, chance: Percent) -> bool {
        match &mut self.script {
            _ if chance >= Percent::FULL => true,
            _ if chance == Percent::ZERO => false,
            Some(script) => script.roll(2) == 1,
            None => self.fight.body_mut(seat).dice.chance(chance),
        }
    }

    /// As [`roll_made`], with the dice that a move `made` when it was chosen if there are any.
    pub(super) fn roll_for(
        &mut self,
        effect: &Effect,
        seat: Seat,
        made: Option<Dice>,
    ) -> Option<u32> {
        if !effect.rolls {
            return Some(0);
        }
        rarely(move || match made {
            Some(mut dice) => roll_made(effect, &mut dice),
            None if self.script.is_none() => roll_made(effect, &mut self.fight.body_mut(seat).dice),
            None => self.chance(seat, effect.chance).then(|| {
                self.script
                    .as_mut()
                    .zip(outcomes(effect))
                    .map_or(0, |(script, outcomes)| script.roll(outcomes))
            }),
        })
    }
}
