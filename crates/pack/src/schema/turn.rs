//! The keys of a pack with `rules = "turn"`.

use bossforge_turn::MAX_ENEMIES;
use bossforge_turn::rules::{
    CardKind, Countdown, MAX_BLOCKS, MAX_HAND, Rank, Role, Shown, Stacking,
};

use super::effect::{self, OneAction};
use super::mind::{self, Choosing, Header, Label, Mind, Reaction};
use super::run::{Keepsake, Runs, Ware};
use super::scenario::turn::Scenario;
use super::target::Target;
use super::{
    Chance, Change, Expression, Factor, Figure, Keyword, List, MANY, MAX, Named, Rolled, Short,
    Whole, keywords, tables,
};

pub(crate) type Effect = OneAction<effect::Effect>;
pub(crate) type Effects = mind::Effects<Effect>;

type BlockWeight = Whole<0, 10_000>;

pub(crate) const MAX_STATUSES: usize = 255;
const ROW: i32 = MAX_ENEMIES as i32;
const HAND: i32 = MAX_HAND as i32;

keywords! {
    Rank { "tutorial" => Tutorial, "normal" => Normal, "elite" => Elite, "boss" => Boss }
    Role { "attacker" => Attacker, "defender" => Defender, "support" => Support, "special" => Special }
    Stacking { "add" => Add, "max" => Max }
    Countdown { "owner" => Owner, "other_side" => OtherSide }
    Shown { "amount" => Amount, "turns" => Turns }
    CardKind { "attack" => Attack, "skill" => Skill, "power" => Power, "junk" => Junk }
}

tables! {
    /// A pack for the match battle, with a board or a deck. Times are turns.
    struct TurnPack {
        ..header: Header,
        ..runs: Runs,
        /// The enemies, by id. Each can be fought alone under its id.
        enemy: Named<Enemy, MANY>,
        /// Groups of enemies, by id.
        encounter: Named<Encounter, MANY>,
        /// The statuses, by id. They tick in the order that they are written in.
        status: Named<Status, MAX_STATUSES>,
        /// The player.
        player: Player,
        /// What holds in every fight.
        battle: Battle,
        /// The board.
        board: Board,
        /// The blocks, by id. A pack with none has no board.
        block: Named<Block, MAX_BLOCKS>,
        /// How each colour of block is named and shown, by id.
        colour: Named<Label, 8>,
        /// How cards are dealt.
        deck: Deck,
        /// The cards, by id. If any has `copies`, the player has a deck and no board.
        card: Named<Card, 2000>,
        /// How each kind of effect is shown in an intent.
        intent: Intents,
        /// Modifiers that fit any enemy, by id.
        elite: Named<Elite, 255>,
        /// Modifiers for a whole fight, by id.
        environment: Named<Environment, 255>,
        /// The difficulties, by id.
        difficulty: Named<Difficulty, 255>,
        /// What coins can buy, by id.
        upgrade: Named<Upgrade, 1000>,
        /// The relics, by id. They count among the statuses.
        relic: Named<Relic, MAX_STATUSES>,
        /// What the player can use up in a fight, by id.
        item: Named<Item, 255>,
        /// The players that `--bot` can name, by id.
        bot: Named<super::bot::TurnBot, MANY>,
        /// What `bossforge test` checks.
        target: List<Target, MANY>,
        /// Fights that `bossforge test` plays step by step, by id.
        scenario: Named<Scenario, MANY>,
    }

    /// An enemy.
    struct Enemy {
        ..label: Label,
        ..mind: Mind<Move, Effect, super::NoKeys>,
        /// Its max HP. Required. A range is rolled as it arrives.
        hp: Rolled<1>,
        /// What an attack of `"100%"` deals. An enemy with no moves simply attacks for this. A range is rolled once, as it arrives.
        attack: Rolled<0>,
        /// The defense that it starts with.
        defense: Figure,
        /// The cap on its defense. The default is the battle's, or its `defense` if that is more.
        max_defense: Figure,
        /// How much of a fight it is meant to be. The default is `normal`.
        rank: Keyword<Rank>,
        /// What it does for its group. Bots read this as a player would.
        role: Keyword<Role>,
        /// The coins for beating it. The default is the battle's `reward`.
        reward: Figure,
        /// How many minions it can have alive.
        max_minions: Whole<0, ROW>,
        /// Whether its minions leave when it does. The default is the battle's.
        minions_leave: bool,
        /// The things that the player gains when it is fought alone, outside a run.
        loadout: List<String>,
    }

    /// A move.
    struct Move {
        ..choosing: Choosing<Effect>,
        /// The turns that it winds up for before the one in which it lands.
        windup: Whole<0, 100>,
    }

    /// A group of enemies.
    struct Encounter {
        ..label: Label,
        /// Its members, from the left. Required.
        enemies: List<Short<Member>>,
        /// The member whose minions the others are.
        leader: String,
        /// Where it is fought.
        environment: String,
        /// The things that the player gains when it is fought outside a run.
        loadout: List<String>,
    }

    /// A member of an encounter. Its id alone will do.
    struct Member {
        /// The enemy.
        id: String,
        /// Its HP here, as a share of its own.
        hp: Factor,
        /// An elite modifier for it.
        elite: String,
    }

    /// A status. In its expressions, `amount` is how much of it its owner has.
    struct Status {
        ..label: Label,
        /// Added to each hit that its owner deals.
        hit_bonus: Expression,
        /// The percentage by which its owner's hits are larger.
        dealt_percent: Expression,
        /// The percentage by which hits on its owner are larger.
        taken_percent: Expression,
        /// Taken off each hit on its owner.
        armor: Expression,
        /// The chance, as a percentage, that a hit on its owner misses.
        evade_percent: Expression,
        /// Added to each gain of defense by its owner, but for those that statuses give.
        defend_bonus: Expression,
        /// The percentage by which those gains are larger.
        defend_percent: Expression,
        /// Its owner's defense does not expire.
        keeps_defense: bool,
        /// Its owner loses its turns, and any move that it was about to make.
        skips_turn: bool,
        /// The player's attacks cannot reach its owner.
        untargetable: bool,
        /// Effects that its owner runs at the start of each of its turns.
        on_turn: Effects,
        /// How much its amount drops after that.
        decay: Figure,
        /// Effects that its owner runs at the end of each of its turns.
        on_turn_end: Effects,
        /// What its owner does when something happens.
        reaction: List<Reaction<Effect>, 32>,
        /// When it is given again: `add` the amounts (default), or count the `max` of them. Each ends on its own time, but `max` adds the turns of equal amounts.
        stacking: Keyword<Stacking>,
        /// Whose turns its `turns` counts. The default is `owner`.
        counts: Keyword<Countdown>,
        /// Which number stands beside its icon. The default is `amount`.
        shows: Keyword<Shown>,
        /// Whether its amount can be below 0.
        can_be_negative: bool,
        /// Whether `cleanse` takes it for a debuff. The default is whether the pack gives it more often by `debuff` than by `buff`. An amount below 0 counts the other way.
        harmful: bool,
    }

    /// The player.
    struct Player {
        /// Max HP. The default is 100.
        hp: Whole<1, MAX>,
        /// The defense that each fight starts with. The default is 0.
        defense: Figure,
        /// The cap on defense. The default is 30.
        max_defense: Figure,
        /// Effects that the player runs at the start of each fight.
        on_start: Effects,
    }

    /// What holds in every fight.
    struct Battle {
        /// How many enemies the row holds. The default is 4.
        max_enemies: Whole<1, ROW>,
        /// The round after which a fight is a timeout. The default is 100.
        max_turns: Whole<1, MAX>,
        /// The cap on enemies' defense. The default is 50.
        max_defense: Figure,
        /// Whether minions leave when their leader does. The default is `false`.
        minions_leave: bool,
        /// The coins for an enemy that names none. The default is `"hp / 5 + attack"`. A range counts as its middle.
        reward: Expression,
        /// The damage from which an intent is shown as heavy. The default is 15.
        heavy_damage: Figure,
        /// Whether each side's defense goes as its next turn begins. The default is `false`.
        defense_expires: bool,
    }

    /// The board.
    struct Board {
        /// Columns. The default is 8.
        width: Whole<1, 8>,
        /// Rows. The default is 8.
        height: Whole<1, 8>,
        /// 4 for the sides (default), or 8 for the corners too.
        neighbours: Whole<4, 8>,
        /// The fewest blocks in a path. The default is 3.
        min_path: Whole<1, 16>,
        /// The bonus for a path of `min_path` blocks, then for each longer one. The last is for all
        /// longer paths. The default is 100%, 110%, 125%, 150%.
        chain: List<Factor, 64>,
        /// The chance that a new block is of the colour that was just played. The default is 0%.
        restock: Chance,
        /// How much of a block's weight a run adds, removes or upgrades at a time. The default is 4.
        lot: Whole<1, 1000>,
    }

    /// A kind of block.
    struct Block {
        ..label: Label,
        ..ware: Ware,
        /// Blocks of one colour join. `wild` joins any, and `none` joins nothing. Required.
        colour: String,
        /// Its share of the blocks that are dealt. The default is 1.
        weight: BlockWeight,
        /// Its effects.
        r#do: Effects,
    }

    /// How cards are dealt.
    struct Deck {
        /// The energy for each turn. What is not spent is lost. The default is 3.
        energy: Whole<0, 1000>,
        /// The cards that are drawn at the start of each turn. The default is 5.
        draw: Whole<0, HAND>,
        /// The most that the hand holds. The default is 10.
        max_hand: Whole<1, HAND>,
    }

    /// A card. In its `do` and `when`, `amount` is the energy that is paid for it.
    struct Card {
        ..label: Label,
        ..ware: Ware,
        /// Another card. This one has all of its keys but `name`, `flavour`, `copies` and `upgrades_to`, and its own are laid over them.
        like: String,
        /// How many of it the deck starts with. The default is 0.
        copies: Whole<0, 100>,
        /// The energy that it takes: a number, an expression, or `"all"`. The default is 1.
        cost: Expression,
        /// Its effects, run in order.
        r#do: Effects,
        /// A `power` is played once in a fight. The default is `attack` if it attacks, `junk` if it has no `do`, and otherwise `skill`.
        kind: Keyword<CardKind>,
        /// It can be played only while this holds.
        when: Expression,
        /// It can never be played.
        unplayable: bool,
        /// Once played, it leaves the fight.
        exhaust: bool,
        /// It stays in the hand when the turn ends.
        retain: bool,
        /// It is exhausted if it is in the hand when the turn ends.
        fleeting: bool,
        /// It is in the first hand.
        innate: bool,
        /// Effects to run when it is drawn.
        on_draw: Effects,
        /// Effects to run when an effect discards it.
        on_discard: Effects,
        /// Effects to run when it is exhausted.
        on_exhaust: Effects,
        /// Effects to run if it is in the hand when the turn ends.
        on_turn_end: Effects,
    }

    /// How each kind of effect is shown in an intent.
    struct Intents {
        /// Attacks.
        attack: Label,
        /// Gaining defense.
        defend: Label,
        /// Buffs.
        buff: Label,
        /// Debuffs.
        debuff: Label,
        /// Everything else.
        special: Label,
    }

    /// A modifier that fits any enemy.
    struct Elite {
        ..label: Label,
        /// Its HP, as a share of its own.
        hp: Factor,
        /// Its attacks, as a share of its own.
        attack: Factor,
        /// Its reward, as a share of its own.
        reward: Factor,
        /// Effects that it runs as it arrives.
        on_spawn: Effects,
    }

    /// A modifier for a whole fight.
    struct Environment {
        ..label: Label,
        /// Effects that the player runs at the start.
        player: Effects,
        /// Effects that each enemy runs as it arrives.
        enemies: Effects,
        /// Weights that take the place of those blocks' own.
        blocks: Named<BlockWeight, MAX_BLOCKS>,
    }

    /// A difficulty.
    struct Difficulty {
        ..label: Label,
        /// Whether it is played at a level, as `id:N`, which adds its percentages N times.
        levels: bool,
        /// Added to enemies' HP, such as `"+30%"`.
        hp: Change,
        /// Added to enemies' attacks.
        attack: Change,
        /// Added to rewards.
        rewards: Change,
        /// What else changes, each from some level on.
        tier: List<Tier>,
    }

    /// What a difficulty changes from some level on.
    struct Tier {
        /// The first level that has it. The default is 1.
        from: Whole<1, MAX>,
        /// The share of their length that cooldowns, wind-ups and enrage timers keep.
        timers: Chance,
        /// Added to the chance of an elite, at each stage or node that has an `elite` key.
        elites: Chance,
        /// Effects that each enemy of rank `boss` runs as it arrives.
        bosses: Effects,
    }

    /// Something that coins buy between fights.
    struct Upgrade {
        ..label: Label,
        /// Its price in coins.
        cost: Figure,
        /// How many times it can be bought in a run. The default is no limit.
        max_copies: Whole<1, 255>,
        /// Added to max HP and to HP.
        max_hp: Figure,
        /// Added to the cap on defense.
        max_defense: Figure,
        /// The share of max HP that buying it restores.
        heal: Chance,
        /// Effects that the player runs at the start of each fight, once for each copy.
        on_start: Effects,
    }

    /// A status that the player has in every fight of a run, with an amount of 1 for each copy. Its
    /// reactions can have a `cooldown` and `max_uses`.
    struct Relic {
        ..status: Status,
        ..keepsake: Keepsake,
        /// Added to the cap on defense.
        max_defense: Figure,
        /// Effects that the player runs at the start of each fight, once for each copy.
        on_start: Effects,
    }

    /// Something that the player uses up in a fight. That takes no energy, and the turn goes on.
    struct Item {
        ..label: Label,
        ..ware: Ware,
        /// Its effects.
        r#do: Effects,
    }
}
