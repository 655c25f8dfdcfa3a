// The top of the screen: the backdrop, how far the run has come, and the row of enemies.

/** @import { Aim, BattleFrame, Trail } from "../messages.js" */
import { backdrop } from "../art.js";
import { el, fill, set } from "../dom.js";
import { progress } from "../run/map.js";
import { mayMove } from "../settings.js";
import { tipped } from "../tip.js";
import { FoeCard } from "./foe.js";

export class Field {
  /** @type {Map<string, FoeCard>} By actor, from the left. */
  foes = new Map();
  #scene = el("div", "backdrop");
  #heading = el("div", "heading-line");
  #row = el("div", "row-of-foes");
  element = el("section", "field-of-battle", this.#scene, this.#heading, this.#row);
  #choose;
  /** @type {Aim[]} */
  #aims = [];
  #asks = true;

  /** @param {(target: number | null) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {BattleFrame} frame */
  draw({ enemies, environment, has_boss, round, journey, beats }) {
    // Without beats this may be another fight, in which the same actor is another enemy.
    const earlier = beats.length > 0 ? this.foes : new Map();
    this.foes = new Map(
      enemies.map((foe) => [foe.actor, earlier.get(foe.actor) ?? new FoeCard(foe)]),
    );
    fill(
      set(this.#row, { "--count": enemies.length }),
      ...[...this.foes.values()].map((it) => it.element),
    );
    for (const foe of enemies) {
      const card = this.foes.get(foe.actor);
      card?.draw(foe);
      if (beats.length > 0 && !earlier.has(foe.actor) && mayMove()) {
        card?.element.animate({ opacity: [0, 1], translate: ["40px 0", "0 0"] }, 300);
      }
    }
    const scenery = environment ?? (has_boss ? null : (journey?.act ?? null));
    if (beats.length === 0) fill(this.#scene, backdrop(scenery, has_boss ? "lair" : "forest"));
    fill(
      this.#heading,
      journey && progress(journey),
      environment &&
        tipped(el("span", "chip", environment.name), environment.name, environment.flavour),
      el("span", "chip round", round),
    );
    this.trace({ aims: this.#aims }, this.#asks);
  }

  /**
   * @param {Pick<Trail, "aims">} trail
   * @param {boolean} asks Whether one of the targets is to be chosen now.
   */
  trace({ aims }, asks = true) {
    this.#aims = aims;
    this.#asks = asks;
    const cards = [...this.foes.values()];
    /** @param {number} place */
    const aimAt = (place) => aims.find((aim) => aim.target === place);
    // Until one target is considered, each shows what it would take if it were chosen.
    /** @param {Aim | undefined} considered */
    const preview = (considered) => {
      for (const [place, card] of cards.entries()) {
        card.preview((considered ?? aimAt(place))?.blows[place]);
      }
    };
    preview(aims.length === 1 ? aims[0] : undefined);
    for (const [place, card] of cards.entries()) {
      const aim = aimAt(place);
      /** @param {boolean} is */
      const consider = (is) => this.#aims === aims && preview(is ? aim : undefined);
      card.offer(
        aim && asks ? { key: place + 1, choose: () => this.#choose(place), consider } : null,
      );
    }
  }
}
