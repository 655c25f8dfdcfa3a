// What has happened, the latest first, with how each hit was worked out and why each move was used.

/** @import { Entry, Panel } from "../messages.js" */
import { el, fill } from "../dom.js";
import { why } from "./why.js";

export function log() {
  const element = el("ol", "log");
  /** @type {Map<string, HTMLElement>} An entry keeps its element, so one that is open stays so. */
  let drawn = new Map();

  /** @param {Panel} panel */
  const update = ({ log }) => {
    const earlier = drawn;
    drawn = new Map(
      log.map((entry) => {
        const key = `${entry.number} ${entry.time} ${entry.text}`;
        return [key, earlier.get(key) ?? line(entry)];
      }),
    );
    const isSame =
      earlier.size === drawn.size && [...drawn.keys()].every((key) => earlier.has(key));
    if (!isSame) fill(element, ...drawn.values());
  };
  return { element, update };
}

/** @param {Entry} entry */
export function line({ time, text, tone, working, why: choice }) {
  const body = choice
    ? el("details", {}, el("summary", {}, text), why(choice))
    : el("p", {}, text, working && el("small", "working", working));
  return el("li", { "data-tone": tone }, el("time", {}, time), body);
}
