// The flagstones, and what has grown and fallen on them. A stone's look follows from its place.

/** @import { Pen } from "./pen.js" */
/** @import { Spot } from "../geometry.js" */
import { dice, TAU } from "../geometry.js";
import { circle, fill, line, placed, star, stroke } from "./pen.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */

const STONE = { width: 1.5, height: 1 };
const JOINT = 0.035;
const MORTAR = "#1f1f2d";
const INLAY = "#8f9cc0";

/**
 * @param {Pen} pen
 * @param {Area} area
 */
export function paintFloor(pen, area) {
  pen.fillStyle = MORTAR;
  pen.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  const stones = stonesIn(area);
  for (const at of stones) placed(pen, at, 0, () => paintStone(pen, at));
  for (const at of stones) placed(pen, at, 0, () => paintLitter(pen, at));
}

/** @param {Area} area With a stone to spare all round, as litter spills over. */
function stonesIn({ left, top, right, bottom }) {
  const stones = [];
  for (let row = Math.floor(top / STONE.height) - 1; row * STONE.height < bottom + 1; row += 1) {
    const shift = dice(`row ${row}`)();
    for (let step = Math.floor(left / STONE.width) - 2; step * STONE.width < right + 1; step += 1) {
      stones.push({ x: (step + shift) * STONE.width, y: row * STONE.height });
    }
  }
  return stones;
}

/** @param {Spot} at How overgrown the ground is there, from -1 to 1, in broad patches. */
function dampness({ x, y }) {
  return (
    Math.sin(0.31 * x + 2 * Math.sin(0.23 * y)) * Math.cos(0.37 * y + Math.sin(0.17 * x) + 1.4)
  );
}

/** @type {(pen: Pen, at: Spot) => void} */
function paintStone(pen, at) {
  const roll = dice(`stone ${at.x} ${at.y}`);
  const split = roll() < 0.35 ? STONE.width * (0.35 + 0.3 * roll()) : STONE.width;
  const hue = 230 - 60 * Math.max(dampness(at), 0) ** 2;
  for (const [from, to] of /** @type {const} */ ([
    [0, split],
    [split, STONE.width],
  ])) {
    if (from === to) continue;
    const light = 22 + 4.5 * roll();
    const corners = [0, 0, 0, 0].map(() => 0.04 + 0.16 * roll() ** 3);
    for (const [drop, tone] of /** @type {const} */ ([
      [0, light + 5],
      [0.04, light],
    ])) {
      pen.beginPath();
      pen.roundRect(
        from + JOINT,
        JOINT + drop,
        to - from - 2 * JOINT,
        STONE.height - 2 * JOINT - drop,
        corners,
      );
      fill(pen, `hsl(${hue} 14% ${tone}%)`);
    }
  }
  for (let pit = 0; pit < 4; pit += 1) {
    circle(pen, STONE.width * roll(), STONE.height * roll(), 0.015 + 0.03 * roll());
    fill(pen, "#1b162230");
  }
  if (roll() < 0.2) {
    const x = 0.3 + 0.9 * roll();
    line(
      pen,
      [x, 0],
      [x + 0.3 * roll() - 0.15, 0.3],
      [x + 0.12, 0.42],
      [x + 0.5 * roll() - 0.25, 0.75],
    );
    stroke(pen, MORTAR, 0.025);
  }
}

/** @type {(pen: Pen, at: Spot) => void} */
function paintLitter(pen, at) {
  const roll = dice(`litter ${at.x} ${at.y}`);
  if (roll() < dampness(at) - 0.1) {
    for (let clump = 0; clump < 9; clump += 1) {
      circle(pen, 0.9 * roll() - 0.3, 0.22 * roll() - 0.11, 0.05 + 0.09 * roll());
      fill(pen, clump % 2 ? "#3d5a45" : "#34493f");
    }
    for (let blade = -2; blade <= 2; blade += 1) {
      line(pen, [0.03 * blade, 0], [0.09 * blade, -0.14 - 0.16 * roll()]);
      stroke(pen, "#62875a", 0.03);
    }
  } else if (roll() < 0.07) {
    for (let pebble = 0; pebble < 4; pebble += 1) {
      const size = 0.04 + 0.09 * roll();
      star(pen, { x: 0.6 * roll(), y: 0.5 * roll() }, 3, size, size * (0.7 + 0.3 * roll()));
      fill(pen, "#67637a");
      stroke(pen, MORTAR, 0.025);
    }
  }
}

/**
 * A ring of paving with an inlaid star, centred on the origin.
 * @param {Pen} pen
 * @param {number} radius
 */
export function paintMedallion(pen, radius) {
  const roll = dice("medallion");
  for (const [outer, stones] of /** @type {const} */ ([
    [1, 28],
    [0.82, 16],
    [0.5, 8],
  ])) {
    for (let stone = 0; stone < stones; stone += 1) {
      circle(pen, 0, 0, radius * outer, (stone * TAU) / stones, ((stone + 1) * TAU) / stones);
      pen.lineTo(0, 0);
      pen.closePath();
      fill(pen, `hsl(234 13% ${(outer === 1 ? 27 : 22) + 4 * roll()}%)`);
      stroke(pen, MORTAR, 2 * JOINT);
    }
  }
  pen.globalAlpha = 0.24;
  circle(pen, 0, 0, radius * 0.78);
  stroke(pen, INLAY, 0.06);
  star(pen, { x: 0, y: 0 }, 8, radius * 0.74, radius * 0.3);
  fill(pen, MORTAR);
  stroke(pen, INLAY, 0.05);
  pen.globalAlpha = 1;
}
