// The player's items. One that has several targets is picked, and then aimed.

/** @import { BattleInput, HeldItem } from "../messages.js" */
/** @import { Field } from "./field.js" */
import { thing } from "../art.js";
import { button, el, fill, set } from "../dom.js";
import { word } from "../session.js";
import { tipped } from "../tip.js";

export class Items {
  element = el("div", { class: "items", role: "group", "aria-label": word("items") });
  #field;
  #act;
  /** @type {number | null} The place of the one that waits for a target. */
  #picked = null;

  /**
   * @param {Field} field
   * @param {(input: BattleInput) => Promise<void>} act
   */
  constructor(field, act) {
    this.#field = field;
    this.#act = act;
  }

  /** @param {HeldItem[]} items */
  draw(items) {
    this.#picked = null;
    const buttons = items.map(({ badge: { look, figure, text }, aims }, place) => {
      const attributes = { class: "item", "data-id": look.id, disabled: aims.length === 0 };
      const item = button(attributes, () => this.#use(place, aims), thing(look), figure);
      return set(tipped(item, text, look.flavour), { role: null });
    });
    fill(this.element, ...buttons);
  }

  /**
   * Says whether one was waiting for a target.
   * @param {number | null} target
   */
  aim(target) {
    const item = this.#picked;
    if (item !== null) this.#send(item, target);
    return item !== null;
  }

  /** Something else is being aimed now. */
  drop() {
    this.#pick(null);
  }

  /** @type {(place: number, aims: HeldItem["aims"]) => void} */
  #use(place, aims) {
    if (aims.length === 1) return this.#send(place, aims[0]?.target ?? null);
    this.#pick(this.#picked === place ? null : place);
    this.#field.trace({ aims: this.#picked === null ? [] : aims });
  }

  /** @type {(item: number, target: number | null) => void} */
  #send(item, target) {
    // Places mean nothing until the items that are left have come.
    for (const it of this.element.children) it.setAttribute("disabled", "");
    this.#pick(null);
    this.#act({ do: "item", item, target });
  }

  /** @param {number | null} place */
  #pick(place) {
    this.#picked = place;
    for (const [at, it] of [...this.element.children].entries()) it.ariaPressed = `${at === place}`;
  }
}
