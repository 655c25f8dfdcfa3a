// Beside the board: what each block does, and what the path comes to.

/** @import { BattleFrame, BattleInput, Trail, WordKey } from "../messages.js" */
/** @import { Hands } from "./hands.js" */
import { button, el, fill, set } from "../dom.js";
import { word } from "../session.js";
import { tile } from "./board.js";
import { keyList } from "./gauges.js";

/** @type {[string, WordKey][]} */
const KEYS = [
  ["←↑↓→", "key-move"],
  ["Space", "key-start"],
  ["⌫", "key-back"],
  ["Enter", "key-play"],
  ["1–6", "key-target"],
  ["P", "pass"],
];

export class Sides {
  blocks = el("section", "block-list");
  #lead = el("p", "lead");
  #outlook = el("p", "outlook");
  #buttons;
  /** @type {BattleFrame | undefined} */
  #frame;
  /** @type {Trail | undefined} */
  #trail;

  /** @param {Hands} hands */
  constructor(hands) {
    /** @param {string} kind @param {WordKey} key @param {BattleInput} input */
    const action = (kind, key, input) => button(kind, () => hands.queue(() => input), word(key));
    this.#buttons = {
      play: action("primary", "play-path", { do: "play", target: null }),
      clear: action("", "clear-path", { do: "clear" }),
      pass: action("", "pass", { do: "pass" }),
    };
    this.readout = el(
      "section",
      "readout",
      el("div", { "aria-live": "polite" }, this.#lead, this.#outlook),
      el("div", "buttons", ...Object.values(this.#buttons)),
      keyList(KEYS),
    );
  }

  /** @param {BattleFrame} frame */
  draw(frame) {
    this.#frame = frame;
    const rows = frame.blocks
      .filter((block) => block.is_in_play)
      .map((block) =>
        el(
          "li",
          {},
          tile(block, frame.blocks),
          el("p", {}, el("strong", {}, block.look.name), " ", block.effects || block.look.flavour),
        ),
      );
    fill(this.blocks, rows.length > 0 && el("h3", {}, word("blocks")), el("ul", {}, ...rows));
    if (this.#trail) this.trace(this.#trail);
  }

  /** @param {Trail} trail */
  trace(trail) {
    this.#trail = trail;
    if (!this.#frame) return;
    const { cells, value, text, aims } = trail;
    const { player, help } = this.#frame;
    const only = aims.length === 1 ? aims[0] : undefined;
    if (cells.length === 0) fill(this.#lead, player.is_stunned ? word("stunned") : help);
    else fill(this.#lead, value !== 0 && el("strong", {}, value), text);
    fill(this.#outlook, aims.length > 1 ? word("choose-target") : (only?.text ?? player.threat));
    set(this.#outlook, { "data-urgent": aims.length > 1 || (only ?? player).is_lethal });
    this.#buttons.play.hidden = !only;
    this.#buttons.clear.hidden = cells.length === 0;
    this.#buttons.pass.hidden = cells.length > 0;
  }
}
