//! Answering an attack: with what, and on which tick.

use bossforge_action::geometry::{HALF_TURN, Vec2, turn_between, turned};
use bossforge_action::rules::{Action, ActionKind, Combat, Guard, Opening, STAMINA_POINT, Style};
use bossforge_action::{Button, Controls, Gait, Observation};
use bossforge_core::{Percent, Time};

use super::human::THINK_EVERY;
use super::person::Person;
use super::threat::{Kind, Threat};

/// How long before a strike a guard goes up, and for how long after it is kept there.
const GUARD_EARLY: Time = 18;
const GUARD_LATE: Time = 12;
/// How much of a long strike a roll is timed to cover. The rest it leaves behind.
pub(super) const COVERED: Time = 6;
/// The least of its stamina that a bot of mixed style leaves itself after a block that it chose.
const COMFORTABLE: Percent = Percent::new(40);
/// The most of its stamina that a blocker spends on one blow, and the most that it lets through.
const HEAVY_BLOW: Percent = Percent::new(40);
const HEAVY_CHIP: Percent = Percent::new(30);
const PARRIES_ABOVE: Percent = Percent::new(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Roll,
    Block,
    Parry,
    /// Running across the line of a shot, which costs no stamina.
    Sidestep,
    /// For what neither a roll nor a guard answers.
    Flee,
    Nothing,
    /// It has been pressed, and the strike is still to come.
    Given,
}

pub(super) fn roll<'a>(observed: Observation<'a>) -> Option<&'a Action> {
    let rules = observed.rules();
    observed.sheet().roll.map(|tier| &rules.actions[rules.player.rolls[tier].action])
}

pub(super) fn guard<'a>(observed: Observation<'a>) -> Option<&'a Guard> {
    observed.player().body().guard.map(|id| &observed.rules().guards[id])
}

pub(super) fn parry<'a>(observed: Observation<'a>) -> Option<&'a Action> {
    guard(observed)?.parry.map(|id| &observed.rules().actions[id])
}

/// The stamina that a block would leave, if the guard were not worn.
fn left_after_block(observed: Observation, threat: &Threat, guard: &Guard) -> i32 {
    let cost = Combat::block_cost(guard, Percent::ZERO, threat.impact) / STAMINA_POINT;
    observed.player().stamina() - cost as i32
}

impl Person {
    /// The stamina that it keeps back, so as to be able to roll.
    pub(super) fn reserve(&self, observed: Observation) -> i32 {
        self.human.reserve.of(roll(observed).map_or(0, |roll| roll.stamina))
    }

    pub(super) fn choose_answer(&mut self, observed: Observation, threat: &Threat) -> Answer {
        let (player, bearing) = (observed.player(), threat.from - observed.player().at());
        let guard = guard(observed)
            .filter(|it| threat.is_blockable && bearing.is_in_cone(player.facing(), it.half_arc));
        let right = match self.style {
            _ if self.can_sidestep(observed, threat) => Answer::Sidestep,
            Style::Parry if self.dares_parry(observed, threat) => Answer::Parry,
            _ if !threat.is_rollable => guard.map_or(Answer::Flee, |_| Answer::Block),
            Style::Block if guard.is_some_and(|it| self.can_take(observed, threat, it)) => {
                Answer::Block
            }
            Style::Mixed | Style::Sneak | Style::Parry | Style::Block
                if guard.is_some_and(|it| self.had_better_block(observed, threat, it)) =>
            {
                Answer::Block
            }
            _ if roll(observed).is_none() => Answer::Block,
            _ => Answer::Roll,
        };
        if !self.dice.chance(self.human.wrong_answer) {
            return right;
        }
        let others = [Answer::Roll, Answer::Block, Answer::Parry, Answer::Nothing];
        self.dice
            .weighted(others.into_iter().map(|it| (it, u64::from(it != right))))
            .unwrap_or(right)
    }

    /// Whether a blocker meets a strike with its guard. It rolls one that would take too much of its
    /// stamina or of its HP.
    fn can_take(&self, observed: Observation, threat: &Threat, guard: &Guard) -> bool {
        let (player, left) = (observed.player(), left_after_block(observed, threat, guard));
        let is_heavy = player.stamina() - left > HEAVY_BLOW.of(player.body().stamina)
            || threat.chip > HEAVY_CHIP;
        let is_light = roll(observed).is_none_or(|roll| player.stamina() - left <= roll.stamina);
        let kept = if is_light { 0 } else { 2 * self.reserve(observed) };
        self.human.reserve == Percent::ZERO || (!is_heavy && left > kept)
    }

    /// Whether its style has one answer ready for such a strike, so that it need not choose.
    pub(super) fn is_primed_for(&self, observed: Observation, threat: &Threat) -> bool {
        match self.style {
            Style::Block => {
                threat.is_blockable
                    && guard(observed).is_some_and(|it| self.can_take(observed, threat, it))
            }
            Style::Parry => self.dares_parry(observed, threat),
            _ => false,
        }
    }

    /// Whether a shot will be in the air for long enough that a runner is out of its line, and the bot
    /// will be running by then.
    fn can_sidestep(&self, observed: Observation, threat: &Threat) -> bool {
        let (player, Some(clearance)) = (observed.player(), threat.clearance) else { return false };
        let flight = threat.gap(observed) / threat.speed.max(1);
        let busy = player.tell().map_or(player.helpless_for(), |it| {
            it.action.opens(Opening::Movement).saturating_sub(it.clock)
        });
        self.knows_tricks
            && threat.opens_at.is_some_and(|at| at >= self.now + busy)
            && flight * player.body().speeds[Gait::Run as usize] > 2 * clearance
    }

    /// A parry that fails costs a whole hit, so it takes one only while it has the time and the HP.
    fn dares_parry(&self, observed: Observation, threat: &Threat) -> bool {
        let (hp, max_hp) = observed.player().hp();
        let mut parried = *threat;
        parried.answer = Answer::Parry;
        let due = Self::due_at(observed, &parried);
        threat.is_parryable
            && parry(observed).is_some()
            && hp >= PARRIES_ABOVE.of(max_hp)
            && due.is_none_or(|due| due + 1 >= self.now)
    }

    /// A block costs HP for certain, so it is for when a roll would be late or hard to time, and
    /// the guard will hold.
    fn had_better_block(&self, observed: Observation, threat: &Threat, guard: &Guard) -> bool {
        let (player, Some(roll)) = (observed.player(), roll(observed)) else { return true };
        let left = left_after_block(observed, threat, guard);

        let leeway =
            (roll.active_end() - roll.windup()).saturating_sub(threat.active.min(COVERED)) / 2;
        // What bad timing adds to a roll's failures is about nothing where the error is half of the
        // leeway, and a quarter where it is all of it.
        let error = self.human.timing_error.of(100 * threat.wait as i32) / leeway.max(1) as i32;
        let is_doubtful = (error - 55) / 2 > threat.chip.of(100);
        let is_late =
            threat.lands_at(observed).is_some_and(|at| at < self.now + roll.windup() + COVERED / 2);
        (is_late && player.has_guard_up() && left > 0)
            || (is_doubtful && left >= COMFORTABLE.of(player.body().stamina))
    }

    /// The tick on which an answer must begin, as the bot reckons it.
    pub(super) fn due_at(observed: Observation, threat: &Threat) -> Option<Time> {
        let lands_at = threat.lands_at(observed)?;
        let centred = |action: &Action, covered: Time| {
            action.windup() + (action.active_end() - action.windup()).saturating_sub(covered) / 2
        };
        let lead = match threat.answer {
            Answer::Roll => {
                roll(observed).map_or(0, |roll| centred(roll, threat.active.min(COVERED)))
            }
            Answer::Parry => parry(observed).map_or(0, |parry| centred(parry, 0)),
            Answer::Flee | Answer::Sidestep => lands_at,
            _ => GUARD_EARLY,
        };
        Some(lands_at.saturating_sub(lead))
    }

    /// Overrides the controls with whatever answer is due, and forgets strikes that are past.
    pub(super) fn defend(&mut self, observed: Observation) {
        let now = self.now;
        let is_past = |it: &Threat| {
            it.lands_at(observed).is_some_and(|at| now > at + it.active.min(COVERED) + GUARD_LATE)
        };
        self.threats.retain(|threat| !is_past(threat));
        let is_in_a_move =
            observed.player().tell().is_some_and(|it| it.action.kind == ActionKind::Move);
        for index in 0..self.threats.len() {
            let threat = self.threats[index];
            if matches!(threat.answer, Answer::Given | Answer::Nothing)
                || !threat.can_reach(observed)
            {
                continue;
            }
            match (threat.answer, Self::due_at(observed, &threat)) {
                (_, Some(due)) if due > now => self.wake_by(due),
                (Answer::Block, _) => self.controls = self.controls.held().press(Button::Block),
                // A roll cuts a recovery short sooner than a step does.
                (Answer::Flee, _) if threat.kind == Kind::Zone && is_in_a_move => {
                    if Self::ready_in(observed, Opening::Roll).is_some() {
                        self.roll_from(observed, &threat);
                        self.threats[index].answer = Answer::Given;
                    }
                }
                (Answer::Flee, _) => {
                    let away = (observed.player().at() - threat.from).angle();
                    self.controls = Controls::new();
                    self.head(observed, away, Gait::Sprint);
                }
                (Answer::Sidestep, _) => self.sidestep(observed, index),
                (_, None) => {}
                (Answer::Parry, Some(due))
                    if self.style != Style::Parry || self.is_in_time(observed, due) =>
                {
                    self.controls = self.controls.held().press(Button::Parry);
                    self.threats[index].answer = Answer::Given;
                }
                _ => {
                    self.roll_from(observed, &threat);
                    self.threats[index].answer = Answer::Given;
                }
            }
        }
    }

    /// It runs on while the shot is still to come, and across its line from then on. Too near for that,
    /// it rolls after all.
    fn sidestep(&mut self, observed: Observation, index: usize) {
        let (threat, at) = (self.threats[index], observed.player().at());
        let opens_at = threat.opens_at.unwrap_or(Time::MAX);
        if self.now + THINK_EVERY < opens_at {
            if !self.can_sidestep(observed, &threat) {
                self.threats[index].answer = Answer::Roll;
            }
        } else if threat.lands_at(observed).is_some_and(|lands| self.now <= lands + THINK_EVERY) {
            let toward = (threat.from - at).angle();
            let last = self.sidestep.unwrap_or((-at).angle());
            let aside = HALF_TURN * 7 / 16;
            let heading =
                turned(toward, if turn_between(toward, last) < 0 { -aside } else { aside });
            if !self.controls.is_pressed(Button::Item) {
                self.controls = Controls::new();
            }
            self.sidestep = Some(heading);
            self.head(observed, heading, Gait::Run);
        }
    }

    /// Whether a parry that is pressed now would still cover the strike that it is due for.
    fn is_in_time(&self, observed: Observation, due: Time) -> bool {
        let slack = parry(observed).map_or(0, |parry| (parry.active_end() - parry.windup()) / 2);
        Self::ready_in(observed, Opening::Guard)
            .is_some_and(|wait| i64::from(self.now - due) + wait < slack.max(1).into())
    }

    /// Out of a zone or through it, across the line of a rush that can no longer turn, and in
    /// close past anything else, to be there for its recovery.
    fn roll_from(&mut self, observed: Observation, threat: &Threat) {
        let toward = (threat.from - observed.player().at()).angle();
        if threat.kind == Kind::Zone {
            let way = self.way_out(observed).filter(|_| !threat.is_rush).map(Vec2::angle);
            let controls = self.controls.held().press(Button::Roll);
            return self.controls = controls.moving(way.unwrap_or(toward), Gait::Run);
        }
        let is_under_way = threat.opens_at.is_some_and(|at| at <= self.now + THINK_EVERY);
        let aside = match self.crowd {
            _ if self.thirsty_since.is_some() && threat.kind == Kind::Shot => HALF_TURN * 3 / 4,
            _ if threat.is_rush && is_under_way => HALF_TURN / 2,
            Some(_) => HALF_TURN * 5 / 16,
            None => HALF_TURN / 4,
        };
        let is_left = match self.crowd {
            Some(crowd) => turn_between(toward, crowd.angle()) < 0,
            None => self.dice.below(2) == 0,
        };
        let turn = if is_left { aside } else { -aside };
        self.controls = self.controls.held().press(Button::Roll);
        self.head(observed, turned(toward, turn), Gait::Run);
    }
}
