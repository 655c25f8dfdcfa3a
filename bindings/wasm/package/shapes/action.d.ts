// Real-time combat. Lengths are millimetres, and times are ticks, of which a second has 60.

import type { Outcome, Reason } from "./common.js";

/** A tick with nothing else given touches no control. Its angles are 65,536ths of a turn. */
export type ActionInput =
  | {
      do: "tick";
      heading?: number | null;
      gait?: "walk" | "run" | "sprint";
      aim?: number | null;
      block?: boolean;
      charge?: boolean;
      /** What the `item` button uses: an id, or the `item` of something in the inventory. */
      item?: string | number;
      presses?: Button[];
      reports?: Report[];
    }
  | { do: "equip"; loadout: Loadout };

export type Button =
  | "roll"
  | "parry"
  | "block"
  | "light"
  | "heavy"
  | "skill"
  | "item"
  | "pick_up"
  | "sprint"
  | "lock_on"
  | "next_target";

export interface Loadout {
  stats: [vigor: number, endurance: number, str: number, dex: number];
  weapon: string | null;
  shield: string | null;
  armor: string | null;
  parts: (string | null)[];
  is_two_handed: boolean;
}

/** What a `hosted` fight is told. Actors are the `id`s in its view. */
export type Report =
  | { report: "place"; actor: number; at: Position; facing: number }
  | { report: "sight"; monster: number; sees: boolean }
  | { report: "contact"; attacker: number; target: number }
  | { report: "shot"; shot: number; target: number | null }
  | { report: "hazard"; actor: number; hazard: string }
  | { report: "signal"; actor: number; ticket: number; signal: Signal }
  | { report: "damage"; target: number; amount: number };

export type Signal = { open: number } | { close: number } | "safe_point" | "finish";

export interface Position {
  x: number;
  y: number;
  height: number;
}

export type ActionKind = "move" | "critical" | "roll" | "parry" | "item" | "pick_up";
export type Awareness = "unaware" | "suspicious" | "combat" | "searching" | "returning";
export type Cause = "hit" | "chip" | "over_time" | "hazard" | "consumption";
export type Stage = "windup" | "active" | "recovery";

/** `t` is the tick, and `actor` is whom it happens to. A `source` of null is your game. */
export type ActionEvent = { t: number; actor: string } & (
  | { event: "choice"; move: string; reason: Reason }
  | { event: "move"; move: string; cue?: string; ticket: number }
  | { event: "action"; kind: ActionKind; action: string; cue?: string }
  | { event: "release" | "flinch" | "groggy" | "hit_stop"; ticks: number }
  | { event: "open" | "close"; strike: number }
  | { event: "shot"; shot: number; at: Position }
  | { event: "shot_end"; shot: number }
  | { event: "finish"; action: string; cut: boolean }
  | { event: "guard"; raised: boolean }
  | { event: "refused"; button: Button; why: string }
  | {
      event: "damage";
      source: string | null;
      amount: number;
      hp: number;
      cause: Cause;
      move?: string;
    }
  | { event: "evade" | "immune" | "guard_break"; source: string | null }
  | { event: "block"; source: string | null; stamina: number; ticks: number }
  | { event: "parried"; by: string; left: number }
  | { event: "mistimed"; kind: ActionKind; miss: "early" | "late"; ticks: number }
  | { event: "seized"; by: string; from_behind: boolean }
  | { event: "heal"; amount: number; hp: number }
  | { event: "max_hp"; max_hp: number; hp: number }
  | { event: "status"; status: string; amount: number; ticks: number }
  | { event: "status_end"; status: string }
  | { event: "awareness"; awareness: Awareness }
  | { event: "lock"; target: string | null }
  | { event: "drop"; gear: string; count: number; at: Position }
  | { event: "pick_up"; gear: string; count: number }
  | { event: "skip" | "phase"; phase: string }
  | { event: "transition"; phase: string; cue?: string; ticks: number; ticket: number }
  | { event: "summon"; hp: number; at: Position }
  | { event: "drift"; action: string; signal: Signal; ticks: number }
  | { event: "timed_out"; action: string; signal: Signal }
  | { event: "end"; outcome: Outcome }
  | { event: "hold" | "exhausted" | "enrage" | "split" | "flee" | "death" }
);

export interface ActionView {
  game: "action";
  tick: number;
  outcome: Outcome | null;
  /** The player, and then each monster. The dead are among them. */
  actors: ActorView[];
  player: {
    lock: number | null;
    attack: number;
    defense: number;
    roll: string | null;
    is_two_handed: boolean;
    noise: number;
  };
  inventory: {
    label: string;
    kind: "weapon" | "shield" | "armor" | "part" | "item";
    count: number;
    is_worn: boolean;
    item: number | null;
    look: string | null;
  }[];
  shots: {
    id: number;
    owner: number;
    label: string;
    at: Position;
    velocity: Position;
    radius: number;
  }[];
  drops: { gear: string; count: number; at: Position }[];
}

export interface ActorView {
  id: number;
  actor: string;
  at: Position;
  /** In degrees. */
  facing: number;
  /** For each second. */
  velocity: Position;
  destination: Position | null;
  radius: number;
  state:
    | "idle"
    | "move"
    | "walk"
    | "sprint"
    | "hit"
    | "hitted"
    | "guard_hit"
    | "groggy"
    | "pick_up"
    | "dead";
  action: {
    label: string;
    kind: ActionKind;
    ticket: number;
    stage: Stage;
    strike: number;
    shape: Shape | null;
    window: [opens: number, closes: number];
    clock: number;
    length: number;
    is_held: boolean;
  } | null;
  block: Stage | null;
  is_frozen: boolean;
  hp: Gauge;
  stamina: Gauge;
  is_exhausted: boolean;
  poise: Gauge;
  stability: Gauge | null;
  awareness: Awareness | null;
  phase: string | null;
  in_transition: boolean;
  is_enraged: boolean;
  statuses: { status: string; amount: number; threshold: number | null; ticks: number }[];
}

export interface Gauge {
  now: number;
  max: number;
}

export type Shape =
  | { arc: { reach: number; degrees: number } }
  | { box: { length: number; width: number } }
  | { circle: { radius: number; ahead: number } };
