//! What counts a match battle, and what takes its inputs down.

use bossforge_boss::Stay;
use bossforge_core::{Hp, Id, MoveId, Outcome};
use bossforge_record::{Step, battle};
use bossforge_turn::rules::{EnemyId, Rules, UpgradeId};
use bossforge_turn::{Fight, Input, Run, Setup, Sink, Source};

use super::plan::Watcher;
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
    fn fight_starts(&mut self, setup: &Setup, stage: Option<usize>) {
        self.stage = stage.map(|stage| (stage, setup.encounter.index()));
    }

    #[inline]
    fn fight_ends(&mut self, fight: &Fight) {
        self.add_length(fight.round());
        if let Some((stage, encounter)) = self.stage.take() {
            let [fought, ended] = self.visits(stage, encounter);
            *fought += 1;
            *ended += u64::from(fight.outcome() != Some(Outcome::Win));
        }
    }

    fn buys(&mut self, _: &Run, upgrade: Option<UpgradeId>) {
        upgrade.into_iter().for_each(|id| *self.bought.entry(id.index()).or_default() += 1);
    }
}

pub(super) struct Steps<'a>(pub(super) &'a Rules, pub(super) &'a mut dyn FnMut(Step));

impl Sink<'_> for Steps<'_> {}

impl Watcher<'_> for Steps<'_> {
    fn plays(&mut self, input: &Input) {
        self.1(Step::of(input));
    }

    fn buys(&mut self, _: &Run, upgrade: Option<UpgradeId>) {
        let upgrade = upgrade.map(|id| self.0.upgrades[id].label.id.as_str());
        self.1(Step::of(&battle::Call::Buy { upgrade }));
    }
}
