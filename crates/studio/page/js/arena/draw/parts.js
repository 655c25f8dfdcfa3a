// What a part adds to the look of a weapon, in the units of the weapon's drawing.

/** @import { Pen } from "./pen.js" */
import { dice } from "../geometry.js";
import { boldStroke, circle, fill, glow, line, OUTLINE, stroke } from "./pen.js";

/** @typedef {(pen: Pen, from: number, to: number, time: number) => void} Part Along the edge. */

const TOOTH = 12;

/** @type {Record<string, Part>} */
const PARTS = {
  serrated(pen, from, to) {
    pen.beginPath();
    for (let x = from; x + TOOTH <= to; x += TOOTH) {
      pen.moveTo(x, -6);
      pen.lineTo(x + 2, -18);
      pen.lineTo(x + TOOTH, -6);
    }
    fill(pen, "#f0b9b9");
    stroke(pen, OUTLINE, 2);
  },
  venom(pen, from, to) {
    glow(pen, { x: to - 10, y: 0 }, 34, "#7dff5c", 0.5);
    line(pen, [from, 0], [to, 0]);
    stroke(pen, "#6fe04a", 6);
  },
  thick(pen, from, to) {
    pen.beginPath();
    pen.roundRect(from, -11, (to - from) * 0.55, 22, 4);
    fill(pen, "#565c74");
    stroke(pen, OUTLINE, 3);
  },
  smoking(pen, from, to, time) {
    for (const start of [0, 0.25, 0.5, 0.75]) {
      const age = (start + 0.7 * time) % 1;
      glow(pen, { x: from + (to - from) * start, y: 26 * age }, 16 + 22 * age, "#8b2bd0", 1 - age);
    }
    circle(pen, from - 5, 0, 7);
    fill(pen, "#ff3d6e");
  },
  corded(pen, _from, _to, time) {
    line(pen, [-10, 0], [-22, 12], [-38, 14 + 5 * Math.sin(6 * time)]);
    boldStroke(pen, "#e4434b", 5);
  },
  ringed(pen) {
    circle(pen, -28, 0, 9);
    boldStroke(pen, "#ffc93f", 4);
  },
};

/**
 * @param {Pen} pen
 * @param {string} look One that the page does not know is shown as a gem.
 * @param {[number, number]} edge
 * @param {number} time
 */
export function drawPart(pen, look, [from, to], time) {
  if (Object.hasOwn(PARTS, look)) return PARTS[look]?.(pen, from, to, time);
  const roll = dice(look);
  circle(pen, from + (to - from) * roll(), 0, 7);
  fill(pen, `hsl(${360 * roll()} 85% 62%)`);
  stroke(pen, OUTLINE, 2.5);
}
