// The player's bars, statuses and belt.

/** @import { Fighter, Item, Kit, Look } from "../../messages.js" */
import { thing } from "../../art.js";
import { el, fill, set } from "../../dom.js";
import { word } from "../../session.js";
import { badges, meter, onChange } from "./widgets.js";

export function vitals() {
  const figure = el("span", "figures");
  const hp = meter("hp", word("arena-hp"), figure);
  const stamina = meter(
    "stamina",
    word("arena-stamina"),
    el("span", "spent", word("arena-exhausted")),
  );
  const poise = meter("poise", word("arena-poise"));
  const statuses = badges();
  const belt = el("ul", "arena-belt");
  const bars = el(
    "div",
    "arena-bars",
    ...[hp, stamina, poise].flatMap(({ element }) => [
      el("span", { "aria-hidden": true }, element.ariaLabel),
      element,
    ]),
  );
  const element = el("div", "arena-vitals", bars, belt, statuses.element);

  const showFigure = onChange((/** @type {number[]} */ pair) => fill(figure, pair.join(" / ")));
  const showBelt = onChange(
    (/** @type {{ hands: (Look | null)[], items: Item[], slot?: number }} */ kit) =>
      fill(
        belt,
        ...kit.items.map((item) => pocket(item, item.slot === kit.slot)),
        ...kit.hands.map(
          (look) => look && el("li", { class: "hand", title: look.name }, thing(look)),
        ),
      ),
  );

  /** @type {(player: Fighter, kit: Kit, chosen: Item | undefined) => void} */
  const show = (player, { weapon, shield, items }, chosen) => {
    hp.show(player.hp);
    stamina.show(player.stamina);
    poise.show(player.poise);
    statuses.show(player.statuses);
    showFigure(player.hp);
    showBelt({ hands: [weapon, shield], items, slot: chosen?.slot });
    stamina.element.classList.toggle("is-exhausted", player.is_exhausted);
  };
  return { element, show };
}

/** @type {(item: Item, isChosen: boolean) => HTMLElement} */
function pocket({ look, count }, isChosen) {
  const element = el("li", {}, thing(look), el("span", "unseen", look.name), el("b", {}, count));
  return set(element, { title: look.name, "aria-current": isChosen, "data-empty": count === 0 });
}
