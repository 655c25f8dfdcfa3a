// A gamepad of the standard layout. A browser sends no events for one, so it is read each frame.

/** @import { Controls } from "./controls.js" */
/** @import { Pressed } from "./keys-and-mouse.js" */
import { PAD_BUTTONS } from "./bindings.js";
import { use } from "./controls.js";

const MOVE_DEAD_ZONE = 0.2;
/** Wider, so that a stick that springs back does not turn the player round. */
const AIM_DEAD_ZONE = 0.45;

/**
 * @param {Controls} controls
 * @param {Pressed} pressed
 * @returns {() => void} Reads the gamepad.
 */
export function gamepadReader(controls, pressed) {
  // A button that is down already belongs to whatever came before this screen.
  let before = buttonsOf(connected());
  return () => {
    const pad = connected();
    const [moveX, moveY, aimX, aimY] = pad?.axes ?? [];
    const move = tilt(MOVE_DEAD_ZONE, moveX, moveY);
    const aim = tilt(AIM_DEAD_ZONE, aimX, aimY);
    const now = buttonsOf(pad);
    controls.sticks = { move, aim };
    if (move || aim || now.includes(true)) use("pad");
    for (const [button, command] of PAD_BUTTONS.entries()) {
      if (!now[button]) controls.release(`Pad${button}`);
      else if (!before[button]) pressed(`Pad${button}`, command);
    }
    before = now;
  };
}

function connected() {
  return navigator.getGamepads?.().find((pad) => pad?.mapping === "standard");
}

/** @param {Gamepad | null | undefined} pad */
function buttonsOf(pad) {
  return pad?.buttons.map((button) => button.pressed) ?? [];
}

/** @param {number} deadZone */
function tilt(deadZone, x = 0, y = 0) {
  return Math.hypot(x, y) > deadZone ? { x, y } : null;
}
