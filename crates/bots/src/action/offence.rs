//! Fighting one monster: punishing its recoveries, and finding time to heal and to cast.

use bossforge_action::geometry::Vec2;
use bossforge_action::rules::{Action, ActionKind, Opening, Presence, Style};
use bossforge_action::{Button, Gait, Observation, ObservedActor, Stage, State, Tell, frames};
use bossforge_core::{Id, Percent, Time};

use super::defence;
use super::duel::Duel;
use super::human::THINK_EVERY;
use super::items::{self, Cast, flask};
use super::person::Person;

/// How long it waits for an opening, to attack or to drink, before it goes without one. After twice
/// as long it takes a hit for it.
const PATIENCE: Time = 240;
/// The chance that it uses a heavy attack where one would fit.
const HEAVY: Percent = Percent::new(30);

impl Person {
    pub(super) fn fight(&mut self, observed: Observation, monster: ObservedActor) {
        let (lag, knows_tricks) = (self.human.lag(), self.knows_tricks);
        let target = self.glimpses.look(observed, monster, self.now, lag, knows_tricks);
        let is_committed = |tell: Tell| {
            tell.action.mobility == Percent::ZERO
                && tell.clock + THINK_EVERY <= tell.action.opens(Opening::Combo)
        };
        if observed.player().helpless_for() > THINK_EVERY
            || observed.player().tell().is_some_and(is_committed)
        {
            return;
        }
        let Some(duel) = Duel::new(self, observed, monster, target) else { return };
        self.crowd = duel.crowd;
        let may_strike = !duel.is_misplaced || self.is_stale();
        let is_busy = self.heal(&duel)
            || (may_strike && self.go_for_critical(&duel))
            || (self.has_spells && self.cast(&duel))
            || (may_strike && self.attack(&duel));
        if !is_busy {
            self.take_position(&duel);
        }
    }

    /// Whether it has gone so long with no opening that it trades blows, until it finds one.
    pub(super) fn is_stale(&self) -> bool {
        self.now - self.last_attack > 2 * PATIENCE
    }

    /// Says whether it has pressed for an item, or for a skill that is no attack.
    fn cast(&mut self, duel: &Duel) -> bool {
        let observed = duel.observed;
        let Some(wait) = Self::ready_in(observed, Opening::Item) else { return false };
        let Some((cast, action)) = items::wanted(duel) else { return false };
        let is_safe =
            self.time_for(&duel.with_chase()) - wait >= action.opens(Opening::Roll).into();
        let is_fit = observed.player().stamina() >= action.stamina + self.reserve(observed);
        match cast {
            _ if !is_safe || !is_fit => return false,
            Cast::Skill => self.controls = self.controls.press(Button::Skill),
            Cast::Item(item) => {
                self.controls.item = item.index() as u16;
                self.controls = self.controls.press(Button::Item);
            }
        }
        true
    }

    /// The time that an action may take, from its start to the answer that could end it.
    fn time_for(&self, duel: &Duel) -> i64 {
        let parry = defence::parry(duel.observed).filter(|_| self.style == Style::Parry);
        let lead =
            parry.map(Action::active_end).or(defence::roll(duel.observed).map(Action::windup));
        let time = duel.opening + i64::from(duel.target.quickest_windup)
            - i64::from(lead.unwrap_or(0))
            - i64::from(THINK_EVERY);
        (time + self.human.greed).min(duel.until_threat)
    }

    /// How long until the player's own action lets something else start, if a press can wait so long.
    pub(super) fn ready_in(observed: Observation, opening: Opening) -> Option<i64> {
        let player = observed.player();
        let wait = player.tell().map_or(player.helpless_for(), |tell| {
            let held = if tell.stage == Stage::Recovery { 0 } else { THINK_EVERY };
            tell.action.opens(opening).saturating_sub(tell.clock).max(held)
        });
        (wait < THINK_EVERY).then_some(wait.into())
    }

    /// It backs away until it has the time or the room to drink. Says whether it is about that.
    fn heal(&mut self, duel: &Duel) -> bool {
        let observed = duel.observed;
        let Some((item, flask)) = flask(observed, self.human.heals_below) else {
            self.thirsty_since = None;
            return false;
        };
        let waited = self.now - *self.thirsty_since.get_or_insert(self.now);
        let needed = i64::from(flask.opens(Opening::Roll));
        let duel = duel.with_chase();
        let is_safe = self.time_for(&duel) >= needed
            || (waited > PATIENCE && duel.until_near_threat >= needed);
        let is_drinking =
            observed.player().tell().is_some_and(|tell| tell.action.kind == ActionKind::Item);
        if is_safe && !is_drinking && Self::ready_in(observed, Opening::Item).is_some() {
            self.controls.item = item.index() as u16;
            self.controls = self.controls.press(Button::Item);
        }
        self.back_off(&duel);
        true
    }

    fn go_for_critical(&mut self, duel: &Duel) -> bool {
        let (observed, target) = (duel.observed, duel.target);
        let body = observed.player().body();
        let Some(critical) = body.critical.filter(|_| target.is_groggy && duel.opening > 0) else {
            return false;
        };
        let radii = body.radius + duel.kind.body.radius;
        let is_in_front =
            (-duel.offset).is_in_cone(target.facing, observed.rules().combat.front_half * 3 / 4);
        if !is_in_front || !duel.offset.is_within(radii + critical.reach * 3 / 4) {
            let spot = target.at + Vec2::polar(target.facing, radii + critical.reach / 2);
            self.go_to(observed, spot, Gait::Run);
        } else if Self::ready_in(observed, Opening::Combo).is_some() {
            self.controls = self.controls.press(Button::Light);
        }
        true
    }

    /// Says whether it has pressed for an attack.
    fn attack(&mut self, duel: &Duel) -> bool {
        let (observed, player) = (duel.observed, duel.observed.player());
        let (Some(moveset), Some(wait)) =
            (duel.moveset(), Self::ready_in(observed, Opening::Combo))
        else {
            return false;
        };
        let (actions, step) =
            (&observed.rules().actions, player.tell().map_or(0, |tell| tell.next_step));
        let reserve = self.reserve(observed);
        let ends_in_zone = |action: &Action| {
            let lunge = Vec2::polar(duel.offset.angle(), action.carried_by(0));
            observed.is_dangerous(player.at() + lunge, self.human.lag())
        };
        let is_possible = |action: &&Action| {
            let cost = if reserve > 0 { action.stamina + reserve } else { 1 };
            duel.can_hit(action)
                && player.stamina() >= cost.min(player.body().stamina)
                && (!duel.target.is_flying || action.gets_at(Presence::Flying))
                && !(observed.has_zones() && ends_in_zone(action))
                && (action.costs.is_empty() || observed.can_pay_for(action))
        };
        let sprint = moveset.sprint.as_ref().filter(|_| player.state() == State::Sprint);
        let light = sprint.or(moveset.light.get(step)).map(|id| &actions[*id]).filter(is_possible);
        let heavy = moveset.heavy.get(step).map(|id| &actions[*id]).filter(is_possible);
        let skill =
            moveset.skill.map(|id| &actions[id]).filter(|it| it.reach.is_some() || it.is_ranged());
        let skill = skill.filter(is_possible).filter(|it| items::is_worth_its_price(observed, it));
        let Some(any) = light.or(heavy).or(skill).filter(|_| !duel.target.is_untouchable) else {
            return false;
        };

        let time = self.time_for(&if any.is_ranged() { duel.with_chase() } else { *duel }) - wait;
        let way_out = if matches!(self.style, Style::Parry | Style::Block) {
            Opening::Guard
        } else {
            Opening::Roll
        };
        let spare = |action: &Action| time - i64::from(action.opens(way_out));
        let prefers_heavy = light.is_none() || duel.target.is_guarding || duel.target.is_groggy;
        let heavy = heavy.filter(|heavy| {
            (spare(heavy) >= 0 && (prefers_heavy || self.dice.chance(HEAVY)))
                || moveset.light.is_empty()
        });
        let damage = |action: &Action| -> i64 {
            let each = action.strikes.iter().map(|it| frames::attack_of(it, player.body()));
            action.power.of_large(each.map(i64::from).sum())
        };
        let skill =
            skill.filter(|it| spare(it) >= 0 && damage(it) > heavy.or(light).map_or(-1, damage));
        let choices = [(skill, Button::Skill), (heavy, Button::Heavy), (light, Button::Light)];
        let Some((action, button)) =
            choices.into_iter().find_map(|(it, button)| Some((it?, button)))
        else {
            return false;
        };
        if (spare(action) < 0 || self.fears_parry(duel, action, wait))
            && !self.dares(duel, action, wait)
        {
            return false;
        }
        let held =
            action.charge.map_or(0, |charge| spare(action).clamp(0, charge.longest.into()) as Time);
        self.charge_until = if held > 0 { self.now + action.hold_at + held } else { 0 };
        self.controls = self.controls.press(button);
        self.last_exchange = self.now;
        if spare(action) >= 0 || !self.is_stale() || !duel.is_alone() {
            self.last_attack = self.now;
        }
        true
    }

    /// Whether its target parries, and would be free to by the time that this swing began.
    fn fears_parry(&self, duel: &Duel, action: &Action, wait: i64) -> bool {
        let habits = &duel.kind.habits;
        self.knows_tricks
            && habits.parries > Percent::ZERO
            && action.strikes.first().is_some_and(|strike| strike.is_parryable)
            && wait > duel.opening - i64::from(duel.target.shortest_pause) + self.human.greed / 2
    }

    /// Whether it attacks with no opening: to stagger, to surprise, or for want of patience.
    fn dares(&mut self, duel: &Duel, action: &Action, wait: i64) -> bool {
        let (target, lands_in) = (duel.target, wait + i64::from(action.windup()));
        let staggers =
            action.strikes.first().is_some_and(|it| it.poise() >= duel.kind.body.flinch_at)
                && !target.is_guarding
                && lands_in < duel.target.quickest_windup.saturating_sub(self.human.lag()).into();
        let is_unthreatened = duel.until_threat >= wait + i64::from(action.opens(Opening::Roll));
        let would_trade = self.is_stale() && duel.until_threat > 0 && duel.is_alone();
        would_trade
            || is_unthreatened
                && (staggers
                    || !target.is_in_combat
                    || self.now - self.last_exchange > PATIENCE
                    || self.dice.chance(self.human.rashness))
    }
}
