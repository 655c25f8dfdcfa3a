//! The keys that every rule set shares: labels, phases, move selection and reactions. `E` is the
//! rule set's effect, `M` its move, and `P` what it adds to a phase.

use bossforge_boss::{
    Crossing, MAX_COUNTERS, MAX_MOVES, MAX_NOT_WITHIN, MAX_PHASES, MaxHpBasis, ShieldBasis, Timing,
    Trigger,
};
use bossforge_core::Number;

use super::look::{Image, Motion, Pose};
use super::{
    Chance, Duration, Expression, Keyword, List, MAX, Named, OneOrMore, Short, Translations, Whole,
    keywords, tables,
};
use crate::RuleSetKind;

/// A list of effects.
pub(crate) type Effects<E> = List<E, 32>;

const MAX_USES: i32 = u16::MAX as i32;
const MAX_LOOKBACK: i32 = MAX_NOT_WITHIN as i32;

keywords! {
    Crossing { "sequential" => Sequential, "skip" => Skip }
    Timing { "safe_point" => SafePoint, "interrupt" => Interrupt }
    ShieldBasis { "separate" => Separate, "included" => Included }
    MaxHpBasis { "current" => Current, "initial" => Initial }
    Trigger {
        "spawn" => Spawn, "hit" => Hit, "hurt" => Hurt, "would_die" => WouldDie, "death" => Death,
        "ally_dies" => AllyDies, "player_heals" => PlayerHeals, "player_guards" => PlayerGuards,
        "player_drinks" => PlayerDrinks, "player_attacks" => PlayerAttacks,
        "player_rolls" => PlayerRolls, "player_shoots" => PlayerShoots, "tick" => Tick,
        "strike_lands" => StrikeLands, "strike_blocked" => StrikeBlocked, "crash" => Crash, "used" => Used, "arrives" => Arrives,
        "player_plays" => PlayerPlays, "player_discards" => PlayerDiscards, "player_exhausts" => PlayerExhausts,
        "foe_dies" => FoeDies,
    }
}

tables! {
    /// What every pack begins with.

    struct Header {
        /// The version of the pack format: 1.
        format: Whole<1, MAX>,
        /// The rule set: `turn` for the match battle, `action` for real-time combat, or `boss` for
        /// phases and moves alone.
        rules: Keyword<RuleSetKind>,
        /// A built-in pack, or the path of another pack, to build on. Tables merge into it, and a
        /// list replaces.
        extends: String,
        /// In `bossforge.toml`: the files and folders beside it that are not part of the pack.
        ignore: List<String>,
        /// In the root file: spreadsheets that are part of the pack.
        sheet: Sheets,
    }

    /// Spreadsheets of enemies, moves and weapons, which are read each time that the pack loads.
    struct Sheets {
        /// The CSV, TSV, XLSX, XLS and ODS files, by their paths from this one. Required.
        files: List<String>,
        /// The only tabs to read, each as `"NAME"`, or as `"NAME=moves"` to say what it holds.
        tab: List<String>,
        /// Which column is which field, each as `"hp=Life"`, or with a unit: `"cooldown=CD:seconds"`.
        map: List<String>,
    }

    /// How a thing is named and shown. No rule reads these.
    struct Label {
        /// What a player calls it.
        name: Short<Translations>,
        /// A line of description.
        flavour: Short<Translations>,
        /// What to announce when it starts or arrives.
        warning: Short<Translations>,
        /// A word for the host game, such as the name of an animation.
        cue: String,
        /// A character or emoji to show for it.
        icon: String,
        /// The colour of its aura.
        aura: String,
        /// Its picture in the studio: a file in the pack's folder, such as `"art/ogre.png"`, or one
        /// of the studio's own drawings, such as `"orc"`.
        image: Image,
        /// The pose that its owner strikes when it starts or arrives.
        pose: Keyword<Pose>,
        /// How its owner moves in an attack. That of a phase or a status is a stronger one, in the
        /// colour of its aura.
        motion: Keyword<Motion>,
        /// Whether the screen shakes when it starts or arrives.
        shake: bool,
    }

    /// How an enemy decides.
    struct Mind<M, E, P: Keys> {
        ..pattern: Pattern,
        /// Another enemy. This one has all of its keys but `name` and `flavour`, and its own are laid
        /// over them.
        like: String,
        /// Its moves, by id.
        r#move: Named<M, MAX_MOVES>,
        /// Its phases, in order. A fight starts in the first.
        phase: List<Phase<E, P>, MAX_PHASES>,
        /// What it does when something happens.
        reaction: List<Reaction<E>, 32>,
        /// Its counters, each with its starting value.
        counters: Named<Whole<{ -MAX }, MAX>, MAX_COUNTERS>,
        /// The move to use when none is eligible. With none, it waits.
        fallback: String,
        /// When one hit crosses several thresholds: play each transition (default), or one to the
        /// highest phase. A second life is never skipped.
        crossing: Keyword<Crossing>,
        /// The `timing` of phases that give none. The default is `safe_point`.
        timing: Keyword<Timing>,
        /// Whether its shield, defense or barrier is added to HP for thresholds. The default is
        /// `separate`.
        shield: Keyword<ShieldBasis>,
        /// Which max HP its thresholds are shares of. The default is `current`.
        max_hp: Keyword<MaxHpBasis>,
    }

    /// Moves that come in a fixed order.
    struct Pattern {
        /// The moves to begin with. An enemy's own are for its first phase.
        opener: List<String>,
        /// Moves to repeat in order, in place of any draw. One that its phase limits or `when` forbid is skipped. An enemy's own serves every phase that
        /// has none; `[]` turns it off.
        cycle: List<String>,
    }

    /// When a move may be chosen, and what it does.
    struct Choosing<E> {
        ..label: Label,
        /// Another of the enemy's moves. This one has all of its keys but `name` and `flavour`, and
        /// its own are laid over them.
        like: String,
        /// Its effects, run in order.
        r#do: Effects<E>,
        /// Its share of the draw. The default is 1. At 0 it is used only when it is forced.
        weight: Expression,
        /// Only the eligible moves of the highest priority are in the draw. The default is 0.
        priority: Whole<{ -MAX }, MAX>,
        /// The first phase in which it can be chosen.
        from_phase: String,
        /// The last phase in which it can be chosen.
        until_phase: String,
        /// `true`: only while enraged. `false`: only while calm.
        enraged: bool,
        /// The time from one use to the next. At 5, a move used in round 3 can be used in round 8.
        cooldown: Duration,
        /// How many times running it can be chosen.
        max_in_a_row: Whole<1, MAX_USES>,
        /// It cannot be chosen while it is among this many latest moves.
        not_within: Whole<0, MAX_LOOKBACK>,
        /// How many times it can be chosen in a fight.
        max_uses: Whole<0, MAX_USES>,
        /// A condition that must hold.
        when: Expression,
        /// The moves that get its draws while only a repeat limit or cooldown blocks it, with their
        /// weights.
        instead: Named<Number, MAX_MOVES>,
        /// The move that must follow it, or a list of up to 16. Of those whose conditions hold, one
        /// is drawn by weight, and then rolls its chance.
        then: OneOrMore<Short<FollowUp>, 16>,
    }

    /// A move that follows another. Its id alone will do.
    struct FollowUp {
        /// The move.
        r#move: String,
        /// A condition that must hold.
        when: Expression,
        /// The chance that it follows. The default is 100%.
        chance: Chance,
        /// Its share of the draw among several. The default is 1.
        weight: Expression,
        /// In real time: how much of the recovery must pass before it begins. The default is the
        /// move's `cancel.combo`, or else all of it.
        after: Duration,
    }

    /// One phase of an enemy.
    struct Phase<E, P: Keys> {
        ..label: Label,
        ..pattern: Pattern,
        ..own: P,
        /// Its id. Required.
        id: String,
        /// It falls due at or below this share of max HP.
        at_hp: Chance,
        /// It falls due when this holds during the phase before it.
        when: Expression,
        /// HP stops at `at_hp` until it is entered. At 0%, with a heal in `on_enter`, it is a second
        /// health bar.
        gate: bool,
        /// Whether a move that is under way finishes first, or is cut.
        timing: Keyword<Timing>,
        /// How long the transition into it takes. The default is 0.
        duration: Duration,
        /// In real time, in place of `duration`: the transition ends on the host's signal, or after
        /// this long.
        timeout: Duration,
        /// The next phase waits until this one has lasted this long.
        min_stay: Duration,
        /// The enemy enrages once this phase has lasted this long. 0 is never.
        enrage_after: Duration,
        /// Effects to run when its transition completes.
        on_enter: Effects<E>,
        /// Effects to run when it enrages.
        on_enrage: Effects<E>,
    }

    /// What an actor does when something happens.
    struct Reaction<E> {
        /// What sets it off. Required.
        on: Keyword<Trigger>,
        /// A condition that must hold.
        when: Expression,
        /// The chance that it fires. The default is 100%.
        chance: Chance,
        /// For an enemy or a relic: the time from one firing to the next.
        cooldown: Duration,
        /// For an enemy or a relic: how many times it can fire in a fight.
        max_uses: Whole<0, MAX_USES>,
        /// Effects to run.
        r#do: Effects<E>,
        /// For an enemy: the move that takes the place of its next one.
        r#move: String,
    }
}
