// The one tooltip, for whatever is under the pointer, has the focus, or was last touched.

import { el, fill, set } from "./dom.js";

const MARGIN = 8;
const bubble = el("div", { class: "tip", role: "tooltip" });

/**
 * Gives an element a tooltip, and the same words for a screen reader.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} title
 * @param {string | null} [text]
 * @returns {E}
 */
export function tipped(element, title, text) {
  const show = () => {
    document.body.append(fill(bubble, el("strong", {}, title), text && el("p", {}, text)));
    const [from, own] = [element.getBoundingClientRect(), bubble.getBoundingClientRect()];
    const centred = from.left + (from.width - own.width) / 2;
    const left = Math.max(MARGIN, Math.min(centred, innerWidth - own.width - MARGIN));
    const below = from.bottom + MARGIN;
    const top = below + own.height < innerHeight ? below : from.top - MARGIN - own.height;
    bubble.style.translate = `${left}px ${top}px`;
  };
  return set(element, {
    tabindex: 0,
    role: "img",
    "aria-label": text ? `${title}. ${text}` : title,
    onmouseenter: show,
    onfocus: show,
    onmouseleave: hideTip,
    onblur: hideTip,
  });
}

export function hideTip() {
  bubble.remove();
}
