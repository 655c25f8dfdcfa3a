// Finding the way: pointers to what is out of view, and a map of a large arena.

/** @import { Camera } from "../camera.js" */
/** @import { World } from "../world.js" */
/** @import { Slab } from "./masonry.js" */
/** @import { Pen } from "./pen.js" */
import { angleTo, clamp, metres, spotOf } from "../geometry.js";
import {
  circle,
  EMBER,
  fill,
  GOLD,
  line,
  OUTLINE,
  placed,
  RED,
  star,
  stroke,
  TEAL,
} from "./pen.js";

/** How far inside the view a pointer stays, in metres. */
const INSET = 0.5;
/** An arena longer than this, in metres, has a map. */
const MAPPED_LENGTH = 40;
/** The map's largest size and its distance from the corner, in CSS pixels. */
const MAP = { width: 210, height: 130, inset: 14 };

/** @type {(pen: Pen, world: World, camera: Camera) => void} */
export function drawPointers(pen, { player, monsters }, camera) {
  const { left, top, right, bottom } = camera.view;
  for (const { at, fighter } of monsters) {
    const isFoe = fighter.awareness === "combat";
    if (camera.sees(at, 0) || !(isFoe || fighter.is_goal)) continue;
    const x = clamp(at.x, left + INSET, right - INSET);
    const y = clamp(at.y, top + INSET, bottom - INSET);
    placed(pen, { x, y }, angleTo(player.at, at), () => {
      line(pen, [0.25, 0], [-0.18, -0.2], [-0.06, 0], [-0.18, 0.2], [0.25, 0]);
      stroke(pen, OUTLINE, 0.1);
      fill(pen, isFoe ? RED : GOLD);
      if (isFoe) return;
      star(pen, { x: -0.42, y: 0 }, 5, 0.2, 0.09);
      fill(pen, GOLD);
    });
  }
}

/** @type {(pen: Pen, world: World, camera: Camera, slabs: Slab[]) => void} */
export function drawMap(pen, { scene, player, monsters, frame }, { width, density }, slabs) {
  const [x, y] = [metres(scene.corner[0]), metres(scene.corner[1])];
  if (2 * Math.max(x, y) <= MAPPED_LENGTH) return;
  const zoom = Math.min(MAP.width / x, MAP.height / y) / 2;
  pen.setTransform(density, 0, 0, density, width, 0);
  pen.translate(-MAP.inset - x * zoom, MAP.inset + y * zoom);
  pen.scale(zoom, zoom);
  pen.fillStyle = "#14111cd8";
  pen.fillRect(-x, -y, 2 * x, 2 * y);
  for (const { from, to } of slabs) {
    line(pen, [from.x, from.y], [to.x + 0.001, to.y]);
    stroke(pen, "#8a849c", 2 / zoom);
  }
  /** @type {(at: { x: number, y: number }, pixels: number, colour: string) => void} */
  const dot = (at, pixels, colour) => {
    circle(pen, at.x, at.y, pixels / zoom);
    fill(pen, colour);
  };
  for (const { at, radius } of scene.hazards) dot(spotOf(at), metres(radius) * zoom, `${EMBER}80`);
  for (const { at } of frame.loot) dot(spotOf(at), 1.3, GOLD);
  for (const { at, fighter } of monsters) {
    if (!fighter.is_goal) dot(at, 2.5, RED);
    else {
      star(pen, at, 5, 6.5 / zoom, 3 / zoom);
      fill(pen, GOLD);
    }
  }
  placed(pen, player.at, player.facing, () => {
    line(pen, [6 / zoom, 0], [-4 / zoom, -4 / zoom], [-4 / zoom, 4 / zoom]);
    fill(pen, TEAL);
  });
}
