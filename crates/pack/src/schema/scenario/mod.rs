//! The keys of scenarios that every rule set has. `E` is the rule set's own event.

pub(crate) mod action;
pub(crate) mod boss;
pub(crate) mod conditions;
mod declared;
pub(crate) mod event;
pub(crate) mod turn;

use super::{Figure, List, MANY, tables};

tables! {
    /// How a scenario's fight is set up.
    struct Staging {
        /// An enemy or an encounter. A scenario needs it.
        encounter: String,
        /// What the dice come from. The default is `--seed`.
        seed: Figure,
        /// Changes to the pack for this scenario alone, each as `--set` takes it: `"player.hp=500"`.
        set: List<String>,
    }

    /// What must and must not happen.
    struct Expectations<E> {
        /// Events that must come in this order, with any others between them. On a step, they must come during that step.
        expect: List<E, MANY>,
        /// Events that must not come. On a step, they must not come during that step.
        never: List<E, MANY>,
    }

    /// What a step has under any rule set.
    struct CommonStep<E> {
        ..expectations: Expectations<E>,
        /// Lets this bot play, for the step's length or else to the end of the fight.
        bot: String,
        /// Makes this move an enemy's next, whatever its limits.
        force: String,
        /// The enemy that the step is aimed at, as `orc` or `orc#2`. Damage needs it where there are several.
        target: String,
        /// Ends the step once this event has come. The scenario fails if it does not.
        until: E,
    }
}
