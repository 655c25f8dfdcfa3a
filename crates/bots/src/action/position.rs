//! Where the bot waits between its attacks.

use bossforge_action::geometry::{HALF_TURN, Length, METRE, turn_between, turned};
use bossforge_action::rules::Style;
use bossforge_action::{Gait, State};
use bossforge_core::Percent;

use super::duel::Duel;
use super::human::THINK_EVERY;
use super::person::Person;

/// From this far it sprints, while it has this much of its stamina.
const FAR: Length = 7 * METRE;
const FRESH: Percent = Percent::new(70);
const WINDED: Percent = Percent::new(40);
/// Where it waits with a weapon that shoots.
const BOWSHOT: Length = 8 * METRE;

impl Person {
    /// It stands at its range, and keeps still in a recovery that it could cancel.
    pub(super) fn take_position(&mut self, duel: &Duel) {
        let (observed, player) = (duel.observed, duel.observed.player());
        let reach = duel.first_attack().map_or(METRE, |action| duel.reach(action));
        let wanted = self.wanted_range(duel, reach);
        let is_fleeing = duel.target.pace.dot(duel.offset) > 0
            && !duel.target.pace.is_within(player.body().speeds[0])
            && wanted <= reach;
        let is_in_hazard =
            || observed.arena().patches.iter().any(|it| (it.at - player.at()).is_within(it.radius));
        if self.leave_crowd(duel, reach) {
            return;
        } else if let Some(place) =
            duel.stand_at.filter(|it| wanted <= reach && !(*it - player.at()).is_within(METRE))
        {
            self.go_to(observed, place, Gait::Run);
        } else if is_fleeing || !duel.offset.is_within(wanted) {
            let near = match player.state() {
                _ if is_fleeing => 0,
                State::Sprint => wanted + METRE,
                _ => FAR.max(wanted + METRE),
            };
            let sprints = !duel.offset.is_within(near)
                && duel.target.is_in_combat
                && player.stamina() > FRESH.of(player.body().stamina);
            self.go_to(observed, duel.target.at, if sprints { Gait::Sprint } else { Gait::Run });
        } else if wanted > 3 * METRE && wanted != reach && duel.offset.is_within(wanted - METRE) {
            self.back_off(duel);
        } else if is_in_hazard() {
            self.head(observed, duel.offset.angle(), Gait::Run);
        }
        self.controls.block =
            !is_fleeing && duel.offset.is_within(reach + METRE) && self.waits_behind_guard(duel);
    }

    /// One that waits beyond its reach goes in when an opening leaves the time for that.
    fn wanted_range(&self, duel: &Duel, reach: Length) -> Length {
        let Some(first) = duel.first_attack() else { return reach };
        let usual = if first.is_ranged() { BOWSHOT.min(reach) } else { reach };
        let range = self.range.unwrap_or(usual);
        let speed = duel.observed.player().body().speeds[Gait::Run as usize].max(1);
        let approach = i64::from((duel.offset.length() - reach).max(0) / speed);
        let goes_in = range > reach
            && (duel.opening >= approach || self.is_stale() || !duel.target.is_in_combat);
        if goes_in { reach } else { range }
    }

    /// It backs away on the side that has more room, so as not to end in a corner.
    pub(super) fn back_off(&mut self, duel: &Duel) {
        let (observed, at) = (duel.observed, duel.observed.player().at());
        let away = (-duel.crowd.map_or(duel.offset, |crowd| crowd + duel.offset)).angle();
        let is_cramped = !observed.arena().contains(at, 4 * METRE);
        let aside = if is_cramped { HALF_TURN * 3 / 8 } else { HALF_TURN / 8 };
        let turn = if turn_between(away, (-at).angle()) < 0 { -aside } else { aside };
        self.head(observed, turned(away, turn), Gait::Run);
    }

    /// Among several foes it gives ground, which strings them out, and gets its breath back. Says
    /// whether it is about that.
    fn leave_crowd(&mut self, duel: &Duel, reach: Length) -> bool {
        let player = duel.observed.player();
        let is_winded = player.stamina() < WINDED.of(player.body().stamina);
        let is_ready = duel.opening < 0 && duel.offset.is_within(reach + METRE);
        let leaves = duel.crowd.is_some() && !self.is_stale() && (is_winded || is_ready);
        if leaves {
            self.back_off(duel);
        }
        leaves
    }

    /// Stamina returns slowly behind a guard, so a bot waits there only when it is
    /// fresh, and its target can strike sooner than it is sure to react.
    fn waits_behind_guard(&self, duel: &Duel) -> bool {
        let player = duel.observed.player();
        let is_worth_it = match self.style {
            Style::Roll | Style::Parry => false,
            Style::Block => duel.target.quickest_windup < self.human.lag() + THINK_EVERY / 2,
            Style::Mixed | Style::Sneak => {
                duel.target.quickest_windup < self.human.slow_reaction() + THINK_EVERY / 2
            }
        };
        let expects_blow = duel.target.is_winding_up || duel.until_threat < i64::MAX;
        let is_ready = duel.opening <= THINK_EVERY.into()
            && player.stamina() > FRESH.of(player.body().stamina);
        is_worth_it
            && player.body().guard.is_some()
            && (is_ready || (expects_blow && player.has_guard_up()))
    }
}
