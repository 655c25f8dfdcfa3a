// The card that ends a game.

/** @import { Game, GameResult } from "./messages.js" */
import { button, el } from "./dom.js";
import { send, word } from "./session.js";

/**
 * It covers the element that it is put in.
 * @param {GameResult} verdict
 * @param {Game} game
 */
export function verdictCard({ outcome, title, lines, unlocks }, game) {
  /** @param {string} difficulty */
  const climb = (difficulty) =>
    send({ type: "start", pack: game.pack, id: game.look.id, options: { difficulty } });
  /** @param {boolean} new_dice */
  const again = (new_dice) => () => send({ type: "again", new_dice });
  return el(
    "div",
    { class: "cover verdict", "data-outcome": outcome },
    el(
      "section",
      { class: "card", role: "status" },
      el("h2", {}, title),
      ...lines.map((line) => el("p", {}, line)),
      el(
        "div",
        "actions",
        unlocks && button("primary", () => climb(unlocks.id), `▲ ${unlocks.name}`),
        button(unlocks ? "" : "primary", again(true), word("again")),
        button("", again(false), word("same-dice")),
        el("a", { class: "button", href: "#gallery" }, word("gallery")),
      ),
    ),
  );
}
