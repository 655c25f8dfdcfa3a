// What each figure is made of. Every drawing in `art/arena` faces along x and turns about its
// middle, which for a weapon is its grip. A body is 40 of its units in radius.

/** @import { Kit, Look } from "../../messages.js" */
import { imageOf } from "../../art.js";
import { dice, TAU } from "../geometry.js";
import { OUTLINE } from "./pen.js";
import { loaded } from "./sprites.js";

/**
 * @typedef {object} Costume
 * @property {string} body An address.
 * @property {boolean} [isPortrait] Whether the body is a pack's picture, which stays upright.
 * @property {string} sleeve A colour.
 * @property {[string, string]} [cloak] Its colour and its shade.
 * @property {string} [weapon] The name of a drawing.
 * @property {string} [offhand]
 * @property {string[]} [looks] Of the parts on the weapon.
 */

export const BODY_UNITS = 40;

/** @param {string} name */
export const drawing = (name) => `art/arena/${name}.svg`;

/** @type {Map<string, [from: number, to: number]>} Where each category of weapon has its edge. */
export const EDGES = new Map([
  ["dagger", [16, 52]],
  ["straight_sword", [20, 102]],
  ["greatsword", [24, 146]],
  ["spear", [140, 184]],
  ["hammer", [72, 110]],
]);

const SHIELDS = ["buckler", "kite_shield", "tower_shield"];

/** @type {Map<string, Omit<Costume, "body">>} */
const MONSTERS = new Map([
  ["soldier", { sleeve: "#a83a3a", weapon: "old_sword", cloak: ["#8f2f35", "#652433"] }],
  ["shield_bearer", { sleeve: "#707b96", weapon: "short_spear", offhand: "tower_shield" }],
  ["archer", { sleeve: "#8a5632", offhand: "bow", cloak: ["#3f7540", "#2b5234"] }],
  ["blind_beast", { sleeve: "#b5a9b8", weapon: "claw", offhand: "claw" }],
  ["warden", { sleeve: "#868a99", weapon: "maul" }],
  ["duellist", { sleeve: "#f0e6f5", weapon: "rapier", cloak: ["#8a4fd4", "#58308f"] }],
]);

/** @type {Map<string, Costume>} */
const inventions = new Map();

/**
 * @param {Kit} kit
 * @returns {Costume}
 */
export function playerCostume({ weapon, category, shield, looks }) {
  const arm = category && EDGES.has(category) ? category : "straight_sword";
  const guard = SHIELDS.find((name) => name === (shield?.image ?? shield?.id)) ?? "kite_shield";
  return {
    body: drawing("knight"),
    sleeve: "#a9b7cf",
    cloak: ["#22a89f", "#157479"],
    weapon: weapon ? arm : undefined,
    offhand: shield ? guard : undefined,
    looks,
  };
}

/**
 * @param {Look} look
 * @returns {Costume}
 */
export function monsterCostume(look) {
  const [own, name] = [imageOf(look, "figures"), look.image ?? look.id];
  const known = MONSTERS.get(name);
  if (known) return { ...known, body: drawing(name) };
  const invented = inventions.get(look.id) ?? invent(look.id);
  inventions.set(look.id, invented);
  return own && loaded(own) ? { body: own, isPortrait: true, sleeve: invented.sleeve } : invented;
}

/**
 * A creature whose colour, outline, horns, eyes and weapon all follow from its id.
 * @param {string} id
 * @returns {Costume}
 */
function invent(id) {
  const roll = dice(id);
  /** @type {(least: number, most: number) => number} */
  const pick = (least, most) => least + Math.floor(roll() * (most - least + 1));
  const hue = pick(0, 359);
  const [skin, shade] = [`hsl(${hue} 48% 56%)`, `hsl(${hue} 44% 38%)`];
  const [spikes, depth, horn, eyes] = [pick(7, 14), pick(3, 14), pick(34, 58), pick(1, 3)];
  const hide = Array.from({ length: 2 * spikes }, (_, corner) => {
    const [angle, radius] = [(corner * TAU) / (2 * spikes), corner % 2 ? 48 : 48 - depth];
    return `${Math.cos(angle) * radius * 0.8 - 8},${Math.sin(angle) * radius}`;
  });
  const half = `<path d="M8 16Q24 44 ${horn} ${pick(14, 40)}Q28 26 22 8Z" fill="#fff3dc"/>
    <circle cx="${pick(-26, -14)}" cy="${pick(10, 22)}" r="${pick(4, 8)}" fill="${skin}" stroke="none"/>`;
  const stare = Array.from({ length: eyes }, (_, eye) => {
    const y = 13 * (eye - (eyes - 1) / 2);
    return `<circle cx="25" cy="${y}" r="5.5" fill="#ffe98a" stroke-width="2.5"/>`;
  });
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 -64 128 128" width="128"
    height="128"><g stroke="${OUTLINE}" stroke-width="3.5" stroke-linejoin="round">
    <polygon points="${hide.join(" ")}" fill="${shade}"/>${half}<g transform="scale(1 -1)">${half}</g>
    <circle cx="12" r="22" fill="${skin}"/>${stare.join("")}</g></svg>`;
  const weapon = ["claw", "old_sword", "maul", "short_spear"][pick(0, 3)];
  const offhand = weapon === "claw" ? weapon : undefined;
  return {
    body: `data:image/svg+xml,${encodeURIComponent(picture)}`,
    sleeve: skin,
    weapon,
    offhand,
  };
}
