// What every kind of game has. A thing of the pack is its id, and an actor is `player` or
// `goblin#2`.

import type { ActionEvent, ActionInput, ActionView } from "./action.js";
import type { BossEvent, BossInput, BossView } from "./boss.js";
import type { TurnEvent, TurnInput, TurnView } from "./turn.js";

export type Input = TurnInput | ActionInput | BossInput;
export type Event = TurnEvent | ActionEvent | BossEvent;
export type View = TurnView | ActionView | BossView;

export type Bytes = Uint8Array | ArrayBuffer;
export type Outcome = "win" | "loss" | "timeout";

/** How a move came to be chosen. */
export type Reason = "reaction" | "follow_up" | "opener" | "cycle" | "drawn" | "fallback";

/** How a game begins. What is not given stays as the pack has it. */
export interface Options {
  /** The seed that all dice come from. Text can hold one that is too large for a number. */
  seed?: number | string;
  /** Which of the seed's fights this is, as `trace --fight` takes it. */
  number?: number | string;
  /** A match battle has no board, and takes effects. In real time, your game moves the actors. */
  hosted?: boolean;
  /** As `hosted`, and your game's animation events open and close strikes. */
  host_timed?: boolean;
  /** Keeps every input, for `replay`. */
  recorded?: boolean;
  difficulty?: string;
  phase?: string;
  /** In a match battle. */
  max_turns?: number;
  elite?: string;
  environment?: string;
  /** In real time. */
  max_seconds?: number;
  build?: string;
  weapon?: string;
  two_handed?: boolean;
}
