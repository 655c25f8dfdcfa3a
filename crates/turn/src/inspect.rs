//! What a designer's tools may see of a fight, and do to it.

use bossforge_boss::Insight;
use bossforge_core::{MoveId, StatusId};

use crate::fight::Fight;
use crate::play::Play;
use crate::rules::{CardId, Pile, Rules};
use crate::sink::{AnySink, Sink};
use crate::state::{Plan, Seat};

impl Fight {
    /// The row, from the left.
    pub fn insights<'p>(&self, rules: &'p Rules) -> impl Iterator<Item = Insight<'p>> {
        self.standing().map(|(place, enemy)| {
            let kind = &rules.enemies[enemy.tag.kind];
            Insight {
                actor: self.actor(rules, Seat::Enemy(place)),
                index: place.into(),
                rank: kind.rank,
                phases: &kind.mind.phases,
                selector: &kind.mind.selector,
                state: enemy.mind.phase,
                health: enemy.health(),
                pace: self.scale.timers,
            }
        })
    }

    /// The move that an enemy shows, and the turns to go before the one in which it lands.
    pub fn shown_move(&self, enemy: &Insight) -> Option<(MoveId, u8)> {
        match self.enemy(enemy.index as u8).plan {
            Plan::Move { id, windup, .. } => Some((id, windup)),
            _ => None,
        }
    }

    pub fn player_statuses(&self) -> impl Iterator<Item = StatusId> {
        self.player.statuses.all().chunk_by(|a, b| a.id == b.id).map(|same| same[0].id)
    }

    /// Gives the player full HP and no defense. Its statuses stay, and nobody reacts.
    pub fn reset_player(&mut self) {
        (self.player.hp, self.player.defense) = (self.player.max_hp, 0);
    }

    /// The place of a card in the hand. One that is not there is put there, in place of the last
    /// if the hand is full.
    pub fn hold(&mut self, rules: &Rules, card: CardId) -> Option<u8> {
        let hand = &mut self.deck.as_mut()?.piles[Pile::Hand];
        if !hand.contains(&card) {
            hand.truncate(usize::from(rules.deck.max_hand) - 1);
            hand.push(card);
        }
        hand.iter().position(|held| *held == card).map(|place| place as u8)
    }

    /// Puts one of its moves in place of the one that an enemy shows, whatever its limits.
    pub fn force_move<'p>(
        &mut self,
        rules: &'p Rules,
        enemy: &Insight,
        id: MoveId,
        sink: &mut impl Sink<'p>,
    ) {
        self.force_move_for(rules, enemy.index as u8, id, AnySink(sink));
    }

    fn force_move_for<'p>(
        &mut self,
        rules: &'p Rules,
        place: u8,
        id: MoveId,
        mut sink: AnySink<'_, 'p>,
    ) {
        let mut play = Play::new(rules, self, &mut sink);
        play.replace_move(place, id);
        play.lock_intents();
    }
}
