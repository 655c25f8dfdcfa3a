// The pieces that the bars round the canvas are made of. They are told of every frame, so each
// touches the document only when what it shows has changed.

/** @import { Badge } from "../../messages.js" */
/** @import { Child } from "../../dom.js" */
import { iconOf } from "../../art.js";
import { el, fill, set } from "../../dom.js";
import { shareOf } from "../geometry.js";

/**
 * Calls `render` only with a value that differs from the one before.
 * @template T
 * @param {(value: T) => void} render
 * @returns {(value: T) => void}
 */
export function onChange(render) {
  /** @type {string | undefined} */
  let shown;
  return (value) => {
    const text = JSON.stringify([value]);
    if (text !== shown) render(value);
    shown = text;
  };
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {Child[]} children Laid over it.
 */
export function meter(kind, name, ...children) {
  const attributes = { class: `arena-meter ${kind}`, role: "meter", "aria-label": name };
  const element = el("div", attributes, el("i", "loss"), el("i", "level"), ...children);
  const show = onChange((/** @type {[number, number]} */ pair) => {
    set(element, { "--share": shareOf(pair), "aria-valuenow": pair[0], "aria-valuemax": pair[1] });
  });
  return { element, show };
}

export function badges() {
  const element = el("ul", "arena-badges");
  const show = onChange((/** @type {Badge[]} */ statuses) => fill(element, ...statuses.map(badge)));
  return { element, show };
}

/** @param {Badge} badge */
function badge({ look, figure, text, build_up }) {
  const attributes = {
    title: text,
    "data-building": build_up !== null,
    "--share": `${build_up ?? 100}%`,
  };
  return el("li", attributes, `${iconOf(look)} ${look.name} `, el("b", {}, figure));
}
