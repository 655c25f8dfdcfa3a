// A boss alone. Phases and moves are counted from 0, and time is in the pack's turns or ticks.

export type BossInput =
  | { do: "damage"; amount: number }
  | { do: "set_hp"; hp: number }
  | { do: "set_max_hp"; max_hp: number }
  | { do: "set_shield"; shield: number }
  | { do: "advance"; time: number }
  | { do: "set_busy"; is_busy: boolean }
  | { do: "make_due" | "complete_transition"; phase: number }
  | { do: "set_target"; millimetres: number; degrees: number }
  | { do: "set_player_hp"; hp: number; max_hp: number }
  | { do: "set_allies"; allies: number; minions: number }
  | { do: "notify"; news: "player_heals" | "player_guards" | "ally_dies" }
  | { do: "reach_safe_point" | "finish_move" | "cancel_move"; ticket: number }
  | { do: "next_move" | "restart" };

export type BossEvent =
  | { event: "skip" | "transition"; phase: number }
  | { event: "phase"; phase: number; timed_out: boolean }
  | { event: "move_cut" | "move_timed_out"; index: number }
  | { event: "enrage" | "death" };

export interface BossView {
  game: "boss";
  hp: number;
  max_hp: number;
  phase: number;
  phase_time: number;
  in_transition: boolean;
  is_enraged: boolean;
  is_dead: boolean;
  /** What `next_move` chose, until it is finished. Signals about it quote its `ticket`. */
  current_move: { label: string; cue: string | null; index: number; ticket: number } | null;
  /** The chance of each move being next, from 0 to 1. */
  odds: {
    move: string;
    chance: number;
    ruled_out?: { by: string; value?: string | number | boolean };
  }[];
}
