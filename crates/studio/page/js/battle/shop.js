// The choice of an upgrade between two fights of a run.

/** @import { Shop } from "../messages.js" */
import { thing } from "../art.js";
import { button, el } from "../dom.js";
import { word } from "../session.js";
import { coin } from "./player.js";

/**
 * @param {Shop} shop
 * @param {(upgrade: string | null) => void} buy
 */
export function shopCard({ text, offers }, buy) {
  const cards = offers.map(({ look, effects, cost, is_affordable }) =>
    button(
      { class: "offer", disabled: !is_affordable },
      () => buy(look.id),
      thing(look),
      el("strong", {}, look.name),
      el("span", "dim", look.flavour, el("small", "facts", effects)),
      el("span", "purse", coin(), cost),
    ),
  );
  const leave = el(
    "div",
    "actions",
    button("", () => buy(null), word("shop-leave")),
  );
  const heading = [el("h2", {}, word("shop")), el("p", {}, text)];
  return el(
    "div",
    "cover",
    el("section", "card shop", ...heading, el("div", "offers", ...cards), leave),
  );
}
