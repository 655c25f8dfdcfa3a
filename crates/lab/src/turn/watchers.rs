//! What counts a match battle, and what takes its inputs down.

use bossforge_boss::Stay;
use bossforge_core::{Hp, Id, MoveId};
use bossforge_record::Step;
use bossforge_turn::rules::EnemyId;
use bossforge_turn::{Fight, Input, Sink, Source};

use super::plan::Watcher;
use crate::run::Steps;
use crate::tally::Tally;

impl Sink<'_> for Tally {
    const WANTS_EVENTS: bool = false;

    #[inline]
    fn move_used(&mut self, enemy: EnemyId, id: MoveId) {
        self.count_use(enemy.index(), id);
    }

    fn phase_ended(&mut self, enemy: EnemyId, stay: Stay) {
        self.count_stay(enemy.index(), stay);
    }

    #[inline]
    fn player_lost(&mut self, hp: Hp, _: Option<Source>) {
        self.hp_lost += hp as u128;
    }
}

impl Watcher<'_> for Tally {
    #[inline]
    fn fight_ends(&mut self, fight: &Fight) {
        self.add_length(fight.round());
    }
}

impl Sink<'_> for Steps<'_> {}

impl Watcher<'_> for Steps<'_> {
    fn plays(&mut self, input: &Input) {
        self.0(Step::of(input));
    }
}
