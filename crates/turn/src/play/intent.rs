//! An enemy's move, from choosing it to carrying it out.

use bossforge_boss::Reason;
use bossforge_core::{MoveId, figure};

use super::cause::{Cause, Origin};
use super::{Play, Turn};
use crate::event::Happening;
use crate::rarely::rarely;
use crate::rules::{EnemyRules, MAX_LOCKS, Traits};
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Picks the move for the next round, unless one is winding up or a transition is under way.
    #[inline(always)]
    pub(super) fn choose_if_free(&mut self, place: u8, kind: &'p EnemyRules) {
        let (seat, enemy) = (Seat::Enemy(place), self.fight.enemy(place));
        let is_free =
            matches!(enemy.plan, Plan::Undecided | Plan::Cut) && !enemy.mind.phase.in_transition();
        if !is_free || !self.can_go_on(seat) {
            return;
        }
        if self.script.is_some() {
            // A forecast ends with this round, and must not give the next one's dice away.
            self.fight.enemy_mut(place).plan = Plan::Wait;
            return;
        }
        let mind = &kind.mind;
        let scene = Scene { now: self.fight.round + 1, ..self.scene(seat) };
        let mut dice = enemy.body.dice;
        let choice = mind.selector.choose(&enemy.mind, &scene, &mut dice);
        if self.sink.wants_odds() {
            let odds = mind.odds(&enemy.mind, &scene);
            self.sink.odds(odds);
        }
        let enemy = self.fight.enemy_mut(place);
        enemy.body.dice = dice;
        mind.selector.commit(&mut enemy.mind, choice);
        self.plan(place, kind, choice.id, choice.reason);
    }

    /// Puts a move in place of the one that is shown. An enemy that is in the middle of its move,
    /// or has none, takes it as its next.
    pub(crate) fn replace_move(&mut self, place: u8, id: MoveId) {
        let is_acting = self.turn == Turn::Enemies(Some(place));
        let enemy = self.fight.enemy_mut(place);
        match enemy.plan {
            Plan::Move { id: shown, .. } if shown == id && !is_acting => {}
            Plan::Move { .. } | Plan::Wait if !is_acting => {
                self.plan(place, self.kind(place), Some(id), Reason::Reaction)
            }
            _ => enemy.mind.memory.force(id),
        }
    }

    #[inline(always)]
    fn plan(&mut self, place: u8, kind: &'p EnemyRules, id: Option<MoveId>, reason: Reason) {
        let (timers, is_real) = (self.fight.scale.timers, self.script.is_none());
        let enemy = self.fight.enemy_mut(place);
        enemy.locked = None;
        enemy.plan = id.map_or(Plan::Wait, |id| {
            let traits = kind.moves[id];
            Plan::Move {
                id,
                windup: traits.windup_at(timers),
                rolls: (traits.rolls_dice && is_real).then(|| enemy.body.dice.fork()),
            }
        });
        let chosen = || id.map(|id| &kind.mind.selector.moves[id].label);
        self.emit(Seat::Enemy(place), |_| Happening::Choice { chosen: chosen(), reason });
    }

    /// The player is about to see the intents, so those that are new lock their amounts.
    #[inline]
    pub(crate) fn lock_intents(&mut self) {
        if self.rules.battle.has_locks {
            rarely(|| self.fight.places().for_each(|place| self.lock_intent(place)));
        }
    }

    fn lock_intent(&mut self, place: u8) {
        let (enemy, scene) = (self.fight.enemy(place), self.scene(Seat::Enemy(place)));
        let (Plan::Move { id, .. }, None) = (enemy.plan, enemy.locked) else { return };
        let mut locked = None::<[i32; MAX_LOCKS]>;
        for effect in &self.kind(place).mind.move_effects[id] {
            let target = scene.reach(effect.target, None).next().unwrap_or(scene.own);
            for (slot, formula) in effect.locks() {
                let value = formula.expr.value(&Scene { target, ..scene }).floor();
                locked.get_or_insert_default()[usize::from(slot)] = figure(value.into());
            }
        }
        self.fight.enemy_mut(place).locked = locked;
    }

    /// Spends an enemy's turn on its plan.
    pub(super) fn carry_out(&mut self, place: u8, kind: &'p EnemyRules) {
        let (seat, mind) = (Seat::Enemy(place), &kind.mind);
        let label = |id| &mind.selector.moves[id].label;
        match self.fight.enemy(place).plan {
            Plan::Cut => return,
            _ if self.fight.body(seat).has(Traits::STUNS) => {
                self.emit(seat, |_| Happening::Stunned)
            }
            Plan::Undecided | Plan::Wait => {}
            Plan::Move { id, windup: turns @ 1.., rolls } => {
                self.fight.enemy_mut(place).plan = Plan::Move { id, windup: turns - 1, rolls };
                return self.emit(seat, |_| Happening::Windup { coming: label(id), turns });
            }
            Plan::Move { id, rolls, .. } => {
                let (now, timers) = (self.fight.round, self.fight.scale.timers);
                let enemy = self.fight.enemy_mut(place);
                mind.selector.record_use(&mut enemy.mind.memory, id, now, timers);
                self.sink.move_used(enemy.tag.kind, id);
                self.emit(seat, |_| Happening::Move { used: label(id) });
                self.run_rolled(&mind.move_effects[id], &Cause::new(seat, Origin::Move), rolls);
            }
        }
        let plan = &mut self.fight.enemy_mut(place).plan;
        if *plan != Plan::Cut {
            *plan = Plan::Undecided;
        }
    }
}
