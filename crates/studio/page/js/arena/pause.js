// When the fight stops, and what is shown meanwhile. A player's pause puts the cover up. A
// designer's leaves the frame in view, to be studied.

/** @import { ArenaFrame, Game, Journey } from "../messages.js" */
import { el, fill } from "../dom.js";
import { playback } from "../playback.js";
import { progress } from "../run/map.js";
import { word } from "../session.js";
import { pauseCover } from "./hud/help.js";

export class Pause {
  chips = el("div", "arena-chips");
  #cover;
  #wantsCover = playback.now.isPaused;
  #hasBegun = false;
  #isOver = false;
  /** @type {Journey | null} */
  #journey = null;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#cover = pauseCover(game, () => this.resume(), signal);
    this.cover = this.#cover.element;
    playback.watch(() => this.#show(), signal);
  }

  get isCovered() {
    return this.#wantsCover && !this.#isOver;
  }

  /** Stops the fight for the player, unless it is stopped already. */
  hold() {
    if (playback.now.isPaused || this.#isOver) return;
    this.#wantsCover = true;
    playback.set({ isPaused: true });
  }

  resume() {
    if (playback.now.isPaused) playback.set({ isPaused: false });
  }

  toggle() {
    if (playback.now.isPaused) this.resume();
    else this.hold();
  }

  /** Takes the cover down and leaves the fight stopped. */
  uncover() {
    if (!this.#wantsCover) return;
    this.#wantsCover = false;
    this.#show();
  }

  /** @param {ArenaFrame} frame */
  follow({ tick, verdict, interlude, journey }) {
    const [hasBegun, isOver] = [tick > 0, Boolean(verdict ?? interlude)];
    const isSame = journey?.text === this.#journey?.text;
    if (hasBegun === this.#hasBegun && isOver === this.#isOver && isSame) return;
    [this.#hasBegun, this.#isOver, this.#journey] = [hasBegun, isOver, journey];
    this.#show();
  }

  #show() {
    const { isPaused, hasBot, isReplay } = playback.now;
    this.#wantsCover &&= isPaused;
    this.#cover.show(this.isCovered, this.#hasBegun);
    fill(
      this.chips,
      this.#journey && progress(this.#journey),
      isPaused && !this.isCovered && el("span", "paused", word("arena-paused")),
      hasBot && el("span", "bot", word(isReplay ? "replay" : "arena-bot")),
    );
  }
}
