// Building and playing a path by mouse, touch or keyboard. The session says what can join.

/** @import { BattleInput, Trail } from "../messages.js" */
/** @import { Board, Place } from "./board.js" */
import { isForOthers } from "../dom.js";

/** A drag must come this far into a block, so that cutting a corner joins nothing by mistake. */
const DRAG_INSET = 0.12;
/** A quick drag is followed at steps of this many pixels, so that it skips no block. */
const STRIDE = 8;
/** @type {Partial<Record<string, Place>>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-1, 1],
  PageUp: [1, 1],
  End: [-1, -1],
  PageDown: [1, -1],
};

export class Hands {
  #board;
  #act;
  /** @type {Pick<Trail, "cells" | "aims">} */
  #trail = { cells: [], aims: [] };
  /** @type {Place} */
  #cursor = [0, 0];
  #usesKeys = false;
  /** Each gesture waits for the answer to the one before, since what it means depends on that. */
  #pending = Promise.resolve();

  /**
   * @param {Board} board
   * @param {(input: BattleInput) => Promise<void>} act
   * @param {AbortSignal} signal
   */
  constructor(board, act, signal) {
    this.#board = board;
    this.#act = act;
    board.element.addEventListener("pointerdown", (event) => this.#drag(event));
    // Chromium takes a quick drag for a fling, and would spend the tap on a target on stopping it.
    board.element.addEventListener("touchmove", (move) => move.preventDefault(), {
      passive: false,
    });
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {Trail} trail */
  trace(trail) {
    this.#trail = trail;
    this.#cursor = trail.cells.at(-1) ?? this.#cursor;
    this.#board.point(this.#usesKeys ? this.#cursor : null);
  }

  /** @param {() => BattleInput | false | undefined} decide */
  queue(decide) {
    this.#pending = this.#pending.then(async () => {
      const input = decide();
      if (input) await this.#act(input);
    });
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    const element = this.#board.element;
    const first = this.#board.placeAt(down, 0);
    if (!first || !down.isPrimary || down.button !== 0) return;
    const drag = new AbortController();
    let [at, over, wasLast] = [{ x: down.x, y: down.y }, first, false];
    let hasMoved = false;
    this.#usesKeys = false;
    element.setPointerCapture(down.pointerId);
    this.queue(() => {
      wasLast = String(this.#trail.cells.at(-1)) === String(first);
      return { do: "join", cell: first, may_restart: true };
    });

    /** @param {PointerEvent} to */
    const follow = (to) => {
      const steps =
        to.pointerId === down.pointerId
          ? Math.ceil(Math.hypot(to.x - at.x, to.y - at.y) / STRIDE)
          : 0;
      for (let left = steps; left > 0; left--) {
        at = { x: at.x + (to.x - at.x) / left, y: at.y + (to.y - at.y) / left };
        const cell = this.#board.placeAt(at, DRAG_INSET);
        if (!cell || String(cell) === String(over)) continue;
        [over, hasMoved] = [cell, true];
        this.queue(() => ({ do: "join", cell, may_restart: false }));
      }
    };
    // A drag plays its path or drops it. A tap leaves it, so that one can be built tap by tap.
    const release = () =>
      this.queue(() => {
        const { aims } = this.#trail;
        if (!hasMoved) return wasLast && { do: "back" };
        return aims.length === 0 ? { do: "clear" } : aims.length === 1 && this.#play(0);
      });
    element.addEventListener("pointermove", follow, { signal: drag.signal });
    element.addEventListener("pointerup", (up) => up.isPrimary && release(), {
      signal: drag.signal,
    });
    element.addEventListener("lostpointercapture", (it) => it.isPrimary && drag.abort(), {
      signal: drag.signal,
    });
  }

  /**
   * @param {number} index Which of the ways to play the path.
   * @returns {BattleInput}
   */
  #play(index) {
    return { do: "play", target: this.#trail.aims[index]?.target ?? null };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isOnControl =
      event.target instanceof Element && event.target.matches("a, button, summary");
    const pressesControl = isOnControl && ["Space", "Enter"].includes(event.code);
    if (isForOthers(event) || pressesControl || this.#board.element.closest("[inert]")) return;
    const decide = this.#meaning(event.code);
    if (!decide) return;
    event.preventDefault();
    this.#usesKeys = true;
    this.#board.element.focus({ preventScroll: true });
    if (!event.repeat || event.code !== "KeyP") this.queue(decide);
  }

  /**
   * @param {string} code
   * @returns {(() => BattleInput | false | undefined) | undefined}
   */
  #meaning(code) {
    const direction = DIRECTIONS[code];
    const place = code.match(/^(?:Digit|Numpad)([1-6])$/)?.[1];
    if (direction) return () => this.#move(direction);
    if (place) return () => ({ do: "play", target: Number(place) - 1 });
    if (code === "Space") return () => ({ do: "join", cell: this.#cursor, may_restart: true });
    if (code.endsWith("Enter")) return () => ({ do: "play", target: null });
    if (code === "Backspace") return () => ({ do: "back" });
    if (code === "Escape") return () => ({ do: "clear" });
    return code === "KeyP" ? () => ({ do: "pass" }) : undefined;
  }

  /**
   * The arrows grow a path, or move the cursor while there is none.
   * @param {Place} direction
   * @returns {BattleInput | undefined}
   */
  #move([across, up]) {
    const [width, height] = this.#board.size;
    /** @param {number} at @param {number} size */
    const within = (at, size) => Math.max(0, Math.min(at, size - 1));
    /** @type {Place} */
    const cell = [within(this.#cursor[0] + across, width), within(this.#cursor[1] + up, height)];
    if (this.#trail.cells.length > 0) return { do: "join", cell, may_restart: false };
    this.#cursor = cell;
    this.#board.point(cell);
    return undefined;
  }
}
