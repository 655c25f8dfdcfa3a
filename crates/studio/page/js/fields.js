// Form controls that the gallery and the panel share.

/** @import { Choice } from "./messages.js" */
import { el } from "./dom.js";
import { word } from "./session.js";

/**
 * @param {string} name What a screen reader calls it.
 * @param {{ id: string, name: string, is_locked?: boolean }[]} choices
 * @param {string | null | undefined} chosen With none, the first.
 * @param {(id: string | null) => void} choose An entry with no id gives `null`.
 */
export function menu(name, choices, chosen, choose) {
  const options = choices.map(({ id, name, is_locked }) =>
    el(
      "option",
      { value: id, selected: id === chosen, disabled: is_locked },
      is_locked ? `${name} (${word("locked")})` : name,
    ),
  );
  const onchange = () => choose(select.value || null);
  const select = el("select", { "aria-label": name, onchange }, ...options);
  return select;
}

/**
 * A menu under its name.
 * @param {Parameters<typeof menu>} menuParts
 */
export function field(...menuParts) {
  return el("label", "field", el("span", {}, menuParts[0]), menu(...menuParts));
}

/**
 * @param {string} name
 * @returns {Choice} The entry that stands for no choice.
 */
export function none(name) {
  return { id: "", name, is_locked: false };
}
