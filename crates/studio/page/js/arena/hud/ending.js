// Puts up the verdict, or a run's next choice, once the last blow has had time to be seen.

/** @import { ArenaFrame, Game } from "../../messages.js" */
/** @import { Interludes } from "../../run/interlude.js" */
import { play } from "../../sound.js";
import { verdictCard } from "../../verdict.js";
import { onChange } from "./widgets.js";

const DELAY_MS = 1300;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {Interludes} interludes
 * @param {AbortSignal} signal
 * @returns {(frame: ArenaFrame) => void} Takes each frame.
 */
export function ending(root, game, interludes, signal) {
  /** @type {HTMLElement | undefined} */
  let card;
  let [timer, wasFighting] = [0, false];
  signal.addEventListener("abort", () => clearTimeout(timer));
  const show = onChange((/** @type {Pick<ArenaFrame, "verdict" | "interlude">} */ end) => {
    const { verdict, interlude } = end;
    const hasJustEnded = wasFighting && Boolean(verdict ?? interlude);
    const cover = () => {
      interludes.show(interlude);
      if (verdict) card = root.appendChild(verdictCard(verdict, game));
      if (hasJustEnded) play(verdict && verdict.outcome !== "win" ? "lose" : "win");
    };
    wasFighting = !verdict && !interlude;
    clearTimeout(timer);
    card?.remove();
    if (hasJustEnded) timer = setTimeout(cover, DELAY_MS);
    else cover();
  });
  return ({ verdict, interlude }) => show({ verdict, interlude });
}
