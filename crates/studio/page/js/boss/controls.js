// What the user does in a game's place: damage, where the target is, and signals.

/** @import { BossFrame, BossInput, Signal, WordKey } from "../messages.js" */
import { button, el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { word } from "../session.js";

/** @type {[Signal, WordKey][]} */
const SIGNALS = [
  ["safe_point", "signal-safe-point"],
  ["finish", "signal-finish"],
  ["cancel", "signal-cancel"],
  ["complete_transition", "signal-complete-transition"],
  ["player_heals", "signal-player-heals"],
  ["player_guards", "signal-player-guards"],
  ["ally_dies", "signal-ally-dies"],
];
/** The blows that have a button, as percentages of the boss's max HP. */
const BLOWS = [1, 5, 10, 25];
const MOST_DAMAGE = 1e9;

export class Controls {
  #amount = amountField(100);
  #dps = amountField(0);
  #distance = el("input", { type: "range", min: 0, step: 100, oninput: () => this.#move() });
  #angle = el("input", { type: "range", min: 0, max: 180, oninput: () => this.#move() });
  #readings = [el("output"), el("output")];
  #givesSignals = el("input", { type: "checkbox" });
  #signals;
  #act;
  #maxHp = 0;
  #isMoving = false;

  /**
   * @param {(input: BossInput) => Promise<void>} act
   * @param {AbortSignal} signal
   */
  constructor(act, signal) {
    this.#act = act;
    this.#signals = SIGNALS.map(([name, key]) =>
      button({ "data-signal": name }, () => act({ do: "signal", signal: name }), word(key)),
    );
    /** @param {number} amount */
    const deal = (amount) => act({ do: "damage", amount });
    const blows = BLOWS.map((share) =>
      button("", () => deal(Math.ceil((this.#maxHp * share) / 100)), `−${share}%`),
    );
    const [metres, degrees] = this.#readings;
    const own = [
      el("label", {}, word("distance"), this.#distance, metres),
      el("label", {}, word("angle"), this.#angle, degrees),
      el("label", {}, word("each-second"), this.#dps),
    ];
    set(this.#amount, { "aria-label": word("damage") });
    this.element = el(
      "section",
      "levers",
      el(
        "div",
        {},
        el("h3", {}, word("damage")),
        el("p", {}, ...blows),
        el(
          "p",
          {},
          this.#amount,
          button("primary", () => deal(amountIn(this.#amount)), word("deal")),
        ),
      ),
      el("div", {}, el("h3", {}, word("you")), ...own),
      el(
        "div",
        {},
        el("h3", {}, word("signals")),
        el("p", {}, ...this.#signals),
        el("label", "check", this.#givesSignals, word("own-signals")),
      ),
    );
    // A bot or a replay moves the target, and deals its own damage.
    playback.watch(({ hasBot }) => {
      for (const it of [this.#distance, this.#angle, this.#dps, this.#givesSignals])
        it.disabled = hasBot;
    }, signal);
  }

  get held() {
    return { dps: amountIn(this.#dps), gives_signals: this.#givesSignals.checked };
  }

  /**
   * @param {BossFrame} frame
   * @param {number} reach The farthest that the target can be put, in millimetres.
   */
  draw({ boss, millimetres, degrees, signals }, reach) {
    this.#maxHp = boss.vitals.max_hp;
    if (!this.#isMoving) {
      set(this.#distance, { max: reach }).valueAsNumber = millimetres;
      this.#angle.valueAsNumber = degrees;
    }
    const texts = [`${(millimetres / 1000).toFixed(1)} m`, `${degrees}°`];
    for (const [at, reading] of this.#readings.entries()) fill(reading, texts[at]);
    for (const control of this.#signals) {
      control.disabled = !signals.some((name) => name === control.dataset.signal);
    }
  }

  /** However fast a slider moves, one request is on its way at a time, and the last is sent. */
  async #move() {
    if (this.#isMoving) return;
    this.#isMoving = true;
    const place = () => ({
      millimetres: this.#distance.valueAsNumber,
      degrees: this.#angle.valueAsNumber,
    });
    for (let sent = ""; sent !== JSON.stringify(place()); ) {
      sent = JSON.stringify(place());
      await this.#act({ do: "target", ...place() });
    }
    this.#isMoving = false;
  }
}

/** @param {number} value */
function amountField(value) {
  return el("input", { type: "number", min: 0, max: MOST_DAMAGE, value });
}

/** @param {HTMLInputElement} field */
function amountIn(field) {
  return Math.min(Math.max(Math.round(field.valueAsNumber) || 0, 0), MOST_DAMAGE);
}
