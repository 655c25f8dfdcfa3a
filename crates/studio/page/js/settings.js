// What the user has chosen, kept in the browser.

/** @import { Language } from "./messages.js" */
import { Store } from "./store.js";
import { hasLab } from "./transport.js";

const KEY = "bossforge.settings";
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = new Store({
  lang: /** @type {Language | null} */ (null),
  /** Auras, poses, floating numbers, particles and shakes. */
  effects: true,
  sound: true,
  /** A tester, who has no lab, is shown the game alone. */
  panel: hasLab && innerWidth >= 1100,
});

// A browser may refuse storage, or hold something else under the key. The defaults then stand.
try {
  const { lang, effects, sound, panel } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  if (lang === "en" || lang === "ko") settings.set({ lang });
  for (const [name, value] of Object.entries({ effects, sound, panel })) {
    if (typeof value === "boolean") settings.set({ [name]: value });
  }
} catch {}

settings.watch((now) => {
  document.documentElement.toggleAttribute("data-effects", now.effects);
  try {
    localStorage.setItem(KEY, JSON.stringify(now));
  } catch {}
});

/** Whether things may move only for show: effects are on, and the user's system allows motion. */
export function mayMove() {
  return settings.now.effects && !wantsStillness.matches;
}
