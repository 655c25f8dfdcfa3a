# Generated from the Rust declarations by `cargo run -p bossforge-shapes`.
"""The dicts that a `Fight` takes and gives, for type checkers and editors."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict


class SkipBossEvent(TypedDict):
    """A phase was passed over. Its entry effects do not run."""

    event: Literal["skip"]
    phase: int


class TransitionBossEvent(TypedDict):
    """The transition into a phase has begun. The boss takes no damage until it completes."""

    event: Literal["transition"]
    phase: int


class PhaseBossEvent(TypedDict):
    """The transition has completed: by its timeout if `timed_out`, because no signal came."""

    event: Literal["phase"]
    phase: int
    timed_out: bool


class EnrageBossEvent(TypedDict):
    """The phase's enrage timer has run out."""

    event: Literal["enrage"]


class MoveCutBossEvent(TypedDict):
    """A transition has ended a move early. The host stops playing it."""

    event: Literal["move_cut"]
    index: int


class MoveTimedOutBossEvent(TypedDict):
    """No signal ended a move in time, so it counts as finished."""

    event: Literal["move_timed_out"]
    index: int


class DeathBossEvent(TypedDict):
    """The boss has died. Nothing follows."""

    event: Literal["death"]


#: Something that a boss's host should act on. Phases and moves are counted from 0, in the order
#: that they were listed in.
BossEvent: TypeAlias = (
    SkipBossEvent
    | TransitionBossEvent
    | PhaseBossEvent
    | EnrageBossEvent
    | MoveCutBossEvent
    | MoveTimedOutBossEvent
    | DeathBossEvent
)


#: A column from the left, and a row from the bottom, both from 0.
Cell: TypeAlias = (
    Sequence[int]
)


#: How a move came to be chosen.
Reason: TypeAlias = (
    Literal["reaction"]
    | Literal["follow_up"]
    | Literal["opener"]
    | Literal["cycle"]
    | Literal["drawn"]
    | Literal["fallback"]
)


#: What dealt damage.
TurnSource: TypeAlias = (
    str
)


class TurnWorking(TypedDict):
    """How a hit's damage was worked out: (`base` + `bonus`) × `dealt_percent` × `taken_percent`,
    rounded down once, less `armor`, and never below 0."""

    #: The attack's own amount.
    base: int
    #: What the attacker's statuses add.
    bonus: int
    #: The attacker's multiplier, where 100 changes nothing.
    dealt_percent: int
    #: The victim's multiplier.
    taken_percent: int
    #: What the victim's statuses take off.
    armor: int


#: How a fight or run ended, for the player.
Outcome: TypeAlias = (
    Literal["win"]
    | Literal["loss"]
    | Literal["timeout"]
)


#: Where a card is.
Pile: TypeAlias = (
    Literal["draw"]
    | Literal["hand"]
    | Literal["discard"]
    | Literal["exhaust"]
)


class PathTurnEvent(TypedDict):
    """The player played a path, worth `value` with its chain bonus."""

    event: Literal["path"]
    path: list[Cell]
    colour: str
    value: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ReshuffleTurnEvent(TypedDict):
    """The board had no legal path, and was dealt again."""

    event: Literal["reshuffle"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ScatterTurnEvent(TypedDict):
    """The actor turned `count` blocks into `block`."""

    event: Literal["scatter"]
    block: str
    count: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ChoiceTurnEvent(TypedDict):
    """The actor chose its next move. With none, it will wait."""

    event: Literal["choice"]
    move: str | None
    reason: Reason
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class WindupTurnEvent(TypedDict):
    """The actor spent its turn winding up a move, which lands in `turns` more."""

    event: Literal["windup"]
    move: str
    turns: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class MoveTurnEvent(TypedDict):
    """The actor carried out a move. Its effects follow."""

    event: Literal["move"]
    move: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class StunnedTurnEvent(TypedDict):
    """A status took the actor's turn away."""

    event: Literal["stunned"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DamageTurnEvent(TypedDict):
    """The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
    spent. `hp` is what is left. A hit has its `working`."""

    event: Literal["damage"]
    source: TurnSource
    amount: int
    blocked: int
    hp: int
    working: NotRequired[TurnWorking]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EvadeTurnEvent(TypedDict):
    """A hit on the actor missed."""

    event: Literal["evade"]
    source: TurnSource
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ImmuneTurnEvent(TypedDict):
    """The actor is in a transition, and took no damage."""

    event: Literal["immune"]
    source: TurnSource
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class HealTurnEvent(TypedDict):
    """The actor regained HP."""

    event: Literal["heal"]
    amount: int
    hp: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class MaxHpTurnEvent(TypedDict):
    """The actor's max HP changed."""

    event: Literal["max_hp"]
    max_hp: int
    hp: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DefenseTurnEvent(TypedDict):
    """The actor gained defense, or lost some other than by a hit."""

    event: Literal["defense"]
    amount: int
    defense: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class StatusTurnEvent(TypedDict):
    """The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`."""

    event: Literal["status"]
    status: str
    amount: int
    turns: int
    total: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class StatusEndTurnEvent(TypedDict):
    """The last of a status left the actor."""

    event: Literal["status_end"]
    status: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class CoinsTurnEvent(TypedDict):
    """The player gained or lost coins."""

    event: Literal["coins"]
    amount: int
    coins: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SkipTurnEvent(TypedDict):
    """The actor passed over a phase without entering it."""

    event: Literal["skip"]
    phase: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class TransitionTurnEvent(TypedDict):
    """The actor began its transition into a phase."""

    event: Literal["transition"]
    phase: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class PhaseTurnEvent(TypedDict):
    """The actor completed its transition into a phase."""

    event: Literal["phase"]
    phase: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EnrageTurnEvent(TypedDict):
    """The actor's enrage timer ran out."""

    event: Literal["enrage"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SummonTurnEvent(TypedDict):
    """The actor joined the fight."""

    event: Literal["summon"]
    hp: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SplitTurnEvent(TypedDict):
    """The actor split, and is gone. Its parts follow as summons."""

    event: Literal["split"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class FleeTurnEvent(TypedDict):
    """The actor left the fight alive."""

    event: Literal["flee"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DeathTurnEvent(TypedDict):
    """The actor died."""

    event: Literal["death"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EndTurnEvent(TypedDict):
    """The fight ended. The actor is the player."""

    event: Literal["end"]
    outcome: Outcome
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class CardTurnEvent(TypedDict):
    """The player played a card for `cost`, and has `energy` left. Its effects follow."""

    event: Literal["card"]
    card: str
    cost: int
    energy: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DrawTurnEvent(TypedDict):
    """The player drew a card, which is `dealt` if it is one of those that begin a turn."""

    event: Literal["draw"]
    card: str
    dealt: bool
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DiscardTurnEvent(TypedDict):
    """An effect made the player discard a card. The end of a turn does so with no event."""

    event: Literal["discard"]
    card: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ExhaustTurnEvent(TypedDict):
    """A card of the player's left the fight."""

    event: Literal["exhaust"]
    card: str
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class AddCardTurnEvent(TypedDict):
    """The actor put `count` new cards in one of the player's piles. A host does that itself."""

    event: Literal["add_card"]
    card: str
    count: int
    pile: Pile
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EnergyTurnEvent(TypedDict):
    """An effect gave the player energy, or took some."""

    event: Literal["energy"]
    amount: int
    energy: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ShuffleTurnEvent(TypedDict):
    """The player's discard pile became the draw pile."""

    event: Literal["shuffle"]
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ItemTurnEvent(TypedDict):
    """The player used an item, and has `left` more of it. Its effects follow."""

    event: Literal["item"]
    item: str
    left: int
    #: The round, from 1.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


#: Something that happened in a match battle.
TurnEvent: TypeAlias = (
    PathTurnEvent
    | ReshuffleTurnEvent
    | ScatterTurnEvent
    | ChoiceTurnEvent
    | WindupTurnEvent
    | MoveTurnEvent
    | StunnedTurnEvent
    | DamageTurnEvent
    | EvadeTurnEvent
    | ImmuneTurnEvent
    | HealTurnEvent
    | MaxHpTurnEvent
    | DefenseTurnEvent
    | StatusTurnEvent
    | StatusEndTurnEvent
    | CoinsTurnEvent
    | SkipTurnEvent
    | TransitionTurnEvent
    | PhaseTurnEvent
    | EnrageTurnEvent
    | SummonTurnEvent
    | SplitTurnEvent
    | FleeTurnEvent
    | DeathTurnEvent
    | EndTurnEvent
    | CardTurnEvent
    | DrawTurnEvent
    | DiscardTurnEvent
    | ExhaustTurnEvent
    | AddCardTurnEvent
    | EnergyTurnEvent
    | ShuffleTurnEvent
    | ItemTurnEvent
)


#: What sort of thing an actor is doing.
ActionKind: TypeAlias = (
    Literal["move"]
    | Literal["critical"]
    | Literal["roll"]
    | Literal["parry"]
    | Literal["item"]
    | Literal["pick_up"]
    | Literal["grab"]
)


class Position(TypedDict):
    """A place, or a speed for each second, in millimetres. A 3D host maps its ground to `x` and `y`."""

    #: Along 0°.
    x: int
    #: Along 90°.
    y: int
    #: Above the ground. It counts in distances, and is 0 unless a host reports it.
    height: int


#: Something that the player asks for. When several come on one tick, the first of these wins.
Button: TypeAlias = (
    Literal["roll"]
    | Literal["parry"]
    | Literal["block"]
    | Literal["light"]
    | Literal["heavy"]
    | Literal["skill"]
    | Literal["item"]
    | Literal["pick_up"]
    | Literal["sprint"]
    | Literal["lock_on"]
    | Literal["next_target"]
)


#: Why a button did nothing.
Denial: TypeAlias = (
    Literal["busy"]
    | Literal["stunned"]
    | Literal["no_stamina"]
    | Literal["outranked"]
    | Literal["replaced"]
    | Literal["hit"]
    | Literal["too_heavy"]
    | Literal["no_shield"]
    | Literal["no_move"]
    | Literal["no_item"]
    | Literal["would_kill"]
    | Literal["nothing_there"]
    | Literal["no_resource"]
)


#: What dealt damage.
ActionSource: TypeAlias = (
    str
    | None
)


#: The five ways to lose HP.
Cause: TypeAlias = (
    Literal["hit"]
    | Literal["chip"]
    | Literal["over_time"]
    | Literal["hazard"]
    | Literal["consumption"]
)


class ActionWorking(TypedDict):
    """How a hit's damage was worked out: `attack` × `scale` × `limb` × `resisted`, against `defense`,
    × `guard`. Each step rounds down, and leaves at least 1 unless it multiplies by 0."""

    #: The attack rating times the move's multiplier.
    attack: int
    #: What a charge, the move's `power`, statuses and the difficulty make of it.
    scale: float
    #: The victim's defense.
    defense: int
    #: What is left after defense.
    defended: int
    #: What a block lets through, or a guard break's `k_break`, or else 100%.
    guard: float
    #: The poise damage.
    poise: int
    #: What the limb or the trunk that it was on makes of it.
    limb: float
    #: What the victim's resistances leave of its damage types.
    resisted: float


#: Which way a roll or a parry missed.
Miss: TypeAlias = (
    Literal["early"]
    | Literal["late"]
)


#: What a monster knows of its target.
Awareness: TypeAlias = (
    Literal["unaware"]
    | Literal["suspicious"]
    | Literal["combat"]
    | Literal["searching"]
    | Literal["returning"]
)


class OpenSignal(TypedDict):
    """A strike can hit from now on."""

    open: int


class CloseSignal(TypedDict):
    """A strike can hit no more."""

    close: int


#: A moment in an animation. Strikes are counted from 0.
Signal: TypeAlias = (
    OpenSignal
    | CloseSignal
    | Literal["safe_point"]
    | Literal["finish"]
)


#: How an actor can be reached.
Presence: TypeAlias = (
    Literal["present"]
    | Literal["hidden"]
    | Literal["dodging"]
    | Literal["passing"]
    | Literal["flying"]
    | Literal["burrowed"]
    | Literal["away"]
)


class ChoiceActionEvent(TypedDict):
    """A monster chose its next move, which begins at once."""

    event: Literal["choice"]
    move: str
    reason: Reason
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class MoveActionEvent(TypedDict):
    """The actor began a move. The host plays its cue, and its signals quote the ticket."""

    event: Literal["move"]
    move: str
    cue: NotRequired[str]
    ticket: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ActionActionEvent(TypedDict):
    """The actor began a roll, a parry, a critical, a hold, the use of an item or a pick-up."""

    event: Literal["action"]
    kind: ActionKind
    action: str
    cue: NotRequired[str]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class HoldActionEvent(TypedDict):
    """A charge or a delay holds the actor's windup still, until the release."""

    event: Literal["hold"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ReleaseActionEvent(TypedDict):
    """The windup goes on, after being held for `ticks`."""

    event: Literal["release"]
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class OpenActionEvent(TypedDict):
    """A strike of the actor's move can hit. They are counted from 0."""

    event: Literal["open"]
    strike: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class CloseActionEvent(TypedDict):
    """That strike can hit no more."""

    event: Literal["close"]
    strike: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ShotActionEvent(TypedDict):
    """The actor launched a projectile."""

    event: Literal["shot"]
    shot: int
    at: Position
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ShotEndActionEvent(TypedDict):
    """That projectile is gone. The actor may have died since launching it."""

    event: Literal["shot_end"]
    shot: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class FinishActionEvent(TypedDict):
    """What the actor was doing has ended: in its own time, or early if `cut`."""

    event: Literal["finish"]
    action: str
    cut: bool
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class GuardActionEvent(TypedDict):
    """The actor began to raise its guard, or to lower it."""

    event: Literal["guard"]
    raised: bool
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class RefusedActionEvent(TypedDict):
    """One of the player's buttons did nothing."""

    event: Literal["refused"]
    button: Button
    why: Denial
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ExhaustedActionEvent(TypedDict):
    """The actor ran out of stamina."""

    event: Literal["exhausted"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DamageActionEvent(TypedDict):
    """The actor lost HP. `amount` is after defense and after what its barrier `absorbed`, and `hp`
    is what is left. A hit has its `working`, and the `limb` that it was on."""

    event: Literal["damage"]
    source: ActionSource
    amount: int
    hp: int
    cause: Cause
    move: NotRequired[str]
    working: NotRequired[ActionWorking]
    absorbed: NotRequired[int]
    limb: NotRequired[str]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EvadeActionEvent(TypedDict):
    """A strike passed through the actor's roll."""

    event: Literal["evade"]
    source: ActionSource
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ImmuneActionEvent(TypedDict):
    """The actor is in a transition, a critical or a grab, or out of reach, and took no damage."""

    event: Literal["immune"]
    source: ActionSource
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class BlockActionEvent(TypedDict):
    """The actor blocked a hit, for this much stamina, and is in GuardHit for `ticks`."""

    event: Literal["block"]
    source: ActionSource
    stamina: int
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class GuardBreakActionEvent(TypedDict):
    """A hit emptied the actor's stamina, and broke its guard."""

    event: Literal["guard_break"]
    source: ActionSource
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ParriedActionEvent(TypedDict):
    """The actor was parried. It is Groggy once `left` more parries are 0."""

    event: Literal["parried"]
    by: str
    left: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class MistimedActionEvent(TypedDict):
    """A roll or a parry missed a strike by this many ticks."""

    event: Literal["mistimed"]
    kind: ActionKind
    miss: Miss
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SeizedActionEvent(TypedDict):
    """The actor is held in a critical."""

    event: Literal["seized"]
    by: str
    from_behind: bool
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class FlinchActionEvent(TypedDict):
    """The actor flinches."""

    event: Literal["flinch"]
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class GroggyActionEvent(TypedDict):
    """The actor is Groggy."""

    event: Literal["groggy"]
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class HitStopActionEvent(TypedDict):
    """The actor is frozen. The host pauses its animation for as long."""

    event: Literal["hit_stop"]
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class HealActionEvent(TypedDict):
    """The actor regained HP."""

    event: Literal["heal"]
    amount: int
    hp: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class MaxHpActionEvent(TypedDict):
    """The actor's max HP changed."""

    event: Literal["max_hp"]
    max_hp: int
    hp: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class StatusActionEvent(TypedDict):
    """A status took hold of the actor, or was renewed."""

    event: Literal["status"]
    status: str
    amount: int
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class StatusEndActionEvent(TypedDict):
    """A status left the actor."""

    event: Literal["status_end"]
    status: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class AwarenessActionEvent(TypedDict):
    """A monster's awareness changed."""

    event: Literal["awareness"]
    awareness: Awareness
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class LockActionEvent(TypedDict):
    """The player locked on to a target, or let go."""

    event: Literal["lock"]
    target: str | None
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DropActionEvent(TypedDict):
    """A monster dropped loot."""

    event: Literal["drop"]
    gear: str
    count: int
    at: Position
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class PickUpActionEvent(TypedDict):
    """The player picked loot up."""

    event: Literal["pick_up"]
    gear: str
    count: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SkipActionEvent(TypedDict):
    """The actor passed over a phase without entering it."""

    event: Literal["skip"]
    phase: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class TransitionActionEvent(TypedDict):
    """The actor began its transition into a phase, which takes `ticks` by the pack. The signal
    that ends it quotes the ticket."""

    event: Literal["transition"]
    phase: str
    cue: NotRequired[str]
    ticks: int
    ticket: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class PhaseActionEvent(TypedDict):
    """The actor completed its transition into a phase."""

    event: Literal["phase"]
    phase: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EnrageActionEvent(TypedDict):
    """The actor's enrage timer ran out."""

    event: Literal["enrage"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SummonActionEvent(TypedDict):
    """The actor joined the fight."""

    event: Literal["summon"]
    hp: int
    at: Position
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SplitActionEvent(TypedDict):
    """The actor split, and is gone. Its parts follow as summons."""

    event: Literal["split"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class FleeActionEvent(TypedDict):
    """The actor left the fight alive."""

    event: Literal["flee"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DeathActionEvent(TypedDict):
    """The actor died."""

    event: Literal["death"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class DriftActionEvent(TypedDict):
    """The host's signal came this many ticks after the pack has it, or before if below 0. What the
    simulator measures is then not what the game plays."""

    event: Literal["drift"]
    action: str
    signal: Signal
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class TimedOutActionEvent(TypedDict):
    """The host's signal did not come, and the fight went on without it."""

    event: Literal["timed_out"]
    action: str
    signal: Signal
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EndActionEvent(TypedDict):
    """The fight ended. The actor is the player."""

    event: Literal["end"]
    outcome: Outcome
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ZoneActionEvent(TypedDict):
    """A zone of the actor's has appeared. It is a warning for `delay`, and then works for `ticks`."""

    event: Literal["zone"]
    zone: str
    zone_id: int
    at: Position
    delay: int
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ZoneEndActionEvent(TypedDict):
    """That zone is gone. The actor may have died since making it."""

    event: Literal["zone_end"]
    zone: str
    zone_id: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class GrabActionEvent(TypedDict):
    """The actor has been grabbed, and is held for up to `ticks`."""

    event: Literal["grab"]
    by: str
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class EscapeActionEvent(TypedDict):
    """The actor has struggled free of the one that it was held `by`."""

    event: Literal["escape"]
    by: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


#: The actor is in another place at once. A host that moves the actors puts it there.
TeleportActionEvent = TypedDict("TeleportActionEvent", {
    "event": Literal["teleport"],
    "from": Position,
    "to": Position,
    #: The tick, from 1. What happens as the fight starts is at 0.
    "t": int,
    #: Whom it happened to, or who did it.
    "actor": str,
})


class KnockbackActionEvent(TypedDict):
    """The actor is carried this many millimetres away from a blow, or if below 0, towards it."""

    event: Literal["knockback"]
    distance: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class KnockdownActionEvent(TypedDict):
    """The actor is on the ground for `ticks`, and then gets up."""

    event: Literal["knockdown"]
    ticks: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class PresenceActionEvent(TypedDict):
    """The actor has gone out of reach, or is back."""

    event: Literal["presence"]
    presence: Presence
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class LimbBreaksActionEvent(TypedDict):
    """One of the actor's limbs has broken."""

    event: Literal["limb_breaks"]
    limb: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class LimbMendsActionEvent(TypedDict):
    """That limb is whole again."""

    event: Literal["limb_mends"]
    limb: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class BarrierActionEvent(TypedDict):
    """An effect or its return has changed the actor's barrier by `amount`, to `barrier`."""

    event: Literal["barrier"]
    amount: int
    barrier: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class BarrierBreaksActionEvent(TypedDict):
    """The last of the actor's barrier is gone."""

    event: Literal["barrier_breaks"]
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class SharedHpActionEvent(TypedDict):
    """The actor's HP has changed with that of another, whose health bar it shares."""

    event: Literal["shared_hp"]
    max_hp: int
    hp: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ResourceActionEvent(TypedDict):
    """A price or an effect has changed one of the player's resources by `amount`, to `left`."""

    event: Literal["resource"]
    resource: str
    amount: int
    left: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class TargetActionEvent(TypedDict):
    """A monster has turned on another foe."""

    event: Literal["target"]
    target: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ResetActionEvent(TypedDict):
    """A monster has come back from the end of its leash, and is as it was when it arrived."""

    event: Literal["reset"]
    hp: int
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


class ArenaActionEvent(TypedDict):
    """The actor has changed the arena."""

    event: Literal["arena"]
    arena: str
    #: The tick, from 1. What happens as the fight starts is at 0.
    t: int
    #: Whom it happened to, or who did it.
    actor: str


#: Something that happened in a fight in real time.
ActionEvent: TypeAlias = (
    ChoiceActionEvent
    | MoveActionEvent
    | ActionActionEvent
    | HoldActionEvent
    | ReleaseActionEvent
    | OpenActionEvent
    | CloseActionEvent
    | ShotActionEvent
    | ShotEndActionEvent
    | FinishActionEvent
    | GuardActionEvent
    | RefusedActionEvent
    | ExhaustedActionEvent
    | DamageActionEvent
    | EvadeActionEvent
    | ImmuneActionEvent
    | BlockActionEvent
    | GuardBreakActionEvent
    | ParriedActionEvent
    | MistimedActionEvent
    | SeizedActionEvent
    | FlinchActionEvent
    | GroggyActionEvent
    | HitStopActionEvent
    | HealActionEvent
    | MaxHpActionEvent
    | StatusActionEvent
    | StatusEndActionEvent
    | AwarenessActionEvent
    | LockActionEvent
    | DropActionEvent
    | PickUpActionEvent
    | SkipActionEvent
    | TransitionActionEvent
    | PhaseActionEvent
    | EnrageActionEvent
    | SummonActionEvent
    | SplitActionEvent
    | FleeActionEvent
    | DeathActionEvent
    | DriftActionEvent
    | TimedOutActionEvent
    | EndActionEvent
    | ZoneActionEvent
    | ZoneEndActionEvent
    | GrabActionEvent
    | EscapeActionEvent
    | TeleportActionEvent
    | KnockbackActionEvent
    | KnockdownActionEvent
    | PresenceActionEvent
    | LimbBreaksActionEvent
    | LimbMendsActionEvent
    | BarrierActionEvent
    | BarrierBreaksActionEvent
    | SharedHpActionEvent
    | ResourceActionEvent
    | TargetActionEvent
    | ResetActionEvent
    | ArenaActionEvent
)


#: An event of any kind of game.
Event: TypeAlias = (
    BossEvent
    | TurnEvent
    | ActionEvent
)


class AttackHostEffect(TypedDict):
    """One ordinary hit on the target."""

    attack: int


class AttackAllHostEffect(TypedDict):
    """One ordinary hit on every enemy."""

    attack_all: int


class AttackPastDefenseHostEffect(TypedDict):
    """One hit on the target that skips its armor and defense."""

    attack_past_defense: int


class DefendHostEffect(TypedDict):
    """The player gains defense."""

    defend: int


class HealHostEffect(TypedDict):
    """The player regains HP."""

    heal: int


class LoseHpHostEffect(TypedDict):
    """The player loses HP, past armor and defense."""

    lose_hp: int


class BuffHostEffectFields(TypedDict):
    #: Its id.
    status: str
    #: How much of it.
    amount: int
    #: For how many turns, or 0 for the fight.
    turns: int


class BuffHostEffect(TypedDict):
    """Gives the player one of the pack's statuses."""

    buff: BuffHostEffectFields


class DebuffHostEffectFields(TypedDict):
    #: Its id.
    status: str
    #: How much of it.
    amount: int
    #: For how many turns, or 0 for the fight.
    turns: int


class DebuffHostEffect(TypedDict):
    """Gives the target one of the pack's statuses."""

    debuff: DebuffHostEffectFields


#: What a game with no board does on the player's behalf, such as the effect of a card.
HostEffect: TypeAlias = (
    AttackHostEffect
    | AttackAllHostEffect
    | AttackPastDefenseHostEffect
    | DefendHostEffect
    | HealHostEffect
    | LoseHpHostEffect
    | BuffHostEffect
    | DebuffHostEffect
)


class BuyTurnInput(TypedDict):
    """Takes or buys the offer with this id, or with none, leaves."""

    do: Literal["buy"]
    upgrade: NotRequired[str | None]


class PickTurnInput(TypedDict):
    """Picks one of the run's `options`, by its place from 0."""

    do: Literal["pick"]
    option: int


class PathTurnInput(TypedDict):
    """Plays a path on the board, and ends the turn."""

    do: Literal["path"]
    #: The cells, in order.
    path: list[Cell]
    #: Whom to attack, by its place in the row from 0.
    target: NotRequired[int | None]


class EffectTurnInput(TypedDict):
    """In a fight with no board or deck, does one thing for the player. The turn goes on."""

    do: Literal["effect"]
    #: What the host's own game has decided.
    effect: HostEffect
    #: Whom an attack or debuff lands on, by its place in the row from 0.
    target: NotRequired[int | None]


class PassTurnInput(TypedDict):
    """Ends the turn. Cards that the player has yet to choose are picked at random."""

    do: Literal["pass"]


class CardTurnInput(TypedDict):
    """Plays a card. The turn goes on."""

    do: Literal["card"]
    #: Its place in the hand, from 0.
    card: int
    #: Whom to play it on, by its place in the row from 0.
    target: NotRequired[int | None]


class ChooseTurnInput(TypedDict):
    """Chooses a card that an effect has asked the player to discard or exhaust. The turn goes on."""

    do: Literal["choose"]
    #: Its place in the hand, from 0.
    card: int


class ItemTurnInput(TypedDict):
    """Uses one of the player's items. The turn goes on."""

    do: Literal["item"]
    #: Its place among the view's `items`, from 0.
    item: int
    #: Whom to use it on, by its place in the row from 0.
    target: NotRequired[int | None]


#: An input of a match battle. A `target` can be left out where there is no choice.
TurnInput: TypeAlias = (
    BuyTurnInput
    | PickTurnInput
    | PathTurnInput
    | EffectTurnInput
    | PassTurnInput
    | CardTurnInput
    | ChooseTurnInput
    | ItemTurnInput
)


#: How fast an actor moves.
Gait: TypeAlias = (
    Literal["walk"]
    | Literal["run"]
    | Literal["sprint"]
)


class Controls(TypedDict):
    """The player's controls on one tick. The default touches nothing."""

    #: Which way to move or roll. With none the player stands, and a roll goes backwards.
    heading: int | None
    #: How fast to move.
    gait: Gait
    #: Which way to face while no target is locked, as with a mouse.
    aim: int | None
    #: Whether the guard is held up.
    block: bool
    #: Whether a move that can be charged is held back.
    charge: bool
    #: Which of the pack's items the item button uses, counted from 0. In JSON it
    #: may be the item's id.
    item: int | str
    #: The buttons that are pressed on this tick.
    presses: list[Button]


class PlaceReport(TypedDict):
    """Where an actor is. It stays there until the next such report."""

    report: Literal["place"]
    actor: int
    at: Position
    facing: int


class SightReport(TypedDict):
    """Whether a monster can see its target. It holds until the next such report."""

    report: Literal["sight"]
    monster: int
    sees: bool


class ContactReport(TypedDict):
    """An attacker's weapon touches a target. It does nothing outside an open strike, and counts
    once for each strike and target."""

    report: Literal["contact"]
    attacker: int
    target: int


class ShotReport(TypedDict):
    """A projectile touches a target, or with none, a wall."""

    report: Literal["shot"]
    shot: int
    target: NotRequired[int | None]


class HazardReport(TypedDict):
    """An actor is in one of the pack's hazards."""

    report: Literal["hazard"]
    actor: int
    hazard: str


class SignalReport(TypedDict):
    """An animation event. A late, repeated or stale one does nothing."""

    report: Literal["signal"]
    actor: int
    ticket: int
    signal: Signal


class DamageReport(TypedDict):
    """Damage that comes straight off HP, unless the target is invulnerable. Any fight takes it."""

    report: Literal["damage"]
    target: int
    amount: int


class LimbContactReport(TypedDict):
    """As a contact, on one of the target's limbs."""

    report: Literal["limb_contact"]
    attacker: int
    target: int
    limb: str


class LimbShotReport(TypedDict):
    """As a shot, on one of the target's limbs."""

    report: Literal["limb_shot"]
    shot: int
    target: int
    limb: str


class CrashReport(TypedDict):
    """A monster has run head on into a wall. It counts once in a move, and does nothing outside one."""

    report: Literal["crash"]
    monster: int


#: Something that happened in the host's world since the last tick.
Report: TypeAlias = (
    PlaceReport
    | SightReport
    | ContactReport
    | ShotReport
    | HazardReport
    | SignalReport
    | DamageReport
    | LimbContactReport
    | LimbShotReport
    | CrashReport
)


class Loadout(TypedDict):
    """What the player is and wears."""

    #: Vigor, endurance, str and dex.
    stats: Sequence[int]
    weapon: str | None
    shield: str | None
    armor: str | None
    #: By slot.
    parts: list[str | None]
    #: The shield is then on the player's back: it has its weight, and does not guard.
    is_two_handed: bool


class TickActionInput(TypedDict):
    """Plays one tick. With nothing else given, it touches no control."""

    do: Literal["tick"]
    #: Which way to move or roll. With none the player stands, and a roll goes backwards.
    heading: NotRequired[int | None]
    #: How fast to move.
    gait: NotRequired[Gait]
    #: Which way to face while no target is locked, as with a mouse.
    aim: NotRequired[int | None]
    #: Whether the guard is held up.
    block: NotRequired[bool]
    #: Whether a move that can be charged is held back.
    charge: NotRequired[bool]
    #: Which of the pack's items the item button uses, counted from 0. In JSON it
    #: may be the item's id.
    item: NotRequired[int | str]
    #: The buttons that are pressed on this tick.
    presses: NotRequired[list[Button]]
    #: The controls of the players after the first, in order, with the same keys.
    partners: NotRequired[list[Controls]]
    #: What happened in the host's world. Actors are the `id`s in the view.
    reports: NotRequired[list[Report]]


class EquipActionInput(TypedDict):
    """Changes what a player wears, between two ticks."""

    do: Literal["equip"]
    loadout: Loadout
    #: Which player, counted from 0.
    player: NotRequired[int]


class PickActionInput(TypedDict):
    """In a run: picks one of its `options`, by its place from 0. If a fight comes next, it begins."""

    do: Literal["pick"]
    option: int


#: An input of a fight in real time. Its angles are 65,536ths of a turn.
ActionInput: TypeAlias = (
    TickActionInput
    | EquipActionInput
    | PickActionInput
)


#: Something in your game that a boss may react to.
News: TypeAlias = (
    Literal["player_heals"]
    | Literal["player_guards"]
    | Literal["ally_dies"]
)


class RestartBossInput(TypedDict):
    """Puts the boss back as it began."""

    do: Literal["restart"]


class DamageBossInput(TypedDict):
    """Takes HP away: none in a transition, and no more than a gate allows."""

    do: Literal["damage"]
    amount: int


class SetHpBossInput(TypedDict):
    """Sets HP. Lowering it obeys transitions and gates, as damage does."""

    do: Literal["set_hp"]
    hp: int


class SetMaxHpBossInput(TypedDict):
    """Sets max HP, and lowers HP to it if need be."""

    do: Literal["set_max_hp"]
    max_hp: int


class SetShieldBossInput(TypedDict):
    """Reports the boss's shield, which counts towards thresholds if its phases say so."""

    do: Literal["set_shield"]
    shield: int


class AdvanceBossInput(TypedDict):
    """Lets time pass, in the pack's turns or ticks."""

    do: Literal["advance"]
    time: int


class SetBusyBossInput(TypedDict):
    """Says whether the boss is in a move of your own. While it is, a phase that is due waits."""

    do: Literal["set_busy"]
    is_busy: bool


class MakeDueBossInput(TypedDict):
    """Makes a phase due, for a condition of your own. Phases are counted from 0."""

    do: Literal["make_due"]
    phase: int


class CompleteTransitionBossInput(TypedDict):
    """Signals that the transition into a phase has played out."""

    do: Literal["complete_transition"]
    phase: int


class SetTargetBossInput(TypedDict):
    """Reports how far away the target is, and how far off the way that the boss faces."""

    do: Literal["set_target"]
    millimetres: int
    degrees: int


class SetPlayerHpBossInput(TypedDict):
    """Reports what `player.hp` and `player.max_hp` read."""

    do: Literal["set_player_hp"]
    hp: int
    max_hp: int


class SetAlliesBossInput(TypedDict):
    """Reports what `allies` and `minions` read."""

    do: Literal["set_allies"]
    allies: int
    minions: int


class NotifyBossInput(TypedDict):
    """Lets the boss react to something."""

    do: Literal["notify"]
    news: News


class NextMoveBossInput(TypedDict):
    """Chooses a move and begins it, if the boss is free. The view has it as `current_move`."""

    do: Literal["next_move"]


class ReachSafePointBossInput(TypedDict):
    """Signals that the move has done its work, and may be cut from here on."""

    do: Literal["reach_safe_point"]
    ticket: int


class FinishMoveBossInput(TypedDict):
    """Signals that the move has ended."""

    do: Literal["finish_move"]
    ticket: int


class CancelMoveBossInput(TypedDict):
    """Drops the move and its follow-up, as when the boss is stunned."""

    do: Literal["cancel_move"]
    ticket: int


#: An input of a boss alone.
BossInput: TypeAlias = (
    RestartBossInput
    | DamageBossInput
    | SetHpBossInput
    | SetMaxHpBossInput
    | SetShieldBossInput
    | AdvanceBossInput
    | SetBusyBossInput
    | MakeDueBossInput
    | CompleteTransitionBossInput
    | SetTargetBossInput
    | SetPlayerHpBossInput
    | SetAlliesBossInput
    | NotifyBossInput
    | NextMoveBossInput
    | ReachSafePointBossInput
    | FinishMoveBossInput
    | CancelMoveBossInput
)


class ChosenMove(TypedDict):
    """A move that a boss has begun."""

    #: Its id, name and cue.
    label: str
    #: Its position among the boss's moves, from 0.
    index: int
    #: What signals about it must quote.
    ticket: int
    #: The word for your game, such as the name of an animation.
    cue: str | None


class ForcedObstacle(TypedDict):
    """This other move is forced."""

    by: Literal["forced"]
    value: str


class WeightObstacle(TypedDict):
    """Its weight is 0."""

    by: Literal["weight"]


class FromPhaseObstacle(TypedDict):
    """It waits for this phase."""

    by: Literal["from_phase"]
    value: str


class UntilPhaseObstacle(TypedDict):
    """This phase was its last."""

    by: Literal["until_phase"]
    value: str


class EnragedObstacle(TypedDict):
    """It needs the enemy to be enraged (`true`) or calm (`false`)."""

    by: Literal["enraged"]
    value: bool


class CooldownObstacle(TypedDict):
    """Its cooldown has this long to run."""

    by: Literal["cooldown"]
    value: int


class MaxInARowObstacle(TypedDict):
    """It has been used this many times in a row."""

    by: Literal["max_in_a_row"]
    value: int


class NotWithinObstacle(TypedDict):
    """It is among this many latest moves."""

    by: Literal["not_within"]
    value: int


class MaxUsesObstacle(TypedDict):
    """It has had all of its uses."""

    by: Literal["max_uses"]


class DistanceObstacle(TypedDict):
    """The target is too near or too far."""

    by: Literal["distance"]


class AngleObstacle(TypedDict):
    """The target is at the wrong angle."""

    by: Literal["angle"]


class WhenObstacle(TypedDict):
    """This condition does not hold."""

    by: Literal["when"]
    value: str


class NoRoomObstacle(TypedDict):
    """It summons, and there is no room."""

    by: Literal["no_room"]


class PriorityObstacle(TypedDict):
    """A move of higher priority is eligible."""

    by: Literal["priority"]


#: What keeps a move from being chosen.
Obstacle: TypeAlias = (
    ForcedObstacle
    | WeightObstacle
    | FromPhaseObstacle
    | UntilPhaseObstacle
    | EnragedObstacle
    | CooldownObstacle
    | MaxInARowObstacle
    | NotWithinObstacle
    | MaxUsesObstacle
    | DistanceObstacle
    | AngleObstacle
    | WhenObstacle
    | NoRoomObstacle
    | PriorityObstacle
)


class MoveOdds(TypedDict):
    """One move's chance of being chosen next."""

    #: The move.
    move: str
    #: Its chance, rounded down to a millionth.
    chance: float
    #: The first thing that rules it out, if it has no chance.
    ruled_out: NotRequired[Obstacle]


class TurnStatus(TypedDict):
    """A status that an actor holds."""

    #: Which status.
    status: str
    #: Its whole amount.
    amount: int
    #: The turns until the last of it ends, or 0 if some lasts the fight.
    turns: int
    #: The number to show beside its icon.
    shown: int
    #: Whether it stands for one of the player's relics.
    is_relic: bool


class TurnPlayerView(TypedDict):
    """The player of a match battle."""

    #: HP.
    hp: int
    #: Max HP.
    max_hp: int
    #: Defense.
    defense: int
    #: The cap on defense.
    max_defense: int
    #: Coins.
    coins: int
    #: Statuses, in the pack's order.
    statuses: list[TurnStatus]
    #: Whether passing is the only legal input.
    is_stunned: bool


#: How much of a fight an enemy is meant to be.
Rank: TypeAlias = (
    Literal["tutorial"]
    | Literal["normal"]
    | Literal["elite"]
    | Literal["boss"]
)


class Span(TypedDict):
    """The lowest and highest that a figure can turn out. They are equal when no chance is involved."""

    #: The lowest.
    low: int
    #: The highest.
    high: int


#: How much. In a fight it is always exact.
Quantity: TypeAlias = (
    int
    | Sequence[int]
    | str
)


#: Whom an effect lands on, as a pack's `target` names it.
EffectTarget: TypeAlias = (
    Literal["self"]
    | Literal["foe"]
    | Literal["allies"]
    | Literal["team"]
    | Literal["weakest_ally"]
    | Literal["strongest_ally"]
    | Literal["leader"]
    | Literal["minions"]
    | Literal["all_foes"]
)


class AttackIntentPart(TypedDict):
    """`hits` hits of `amount` each."""

    effect: Literal["attack"]
    amount: Quantity
    hits: int
    ignore_defense: bool
    drains: bool
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class DefendIntentPart(TypedDict):
    """Gains defense."""

    effect: Literal["defend"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class LoseDefenseIntentPart(TypedDict):
    """Takes defense away."""

    effect: Literal["lose_defense"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class HealIntentPart(TypedDict):
    """Restores HP."""

    effect: Literal["heal"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class LoseHpIntentPart(TypedDict):
    """Costs HP, past armor and defense."""

    effect: Literal["lose_hp"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class SetHpIntentPart(TypedDict):
    """Sets HP."""

    effect: Literal["set_hp"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class MaxHpIntentPart(TypedDict):
    """Changes max HP."""

    effect: Literal["max_hp"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class StatusIntentPart(TypedDict):
    """Gives a status for `turns`, where 0 is the fight."""

    effect: Literal["status"]
    status: str
    amount: Quantity
    turns: int
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class RemoveIntentPart(TypedDict):
    """Takes a status away."""

    effect: Literal["remove"]
    status: str
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class SummonIntentPart(TypedDict):
    """Brings up to `count` newcomers."""

    effect: Literal["summon"]
    enemy: str
    count: int
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class SplitIntentPart(TypedDict):
    """Splits into `count` others."""

    effect: Literal["split"]
    enemy: str
    count: int
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class FleeIntentPart(TypedDict):
    """Leaves the fight."""

    effect: Literal["flee"]
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class CoinsIntentPart(TypedDict):
    """Gives the player coins, or takes some."""

    effect: Literal["coins"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class ScatterIntentPart(TypedDict):
    """Turns `count` blocks into `block`."""

    effect: Literal["scatter"]
    block: str
    count: int
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class TransformIntentPart(TypedDict):
    """Makes a phase due."""

    effect: Literal["transform"]
    phase: str
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class CounterIntentPart(TypedDict):
    """Adds to a counter, or sets it."""

    effect: Literal["counter"]
    counter: str
    amount: Quantity
    adds: bool
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class CycleStepIntentPart(TypedDict):
    """Goes to a step of the cycle, counted from 1."""

    effect: Literal["cycle_step"]
    step: int
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class CleanseIntentPart(TypedDict):
    """Takes all debuffs away, or all buffs, or both."""

    effect: Literal["cleanse"]
    debuffs: bool
    buffs: bool
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class DrawIntentPart(TypedDict):
    """The player draws cards."""

    effect: Literal["draw"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class EnergyIntentPart(TypedDict):
    """The player gains energy, or loses some."""

    effect: Literal["energy"]
    amount: Quantity
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class DiscardIntentPart(TypedDict):
    """The player discards cards, which it chooses unless they are `random`."""

    effect: Literal["discard"]
    amount: Quantity
    random: bool
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class ExhaustIntentPart(TypedDict):
    """The player exhausts cards of its hand, which it chooses unless they are `random`."""

    effect: Literal["exhaust"]
    amount: Quantity
    random: bool
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


class AddCardIntentPart(TypedDict):
    """Puts `count` new cards in one of the player's piles."""

    effect: Literal["add_card"]
    card: str
    count: int
    pile: Pile
    #: Whom it lands on.
    target: EffectTarget
    #: Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool


#: One effect of an intent or a card, and whom it lands on.
IntentPart: TypeAlias = (
    AttackIntentPart
    | DefendIntentPart
    | LoseDefenseIntentPart
    | HealIntentPart
    | LoseHpIntentPart
    | SetHpIntentPart
    | MaxHpIntentPart
    | StatusIntentPart
    | RemoveIntentPart
    | SummonIntentPart
    | SplitIntentPart
    | FleeIntentPart
    | CoinsIntentPart
    | ScatterIntentPart
    | TransformIntentPart
    | CounterIntentPart
    | CycleStepIntentPart
    | CleanseIntentPart
    | DrawIntentPart
    | EnergyIntentPart
    | DiscardIntentPart
    | ExhaustIntentPart
    | AddCardIntentPart
)


class MoveIntent(TypedDict):
    """A move."""

    does: Literal["move"]
    #: Which move.
    move: str
    #: How many rounds away it is. At 0 it lands in this one.
    windup: int
    #: The total that it deals in this round if the player passes, before the player's defense.
    damage: Span
    #: Whether that span is sure to hold it. It is false if there were
    #: too many chances to try.
    is_complete: bool
    #: Whether that can reach the pack's mark for a heavy blow.
    is_heavy: bool
    #: The kinds of effect in its move, each with the pack's icon and colour for it.
    kinds: list[str]
    #: Its move's effects, with their amounts as things stand.
    parts: list[IntentPart]


class TransitionIntent(TypedDict):
    """A transition."""

    does: Literal["transition"]
    #: The phase that it leads to.
    phase: str
    #: The total that it deals in this round if the player passes, before the player's defense.
    damage: Span
    #: Whether that span is sure to hold it. It is false if there were
    #: too many chances to try.
    is_complete: bool
    #: Whether that can reach the pack's mark for a heavy blow.
    is_heavy: bool
    #: The kinds of effect in its move, each with the pack's icon and colour for it.
    kinds: list[str]
    #: Its move's effects, with their amounts as things stand.
    parts: list[IntentPart]


class StunnedIntent(TypedDict):
    """Nothing, because of a status."""

    does: Literal["stunned"]
    #: The total that it deals in this round if the player passes, before the player's defense.
    damage: Span
    #: Whether that span is sure to hold it. It is false if there were
    #: too many chances to try.
    is_complete: bool
    #: Whether that can reach the pack's mark for a heavy blow.
    is_heavy: bool
    #: The kinds of effect in its move, each with the pack's icon and colour for it.
    kinds: list[str]
    #: Its move's effects, with their amounts as things stand.
    parts: list[IntentPart]


class WaitIntent(TypedDict):
    """Nothing."""

    does: Literal["wait"]
    #: The total that it deals in this round if the player passes, before the player's defense.
    damage: Span
    #: Whether that span is sure to hold it. It is false if there were
    #: too many chances to try.
    is_complete: bool
    #: Whether that can reach the pack's mark for a heavy blow.
    is_heavy: bool
    #: The kinds of effect in its move, each with the pack's icon and colour for it.
    kinds: list[str]
    #: Its move's effects, with their amounts as things stand.
    parts: list[IntentPart]


#: What an enemy is about to do.
Intent: TypeAlias = (
    MoveIntent
    | TransitionIntent
    | StunnedIntent
    | WaitIntent
)


class EnemyView(TypedDict):
    """An enemy in a match battle."""

    #: Which enemy.
    actor: str
    #: Its rank. An elite modifier raises a lower one to elite.
    rank: Rank
    #: Its elite modifier.
    elite: str | None
    #: HP.
    hp: int
    #: Max HP.
    max_hp: int
    #: Defense.
    defense: int
    #: Statuses, in the pack's order.
    statuses: list[TurnStatus]
    #: Its phase, if it has more than one.
    phase: str | None
    #: Whether its enrage timer has run out in this phase.
    is_enraged: bool
    #: Whether the player may choose it.
    is_targetable: bool
    #: What it is about to do.
    intent: Intent


class BlockView(TypedDict):
    """A block on the board."""

    #: Which block.
    block: str
    #: Its colour. The id `wild` joins any path, and `none` joins no path.
    colour: str


class BoardView(TypedDict):
    """The board of a match battle."""

    #: The columns from the left, each from the bottom up.
    columns: list[list[BlockView]]


#: What sort of card it is.
CardKind: TypeAlias = (
    Literal["attack"]
    | Literal["skill"]
    | Literal["power"]
    | Literal["junk"]
)


class CardView(TypedDict):
    """A card in the hand."""

    #: Which card.
    card: str
    #: Its kind.
    kind: CardKind
    #: The energy that it would take now, unless it can never be played.
    cost: int | None
    #: Whether it can be played now.
    is_playable: bool
    #: Whether it is played on an enemy of the player's choice.
    is_aimed: bool
    #: Its effects whose conditions hold, with the player's statuses counted in. A preview counts
    #: in the target's too.
    parts: list[IntentPart]


class DeckView(TypedDict):
    """The player's cards and energy."""

    #: The energy that is left in this turn.
    energy: int
    #: What each turn gives.
    turn_energy: int
    #: How many cards the player must choose to discard before anything is played.
    to_discard: int
    #: How many it must then choose to exhaust.
    to_exhaust: int
    #: The hand. An input's card is an index into it.
    hand: list[CardView]
    #: The cards to come, in the pack's order and not in that of the draw.
    draw_pile: list[str]
    #: The discard pile, in the pack's order.
    discard_pile: list[str]
    #: The cards that have been exhausted, in the pack's order.
    exhaust_pile: list[str]


class ItemView(TypedDict):
    """An item that the player has in a match battle."""

    #: Which item.
    item: str
    #: How many.
    count: int
    #: Whether it is used on an enemy of the player's choice.
    is_aimed: bool


#: What a run is waiting for.
RunStep: TypeAlias = (
    Literal["fight"]
    | Literal["choice"]
    | Literal["over"]
)


class Offer(TypedDict):
    """A thing on offer."""

    #: Which thing.
    upgrade: str
    #: Its price in coins.
    cost: int


class UpgradeView(TypedDict):
    """An upgrade or a relic that the player has."""

    #: Which one.
    upgrade: str
    #: How many times.
    copies: int


#: What a run asks the player.
Prompt: TypeAlias = (
    Literal["route"]
    | Literal["reward"]
    | Literal["shop"]
    | Literal["event"]
    | Literal["remove"]
    | Literal["upgrade"]
)


#: What picking an option does.
OptionKind: TypeAlias = (
    Literal["go"]
    | Literal["take"]
    | Literal["remove"]
    | Literal["upgrade"]
    | Literal["choose"]
    | Literal["leave"]
)


class RunOption(TypedDict):
    """One thing that the player can pick in a run."""

    #: What picking it does.
    kind: OptionKind
    #: The node, the thing or the event's choice.
    about: str | None
    #: What an upgrade turns the thing into.
    becomes: str | None
    #: The column of the map that it goes to.
    column: int | None
    #: Its price in coins.
    price: int
    #: Whether it can be picked.
    is_open: bool


#: What a node of a map is shown as.
NodeKind: TypeAlias = (
    Literal["fight"]
    | Literal["elite"]
    | Literal["shop"]
    | Literal["rest"]
    | Literal["treasure"]
    | Literal["event"]
    | Literal["boss"]
)


class MapNode(TypedDict):
    """One node of a run's map."""

    #: Which of the act's nodes it is.
    node: str
    #: What it is shown as.
    kind: NodeKind
    #: Its floor in the act, from 0.
    floor: int
    #: Its column, from 0.
    column: int
    #: The columns of the next floor that it leads to: bit 0 is set for column 0, and so on.
    exits: int
    #: Whether the player has been there.
    is_visited: bool


#: What sort of thing a player owns.
ThingKind: TypeAlias = (
    Literal["upgrade"]
    | Literal["relic"]
    | Literal["item"]
    | Literal["block"]
    | Literal["card"]
    | Literal["gear"]
)


class ThingView(TypedDict):
    """Something that the player has in a run."""

    #: Which thing.
    thing: str
    #: Its kind.
    kind: ThingKind
    #: How many. Those of a block are its weight.
    copies: int
    #: Whether it is gear that the player wears.
    is_worn: bool


#: The kinds of news in a run.
RunNewsKind: TypeAlias = (
    Literal["enter"]
    | Literal["event"]
    | Literal["outcome"]
    | Literal["gain"]
    | Literal["lose"]
    | Literal["hp"]
    | Literal["max_hp"]
    | Literal["coins"]
)


class RunNews(TypedDict):
    """Something that happened between the fights of a run."""

    #: What happened.
    what: RunNewsKind
    #: The node, the event, the outcome or the thing.
    about: str | None
    #: The copies, the HP or the coins. A loss of HP or coins is below 0.
    amount: int


class RunView(TypedDict):
    """A run as it stands between its fights."""

    #: What it is waiting for.
    step: RunStep
    #: How it ended, once it has.
    outcome: Outcome | None
    #: The current stage or floor, from 0 through all the acts.
    stage: int
    #: The player's HP.
    hp: int
    #: The player's max HP.
    max_hp: int
    #: The player's coins.
    coins: int
    #: Those of its options that are things to take or to buy.
    offers: list[Offer]
    #: The player's upgrades and relics.
    upgrades: list[UpgradeView]
    #: The id of the difficulty that winning has unlocked, such as `ascension:3`.
    unlocks: str | None
    #: How many stages or floors it has in all.
    stages: int
    #: The act that its map is of. A list of stages has none.
    act: str | None
    #: What it asks, while it waits for a choice.
    prompt: Prompt | None
    #: The event, shop or rest that the player is at.
    event: str | None
    #: What the player can pick from. The input `pick` takes an index into it.
    options: list[RunOption]
    #: The nodes of the act, floor by floor.
    map: list[MapNode]
    #: Everything that the player has.
    owned: list[ThingView]
    #: What the latest pick, or the end of the latest fight, did.
    news: list[RunNews]


#: The state of an actor. A roll, a parry, a block and the use of an item are actions beside it.
State: TypeAlias = (
    Literal["idle"]
    | Literal["move"]
    | Literal["walk"]
    | Literal["sprint"]
    | Literal["hit"]
    | Literal["hitted"]
    | Literal["guard_hit"]
    | Literal["groggy"]
    | Literal["pick_up"]
    | Literal["dead"]
)


#: The three parts of every action.
Stage: TypeAlias = (
    Literal["windup"]
    | Literal["active"]
    | Literal["recovery"]
)


class ArcShapeFields(TypedDict):
    reach: int
    degrees: int


class ArcShape(TypedDict):
    """A slice of a circle, this many degrees wide in all."""

    arc: ArcShapeFields


class BoxShapeFields(TypedDict):
    length: int
    width: int


class BoxShape(TypedDict):
    """A rectangle."""

    box: BoxShapeFields


class CircleShapeFields(TypedDict):
    radius: int
    ahead: int


class CircleShape(TypedDict):
    """A circle whose centre is `ahead` of its owner's."""

    circle: CircleShapeFields


#: The shape of a strike or a zone. A strike's starts at its owner's centre.
Shape: TypeAlias = (
    ArcShape
    | BoxShape
    | CircleShape
)


class CurrentAction(TypedDict):
    """An action under way. Times are ticks."""

    #: Its id, name and cue.
    label: str
    #: What sort it is.
    kind: ActionKind
    #: What signals about it must quote.
    ticket: int
    #: The part that it is in. The gap before a later strike is a windup.
    stage: Stage
    #: The strike that is open, or that comes next, counted from 0.
    strike: int
    #: Where that strike hits, unless it is a projectile or a critical, or there is none.
    shape: Shape | None
    #: The clock at which the active part that is open or comes next opens, and at which it closes.
    #: In the recovery, those of the last one.
    window: Sequence[int]
    #: How far it has run, from 0, leaving out hit-stop and holds.
    clock: int
    #: How long it runs in all.
    length: int
    #: Whether a charge or a delay is holding it.
    is_held: bool
    #: Which way that strike points on the ground, which may not be the way that its owner faces.
    direction: int
    #: Where its leap is going, until it is there.
    lands_at: Position | None


class Gauge(TypedDict):
    """How much is left of something."""

    #: From 0 to `max`.
    now: int
    #: When it is full.
    max: int


#: The ways in which an actor can be unable to act.
Stun: TypeAlias = (
    Literal["flinch"]
    | Literal["guard_hit"]
    | Literal["groggy"]
    | Literal["seized"]
    | Literal["grabbed"]
    | Literal["down"]
    | Literal["rising"]
)


class ActionStatus(TypedDict):
    """A status that an actor has, or that is building up on it."""

    #: Its id, name and icon.
    status: str
    #: How much of it there is.
    amount: int
    #: The amount at which it will take hold, if it has not yet.
    threshold: int | None
    #: How long it has left.
    ticks: int
    #: Whether it stands for one of the player's relics.
    is_relic: bool


#: One of a monster's limbs: all that is within `radius` millimetres of a line.
LimbView = TypedDict("LimbView", {
    #: Its id and name.
    "limb": str,
    #: One end of its line.
    "from": Position,
    #: The other end, which for a round limb is the same place.
    "to": Position,
    #: Its radius.
    "radius": int,
    #: Its HP, if it can break.
    "hp": Gauge | None,
    #: Whether it is broken.
    "is_broken": bool,
    #: Whether it is broken, and gone.
    "is_severed": bool,
    #: Whether it can be hit now.
    "is_exposed": bool,
})


class ActorView(TypedDict):
    """The player or a monster. It faces in degrees."""

    #: What reports call it.
    id: int
    #: Who it is.
    actor: str
    #: Where its centre is.
    at: Position
    #: Which way it faces. In a hosted fight, which way it wants to.
    facing: int
    #: How fast it moves, for each second. In a hosted fight, how fast it wants to.
    velocity: Position
    #: Where a monster is making for, if anywhere. A host can give this to its own path-finder.
    destination: Position | None
    #: The radius of its body.
    radius: int
    #: Which of the ten states it is in.
    state: State
    #: The action that it is in, other than a block.
    action: CurrentAction | None
    #: How far its block has got, if it is in one.
    block: Stage | None
    #: Whether it is in hit-stop.
    is_frozen: bool
    #: Its HP.
    hp: Gauge
    #: Its stamina, rounded up.
    stamina: Gauge
    #: Whether its stamina has run out, and too little is back for it to act.
    is_exhausted: bool
    #: Its poise.
    poise: Gauge
    #: The stability of its guard, if it has one, in whole percent.
    stability: Gauge | None
    #: What a monster knows of its target.
    awareness: Awareness | None
    #: A monster's phase, if it has several.
    phase: str | None
    #: Whether it is in the transition into that phase.
    in_transition: bool
    #: Whether it is enraged.
    is_enraged: bool
    #: Those with the same number fight together. The monsters' is 0, and the players' is 1.
    side: int
    #: Whom a player has locked on to, or whom a monster in combat is after.
    target: int | None
    #: How it can be reached.
    presence: Presence
    #: Why it cannot act, if it is stunned.
    stun: Stun | None
    #: For a player in a grab that can be escaped, the presses that it has made of those that it needs.
    escape: Gauge | None
    #: Its barrier, if it has one of its own or has been given some.
    barrier: Gauge | None
    #: Whether its HP is a bar that it shares with others.
    shares_hp: bool
    #: How fast it plays windups and recoveries, of which 1 is as the pack has them.
    haste: float
    #: Whether it is a thing, which neither walks nor chooses moves.
    is_prop: bool
    #: The monster that it rides.
    mount: int | None
    #: Those that it has, and those that are building up on it.
    statuses: list[ActionStatus]
    #: A monster's limbs.
    limbs: list[LimbView]


class ActionPlayerView(TypedDict):
    """What only a player has, in real time."""

    #: The monster that it is locked on to.
    lock: int | None
    #: The attack rating of its weapon.
    attack: int
    #: Its defense.
    defense: int
    #: The weight that it carries, as a share of its limit.
    load: float
    #: The roll that this load allows.
    roll: str | None
    #: Whether it holds its weapon in both hands.
    is_two_handed: bool
    #: How many millimetres away it can be heard.
    noise: int
    #: Its actor.
    id: int
    #: The monster that its pick-up button would use, if no loot came first.
    usable: int | None


#: The key that a pack declares a piece of gear under.
GearKind: TypeAlias = (
    Literal["weapon"]
    | Literal["shield"]
    | Literal["armor"]
    | Literal["part"]
    | Literal["item"]
)


class GearView(TypedDict):
    """Something that the player owns."""

    #: Its id and name.
    label: str
    #: What sort of thing it is.
    kind: GearKind
    #: How many.
    count: int
    #: Whether it is worn.
    is_worn: bool
    #: For an item, what the controls call it.
    item: int | None
    #: For a part, how it makes the weapon look.
    look: str | None
    #: Whether it is an item that is kept when it is used, such as a spell.
    is_reusable: bool


class ShotView(TypedDict):
    """A projectile in flight."""

    #: What reports call it.
    id: int
    #: Who launched it.
    owner: int
    #: The move or the item that it came from.
    label: str
    #: Where it is.
    at: Position
    #: How fast it flies, for each second.
    velocity: Position
    #: Its radius.
    radius: int
    #: Where it will land, if it is lobbed. Its own place then has a height, for drawing.
    lands_at: Position | None


class DropView(TypedDict):
    """Loot on the ground."""

    #: What it is.
    gear: str
    #: How many.
    count: int
    #: Where it lies.
    at: Position


class ZoneView(TypedDict):
    """A zone, or a patch of one of the arena's hazards. Lengths are millimetres, and times are ticks."""

    #: What events call it. A hazard has none.
    id: int | None
    #: Its kind.
    label: str
    #: Who made it, unless it is a hazard.
    owner: int | None
    #: Where its shape starts.
    at: Position
    #: Which way its shape points.
    facing: int
    #: Its shape, at the size that it has now.
    shape: Shape
    #: For a ring, the radius of the safe ground inside it.
    hole: int
    #: How much is left of the time for which it is only a warning.
    warning: Gauge
    #: How long it has left in all, unless it is a hazard.
    ticks: int | None
    #: Whether it harms the players.
    is_dangerous: bool


class ResourceView(TypedDict):
    """Something that a player spends on moves or items."""

    #: Its id and name.
    resource: str
    #: How much is left.
    amount: Gauge


class PlayerWithGear(TypedDict):
    """One of the players, with what it has."""

    #: The monster that it is locked on to.
    lock: int | None
    #: The attack rating of its weapon.
    attack: int
    #: Its defense.
    defense: int
    #: The weight that it carries, as a share of its limit.
    load: float
    #: The roll that this load allows.
    roll: str | None
    #: Whether it holds its weapon in both hands.
    is_two_handed: bool
    #: How many millimetres away it can be heard.
    noise: int
    #: Its actor.
    id: int
    #: The monster that its pick-up button would use, if no loot came first.
    usable: int | None
    #: Everything that it has any of, with its items first.
    inventory: list[GearView]
    #: The resources that those can cost.
    resources: list[ResourceView]


class BossView(TypedDict):
    """A boss alone. Phases and moves are counted from 0, and time is in the pack's turns or ticks."""

    game: Literal["boss"]
    #: HP.
    hp: int
    #: Max HP.
    max_hp: int
    #: The ratio that thresholds are measured on.
    hp_ratio: float
    #: The current phase, from 0. It is the new one from the start of its transition.
    phase: int
    #: The time since that phase's transition completed.
    phase_time: int
    #: Whether it is in that transition.
    in_transition: bool
    #: Whether the phase's enrage timer has run out.
    is_enraged: bool
    #: Whether it has died. At a gate it can have no HP and still live.
    is_dead: bool
    #: What `next_move` chose, until it is finished.
    current_move: ChosenMove | None
    #: The chance of each move being next.
    odds: list[MoveOdds]


class TurnView(TypedDict):
    """A match battle."""

    game: Literal["turn"]
    #: The round, from 1.
    round: int
    #: How the fight ended, once it has.
    outcome: Outcome | None
    #: The player.
    player: TurnPlayerView
    #: The row, from the left. An input's target is an index into it.
    enemies: list[EnemyView]
    #: The board, if the fight has one.
    board: BoardView | None
    #: Where the fight takes place.
    environment: str | None
    #: The player's cards and energy, if the fight has a deck.
    deck: DeckView | None
    #: The player's items. An input's item is an index into it.
    items: list[ItemView]
    #: The run that it is in. When that waits for a choice, the next input is `pick`.
    run: RunView | None


class ActionView(TypedDict):
    """A fight in real time. Lengths are millimetres, and a second has 60 ticks."""

    game: Literal["action"]
    #: How many ticks have been played.
    tick: int
    #: How the fight ended, once it has.
    outcome: Outcome | None
    #: The players, and then each monster. The dead are among them.
    actors: list[ActorView]
    #: What only the first player has.
    player: ActionPlayerView
    #: Everything that it has any of, with its items first.
    inventory: list[GearView]
    #: The projectiles in flight.
    shots: list[ShotView]
    #: The loot on the ground.
    drops: list[DropView]
    #: The arena that it is in now.
    arena: str
    #: The arena's hazards, and then the zones that have appeared.
    zones: list[ZoneView]
    #: Each player, from the first.
    players: list[PlayerWithGear]
    #: The run that it is in. When that waits for a choice, the next input is `pick`.
    run: RunView | None


#: All that a player may see of a game.
View: TypeAlias = (
    BossView
    | TurnView
    | ActionView
)


#: Whether something happens, when that may depend on chance.
Likelihood: TypeAlias = (
    Literal["no"]
    | Literal["maybe"]
    | Literal["yes"]
)


class EnemyPreview(TypedDict):
    """What an input would do to one enemy, and what that enemy would then do."""

    #: Which enemy.
    actor: str
    #: The damage that it takes from the input, after armor and before defense.
    damage: Span
    #: Its HP once the input is played.
    hp: Span
    #: Whether the input takes it out of the fight.
    dies: Likelihood
    #: Whether the input starts a transition.
    changes_phase: Likelihood
    #: The damage that it then deals to the player, before defense.
    intent_damage: Span
    #: The move that it then carries out, if that is certain.
    move: str | None


class Preview(TypedDict):
    """What an input would do, up to the end of the round."""

    #: The enemies that are in the row now, from the left.
    enemies: list[EnemyPreview]
    #: The player's HP once the input is played.
    hp: Span
    #: The player's defense once the input is played.
    defense: Span
    #: The player's HP once the enemies have acted too.
    hp_after_round: Span
    #: Whether the player dies in this round.
    dies: Likelihood
    #: Whether every way that the chances can fall was tried. It takes more than ten rolls in one
    #: round, or very wide ones, for this to be false; the spans may then be too narrow.
    is_complete: bool


class AttackPart(TypedDict):
    """`hits` hits of `amount` each."""

    effect: Literal["attack"]
    amount: Quantity
    hits: int
    ignore_defense: bool
    drains: bool


class DefendPart(TypedDict):
    """Gains defense."""

    effect: Literal["defend"]
    amount: Quantity


class LoseDefensePart(TypedDict):
    """Takes defense away."""

    effect: Literal["lose_defense"]
    amount: Quantity


class HealPart(TypedDict):
    """Restores HP."""

    effect: Literal["heal"]
    amount: Quantity


class LoseHpPart(TypedDict):
    """Costs HP, past armor and defense."""

    effect: Literal["lose_hp"]
    amount: Quantity


class SetHpPart(TypedDict):
    """Sets HP."""

    effect: Literal["set_hp"]
    amount: Quantity


class MaxHpPart(TypedDict):
    """Changes max HP."""

    effect: Literal["max_hp"]
    amount: Quantity


class StatusPart(TypedDict):
    """Gives a status for `turns`, where 0 is the fight."""

    effect: Literal["status"]
    status: str
    amount: Quantity
    turns: int


class RemovePart(TypedDict):
    """Takes a status away."""

    effect: Literal["remove"]
    status: str


class SummonPart(TypedDict):
    """Brings up to `count` newcomers."""

    effect: Literal["summon"]
    enemy: str
    count: int


class SplitPart(TypedDict):
    """Splits into `count` others."""

    effect: Literal["split"]
    enemy: str
    count: int


class FleePart(TypedDict):
    """Leaves the fight."""

    effect: Literal["flee"]


class CoinsPart(TypedDict):
    """Gives the player coins, or takes some."""

    effect: Literal["coins"]
    amount: Quantity


class ScatterPart(TypedDict):
    """Turns `count` blocks into `block`."""

    effect: Literal["scatter"]
    block: str
    count: int


class TransformPart(TypedDict):
    """Makes a phase due."""

    effect: Literal["transform"]
    phase: str


class CounterPart(TypedDict):
    """Adds to a counter, or sets it."""

    effect: Literal["counter"]
    counter: str
    amount: Quantity
    adds: bool


class CycleStepPart(TypedDict):
    """Goes to a step of the cycle, counted from 1."""

    effect: Literal["cycle_step"]
    step: int


class CleansePart(TypedDict):
    """Takes all debuffs away, or all buffs, or both."""

    effect: Literal["cleanse"]
    debuffs: bool
    buffs: bool


class DrawPart(TypedDict):
    """The player draws cards."""

    effect: Literal["draw"]
    amount: Quantity


class EnergyPart(TypedDict):
    """The player gains energy, or loses some."""

    effect: Literal["energy"]
    amount: Quantity


class DiscardPart(TypedDict):
    """The player discards cards, which it chooses unless they are `random`."""

    effect: Literal["discard"]
    amount: Quantity
    random: bool


class ExhaustPart(TypedDict):
    """The player exhausts cards of its hand, which it chooses unless they are `random`."""

    effect: Literal["exhaust"]
    amount: Quantity
    random: bool


class AddCardPart(TypedDict):
    """Puts `count` new cards in one of the player's piles."""

    effect: Literal["add_card"]
    card: str
    count: int
    pile: Pile


#: One effect of a move, for a line of text.
Part: TypeAlias = (
    AttackPart
    | DefendPart
    | LoseDefensePart
    | HealPart
    | LoseHpPart
    | SetHpPart
    | MaxHpPart
    | StatusPart
    | RemovePart
    | SummonPart
    | SplitPart
    | FleePart
    | CoinsPart
    | ScatterPart
    | TransformPart
    | CounterPart
    | CycleStepPart
    | CleansePart
    | DrawPart
    | EnergyPart
    | DiscardPart
    | ExhaustPart
    | AddCardPart
)


class Options(TypedDict):
    """How a game begins. What is not given stays as the pack has it."""

    #: The seed that all dice come from.
    seed: NotRequired[int | str]
    #: Which of the seed's fights or runs this is, as `trace --fight` takes it.
    number: NotRequired[int | str]
    #: In a match battle there is no board, and your game sends effects. In real time it moves the
    #: actors and reports contacts.
    hosted: NotRequired[bool]
    #: As `hosted`, and your animations also open and close strikes, and end moves and transitions.
    host_timed: NotRequired[bool]
    #: Keeps every input, for a replay. Each step then allocates.
    recorded: NotRequired[bool]
    #: A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`.
    difficulty: NotRequired[str]
    #: In a match battle: the round after which the fight is a timeout.
    max_turns: NotRequired[int]
    #: In a match battle: an elite modifier for the leader, or else for the enemy with the most HP.
    elite: NotRequired[str]
    #: In a match battle: where the fight takes place.
    environment: NotRequired[str]
    #: The phase that the boss starts in.
    phase: NotRequired[str]
    #: In real time: the time after which the fight is a timeout.
    max_seconds: NotRequired[float]
    #: In real time: the player's build.
    build: NotRequired[str]
    #: In real time: a weapon in place of the build's own.
    weapon: NotRequired[str]
    #: In real time: the player holds its weapon in both hands.
    two_handed: NotRequired[bool]
    #: In real time: how many players there are. Those that the encounter does not list are like
    #: the first.
    players: NotRequired[int]


class Conditions(TypedDict):
    """The conditions of a fight. What is not given stays as the pack has it."""

    #: A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`.
    difficulty: NotRequired[str]
    #: In a match battle: the round after which the fight is a timeout.
    max_turns: NotRequired[int]
    #: In a match battle: an elite modifier for the leader, or else for the enemy with the most HP.
    elite: NotRequired[str]
    #: In a match battle: where the fight takes place.
    environment: NotRequired[str]
    #: The phase that the boss starts in.
    phase: NotRequired[str]
    #: In real time: the time after which the fight is a timeout.
    max_seconds: NotRequired[float]
    #: In real time: the player's build.
    build: NotRequired[str]
    #: In real time: a weapon in place of the build's own.
    weapon: NotRequired[str]
    #: In real time: the player holds its weapon in both hands.
    two_handed: NotRequired[bool]
    #: In real time: how many players there are. Those that the encounter does not list are like
    #: the first.
    players: NotRequired[int]


#: An input of any kind of game.
Input: TypeAlias = (
    TurnInput | ActionInput | BossInput
)
