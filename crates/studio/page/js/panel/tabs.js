// The panel's two tabs: the fight as it goes, and its balance over many.

/** @import { Game } from "../messages.js" */
import { button, el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { hasLab, word } from "../session.js";
import { settings } from "../settings.js";
import { Store } from "../store.js";
import { balance } from "./balance.js";

/** It outlasts a reload of the pack, which a save brings. */
const chosen = new Store({ isBalance: false });

/** The next game opens on its fight. */
export function closeBalance() {
  chosen.set({ isBalance: false });
}

/**
 * @param {Game} game
 * @param {HTMLElement} fight The contents of the first tab.
 * @param {HTMLElement} stage The report takes its place.
 * @param {AbortSignal} signal
 */
export function tabs(game, fight, stage, signal) {
  const tabs = [word("tab-fight"), word("tab-balance")].map((name, index) =>
    button({ role: "tab" }, () => chosen.set({ isBalance: index === 1 }), name),
  );
  const [second, beside] = [el("div"), el("div", "beside")];
  const bar = el("nav", { class: "tabs", role: "tablist", hidden: !hasLab }, ...tabs);
  const aside = el("aside", { class: "panel", "aria-label": word("designer") }, bar, fight, second);
  /** @type {AbortController | undefined} */
  let open;

  function show() {
    const isOpen = chosen.now.isBalance && settings.now.panel;
    for (const [index, tab] of tabs.entries())
      set(tab, { "aria-selected": (index === 1) === isOpen });
    aside.hidden = !settings.now.panel;
    beside.hidden = second.hidden = !isOpen;
    fight.hidden = stage.inert = isOpen;
    if (isOpen === Boolean(open)) return;
    open?.abort();
    open = isOpen ? new AbortController() : undefined;
    if (!open) return;
    playback.set({ isPaused: true });
    const { element, report } = balance(game, AbortSignal.any([signal, open.signal]));
    fill(second, element);
    fill(beside, report);
  }
  chosen.watch(show, signal);
  settings.watch(show, signal);
  return [beside, aside];
}
