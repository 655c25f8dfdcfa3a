// The keyboard and the mouse.

/** @import { Command } from "./bindings.js" */
/** @import { Controls } from "./controls.js" */
import { isForOthers } from "../../dom.js";
import { KEYS, MOUSE_BUTTONS, RIGHT_HAND_KEYS } from "./bindings.js";
import { use, using } from "./controls.js";

/** @typedef {(source: string, command: Command) => boolean} Pressed Whether the game took it. */

/** A mouse that moves fewer pixels than this was only nudged, and does not take over the aim. */
const NUDGE = 24;

/**
 * @param {Controls} controls
 * @param {Pressed} pressed
 * @param {AbortSignal} signal
 */
export function listenToKeys(controls, pressed, signal) {
  /** @type {Set<string>} Keys that the game took, and whose repeats must not scroll the page. */
  const taken = new Set();
  /** @param {KeyboardEvent} event */
  const down = (event) => {
    const command = KEYS[event.code];
    if (!command || isForOthers(event) || activatesAControl(event)) return;
    if (!event.repeat) {
      if (RIGHT_HAND_KEYS.includes(event.code) || using.now.device === "pad") use("keys");
      if (pressed(event.code, command)) taken.add(event.code);
    }
    if (taken.has(event.code)) event.preventDefault();
  };
  /** @param {KeyboardEvent} event */
  const up = ({ code }) => {
    taken.delete(code);
    controls.release(code);
  };
  addEventListener("keydown", down, { signal });
  addEventListener("keyup", up, { signal });
}

/** @param {KeyboardEvent} event */
function activatesAControl({ code, target }) {
  return (
    (code === "Enter" || code === "Space") &&
    target instanceof Element &&
    target.matches("a, button")
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Controls} controls
 * @param {Pressed} pressed
 * @param {AbortSignal} signal
 */
export function listenToMouse(canvas, controls, pressed, signal) {
  let travelled = 0;
  /** @param {MouseEvent} event */
  const point = (event) => {
    controls.pointer = { x: event.offsetX, y: event.offsetY };
    travelled += Math.hypot(event.movementX, event.movementY);
    if (travelled > NUDGE) use("mouse");
  };
  /** @param {MouseEvent} event */
  const down = (event) => {
    const command = MOUSE_BUTTONS[event.button];
    point(event);
    use("mouse");
    if (command) pressed(`Mouse${event.button}`, command);
    // The middle button would start to scroll. The first must still give the canvas the focus.
    if (event.button > 0) event.preventDefault();
  };
  using.watch(() => {
    travelled = 0;
  }, signal);
  canvas.addEventListener("mousemove", point, { signal });
  canvas.addEventListener("mousedown", down, { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("mouseup", (event) => controls.release(`Mouse${event.button}`), { signal });
}
