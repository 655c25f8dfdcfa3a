// All that a run asks between its fights: the way on, a reward, a shop or an event.

/** @import { Interlude } from "../messages.js" */
import { backdrop, illustration, thing } from "../art.js";
import { Bar, badge } from "../battle/gauges.js";
import { el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { send, word } from "../session.js";
import { play } from "../sound.js";
import { hideTip } from "../tip.js";
import { chart } from "./map.js";
import { optionList, purse } from "./options.js";

/** How long a bot looks at its options, at normal speed. */
const BOT_PAUSE_MS = 1100;

export class Interludes {
  element = el("div");
  /** @type {Interlude | null} */
  #shown = null;
  #botTimer = 0;
  #isWaiting = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    playback.watch(() => this.#cueBot(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#botTimer));
  }

  /** @param {Interlude | null} interlude It covers the screen until there is none. */
  show(interlude) {
    if (!interlude && !this.#shown) return;
    this.#shown = interlude;
    hideTip();
    fill(this.element, interlude && this.#draw(interlude));
    // Not a button, which the key that ended the fight would press.
    const card = this.element.querySelector("section");
    if (card && !document.activeElement?.closest(".panel, .top")) {
      set(card, { tabindex: -1 }).focus({ preventScroll: true });
    }
    this.element.querySelector(".spot:enabled")?.scrollIntoView({ block: "center" });
    this.#cueBot();
  }

  /** @param {number | null} option With none, the bot or the replay picks. */
  async pick(option) {
    // An index means nothing until the options that a pick leaves have come.
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    if (option !== null) play(this.#shown?.options[option]?.price ? "coin" : "join");
    await send({ type: "pick", option });
    this.#isWaiting = false;
  }

  #cueBot() {
    clearTimeout(this.#botTimer);
    const { hasBot, isPaused, speed } = playback.now;
    if (!hasBot || isPaused || !this.#shown) return;
    this.#botTimer = setTimeout(() => this.pick(null), BOT_PAUSE_MS / speed);
  }

  /** @param {Interlude} interlude */
  #draw(interlude) {
    const { prompt, title, text, event, place, act, news, options, map } = interlude;
    /** @param {number} option */
    const pick = (option) => this.pick(option);
    const isStory = event && (prompt === "event" || prompt === "shop");
    const card = el(
      "section",
      { class: "card", "data-prompt": prompt, "aria-label": title },
      news.length > 0 && el("ul", "news", ...news.map((line) => el("li", {}, line))),
      isStory && el("div", "illustration", illustration(event, place ?? "event")),
      el("header", {}, el("h2", {}, title), text && el("p", {}, text)),
      prompt === "route" ? chart(map, pick) : optionList(options, pick),
    );
    return el(
      "div",
      "cover interlude",
      act && backdrop(act, "forest"),
      standing(interlude),
      el("div", "interlude-body", card),
    );
  }
}

/** @param {Interlude} interlude */
function standing({ act, floor, hp, max_hp, coins, owned }) {
  const health = new Bar("hp", word("hp"));
  health.draw(hp, max_hp);
  return el(
    "div",
    "standing",
    el("p", {}, act && el("strong", {}, act.name), floor),
    health.element,
    purse(coins),
    el(
      "div",
      { class: "statuses", role: "group", "aria-label": word("run-owned") },
      ...owned.map((it) => badge(it, thing(it.look))),
    ),
  );
}
