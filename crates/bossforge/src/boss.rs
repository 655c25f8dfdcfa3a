//! A boss from a pack, inside a game that runs its own fights.

use std::ops::{Deref, DerefMut};

use bossforge_boss::{MoveOdds, Surroundings, Trigger};
use bossforge_core::{Id, Label, Number, StreamName};
use bossforge_pack::Problem;

use crate::{Error, Options, Pack, PhaseController};

/// A [`PhaseController`] that also chooses moves and reacts, all as a pack says. Every method of the
/// controller works on it.
///
/// 1. Report HP and time, as for the controller, and where the target is with
///    [`set_target`](Self::set_target).
/// 2. When the boss is free, ask for its [`next_move`](Self::next_move) and play that move's cue.
/// 3. Signal the move's [safe point](Self::reach_safe_point) and its [end](Self::finish_move).
///    If a signal is lost, the move's timeout ends it.
/// 4. Take the [`events`](PhaseController::events) after each frame.
///
/// Time is in ticks for a pack with `boss` or `action` rules, and in turns for one with `turn` rules. Of an
/// enemy's effects, it runs only those on its own HP, counters and phases; the rest are your game's.
///
/// ```
/// use bossforge::{Boss, Options, Pack};
///
/// let pack = Pack::from_toml(r#"
///     format = 1
///     rules = "boss"
///     [enemy.knight]
///     hp = 1000
///     move.slash = { range = [0, 3], cue = "Slash" }
///     move.leap = { range = [3, 12], cooldown = "6s", cue = "Leap" }
/// "#)?;
/// let mut knight = Boss::start(&pack, "knight", &Options::new())?;
///
/// knight.set_target(8_000, 0);
/// let chosen = knight.next_move().unwrap();
/// assert_eq!(chosen.label.cue.as_deref(), Some("Leap"));
/// let ticket = chosen.ticket;
/// knight.advance(45);
/// knight.finish_move(ticket);
/// assert!(knight.next_move().is_none(), "too far to slash, and the leap is cooling down");
/// # Ok::<(), bossforge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Boss(PhaseController);

/// A move that a [`Boss`] has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChosenMove<'b> {
    /// Its id, name and cue.
    pub label: &'b Label,
    /// Its position among the boss's moves, from 0.
    pub index: usize,
    /// What signals about it must quote.
    pub ticket: MoveTicket,
}

/// Names one use of a move, so that a signal from an earlier one is known to be stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTicket {
    attempt: u32,
    number: u32,
}

/// Something in your game that a boss may react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// The player has healed.
    PlayerHeals,
    /// The player has raised a guard.
    PlayerGuards,
    /// Another enemy has died.
    AllyDies,
}

impl Boss {
    /// An enemy of the pack, at full HP. Of the options it takes the seed, the number and the phase.
    pub fn start(pack: &Pack, id: &str, options: &Options) -> Result<Self, Error> {
        let rules = pack.0.boss(id).map_err(Error::new)?;
        let phases = &rules.mind.phases.list;
        let find = |id| Problem::find("phase", phases, id).map_err(Error::new);
        let phase = options.conditions.phase.as_deref().map(find).transpose()?.unwrap_or_default();
        let dice = options.key().stream(StreamName::of_enemy(id), 1);
        Ok(Self(PhaseController::begin(rules, phase, dice)))
    }

    /// Reports where the target is: how far, in millimetres, and how many degrees off the way that
    /// the boss faces, to either side.
    pub fn set_target(&mut self, millimetres: u32, degrees: i32) {
        let turned = degrees.rem_euclid(360);
        self.report(|around| {
            around.distance = Number::from_millionths(i64::from(millimetres) * 1000);
            around.angle = Number::whole(turned.min(360 - turned));
        });
    }

    /// Reports what `player.hp` and `player.max_hp` read.
    pub fn set_player_hp(&mut self, hp: i32, max_hp: i32) {
        self.report(|around| (around.player_hp, around.player_max_hp) = (hp, max_hp));
    }

    /// Reports what `allies` and `minions` read.
    pub fn set_allies(&mut self, allies: u32, minions: u32) {
        self.report(|around| (around.allies, around.minions) = (allies, minions));
    }

    /// Lets the boss react to something.
    pub fn notify(&mut self, news: News) {
        self.driver().notify(match news {
            News::PlayerHeals => Trigger::PlayerHeals,
            News::PlayerGuards => Trigger::PlayerGuards,
            News::AllyDies => Trigger::AllyDies,
        });
    }

    /// Chooses a move and begins it. It gives nothing while a move or a transition is under way, or
    /// when no move is eligible; ask again later.
    pub fn next_move(&mut self) -> Option<ChosenMove<'_>> {
        self.driver().choose()?;
        self.current_move()
    }

    /// The move that is under way.
    pub fn current_move(&self) -> Option<ChosenMove<'_>> {
        let (id, number) = self.state.current_move()?;
        Some(ChosenMove {
            label: &self.rules.mind.selector.moves[id].label,
            index: id.index(),
            ticket: MoveTicket { attempt: self.attempt, number },
        })
    }

    /// Signals that the move has done its work, and may be cut from here on. As with every signal,
    /// a late, repeated or stale one changes nothing and gives `false`.
    pub fn reach_safe_point(&mut self, ticket: MoveTicket) -> bool {
        ticket.attempt == self.attempt && self.driver().reach_safe_point(ticket.number)
    }

    /// Signals that the move has ended.
    pub fn finish_move(&mut self, ticket: MoveTicket) -> bool {
        ticket.attempt == self.attempt && self.driver().finish_move(ticket.number)
    }

    /// Drops the move and its follow-up, as when the boss is stunned.
    pub fn cancel_move(&mut self, ticket: MoveTicket) -> bool {
        ticket.attempt == self.attempt && self.driver().cancel_move(ticket.number)
    }

    /// Each move's chance of being chosen now, or what rules it out. Asking changes nothing.
    pub fn odds(&self) -> Vec<MoveOdds<'_>> {
        self.state.odds(&self.rules)
    }

    /// The label of a phase, for its name, cue and warning.
    pub fn phase_label(&self, phase: usize) -> Option<&Label> {
        self.rules.mind.phases.list.rows().get(phase).map(|phase| &phase.label)
    }

    fn report(&mut self, change: impl FnOnce(&mut Surroundings)) {
        change(&mut self.state.surroundings);
        self.driver().settle();
    }
}

impl Deref for Boss {
    type Target = PhaseController;

    fn deref(&self) -> &PhaseController {
        &self.0
    }
}

impl DerefMut for Boss {
    fn deref_mut(&mut self) -> &mut PhaseController {
        &mut self.0
    }
}
