// Bars and status badges, for enemies and the player alike, and the list of keys.

/** @import { Badge, PhaseMark, WordKey } from "../messages.js" */
import { colourOf, iconOf } from "../art.js";
import { el, fill, set } from "../dom.js";
import { word } from "../session.js";
import { tipped } from "../tip.js";

export class Bar {
  now = 0;
  #max = 1;
  #text = el("span", "figure-text");
  #marks = el("span");

  /**
   * @param {"hp" | "defense"} kind
   * @param {string} name
   */
  constructor(kind, name) {
    const parts = [
      el("span", "lost"),
      el("span", "level"),
      el("span", "spared"),
      this.#marks,
      this.#text,
    ];
    this.element = el("div", { class: `bar ${kind}`, role: "meter", "aria-label": name }, ...parts);
  }

  /**
   * @param {number} now
   * @param {number} max
   */
  draw(now, max = this.#max) {
    [this.now, this.#max] = [now, max];
    set(this.element, { "--now": this.#share(now), "aria-valuenow": now, "aria-valuemax": max });
    fill(this.#text, now, el("span", "most", ` / ${max}`));
  }

  /** @param {number | null} left What a blow would leave, or `null` with none in sight. */
  preview(left) {
    set(this.element, { "--left": left === null ? null : this.#share(Math.min(left, this.now)) });
  }

  /** @param {PhaseMark[]} marks */
  mark(marks) {
    const ahead = marks.filter((mark) => !mark.is_passed);
    fill(
      this.#marks,
      ...ahead.map(({ name, hp }) => el("i", { title: name, "--at": this.#share(hp) })),
    );
  }

  /** @param {number} amount */
  #share(amount) {
    return `${Math.min(100, (100 * amount) / Math.max(this.#max, 1))}%`;
  }
}

/**
 * @param {Badge} badge
 * @param {Node | string} icon
 */
export function badge({ look, figure, text }, icon = iconOf(look)) {
  const attributes = {
    class: "badge",
    "data-id": look.id,
    "--aura": colourOf(look.aura, "") || null,
  };
  return tipped(el("span", attributes, icon, figure), text, look.flavour);
}

/** @param {[string, WordKey][]} keys Each with what it does. */
export function keyList(keys) {
  const entries = keys.map(([key, text]) => el("span", {}, el("kbd", {}, key), ` ${word(text)}`));
  return el("p", "keys", ...entries);
}
