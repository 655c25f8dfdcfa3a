//! Monsters.

use bossforge_boss::Rank;

use super::gear::{Critical, Guard};
use super::moves::{Motion, OneEffect};
use crate::schema::boss::Placing;
use crate::schema::mind::{Choosing, Label, Mind};
use crate::schema::{
    Chance, Degrees, Factor, Figure, Keyword, MAX, Metres, OrFalse, Radius, Range, Rolled, Speed,
    Ticks, TurnRate, Whole, tables,
};

tables! {
    /// A monster.
    struct Enemy {
        ..label: Label,
        ..physique: Physique,
        ..mind: Mind<Move, OneEffect>,
        /// Its max HP. Required. A range is rolled as it arrives.
        hp: Rolled<1>,
        /// What an attack of `"100%"` deals. It is required if any attack is a percentage, and for a monster with no moves, which makes the plain attack. A range is rolled once, as it arrives.
        attack: Rolled<0>,
        /// How much of a fight it is meant to be. A `boss` does not flinch, has no back to be
        /// stabbed in and never forgets the player, unless its own keys say otherwise.
        rank: Keyword<Rank>,
        /// The least poise damage that makes it flinch. The default is 1.
        flinch_at: Whole<1, MAX>,
        /// Whether it is open to criticals from behind. The default is `true`.
        backstab: bool,
        /// How many parries make it Groggy. Each one before that cuts its move. The default is 1.
        parries_needed: Whole<1, 100>,
        /// The distances that it keeps between moves. The default spans the ranges of its moves.
        spacing: Range<Metres>,
        /// How it blocks and parries.
        guard: OrFalse<MonsterGuard>,
        /// The critical that it makes on a Groggy player.
        critical: OrFalse<Critical>,
        /// The table that its loot is drawn from.
        loot: String,
        /// How many minions it can have alive.
        max_minions: Whole<0, 1000>,
        /// Where it is fought alone. The default is `combat.arena`.
        arena: String,
        /// The player's build when it is fought alone.
        build: String,
    }

    /// A monster's body and senses.
    struct Physique {
        /// Its defense.
        defense: Figure,
        /// The poise damage that makes it Groggy.
        poise: Whole<1, MAX>,
        /// Its max stamina.
        stamina: Whole<1, MAX>,
        /// How long it is Groggy for.
        groggy: Ticks<1>,
        /// The radius of its body.
        radius: Radius,
        /// Its speed in a chase.
        speed: Speed,
        /// Its speed when it circles, blocks or goes to look, as a share of that.
        walk: Chance,
        /// How fast it turns.
        turn: TurnRate,
        /// The least and the most time between its moves.
        pause: Range<Ticks>,
        /// How it notices the player.
        senses: Senses,
    }

    /// What monsters have unless they say otherwise.
    struct Monsters {
        ..physique: Physique,
        /// The move of a monster that has none.
        plain_attack: Motion,
    }

    /// Sight, hearing and awareness.
    struct Senses {
        /// How far it sees. At 0 it is blind, and takes what it hears for certain.
        sight: Metres,
        /// The whole width of its sight, until it is in combat.
        cone: Degrees,
        /// The share of a noise's range at which it hears it.
        hearing: Factor,
        /// How long it is suspicious of what it sees, before it attacks.
        notice: Ticks,
        /// How long it fights on after losing the player.
        forget: Ticks,
        /// How long it looks for the player before it goes back to its post.
        search: Ticks,
    }

    /// A monster's guard, and how it uses it.
    struct MonsterGuard {
        ..guard: Guard,
        /// The chance that it spends a pause between moves behind its guard.
        blocks: Chance,
        /// The chance that it tries to parry a swing that it has time for.
        parries: Chance,
        /// The time from the start of a swing until it can begin that parry. The default is 6.
        reaction: Ticks<1>,
    }

    /// A monster's move. With no `range` it is chosen only when its first strike can reach.
    struct Move {
        ..choosing: Choosing<OneEffect>,
        ..placing: Placing,
        ..motion: Motion,
        /// The least and the most that it holds the swing back for, drawn anew each time.
        delay: Range<Ticks>,
        /// The tick, from its start, from which a phase that is due can cut it. The default is the
        /// end of its last strike.
        safe_point: Ticks,
    }
}
