// The player's HP, defense, coins, statuses and upgrades.

/** @import { Hero } from "../messages.js" */
import { thing } from "../art.js";
import { el, fill } from "../dom.js";
import { purse } from "../run/options.js";
import { word } from "../session.js";
import { Bar, badge } from "./gauges.js";

export class Player {
  hp = new Bar("hp", word("hp"));
  statuses = el("div", "statuses");
  figure = el("img", { class: "figure", src: "art/figures/hero.svg", alt: "" });
  body = el("div", "body", this.figure);
  #defense = new Bar("defense", word("defense"));
  #coins = el("span", { title: word("coins") });
  element = el(
    "section",
    "player",
    this.body,
    el(
      "div",
      "bars",
      el("span", {}, word("hp")),
      this.hp.element,
      el("span", {}, word("defense")),
      this.#defense.element,
    ),
    this.#coins,
    this.statuses,
  );

  /** @param {Hero} hero */
  draw({ vitals, max_defense, coins, upgrades }) {
    this.hp.draw(vitals.hp, vitals.max_hp);
    this.#defense.draw(vitals.defense, max_defense);
    fill(this.#coins, purse(coins));
    fill(
      this.statuses,
      ...vitals.statuses.map((status) => badge(status)),
      ...upgrades.map((upgrade) => badge(upgrade, thing(upgrade.look))),
    );
  }

  get defense() {
    return this.#defense.now;
  }

  /** @param {number} defense */
  defend(defense) {
    this.#defense.draw(defense);
  }
}
