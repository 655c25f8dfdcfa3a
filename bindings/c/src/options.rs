//! How a game begins.

use crate::error::Fallible;
use crate::pointer::{In, Str};

/// How a fight, a run or a boss begins. What is 0 or null stays as the pack has it, and a null
/// pointer to these is all zeros.
#[repr(C)]
pub struct Options {
    /// The seed that all dice come from.
    seed: u64,
    /// Which of the seed's fights or runs this is.
    number: u64,
    /// In a match battle there is no board, and your game sends effects. In real time it moves the
    /// actors and reports contacts.
    hosted: bool,
    /// As `hosted`, and your animations also open and close strikes, and end moves and transitions.
    host_timed: bool,
    /// Keeps every input, for a replay. Each step then allocates.
    recorded: bool,
    /// The round after which a fight is a timeout.
    max_turns: u32,
    /// In real time: the time after which a fight is a timeout.
    max_seconds: u32,
    /// A difficulty of the pack, such as `hard` or `ascension:5`.
    difficulty: Str,
    /// In real time: the player's build.
    build: Str,
    /// In real time: a weapon in place of the build's own.
    weapon: Str,
    /// An elite modifier for a fight's leader.
    elite: Str,
    /// The environment of a fight.
    environment: Str,
    /// The phase to start in.
    phase: Str,
}

pub(crate) fn read(given: &In<Options>) -> Fallible<bossforge::Options> {
    use bossforge::Options as Builder;

    fn set<T>(options: Builder, value: Option<T>, setter: fn(Builder, T) -> Builder) -> Builder {
        value.into_iter().fold(options, setter)
    }

    let Some(given) = given.optional() else { return Ok(Builder::new()) };
    let mut options = Builder::new().seed(given.seed).number(given.number);
    if given.host_timed {
        options = options.host_timed();
    } else if given.hosted {
        options = options.hosted();
    }
    if given.recorded {
        options = options.recorded();
    }
    options = set(options, Some(given.max_turns).filter(|it| *it > 0), Builder::max_turns);
    options = set(options, Some(given.max_seconds).filter(|it| *it > 0), Builder::max_seconds);
    options = set(options, given.difficulty.optional("`difficulty`")?, Builder::difficulty);
    options = set(options, given.build.optional("`build`")?, Builder::build);
    options = set(options, given.weapon.optional("`weapon`")?, Builder::weapon);
    options = set(options, given.elite.optional("`elite`")?, Builder::elite);
    options = set(options, given.environment.optional("`environment`")?, Builder::environment);
    Ok(set(options, given.phase.optional("`phase`")?, Builder::phase))
}
