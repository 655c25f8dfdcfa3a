// The match battle.

import type { Outcome, Reason } from "./common.js";

/** A column from the left, and a row from the bottom, both from 0. */
export type Cell = [column: number, row: number];

/** A `target` is an enemy's place in the row. It can be left out where there is no choice. */
export type TurnInput =
  | { do: "path"; path: Cell[]; target?: number | null }
  | { do: "effect"; effect: HostEffect; target?: number | null }
  | { do: "pass" }
  | { do: "buy"; upgrade: string | null };

/** What the player does in a `hosted` fight. The turn goes on until a pass. */
export type HostEffect =
  | { attack: number }
  | { attack_all: number }
  | { attack_past_defense: number }
  | { defend: number }
  | { heal: number }
  | { lose_hp: number }
  | { buff: { status: string; amount: number; turns: number } }
  | { debuff: { status: string; amount: number; turns: number } };

/** `t` is the round, and `actor` is whom it happens to. */
export type TurnEvent = { t: number; actor: string } & (
  | { event: "path"; path: Cell[]; colour: string; value: number }
  | { event: "scatter"; block: string; count: number }
  | { event: "choice"; move: string | null; reason: Reason }
  | { event: "windup"; move: string; turns: number }
  | { event: "move"; move: string }
  | { event: "damage"; source: string; amount: number; blocked: number; hp: number }
  | { event: "evade" | "immune"; source: string }
  | { event: "heal"; amount: number; hp: number }
  | { event: "max_hp"; max_hp: number; hp: number }
  | { event: "defense"; amount: number; defense: number }
  | { event: "status"; status: string; amount: number; turns: number; total: number }
  | { event: "status_end"; status: string }
  | { event: "coins"; amount: number; coins: number }
  | { event: "skip" | "transition" | "phase"; phase: string }
  | { event: "summon"; hp: number }
  | { event: "end"; outcome: Outcome }
  | { event: "reshuffle" | "stunned" | "enrage" | "split" | "flee" | "death" }
);

export interface TurnView {
  game: "turn";
  round: number;
  outcome: Outcome | null;
  player: {
    hp: number;
    max_hp: number;
    defense: number;
    max_defense: number;
    coins: number;
    statuses: TurnStatus[];
    is_stunned: boolean;
  };
  enemies: EnemyView[];
  board: { columns: { block: string; colour: string }[][] } | null;
  environment: string | null;
  run: RunView | null;
}

export interface EnemyView {
  actor: string;
  rank: "tutorial" | "normal" | "elite" | "boss";
  elite: string | null;
  hp: number;
  max_hp: number;
  defense: number;
  statuses: TurnStatus[];
  phase: string | null;
  is_enraged: boolean;
  is_targetable: boolean;
  intent: Intent;
}

export interface TurnStatus {
  status: string;
  amount: number;
  /** 0 lasts the fight. */
  turns: number;
  shown: number;
}

/** What an enemy will do with its turn. `damage` is what it would deal if the player passed. */
export type Intent = {
  damage: Span;
  is_complete: boolean;
  is_heavy: boolean;
  kinds: string[];
  parts: IntentPart[];
} & (
  | { does: "move"; move: string; windup: number }
  | { does: "transition"; phase: string }
  | { does: "stunned" | "wait" }
);

/** One effect of an intent, and whom it lands on. */
export type IntentPart = Part & {
  target: EffectTarget;
  /** Whether that goes without saying: the player for an attack or a debuff, or else the enemy. */
  is_usual_target: boolean;
};

export type EffectTarget =
  "self" | "foe" | "allies" | "team" | "weakest_ally" | "strongest_ally" | "leader" | "minions";

/** One effect of a move. */
export type Part =
  | { effect: "attack"; amount: Quantity; hits: number; ignore_defense: boolean; drains: boolean }
  | {
      effect: "defend" | "lose_defense" | "heal" | "lose_hp" | "set_hp" | "max_hp" | "coins";
      amount: Quantity;
    }
  | { effect: "status"; status: string; amount: Quantity; turns: number }
  | { effect: "remove"; status: string }
  | { effect: "summon" | "split"; enemy: string; count: number }
  | { effect: "flee" }
  | { effect: "scatter"; block: string; count: number }
  | { effect: "transform"; phase: string }
  | { effect: "counter"; counter: string; amount: Quantity; adds: boolean }
  | { effect: "cycle_step"; step: number };

/** A figure, a range, or the text of a share or an expression. */
export type Quantity = number | [low: number, high: number] | string;

export interface Span {
  low: number;
  high: number;
}

export type Likelihood = "no" | "maybe" | "yes";

export interface Preview {
  enemies: {
    actor: string;
    damage: Span;
    hp: Span;
    dies: Likelihood;
    changes_phase: Likelihood;
    intent_damage: Span;
    move: string | null;
  }[];
  hp: Span;
  defense: Span;
  hp_after_round: Span;
  dies: Likelihood;
  is_complete: boolean;
}

/** At a `choice`, the next input is `buy`. */
export interface RunView {
  step: "fight" | "choice" | "over";
  outcome: Outcome | null;
  stage: number;
  hp: number;
  max_hp: number;
  coins: number;
  offers: { upgrade: string; cost: number }[];
  upgrades: { upgrade: string; copies: number }[];
  unlocks: string | null;
}
