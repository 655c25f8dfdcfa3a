// Generated from the Rust declarations by `cargo run -p bossforge-shapes`.

/**
 * Something that a boss's host should act on. Phases and moves are counted from 0, in the order
 * that they were listed in.
 */
export type BossEvent =
  /** A phase was passed over. Its entry effects do not run. */
  | { event: "skip"; phase: number }
  /** The transition into a phase has begun. The boss takes no damage until it completes. */
  | { event: "transition"; phase: number }
  /** The transition has completed: by its timeout if `timed_out`, because no signal came. */
  | { event: "phase"; phase: number; timed_out: boolean }
  /** The phase's enrage timer has run out. */
  | { event: "enrage" }
  /** A transition has ended a move early. The host stops playing it. */
  | { event: "move_cut"; index: number }
  /** No signal ended a move in time, so it counts as finished. */
  | { event: "move_timed_out"; index: number }
  /** The boss has died. Nothing follows. */
  | { event: "death" };

/** A column from the left, and a row from the bottom, both from 0. */
export type Cell =
  | [number, number];

/** How a move came to be chosen. */
export type Reason =
  /** A reaction called for it. */
  | "reaction"
  /** It follows the last move. */
  | "follow_up"
  /** It opens the phase. */
  | "opener"
  /** It is the next step of the cycle. */
  | "cycle"
  /** It was drawn by weight. */
  | "drawn"
  /** Nothing was eligible, so the enemy uses its fallback or waits. */
  | "fallback";

/** What dealt damage. */
export type TurnSource =
  /** The player or an enemy. */
  | string
  /** A status, as it ticked. */
  | string;

/**
 * How a hit's damage was worked out: (`base` + `bonus`) × `dealt_percent` × `taken_percent`,
 * rounded down once, less `armor`, and never below 0.
 */
export interface TurnWorking {
  /** The attack's own amount. */
  base: number;
  /** What the attacker's statuses add. */
  bonus: number;
  /** The attacker's multiplier, where 100 changes nothing. */
  dealt_percent: number;
  /** The victim's multiplier. */
  taken_percent: number;
  /** What the victim's statuses take off. */
  armor: number;
}

/** How a fight or run ended, for the player. */
export type Outcome =
  /** Every enemy that had to be beaten is gone. */
  | "win"
  /** The player died. */
  | "loss"
  /** Time ran out with both sides standing. */
  | "timeout";

/** Where a card is. */
export type Pile =
  /** The cards to come, in no order. */
  | "draw"
  /** The hand. */
  | "hand"
  /** The cards that become the draw pile when that runs out. */
  | "discard"
  /** The cards that are out of the fight. */
  | "exhaust";

/** Something that happened in a match battle. */
export type TurnEvent = {
  /** The round, from 1. */
  t: number;
  /** Whom it happened to, or who did it. */
  actor: string;
} & (
  /** The player played a path, worth `value` with its chain bonus. */
  | { event: "path"; path: Cell[]; colour: string; value: number }
  /** The board had no legal path, and was dealt again. */
  | { event: "reshuffle" }
  /** The actor turned `count` blocks into `block`. */
  | { event: "scatter"; block: string; count: number }
  /** The actor chose its next move. With none, it will wait. */
  | { event: "choice"; move: string | null; reason: Reason }
  /** The actor spent its turn winding up a move, which lands in `turns` more. */
  | { event: "windup"; move: string; turns: number }
  /** The actor carried out a move. Its effects follow. */
  | { event: "move"; move: string }
  /** A status took the actor's turn away. */
  | { event: "stunned" }
  /**
   * The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
   * spent. `hp` is what is left. A hit has its `working`.
   */
  | { event: "damage"; source: TurnSource; amount: number; blocked: number; hp: number; working?: TurnWorking }
  /** A hit on the actor missed. */
  | { event: "evade"; source: TurnSource }
  /** The actor is in a transition, and took no damage. */
  | { event: "immune"; source: TurnSource }
  /** The actor regained HP. */
  | { event: "heal"; amount: number; hp: number }
  /** The actor's max HP changed. */
  | { event: "max_hp"; max_hp: number; hp: number }
  /** The actor gained defense, or lost some other than by a hit. */
  | { event: "defense"; amount: number; defense: number }
  /** The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`. */
  | { event: "status"; status: string; amount: number; turns: number; total: number }
  /** The last of a status left the actor. */
  | { event: "status_end"; status: string }
  /** The player gained or lost coins. */
  | { event: "coins"; amount: number; coins: number }
  /** The actor passed over a phase without entering it. */
  | { event: "skip"; phase: string }
  /** The actor began its transition into a phase. */
  | { event: "transition"; phase: string }
  /** The actor completed its transition into a phase. */
  | { event: "phase"; phase: string }
  /** The actor's enrage timer ran out. */
  | { event: "enrage" }
  /** The actor joined the fight. */
  | { event: "summon"; hp: number }
  /** The actor split, and is gone. Its parts follow as summons. */
  | { event: "split" }
  /** The actor left the fight alive. */
  | { event: "flee" }
  /** The actor died. */
  | { event: "death" }
  /** The fight ended. The actor is the player. */
  | { event: "end"; outcome: Outcome }
  /** The player played a card for `cost`, and has `energy` left. Its effects follow. */
  | { event: "card"; card: string; cost: number; energy: number }
  /** The player drew a card, which is `dealt` if it is one of those that begin a turn. */
  | { event: "draw"; card: string; dealt: boolean }
  /** An effect made the player discard a card. The end of a turn does so with no event. */
  | { event: "discard"; card: string }
  /** A card of the player's left the fight. */
  | { event: "exhaust"; card: string }
  /** The actor put `count` new cards in one of the player's piles. A host does that itself. */
  | { event: "add_card"; card: string; count: number; pile: Pile }
  /** An effect gave the player energy, or took some. */
  | { event: "energy"; amount: number; energy: number }
  /** The player's discard pile became the draw pile. */
  | { event: "shuffle" }
  /** The player used an item, and has `left` more of it. Its effects follow. */
  | { event: "item"; item: string; left: number }
);

/** What sort of thing an actor is doing. */
export type ActionKind =
  /** A move of a weapon or of a monster. */
  | "move"
  /** A critical, from the front or from behind. */
  | "critical"
  /** A roll. */
  | "roll"
  /** A parry. */
  | "parry"
  /** The use of an item. */
  | "item"
  /** Picking loot up. */
  | "pick_up"
  /** Holding the victim of a grab. */
  | "grab";

/** A place, or a speed for each second, in millimetres. A 3D host maps its ground to `x` and `y`. */
export interface Position {
  /** Along 0°. */
  x: number;
  /** Along 90°. */
  y: number;
  /** Above the ground. It counts in distances, and is 0 unless a host reports it. */
  height: number;
}

/** Something that the player asks for. When several come on one tick, the first of these wins. */
export type Button =
  /** Roll. */
  | "roll"
  /** Parry. */
  | "parry"
  /** Raise the guard. */
  | "block"
  /** A light attack. It becomes a critical or a sprint attack where one is possible. */
  | "light"
  /** A heavy attack. */
  | "heavy"
  /** The weapon's skill. */
  | "skill"
  /** Use an item. */
  | "item"
  /** Pick up the nearest loot, or else use what is at hand. */
  | "pick_up"
  /** Sprint. It competes with nothing. */
  | "sprint"
  /** Lock on to the nearest monster in sight, or let go. It competes with nothing. */
  | "lock_on"
  /** Lock on to the next monster in sight. It competes with nothing. */
  | "next_target";

/** Why a button did nothing. */
export type Denial =
  /** The action under way could not be cancelled in time. */
  | "busy"
  /** The player was flinching or Groggy for as long as the press could wait. */
  | "stunned"
  /** Stamina has run out, and too little is back. */
  | "no_stamina"
  /** A button that ranks higher came on the same tick. */
  | "outranked"
  /** A newer press took its place. */
  | "replaced"
  /** A hit cleared it. */
  | "hit"
  /** The load is too heavy to roll with. */
  | "too_heavy"
  /** There is no shield in hand, or it cannot parry. */
  | "no_shield"
  /** There is no weapon, or it has no such move. */
  | "no_move"
  /** None of the item is left. */
  | "no_item"
  /** Its price in HP would kill. */
  | "would_kill"
  /** Nothing is within reach, or no monster is in sight. */
  | "nothing_there"
  /** Too little is left of a resource that it costs. */
  | "no_resource";

/** What dealt damage. */
export type ActionSource =
  /** The player or a monster. */
  | string
  /** A status. */
  | string
  /** A hazard, or a zone that does not strike. */
  | string
  /** The host's own world, by a report of damage to the player. */
  | null;

/** The five ways to lose HP. */
export type Cause =
  /** A hit that landed, a critical or a guard break. */
  | "hit"
  /** What came through a block. */
  | "chip"
  /** A status, as it ticked. */
  | "over_time"
  /** The arena, or a zone that does not strike. */
  | "hazard"
  /** A price that the actor paid itself. */
  | "consumption";

/**
 * How a hit's damage was worked out: `attack` × `scale` × `limb` × `resisted`, against `defense`,
 * × `guard`. Each step rounds down, and leaves at least 1 unless it multiplies by 0.
 */
export interface ActionWorking {
  /** The attack rating times the move's multiplier. */
  attack: number;
  /** What a charge, the move's `power`, statuses and the difficulty make of it. */
  scale: number;
  /** The victim's defense. */
  defense: number;
  /** What is left after defense. */
  defended: number;
  /** What a block lets through, or a guard break's `k_break`, or else 100%. */
  guard: number;
  /** The poise damage. */
  poise: number;
  /** What the limb or the trunk that it was on makes of it. */
  limb: number;
  /** What the victim's resistances leave of its damage types. */
  resisted: number;
}

/** Which way a roll or a parry missed. */
export type Miss =
  /** Its active part was over. */
  | "early"
  /** Its active part had not begun. */
  | "late";

/** What a monster knows of its target. */
export type Awareness =
  /** It stands at its post. */
  | "unaware"
  /** It has seen or heard something, and goes to look. */
  | "suspicious"
  /** It fights. */
  | "combat"
  /** It has lost its target, and looks where it last was. */
  | "searching"
  /** It has given up, and goes back to its post. */
  | "returning";

/** A moment in an animation. Strikes are counted from 0. */
export type Signal =
  /** A strike can hit from now on. */
  | { open: number }
  /** A strike can hit no more. */
  | { close: number }
  /** The move may be cut by a transition from now on. It is never waited for. */
  | "safe_point"
  /** The move or the transition has played out. */
  | "finish";

/** How an actor can be reached. */
export type Presence =
  /** In every way. */
  | "present"
  /** It can be hit, but not seen or locked on to. */
  | "hidden"
  /** Strikes pass through it, as through a roll. */
  | "dodging"
  /** It can be hit, and it passes through bodies. */
  | "passing"
  /** Only projectiles reach it, and it passes over bodies and zones. */
  | "flying"
  /** No foe can reach it or lock on to it, and it passes under bodies and zones. */
  | "burrowed"
  /** It has left the arena. Nothing reaches it, and no wall hides its target from it. */
  | "away";

/** Something that happened in a fight in real time. */
export type ActionEvent = {
  /** The tick, from 1. What happens as the fight starts is at 0. */
  t: number;
  /** Whom it happened to, or who did it. */
  actor: string;
} & (
  /** A monster chose its next move, which begins at once. */
  | { event: "choice"; move: string; reason: Reason }
  /** The actor began a move. The host plays its cue, and its signals quote the ticket. */
  | { event: "move"; move: string; cue?: string; ticket: number }
  /** The actor began a roll, a parry, a critical, a hold, the use of an item or a pick-up. */
  | { event: "action"; kind: ActionKind; action: string; cue?: string }
  /** A charge or a delay holds the actor's windup still, until the release. */
  | { event: "hold" }
  /** The windup goes on, after being held for `ticks`. */
  | { event: "release"; ticks: number }
  /** A strike of the actor's move can hit. They are counted from 0. */
  | { event: "open"; strike: number }
  /** That strike can hit no more. */
  | { event: "close"; strike: number }
  /** The actor launched a projectile. */
  | { event: "shot"; shot: number; at: Position }
  /** That projectile is gone. The actor may have died since launching it. */
  | { event: "shot_end"; shot: number }
  /** What the actor was doing has ended: in its own time, or early if `cut`. */
  | { event: "finish"; action: string; cut: boolean }
  /** The actor began to raise its guard, or to lower it. */
  | { event: "guard"; raised: boolean }
  /** One of the player's buttons did nothing. */
  | { event: "refused"; button: Button; why: Denial }
  /** The actor ran out of stamina. */
  | { event: "exhausted" }
  /**
   * The actor lost HP. `amount` is after defense and after what its barrier `absorbed`, and `hp`
   * is what is left. A hit has its `working`, and the `limb` that it was on.
   */
  | { event: "damage"; source: ActionSource; amount: number; hp: number; cause: Cause; move?: string; working?: ActionWorking; absorbed?: number; limb?: string }
  /** A strike passed through the actor's roll. */
  | { event: "evade"; source: ActionSource }
  /** The actor is in a transition, a critical or a grab, or out of reach, and took no damage. */
  | { event: "immune"; source: ActionSource }
  /** The actor blocked a hit, for this much stamina, and is in GuardHit for `ticks`. */
  | { event: "block"; source: ActionSource; stamina: number; ticks: number }
  /** A hit emptied the actor's stamina, and broke its guard. */
  | { event: "guard_break"; source: ActionSource }
  /** The actor was parried. It is Groggy once `left` more parries are 0. */
  | { event: "parried"; by: string; left: number }
  /** A roll or a parry missed a strike by this many ticks. */
  | { event: "mistimed"; kind: ActionKind; miss: Miss; ticks: number }
  /** The actor is held in a critical. */
  | { event: "seized"; by: string; from_behind: boolean }
  /** The actor flinches. */
  | { event: "flinch"; ticks: number }
  /** The actor is Groggy. */
  | { event: "groggy"; ticks: number }
  /** The actor is frozen. The host pauses its animation for as long. */
  | { event: "hit_stop"; ticks: number }
  /** The actor regained HP. */
  | { event: "heal"; amount: number; hp: number }
  /** The actor's max HP changed. */
  | { event: "max_hp"; max_hp: number; hp: number }
  /** A status took hold of the actor, or was renewed. */
  | { event: "status"; status: string; amount: number; ticks: number }
  /** A status left the actor. */
  | { event: "status_end"; status: string }
  /** A monster's awareness changed. */
  | { event: "awareness"; awareness: Awareness }
  /** The player locked on to a target, or let go. */
  | { event: "lock"; target: string | null }
  /** A monster dropped loot. */
  | { event: "drop"; gear: string; count: number; at: Position }
  /** The player picked loot up. */
  | { event: "pick_up"; gear: string; count: number }
  /** The actor passed over a phase without entering it. */
  | { event: "skip"; phase: string }
  /**
   * The actor began its transition into a phase, which takes `ticks` by the pack. The signal
   * that ends it quotes the ticket.
   */
  | { event: "transition"; phase: string; cue?: string; ticks: number; ticket: number }
  /** The actor completed its transition into a phase. */
  | { event: "phase"; phase: string }
  /** The actor's enrage timer ran out. */
  | { event: "enrage" }
  /** The actor joined the fight. */
  | { event: "summon"; hp: number; at: Position }
  /** The actor split, and is gone. Its parts follow as summons. */
  | { event: "split" }
  /** The actor left the fight alive. */
  | { event: "flee" }
  /** The actor died. */
  | { event: "death" }
  /**
   * The host's signal came this many ticks after the pack has it, or before if below 0. What the
   * simulator measures is then not what the game plays.
   */
  | { event: "drift"; action: string; signal: Signal; ticks: number }
  /** The host's signal did not come, and the fight went on without it. */
  | { event: "timed_out"; action: string; signal: Signal }
  /** The fight ended. The actor is the player. */
  | { event: "end"; outcome: Outcome }
  /** A zone of the actor's has appeared. It is a warning for `delay`, and then works for `ticks`. */
  | { event: "zone"; zone: string; zone_id: number; at: Position; delay: number; ticks: number }
  /** That zone is gone. The actor may have died since making it. */
  | { event: "zone_end"; zone: string; zone_id: number }
  /** The actor has been grabbed, and is held for up to `ticks`. */
  | { event: "grab"; by: string; ticks: number }
  /** The actor has struggled free of the one that it was held `by`. */
  | { event: "escape"; by: string }
  /** The actor is in another place at once. A host that moves the actors puts it there. */
  | { event: "teleport"; from: Position; to: Position }
  /** The actor is carried this many millimetres away from a blow, or if below 0, towards it. */
  | { event: "knockback"; distance: number }
  /** The actor is on the ground for `ticks`, and then gets up. */
  | { event: "knockdown"; ticks: number }
  /** The actor has gone out of reach, or is back. */
  | { event: "presence"; presence: Presence }
  /** One of the actor's limbs has broken. */
  | { event: "limb_breaks"; limb: string }
  /** That limb is whole again. */
  | { event: "limb_mends"; limb: string }
  /** An effect or its return has changed the actor's barrier by `amount`, to `barrier`. */
  | { event: "barrier"; amount: number; barrier: number }
  /** The last of the actor's barrier is gone. */
  | { event: "barrier_breaks" }
  /** The actor's HP has changed with that of another, whose health bar it shares. */
  | { event: "shared_hp"; max_hp: number; hp: number }
  /** A price or an effect has changed one of the player's resources by `amount`, to `left`. */
  | { event: "resource"; resource: string; amount: number; left: number }
  /** A monster has turned on another foe. */
  | { event: "target"; target: string }
  /** A monster has come back from the end of its leash, and is as it was when it arrived. */
  | { event: "reset"; hp: number }
  /** The actor has changed the arena. */
  | { event: "arena"; arena: string }
);

/** An event of any kind of game. */
export type Event =
  /** Of a boss or a phase controller. */
  | BossEvent
  /** Of a match battle. */
  | TurnEvent
  /** Of a fight in real time. */
  | ActionEvent;

/** What a game with no board does on the player's behalf, such as the effect of a card. */
export type HostEffect =
  /** One ordinary hit on the target. */
  | { attack: number }
  /** One ordinary hit on every enemy. */
  | { attack_all: number }
  /** One hit on the target that skips its armor and defense. */
  | { attack_past_defense: number }
  /** The player gains defense. */
  | { defend: number }
  /** The player regains HP. */
  | { heal: number }
  /** The player loses HP, past armor and defense. */
  | { lose_hp: number }
  /** Gives the player one of the pack's statuses. */
  | { buff: {
    /** Its id. */
    status: string;
    /** How much of it. */
    amount: number;
    /** For how many turns, or 0 for the fight. */
    turns: number;
  } }
  /** Gives the target one of the pack's statuses. */
  | { debuff: {
    /** Its id. */
    status: string;
    /** How much of it. */
    amount: number;
    /** For how many turns, or 0 for the fight. */
    turns: number;
  } };

/** An input of a match battle. A `target` can be left out where there is no choice. */
export type TurnInput =
  /** Takes or buys the offer with this id, or with none, leaves. */
  | { do: "buy"; upgrade?: string | null }
  /** Picks one of the run's `options`, by its place from 0. */
  | { do: "pick"; option: number }
  /** Plays a path on the board, and ends the turn. */
  | {
    do: "path";
    /** The cells, in order. */
    path: Cell[];
    /** Whom to attack, by its place in the row from 0. */
    target?: number | null;
  }
  /** In a fight with no board or deck, does one thing for the player. The turn goes on. */
  | {
    do: "effect";
    /** What the host's own game has decided. */
    effect: HostEffect;
    /** Whom an attack or debuff lands on, by its place in the row from 0. */
    target?: number | null;
  }
  /** Ends the turn. Cards that the player has yet to choose are picked at random. */
  | { do: "pass" }
  /** Plays a card. The turn goes on. */
  | {
    do: "card";
    /** Its place in the hand, from 0. */
    card: number;
    /** Whom to play it on, by its place in the row from 0. */
    target?: number | null;
  }
  /** Chooses a card that an effect has asked the player to discard or exhaust. The turn goes on. */
  | {
    do: "choose";
    /** Its place in the hand, from 0. */
    card: number;
  }
  /** Uses one of the player's items. The turn goes on. */
  | {
    do: "item";
    /** Its place among the view's `items`, from 0. */
    item: number;
    /** Whom to use it on, by its place in the row from 0. */
    target?: number | null;
  };

/** How fast an actor moves. */
export type Gait =
  /** Slow and quiet. */
  | "walk"
  /** The usual pace. */
  | "run"
  /** Fast and loud. It costs stamina. */
  | "sprint";

/** The player's controls on one tick. The default touches nothing. */
export interface Controls {
  /** Which way to move or roll. With none the player stands, and a roll goes backwards. */
  heading: number | null;
  /** How fast to move. */
  gait: Gait;
  /** Which way to face while no target is locked, as with a mouse. */
  aim: number | null;
  /** Whether the guard is held up. */
  block: boolean;
  /** Whether a move that can be charged is held back. */
  charge: boolean;
  /**
   * Which of the pack's items the item button uses, counted from 0. In JSON it
   * may be the item's id.
   */
  item: number | string;
  /** The buttons that are pressed on this tick. */
  presses: Button[];
}

/** Something that happened in the host's world since the last tick. */
export type Report =
  /** Where an actor is. It stays there until the next such report. */
  | { report: "place"; actor: number; at: Position; facing: number }
  /** Whether a monster can see its target. It holds until the next such report. */
  | { report: "sight"; monster: number; sees: boolean }
  /**
   * An attacker's weapon touches a target. It does nothing outside an open strike, and counts
   * once for each strike and target.
   */
  | { report: "contact"; attacker: number; target: number }
  /** A projectile touches a target, or with none, a wall. */
  | { report: "shot"; shot: number; target?: number | null }
  /** An actor is in one of the pack's hazards. */
  | { report: "hazard"; actor: number; hazard: string }
  /** An animation event. A late, repeated or stale one does nothing. */
  | { report: "signal"; actor: number; ticket: number; signal: Signal }
  /** Damage that comes straight off HP, unless the target is invulnerable. Any fight takes it. */
  | { report: "damage"; target: number; amount: number }
  /** As a contact, on one of the target's limbs. */
  | { report: "limb_contact"; attacker: number; target: number; limb: string }
  /** As a shot, on one of the target's limbs. */
  | { report: "limb_shot"; shot: number; target: number; limb: string }
  /** A monster has run head on into a wall. It counts once in a move, and does nothing outside one. */
  | { report: "crash"; monster: number };

/** What the player is and wears. */
export interface Loadout {
  /** Vigor, endurance, str and dex. */
  stats: [number, number, number, number];
  weapon: string | null;
  shield: string | null;
  armor: string | null;
  /** By slot. */
  parts: (string | null)[];
  /** The shield is then on the player's back: it has its weight, and does not guard. */
  is_two_handed: boolean;
}

/** An input of a fight in real time. Its angles are 65,536ths of a turn. */
export type ActionInput =
  /** Plays one tick. With nothing else given, it touches no control. */
  | {
    do: "tick";
    /** Which way to move or roll. With none the player stands, and a roll goes backwards. */
    heading?: number | null;
    /** How fast to move. */
    gait?: Gait;
    /** Which way to face while no target is locked, as with a mouse. */
    aim?: number | null;
    /** Whether the guard is held up. */
    block?: boolean;
    /** Whether a move that can be charged is held back. */
    charge?: boolean;
    /**
     * Which of the pack's items the item button uses, counted from 0. In JSON it
     * may be the item's id.
     */
    item?: number | string;
    /** The buttons that are pressed on this tick. */
    presses?: Button[];
    /** The controls of the players after the first, in order, with the same keys. */
    partners?: Controls[];
    /** What happened in the host's world. Actors are the `id`s in the view. */
    reports?: Report[];
  }
  /** Changes what a player wears, between two ticks. */
  | {
    do: "equip";
    loadout: Loadout;
    /** Which player, counted from 0. */
    player?: number;
  }
  /** In a run: picks one of its `options`, by its place from 0. If a fight comes next, it begins. */
  | { do: "pick"; option: number };

/** Something in your game that a boss may react to. */
export type News =
  /** The player has healed. */
  | "player_heals"
  /** The player has raised a guard. */
  | "player_guards"
  /** Another enemy has died. */
  | "ally_dies";

/** An input of a boss alone. */
export type BossInput =
  /** Puts the boss back as it began. */
  | { do: "restart" }
  /** Takes HP away: none in a transition, and no more than a gate allows. */
  | { do: "damage"; amount: number }
  /** Sets HP. Lowering it obeys transitions and gates, as damage does. */
  | { do: "set_hp"; hp: number }
  /** Sets max HP, and lowers HP to it if need be. */
  | { do: "set_max_hp"; max_hp: number }
  /** Reports the boss's shield, which counts towards thresholds if its phases say so. */
  | { do: "set_shield"; shield: number }
  /** Lets time pass, in the pack's turns or ticks. */
  | { do: "advance"; time: number }
  /** Says whether the boss is in a move of your own. While it is, a phase that is due waits. */
  | { do: "set_busy"; is_busy: boolean }
  /** Makes a phase due, for a condition of your own. Phases are counted from 0. */
  | { do: "make_due"; phase: number }
  /** Signals that the transition into a phase has played out. */
  | { do: "complete_transition"; phase: number }
  /** Reports how far away the target is, and how far off the way that the boss faces. */
  | { do: "set_target"; millimetres: number; degrees: number }
  /** Reports what `player.hp` and `player.max_hp` read. */
  | { do: "set_player_hp"; hp: number; max_hp: number }
  /** Reports what `allies` and `minions` read. */
  | { do: "set_allies"; allies: number; minions: number }
  /** Lets the boss react to something. */
  | { do: "notify"; news: News }
  /** Chooses a move and begins it, if the boss is free. The view has it as `current_move`. */
  | { do: "next_move" }
  /** Signals that the move has done its work, and may be cut from here on. */
  | { do: "reach_safe_point"; ticket: number }
  /** Signals that the move has ended. */
  | { do: "finish_move"; ticket: number }
  /** Drops the move and its follow-up, as when the boss is stunned. */
  | { do: "cancel_move"; ticket: number };

/** A move that a boss has begun. */
export interface ChosenMove {
  /** Its id, name and cue. */
  label: string;
  /** Its position among the boss's moves, from 0. */
  index: number;
  /** What signals about it must quote. */
  ticket: number;
  /** The word for your game, such as the name of an animation. */
  cue: string | null;
}

/** What keeps a move from being chosen. */
export type Obstacle =
  /** This other move is forced. */
  | { by: "forced"; value: string }
  /** Its weight is 0. */
  | { by: "weight" }
  /** It waits for this phase. */
  | { by: "from_phase"; value: string }
  /** This phase was its last. */
  | { by: "until_phase"; value: string }
  /** It needs the enemy to be enraged (`true`) or calm (`false`). */
  | { by: "enraged"; value: boolean }
  /** Its cooldown has this long to run. */
  | { by: "cooldown"; value: number }
  /** It has been used this many times in a row. */
  | { by: "max_in_a_row"; value: number }
  /** It is among this many latest moves. */
  | { by: "not_within"; value: number }
  /** It has had all of its uses. */
  | { by: "max_uses" }
  /** The target is too near or too far. */
  | { by: "distance" }
  /** The target is at the wrong angle. */
  | { by: "angle" }
  /** This condition does not hold. */
  | { by: "when"; value: string }
  /** It summons, and there is no room. */
  | { by: "no_room" }
  /** A move of higher priority is eligible. */
  | { by: "priority" };

/** One move's chance of being chosen next. */
export interface MoveOdds {
  /** The move. */
  move: string;
  /** Its chance, rounded down to a millionth. */
  chance: number;
  /** The first thing that rules it out, if it has no chance. */
  ruled_out?: Obstacle;
}

/** A status that an actor holds. */
export interface TurnStatus {
  /** Which status. */
  status: string;
  /** Its whole amount. */
  amount: number;
  /** The turns until the last of it ends, or 0 if some lasts the fight. */
  turns: number;
  /** The number to show beside its icon. */
  shown: number;
  /** Whether it stands for one of the player's relics. */
  is_relic: boolean;
}

/** The player of a match battle. */
export interface TurnPlayerView {
  /** HP. */
  hp: number;
  /** Max HP. */
  max_hp: number;
  /** Defense. */
  defense: number;
  /** The cap on defense. */
  max_defense: number;
  /** Coins. */
  coins: number;
  /** Statuses, in the pack's order. */
  statuses: TurnStatus[];
  /** Whether passing is the only legal input. */
  is_stunned: boolean;
}

/** How much of a fight an enemy is meant to be. */
export type Rank =
  /** It teaches the game. */
  | "tutorial"
  /** An everyday enemy. */
  | "normal"
  /** Harder, and better paid. */
  | "elite"
  /** The end of a run. */
  | "boss";

/** The lowest and highest that a figure can turn out. They are equal when no chance is involved. */
export interface Span {
  /** The lowest. */
  low: number;
  /** The highest. */
  high: number;
}

/** How much. In a fight it is always exact. */
export type Quantity =
  /** This much. */
  | number
  /** A roll between these, both included. */
  | [number, number]
  /** A share of a stat. */
  | string
  /** An expression, as its author wrote it. */
  | string;

/** Whom an effect lands on, as a pack's `target` names it. */
export type EffectTarget =
  /** The one who runs it. */
  | "self"
  /** The player, or for a card the chosen enemy. */
  | "foe"
  /** The other enemies. */
  | "allies"
  /** Every enemy. */
  | "team"
  /** The other enemy with the lowest share of its HP, or itself if it is alone. */
  | "weakest_ally"
  /** The other enemy with the highest attack, or itself if it is alone. */
  | "strongest_ally"
  /** The enemy that it serves. */
  | "leader"
  /** The enemies that serve it. */
  | "minions"
  /** For a card, every enemy. */
  | "all_foes";

/** One effect of an intent or a card, and whom it lands on. */
export type IntentPart = {
  /** Whom it lands on. */
  target: EffectTarget;
  /** Whether that goes without saying: the player for an attack or a debuff, or else the enemy. */
  is_usual_target: boolean;
} & (
  /** `hits` hits of `amount` each. */
  | { effect: "attack"; amount: Quantity; hits: number; ignore_defense: boolean; drains: boolean }
  /** Gains defense. */
  | { effect: "defend"; amount: Quantity }
  /** Takes defense away. */
  | { effect: "lose_defense"; amount: Quantity }
  /** Restores HP. */
  | { effect: "heal"; amount: Quantity }
  /** Costs HP, past armor and defense. */
  | { effect: "lose_hp"; amount: Quantity }
  /** Sets HP. */
  | { effect: "set_hp"; amount: Quantity }
  /** Changes max HP. */
  | { effect: "max_hp"; amount: Quantity }
  /** Gives a status for `turns`, where 0 is the fight. */
  | { effect: "status"; status: string; amount: Quantity; turns: number }
  /** Takes a status away. */
  | { effect: "remove"; status: string }
  /** Brings up to `count` newcomers. */
  | { effect: "summon"; enemy: string; count: number }
  /** Splits into `count` others. */
  | { effect: "split"; enemy: string; count: number }
  /** Leaves the fight. */
  | { effect: "flee" }
  /** Gives the player coins, or takes some. */
  | { effect: "coins"; amount: Quantity }
  /** Turns `count` blocks into `block`. */
  | { effect: "scatter"; block: string; count: number }
  /** Makes a phase due. */
  | { effect: "transform"; phase: string }
  /** Adds to a counter, or sets it. */
  | { effect: "counter"; counter: string; amount: Quantity; adds: boolean }
  /** Goes to a step of the cycle, counted from 1. */
  | { effect: "cycle_step"; step: number }
  /** Takes all debuffs away, or all buffs, or both. */
  | { effect: "cleanse"; debuffs: boolean; buffs: boolean }
  /** The player draws cards. */
  | { effect: "draw"; amount: Quantity }
  /** The player gains energy, or loses some. */
  | { effect: "energy"; amount: Quantity }
  /** The player discards cards, which it chooses unless they are `random`. */
  | { effect: "discard"; amount: Quantity; random: boolean }
  /** The player exhausts cards of its hand, which it chooses unless they are `random`. */
  | { effect: "exhaust"; amount: Quantity; random: boolean }
  /** Puts `count` new cards in one of the player's piles. */
  | { effect: "add_card"; card: string; count: number; pile: Pile }
);

/** What an enemy is about to do. */
export type Intent = {
  /** The total that it deals in this round if the player passes, before the player's defense. */
  damage: Span;
  /**
   * Whether that span is sure to hold it. It is false if there were
   * too many chances to try.
   */
  is_complete: boolean;
  /** Whether that can reach the pack's mark for a heavy blow. */
  is_heavy: boolean;
  /** The kinds of effect in its move, each with the pack's icon and colour for it. */
  kinds: string[];
  /** Its move's effects, with their amounts as things stand. */
  parts: IntentPart[];
} & (
  /** A move. */
  | {
    does: "move";
    /** Which move. */
    move: string;
    /** How many rounds away it is. At 0 it lands in this one. */
    windup: number;
  }
  /** A transition. */
  | {
    does: "transition";
    /** The phase that it leads to. */
    phase: string;
  }
  /** Nothing, because of a status. */
  | { does: "stunned" }
  /** Nothing. */
  | { does: "wait" }
);

/** An enemy in a match battle. */
export interface EnemyView {
  /** Which enemy. */
  actor: string;
  /** Its rank. An elite modifier raises a lower one to elite. */
  rank: Rank;
  /** Its elite modifier. */
  elite: string | null;
  /** HP. */
  hp: number;
  /** Max HP. */
  max_hp: number;
  /** Defense. */
  defense: number;
  /** Statuses, in the pack's order. */
  statuses: TurnStatus[];
  /** Its phase, if it has more than one. */
  phase: string | null;
  /** Whether its enrage timer has run out in this phase. */
  is_enraged: boolean;
  /** Whether the player may choose it. */
  is_targetable: boolean;
  /** What it is about to do. */
  intent: Intent;
}

/** A block on the board. */
export interface BlockView {
  /** Which block. */
  block: string;
  /** Its colour. The id `wild` joins any path, and `none` joins no path. */
  colour: string;
}

/** The board of a match battle. */
export interface BoardView {
  /** The columns from the left, each from the bottom up. */
  columns: BlockView[][];
}

/** What sort of card it is. */
export type CardKind =
  /** It attacks. */
  | "attack"
  /** It does something else. */
  | "skill"
  /** It is played once in a fight, and then is in no pile. */
  | "power"
  /** It is in the way, as most that enemies add are. */
  | "junk";

/** A card in the hand. */
export interface CardView {
  /** Which card. */
  card: string;
  /** Its kind. */
  kind: CardKind;
  /** The energy that it would take now, unless it can never be played. */
  cost: number | null;
  /** Whether it can be played now. */
  is_playable: boolean;
  /** Whether it is played on an enemy of the player's choice. */
  is_aimed: boolean;
  /**
   * Its effects whose conditions hold, with the player's statuses counted in. A preview counts
   * in the target's too.
   */
  parts: IntentPart[];
}

/** The player's cards and energy. */
export interface DeckView {
  /** The energy that is left in this turn. */
  energy: number;
  /** What each turn gives. */
  turn_energy: number;
  /** How many cards the player must choose to discard before anything is played. */
  to_discard: number;
  /** How many it must then choose to exhaust. */
  to_exhaust: number;
  /** The hand. An input's card is an index into it. */
  hand: CardView[];
  /** The cards to come, in the pack's order and not in that of the draw. */
  draw_pile: string[];
  /** The discard pile, in the pack's order. */
  discard_pile: string[];
  /** The cards that have been exhausted, in the pack's order. */
  exhaust_pile: string[];
}

/** An item that the player has in a match battle. */
export interface ItemView {
  /** Which item. */
  item: string;
  /** How many. */
  count: number;
  /** Whether it is used on an enemy of the player's choice. */
  is_aimed: boolean;
}

/** What a run is waiting for. */
export type RunStep =
  /** The current stage's fight. */
  | "fight"
  /** The player's pick among its options. */
  | "choice"
  /** Nothing: it has ended. */
  | "over";

/** A thing on offer. */
export interface Offer {
  /** Which thing. */
  upgrade: string;
  /** Its price in coins. */
  cost: number;
}

/** An upgrade or a relic that the player has. */
export interface UpgradeView {
  /** Which one. */
  upgrade: string;
  /** How many times. */
  copies: number;
}

/** What a run asks the player. */
export type Prompt =
  /** Which node of the map to go to. */
  | "route"
  /** Which one of some things to take, or to buy. */
  | "reward"
  /** What to buy, until it leaves. */
  | "shop"
  /** What to do in an event, such as a rest. */
  | "event"
  /** Which of its things to give up. */
  | "remove"
  /** Which of its things to upgrade. */
  | "upgrade";

/** What picking an option does. */
export type OptionKind =
  /** It goes to a node of the next floor. */
  | "go"
  /** It takes or buys a thing. */
  | "take"
  /** It gives a thing up. */
  | "remove"
  /** It upgrades a thing. */
  | "upgrade"
  /** It is one of an event's choices. */
  | "choose"
  /** It goes on with nothing more. */
  | "leave";

/** One thing that the player can pick in a run. */
export interface RunOption {
  /** What picking it does. */
  kind: OptionKind;
  /** The node, the thing or the event's choice. */
  about: string | null;
  /** What an upgrade turns the thing into. */
  becomes: string | null;
  /** The column of the map that it goes to. */
  column: number | null;
  /** Its price in coins. */
  price: number;
  /** Whether it can be picked. */
  is_open: boolean;
}

/** What a node of a map is shown as. */
export type NodeKind =
  /** An everyday fight. */
  | "fight"
  /** A harder fight. */
  | "elite"
  /** A shop. */
  | "shop"
  /** A place to rest. */
  | "rest"
  /** A reward with no fight. */
  | "treasure"
  /** An event. */
  | "event"
  /** The fight that ends an act. */
  | "boss";

/** One node of a run's map. */
export interface MapNode {
  /** Which of the act's nodes it is. */
  node: string;
  /** What it is shown as. */
  kind: NodeKind;
  /** Its floor in the act, from 0. */
  floor: number;
  /** Its column, from 0. */
  column: number;
  /** The columns of the next floor that it leads to: bit 0 is set for column 0, and so on. */
  exits: number;
  /** Whether the player has been there. */
  is_visited: boolean;
}

/** What sort of thing a player owns. */
export type ThingKind =
  /** It changes the player's figures, or how each fight begins. */
  | "upgrade"
  /** It is a status that the player has in every fight. */
  | "relic"
  /** It is used up in a fight. */
  | "item"
  /** A kind of block. Its copies are its weight on the board. */
  | "block"
  /** A card of the deck. */
  | "card"
  /** A weapon, a shield, a suit of armour or a part. */
  | "gear";

/** Something that the player has in a run. */
export interface ThingView {
  /** Which thing. */
  thing: string;
  /** Its kind. */
  kind: ThingKind;
  /** How many. Those of a block are its weight. */
  copies: number;
  /** Whether it is gear that the player wears. */
  is_worn: boolean;
}

/** The kinds of news in a run. */
export type RunNewsKind =
  /** The player came to a node. */
  | "enter"
  /** An event began. */
  | "event"
  /** One of a choice's outcomes came up. */
  | "outcome"
  /** The player gained a thing. */
  | "gain"
  /** The player lost a thing. */
  | "lose"
  /** Its HP changed. */
  | "hp"
  /** Its max HP changed. */
  | "max_hp"
  /** Its coins changed. */
  | "coins";

/** Something that happened between the fights of a run. */
export interface RunNews {
  /** What happened. */
  what: RunNewsKind;
  /** The node, the event, the outcome or the thing. */
  about: string | null;
  /** The copies, the HP or the coins. A loss of HP or coins is below 0. */
  amount: number;
}

/** A run as it stands between its fights. */
export interface RunView {
  /** What it is waiting for. */
  step: RunStep;
  /** How it ended, once it has. */
  outcome: Outcome | null;
  /** The current stage or floor, from 0 through all the acts. */
  stage: number;
  /** The player's HP. */
  hp: number;
  /** The player's max HP. */
  max_hp: number;
  /** The player's coins. */
  coins: number;
  /** Those of its options that are things to take or to buy. */
  offers: Offer[];
  /** The player's upgrades and relics. */
  upgrades: UpgradeView[];
  /** The id of the difficulty that winning has unlocked, such as `ascension:3`. */
  unlocks: string | null;
  /** How many stages or floors it has in all. */
  stages: number;
  /** The act that its map is of. A list of stages has none. */
  act: string | null;
  /** What it asks, while it waits for a choice. */
  prompt: Prompt | null;
  /** The event, shop or rest that the player is at. */
  event: string | null;
  /** What the player can pick from. The input `pick` takes an index into it. */
  options: RunOption[];
  /** The nodes of the act, floor by floor. */
  map: MapNode[];
  /** Everything that the player has. */
  owned: ThingView[];
  /** What the latest pick, or the end of the latest fight, did. */
  news: RunNews[];
}

/** The state of an actor. A roll, a parry, a block and the use of an item are actions beside it. */
export type State =
  /** Standing. */
  | "idle"
  /** Moving at the usual pace. */
  | "move"
  /** Walking. */
  | "walk"
  /** Sprinting. */
  | "sprint"
  /** Attacking. */
  | "hit"
  /** Flinching, knocked down, or held in a critical or a grab. */
  | "hitted"
  /** Stiff after a block. */
  | "guard_hit"
  /** Open to a critical. */
  | "groggy"
  /** Picking loot up. */
  | "pick_up"
  /** Dead, for good. */
  | "dead";

/** The three parts of every action. */
export type Stage =
  /** Before it works. */
  | "windup"
  /** While it works. */
  | "active"
  /** After it has worked. */
  | "recovery";

/** The shape of a strike or a zone. A strike's starts at its owner's centre. */
export type Shape =
  /** A slice of a circle, this many degrees wide in all. */
  | { arc: { reach: number; degrees: number } }
  /** A rectangle. */
  | { box: { length: number; width: number } }
  /** A circle whose centre is `ahead` of its owner's. */
  | { circle: { radius: number; ahead: number } };

/** An action under way. Times are ticks. */
export interface CurrentAction {
  /** Its id, name and cue. */
  label: string;
  /** What sort it is. */
  kind: ActionKind;
  /** What signals about it must quote. */
  ticket: number;
  /** The part that it is in. The gap before a later strike is a windup. */
  stage: Stage;
  /** The strike that is open, or that comes next, counted from 0. */
  strike: number;
  /** Where that strike hits, unless it is a projectile or a critical, or there is none. */
  shape: Shape | null;
  /**
   * The clock at which the active part that is open or comes next opens, and at which it closes.
   * In the recovery, those of the last one.
   */
  window: [number, number];
  /** How far it has run, from 0, leaving out hit-stop and holds. */
  clock: number;
  /** How long it runs in all. */
  length: number;
  /** Whether a charge or a delay is holding it. */
  is_held: boolean;
  /** Which way that strike points on the ground, which may not be the way that its owner faces. */
  direction: number;
  /** Where its leap is going, until it is there. */
  lands_at: Position | null;
}

/** How much is left of something. */
export interface Gauge {
  /** From 0 to `max`. */
  now: number;
  /** When it is full. */
  max: number;
}

/** The ways in which an actor can be unable to act. */
export type Stun =
  /** Flinching. */
  | "flinch"
  /** Stiff after a block. */
  | "guard_hit"
  /** Open to a critical. */
  | "groggy"
  /** Held in another's critical. */
  | "seized"
  /** Held in a grab. */
  | "grabbed"
  /** Knocked down. */
  | "down"
  /** Getting up. Strikes pass through it, and a player can roll. */
  | "rising";

/** A status that an actor has, or that is building up on it. */
export interface ActionStatus {
  /** Its id, name and icon. */
  status: string;
  /** How much of it there is. */
  amount: number;
  /** The amount at which it will take hold, if it has not yet. */
  threshold: number | null;
  /** How long it has left. */
  ticks: number;
  /** Whether it stands for one of the player's relics. */
  is_relic: boolean;
}

/** One of a monster's limbs: all that is within `radius` millimetres of a line. */
export interface LimbView {
  /** Its id and name. */
  limb: string;
  /** One end of its line. */
  from: Position;
  /** The other end, which for a round limb is the same place. */
  to: Position;
  /** Its radius. */
  radius: number;
  /** Its HP, if it can break. */
  hp: Gauge | null;
  /** Whether it is broken. */
  is_broken: boolean;
  /** Whether it is broken, and gone. */
  is_severed: boolean;
  /** Whether it can be hit now. */
  is_exposed: boolean;
}

/** The player or a monster. It faces in degrees. */
export interface ActorView {
  /** What reports call it. */
  id: number;
  /** Who it is. */
  actor: string;
  /** Where its centre is. */
  at: Position;
  /** Which way it faces. In a hosted fight, which way it wants to. */
  facing: number;
  /** How fast it moves, for each second. In a hosted fight, how fast it wants to. */
  velocity: Position;
  /** Where a monster is making for, if anywhere. A host can give this to its own path-finder. */
  destination: Position | null;
  /** The radius of its body. */
  radius: number;
  /** Which of the ten states it is in. */
  state: State;
  /** The action that it is in, other than a block. */
  action: CurrentAction | null;
  /** How far its block has got, if it is in one. */
  block: Stage | null;
  /** Whether it is in hit-stop. */
  is_frozen: boolean;
  /** Its HP. */
  hp: Gauge;
  /** Its stamina, rounded up. */
  stamina: Gauge;
  /** Whether its stamina has run out, and too little is back for it to act. */
  is_exhausted: boolean;
  /** Its poise. */
  poise: Gauge;
  /** The stability of its guard, if it has one, in whole percent. */
  stability: Gauge | null;
  /** What a monster knows of its target. */
  awareness: Awareness | null;
  /** A monster's phase, if it has several. */
  phase: string | null;
  /** Whether it is in the transition into that phase. */
  in_transition: boolean;
  /** Whether it is enraged. */
  is_enraged: boolean;
  /** Those with the same number fight together. The monsters' is 0, and the players' is 1. */
  side: number;
  /** Whom a player has locked on to, or whom a monster in combat is after. */
  target: number | null;
  /** How it can be reached. */
  presence: Presence;
  /** Why it cannot act, if it is stunned. */
  stun: Stun | null;
  /** For a player in a grab that can be escaped, the presses that it has made of those that it needs. */
  escape: Gauge | null;
  /** Its barrier, if it has one of its own or has been given some. */
  barrier: Gauge | null;
  /** Whether its HP is a bar that it shares with others. */
  shares_hp: boolean;
  /** How fast it plays windups and recoveries, of which 1 is as the pack has them. */
  haste: number;
  /** Whether it is a thing, which neither walks nor chooses moves. */
  is_prop: boolean;
  /** The monster that it rides. */
  mount: number | null;
  /** Those that it has, and those that are building up on it. */
  statuses: ActionStatus[];
  /** A monster's limbs. */
  limbs: LimbView[];
}

/** What only a player has, in real time. */
export interface ActionPlayerView {
  /** The monster that it is locked on to. */
  lock: number | null;
  /** The attack rating of its weapon. */
  attack: number;
  /** Its defense. */
  defense: number;
  /** The weight that it carries, as a share of its limit. */
  load: number;
  /** The roll that this load allows. */
  roll: string | null;
  /** Whether it holds its weapon in both hands. */
  is_two_handed: boolean;
  /** How many millimetres away it can be heard. */
  noise: number;
  /** Its actor. */
  id: number;
  /** The monster that its pick-up button would use, if no loot came first. */
  usable: number | null;
}

/** The key that a pack declares a piece of gear under. */
export type GearKind =
  | "weapon"
  | "shield"
  | "armor"
  | "part"
  | "item";

/** Something that the player owns. */
export interface GearView {
  /** Its id and name. */
  label: string;
  /** What sort of thing it is. */
  kind: GearKind;
  /** How many. */
  count: number;
  /** Whether it is worn. */
  is_worn: boolean;
  /** For an item, what the controls call it. */
  item: number | null;
  /** For a part, how it makes the weapon look. */
  look: string | null;
  /** Whether it is an item that is kept when it is used, such as a spell. */
  is_reusable: boolean;
}

/** A projectile in flight. */
export interface ShotView {
  /** What reports call it. */
  id: number;
  /** Who launched it. */
  owner: number;
  /** The move or the item that it came from. */
  label: string;
  /** Where it is. */
  at: Position;
  /** How fast it flies, for each second. */
  velocity: Position;
  /** Its radius. */
  radius: number;
  /** Where it will land, if it is lobbed. Its own place then has a height, for drawing. */
  lands_at: Position | null;
}

/** Loot on the ground. */
export interface DropView {
  /** What it is. */
  gear: string;
  /** How many. */
  count: number;
  /** Where it lies. */
  at: Position;
}

/** A zone, or a patch of one of the arena's hazards. Lengths are millimetres, and times are ticks. */
export interface ZoneView {
  /** What events call it. A hazard has none. */
  id: number | null;
  /** Its kind. */
  label: string;
  /** Who made it, unless it is a hazard. */
  owner: number | null;
  /** Where its shape starts. */
  at: Position;
  /** Which way its shape points. */
  facing: number;
  /** Its shape, at the size that it has now. */
  shape: Shape;
  /** For a ring, the radius of the safe ground inside it. */
  hole: number;
  /** How much is left of the time for which it is only a warning. */
  warning: Gauge;
  /** How long it has left in all, unless it is a hazard. */
  ticks: number | null;
  /** Whether it harms the players. */
  is_dangerous: boolean;
}

/** Something that a player spends on moves or items. */
export interface ResourceView {
  /** Its id and name. */
  resource: string;
  /** How much is left. */
  amount: Gauge;
}

/** One of the players, with what it has. */
export interface PlayerWithGear {
  /** The monster that it is locked on to. */
  lock: number | null;
  /** The attack rating of its weapon. */
  attack: number;
  /** Its defense. */
  defense: number;
  /** The weight that it carries, as a share of its limit. */
  load: number;
  /** The roll that this load allows. */
  roll: string | null;
  /** Whether it holds its weapon in both hands. */
  is_two_handed: boolean;
  /** How many millimetres away it can be heard. */
  noise: number;
  /** Its actor. */
  id: number;
  /** The monster that its pick-up button would use, if no loot came first. */
  usable: number | null;
  /** Everything that it has any of, with its items first. */
  inventory: GearView[];
  /** The resources that those can cost. */
  resources: ResourceView[];
}

/** All that a player may see of a game. */
export type View =
  /** A boss alone. Phases and moves are counted from 0, and time is in the pack's turns or ticks. */
  | {
    game: "boss";
    /** HP. */
    hp: number;
    /** Max HP. */
    max_hp: number;
    /** The ratio that thresholds are measured on. */
    hp_ratio: number;
    /** The current phase, from 0. It is the new one from the start of its transition. */
    phase: number;
    /** The time since that phase's transition completed. */
    phase_time: number;
    /** Whether it is in that transition. */
    in_transition: boolean;
    /** Whether the phase's enrage timer has run out. */
    is_enraged: boolean;
    /** Whether it has died. At a gate it can have no HP and still live. */
    is_dead: boolean;
    /** What `next_move` chose, until it is finished. */
    current_move: ChosenMove | null;
    /** The chance of each move being next. */
    odds: MoveOdds[];
  }
  /** A match battle. */
  | {
    game: "turn";
    /** The round, from 1. */
    round: number;
    /** How the fight ended, once it has. */
    outcome: Outcome | null;
    /** The player. */
    player: TurnPlayerView;
    /** The row, from the left. An input's target is an index into it. */
    enemies: EnemyView[];
    /** The board, if the fight has one. */
    board: BoardView | null;
    /** Where the fight takes place. */
    environment: string | null;
    /** The player's cards and energy, if the fight has a deck. */
    deck: DeckView | null;
    /** The player's items. An input's item is an index into it. */
    items: ItemView[];
    /** The run that it is in. When that waits for a choice, the next input is `pick`. */
    run: RunView | null;
  }
  /** A fight in real time. Lengths are millimetres, and a second has 60 ticks. */
  | {
    game: "action";
    /** How many ticks have been played. */
    tick: number;
    /** How the fight ended, once it has. */
    outcome: Outcome | null;
    /** The players, and then each monster. The dead are among them. */
    actors: ActorView[];
    /** What only the first player has. */
    player: ActionPlayerView;
    /** Everything that it has any of, with its items first. */
    inventory: GearView[];
    /** The projectiles in flight. */
    shots: ShotView[];
    /** The loot on the ground. */
    drops: DropView[];
    /** The arena that it is in now. */
    arena: string;
    /** The arena's hazards, and then the zones that have appeared. */
    zones: ZoneView[];
    /** Each player, from the first. */
    players: PlayerWithGear[];
    /** The run that it is in. When that waits for a choice, the next input is `pick`. */
    run: RunView | null;
  };
export type BossView = Extract<View, { game: "boss" }>;
export type TurnView = Extract<View, { game: "turn" }>;
export type ActionView = Extract<View, { game: "action" }>;

/** Whether something happens, when that may depend on chance. */
export type Likelihood =
  /** It does not. */
  | "no"
  /** It depends on the dice. */
  | "maybe"
  /** It does. */
  | "yes";

/** What an input would do to one enemy, and what that enemy would then do. */
export interface EnemyPreview {
  /** Which enemy. */
  actor: string;
  /** The damage that it takes from the input, after armor and before defense. */
  damage: Span;
  /** Its HP once the input is played. */
  hp: Span;
  /** Whether the input takes it out of the fight. */
  dies: Likelihood;
  /** Whether the input starts a transition. */
  changes_phase: Likelihood;
  /** The damage that it then deals to the player, before defense. */
  intent_damage: Span;
  /** The move that it then carries out, if that is certain. */
  move: string | null;
}

/** What an input would do, up to the end of the round. */
export interface Preview {
  /** The enemies that are in the row now, from the left. */
  enemies: EnemyPreview[];
  /** The player's HP once the input is played. */
  hp: Span;
  /** The player's defense once the input is played. */
  defense: Span;
  /** The player's HP once the enemies have acted too. */
  hp_after_round: Span;
  /** Whether the player dies in this round. */
  dies: Likelihood;
  /**
   * Whether every way that the chances can fall was tried. It takes more than ten rolls in one
   * round, or very wide ones, for this to be false; the spans may then be too narrow.
   */
  is_complete: boolean;
}

/** One effect of a move, for a line of text. */
export type Part =
  /** `hits` hits of `amount` each. */
  | { effect: "attack"; amount: Quantity; hits: number; ignore_defense: boolean; drains: boolean }
  /** Gains defense. */
  | { effect: "defend"; amount: Quantity }
  /** Takes defense away. */
  | { effect: "lose_defense"; amount: Quantity }
  /** Restores HP. */
  | { effect: "heal"; amount: Quantity }
  /** Costs HP, past armor and defense. */
  | { effect: "lose_hp"; amount: Quantity }
  /** Sets HP. */
  | { effect: "set_hp"; amount: Quantity }
  /** Changes max HP. */
  | { effect: "max_hp"; amount: Quantity }
  /** Gives a status for `turns`, where 0 is the fight. */
  | { effect: "status"; status: string; amount: Quantity; turns: number }
  /** Takes a status away. */
  | { effect: "remove"; status: string }
  /** Brings up to `count` newcomers. */
  | { effect: "summon"; enemy: string; count: number }
  /** Splits into `count` others. */
  | { effect: "split"; enemy: string; count: number }
  /** Leaves the fight. */
  | { effect: "flee" }
  /** Gives the player coins, or takes some. */
  | { effect: "coins"; amount: Quantity }
  /** Turns `count` blocks into `block`. */
  | { effect: "scatter"; block: string; count: number }
  /** Makes a phase due. */
  | { effect: "transform"; phase: string }
  /** Adds to a counter, or sets it. */
  | { effect: "counter"; counter: string; amount: Quantity; adds: boolean }
  /** Goes to a step of the cycle, counted from 1. */
  | { effect: "cycle_step"; step: number }
  /** Takes all debuffs away, or all buffs, or both. */
  | { effect: "cleanse"; debuffs: boolean; buffs: boolean }
  /** The player draws cards. */
  | { effect: "draw"; amount: Quantity }
  /** The player gains energy, or loses some. */
  | { effect: "energy"; amount: Quantity }
  /** The player discards cards, which it chooses unless they are `random`. */
  | { effect: "discard"; amount: Quantity; random: boolean }
  /** The player exhausts cards of its hand, which it chooses unless they are `random`. */
  | { effect: "exhaust"; amount: Quantity; random: boolean }
  /** Puts `count` new cards in one of the player's piles. */
  | { effect: "add_card"; card: string; count: number; pile: Pile };

/** How a game begins. What is not given stays as the pack has it. */
export interface Options {
  /** The seed that all dice come from. */
  seed?: number | string;
  /** Which of the seed's fights or runs this is, as `trace --fight` takes it. */
  number?: number | string;
  /**
   * In a match battle there is no board, and your game sends effects. In real time it moves the
   * actors and reports contacts.
   */
  hosted?: boolean;
  /** As `hosted`, and your animations also open and close strikes, and end moves and transitions. */
  host_timed?: boolean;
  /** Keeps every input, for a replay. Each step then allocates. */
  recorded?: boolean;
  /** A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`. */
  difficulty?: string;
  /** In a match battle: the round after which the fight is a timeout. */
  max_turns?: number;
  /** In a match battle: an elite modifier for the leader, or else for the enemy with the most HP. */
  elite?: string;
  /** In a match battle: where the fight takes place. */
  environment?: string;
  /** The phase that the boss starts in. */
  phase?: string;
  /** In real time: the time after which the fight is a timeout. */
  max_seconds?: number;
  /** In real time: the player's build. */
  build?: string;
  /** In real time: a weapon in place of the build's own. */
  weapon?: string;
  /** In real time: the player holds its weapon in both hands. */
  two_handed?: boolean;
  /**
   * In real time: how many players there are. Those that the encounter does not list are like
   * the first.
   */
  players?: number;
}

/** The conditions of a fight. What is not given stays as the pack has it. */
export interface Conditions {
  /** A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`. */
  difficulty?: string;
  /** In a match battle: the round after which the fight is a timeout. */
  max_turns?: number;
  /** In a match battle: an elite modifier for the leader, or else for the enemy with the most HP. */
  elite?: string;
  /** In a match battle: where the fight takes place. */
  environment?: string;
  /** The phase that the boss starts in. */
  phase?: string;
  /** In real time: the time after which the fight is a timeout. */
  max_seconds?: number;
  /** In real time: the player's build. */
  build?: string;
  /** In real time: a weapon in place of the build's own. */
  weapon?: string;
  /** In real time: the player holds its weapon in both hands. */
  two_handed?: boolean;
  /**
   * In real time: how many players there are. Those that the encounter does not list are like
   * the first.
   */
  players?: number;
}

/** An input of any kind of game. */
export type Input =
  | TurnInput | ActionInput | BossInput;
