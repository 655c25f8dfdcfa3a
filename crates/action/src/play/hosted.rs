//! A host's reports. They stand in for the engine's movement, collision and timing, and feed the
//! same rules.

use bossforge_core::{Actor, Label, MAX_FIGURE};

use super::Play;
use super::health::Loss;
use crate::event::{Cause, Happening, Sink, Source};
use crate::fight::Fight;
use crate::geometry::{Angle, MILLIMETRE};
use crate::report::{ActorId, Hosting, Position, Refusal, Report, Signal};
use crate::rules::{Action, ActionKind, Reach, Rules, Spot};
use crate::state::{Act, Doing, Fighter, PLAYER};

impl Fight {
    /// Finds what is wrong with a report, before anything has changed. One that is only stale is
    /// not wrong: hosts run a frame behind.
    pub(crate) fn vet(&self, rules: &Rules, report: &Report) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let known = |id: ActorId| require(id.slot() < self.fighters.len(), Refusal::NoSuchActor);
        let is_hosted = match report {
            Report::Damage { .. } => true,
            Report::Signal { .. } => self.hosting == Hosting::HostTimed,
            _ => self.hosting != Hosting::Whole,
        };
        require(is_hosted, Refusal::NotHosted)?;
        match *report {
            Report::Place { actor, at, .. } => {
                known(actor).and(require(at.is_in_range(), Refusal::OutOfRange))
            }
            Report::Sight { monster, .. } => {
                known(monster).and(require(monster.slot() != PLAYER, Refusal::NoSuchActor))
            }
            Report::Contact { attacker, target } => known(attacker).and(known(target)),
            Report::Shot { target, .. } => target.map_or(Ok(()), known),
            Report::Hazard { actor, hazard } => known(actor)
                .and(require(rules.hazards.find(hazard).is_some(), Refusal::NoSuchThing)),
            Report::Signal { actor, .. } => known(actor),
            Report::Damage { target, amount } => {
                known(target).and(require(amount >= 0, Refusal::OutOfRange))
            }
        }
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    fn living(&self, id: ActorId) -> Option<usize> {
        self.fight.slot_of(id).filter(|slot| !self.fight.fighters[*slot].is_dead())
    }

    /// Takes what the clocks, the monsters' thinking and everyone's steering depend on.
    pub(super) fn take_state(&mut self, report: &Report) {
        match *report {
            Report::Place { actor, at, facing } => {
                if let Some(slot) = self.living(actor) {
                    self.place(slot, at, facing);
                }
            }
            Report::Sight { monster, sees } => {
                if let Some(slot) = self.living(monster) {
                    self.fight.monster_mut(slot).sees_player = sees;
                }
            }
            Report::Signal { actor, ticket, signal } => {
                if let Some(slot) =
                    self.living(actor).filter(|it| self.fight.fighters[*it].ticket == ticket)
                {
                    self.signal(slot, signal);
                }
            }
            Report::Contact { attacker, target } if self.fight.hosting == Hosting::HostTimed => {
                if let Some((slot, ..)) = self.fresh_contact(attacker, target)
                    && let Some(act) = self.fight.fighters[slot].act_mut()
                {
                    act.lingers |= act.granted <= act.passed;
                }
            }
            _ => {}
        }
    }

    /// A signal lets a move pass its own mark and all before it, so a lost one is made up for.
    fn signal(&mut self, slot: usize, signal: Signal) {
        match &mut self.fight.fighters[slot].doing {
            Doing::Changing { is_signalled, .. } => *is_signalled |= signal == Signal::Finish,
            Doing::Acting(act) if act.kind == ActionKind::Move => {
                let action = &self.rules.actions[act.id];
                let exists = |strike: u8| usize::from(strike) < action.strikes.len();
                let granted = match signal {
                    Signal::Open(strike) if exists(strike) => 2 * strike + 1,
                    Signal::Close(strike) if exists(strike) => 2 * strike + 2,
                    Signal::Finish => action.marks.len() as u8,
                    _ => 0,
                };
                act.granted = act.granted.max(granted);
                act.has_signalled_safe_point |= signal == Signal::SafePoint;
            }
            _ => {}
        }
    }

    /// Whether a mark waits for the host. A move with no strikes waits only for its end.
    #[inline]
    pub(super) fn is_awaited(&self, action: &Action, mark: u8) -> bool {
        self.fight.hosting == Hosting::HostTimed
            && action.kind == ActionKind::Move
            && (!action.strikes.is_empty() || usize::from(mark) + 1 == action.marks.len())
    }

    /// One tick of a host-timed move. Its clock jumps to a mark whose signal is early, and stands
    /// before one whose signal is late. A strike is always open for at least a tick.
    pub(super) fn follow_host(&mut self, slot: usize, action: &'p Action) {
        let Some(mark) = self.fight.fighters[slot].act().map(|act| act.passed) else { return };
        let (is_awaited, timeout) =
            (self.is_awaited(action, mark), self.rules.combat.signal_timeout);
        let Some(act) = self.fight.fighters[slot].act_mut() else { return };
        let due = action.marks[usize::from(mark)];
        let is_granted = !std::mem::take(&mut act.lingers) && act.granted > mark;
        let late_by = i64::from(act.waited) + i64::from(act.clock) + 1 - i64::from(due);
        if !is_granted && late_by < 0 {
            act.clock += 1;
            return;
        }
        if !is_granted && is_awaited && act.waited < timeout {
            act.waited += 1;
            return;
        }
        self.jump_to_mark(slot, action, mark, is_granted.then_some(late_by));
    }

    /// `late_by` is none if no signal came.
    fn jump_to_mark(&mut self, slot: usize, action: &'p Action, mark: u8, late_by: Option<i64>) {
        let ticket = self.fight.fighters[slot].ticket;
        let Some(act) = self.fight.fighters[slot].act_mut() else { return };
        act.clock = action.marks[usize::from(mark)];
        let signal = match mark % 2 {
            _ if usize::from(mark) + 1 == action.marks.len() => Signal::Finish,
            0 => Signal::Open(mark / 2),
            _ => Signal::Close(mark / 2),
        };
        match late_by {
            _ if !self.is_awaited(action, mark) => {}
            Some(late_by) => self.note_drift(slot, &action.label, signal, late_by),
            None => self.emit(slot, |_| Happening::TimedOut { action: &action.label, signal }),
        }
        self.pass_mark(slot, action);
        self.pass_due_marks(slot, action);

        // A strike opens on the tick of its signal, even if the one before it closed on that tick.
        let fighter = &self.fight.fighters[slot];
        if let Some(act) = fighter.act().filter(|_| fighter.ticket == ticket)
            && !act.is_active()
            && act.granted > act.passed
        {
            let late_by = i64::from(act.clock) - i64::from(action.marks[usize::from(act.passed)]);
            self.jump_to_mark(slot, action, act.passed, Some(late_by));
        }
    }

    pub(super) fn note_drift(
        &mut self,
        slot: usize,
        action: &'p Label,
        signal: Signal,
        late_by: i64,
    ) {
        if late_by.abs() > self.rules.combat.signal_tolerance.into() {
            self.emit(slot, |_| Happening::Drift { action, signal, ticks: late_by as i32 });
        }
    }

    /// Where a monster is put on the first tick is its post.
    fn place(&mut self, slot: usize, at: Position, facing: Angle) {
        let fighter = &mut self.fight.fighters[slot];
        (fighter.at, fighter.height, fighter.facing) =
            (at.on_ground(), at.height * MILLIMETRE, facing);
        if slot != PLAYER && self.fight.now == 1 {
            self.fight.monster_mut(slot).post = Spot { at: at.on_ground(), facing };
        }
    }

    /// The attacker, its act and its foe, if an open strike has yet to hit that foe.
    fn fresh_contact(&self, attacker: ActorId, target: ActorId) -> Option<(usize, Act, usize)> {
        let (slot, foe) = self.living(attacker).zip(self.living(target))?;
        let (act, strike) = self.open_strike(slot)?;
        let counts = self.fight.foes_of(slot).contains(&foe)
            && matches!(strike.reach, Reach::Shape(_))
            && !self.has_hit(slot, foe);
        counts.then_some((slot, act, foe))
    }

    /// Contacts are judged by the way that the host has each actor facing, and not by the turn that
    /// this tick asks of it.
    pub(super) fn take_contacts(&mut self, reports: &[Report]) {
        let swap = |fighter: &mut Fighter| std::mem::swap(&mut fighter.facing, &mut fighter.faced);
        self.fight.fighters.iter_mut().for_each(swap);
        reports.iter().for_each(|report| self.take_contact(report));
        self.fight.fighters.iter_mut().for_each(swap);
    }

    fn take_contact(&mut self, report: &Report) {
        match *report {
            Report::Contact { attacker, target } => {
                if let Some((slot, act, foe)) = self.fresh_contact(attacker, target) {
                    self.touch(slot, &act, foe);
                }
            }
            Report::Shot { shot, target } => {
                let Some(index) = self.fight.shots.iter().position(|it| it.id == shot) else {
                    return;
                };
                let foes = self.fight.foes_of(self.fight.shots[index].owner.into());
                let is_spent = target.is_none_or(|target| {
                    let foe = self.living(target).filter(|foe| foes.contains(foe));
                    foe.is_some_and(|foe| self.shot_touches(index, foe))
                });
                if is_spent {
                    self.end_shot(index);
                }
            }
            _ => {}
        }
    }

    /// Damage to a monster is the player's doing, and damage to the player is the world's.
    pub(super) fn take_damage(&mut self, report: &Report) {
        match *report {
            Report::Damage { target, amount } => {
                if let Some(slot) = self.living(target) {
                    let loss = match slot {
                        PLAYER => Loss::new(Source::Host, Cause::Hazard),
                        _ => Loss::new(Source::Actor(Actor::Player), Cause::Hit),
                    };
                    self.hurt(slot, amount.min(MAX_FIGURE), loss);
                }
            }
            Report::Hazard { actor, hazard } => {
                if let Some((slot, id)) = self.living(actor).zip(self.rules.hazards.find(hazard)) {
                    self.suffer_hazard(slot, id);
                }
            }
            _ => {}
        }
    }
}
