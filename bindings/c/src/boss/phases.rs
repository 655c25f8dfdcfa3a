//! Phases that are written in code, for a phase controller with no pack.

use std::ffi::c_void;

use bossforge::{AnyGame, PhaseController};

use crate::actor::Percent;
use crate::error::{Code, Failure, Fallible};
use crate::game::Game;
use crate::handle::Handle;
use crate::pointer::{In, Length, Out, Unchecked};

/// What happens to a move that is under way when a phase falls due.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum Timing {
    /// The move runs to its safe point, and then the transition starts.
    SafePoint,
    /// The move is cut, and the transition starts at once.
    Interrupt,
}

/// What happens when one hit crosses several thresholds.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum Crossing {
    /// Each transition plays in turn.
    Sequential,
    /// One transition goes to the highest phase that is due.
    Skip,
}

/// Whether a shield counts towards thresholds.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum ShieldBasis {
    /// Only HP counts.
    Separate,
    /// The shield is added to HP.
    Included,
}

/// Which max HP the thresholds are shares of.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum MaxHpBasis {
    /// Max HP as it is now.
    Current,
    /// Max HP as it was when the fight began.
    Initial,
}

/// One phase. Its times are in whatever unit you let time pass in.
#[repr(C)]
pub struct Phase {
    /// It falls due at or below this share of max HP. With 0 and no gate it has no threshold, as the
    /// first phase has none.
    at_hp: Percent,
    /// The boss enrages once the phase has lasted this long. 0 is never.
    enrage_after: i32,
    /// The next phase waits until this one has lasted this long.
    min_stay: i32,
    /// The transition into it takes this long.
    duration: i32,
    /// In place of a duration: the transition ends on your signal, or after this long.
    timeout: i32,
    /// Whether it waits while the boss is busy.
    timing: Unchecked<Timing>,
    /// HP stops at its threshold until it is entered. At 0% it needs a heal, and is a second life.
    gate: bool,
    /// Entering it restores this share of max HP.
    heal: Percent,
}

/// A boss's phases, and how they are crossed.
#[repr(C)]
pub struct Phases {
    /// In order. A fight starts in the first.
    list: In<Phase>,
    count: Length,
    crossing: Unchecked<Crossing>,
    shield: Unchecked<ShieldBasis>,
    max_hp: Unchecked<MaxHpBasis>,
}

impl Phase {
    fn read(&self, index: usize) -> Fallible<bossforge::Phase> {
        let fault = |fault| Failure::bad_argument(format_args!("phase {index}: {fault}"));
        let time = |time| u32::try_from(time).map_err(|_| fault("a time cannot be below 0"));
        let share = |share: Percent| bossforge::Percent::from_millionths(share.into());
        let phase = match (self.at_hp, self.gate) {
            (0, false) => bossforge::Phase::new(),
            (at_hp, false) => bossforge::Phase::at_hp(share(at_hp)),
            (at_hp, true) => bossforge::Phase::at_hp(share(at_hp)).gate(),
        };
        let phase = match (time(self.duration)?, time(self.timeout)?) {
            (duration, 0) => phase.duration(duration),
            (0, timeout) => phase.until_signal(timeout),
            _ => return Err(fault("it can have a duration or a timeout, but not both")),
        };
        let timing = checked!(self.timing, Timing {
            SafePoint => bossforge::Timing::SafePoint,
            Interrupt => bossforge::Timing::Interrupt,
        });
        let phase = phase.enrage_after(time(self.enrage_after)?).min_stay(time(self.min_stay)?);
        Ok(phase.timing(timing).heal(share(self.heal)))
    }
}

impl Phases {
    fn read(&self) -> Fallible<bossforge::Phases> {
        let list = self.list.slice(self.count, "the list of phases")?.iter().enumerate();
        let list = list.map(|(index, phase)| phase.read(index)).collect::<Fallible<Vec<_>>>()?;
        let crossing = checked!(self.crossing, Crossing {
            Sequential => bossforge::Crossing::Sequential,
            Skip => bossforge::Crossing::Skip,
        });
        let shield = checked!(self.shield, ShieldBasis {
            Separate => bossforge::ShieldBasis::Separate,
            Included => bossforge::ShieldBasis::Included,
        });
        let max_hp = checked!(self.max_hp, MaxHpBasis {
            Current => bossforge::MaxHpBasis::Current,
            Initial => bossforge::MaxHpBasis::Initial,
        });
        Ok(bossforge::Phases::new(list).crossing(crossing).shield(shield).max_hp(max_hp))
    }
}

/// Makes a phase controller: a boss with no pack and no moves, at full HP and in its first phase.
#[unsafe(no_mangle)]
pub extern "C" fn bf_phase_controller_new(
    max_hp: i32,
    phases: In<Phases>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        let controller = PhaseController::new(max_hp, &phases.get("`phases`")?.read()?)?;
        Ok(Game::keep(AnyGame::PhaseController(controller)))
    })
}

/// Opens a phase controller's save. Its phases are your code's, so give them again.
#[unsafe(no_mangle)]
pub extern "C" fn bf_phase_controller_load(
    bytes: In<c_void>,
    size: Length,
    phases: In<Phases>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        let controller =
            PhaseController::load(bytes.bytes(size)?, &phases.get("`phases`")?.read()?)?;
        Ok(Game::keep(AnyGame::PhaseController(controller)))
    })
}
