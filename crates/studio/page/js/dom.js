// Building elements. Text is only ever set as text, so nothing from a pack becomes markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: Event) => void)} Value */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, Value>} attributes `on…` is a listener and `--…` a CSS variable.
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isAbsent = value == null || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? "" : `${value}`);
    else if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * Replaces an element's children, leaving out those that are `false` or missing.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Record<string, Value>} attributes Or just its class.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  return fill(set(document.createElement(tag), all), ...children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, Value>} attributes
 * @param {Child[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @param {string | Record<string, Value>} attributes Or just its class.
 * @param {() => void} onclick
 * @param {Child[]} children
 */
export function button(attributes, onclick, ...children) {
  return set(el("button", attributes, ...children), { type: "button", onclick });
}

/**
 * Whether a key is meant for the browser, a field or the panel, and not for the game.
 * @param {KeyboardEvent} event
 */
export function isForOthers(event) {
  const isInForm =
    event.target instanceof Element && event.target.closest("input, select, dialog, .panel, .top");
  const isCovered = document.querySelector(".stage[inert]") !== null;
  return isCovered || event.ctrlKey || event.metaKey || event.altKey || Boolean(isInForm);
}
