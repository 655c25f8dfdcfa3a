// An act's map, from the bottom up, and how far along it a run is.

/** @import { Journey, Spot } from "../messages.js" */
import { illustration } from "../art.js";
import { el, set, svg } from "../dom.js";
import { word } from "../session.js";
import { pickButton } from "./options.js";

/** The most marks that stand for a run's floors. */
const MARKS = 20;

/**
 * @param {Spot[]} spots
 * @param {(option: number) => void} pick
 */
export function chart(spots, pick) {
  const floors = Math.max(...spots.map((it) => it.floor)) + 1;
  const left = Math.min(...spots.map((it) => it.column));
  const width = Math.max(...spots.map((it) => it.column)) - left + 1;
  const here = spots.findLast((it) => it.is_visited);
  const ahead = reachable(spots);
  // Nodes stand a little off their grid, as on a map that is drawn by hand.
  /** @param {Spot} spot */
  const at = ({ floor, column }) => ({
    x: (100 * (column - left + 0.5 + Math.sin(floor * 5 + column * 3) / 7)) / width,
    y: 100 - (100 * (floor + 0.5)) / floors,
  });
  /** @param {Spot} spot */
  const state = (spot) => (spot.is_visited ? "past" : ahead.has(spot) ? "ahead" : "missed");
  const roads = spots.flatMap((from) =>
    exits(spots, from).map((to) => {
      const [a, b] = [at(from), at(to)];
      const isOpen = from === here || ahead.has(from);
      const road = from.is_visited && to.is_visited ? "past" : isOpen ? "ahead" : "missed";
      return svg("line", {
        x1: `${a.x}%`,
        y1: `${a.y}%`,
        x2: `${b.x}%`,
        y2: `${b.y}%`,
        class: road,
      });
    }),
  );
  const nodes = spots.map((spot) => {
    const { option, look, kind } = spot;
    const node = pickButton(
      "spot",
      option !== null,
      () => pick(option ?? 0),
      illustration(look, kind),
    );
    return set(node, {
      title: spot === here ? word("run-here") : look.name,
      "aria-label": look.name,
      "aria-current": spot === here ? "step" : null,
      "data-kind": kind,
      "data-state": state(spot),
      "--x": `${at(spot).x}%`,
      "--y": `${at(spot).y}%`,
    });
  });
  const kinds = new Map(spots.map((spot) => [spot.look.name, spot]));
  const legend = [...kinds].map(([name, it]) => el("li", {}, illustration(it.look, it.kind), name));
  const attributes = {
    class: "paths",
    role: "group",
    "aria-label": word("run-map"),
    "--floors": floors,
  };
  return el(
    "div",
    "map",
    el(
      "div",
      "scroll",
      el("div", attributes, svg("svg", { "aria-hidden": true }, ...roads), ...nodes),
    ),
    el("ul", "map-key", ...legend),
  );
}

/** @type {(spots: Spot[], from: Spot) => Spot[]} */
function exits(spots, from) {
  return spots.filter((it) => it.floor === from.floor + 1 && from.exits.includes(it.column));
}

/** @param {Spot[]} spots */
function reachable(spots) {
  const found = new Set(spots.filter((it) => it.option !== null));
  for (const spot of found) for (const next of exits(spots, spot)) found.add(next);
  return found;
}

/** @param {Journey} journey */
export function progress({ stage, stages, text }) {
  const marks = Array.from({ length: Math.min(stages, MARKS) }, (_, index) =>
    index < stage ? "●" : index === stage ? "◆" : "○",
  );
  return el("span", "chip journey", el("span", { "aria-hidden": true }, marks.join("")), text);
}
