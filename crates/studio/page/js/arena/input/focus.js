// Keys do not reach the fight while the panel or the top bar has the focus, so it is taken back
// whenever the user is done with them.

import { playback } from "../../playback.js";

/** Controls whose work is over with the click. A menu or a field still needs the keys. */
const CLICKED = "button, summary, input[type=checkbox]";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} isBusy Whether the screen's own controls need the focus.
 * @param {AbortSignal} signal
 */
export function keepFocus(canvas, isBusy, signal) {
  const take = () => isBusy() || canvas.focus();
  let wasPlaying = true;
  playback.watch(({ isPaused, hasBot }) => {
    const isPlaying = !isPaused && !hasBot;
    if (isPlaying && !wasPlaying) take();
    wasPlaying = isPlaying;
  }, signal);

  // A click made by a key has no `detail`, and whoever made it keeps their place.
  /** @param {MouseEvent} event */
  const clicked = ({ detail, target }) => {
    if (detail > 0 && target instanceof Element && target.closest(CLICKED)) take();
  };
  addEventListener("click", clicked, { signal });
}
