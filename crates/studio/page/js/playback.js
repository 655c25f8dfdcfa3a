// The page's clock, which the panel sets and every game obeys.

import { Store } from "./store.js";

export const playback = new Store({
  isPaused: true,
  /** 1 is real time. */
  speed: 1,
  /** Whether a bot has the controls. */
  hasBot: false,
  /** Whether that bot is a replay. */
  isReplay: false,
  /** The overlays of real time. */
  shapes: false,
  sight: false,
  noise: false,
});
