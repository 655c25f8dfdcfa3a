//! What a host that keeps part of the fight tells the engine.

use bossforge::action;

use super::controls::Angle;
use crate::actor::ActorId;
use crate::error::{Failure, Fallible};
use crate::pointer::{Str, Unchecked};

/// Names one use of a move, or one transition, so that a signal from an earlier one is known.
pub type Ticket = u32;

/// Names one projectile.
pub type ShotId = u32;

/// A place, or a speed for each second, in millimetres. A 3D game maps its ground to `x` and `y`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Position {
    /// Along 0 degrees.
    x: i32,
    /// Along 90 degrees.
    y: i32,
    /// Above the ground. It counts in distances.
    height: i32,
}

impl From<action::Position> for Position {
    fn from(at: action::Position) -> Self {
        copy!(at => { x, y, height })
    }
}

/// A moment in an animation.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Signal {
    #[default]
    None,
    /// `strike` can hit from now on.
    Open,
    /// `strike` can hit no more.
    Close,
    /// The move may be cut by a transition from now on. It is never waited for.
    SafePoint,
    /// The move or the transition has played out.
    Finish,
}

impl Signal {
    /// It, and the strike that it is about.
    pub(super) fn of(signal: action::Signal) -> (Self, u8) {
        match signal {
            action::Signal::Open(strike) => (Self::Open, strike),
            action::Signal::Close(strike) => (Self::Close, strike),
            action::Signal::SafePoint => (Self::SafePoint, 0),
            action::Signal::Finish => (Self::Finish, 0),
            _ => (Self::None, 0),
        }
    }
}

/// The kinds of report.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum ReportKind {
    /// `actor` is `at` a place and `facing` a way, until the next such report.
    Place,
    /// Whether the monster `actor` `sees` the player, until the next such report.
    Sight,
    /// The weapon of `actor` touches `target`. It does nothing outside an open strike, and counts
    /// once for each strike and target.
    Contact,
    /// `shot` touches `target`, or with none, a wall.
    Shot,
    /// `actor` is in the pack's `hazard`.
    Hazard,
    /// An animation of `actor` has reached `signal`, and quotes its `ticket`.
    Signal,
    /// `amount` comes straight off the HP of `target`, unless it is invulnerable.
    Damage,
}

/// Something that happened in your world since the last tick. Its kind names the fields that it
/// has.
#[repr(C)]
pub struct Report {
    what: Unchecked<ReportKind>,
    actor: ActorId,
    target: ActorId,
    at: Position,
    facing: Angle,
    sees: bool,
    /// Only a shot can have no target.
    has_target: bool,
    shot: ShotId,
    ticket: Ticket,
    signal: Unchecked<Signal>,
    /// Counted from 0.
    strike: i32,
    amount: i32,
    hazard: Str,
}

impl Report {
    pub(super) fn read(&self) -> Fallible<action::Report<'_>> {
        let [actor, target] = [self.actor, self.target].map(action::ActorId::from_bits);
        let Position { x, y, height } = self.at;
        Ok(checked!(self.what, ReportKind {
            Place => action::Report::Place {
                actor,
                at: action::Position { x, y, height },
                facing: action::Angle::from_bits(self.facing),
            },
            Sight => action::Report::Sight { monster: actor, sees: self.sees },
            Contact => action::Report::Contact { attacker: actor, target },
            Shot => action::Report::Shot {
                shot: action::ShotId::from_bits(self.shot),
                target: self.has_target.then_some(target),
            },
            Hazard => action::Report::Hazard { actor, hazard: self.hazard.get("`hazard`")? },
            Signal => action::Report::Signal {
                actor,
                ticket: action::Ticket::from_bits(self.ticket),
                signal: self.read_signal()?,
            },
            Damage => action::Report::Damage { target, amount: self.amount },
        }))
    }

    fn read_signal(&self) -> Fallible<action::Signal> {
        let unfit = |_| Failure::bad_argument(format_args!("`strike` cannot be {}", self.strike));
        let strike = u8::try_from(self.strike).map_err(unfit)?;
        Ok(checked!(self.signal, Signal {
            Open => action::Signal::Open(strike),
            Close => action::Signal::Close(strike),
            SafePoint => action::Signal::SafePoint,
            Finish => action::Signal::Finish,
        }))
    }
}
