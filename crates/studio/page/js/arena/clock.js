// Turns real time into requests for ticks, one at a time, whatever the display's rate.

import { playback } from "../playback.js";
import { clamp, TICKS_A_SECOND } from "./geometry.js";

/** Time lost to a longer stall is not made up. */
const STALL_SECONDS = 0.25;
const MOST_TICKS = 60;
/** A tick is played at the nearest frame, so the fight is up to this far ahead or behind. */
const SLACK = 0.5;

export class Clock {
  /** Ticks that are due and not yet asked for. It is negative when the fight is ahead. */
  #owed = 0;
  #inFlight = 0;
  #isHurried = false;
  #steps = 0;
  #isRunning;
  #play;

  /**
   * @param {() => boolean} isRunning
   * @param {(count: number) => Promise<void>} play Settles once those ticks have been played.
   */
  constructor(isRunning, play) {
    this.#isRunning = isRunning;
    this.#play = play;
  }

  /** How far time is past the newest frame, in ticks. Drawing that far on evens out motion. */
  get lead() {
    return this.#isRunning() ? clamp(this.#owed + this.#inFlight, -SLACK, SLACK) : 0;
  }

  /** @param {number} seconds Real time since the last call. */
  advance(seconds) {
    const owed = this.#owed + seconds * TICKS_A_SECOND * playback.now.speed;
    const most = STALL_SECONDS * TICKS_A_SECOND * playback.now.speed;
    if (!this.#isRunning()) this.#owed = 0;
    else this.#owed = owed > Math.max(most, 1) ? 1 : owed;
    this.#ask(Math.min(Math.round(this.#owed), MOST_TICKS));
  }

  /** Plays the next tick now, for a press. No more than one is ever borrowed. */
  hurry() {
    this.#isHurried = this.#inFlight > 0;
    if (this.#isRunning() && this.#owed >= -SLACK) this.#ask(1);
  }

  /** Plays one tick, even if the clock is stopped. */
  step() {
    if (this.#inFlight > 0) this.#steps += 1;
    else this.#ask(1);
  }

  /** @param {number} count */
  async #ask(count) {
    if (count < 1 || this.#inFlight > 0) return;
    this.#owed -= count;
    this.#inFlight = count;
    await this.#play(count);
    this.#inFlight = 0;
    if (this.#steps > 0) {
      this.#steps -= 1;
      this.step();
    } else if (this.#isHurried) this.hurry();
  }
}
