// The screen for stats, gear and parts. The engine works out every figure on it.

/** @import { GearChange, GearSheet, Piece, Rack, Stat } from "../messages.js" */
import { thing } from "../art.js";
import { button, el, fill } from "../dom.js";
import { on, send, word } from "../session.js";

/** The load bar runs a little past the limit, to show by how much it is passed. */
const LOAD_SCALE = 120;
const LEAST_STAT = 1;

/** @param {GearChange | null} change */
const ask = (change) => send({ type: "arena", input: { do: "gear", change } });

export class GearScreen {
  element = el("div", { class: "cover arena-gear", hidden: true });
  #onToggle;

  /**
   * @param {() => void} onToggle
   * @param {AbortSignal} signal
   */
  constructor(onToggle, signal) {
    this.#onToggle = onToggle;
    on("gear", ({ sheet }) => this.#show(sheet), signal);
  }

  get isOpen() {
    return !this.element.hidden;
  }

  toggle() {
    fill(this.element).toggleAttribute("hidden");
    this.#onToggle();
    this.refresh();
  }

  refresh() {
    if (this.isOpen) ask(null);
  }

  /**
   * Moves the focus along the controls, for a gamepad.
   * @param {number} places
   */
  shift(places) {
    const all = this.#controls();
    all.at((this.#focused() + places) % all.length)?.focus();
  }

  activate() {
    this.#controls()[this.#focused()]?.click();
  }

  #controls() {
    return [...this.element.querySelectorAll("button")];
  }

  #focused() {
    return this.#controls().findIndex((control) => control.matches(":focus"));
  }

  /** @param {GearSheet} sheet */
  #show(sheet) {
    if (!this.isOpen) return;
    // Every sheet has the same controls, so the focus and the scroll carry over by place.
    const [focused, scrolled] = [this.#focused(), this.element.querySelector(".racks")?.scrollTop];
    const racks = el("div", "racks", ...sheet.racks.map(rack));
    const close = button("primary", () => this.toggle(), word("arena-close"));
    const header = el(
      "header",
      {},
      el("h2", {}, word("arena-gear")),
      button("", () => ask({ change: "lend" }), word("arena-lend")),
      close,
    );
    const attributes = { class: "card", role: "dialog", "aria-label": word("arena-gear") };
    const isNew = !this.element.hasChildNodes();
    fill(this.element, el("section", attributes, header, summary(sheet), racks));
    racks.scrollTop = scrolled ?? 0;
    if (isNew) close.focus();
    else this.#controls()[focused]?.focus({ preventScroll: true });
  }
}

/** @param {GearSheet} sheet */
function summary(sheet) {
  const { stats, max_stat, is_two_handed, figures } = sheet;
  const grip = () => ask({ change: "grip", is_two_handed: !is_two_handed });
  return el(
    "div",
    "summary",
    el("h3", {}, word("arena-attack-rating"), el("b", "rating", sheet.attack)),
    el("p", "dim", sheet.attack_text),
    button({ class: "grip", "aria-pressed": is_two_handed }, grip, word("arena-two-handed")),
    el("h3", {}, word("arena-load"), el("b", "load", `${sheet.load}%`)),
    loadBar(sheet),
    el("p", "dim", sheet.load_text),
    el("h3", {}, word("arena-stats")),
    el("ul", "stats", ...stats.map((stat, place) => stepper(stat, place, max_stat))),
    el("ul", "totals", ...figures.map(([name, value]) => el("li", {}, name, el("b", {}, value)))),
  );
}

/** @param {GearSheet} sheet */
function loadBar({ load, rolls }) {
  const along = (/** @type {number} */ percent) =>
    `${(100 * Math.min(percent, LOAD_SCALE)) / LOAD_SCALE}%`;
  const bands = rolls.map(([name, most], place) =>
    el("span", { "--from": along(rolls[place - 1]?.[1] ?? 0), "--to": along(most) }, name),
  );
  return el("div", { class: "scale", "--load": along(load), "data-over": load > 100 }, ...bands);
}

/** @type {(stat: Stat, place: number, most: number) => HTMLElement} */
function stepper({ name, value }, place, most) {
  /** @type {(by: number, verb: string, sign: string) => HTMLElement} */
  const step = (by, verb, sign) => {
    const isPossible = value + by >= LEAST_STAT && value + by <= most;
    const attributes = { "aria-label": `${name}: ${verb}`, "aria-disabled": !isPossible };
    return button(
      attributes,
      () => isPossible && ask({ change: "stat", stat: place, value: value + by }),
      sign,
    );
  };
  const [lower, raise] = [step(-1, word("arena-lower"), "−"), step(1, word("arena-raise"), "+")];
  return el("li", {}, el("span", {}, name), lower, el("b", {}, value), raise);
}

/** @param {Rack} rack */
function rack({ name, pieces }) {
  return el("section", {}, el("h3", {}, name), el("div", "pieces", ...pieces.map(piece)));
}

/** @param {Piece} piece */
function piece({ look, facts, is_owned, is_worn }) {
  const state = is_worn ? `✓ ${word("arena-worn")}` : !is_owned && word("arena-not-owned");
  return button(
    { class: "piece", title: look.flavour, "aria-pressed": is_worn, "aria-disabled": !is_owned },
    () => is_owned && ask({ change: "wear", id: look.id }),
    thing(look),
    el(
      "span",
      {},
      el("b", {}, look.name),
      " ",
      state && el("em", {}, state),
      el("small", {}, facts),
    ),
  );
}
