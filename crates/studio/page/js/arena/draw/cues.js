// The signs that say what a coming blow can be answered with. Each has its own shape and colour.

/** @import { Strike } from "../../messages.js" */
/** @import { Pen } from "./pen.js" */
import { circle, fill, GOLD, line, OUTLINE, RED, star, stroke, VIOLET } from "./pen.js";

/** @typedef {"parryable" | "blockable" | "unblockable"} Threat */

/** @type {Record<Threat, string>} */
export const THREAT_COLOURS = { parryable: GOLD, blockable: RED, unblockable: VIOLET };

/**
 * @param {Strike} strike
 * @returns {Threat}
 */
export function threatOf({ is_parryable, is_blockable }) {
  if (!is_blockable) return "unblockable";
  return is_parryable ? "parryable" : "blockable";
}

/**
 * Draws a sign at the origin, with a radius of 1.
 * @param {Pen} pen
 * @param {Threat | "held"} sign
 * @param {string} colour
 */
export function drawSign(pen, sign, colour) {
  circle(pen, 0, 0, 1);
  fill(pen, OUTLINE);
  stroke(pen, colour, 0.1);
  if (sign === "parryable") {
    star(pen, { x: 0, y: 0 }, 4, 0.85, 0.27);
    fill(pen, colour);
  } else if (sign === "blockable") {
    line(pen, [0, -0.62], [0.5, -0.45], [0.45, 0.25], [0, 0.68], [-0.45, 0.25], [-0.5, -0.45]);
    fill(pen, colour);
  } else {
    // Two strokes, which cross for a blow that no shield stops.
    const [top, bottom] = sign === "held" ? [0.27, 0.27] : [0.42, -0.42];
    for (const side of [1, -1]) {
      line(pen, [side * top, -0.42], [side * bottom, 0.42]);
      stroke(pen, colour, 0.28);
    }
  }
}
