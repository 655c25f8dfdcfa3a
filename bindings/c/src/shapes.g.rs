// Generated from the Rust declarations by `cargo run -p bossforge-shapes`.
// Do not delete it first: it keeps the order, and so the numbers, of what was released.

use crate::actor::*;
use crate::checked::*;
use crate::error::Fallible;
use crate::label::LabelPointer;
use crate::mirror::*;
use crate::pointer::{Str, Unchecked};

/// Something that a boss's host should act on. Phases and moves are counted from 0, in the order
/// that they were listed in.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum BossHappening {
    #[default]
    None,
    /// A phase was passed over. Its entry effects do not run.
    /// It has `phase`.
    Skip,
    /// The transition into a phase has begun. The boss takes no damage until it completes.
    /// It has `phase`.
    Transition,
    /// The transition has completed: by its timeout if `timed_out`, because no signal came.
    /// It has `phase`, `timed_out`.
    Phase,
    /// The phase's enrage timer has run out.
    Enrage,
    /// A transition has ended a move early. The host stops playing it.
    /// It has `index`.
    MoveCut,
    /// No signal ended a move in time, so it counts as finished.
    /// It has `index`.
    MoveTimedOut,
    /// The boss has died. Nothing follows.
    Death,
}

/// Something that a boss's host should act on. Phases and moves are counted from 0, in the order
/// that they were listed in.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BossEvent {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: BossHappening,
    pub(crate) phase: i32,
    pub(crate) index: i32,
    pub(crate) timed_out: bool,
}

impl ToC for bossforge::BossEvent {
    type C = BossEvent;

    fn to_c(&self) -> BossEvent {
        let mut flat = BossEvent::default();
        match self {
            bossforge::BossEvent::Skip { phase, .. } => {
                flat.what = BossHappening::Skip;
                flat.phase = phase.to_c();
            }
            bossforge::BossEvent::Transition { phase, .. } => {
                flat.what = BossHappening::Transition;
                flat.phase = phase.to_c();
            }
            bossforge::BossEvent::Phase { phase, timed_out, .. } => {
                flat.what = BossHappening::Phase;
                flat.phase = phase.to_c();
                flat.timed_out = timed_out.to_c();
            }
            bossforge::BossEvent::Enrage { .. } => {
                flat.what = BossHappening::Enrage;
            }
            bossforge::BossEvent::MoveCut { index, .. } => {
                flat.what = BossHappening::MoveCut;
                flat.index = index.to_c();
            }
            bossforge::BossEvent::MoveTimedOut { index, .. } => {
                flat.what = BossHappening::MoveTimedOut;
                flat.index = index.to_c();
            }
            bossforge::BossEvent::Death { .. } => {
                flat.what = BossHappening::Death;
            }
            _ => {}
        }
        flat
    }
}

/// A boss or a phase controller as it stands.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BossView {
    /// HP.
    pub(crate) hp: i32,
    /// Max HP.
    pub(crate) max_hp: i32,
    /// The ratio that thresholds are measured on.
    pub(crate) hp_ratio: Percent,
    /// The current phase, from 0. It is the new one from the start of its transition.
    pub(crate) phase: i32,
    /// The time since that phase's transition completed.
    pub(crate) phase_time: i32,
    /// Whether it is in that transition.
    pub(crate) in_transition: bool,
    /// Whether the phase's enrage timer has run out.
    pub(crate) is_enraged: bool,
    /// Whether it has died. At a gate it can have no HP and still live.
    pub(crate) is_dead: bool,
}

impl ToC for bossforge::BossView {
    type C = BossView;

    fn to_c(&self) -> BossView {
        let mut flat = BossView::default();
        let Self { hp, max_hp, hp_ratio, phase, phase_time, in_transition, is_enraged, is_dead, .. } = self;
        flat.hp = hp.to_c();
        flat.max_hp = max_hp.to_c();
        flat.hp_ratio = hp_ratio.to_c();
        flat.phase = phase.to_c();
        flat.phase_time = phase_time.to_c();
        flat.in_transition = in_transition.to_c();
        flat.is_enraged = is_enraged.to_c();
        flat.is_dead = is_dead.to_c();
        flat
    }
}

/// A move that a boss has begun.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ChosenMove {
    /// Its id, name and cue.
    pub(crate) label: LabelPointer,
    /// Its position among the boss's moves, from 0.
    pub(crate) index: i32,
    /// What signals about it must quote.
    pub(crate) ticket: MoveTicket,
}

impl ToC for bossforge::ChosenMove<'_> {
    type C = ChosenMove;

    fn to_c(&self) -> ChosenMove {
        let mut flat = ChosenMove::default();
        let Self { label, index, ticket, .. } = self;
        flat.label = label.to_c();
        flat.index = index.to_c();
        flat.ticket = ticket.to_c();
        flat
    }
}

/// How a move came to be chosen.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Reason {
    #[default]
    None,
    /// A reaction called for it.
    Reaction,
    /// It follows the last move.
    FollowUp,
    /// It opens the phase.
    Opener,
    /// It is the next step of the cycle.
    Cycle,
    /// It was drawn by weight.
    Drawn,
    /// Nothing was eligible, so the enemy uses its fallback or waits.
    Fallback,
}

impl ToC for bossforge::Reason {
    type C = Reason;

    fn to_c(&self) -> Reason {
        match self {
            Self::Reaction { .. } => Reason::Reaction,
            Self::FollowUp { .. } => Reason::FollowUp,
            Self::Opener { .. } => Reason::Opener,
            Self::Cycle { .. } => Reason::Cycle,
            Self::Drawn { .. } => Reason::Drawn,
            Self::Fallback { .. } => Reason::Fallback,
            _ => Reason::default(),
        }
    }
}

/// How a hit's damage was worked out: (`base` + `bonus`) * `dealt_percent` * `taken_percent`,
/// rounded down once, less `armor`, and never below 0.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnWorking {
    /// The attack's own amount.
    pub(crate) base: i32,
    /// What the attacker's statuses add.
    pub(crate) bonus: i32,
    /// The attacker's multiplier, where 100 changes nothing.
    pub(crate) dealt_percent: i32,
    /// The victim's multiplier.
    pub(crate) taken_percent: i32,
    /// What the victim's statuses take off.
    pub(crate) armor: i32,
}

impl ToC for bossforge::turn::Working {
    type C = TurnWorking;

    fn to_c(&self) -> TurnWorking {
        let mut flat = TurnWorking::default();
        let Self { base, bonus, dealt_percent, taken_percent, armor, .. } = self;
        flat.base = base.to_c();
        flat.bonus = bonus.to_c();
        flat.dealt_percent = dealt_percent.to_c();
        flat.taken_percent = taken_percent.to_c();
        flat.armor = armor.to_c();
        flat
    }
}

/// How a fight or run ended, for the player.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Outcome {
    #[default]
    None,
    /// Every enemy that had to be beaten is gone.
    Win,
    /// The player died.
    Loss,
    /// Time ran out with both sides standing.
    Timeout,
}

impl ToC for bossforge::turn::Outcome {
    type C = Outcome;

    fn to_c(&self) -> Outcome {
        match self {
            Self::Win { .. } => Outcome::Win,
            Self::Loss { .. } => Outcome::Loss,
            Self::Timeout { .. } => Outcome::Timeout,
            _ => Outcome::default(),
        }
    }
}

/// Where a card is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Pile {
    #[default]
    None,
    /// The cards to come, in no order.
    Draw,
    /// The hand.
    Hand,
    /// The cards that become the draw pile when that runs out.
    Discard,
    /// The cards that are out of the fight.
    Exhaust,
}

impl ToC for bossforge::turn::Pile {
    type C = Pile;

    fn to_c(&self) -> Pile {
        match self {
            Self::Draw { .. } => Pile::Draw,
            Self::Hand { .. } => Pile::Hand,
            Self::Discard { .. } => Pile::Discard,
            Self::Exhaust { .. } => Pile::Exhaust,
            _ => Pile::default(),
        }
    }
}

/// The kinds of event in a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum TurnHappening {
    #[default]
    None,
    /// The player played a path, worth `value` with its chain bonus.
    /// It has `colour`, `value`.
    Path,
    /// The board had no legal path, and was dealt again.
    Reshuffle,
    /// The actor turned `count` blocks into `block`.
    /// It has `block`, `count`.
    Scatter,
    /// The actor chose its next move. With none, it will wait.
    /// It has `move`, `reason`.
    Choice,
    /// The actor spent its turn winding up a move, which lands in `turns` more.
    /// It has `move`, `turns`.
    Windup,
    /// The actor carried out a move. Its effects follow.
    /// It has `move`.
    Move,
    /// A status took the actor's turn away.
    Stunned,
    /// The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
    /// spent. `hp` is what is left. A hit has its `working`.
    /// It has `source`, `amount`, `blocked`, `hp`, `working`, `has_working`.
    Damage,
    /// A hit on the actor missed.
    /// It has `source`.
    Evade,
    /// The actor is in a transition, and took no damage.
    /// It has `source`.
    Immune,
    /// The actor regained HP.
    /// It has `amount`, `hp`.
    Heal,
    /// The actor's max HP changed.
    /// It has `max_hp`, `hp`.
    MaxHp,
    /// The actor gained defense, or lost some other than by a hit.
    /// It has `amount`, `defense`.
    Defense,
    /// The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`.
    /// It has `status`, `amount`, `turns`, `total`.
    Status,
    /// The last of a status left the actor.
    /// It has `status`.
    StatusEnd,
    /// The player gained or lost coins.
    /// It has `amount`, `coins`.
    Coins,
    /// The actor passed over a phase without entering it.
    /// It has `phase`.
    Skip,
    /// The actor began its transition into a phase.
    /// It has `phase`.
    Transition,
    /// The actor completed its transition into a phase.
    /// It has `phase`.
    Phase,
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight.
    /// It has `hp`.
    Summon,
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor left the fight alive.
    Flee,
    /// The actor died.
    Death,
    /// The fight ended. The actor is the player.
    /// It has `outcome`.
    End,
    /// The player played a card for `cost`, and has `energy` left. Its effects follow.
    /// It has `card`, `cost`, `energy`.
    Card,
    /// The player drew a card, which is `dealt` if it is one of those that begin a turn.
    /// It has `card`, `dealt`.
    Draw,
    /// An effect made the player discard a card. The end of a turn does so with no event.
    /// It has `card`.
    Discard,
    /// A card of the player's left the fight.
    /// It has `card`.
    Exhaust,
    /// The actor put `count` new cards in one of the player's piles. A host does that itself.
    /// It has `card`, `count`, `pile`.
    AddCard,
    /// An effect gave the player energy, or took some.
    /// It has `amount`, `energy`.
    Energy,
    /// The player's discard pile became the draw pile.
    Shuffle,
    /// The player used an item, and has `left` more of it. Its effects follow.
    /// It has `item`, `left`.
    Item,
}

/// Something that happened in a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnEvent {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: TurnHappening,
    /// The round, from 1.
    pub(crate) t: i32,
    /// Whom it happened to, or who did it.
    pub(crate) actor: Actor,
    pub(crate) source: Source,
    pub(crate) r#move: LabelPointer,
    pub(crate) phase: LabelPointer,
    pub(crate) status: LabelPointer,
    pub(crate) block: LabelPointer,
    pub(crate) colour: LabelPointer,
    pub(crate) amount: i32,
    pub(crate) blocked: i32,
    pub(crate) hp: i32,
    pub(crate) max_hp: i32,
    pub(crate) defense: i32,
    pub(crate) turns: i32,
    pub(crate) total: i32,
    pub(crate) coins: i32,
    pub(crate) count: i32,
    pub(crate) value: i32,
    pub(crate) reason: Reason,
    pub(crate) outcome: Outcome,
    pub(crate) working: TurnWorking,
    /// Whether it has `working`.
    pub(crate) has_working: bool,
    pub(crate) card: LabelPointer,
    pub(crate) cost: i32,
    pub(crate) energy: i32,
    pub(crate) dealt: bool,
    pub(crate) pile: Pile,
    pub(crate) item: LabelPointer,
    pub(crate) left: i32,
}

impl ToC for bossforge::turn::Event<'_> {
    type C = TurnEvent;

    fn to_c(&self) -> TurnEvent {
        let mut flat = TurnEvent::default();
        let Self { t, what, actor, .. } = self;
        flat.t = t.to_c();
        match what {
            bossforge::turn::Happening::Path { path, colour, value, .. } => {
                flat.what = TurnHappening::Path;
                flat.colour = colour.to_c();
                flat.value = value.to_c();
            }
            bossforge::turn::Happening::Reshuffle { .. } => {
                flat.what = TurnHappening::Reshuffle;
            }
            bossforge::turn::Happening::Scatter { block, count, .. } => {
                flat.what = TurnHappening::Scatter;
                flat.block = block.to_c();
                flat.count = count.to_c();
            }
            bossforge::turn::Happening::Choice { chosen, reason, .. } => {
                flat.what = TurnHappening::Choice;
                flat.r#move = chosen.to_c();
                flat.reason = reason.to_c();
            }
            bossforge::turn::Happening::Windup { coming, turns, .. } => {
                flat.what = TurnHappening::Windup;
                flat.r#move = coming.to_c();
                flat.turns = turns.to_c();
            }
            bossforge::turn::Happening::Move { used, .. } => {
                flat.what = TurnHappening::Move;
                flat.r#move = used.to_c();
            }
            bossforge::turn::Happening::Stunned { .. } => {
                flat.what = TurnHappening::Stunned;
            }
            bossforge::turn::Happening::Damage { source, amount, blocked, hp, working, .. } => {
                flat.what = TurnHappening::Damage;
                flat.source = source.to_c();
                flat.amount = amount.to_c();
                flat.blocked = blocked.to_c();
                flat.hp = hp.to_c();
                flat.working = working.to_c();
                flat.has_working = working.is_some();
            }
            bossforge::turn::Happening::Evade { source, .. } => {
                flat.what = TurnHappening::Evade;
                flat.source = source.to_c();
            }
            bossforge::turn::Happening::Immune { source, .. } => {
                flat.what = TurnHappening::Immune;
                flat.source = source.to_c();
            }
            bossforge::turn::Happening::Heal { amount, hp, .. } => {
                flat.what = TurnHappening::Heal;
                flat.amount = amount.to_c();
                flat.hp = hp.to_c();
            }
            bossforge::turn::Happening::MaxHp { max_hp, hp, .. } => {
                flat.what = TurnHappening::MaxHp;
                flat.max_hp = max_hp.to_c();
                flat.hp = hp.to_c();
            }
            bossforge::turn::Happening::Defense { amount, defense, .. } => {
                flat.what = TurnHappening::Defense;
                flat.amount = amount.to_c();
                flat.defense = defense.to_c();
            }
            bossforge::turn::Happening::Status { status, amount, turns, total, .. } => {
                flat.what = TurnHappening::Status;
                flat.status = status.to_c();
                flat.amount = amount.to_c();
                flat.turns = turns.to_c();
                flat.total = total.to_c();
            }
            bossforge::turn::Happening::StatusEnd { status, .. } => {
                flat.what = TurnHappening::StatusEnd;
                flat.status = status.to_c();
            }
            bossforge::turn::Happening::Coins { amount, coins, .. } => {
                flat.what = TurnHappening::Coins;
                flat.amount = amount.to_c();
                flat.coins = coins.to_c();
            }
            bossforge::turn::Happening::Skip { phase, .. } => {
                flat.what = TurnHappening::Skip;
                flat.phase = phase.to_c();
            }
            bossforge::turn::Happening::Transition { phase, .. } => {
                flat.what = TurnHappening::Transition;
                flat.phase = phase.to_c();
            }
            bossforge::turn::Happening::Phase { phase, .. } => {
                flat.what = TurnHappening::Phase;
                flat.phase = phase.to_c();
            }
            bossforge::turn::Happening::Enrage { .. } => {
                flat.what = TurnHappening::Enrage;
            }
            bossforge::turn::Happening::Summon { hp, .. } => {
                flat.what = TurnHappening::Summon;
                flat.hp = hp.to_c();
            }
            bossforge::turn::Happening::Split { .. } => {
                flat.what = TurnHappening::Split;
            }
            bossforge::turn::Happening::Flee { .. } => {
                flat.what = TurnHappening::Flee;
            }
            bossforge::turn::Happening::Death { .. } => {
                flat.what = TurnHappening::Death;
            }
            bossforge::turn::Happening::End { outcome, .. } => {
                flat.what = TurnHappening::End;
                flat.outcome = outcome.to_c();
            }
            bossforge::turn::Happening::Card { card, cost, energy, .. } => {
                flat.what = TurnHappening::Card;
                flat.card = card.to_c();
                flat.cost = cost.to_c();
                flat.energy = energy.to_c();
            }
            bossforge::turn::Happening::Draw { card, dealt, .. } => {
                flat.what = TurnHappening::Draw;
                flat.card = card.to_c();
                flat.dealt = dealt.to_c();
            }
            bossforge::turn::Happening::Discard { card, .. } => {
                flat.what = TurnHappening::Discard;
                flat.card = card.to_c();
            }
            bossforge::turn::Happening::Exhaust { card, .. } => {
                flat.what = TurnHappening::Exhaust;
                flat.card = card.to_c();
            }
            bossforge::turn::Happening::AddCard { card, count, pile, .. } => {
                flat.what = TurnHappening::AddCard;
                flat.card = card.to_c();
                flat.count = count.to_c();
                flat.pile = pile.to_c();
            }
            bossforge::turn::Happening::Energy { amount, energy, .. } => {
                flat.what = TurnHappening::Energy;
                flat.amount = amount.to_c();
                flat.energy = energy.to_c();
            }
            bossforge::turn::Happening::Shuffle { .. } => {
                flat.what = TurnHappening::Shuffle;
            }
            bossforge::turn::Happening::Item { item, left, .. } => {
                flat.what = TurnHappening::Item;
                flat.item = item.to_c();
                flat.left = left.to_c();
            }
            _ => {}
        }
        flat.actor = actor.to_c();
        flat
    }
}

/// A status that an actor holds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnStatusView {
    /// Which status.
    pub(crate) status: LabelPointer,
    /// Its whole amount.
    pub(crate) amount: i32,
    /// The turns until the last of it ends, or 0 if some lasts the fight.
    pub(crate) turns: i32,
    /// The number to show beside its icon.
    pub(crate) shown: i32,
    /// Whether it stands for one of the player's relics.
    pub(crate) is_relic: bool,
}

impl ToC for bossforge::turn::StatusView<'_> {
    type C = TurnStatusView;

    fn to_c(&self) -> TurnStatusView {
        let mut flat = TurnStatusView::default();
        let Self { status, amount, turns, shown, is_relic, .. } = self;
        flat.status = status.to_c();
        flat.amount = amount.to_c();
        flat.turns = turns.to_c();
        flat.shown = shown.to_c();
        flat.is_relic = is_relic.to_c();
        flat
    }
}

/// The player of a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnPlayerView {
    /// HP.
    pub(crate) hp: i32,
    /// Max HP.
    pub(crate) max_hp: i32,
    /// Defense.
    pub(crate) defense: i32,
    /// The cap on defense.
    pub(crate) max_defense: i32,
    /// Coins.
    pub(crate) coins: i32,
    /// Whether passing is the only legal input.
    pub(crate) is_stunned: bool,
}

impl ToC for bossforge::turn::PlayerView<'_> {
    type C = TurnPlayerView;

    fn to_c(&self) -> TurnPlayerView {
        let mut flat = TurnPlayerView::default();
        let Self { hp, max_hp, defense, max_defense, coins, statuses, is_stunned, .. } = self;
        flat.hp = hp.to_c();
        flat.max_hp = max_hp.to_c();
        flat.defense = defense.to_c();
        flat.max_defense = max_defense.to_c();
        flat.coins = coins.to_c();
        flat.is_stunned = is_stunned.to_c();
        flat
    }
}

/// How much of a fight an enemy is meant to be.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Rank {
    #[default]
    None,
    /// It teaches the game.
    Tutorial,
    /// An everyday enemy.
    Normal,
    /// Harder, and better paid.
    Elite,
    /// The end of a run.
    Boss,
}

impl ToC for bossforge::turn::Rank {
    type C = Rank;

    fn to_c(&self) -> Rank {
        match self {
            Self::Tutorial { .. } => Rank::Tutorial,
            Self::Normal { .. } => Rank::Normal,
            Self::Elite { .. } => Rank::Elite,
            Self::Boss { .. } => Rank::Boss,
            _ => Rank::default(),
        }
    }
}

/// What an enemy spends its turn on.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum IntentKind {
    /// Nothing.
    #[default]
    Wait,
    /// A move.
    /// It has `move`, `windup`.
    Move,
    /// A transition.
    /// It has `phase`.
    Transition,
    /// Nothing, because of a status.
    Stunned,
}

/// The lowest and highest that a figure can turn out. They are equal when no chance is involved.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Span {
    /// The lowest.
    pub(crate) low: i32,
    /// The highest.
    pub(crate) high: i32,
}

impl ToC for bossforge::turn::Span {
    type C = Span;

    fn to_c(&self) -> Span {
        let mut flat = Span::default();
        let Self { low, high, .. } = self;
        flat.low = low.to_c();
        flat.high = high.to_c();
        flat
    }
}

/// One effect of a move, for a line of text.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum PartKind {
    #[default]
    None,
    /// `hits` hits of `amount` each.
    /// It has `amount`, `hits`, `ignore_defense`, `drains`.
    Attack,
    /// Gains defense.
    /// It has `amount`.
    Defend,
    /// Takes defense away.
    /// It has `amount`.
    LoseDefense,
    /// Restores HP.
    /// It has `amount`.
    Heal,
    /// Costs HP, past armor and defense.
    /// It has `amount`.
    LoseHp,
    /// Sets HP.
    /// It has `amount`.
    SetHp,
    /// Changes max HP.
    /// It has `amount`.
    MaxHp,
    /// Gives a status for `turns`, where 0 is the fight.
    /// It has `status`, `amount`, `turns`.
    Status,
    /// Takes a status away.
    /// It has `status`.
    Remove,
    /// Brings up to `count` newcomers.
    /// It has `enemy`, `count`.
    Summon,
    /// Splits into `count` others.
    /// It has `enemy`, `count`.
    Split,
    /// Leaves the fight.
    Flee,
    /// Gives the player coins, or takes some.
    /// It has `amount`.
    Coins,
    /// Turns `count` blocks into `block`.
    /// It has `block`, `count`.
    Scatter,
    /// Makes a phase due.
    /// It has `phase`.
    Transform,
    /// Adds to a counter, or sets it.
    /// It has `counter`, `amount`, `adds`.
    Counter,
    /// Goes to a step of the cycle, counted from 1.
    /// It has `step`.
    CycleStep,
    /// Takes all debuffs away, or all buffs, or both.
    /// It has `debuffs`, `buffs`.
    Cleanse,
    /// The player draws cards.
    /// It has `amount`.
    Draw,
    /// The player gains energy, or loses some.
    /// It has `amount`.
    Energy,
    /// The player discards cards, which it chooses unless they are `random`.
    /// It has `amount`, `random`.
    Discard,
    /// The player exhausts cards of its hand, which it chooses unless they are `random`.
    /// It has `amount`, `random`.
    Exhaust,
    /// Puts `count` new cards in one of the player's piles.
    /// It has `card`, `count`, `pile`.
    AddCard,
}

/// Whom an effect lands on, as a pack's `target` names it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum EffectTarget {
    #[default]
    None,
    /// The one who runs it.
    Itself,
    /// The player, or for a card the chosen enemy.
    Foe,
    /// The other enemies.
    Allies,
    /// Every enemy.
    Team,
    /// The other enemy with the lowest share of its HP, or itself if it is alone.
    WeakestAlly,
    /// The other enemy with the highest attack, or itself if it is alone.
    StrongestAlly,
    /// The enemy that it serves.
    Leader,
    /// The enemies that serve it.
    Minions,
    /// For a card, every enemy.
    AllFoes,
}

impl ToC for bossforge::turn::EffectTarget {
    type C = EffectTarget;

    fn to_c(&self) -> EffectTarget {
        match self {
            Self::Itself { .. } => EffectTarget::Itself,
            Self::Foe { .. } => EffectTarget::Foe,
            Self::Allies { .. } => EffectTarget::Allies,
            Self::Team { .. } => EffectTarget::Team,
            Self::WeakestAlly { .. } => EffectTarget::WeakestAlly,
            Self::StrongestAlly { .. } => EffectTarget::StrongestAlly,
            Self::Leader { .. } => EffectTarget::Leader,
            Self::Minions { .. } => EffectTarget::Minions,
            Self::AllFoes { .. } => EffectTarget::AllFoes,
            _ => EffectTarget::default(),
        }
    }
}

/// One effect of an intent or a card, and whom it lands on.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Part {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: PartKind,
    /// Whom it lands on.
    pub(crate) target: EffectTarget,
    pub(crate) amount: i32,
    pub(crate) hits: i32,
    pub(crate) turns: i32,
    pub(crate) count: i32,
    pub(crate) step: i32,
    pub(crate) status: LabelPointer,
    pub(crate) enemy: LabelPointer,
    pub(crate) block: LabelPointer,
    pub(crate) phase: LabelPointer,
    pub(crate) counter: LabelPointer,
    pub(crate) ignore_defense: bool,
    pub(crate) drains: bool,
    /// Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    pub(crate) is_usual_target: bool,
    pub(crate) adds: bool,
    pub(crate) debuffs: bool,
    pub(crate) buffs: bool,
    pub(crate) random: bool,
    pub(crate) card: LabelPointer,
    pub(crate) pile: Pile,
}

impl ToC for bossforge::turn::IntentPart<'_> {
    type C = Part;

    fn to_c(&self) -> Part {
        let mut flat = Part::default();
        let Self { what, target, is_usual_target, .. } = self;
        match what {
            bossforge::turn::Part::Attack { amount, hits, ignore_defense, drains, .. } => {
                flat.what = PartKind::Attack;
                flat.amount = amount.to_c();
                flat.hits = hits.to_c();
                flat.ignore_defense = ignore_defense.to_c();
                flat.drains = drains.to_c();
            }
            bossforge::turn::Part::Defend { amount, .. } => {
                flat.what = PartKind::Defend;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::LoseDefense { amount, .. } => {
                flat.what = PartKind::LoseDefense;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::Heal { amount, .. } => {
                flat.what = PartKind::Heal;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::LoseHp { amount, .. } => {
                flat.what = PartKind::LoseHp;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::SetHp { amount, .. } => {
                flat.what = PartKind::SetHp;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::MaxHp { amount, .. } => {
                flat.what = PartKind::MaxHp;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::Status { status, amount, turns, .. } => {
                flat.what = PartKind::Status;
                flat.status = status.to_c();
                flat.amount = amount.to_c();
                flat.turns = turns.to_c();
            }
            bossforge::turn::Part::Remove { status, .. } => {
                flat.what = PartKind::Remove;
                flat.status = status.to_c();
            }
            bossforge::turn::Part::Summon { enemy, count, .. } => {
                flat.what = PartKind::Summon;
                flat.enemy = enemy.to_c();
                flat.count = count.to_c();
            }
            bossforge::turn::Part::Split { enemy, count, .. } => {
                flat.what = PartKind::Split;
                flat.enemy = enemy.to_c();
                flat.count = count.to_c();
            }
            bossforge::turn::Part::Flee { .. } => {
                flat.what = PartKind::Flee;
            }
            bossforge::turn::Part::Coins { amount, .. } => {
                flat.what = PartKind::Coins;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::Scatter { block, count, .. } => {
                flat.what = PartKind::Scatter;
                flat.block = block.to_c();
                flat.count = count.to_c();
            }
            bossforge::turn::Part::Transform { phase, .. } => {
                flat.what = PartKind::Transform;
                flat.phase = phase.to_c();
            }
            bossforge::turn::Part::Counter { counter, amount, adds, .. } => {
                flat.what = PartKind::Counter;
                flat.counter = counter.to_c();
                flat.amount = amount.to_c();
                flat.adds = adds.to_c();
            }
            bossforge::turn::Part::CycleStep { step, .. } => {
                flat.what = PartKind::CycleStep;
                flat.step = step.to_c();
            }
            bossforge::turn::Part::Cleanse { debuffs, buffs, .. } => {
                flat.what = PartKind::Cleanse;
                flat.debuffs = debuffs.to_c();
                flat.buffs = buffs.to_c();
            }
            bossforge::turn::Part::Draw { amount, .. } => {
                flat.what = PartKind::Draw;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::Energy { amount, .. } => {
                flat.what = PartKind::Energy;
                flat.amount = amount.to_c();
            }
            bossforge::turn::Part::Discard { amount, random, .. } => {
                flat.what = PartKind::Discard;
                flat.amount = amount.to_c();
                flat.random = random.to_c();
            }
            bossforge::turn::Part::Exhaust { amount, random, .. } => {
                flat.what = PartKind::Exhaust;
                flat.amount = amount.to_c();
                flat.random = random.to_c();
            }
            bossforge::turn::Part::AddCard { card, count, pile, .. } => {
                flat.what = PartKind::AddCard;
                flat.card = card.to_c();
                flat.count = count.to_c();
                flat.pile = pile.to_c();
            }
            _ => {}
        }
        flat.target = target.to_c();
        flat.is_usual_target = is_usual_target.to_c();
        flat
    }
}

/// What an enemy is about to do.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Intent {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: IntentKind,
    /// How many rounds away it is. At 0 it lands in this one.
    pub(crate) windup: i32,
    /// Which move.
    pub(crate) r#move: LabelPointer,
    /// The phase that it leads to.
    pub(crate) phase: LabelPointer,
    /// The total that it deals in this round if the player passes, before the player's defense.
    pub(crate) damage: Span,
    /// Whether that span is sure to hold it. It is false if there were
    /// too many chances to try.
    pub(crate) is_complete: bool,
    /// Whether that can reach the pack's mark for a heavy blow.
    pub(crate) is_heavy: bool,
}

impl ToC for bossforge::turn::Intent<'_> {
    type C = Intent;

    fn to_c(&self) -> Intent {
        let mut flat = Intent::default();
        let Self { what, damage, is_complete, is_heavy, kinds, parts, .. } = self;
        match what {
            bossforge::turn::IntentKind::Move { shown, windup, .. } => {
                flat.what = IntentKind::Move;
                flat.r#move = shown.to_c();
                flat.windup = windup.to_c();
            }
            bossforge::turn::IntentKind::Transition { phase, .. } => {
                flat.what = IntentKind::Transition;
                flat.phase = phase.to_c();
            }
            bossforge::turn::IntentKind::Stunned { .. } => {
                flat.what = IntentKind::Stunned;
            }
            bossforge::turn::IntentKind::Wait { .. } => {
                flat.what = IntentKind::Wait;
            }
            _ => {}
        }
        flat.damage = damage.to_c();
        flat.is_complete = is_complete.to_c();
        flat.is_heavy = is_heavy.to_c();
        flat
    }
}

/// An enemy in a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct EnemyView {
    /// Which enemy.
    pub(crate) actor: Actor,
    /// Its rank. An elite modifier raises a lower one to elite.
    pub(crate) rank: Rank,
    /// HP.
    pub(crate) hp: i32,
    /// Max HP.
    pub(crate) max_hp: i32,
    /// Defense.
    pub(crate) defense: i32,
    /// Its elite modifier.
    pub(crate) elite: LabelPointer,
    /// Its phase, if it has more than one.
    pub(crate) phase: LabelPointer,
    /// Whether its enrage timer has run out in this phase.
    pub(crate) is_enraged: bool,
    /// Whether the player may choose it.
    pub(crate) is_targetable: bool,
    /// What it is about to do.
    pub(crate) intent: Intent,
}

impl ToC for bossforge::turn::EnemyView<'_> {
    type C = EnemyView;

    fn to_c(&self) -> EnemyView {
        let mut flat = EnemyView::default();
        let Self { actor, rank, elite, hp, max_hp, defense, statuses, phase, is_enraged, is_targetable, intent, .. } = self;
        flat.actor = actor.to_c();
        flat.rank = rank.to_c();
        flat.elite = elite.to_c();
        flat.hp = hp.to_c();
        flat.max_hp = max_hp.to_c();
        flat.defense = defense.to_c();
        flat.phase = phase.to_c();
        flat.is_enraged = is_enraged.to_c();
        flat.is_targetable = is_targetable.to_c();
        flat.intent = intent.to_c();
        flat
    }
}

/// A block on the board.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BlockView {
    /// Where it is.
    pub(crate) cell: Cell,
    /// Which block.
    pub(crate) block: LabelPointer,
    /// Its colour. The id `wild` joins any path, and `none` joins no path.
    pub(crate) colour: LabelPointer,
}

impl ToC for bossforge::turn::BlockView<'_> {
    type C = BlockView;

    fn to_c(&self) -> BlockView {
        let mut flat = BlockView::default();
        let Self { block, colour, .. } = self;
        flat.block = block.to_c();
        flat.colour = colour.to_c();
        flat
    }
}

/// What sort of card it is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum CardKind {
    #[default]
    None,
    /// It attacks.
    Attack,
    /// It does something else.
    Skill,
    /// It is played once in a fight, and then is in no pile.
    Power,
    /// It is in the way, as most that enemies add are.
    Junk,
}

impl ToC for bossforge::turn::CardKind {
    type C = CardKind;

    fn to_c(&self) -> CardKind {
        match self {
            Self::Attack { .. } => CardKind::Attack,
            Self::Skill { .. } => CardKind::Skill,
            Self::Power { .. } => CardKind::Power,
            Self::Junk { .. } => CardKind::Junk,
            _ => CardKind::default(),
        }
    }
}

/// A card in the hand.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct CardView {
    /// Which card.
    pub(crate) card: LabelPointer,
    /// Its kind.
    pub(crate) kind: CardKind,
    /// The energy that it would take now, unless it can never be played.
    pub(crate) cost: i32,
    /// Whether it has `cost`.
    pub(crate) has_cost: bool,
    /// Whether it can be played now.
    pub(crate) is_playable: bool,
    /// Whether it is played on an enemy of the player's choice.
    pub(crate) is_aimed: bool,
}

impl ToC for bossforge::turn::CardView<'_> {
    type C = CardView;

    fn to_c(&self) -> CardView {
        let mut flat = CardView::default();
        let Self { card, kind, cost, is_playable, is_aimed, parts, .. } = self;
        flat.card = card.to_c();
        flat.kind = kind.to_c();
        flat.cost = cost.to_c();
        flat.has_cost = cost.is_some();
        flat.is_playable = is_playable.to_c();
        flat.is_aimed = is_aimed.to_c();
        flat
    }
}

/// The player's cards and energy.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct DeckView {
    /// The energy that is left in this turn.
    pub(crate) energy: i32,
    /// What each turn gives.
    pub(crate) turn_energy: i32,
    /// How many cards the player must choose to discard before anything is played.
    pub(crate) to_discard: i32,
    /// How many it must then choose to exhaust.
    pub(crate) to_exhaust: i32,
}

impl ToC for bossforge::turn::DeckView<'_> {
    type C = DeckView;

    fn to_c(&self) -> DeckView {
        let mut flat = DeckView::default();
        let Self { energy, turn_energy, to_discard, to_exhaust, hand, draw_pile, discard_pile, exhaust_pile, .. } = self;
        flat.energy = energy.to_c();
        flat.turn_energy = turn_energy.to_c();
        flat.to_discard = to_discard.to_c();
        flat.to_exhaust = to_exhaust.to_c();
        flat
    }
}

/// An item that the player has in a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ItemView {
    /// Which item.
    pub(crate) item: LabelPointer,
    /// How many.
    pub(crate) count: i32,
    /// Whether it is used on an enemy of the player's choice.
    pub(crate) is_aimed: bool,
}

impl ToC for bossforge::turn::ItemView<'_> {
    type C = ItemView;

    fn to_c(&self) -> ItemView {
        let mut flat = ItemView::default();
        let Self { item, count, is_aimed, .. } = self;
        flat.item = item.to_c();
        flat.count = count.to_c();
        flat.is_aimed = is_aimed.to_c();
        flat
    }
}

/// A fight as it stands, with nothing in it of the dice to come.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnView {
    /// The round, from 1.
    pub(crate) round: i32,
    /// How the fight ended, once it has.
    pub(crate) outcome: Outcome,
    /// The player.
    pub(crate) player: TurnPlayerView,
    /// Where the fight takes place.
    pub(crate) environment: LabelPointer,
    /// The player's cards and energy, if the fight has a deck.
    pub(crate) deck: DeckView,
    /// Whether it has `deck`.
    pub(crate) has_deck: bool,
}

impl ToC for bossforge::turn::View<'_> {
    type C = TurnView;

    fn to_c(&self) -> TurnView {
        let mut flat = TurnView::default();
        let Self { round, outcome, player, enemies, board, environment, deck, items, .. } = self;
        flat.round = round.to_c();
        flat.outcome = outcome.to_c();
        flat.player = player.to_c();
        flat.environment = environment.to_c();
        flat.deck = deck.to_c();
        flat.has_deck = deck.is_some();
        flat
    }
}

/// Whether something happens, when that may depend on chance.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Likelihood {
    /// It does not.
    #[default]
    No,
    /// It depends on the dice.
    Maybe,
    /// It does.
    Yes,
}

impl ToC for bossforge::turn::Likelihood {
    type C = Likelihood;

    fn to_c(&self) -> Likelihood {
        match self {
            Self::No { .. } => Likelihood::No,
            Self::Maybe { .. } => Likelihood::Maybe,
            Self::Yes { .. } => Likelihood::Yes,
            _ => Likelihood::default(),
        }
    }
}

/// What an input would do to one enemy, and what that enemy would then do.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct EnemyPreview {
    /// Which enemy.
    pub(crate) actor: Actor,
    /// The damage that it takes from the input, after armor and before defense.
    pub(crate) damage: Span,
    /// Its HP once the input is played.
    pub(crate) hp: Span,
    /// Whether the input takes it out of the fight.
    pub(crate) dies: Likelihood,
    /// Whether the input starts a transition.
    pub(crate) changes_phase: Likelihood,
    /// The damage that it then deals to the player, before defense.
    pub(crate) intent_damage: Span,
    /// The move that it then carries out, if that is certain.
    pub(crate) r#move: LabelPointer,
}

impl ToC for bossforge::turn::EnemyPreview<'_> {
    type C = EnemyPreview;

    fn to_c(&self) -> EnemyPreview {
        let mut flat = EnemyPreview::default();
        let Self { actor, damage, hp, dies, changes_phase, intent_damage, used, .. } = self;
        flat.actor = actor.to_c();
        flat.damage = damage.to_c();
        flat.hp = hp.to_c();
        flat.dies = dies.to_c();
        flat.changes_phase = changes_phase.to_c();
        flat.intent_damage = intent_damage.to_c();
        flat.r#move = used.to_c();
        flat
    }
}

/// What an input would do, up to the end of the round.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Preview {
    /// The player's HP once the input is played.
    pub(crate) hp: Span,
    /// The player's defense once the input is played.
    pub(crate) defense: Span,
    /// The player's HP once the enemies have acted too.
    pub(crate) hp_after_round: Span,
    /// Whether the player dies in this round.
    pub(crate) dies: Likelihood,
    /// Whether every way that the chances can fall was tried. It takes more than ten rolls in one
    /// round, or very wide ones, for this to be false; the spans may then be too narrow.
    pub(crate) is_complete: bool,
}

impl ToC for bossforge::turn::Preview<'_> {
    type C = Preview;

    fn to_c(&self) -> Preview {
        let mut flat = Preview::default();
        let Self { enemies, hp, defense, hp_after_round, dies, is_complete, .. } = self;
        flat.hp = hp.to_c();
        flat.defense = defense.to_c();
        flat.hp_after_round = hp_after_round.to_c();
        flat.dies = dies.to_c();
        flat.is_complete = is_complete.to_c();
        flat
    }
}

/// What a run is waiting for.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum RunStep {
    /// The current stage's fight.
    #[default]
    Fight,
    /// The player's pick among its options.
    Choice,
    /// Nothing: it has ended.
    Over,
}

impl ToC for bossforge::turn::RunStep {
    type C = RunStep;

    fn to_c(&self) -> RunStep {
        match self {
            Self::Fight { .. } => RunStep::Fight,
            Self::Choice { .. } => RunStep::Choice,
            Self::Over { .. } => RunStep::Over,
            _ => RunStep::default(),
        }
    }
}

/// A thing on offer.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Offer {
    /// Which thing.
    pub(crate) upgrade: LabelPointer,
    /// Its price in coins.
    pub(crate) cost: i32,
}

impl ToC for bossforge::turn::Offer<'_> {
    type C = Offer;

    fn to_c(&self) -> Offer {
        let mut flat = Offer::default();
        let Self { upgrade, cost, .. } = self;
        flat.upgrade = upgrade.to_c();
        flat.cost = cost.to_c();
        flat
    }
}

/// An upgrade or a relic that the player has.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct UpgradeView {
    /// Which one.
    pub(crate) upgrade: LabelPointer,
    /// How many times.
    pub(crate) copies: i32,
}

impl ToC for bossforge::turn::UpgradeView<'_> {
    type C = UpgradeView;

    fn to_c(&self) -> UpgradeView {
        let mut flat = UpgradeView::default();
        let Self { upgrade, copies, .. } = self;
        flat.upgrade = upgrade.to_c();
        flat.copies = copies.to_c();
        flat
    }
}

/// What a run asks the player.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Prompt {
    #[default]
    None,
    /// Which node of the map to go to.
    Route,
    /// Which one of some things to take, or to buy.
    Reward,
    /// What to buy, until it leaves.
    Shop,
    /// What to do in an event, such as a rest.
    Event,
    /// Which of its things to give up.
    Remove,
    /// Which of its things to upgrade.
    Upgrade,
}

impl ToC for bossforge::run::Prompt {
    type C = Prompt;

    fn to_c(&self) -> Prompt {
        match self {
            Self::Route { .. } => Prompt::Route,
            Self::Reward { .. } => Prompt::Reward,
            Self::Shop { .. } => Prompt::Shop,
            Self::Event { .. } => Prompt::Event,
            Self::Remove { .. } => Prompt::Remove,
            Self::Upgrade { .. } => Prompt::Upgrade,
            _ => Prompt::default(),
        }
    }
}

/// What picking an option does.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum OptionKind {
    #[default]
    None,
    /// It goes to a node of the next floor.
    Go,
    /// It takes or buys a thing.
    Take,
    /// It gives a thing up.
    Remove,
    /// It upgrades a thing.
    Upgrade,
    /// It is one of an event's choices.
    Choose,
    /// It goes on with nothing more.
    Leave,
}

impl ToC for bossforge::run::OptionKind {
    type C = OptionKind;

    fn to_c(&self) -> OptionKind {
        match self {
            Self::Go { .. } => OptionKind::Go,
            Self::Take { .. } => OptionKind::Take,
            Self::Remove { .. } => OptionKind::Remove,
            Self::Upgrade { .. } => OptionKind::Upgrade,
            Self::Choose { .. } => OptionKind::Choose,
            Self::Leave { .. } => OptionKind::Leave,
            _ => OptionKind::default(),
        }
    }
}

/// One thing that the player can pick in a run.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct RunOption {
    /// What picking it does.
    pub(crate) kind: OptionKind,
    /// The node, the thing or the event's choice.
    pub(crate) about: LabelPointer,
    /// What an upgrade turns the thing into.
    pub(crate) becomes: LabelPointer,
    /// The column of the map that it goes to.
    pub(crate) column: i32,
    /// Whether it has `column`.
    pub(crate) has_column: bool,
    /// Its price in coins.
    pub(crate) price: i32,
    /// Whether it can be picked.
    pub(crate) is_open: bool,
}

impl ToC for bossforge::run::RunOption<'_> {
    type C = RunOption;

    fn to_c(&self) -> RunOption {
        let mut flat = RunOption::default();
        let Self { kind, about, becomes, column, price, is_open, .. } = self;
        flat.kind = kind.to_c();
        flat.about = about.to_c();
        flat.becomes = becomes.to_c();
        flat.column = column.to_c();
        flat.has_column = column.is_some();
        flat.price = price.to_c();
        flat.is_open = is_open.to_c();
        flat
    }
}

/// What a node of a map is shown as.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum NodeKind {
    #[default]
    None,
    /// An everyday fight.
    Fight,
    /// A harder fight.
    Elite,
    /// A shop.
    Shop,
    /// A place to rest.
    Rest,
    /// A reward with no fight.
    Treasure,
    /// An event.
    Event,
    /// The fight that ends an act.
    Boss,
}

impl ToC for bossforge::run::NodeKind {
    type C = NodeKind;

    fn to_c(&self) -> NodeKind {
        match self {
            Self::Fight { .. } => NodeKind::Fight,
            Self::Elite { .. } => NodeKind::Elite,
            Self::Shop { .. } => NodeKind::Shop,
            Self::Rest { .. } => NodeKind::Rest,
            Self::Treasure { .. } => NodeKind::Treasure,
            Self::Event { .. } => NodeKind::Event,
            Self::Boss { .. } => NodeKind::Boss,
            _ => NodeKind::default(),
        }
    }
}

/// One node of a run's map.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct MapNode {
    /// Which of the act's nodes it is.
    pub(crate) node: LabelPointer,
    /// What it is shown as.
    pub(crate) kind: NodeKind,
    /// Its floor in the act, from 0.
    pub(crate) floor: i32,
    /// Its column, from 0.
    pub(crate) column: i32,
    /// The columns of the next floor that it leads to: bit 0 is set for column 0, and so on.
    pub(crate) exits: i32,
    /// Whether the player has been there.
    pub(crate) is_visited: bool,
}

impl ToC for bossforge::run::MapNode<'_> {
    type C = MapNode;

    fn to_c(&self) -> MapNode {
        let mut flat = MapNode::default();
        let Self { node, kind, floor, column, exits, is_visited, .. } = self;
        flat.node = node.to_c();
        flat.kind = kind.to_c();
        flat.floor = floor.to_c();
        flat.column = column.to_c();
        flat.exits = exits.to_c();
        flat.is_visited = is_visited.to_c();
        flat
    }
}

/// What sort of thing a player owns.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ThingKind {
    #[default]
    None,
    /// It changes the player's figures, or how each fight begins.
    Upgrade,
    /// It is a status that the player has in every fight.
    Relic,
    /// It is used up in a fight.
    Item,
    /// A kind of block. Its copies are its weight on the board.
    Block,
    /// A card of the deck.
    Card,
    /// A weapon, a shield, a suit of armour or a part.
    Gear,
}

impl ToC for bossforge::run::ThingKind {
    type C = ThingKind;

    fn to_c(&self) -> ThingKind {
        match self {
            Self::Upgrade { .. } => ThingKind::Upgrade,
            Self::Relic { .. } => ThingKind::Relic,
            Self::Item { .. } => ThingKind::Item,
            Self::Block { .. } => ThingKind::Block,
            Self::Card { .. } => ThingKind::Card,
            Self::Gear { .. } => ThingKind::Gear,
            _ => ThingKind::default(),
        }
    }
}

/// Something that the player has in a run.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ThingView {
    /// Which thing.
    pub(crate) thing: LabelPointer,
    /// Its kind.
    pub(crate) kind: ThingKind,
    /// How many. Those of a block are its weight.
    pub(crate) copies: i32,
    /// Whether it is gear that the player wears.
    pub(crate) is_worn: bool,
}

impl ToC for bossforge::run::ThingView<'_> {
    type C = ThingView;

    fn to_c(&self) -> ThingView {
        let mut flat = ThingView::default();
        let Self { thing, kind, copies, is_worn, .. } = self;
        flat.thing = thing.to_c();
        flat.kind = kind.to_c();
        flat.copies = copies.to_c();
        flat.is_worn = is_worn.to_c();
        flat
    }
}

/// The kinds of news in a run.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum RunNewsKind {
    #[default]
    None,
    /// The player came to a node.
    Enter,
    /// An event began.
    Event,
    /// One of a choice's outcomes came up.
    Outcome,
    /// The player gained a thing.
    Gain,
    /// The player lost a thing.
    Lose,
    /// Its HP changed.
    Hp,
    /// Its max HP changed.
    MaxHp,
    /// Its coins changed.
    Coins,
}

impl ToC for bossforge::run::RunNewsKind {
    type C = RunNewsKind;

    fn to_c(&self) -> RunNewsKind {
        match self {
            Self::Enter { .. } => RunNewsKind::Enter,
            Self::Event { .. } => RunNewsKind::Event,
            Self::Outcome { .. } => RunNewsKind::Outcome,
            Self::Gain { .. } => RunNewsKind::Gain,
            Self::Lose { .. } => RunNewsKind::Lose,
            Self::Hp { .. } => RunNewsKind::Hp,
            Self::MaxHp { .. } => RunNewsKind::MaxHp,
            Self::Coins { .. } => RunNewsKind::Coins,
            _ => RunNewsKind::default(),
        }
    }
}

/// Something that happened between the fights of a run.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct RunNews {
    /// What happened.
    pub(crate) what: RunNewsKind,
    /// The node, the event, the outcome or the thing.
    pub(crate) about: LabelPointer,
    /// The copies, the HP or the coins. A loss of HP or coins is below 0.
    pub(crate) amount: i32,
}

impl ToC for bossforge::run::RunNews<'_> {
    type C = RunNews;

    fn to_c(&self) -> RunNews {
        let mut flat = RunNews::default();
        let Self { what, about, amount, .. } = self;
        flat.what = what.to_c();
        flat.about = about.to_c();
        flat.amount = amount.to_c();
        flat
    }
}

/// A run as it stands between its fights.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct RunView {
    /// What it is waiting for.
    pub(crate) step: RunStep,
    /// How it ended, once it has.
    pub(crate) outcome: Outcome,
    /// The current stage or floor, from 0 through all the acts.
    pub(crate) stage: i32,
    /// The player's HP.
    pub(crate) hp: i32,
    /// The player's max HP.
    pub(crate) max_hp: i32,
    /// The player's coins.
    pub(crate) coins: i32,
    /// The id of the difficulty that winning has unlocked, such as `ascension:3`.
    pub(crate) unlocks: LabelPointer,
    /// How many stages or floors it has in all.
    pub(crate) stages: i32,
    /// The act that its map is of. A list of stages has none.
    pub(crate) act: LabelPointer,
    /// What it asks, while it waits for a choice.
    pub(crate) prompt: Prompt,
    /// The event, shop or rest that the player is at.
    pub(crate) event: LabelPointer,
}

impl ToC for bossforge::turn::RunView<'_> {
    type C = RunView;

    fn to_c(&self) -> RunView {
        let mut flat = RunView::default();
        let Self { step, outcome, stage, hp, max_hp, coins, offers, upgrades, unlocks, stages, act, prompt, event, options, map, owned, news, .. } = self;
        flat.step = step.to_c();
        flat.outcome = outcome.to_c();
        flat.stage = stage.to_c();
        flat.hp = hp.to_c();
        flat.max_hp = max_hp.to_c();
        flat.coins = coins.to_c();
        flat.unlocks = unlocks.to_c();
        flat.stages = stages.to_c();
        flat.act = act.to_c();
        flat.prompt = prompt.to_c();
        flat.event = event.to_c();
        flat
    }
}

/// What sort of thing an actor is doing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ActionKind {
    #[default]
    None,
    /// A move of a weapon or of a monster.
    Move,
    /// A critical, from the front or from behind.
    Critical,
    /// A roll.
    Roll,
    /// A parry.
    Parry,
    /// The use of an item.
    Item,
    /// Picking loot up.
    PickUp,
    /// Holding the victim of a grab.
    Grab,
}

impl ToC for bossforge::action::ActionKind {
    type C = ActionKind;

    fn to_c(&self) -> ActionKind {
        match self {
            Self::Move { .. } => ActionKind::Move,
            Self::Critical { .. } => ActionKind::Critical,
            Self::Roll { .. } => ActionKind::Roll,
            Self::Parry { .. } => ActionKind::Parry,
            Self::Item { .. } => ActionKind::Item,
            Self::PickUp { .. } => ActionKind::PickUp,
            Self::Grab { .. } => ActionKind::Grab,
            _ => ActionKind::default(),
        }
    }
}

/// A place, or a speed for each second, in millimetres. A 3D host maps its ground to `x` and `y`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Position {
    /// Along 0 degrees.
    pub(crate) x: i32,
    /// Along 90 degrees.
    pub(crate) y: i32,
    /// Above the ground. It counts in distances, and is 0 unless a host reports it.
    pub(crate) height: i32,
}

impl ToC for bossforge::action::Position {
    type C = Position;

    fn to_c(&self) -> Position {
        let mut flat = Position::default();
        let Self { x, y, height, .. } = self;
        flat.x = x.to_c();
        flat.y = y.to_c();
        flat.height = height.to_c();
        flat
    }
}

/// Something that the player asks for. When several come on one tick, the first of these wins.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Buttons {
    #[default]
    None = 0,
    /// Roll.
    Roll = 1,
    /// Parry.
    Parry = 2,
    /// Raise the guard.
    Block = 4,
    /// A light attack. It becomes a critical or a sprint attack where one is possible.
    Light = 8,
    /// A heavy attack.
    Heavy = 16,
    /// The weapon's skill.
    Skill = 32,
    /// Use an item.
    Item = 64,
    /// Pick up the nearest loot, or else use what is at hand.
    PickUp = 128,
    /// Sprint. It competes with nothing.
    Sprint = 256,
    /// Lock on to the nearest monster in sight, or let go. It competes with nothing.
    LockOn = 512,
    /// Lock on to the next monster in sight. It competes with nothing.
    NextTarget = 1024,
}

impl ToC for bossforge::action::Button {
    type C = Buttons;

    fn to_c(&self) -> Buttons {
        match self {
            Self::Roll { .. } => Buttons::Roll,
            Self::Parry { .. } => Buttons::Parry,
            Self::Block { .. } => Buttons::Block,
            Self::Light { .. } => Buttons::Light,
            Self::Heavy { .. } => Buttons::Heavy,
            Self::Skill { .. } => Buttons::Skill,
            Self::Item { .. } => Buttons::Item,
            Self::PickUp { .. } => Buttons::PickUp,
            Self::Sprint { .. } => Buttons::Sprint,
            Self::LockOn { .. } => Buttons::LockOn,
            Self::NextTarget { .. } => Buttons::NextTarget,
            _ => Buttons::default(),
        }
    }
}

/// Why a button did nothing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Denial {
    #[default]
    None,
    /// The action under way could not be cancelled in time.
    Busy,
    /// The player was flinching or Groggy for as long as the press could wait.
    Stunned,
    /// Stamina has run out, and too little is back.
    NoStamina,
    /// A button that ranks higher came on the same tick.
    Outranked,
    /// A newer press took its place.
    Replaced,
    /// A hit cleared it.
    Hit,
    /// The load is too heavy to roll with.
    TooHeavy,
    /// There is no shield in hand, or it cannot parry.
    NoShield,
    /// There is no weapon, or it has no such move.
    NoMove,
    /// None of the item is left.
    NoItem,
    /// Its price in HP would kill.
    WouldKill,
    /// Nothing is within reach, or no monster is in sight.
    NothingThere,
    /// Too little is left of a resource that it costs.
    NoResource,
}

impl ToC for bossforge::action::Denial {
    type C = Denial;

    fn to_c(&self) -> Denial {
        match self {
            Self::Busy { .. } => Denial::Busy,
            Self::Stunned { .. } => Denial::Stunned,
            Self::NoStamina { .. } => Denial::NoStamina,
            Self::Outranked { .. } => Denial::Outranked,
            Self::Replaced { .. } => Denial::Replaced,
            Self::Hit { .. } => Denial::Hit,
            Self::TooHeavy { .. } => Denial::TooHeavy,
            Self::NoShield { .. } => Denial::NoShield,
            Self::NoMove { .. } => Denial::NoMove,
            Self::NoItem { .. } => Denial::NoItem,
            Self::WouldKill { .. } => Denial::WouldKill,
            Self::NothingThere { .. } => Denial::NothingThere,
            Self::NoResource { .. } => Denial::NoResource,
            _ => Denial::default(),
        }
    }
}

/// The five ways to lose HP.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Cause {
    #[default]
    None,
    /// A hit that landed, a critical or a guard break.
    Hit,
    /// What came through a block.
    Chip,
    /// A status, as it ticked.
    OverTime,
    /// The arena, or a zone that does not strike.
    Hazard,
    /// A price that the actor paid itself.
    Consumption,
}

impl ToC for bossforge::action::Cause {
    type C = Cause;

    fn to_c(&self) -> Cause {
        match self {
            Self::Hit { .. } => Cause::Hit,
            Self::Chip { .. } => Cause::Chip,
            Self::OverTime { .. } => Cause::OverTime,
            Self::Hazard { .. } => Cause::Hazard,
            Self::Consumption { .. } => Cause::Consumption,
            _ => Cause::default(),
        }
    }
}

/// How a hit's damage was worked out: `attack` * `scale` * `limb` * `resisted`, against `defense`,
/// * `guard`. Each step rounds down, and leaves at least 1 unless it multiplies by 0.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionWorking {
    /// The attack rating times the move's multiplier.
    pub(crate) attack: i32,
    /// What a charge, the move's `power`, statuses and the difficulty make of it.
    pub(crate) scale: Percent,
    /// The victim's defense.
    pub(crate) defense: i32,
    /// What is left after defense.
    pub(crate) defended: i32,
    /// What a block lets through, or a guard break's `k_break`, or else 100%.
    pub(crate) guard: Percent,
    /// The poise damage.
    pub(crate) poise: i32,
    /// What the limb or the trunk that it was on makes of it.
    pub(crate) limb: Percent,
    /// What the victim's resistances leave of its damage types.
    pub(crate) resisted: Percent,
}

impl ToC for bossforge::action::Working {
    type C = ActionWorking;

    fn to_c(&self) -> ActionWorking {
        let mut flat = ActionWorking::default();
        let Self { attack, scale, defense, defended, guard, poise, limb, resisted, .. } = self;
        flat.attack = attack.to_c();
        flat.scale = scale.to_c();
        flat.defense = defense.to_c();
        flat.defended = defended.to_c();
        flat.guard = guard.to_c();
        flat.poise = poise.to_c();
        flat.limb = limb.to_c();
        flat.resisted = resisted.to_c();
        flat
    }
}

/// Which way a roll or a parry missed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Miss {
    #[default]
    None,
    /// Its active part was over.
    Early,
    /// Its active part had not begun.
    Late,
}

impl ToC for bossforge::action::Miss {
    type C = Miss;

    fn to_c(&self) -> Miss {
        match self {
            Self::Early { .. } => Miss::Early,
            Self::Late { .. } => Miss::Late,
            _ => Miss::default(),
        }
    }
}

/// What a monster knows of its target.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Awareness {
    #[default]
    None,
    /// It stands at its post.
    Unaware,
    /// It has seen or heard something, and goes to look.
    Suspicious,
    /// It fights.
    Combat,
    /// It has lost its target, and looks where it last was.
    Searching,
    /// It has given up, and goes back to its post.
    Returning,
}

impl ToC for bossforge::action::Awareness {
    type C = Awareness;

    fn to_c(&self) -> Awareness {
        match self {
            Self::Unaware { .. } => Awareness::Unaware,
            Self::Suspicious { .. } => Awareness::Suspicious,
            Self::Combat { .. } => Awareness::Combat,
            Self::Searching { .. } => Awareness::Searching,
            Self::Returning { .. } => Awareness::Returning,
            _ => Awareness::default(),
        }
    }
}

/// A moment in an animation. Strikes are counted from 0.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Signal {
    #[default]
    None,
    /// A strike can hit from now on.
    Open,
    /// A strike can hit no more.
    Close,
    /// The move may be cut by a transition from now on. It is never waited for.
    SafePoint,
    /// The move or the transition has played out.
    Finish,
}

impl ToC for bossforge::action::Signal {
    type C = Signal;

    fn to_c(&self) -> Signal {
        match self {
            Self::Open { .. } => Signal::Open,
            Self::Close { .. } => Signal::Close,
            Self::SafePoint { .. } => Signal::SafePoint,
            Self::Finish { .. } => Signal::Finish,
            _ => Signal::default(),
        }
    }
}

/// How an actor can be reached.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Presence {
    #[default]
    None,
    /// In every way.
    Present,
    /// It can be hit, but not seen or locked on to.
    Hidden,
    /// Strikes pass through it, as through a roll.
    Dodging,
    /// Only projectiles reach it, and it passes over bodies and zones.
    Flying,
    /// No foe can reach it or lock on to it, and it passes under bodies and zones.
    Burrowed,
    /// It can be hit, and it passes through bodies.
    Passing,
    /// It has left the arena. Nothing reaches it, and no wall hides its target from it.
    Away,
}

impl ToC for bossforge::action::Presence {
    type C = Presence;

    fn to_c(&self) -> Presence {
        match self {
            Self::Present { .. } => Presence::Present,
            Self::Hidden { .. } => Presence::Hidden,
            Self::Dodging { .. } => Presence::Dodging,
            Self::Passing { .. } => Presence::Passing,
            Self::Flying { .. } => Presence::Flying,
            Self::Burrowed { .. } => Presence::Burrowed,
            Self::Away { .. } => Presence::Away,
            _ => Presence::default(),
        }
    }
}

/// The kinds of event in real time. Times are ticks.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ActionHappening {
    #[default]
    None,
    /// A monster chose its next move, which begins at once.
    /// It has `move`, `reason`.
    Choice,
    /// The actor began a move. The host plays its cue, and its signals quote the ticket.
    /// It has `move`, `cue`, `ticket`.
    Move,
    /// The actor began a roll, a parry, a critical, a hold, the use of an item or a pick-up.
    /// It has `kind`, `action`, `cue`.
    Action,
    /// A charge or a delay holds the actor's windup still, until the release.
    Hold,
    /// The windup goes on, after being held for `ticks`.
    /// It has `ticks`.
    Release,
    /// A strike of the actor's move can hit. They are counted from 0.
    /// It has `strike`.
    Open,
    /// That strike can hit no more.
    /// It has `strike`.
    Close,
    /// The actor launched a projectile.
    /// It has `shot`, `at`.
    Shot,
    /// That projectile is gone. The actor may have died since launching it.
    /// It has `shot`.
    ShotEnd,
    /// What the actor was doing has ended: in its own time, or early if `cut`.
    /// It has `action`, `cut`.
    Finish,
    /// The actor began to raise its guard, or to lower it.
    /// It has `raised`.
    Guard,
    /// One of the player's buttons did nothing.
    /// It has `button`, `why`.
    Refused,
    /// The actor ran out of stamina.
    Exhausted,
    /// The actor lost HP. `amount` is after defense and after what its barrier `absorbed`, and `hp`
    /// is what is left. A hit has its `working`, and the `limb` that it was on.
    /// It has `source`, `amount`, `hp`, `cause`, `move`, `working`, `has_working`, `absorbed`, `limb`.
    Damage,
    /// A strike passed through the actor's roll.
    /// It has `source`.
    Evade,
    /// The actor is in a transition, a critical or a grab, or out of reach, and took no damage.
    /// It has `source`.
    Immune,
    /// The actor blocked a hit, for this much stamina, and is in GuardHit for `ticks`.
    /// It has `source`, `stamina`, `ticks`.
    Block,
    /// A hit emptied the actor's stamina, and broke its guard.
    /// It has `source`.
    GuardBreak,
    /// The actor was parried. It is Groggy once `left` more parries are 0.
    /// It has `by`, `left`.
    Parried,
    /// A roll or a parry missed a strike by this many ticks.
    /// It has `kind`, `miss`, `ticks`.
    Mistimed,
    /// The actor is held in a critical.
    /// It has `by`, `from_behind`.
    Seized,
    /// The actor flinches.
    /// It has `ticks`.
    Flinch,
    /// The actor is Groggy.
    /// It has `ticks`.
    Groggy,
    /// The actor is frozen. The host pauses its animation for as long.
    /// It has `ticks`.
    HitStop,
    /// The actor regained HP.
    /// It has `amount`, `hp`.
    Heal,
    /// The actor's max HP changed.
    /// It has `max_hp`, `hp`.
    MaxHp,
    /// A status took hold of the actor, or was renewed.
    /// It has `status`, `amount`, `ticks`.
    Status,
    /// A status left the actor.
    /// It has `status`.
    StatusEnd,
    /// A monster's awareness changed.
    /// It has `awareness`.
    Awareness,
    /// The player locked on to a target, or let go.
    /// It has `target`, `has_target`.
    Lock,
    /// A monster dropped loot.
    /// It has `gear`, `count`, `at`.
    Drop,
    /// The player picked loot up.
    /// It has `gear`, `count`.
    PickUp,
    /// The actor passed over a phase without entering it.
    /// It has `phase`.
    Skip,
    /// The actor began its transition into a phase, which takes `ticks` by the pack. The signal
    /// that ends it quotes the ticket.
    /// It has `phase`, `cue`, `ticks`, `ticket`.
    Transition,
    /// The actor completed its transition into a phase.
    /// It has `phase`.
    Phase,
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight.
    /// It has `hp`, `at`.
    Summon,
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor died.
    Death,
    /// The host's signal came this many ticks after the pack has it, or before if below 0. What the
    /// simulator measures is then not what the game plays.
    /// It has `action`, `signal`, `strike`, `ticks`.
    Drift,
    /// The host's signal did not come, and the fight went on without it.
    /// It has `action`, `signal`, `strike`.
    TimedOut,
    /// The fight ended. The actor is the player.
    /// It has `outcome`.
    End,
    /// The actor left the fight alive.
    Flee,
    /// A zone of the actor's has appeared. It is a warning for `delay`, and then works for `ticks`.
    /// It has `zone`, `zone_id`, `at`, `delay`, `ticks`.
    Zone,
    /// That zone is gone. The actor may have died since making it.
    /// It has `zone`, `zone_id`.
    ZoneEnd,
    /// The actor has been grabbed, and is held for up to `ticks`.
    /// It has `by`, `ticks`.
    Grab,
    /// The actor has struggled free of the one that it was held `by`.
    /// It has `by`.
    Escape,
    /// The actor is in another place at once. A host that moves the actors puts it there.
    /// It has `from`, `to`.
    Teleport,
    /// The actor is carried this many millimetres away from a blow, or if below 0, towards it.
    /// It has `distance`.
    Knockback,
    /// The actor is on the ground for `ticks`, and then gets up.
    /// It has `ticks`.
    Knockdown,
    /// The actor has gone out of reach, or is back.
    /// It has `presence`.
    Presence,
    /// One of the actor's limbs has broken.
    /// It has `limb`.
    LimbBreaks,
    /// That limb is whole again.
    /// It has `limb`.
    LimbMends,
    /// An effect or its return has changed the actor's barrier by `amount`, to `barrier`.
    /// It has `amount`, `barrier`.
    Barrier,
    /// The last of the actor's barrier is gone.
    BarrierBreaks,
    /// The actor's HP has changed with that of another, whose health bar it shares.
    /// It has `max_hp`, `hp`.
    SharedHp,
    /// A price or an effect has changed one of the player's resources by `amount`, to `left`.
    /// It has `resource`, `amount`, `left`.
    Resource,
    /// A monster has turned on another foe.
    /// It has `target`.
    Target,
    /// A monster has come back from the end of its leash, and is as it was when it arrived.
    /// It has `hp`.
    Reset,
    /// The actor has changed the arena.
    /// It has `arena`.
    Arena,
}

/// Something that happened in a fight in real time.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionEvent {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: ActionHappening,
    /// The tick, from 1. What happens as the fight starts is at 0.
    pub(crate) t: i32,
    /// Whom it happened to, or who did it.
    pub(crate) actor: Actor,
    /// The same actor, as reports and views name it.
    pub(crate) id: ActorId,
    pub(crate) ticket: Ticket,
    pub(crate) source: Source,
    pub(crate) by: Source,
    pub(crate) target: Source,
    pub(crate) r#move: LabelPointer,
    pub(crate) action: LabelPointer,
    pub(crate) phase: LabelPointer,
    pub(crate) status: LabelPointer,
    pub(crate) gear: LabelPointer,
    pub(crate) at: Position,
    pub(crate) shot: ShotId,
    pub(crate) amount: i32,
    pub(crate) hp: i32,
    pub(crate) max_hp: i32,
    pub(crate) stamina: i32,
    pub(crate) ticks: i32,
    pub(crate) strike: i32,
    pub(crate) count: i32,
    pub(crate) left: i32,
    pub(crate) kind: ActionKind,
    pub(crate) reason: Reason,
    pub(crate) cause: Cause,
    pub(crate) button: Buttons,
    pub(crate) why: Denial,
    pub(crate) miss: Miss,
    pub(crate) awareness: Awareness,
    pub(crate) signal: Signal,
    pub(crate) outcome: Outcome,
    pub(crate) cut: bool,
    pub(crate) raised: bool,
    pub(crate) from_behind: bool,
    pub(crate) cue: LabelPointer,
    pub(crate) working: ActionWorking,
    /// Whether it has `working`.
    pub(crate) has_working: bool,
    /// Whether it has `target`.
    pub(crate) has_target: bool,
    pub(crate) absorbed: i32,
    pub(crate) limb: LabelPointer,
    pub(crate) zone: LabelPointer,
    pub(crate) zone_id: ZoneId,
    pub(crate) delay: i32,
    pub(crate) from: Position,
    pub(crate) to: Position,
    pub(crate) distance: i32,
    pub(crate) presence: Presence,
    pub(crate) barrier: i32,
    pub(crate) resource: LabelPointer,
    pub(crate) arena: LabelPointer,
}

impl ToC for bossforge::action::Event<'_> {
    type C = ActionEvent;

    fn to_c(&self) -> ActionEvent {
        let mut flat = ActionEvent::default();
        let Self { t, what, actor, id, .. } = self;
        flat.t = t.to_c();
        match what {
            bossforge::action::Happening::Choice { chosen, reason, .. } => {
                flat.what = ActionHappening::Choice;
                flat.r#move = chosen.to_c();
                flat.reason = reason.to_c();
            }
            bossforge::action::Happening::Move { used, cue, ticket, .. } => {
                flat.what = ActionHappening::Move;
                flat.r#move = used.to_c();
                flat.cue = cue.to_c();
                flat.ticket = ticket.to_c();
            }
            bossforge::action::Happening::Action { kind, action, cue, .. } => {
                flat.what = ActionHappening::Action;
                flat.kind = kind.to_c();
                flat.action = action.to_c();
                flat.cue = cue.to_c();
            }
            bossforge::action::Happening::Hold { .. } => {
                flat.what = ActionHappening::Hold;
            }
            bossforge::action::Happening::Release { ticks, .. } => {
                flat.what = ActionHappening::Release;
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Open { strike, .. } => {
                flat.what = ActionHappening::Open;
                flat.strike = strike.to_c();
            }
            bossforge::action::Happening::Close { strike, .. } => {
                flat.what = ActionHappening::Close;
                flat.strike = strike.to_c();
            }
            bossforge::action::Happening::Shot { shot, at, .. } => {
                flat.what = ActionHappening::Shot;
                flat.shot = shot.to_c();
                flat.at = at.to_c();
            }
            bossforge::action::Happening::ShotEnd { shot, .. } => {
                flat.what = ActionHappening::ShotEnd;
                flat.shot = shot.to_c();
            }
            bossforge::action::Happening::Finish { action, cut, .. } => {
                flat.what = ActionHappening::Finish;
                flat.action = action.to_c();
                flat.cut = cut.to_c();
            }
            bossforge::action::Happening::Guard { raised, .. } => {
                flat.what = ActionHappening::Guard;
                flat.raised = raised.to_c();
            }
            bossforge::action::Happening::Refused { button, why, .. } => {
                flat.what = ActionHappening::Refused;
                flat.button = button.to_c();
                flat.why = why.to_c();
            }
            bossforge::action::Happening::Exhausted { .. } => {
                flat.what = ActionHappening::Exhausted;
            }
            bossforge::action::Happening::Damage { source, amount, hp, cause, by, working, absorbed, limb, .. } => {
                flat.what = ActionHappening::Damage;
                flat.source = source.to_c();
                flat.amount = amount.to_c();
                flat.hp = hp.to_c();
                flat.cause = cause.to_c();
                flat.r#move = by.to_c();
                flat.working = working.to_c();
                flat.has_working = working.is_some();
                flat.absorbed = absorbed.to_c();
                flat.limb = limb.to_c();
            }
            bossforge::action::Happening::Evade { source, .. } => {
                flat.what = ActionHappening::Evade;
                flat.source = source.to_c();
            }
            bossforge::action::Happening::Immune { source, .. } => {
                flat.what = ActionHappening::Immune;
                flat.source = source.to_c();
            }
            bossforge::action::Happening::Block { source, stamina, ticks, .. } => {
                flat.what = ActionHappening::Block;
                flat.source = source.to_c();
                flat.stamina = stamina.to_c();
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::GuardBreak { source, .. } => {
                flat.what = ActionHappening::GuardBreak;
                flat.source = source.to_c();
            }
            bossforge::action::Happening::Parried { by, left, .. } => {
                flat.what = ActionHappening::Parried;
                flat.by = by.to_c();
                flat.left = left.to_c();
            }
            bossforge::action::Happening::Mistimed { kind, miss, ticks, .. } => {
                flat.what = ActionHappening::Mistimed;
                flat.kind = kind.to_c();
                flat.miss = miss.to_c();
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Seized { by, from_behind, .. } => {
                flat.what = ActionHappening::Seized;
                flat.by = by.to_c();
                flat.from_behind = from_behind.to_c();
            }
            bossforge::action::Happening::Flinch { ticks, .. } => {
                flat.what = ActionHappening::Flinch;
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Groggy { ticks, .. } => {
                flat.what = ActionHappening::Groggy;
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::HitStop { ticks, .. } => {
                flat.what = ActionHappening::HitStop;
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Heal { amount, hp, .. } => {
                flat.what = ActionHappening::Heal;
                flat.amount = amount.to_c();
                flat.hp = hp.to_c();
            }
            bossforge::action::Happening::MaxHp { max_hp, hp, .. } => {
                flat.what = ActionHappening::MaxHp;
                flat.max_hp = max_hp.to_c();
                flat.hp = hp.to_c();
            }
            bossforge::action::Happening::Status { status, amount, ticks, .. } => {
                flat.what = ActionHappening::Status;
                flat.status = status.to_c();
                flat.amount = amount.to_c();
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::StatusEnd { status, .. } => {
                flat.what = ActionHappening::StatusEnd;
                flat.status = status.to_c();
            }
            bossforge::action::Happening::Awareness { awareness, .. } => {
                flat.what = ActionHappening::Awareness;
                flat.awareness = awareness.to_c();
            }
            bossforge::action::Happening::Lock { target, .. } => {
                flat.what = ActionHappening::Lock;
                flat.target = target.to_c();
                flat.has_target = target.is_some();
            }
            bossforge::action::Happening::Drop { gear, count, at, .. } => {
                flat.what = ActionHappening::Drop;
                flat.gear = gear.to_c();
                flat.count = count.to_c();
                flat.at = at.to_c();
            }
            bossforge::action::Happening::PickUp { gear, count, .. } => {
                flat.what = ActionHappening::PickUp;
                flat.gear = gear.to_c();
                flat.count = count.to_c();
            }
            bossforge::action::Happening::Skip { phase, .. } => {
                flat.what = ActionHappening::Skip;
                flat.phase = phase.to_c();
            }
            bossforge::action::Happening::Transition { phase, cue, ticks, ticket, .. } => {
                flat.what = ActionHappening::Transition;
                flat.phase = phase.to_c();
                flat.cue = cue.to_c();
                flat.ticks = ticks.to_c();
                flat.ticket = ticket.to_c();
            }
            bossforge::action::Happening::Phase { phase, .. } => {
                flat.what = ActionHappening::Phase;
                flat.phase = phase.to_c();
            }
            bossforge::action::Happening::Enrage { .. } => {
                flat.what = ActionHappening::Enrage;
            }
            bossforge::action::Happening::Summon { hp, at, .. } => {
                flat.what = ActionHappening::Summon;
                flat.hp = hp.to_c();
                flat.at = at.to_c();
            }
            bossforge::action::Happening::Split { .. } => {
                flat.what = ActionHappening::Split;
            }
            bossforge::action::Happening::Flee { .. } => {
                flat.what = ActionHappening::Flee;
            }
            bossforge::action::Happening::Death { .. } => {
                flat.what = ActionHappening::Death;
            }
            bossforge::action::Happening::Drift { action, signal, ticks, .. } => {
                flat.what = ActionHappening::Drift;
                flat.action = action.to_c();
                flat.signal = signal.to_c();
                flat.strike = strike_of(signal);
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::TimedOut { action, signal, .. } => {
                flat.what = ActionHappening::TimedOut;
                flat.action = action.to_c();
                flat.signal = signal.to_c();
                flat.strike = strike_of(signal);
            }
            bossforge::action::Happening::End { outcome, .. } => {
                flat.what = ActionHappening::End;
                flat.outcome = outcome.to_c();
            }
            bossforge::action::Happening::Zone { zone, zone_id, at, delay, ticks, .. } => {
                flat.what = ActionHappening::Zone;
                flat.zone = zone.to_c();
                flat.zone_id = zone_id.to_c();
                flat.at = at.to_c();
                flat.delay = delay.to_c();
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::ZoneEnd { zone, zone_id, .. } => {
                flat.what = ActionHappening::ZoneEnd;
                flat.zone = zone.to_c();
                flat.zone_id = zone_id.to_c();
            }
            bossforge::action::Happening::Grab { by, ticks, .. } => {
                flat.what = ActionHappening::Grab;
                flat.by = by.to_c();
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Escape { by, .. } => {
                flat.what = ActionHappening::Escape;
                flat.by = by.to_c();
            }
            bossforge::action::Happening::Teleport { from, to, .. } => {
                flat.what = ActionHappening::Teleport;
                flat.from = from.to_c();
                flat.to = to.to_c();
            }
            bossforge::action::Happening::Knockback { distance, .. } => {
                flat.what = ActionHappening::Knockback;
                flat.distance = distance.to_c();
            }
            bossforge::action::Happening::Knockdown { ticks, .. } => {
                flat.what = ActionHappening::Knockdown;
                flat.ticks = ticks.to_c();
            }
            bossforge::action::Happening::Presence { presence, .. } => {
                flat.what = ActionHappening::Presence;
                flat.presence = presence.to_c();
            }
            bossforge::action::Happening::LimbBreaks { limb, .. } => {
                flat.what = ActionHappening::LimbBreaks;
                flat.limb = limb.to_c();
            }
            bossforge::action::Happening::LimbMends { limb, .. } => {
                flat.what = ActionHappening::LimbMends;
                flat.limb = limb.to_c();
            }
            bossforge::action::Happening::Barrier { amount, barrier, .. } => {
                flat.what = ActionHappening::Barrier;
                flat.amount = amount.to_c();
                flat.barrier = barrier.to_c();
            }
            bossforge::action::Happening::BarrierBreaks { .. } => {
                flat.what = ActionHappening::BarrierBreaks;
            }
            bossforge::action::Happening::SharedHp { max_hp, hp, .. } => {
                flat.what = ActionHappening::SharedHp;
                flat.max_hp = max_hp.to_c();
                flat.hp = hp.to_c();
            }
            bossforge::action::Happening::Resource { resource, amount, left, .. } => {
                flat.what = ActionHappening::Resource;
                flat.resource = resource.to_c();
                flat.amount = amount.to_c();
                flat.left = left.to_c();
            }
            bossforge::action::Happening::Target { target, .. } => {
                flat.what = ActionHappening::Target;
                flat.target = target.to_c();
            }
            bossforge::action::Happening::Reset { hp, .. } => {
                flat.what = ActionHappening::Reset;
                flat.hp = hp.to_c();
            }
            bossforge::action::Happening::Arena { arena, .. } => {
                flat.what = ActionHappening::Arena;
                flat.arena = arena.to_c();
            }
            _ => {}
        }
        flat.actor = actor.to_c();
        flat.id = id.to_c();
        flat
    }
}

/// The state of an actor. A roll, a parry, a block and the use of an item are actions beside it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum State {
    #[default]
    None,
    /// Standing.
    Idle,
    /// Moving at the usual pace.
    Move,
    /// Walking.
    Walk,
    /// Sprinting.
    Sprint,
    /// Attacking.
    Hit,
    /// Flinching, knocked down, or held in a critical or a grab.
    Hitted,
    /// Stiff after a block.
    GuardHit,
    /// Open to a critical.
    Groggy,
    /// Picking loot up.
    PickUp,
    /// Dead, for good.
    Dead,
}

impl ToC for bossforge::action::State {
    type C = State;

    fn to_c(&self) -> State {
        match self {
            Self::Idle { .. } => State::Idle,
            Self::Move { .. } => State::Move,
            Self::Walk { .. } => State::Walk,
            Self::Sprint { .. } => State::Sprint,
            Self::Hit { .. } => State::Hit,
            Self::Hitted { .. } => State::Hitted,
            Self::GuardHit { .. } => State::GuardHit,
            Self::Groggy { .. } => State::Groggy,
            Self::PickUp { .. } => State::PickUp,
            Self::Dead { .. } => State::Dead,
            _ => State::default(),
        }
    }
}

/// The three parts of every action.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Stage {
    #[default]
    None,
    /// Before it works.
    Windup,
    /// While it works.
    Active,
    /// After it has worked.
    Recovery,
}

impl ToC for bossforge::action::Stage {
    type C = Stage;

    fn to_c(&self) -> Stage {
        match self {
            Self::Windup { .. } => Stage::Windup,
            Self::Active { .. } => Stage::Active,
            Self::Recovery { .. } => Stage::Recovery,
            _ => Stage::default(),
        }
    }
}

/// The shape of a strike or a zone. A strike's starts at its owner's centre.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ShapeKind {
    #[default]
    None,
    /// A slice of a circle, this many degrees wide in all.
    /// It has `reach`, `degrees`.
    Arc,
    /// A rectangle.
    /// It has `length`, `width`.
    Box,
    /// A circle whose centre is `ahead` of its owner's.
    /// It has `radius`, `ahead`.
    Circle,
}

/// The shape of a strike or a zone. A strike's starts at its owner's centre.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ShapeView {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: ShapeKind,
    pub(crate) reach: i32,
    pub(crate) degrees: i32,
    pub(crate) length: i32,
    pub(crate) width: i32,
    pub(crate) radius: i32,
    pub(crate) ahead: i32,
}

impl ToC for bossforge::action::ShapeView {
    type C = ShapeView;

    fn to_c(&self) -> ShapeView {
        let mut flat = ShapeView::default();
        match self {
            bossforge::action::ShapeView::Arc { reach, degrees, .. } => {
                flat.what = ShapeKind::Arc;
                flat.reach = reach.to_c();
                flat.degrees = degrees.to_c();
            }
            bossforge::action::ShapeView::Box { length, width, .. } => {
                flat.what = ShapeKind::Box;
                flat.length = length.to_c();
                flat.width = width.to_c();
            }
            bossforge::action::ShapeView::Circle { radius, ahead, .. } => {
                flat.what = ShapeKind::Circle;
                flat.radius = radius.to_c();
                flat.ahead = ahead.to_c();
            }
            _ => {}
        }
        flat
    }
}

/// An action under way. Times are ticks.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionView {
    /// Its id, name and cue.
    pub(crate) label: LabelPointer,
    /// What sort it is.
    pub(crate) kind: ActionKind,
    /// What signals about it must quote.
    pub(crate) ticket: Ticket,
    /// The part that it is in. The gap before a later strike is a windup.
    pub(crate) stage: Stage,
    /// The strike that is open, or that comes next, counted from 0.
    pub(crate) strike: i32,
    /// Where that strike hits, unless it is a projectile or a critical, or there is none.
    pub(crate) shape: ShapeView,
    /// The clock at which the active part that is open or comes next opens, and at which it closes.
    /// In the recovery, those of the last one.
    pub(crate) window_start: i32,
    /// The clock at which the active part that is open or comes next opens, and at which it closes.
    /// In the recovery, those of the last one.
    pub(crate) window_end: i32,
    /// How far it has run, from 0, leaving out hit-stop and holds.
    pub(crate) clock: i32,
    /// How long it runs in all.
    pub(crate) length: i32,
    /// Whether a charge or a delay is holding it.
    pub(crate) is_held: bool,
    /// Which way that strike points on the ground, which may not be the way that its owner faces.
    pub(crate) direction: Angle,
    /// Where its leap is going, until it is there.
    pub(crate) lands_at: Position,
    /// Whether it has `lands_at`.
    pub(crate) has_lands_at: bool,
}

impl ToC for bossforge::action::ActionView<'_> {
    type C = ActionView;

    fn to_c(&self) -> ActionView {
        let mut flat = ActionView::default();
        let Self { label, kind, ticket, stage, strike, shape, window, clock, length, is_held, direction, lands_at, .. } = self;
        flat.label = label.to_c();
        flat.kind = kind.to_c();
        flat.ticket = ticket.to_c();
        flat.stage = stage.to_c();
        flat.strike = strike.to_c();
        flat.shape = shape.to_c();
        flat.window_start = window[0].to_c();
        flat.window_end = window[1].to_c();
        flat.clock = clock.to_c();
        flat.length = length.to_c();
        flat.is_held = is_held.to_c();
        flat.direction = direction.to_c();
        flat.lands_at = lands_at.to_c();
        flat.has_lands_at = lands_at.is_some();
        flat
    }
}

/// How much is left of something.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Gauge {
    /// From 0 to `max`.
    pub(crate) now: i32,
    /// When it is full.
    pub(crate) max: i32,
}

impl ToC for bossforge::action::Gauge {
    type C = Gauge;

    fn to_c(&self) -> Gauge {
        let mut flat = Gauge::default();
        let Self { now, max, .. } = self;
        flat.now = now.to_c();
        flat.max = max.to_c();
        flat
    }
}

/// The ways in which an actor can be unable to act.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Stun {
    #[default]
    None,
    /// Flinching.
    Flinch,
    /// Stiff after a block.
    GuardHit,
    /// Open to a critical.
    Groggy,
    /// Held in another's critical.
    Seized,
    /// Held in a grab.
    Grabbed,
    /// Knocked down.
    Down,
    /// Getting up. Strikes pass through it, and a player can roll.
    Rising,
}

impl ToC for bossforge::action::Stun {
    type C = Stun;

    fn to_c(&self) -> Stun {
        match self {
            Self::Flinch { .. } => Stun::Flinch,
            Self::GuardHit { .. } => Stun::GuardHit,
            Self::Groggy { .. } => Stun::Groggy,
            Self::Seized { .. } => Stun::Seized,
            Self::Grabbed { .. } => Stun::Grabbed,
            Self::Down { .. } => Stun::Down,
            Self::Rising { .. } => Stun::Rising,
            _ => Stun::default(),
        }
    }
}

/// A player or a monster. Lengths are millimetres.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActorView {
    /// What reports call it.
    pub(crate) id: ActorId,
    /// Who it is.
    pub(crate) actor: Actor,
    /// Where its centre is.
    pub(crate) at: Position,
    /// Which way it faces. In a hosted fight, which way it wants to.
    pub(crate) facing: Angle,
    /// How fast it moves, for each second. In a hosted fight, how fast it wants to.
    pub(crate) velocity: Position,
    /// Where a monster is making for, if anywhere. A host can give this to its own path-finder.
    pub(crate) destination: Position,
    /// Whether it has `destination`.
    pub(crate) has_destination: bool,
    /// The radius of its body.
    pub(crate) radius: i32,
    /// Which of the ten states it is in.
    pub(crate) state: State,
    /// The action that it is in, other than a block.
    pub(crate) action: ActionView,
    /// How far its block has got, if it is in one.
    pub(crate) block: Stage,
    /// Its HP.
    pub(crate) hp: Gauge,
    /// Its stamina, rounded up.
    pub(crate) stamina: Gauge,
    /// Its poise.
    pub(crate) poise: Gauge,
    /// The stability of its guard, if it has one, in whole percent.
    pub(crate) stability: Gauge,
    /// What a monster knows of its target.
    pub(crate) awareness: Awareness,
    /// A monster's phase, if it has several.
    pub(crate) phase: LabelPointer,
    /// Whether it is in the transition into that phase.
    pub(crate) in_transition: bool,
    /// Whether it is enraged.
    pub(crate) is_enraged: bool,
    /// Whether it is in hit-stop.
    pub(crate) is_frozen: bool,
    /// Whether its stamina has run out, and too little is back for it to act.
    pub(crate) is_exhausted: bool,
    /// Whether it has `action`.
    pub(crate) has_action: bool,
    /// Whether it has `stability`.
    pub(crate) has_stability: bool,
    /// Those with the same number fight together. The monsters' is 0, and the players' is 1.
    pub(crate) side: i32,
    /// Whom a player has locked on to, or whom a monster in combat is after.
    pub(crate) target: ActorId,
    /// Whether it has `target`.
    pub(crate) has_target: bool,
    /// How it can be reached.
    pub(crate) presence: Presence,
    /// Why it cannot act, if it is stunned.
    pub(crate) stun: Stun,
    /// For a player in a grab that can be escaped, the presses that it has made of those that it needs.
    pub(crate) escape: Gauge,
    /// Whether it has `escape`.
    pub(crate) has_escape: bool,
    /// Its barrier, if it has one of its own or has been given some.
    pub(crate) barrier: Gauge,
    /// Whether it has `barrier`.
    pub(crate) has_barrier: bool,
    /// Whether its HP is a bar that it shares with others.
    pub(crate) shares_hp: bool,
    /// How fast it plays windups and recoveries, of which 1 is as the pack has them.
    pub(crate) haste: Percent,
    /// Whether it is a thing, which neither walks nor chooses moves.
    pub(crate) is_prop: bool,
    /// The monster that it rides.
    pub(crate) mount: ActorId,
    /// Whether it has `mount`.
    pub(crate) has_mount: bool,
}

impl ToC for bossforge::action::ActorView<'_> {
    type C = ActorView;

    fn to_c(&self) -> ActorView {
        let mut flat = ActorView::default();
        let Self { id, actor, at, facing, velocity, destination, radius, state, action, block, is_frozen, hp, stamina, is_exhausted, poise, stability, awareness, phase, in_transition, is_enraged, side, target, presence, stun, escape, barrier, shares_hp, haste, is_prop, mount, .. } = self;
        flat.id = id.to_c();
        flat.actor = actor.to_c();
        flat.at = at.to_c();
        flat.facing = facing.to_c();
        flat.velocity = velocity.to_c();
        flat.destination = destination.to_c();
        flat.has_destination = destination.is_some();
        flat.radius = radius.to_c();
        flat.state = state.to_c();
        flat.action = action.to_c();
        flat.has_action = action.is_some();
        flat.block = block.to_c();
        flat.is_frozen = is_frozen.to_c();
        flat.hp = hp.to_c();
        flat.stamina = stamina.to_c();
        flat.is_exhausted = is_exhausted.to_c();
        flat.poise = poise.to_c();
        flat.stability = stability.to_c();
        flat.has_stability = stability.is_some();
        flat.awareness = awareness.to_c();
        flat.phase = phase.to_c();
        flat.in_transition = in_transition.to_c();
        flat.is_enraged = is_enraged.to_c();
        flat.side = side.to_c();
        flat.target = target.to_c();
        flat.has_target = target.is_some();
        flat.presence = presence.to_c();
        flat.stun = stun.to_c();
        flat.escape = escape.to_c();
        flat.has_escape = escape.is_some();
        flat.barrier = barrier.to_c();
        flat.has_barrier = barrier.is_some();
        flat.shares_hp = shares_hp.to_c();
        flat.haste = haste.to_c();
        flat.is_prop = is_prop.to_c();
        flat.mount = mount.to_c();
        flat.has_mount = mount.is_some();
        flat
    }
}

/// What only a player has, in real time.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionPlayerView {
    /// The monster that it is locked on to.
    pub(crate) lock: ActorId,
    /// Whether it has `lock`.
    pub(crate) has_lock: bool,
    /// The attack rating of its weapon.
    pub(crate) attack: i32,
    /// Its defense.
    pub(crate) defense: i32,
    /// The weight that it carries, as a share of its limit.
    pub(crate) load: Percent,
    /// The roll that this load allows.
    pub(crate) roll: LabelPointer,
    /// Whether it holds its weapon in both hands.
    pub(crate) is_two_handed: bool,
    /// How many millimetres away it can be heard.
    pub(crate) noise: i32,
    /// Its actor.
    pub(crate) id: ActorId,
    /// The monster that its pick-up button would use, if no loot came first.
    pub(crate) usable: ActorId,
    /// Whether it has `usable`.
    pub(crate) has_usable: bool,
}

impl ToC for bossforge::action::PlayerView<'_> {
    type C = ActionPlayerView;

    fn to_c(&self) -> ActionPlayerView {
        let mut flat = ActionPlayerView::default();
        let Self { lock, attack, defense, load, roll, is_two_handed, noise, id, usable, .. } = self;
        flat.lock = lock.to_c();
        flat.has_lock = lock.is_some();
        flat.attack = attack.to_c();
        flat.defense = defense.to_c();
        flat.load = load.to_c();
        flat.roll = roll.to_c();
        flat.is_two_handed = is_two_handed.to_c();
        flat.noise = noise.to_c();
        flat.id = id.to_c();
        flat.usable = usable.to_c();
        flat.has_usable = usable.is_some();
        flat
    }
}

/// The key that a pack declares a piece of gear under.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum GearKind {
    #[default]
    None,
    Weapon,
    Shield,
    Armor,
    Part,
    Item,
}

impl ToC for bossforge::action::GearKind {
    type C = GearKind;

    fn to_c(&self) -> GearKind {
        match self {
            Self::Weapon { .. } => GearKind::Weapon,
            Self::Shield { .. } => GearKind::Shield,
            Self::Armor { .. } => GearKind::Armor,
            Self::Part { .. } => GearKind::Part,
            Self::Item { .. } => GearKind::Item,
            _ => GearKind::default(),
        }
    }
}

/// Something that the player owns.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GearView {
    /// Its id and name.
    pub(crate) label: LabelPointer,
    /// What sort of thing it is.
    pub(crate) kind: GearKind,
    /// How many.
    pub(crate) count: i32,
    /// For an item, what the controls call it.
    pub(crate) item: u16,
    /// Whether it is worn.
    pub(crate) is_worn: bool,
    /// For a part, how it makes the weapon look.
    pub(crate) look: LabelPointer,
    /// Whether it has `item`.
    pub(crate) has_item: bool,
    /// Whether it is an item that is kept when it is used, such as a spell.
    pub(crate) is_reusable: bool,
}

impl ToC for bossforge::action::GearView<'_> {
    type C = GearView;

    fn to_c(&self) -> GearView {
        let mut flat = GearView::default();
        let Self { label, kind, count, is_worn, item, look, is_reusable, .. } = self;
        flat.label = label.to_c();
        flat.kind = kind.to_c();
        flat.count = count.to_c();
        flat.is_worn = is_worn.to_c();
        flat.item = item.unwrap_or(0);
        flat.has_item = item.is_some();
        flat.look = look.to_c();
        flat.is_reusable = is_reusable.to_c();
        flat
    }
}

/// A status that an actor has, or that is building up on it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionStatusView {
    /// Its id, name and icon.
    pub(crate) status: LabelPointer,
    /// How much of it there is.
    pub(crate) amount: i32,
    /// The amount at which it will take hold, if it has not yet.
    pub(crate) threshold: i32,
    /// How long it has left.
    pub(crate) ticks: i32,
    /// Whether it has `threshold`.
    pub(crate) has_threshold: bool,
    /// Whether it stands for one of the player's relics.
    pub(crate) is_relic: bool,
}

impl ToC for bossforge::action::StatusView<'_> {
    type C = ActionStatusView;

    fn to_c(&self) -> ActionStatusView {
        let mut flat = ActionStatusView::default();
        let Self { status, amount, threshold, ticks, is_relic, .. } = self;
        flat.status = status.to_c();
        flat.amount = amount.to_c();
        flat.threshold = threshold.to_c();
        flat.has_threshold = threshold.is_some();
        flat.ticks = ticks.to_c();
        flat.is_relic = is_relic.to_c();
        flat
    }
}

/// A projectile in flight.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ShotView {
    /// What reports call it.
    pub(crate) id: ShotId,
    /// Who launched it.
    pub(crate) owner: ActorId,
    /// The move or the item that it came from.
    pub(crate) label: LabelPointer,
    /// Where it is.
    pub(crate) at: Position,
    /// How fast it flies, for each second.
    pub(crate) velocity: Position,
    /// Its radius.
    pub(crate) radius: i32,
    /// Where it will land, if it is lobbed. Its own place then has a height, for drawing.
    pub(crate) lands_at: Position,
    /// Whether it has `lands_at`.
    pub(crate) has_lands_at: bool,
}

impl ToC for bossforge::action::ShotView<'_> {
    type C = ShotView;

    fn to_c(&self) -> ShotView {
        let mut flat = ShotView::default();
        let Self { id, owner, label, at, velocity, radius, lands_at, .. } = self;
        flat.id = id.to_c();
        flat.owner = owner.to_c();
        flat.label = label.to_c();
        flat.at = at.to_c();
        flat.velocity = velocity.to_c();
        flat.radius = radius.to_c();
        flat.lands_at = lands_at.to_c();
        flat.has_lands_at = lands_at.is_some();
        flat
    }
}

/// Loot on the ground.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct DropView {
    /// What it is.
    pub(crate) gear: LabelPointer,
    /// How many.
    pub(crate) count: i32,
    /// Where it lies.
    pub(crate) at: Position,
}

impl ToC for bossforge::action::DropView<'_> {
    type C = DropView;

    fn to_c(&self) -> DropView {
        let mut flat = DropView::default();
        let Self { gear, count, at, .. } = self;
        flat.gear = gear.to_c();
        flat.count = count.to_c();
        flat.at = at.to_c();
        flat
    }
}

/// A zone, or a patch of one of the arena's hazards. Lengths are millimetres, and times are ticks.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ZoneView {
    /// What events call it. A hazard has none.
    pub(crate) id: ZoneId,
    /// Whether it has `id`.
    pub(crate) has_id: bool,
    /// Its kind.
    pub(crate) label: LabelPointer,
    /// Who made it, unless it is a hazard.
    pub(crate) owner: ActorId,
    /// Whether it has `owner`.
    pub(crate) has_owner: bool,
    /// Where its shape starts.
    pub(crate) at: Position,
    /// Which way its shape points.
    pub(crate) facing: Angle,
    /// Its shape, at the size that it has now.
    pub(crate) shape: ShapeView,
    /// For a ring, the radius of the safe ground inside it.
    pub(crate) hole: i32,
    /// How much is left of the time for which it is only a warning.
    pub(crate) warning: Gauge,
    /// How long it has left in all, unless it is a hazard.
    pub(crate) ticks: i32,
    /// Whether it has `ticks`.
    pub(crate) has_ticks: bool,
    /// Whether it harms the players.
    pub(crate) is_dangerous: bool,
}

impl ToC for bossforge::action::ZoneView<'_> {
    type C = ZoneView;

    fn to_c(&self) -> ZoneView {
        let mut flat = ZoneView::default();
        let Self { id, label, owner, at, facing, shape, hole, warning, ticks, is_dangerous, .. } = self;
        flat.id = id.to_c();
        flat.has_id = id.is_some();
        flat.label = label.to_c();
        flat.owner = owner.to_c();
        flat.has_owner = owner.is_some();
        flat.at = at.to_c();
        flat.facing = facing.to_c();
        flat.shape = shape.to_c();
        flat.hole = hole.to_c();
        flat.warning = warning.to_c();
        flat.ticks = ticks.to_c();
        flat.has_ticks = ticks.is_some();
        flat.is_dangerous = is_dangerous.to_c();
        flat
    }
}

/// One of a monster's limbs: all that is within `radius` millimetres of a line.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct LimbView {
    /// Its id and name.
    pub(crate) limb: LabelPointer,
    /// One end of its line.
    pub(crate) from: Position,
    /// The other end, which for a round limb is the same place.
    pub(crate) to: Position,
    /// Its radius.
    pub(crate) radius: i32,
    /// Its HP, if it can break.
    pub(crate) hp: Gauge,
    /// Whether it has `hp`.
    pub(crate) has_hp: bool,
    /// Whether it is broken.
    pub(crate) is_broken: bool,
    /// Whether it is broken, and gone.
    pub(crate) is_severed: bool,
    /// Whether it can be hit now.
    pub(crate) is_exposed: bool,
}

impl ToC for bossforge::action::LimbView<'_> {
    type C = LimbView;

    fn to_c(&self) -> LimbView {
        let mut flat = LimbView::default();
        let Self { limb, from, to, radius, hp, is_broken, is_severed, is_exposed, .. } = self;
        flat.limb = limb.to_c();
        flat.from = from.to_c();
        flat.to = to.to_c();
        flat.radius = radius.to_c();
        flat.hp = hp.to_c();
        flat.has_hp = hp.is_some();
        flat.is_broken = is_broken.to_c();
        flat.is_severed = is_severed.to_c();
        flat.is_exposed = is_exposed.to_c();
        flat
    }
}

/// Something that a player spends on moves or items.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ResourceView {
    /// Its id and name.
    pub(crate) resource: LabelPointer,
    /// How much is left.
    pub(crate) amount: Gauge,
}

impl ToC for bossforge::action::ResourceView<'_> {
    type C = ResourceView;

    fn to_c(&self) -> ResourceView {
        let mut flat = ResourceView::default();
        let Self { resource, amount, .. } = self;
        flat.resource = resource.to_c();
        flat.amount = amount.to_c();
        flat
    }
}

/// What happens to a move that is under way when a phase falls due.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Timing {
    /// The move runs to its safe point, and then the transition starts.
    #[default]
    SafePoint,
    /// The move is cut, and the transition starts at once.
    Interrupt,
}

impl Unchecked<Timing> {
    pub(crate) fn read(self) -> Fallible<bossforge::Timing> {
        Ok(checked!(self, Timing {
            SafePoint => bossforge::Timing::SafePoint,
            Interrupt => bossforge::Timing::Interrupt,
        }))
    }
}

/// What happens when one hit crosses several thresholds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Crossing {
    /// Each transition plays in turn.
    #[default]
    Sequential,
    /// One transition goes to the highest phase that is due, or to a second life on the way there.
    Skip,
}

impl Unchecked<Crossing> {
    pub(crate) fn read(self) -> Fallible<bossforge::Crossing> {
        Ok(checked!(self, Crossing {
            Sequential => bossforge::Crossing::Sequential,
            Skip => bossforge::Crossing::Skip,
        }))
    }
}

/// Whether a shield counts towards thresholds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ShieldBasis {
    /// Only HP counts.
    #[default]
    Separate,
    /// The shield is added to HP.
    Included,
}

impl Unchecked<ShieldBasis> {
    pub(crate) fn read(self) -> Fallible<bossforge::ShieldBasis> {
        Ok(checked!(self, ShieldBasis {
            Separate => bossforge::ShieldBasis::Separate,
            Included => bossforge::ShieldBasis::Included,
        }))
    }
}

/// Which max HP the thresholds are shares of.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum MaxHpBasis {
    /// Max HP as it is now.
    #[default]
    Current,
    /// Max HP as it was when the fight began.
    Initial,
}

impl Unchecked<MaxHpBasis> {
    pub(crate) fn read(self) -> Fallible<bossforge::MaxHpBasis> {
        Ok(checked!(self, MaxHpBasis {
            Current => bossforge::MaxHpBasis::Current,
            Initial => bossforge::MaxHpBasis::Initial,
        }))
    }
}

/// Something in your game that a boss may react to.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum News {
    /// The player has healed.
    #[default]
    PlayerHeals,
    /// The player has raised a guard.
    PlayerGuards,
    /// Another enemy has died.
    AllyDies,
}

impl Unchecked<News> {
    pub(crate) fn read(self) -> Fallible<bossforge::News> {
        Ok(checked!(self, News {
            PlayerHeals => bossforge::News::PlayerHeals,
            PlayerGuards => bossforge::News::PlayerGuards,
            AllyDies => bossforge::News::AllyDies,
        }))
    }
}

/// How fast an actor moves.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Gait {
    /// The usual pace.
    #[default]
    Run,
    /// Slow and quiet.
    Walk,
    /// Fast and loud. It costs stamina.
    Sprint,
}

impl Unchecked<Gait> {
    pub(crate) fn read(self) -> Fallible<bossforge::action::Gait> {
        Ok(checked!(self, Gait {
            Walk => bossforge::action::Gait::Walk,
            Run => bossforge::action::Gait::Run,
            Sprint => bossforge::action::Gait::Sprint,
        }))
    }
}

impl Unchecked<Buttons> {
    pub(crate) fn read(self) -> Fallible<bossforge::action::Button> {
        Ok(checked!(self, Buttons {
            Roll => bossforge::action::Button::Roll,
            Parry => bossforge::action::Button::Parry,
            Block => bossforge::action::Button::Block,
            Light => bossforge::action::Button::Light,
            Heavy => bossforge::action::Button::Heavy,
            Skill => bossforge::action::Button::Skill,
            Item => bossforge::action::Button::Item,
            PickUp => bossforge::action::Button::PickUp,
            Sprint => bossforge::action::Button::Sprint,
            LockOn => bossforge::action::Button::LockOn,
            NextTarget => bossforge::action::Button::NextTarget,
        }))
    }
}

/// The kinds of report.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ReportKind {
    /// Where an actor is. It stays there until the next such report.
    /// It has `actor`, `at`, `facing`.
    #[default]
    Place,
    /// Whether a monster can see its target. It holds until the next such report.
    /// It has `actor`, `sees`.
    Sight,
    /// An attacker's weapon touches a target. It does nothing outside an open strike, and counts
    /// once for each strike and target.
    /// It has `actor`, `target`.
    Contact,
    /// A projectile touches a target, or with none, a wall.
    /// It has `shot`, `target`, `has_target`.
    Shot,
    /// An actor is in one of the pack's hazards.
    /// It has `actor`, `hazard`.
    Hazard,
    /// An animation event. A late, repeated or stale one does nothing.
    /// It has `actor`, `ticket`, `strike`, `signal`.
    Signal,
    /// Damage that comes straight off HP, unless the target is invulnerable. Any fight takes it.
    /// It has `target`, `amount`.
    Damage,
    /// As a contact, on one of the target's limbs.
    /// It has `actor`, `target`, `limb`.
    LimbContact,
    /// As a shot, on one of the target's limbs.
    /// It has `shot`, `target`, `limb`.
    LimbShot,
    /// A monster has run head on into a wall. It counts once in a move, and does nothing outside one.
    /// It has `actor`.
    Crash,
}

/// Something that happened in the host's world since the last tick.
#[repr(C)]
pub struct Report {
    /// Its kind, which names the other fields that it has.
    pub(crate) what: Unchecked<ReportKind>,
    pub(crate) actor: ActorId,
    pub(crate) target: ActorId,
    pub(crate) at: Position,
    pub(crate) facing: Angle,
    pub(crate) sees: bool,
    /// Whether it has `target`.
    pub(crate) has_target: bool,
    pub(crate) shot: ShotId,
    pub(crate) ticket: Ticket,
    pub(crate) signal: Unchecked<Signal>,
    pub(crate) strike: i32,
    pub(crate) amount: i32,
    pub(crate) hazard: Str,
    pub(crate) limb: Str,
}

impl Report {
    pub(crate) fn read(&self) -> Fallible<bossforge::action::Report<'_>> {
        Ok(checked!(self.what, ReportKind {
            Place => bossforge::action::Report::Place {
                actor: bossforge::action::ActorId::from_bits(self.actor),
                at: bossforge::action::Position { x: self.at.x, y: self.at.y, height: self.at.height, },
                facing: bossforge::action::Angle::from_bits(self.facing),
            },
            Sight => bossforge::action::Report::Sight {
                monster: bossforge::action::ActorId::from_bits(self.actor),
                sees: self.sees,
            },
            Contact => bossforge::action::Report::Contact {
                attacker: bossforge::action::ActorId::from_bits(self.actor),
                target: bossforge::action::ActorId::from_bits(self.target),
            },
            Shot => bossforge::action::Report::Shot {
                shot: bossforge::action::ShotId::from_bits(self.shot),
                target: if self.has_target { Some(bossforge::action::ActorId::from_bits(self.target)) } else { None },
            },
            Hazard => bossforge::action::Report::Hazard {
                actor: bossforge::action::ActorId::from_bits(self.actor),
                hazard: self.hazard.get("`hazard`")?,
            },
            Signal => bossforge::action::Report::Signal {
                actor: bossforge::action::ActorId::from_bits(self.actor),
                ticket: bossforge::action::Ticket::from_bits(self.ticket),
                signal: read_signal(self.signal, self.strike)?,
            },
            Damage => bossforge::action::Report::Damage {
                target: bossforge::action::ActorId::from_bits(self.target),
                amount: narrow(self.amount, "amount")?,
            },
            LimbContact => bossforge::action::Report::LimbContact {
                attacker: bossforge::action::ActorId::from_bits(self.actor),
                target: bossforge::action::ActorId::from_bits(self.target),
                limb: self.limb.get("`limb`")?,
            },
            LimbShot => bossforge::action::Report::LimbShot {
                shot: bossforge::action::ShotId::from_bits(self.shot),
                target: bossforge::action::ActorId::from_bits(self.target),
                limb: self.limb.get("`limb`")?,
            },
            Crash => bossforge::action::Report::Crash {
                monster: bossforge::action::ActorId::from_bits(self.actor),
            },
        }))
    }
}

/// How a fight, a run or a boss begins. What is 0 or null stays as the pack has it, and a null
/// pointer to these is all zeros.
#[repr(C)]
pub struct Options {
    /// The seed that all dice come from.
    pub(crate) seed: u64,
    /// Which of the seed's fights or runs this is, as `trace --fight` takes it.
    pub(crate) number: u64,
    /// In a match battle there is no board, and your game sends effects. In real time it moves the
    /// actors and reports contacts.
    pub(crate) hosted: bool,
    /// As `hosted`, and your animations also open and close strikes, and end moves and transitions.
    pub(crate) host_timed: bool,
    /// Keeps every input, for a replay. Each step then allocates.
    pub(crate) recorded: bool,
    /// In a match battle: the round after which the fight is a timeout.
    pub(crate) max_turns: u32,
    /// In real time: the time after which the fight is a timeout.
    pub(crate) max_seconds: u32,
    /// A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`.
    pub(crate) difficulty: Str,
    /// In real time: the player's build.
    pub(crate) build: Str,
    /// In real time: a weapon in place of the build's own.
    pub(crate) weapon: Str,
    /// In a match battle: an elite modifier for the leader, or else for the enemy with the most HP.
    pub(crate) elite: Str,
    /// In a match battle: where the fight takes place.
    pub(crate) environment: Str,
    /// The phase that the boss starts in.
    pub(crate) phase: Str,
    /// In real time: the player holds its weapon in both hands.
    pub(crate) two_handed: bool,
    /// In real time: how many players there are. Those that the encounter does not list are like
    /// the first.
    pub(crate) players: u32,
}

impl Options {
    pub(crate) fn read(&self) -> Fallible<bossforge::Options> {
        let mut options = bossforge::Options::new();
        options = options.seed(self.seed);
        options = options.number(self.number);
        if self.hosted { options = options.hosted(); }
        if self.host_timed { options = options.host_timed(); }
        if self.recorded { options = options.recorded(); }
        if let Some(id) = self.difficulty.optional("`difficulty`")? { options = options.difficulty(id); }
        if self.max_turns > 0 { options = options.max_turns(self.max_turns); }
        if let Some(id) = self.elite.optional("`elite`")? { options = options.elite(id); }
        if let Some(id) = self.environment.optional("`environment`")? { options = options.environment(id); }
        if let Some(id) = self.phase.optional("`phase`")? { options = options.phase(id); }
        if self.max_seconds > 0 { options = options.max_seconds(self.max_seconds); }
        if let Some(id) = self.build.optional("`build`")? { options = options.build(id); }
        if let Some(id) = self.weapon.optional("`weapon`")? { options = options.weapon(id); }
        if self.two_handed { options = options.two_handed(); }
        if self.players > 0 { options = options.players(self.players); }
        Ok(options)
    }
}
