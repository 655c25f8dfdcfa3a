// Puts up the verdict, once the last blow has had time to be seen.

/** @import { Game, GameResult } from "../../messages.js" */
import { play } from "../../sound.js";
import { verdictCard } from "../../verdict.js";
import { onChange } from "./widgets.js";

const DELAY_MS = 1300;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {(verdict: GameResult | null) => void} Takes each frame's verdict.
 */
export function ending(root, game, signal) {
  /** @type {HTMLElement | undefined} */
  let card;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return onChange((verdict) => {
    clearTimeout(timer);
    card?.remove();
    if (!verdict) return;
    timer = setTimeout(() => {
      card = root.appendChild(verdictCard(verdict, game));
      play(verdict.outcome === "win" ? "win" : "lose");
    }, DELAY_MS);
  });
}
