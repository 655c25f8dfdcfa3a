// A run's options: things as cards, an event's choices as rows, and last the way out.

/** @import { Pickable } from "../messages.js" */
import { thing } from "../art.js";
import { el, set } from "../dom.js";
import { word } from "../session.js";

/**
 * @param {Pickable[]} options
 * @param {(option: number) => void} pick
 */
export function optionList(options, pick) {
  /**
   * @param {string} list
   * @param {(option: Pickable) => boolean} belongs
   * @param {(option: Pickable, pick: () => void) => HTMLElement} draw
   */
  const group = (list, belongs, draw) => {
    const all = options.flatMap((it, index) => (belongs(it) ? [draw(it, () => pick(index))] : []));
    return all.length > 0 && el("div", list, ...all);
  };
  return el(
    "div",
    "options",
    group("offers", ({ tag }) => tag !== null, offer),
    group("deeds", ({ kind }) => kind === "choose", choice),
    group(
      "actions",
      ({ kind }) => kind === "leave",
      (it, go) => pickButton("", true, go, it.name),
    ),
  );
}

/**
 * The second click of a double click would land on whatever the first has put there.
 * @param {string} kind
 * @param {boolean} isOpen
 * @param {() => void} pick
 * @param {import("../dom.js").Child[]} children
 */
export function pickButton(kind, isOpen, pick, ...children) {
  /** @param {Event} event */
  const onclick = (event) => void (event instanceof UIEvent && event.detail < 2 && pick());
  return el("button", { type: "button", class: kind, disabled: !isOpen, onclick }, ...children);
}

/** @param {number} coins */
export function purse(coins) {
  const coin = el("img", { class: "thing", src: "art/things/coin.svg", alt: word("coins") });
  return el("span", "purse", coin, coins);
}

/** @type {(option: Pickable, pick: () => void) => HTMLElement} */
function offer({ name, look, tag, lines, price, is_open }, pick) {
  const card = pickButton(
    "offer",
    is_open,
    pick,
    look && thing(look),
    el("strong", {}, name),
    el("small", "tag", tag),
    el("span", "does", ...lines.map((line) => el("span", {}, line)), el("em", {}, look?.flavour)),
    price > 0 && purse(price),
  );
  return set(card, { title: look?.flavour });
}

/** @type {(option: Pickable, pick: () => void) => HTMLElement} */
function choice({ name, lines, price, is_open }, pick) {
  const facts = el("span", "does", ...lines.map((line) => el("span", {}, line)));
  return pickButton(
    "choice",
    is_open,
    pick,
    el("strong", {}, name),
    facts,
    price > 0 && purse(price),
  );
}
