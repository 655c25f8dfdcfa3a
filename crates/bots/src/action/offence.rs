//! Fighting one monster: closing in, punishing its recoveries, and finding time to heal.

use bossforge_action::geometry::{HALF_TURN, Length, METRE, Vec2, turned};
use bossforge_action::rules::{Action, ActionKind, Enemy, Moveset, Opening, Presence, Style};
use bossforge_action::{Button, Gait, Observation, ObservedActor, Stage, State, Tell};
use bossforge_core::{Id, Percent, Time};

use super::defence::{self, Answer};
use super::glimpse::Glimpse;
use super::human::THINK_EVERY;
use super::items::{buff_time, flask};
use super::limbs;
use super::person::Person;

/// How much nearer than it needs to be the bot stands, since its target may have moved.
const MARGIN: Length = METRE / 5;
/// From this far it sprints, while it has this much of its stamina.
const FAR: Length = 7 * METRE;
const FRESH: Percent = Percent::new(70);
/// How long it waits for an opening, to attack or to drink, before it goes without one.
const PATIENCE: Time = 240;
/// How much more of its stamina a blocker keeps back, after its first blow of an opening.
const FOR_A_BLOCK: Percent = Percent::new(20);
/// The chance that it uses a heavy attack where one would fit.
const HEAVY: Percent = Percent::new(30);

/// What the bot knows of its chance against its target.
#[derive(Clone, Copy)]
struct Duel<'a> {
    observed: Observation<'a>,
    kind: &'a Enemy,
    target: Glimpse,
    offset: Vec2,
    /// How far the target's body reaches towards the bot, and where to stand to hit a better limb.
    girth: Length,
    stand_at: Option<Vec2>,
    /// How long it has until it must be able to answer an attack that it has seen.
    until_threat: i64,
    /// The same for the next attack that its target could begin. Below 0, the target is ready.
    opening: i64,
}

impl Duel<'_> {
    /// The same, counting the time that the target needs to close in.
    fn with_chase(&self) -> Self {
        let speed = self.kind.body.speeds[Gait::Run as usize].max(1);
        let chase = i64::from((self.offset.length() - 4 * METRE).max(0) / speed);
        Self { opening: self.opening.max(chase), ..*self }
    }

    /// From centre to centre. It shoots from no farther than it can keep its lock.
    fn reach(&self, action: &Action) -> Length {
        let most = self.observed.rules().player.lock_range * 2 / 3;
        let reach = action.reach.or_else(|| action.is_ranged().then_some(most));
        reach.map_or(0, |reach| reach.min(most) + self.girth - MARGIN.min(reach / 4))
    }
}

impl Person {
    pub(super) fn fight(&mut self, observed: Observation, monster: ObservedActor) {
        let Some(kind) = monster.kind() else { return };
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
        let now = i64::from(self.now);
        let pending =
            self.threats.iter().filter(|it| it.answer != Answer::Nothing && it.can_reach(observed));
        let due = pending.filter_map(|threat| match threat.answer {
            Answer::Given => {
                threat.lands_at(observed).is_some_and(|at| at >= self.now).then_some(0)
            }
            _ => Some(Self::due_at(observed, threat).map_or(0, |due| i64::from(due) - now)),
        });
        // It may have seen that something is coming, and not yet what.
        let is_unread =
            target.is_winding_up && self.notices.iter().any(|it| it.warns_of(monster.id()));
        let duel = Duel {
            girth: limbs::girth(observed, monster),
            stand_at: kind.body.limb_reach.and_then(|_| limbs::best_place(observed, monster, kind)),
            observed,
            kind,
            target,
            offset: target.at - observed.player().at(),
            until_threat: due
                .chain(is_unread.then_some(0))
                .chain(self.time_to_leave(observed, monster))
                .min()
                .unwrap_or(i64::MAX),
            opening: i64::from(target.free_at) - now,
        };
        let is_busy = self.heal(&duel)
            || self.go_for_critical(&duel)
            || self.attack(&duel)
            || (self.has_spells && self.cast(&duel));
        if !is_busy {
            self.take_position(&duel);
        }
    }

    /// Says whether it has pressed for a spell.
    fn cast(&mut self, duel: &Duel) -> bool {
        let observed = duel.observed;
        let spell = self.spell(observed, duel.offset, duel.target.is_flying);
        let Some(((item, action), wait)) = spell.zip(Self::ready_in(observed, Opening::Item))
        else {
            return false;
        };
        let is_safe =
            self.time_for(&duel.with_chase()) - wait >= action.opens(Opening::Roll).into();
        let is_fit = observed.player().stamina() >= action.stamina + self.reserve(observed);
        if is_safe && is_fit && !duel.target.is_untouchable {
            self.buffed_until = buff_time(action).map_or(self.buffed_until, |it| self.now + it);
            self.controls.item = item.index() as u16;
            self.controls = self.controls.press(Button::Item);
        }
        self.controls.is_pressed(Button::Item)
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
        let is_safe =
            self.time_for(&duel) >= needed || (waited > PATIENCE && duel.until_threat >= needed);
        let is_drinking =
            observed.player().tell().is_some_and(|tell| tell.action.kind == ActionKind::Item);
        if is_safe && !is_drinking && Self::ready_in(observed, Opening::Item).is_some() {
            self.controls.item = item.index() as u16;
            self.controls = self.controls.press(Button::Item);
        }
        self.head(observed, turned(duel.offset.angle(), HALF_TURN * 7 / 8), Gait::Run);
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
            (moveset(observed), Self::ready_in(observed, Opening::Combo))
        else {
            return false;
        };
        let (actions, step) =
            (&observed.rules().actions, player.tell().map_or(0, |tell| tell.next_step));
        let reserve = self.reserve(observed);
        let must_block = self.style == Style::Block && self.has_struck_back;
        let for_block = if must_block { FOR_A_BLOCK.of(player.body().stamina) } else { 0 };
        let ends_in_zone = |action: &Action| {
            let lunge = Vec2::polar(duel.offset.angle(), action.carried_by(0));
            observed.is_dangerous(player.at() + lunge, self.human.lag())
        };
        let is_possible = |action: &&Action| {
            let cost = if reserve > 0 { action.stamina + reserve + for_block } else { 1 };
            let is_in_reach = |offset: Vec2| offset.is_within(duel.reach(action));
            is_in_reach(duel.offset)
                && is_in_reach(duel.offset + duel.target.pace.scaled(action.windup().into(), 1))
                && player.stamina() >= cost.min(player.body().stamina)
                && (!duel.target.is_flying || action.gets_at(Presence::Flying))
                && !(observed.has_zones() && ends_in_zone(action))
                && (action.costs.is_empty() || observed.can_pay_for(action))
        };
        let sprint = moveset.sprint.as_ref().filter(|_| player.state() == State::Sprint);
        let light = sprint.or(moveset.light.get(step)).map(|id| &actions[*id]).filter(is_possible);
        let heavy = moveset.heavy.get(step).map(|id| &actions[*id]).filter(is_possible);
        if duel.target.is_untouchable || light.or(heavy).is_none() {
            return false;
        }

        let time = self.time_for(duel) - wait;
        let way_out = if self.style == Style::Parry { Opening::Guard } else { Opening::Roll };
        let spare = |action: &Action| time - i64::from(action.opens(way_out));
        let prefers_heavy = light.is_none() || duel.target.is_guarding || duel.target.is_groggy;
        let heavy = heavy.filter(|heavy| {
            (spare(heavy) >= 0 && (prefers_heavy || self.dice.chance(HEAVY)))
                || moveset.light.is_empty()
        });
        let Some(action) = heavy.or(light) else { return false };
        if (spare(action) < 0 || self.fears_parry(duel, action, wait))
            && !self.dares(duel, action, wait)
        {
            return false;
        }
        let held =
            action.charge.map_or(0, |charge| spare(action).clamp(0, charge.longest.into()) as Time);
        self.charge_until = if held > 0 { self.now + action.hold_at + held } else { 0 };
        self.controls =
            self.controls.press(if heavy.is_some() { Button::Heavy } else { Button::Light });
        (self.last_exchange, self.has_struck_back) = (self.now, true);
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
        is_unthreatened
            && (staggers
                || !target.is_in_combat
                || self.now - self.last_exchange > PATIENCE
                || self.dice.chance(self.human.rashness))
    }

    /// It stands just within its own reach, and keeps still in a recovery that it could cancel.
    fn take_position(&mut self, duel: &Duel) {
        let (observed, player) = (duel.observed, duel.observed.player());
        let first = moveset(observed).and_then(|it| it.light.first().or(it.heavy.first()));
        let wanted = first.map_or(METRE, |id| duel.reach(&observed.rules().actions[*id]));
        let is_fleeing = duel.target.pace.dot(duel.offset) > 0
            && !duel.target.pace.is_within(player.body().speeds[0]);
        if let Some(place) = duel.stand_at.filter(|it| !(*it - player.at()).is_within(METRE)) {
            self.go_to(observed, place, Gait::Run);
        } else if is_fleeing || !duel.offset.is_within(wanted) {
            let near = if is_fleeing {
                0
            } else if player.state() == State::Sprint {
                wanted + METRE
            } else {
                FAR
            };
            let sprints = !duel.offset.is_within(near)
                && duel.target.is_in_combat
                && player.stamina() > FRESH.of(player.body().stamina);
            self.go_to(observed, duel.target.at, if sprints { Gait::Sprint } else { Gait::Run });
        } else if observed
            .arena()
            .patches
            .iter()
            .any(|it| (it.at - player.at()).is_within(it.radius))
        {
            self.head(observed, duel.offset.angle(), Gait::Run);
        }
        self.controls.block =
            !is_fleeing && duel.offset.is_within(wanted + METRE) && self.waits_behind_guard(duel);
    }

    /// Stamina returns slowly behind a guard, so a bot of mixed style waits there only when it is
    /// fresh, and its target can strike sooner than it is sure to react.
    fn waits_behind_guard(&self, duel: &Duel) -> bool {
        let player = duel.observed.player();
        let is_worth_it = match self.style {
            Style::Roll | Style::Parry => false,
            Style::Block => true,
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

fn moveset<'a>(observed: Observation<'a>) -> Option<&'a Moveset> {
    observed.loadout().weapon.map(|id| &observed.rules().weapons[id].moveset)
}
