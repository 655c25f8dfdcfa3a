// Decides whom a press is for: the gear screen, the verdict, the cover or the fight.

/** @import { Clock } from "../clock.js" */
/** @import { GearScreen } from "../gear.js" */
/** @import { Pause } from "../pause.js" */
/** @import { Command } from "./bindings.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Pressed } from "./keys-and-mouse.js" */
import { playback } from "../../playback.js";

/** @type {Command[]} */
const WAYS = ["up", "down", "left", "right"];
/** @type {Partial<Record<string, number>>} How the D-pad moves through a list of buttons. */
const PAD_STEPS = { Pad12: -1, Pad13: 1, Pad14: -1, Pad15: 1 };
const [PAD_YES, PAD_NO] = ["Pad0", "Pad1"];

/**
 * @param {object} screen
 * @param {HTMLElement} screen.root
 * @param {Controls} screen.controls
 * @param {Clock} screen.clock
 * @param {Pause} screen.pause
 * @param {GearScreen} screen.gear
 * @param {() => boolean} screen.isOver
 * @returns {Pressed}
 */
export function dispatcher({ root, controls, clock, pause, gear, isOver }) {
  /** @type {Pressed} */
  const toGear = (source, command) => {
    const step = PAD_STEPS[source];
    if (command === "gear" || command === "pause" || source === PAD_NO) gear.toggle();
    else if (source === PAD_YES) gear.activate();
    else if (step) gear.shift(step);
    else return false;
    return true;
  };

  /** @type {Pressed} */
  const toVerdict = (source, command) => {
    const again = root.querySelector(".verdict button");
    if (!(again instanceof HTMLElement)) return toInterlude(source, command);
    if (command !== "confirm" && source !== PAD_YES) return false;
    again.click();
    return true;
  };

  /** @type {Pressed} */
  const toInterlude = (source) => {
    const open = [...root.querySelectorAll(".interlude button:enabled")];
    const [at, step] = [open.findIndex((it) => it.matches(":focus")), PAD_STEPS[source]];
    const chosen = step ? open.at(at < 0 ? 0 : (at + step) % open.length) : open[at];
    if (!(chosen instanceof HTMLElement)) return false;
    if (step) chosen.focus({ focusVisible: true });
    else if (source === PAD_YES) chosen.click();
    return Boolean(step) || source === PAD_YES;
  };

  /** @type {Pressed} */
  const toCover = (source, command) => {
    const isMove = WAYS.includes(command);
    if (!isMove && command !== "confirm" && source !== "Space" && !source.startsWith("Pad"))
      return false;
    if (isMove) controls.press(source, command);
    pause.resume();
    return true;
  };

  /** @type {Pressed} */
  const toFight = (source, command) => {
    // A click on a frame that is being studied only takes the focus back from the panel.
    if (command === "confirm" || (playback.now.isPaused && source.startsWith("Mouse")))
      return false;
    controls.press(source, command);
    clock.hurry();
    return true;
  };

  return (source, command) => {
    if (gear.isOpen) return toGear(source, command);
    if (isOver()) return toVerdict(source, command);
    if (command === "gear") gear.toggle();
    else if (command === "pause") pause.toggle();
    else return (pause.isCovered ? toCover : toFight)(source, command);
    return true;
  };
}
