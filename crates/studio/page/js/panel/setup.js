// Starts the same fight another way: in a later phase, at another difficulty, with other dice.

/** @import { Game, Options } from "../messages.js" */
import { button, el } from "../dom.js";
import { field } from "../fields.js";
import { send, word } from "../session.js";

/** It stays as the user left it, though each restart draws it again. */
let isOpen = false;

/** @param {Game} game */
export function setup({ pack, look, options, menus }) {
  /** @param {Options} change */
  const restart = (change) =>
    send({ type: "start", pack, id: look.id, options: { ...options, ...change } });
  const seed = el("input", {
    value: options.seed,
    inputmode: "numeric",
    maxlength: 20,
    onchange: () => restart({ seed: seed.value || null }),
  });
  const ontoggle = () => {
    isOpen = details.open;
  };
  const details = el(
    "details",
    { class: "setup", open: isOpen, ontoggle },
    el("summary", {}, el("h3", {}, word("setup"))),
    el(
      "div",
      "fields",
      ...menus.map(({ option, name, choices }) =>
        field(name, choices, options[option], (id) => restart({ [option]: id })),
      ),
      el("label", "field", el("span", {}, word("seed")), seed),
      button("", () => send({ type: "again", new_dice: false }), word("restart")),
    ),
  );
  return details;
}
