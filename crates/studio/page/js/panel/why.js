// A choice of move: each move's odds, or what ruled it out.

/** @import { Why } from "../messages.js" */
import { el } from "../dom.js";

/** @param {Why} why */
export function why({ title, reason, odds }) {
  const rows = odds.map(({ name, chance, text, is_chosen, is_ruled_out }) =>
    el(
      "li",
      { "data-chosen": is_chosen, "data-out": is_ruled_out, "--chance": `${chance / 10}%` },
      el("span", {}, name),
      el("span", {}, text),
    ),
  );
  return el(
    "div",
    "why",
    el("p", {}, el("strong", {}, title), " — ", el("span", "dim", reason)),
    el("ul", {}, ...rows),
  );
}
