// One enemy in the row: its intent, its figure, its health, and what the path would do to it.

/** @import { Blow, Foe, Intent } from "../messages.js" */
import { colourOf, figure, iconOf } from "../art.js";
import { button, el, fill, set } from "../dom.js";
import { word } from "../session.js";
import { tipped } from "../tip.js";
import { Bar, badge } from "./gauges.js";

export class FoeCard {
  hp = new Bar("hp", word("hp"));
  statuses = el("div", "statuses");
  #defense = el("span", { class: "shield", title: word("defense") });
  #intent = el("div", "telegraph");
  #name = el("p", "name");
  #aim = el("div", "aim");

  /** @param {Foe} foe */
  constructor({ actor, look }) {
    this.figure = figure(look);
    this.body = el("div", "body", el("span", "glow"), this.figure, el("span", "arrow"));
    const health = el("div", "health", this.hp.element, this.#defense);
    const parts = [this.#intent, this.body, this.#name, health, this.statuses, this.#aim];
    this.element = el("div", { class: "foe", role: "group", "data-actor": actor }, ...parts);
  }

  /** @param {Foe} foe */
  draw({ name, rank, elite, vitals, phase, marks, is_enraged, boost, is_targetable, intent }) {
    const aura = phase?.aura ?? (is_enraged ? "red" : (boost?.aura ?? null));
    set(this.element, {
      "aria-label": name,
      "data-rank": rank,
      "data-heavy": intent.is_heavy,
      "data-aura": aura !== null,
      "data-hidden": !is_targetable,
      "--aura": aura && colourOf(aura),
    });
    const notes = [
      phase?.name,
      is_enraged && word("enraged"),
      !is_targetable && word("untargetable"),
    ];
    const title = el("strong", {}, elite && "★ ", name);
    fill(
      this.#name,
      elite ? tipped(title, name, elite.flavour) : title,
      ...notes.map((note) => note && el("small", {}, note)),
    );
    fill(this.#intent, bubble(intent));
    fill(
      this.statuses,
      ...vitals.statuses.map((it) => set(badge(it), { "data-boost": it.look.id === boost?.id })),
    );
    this.hp.draw(vitals.hp, vitals.max_hp);
    this.hp.mark(marks);
    this.defend(vitals.defense);
  }

  get defense() {
    return Number(this.#defense.textContent);
  }

  /** @param {number} defense */
  defend(defense) {
    fill(set(this.#defense, { hidden: defense === 0 }), defense);
  }

  /** @param {Blow | undefined} blow What the path would do to it. */
  preview(blow) {
    const isHit = Boolean(blow?.damage || blow?.note);
    set(this.element, { "data-hit": isHit });
    this.hp.preview(blow && isHit ? blow.hp : null);
    this.body.querySelector(".blow")?.remove();
    if (!blow || !isHit) return;
    const damage = blow.damage && el("strong", {}, `−${blow.damage}`);
    this.body.append(el("p", "blow", damage, blow.note && el("small", {}, blow.note)));
  }

  /**
   * Makes it a target, or no longer one.
   * @param {{ key: number, choose: () => void, consider: (is: boolean) => void } | null} offer
   */
  offer(offer) {
    fill(this.#aim);
    if (!offer) return;
    const [enter, leave] = [() => offer.consider(true), () => offer.consider(false)];
    const hover = { onmouseenter: enter, onfocus: enter, onmouseleave: leave, onblur: leave };
    const label = { class: "target", "aria-label": this.element.ariaLabel, ...hover };
    this.#aim.append(button(label, offer.choose, el("kbd", {}, offer.key)));
  }
}

/** @param {Intent} intent */
function bubble({ kinds, damage, windup, is_heavy, text, flavour }) {
  const icons = kinds.map((kind) =>
    el("span", { class: "kind", "--aura": colourOf(kind.aura) }, iconOf(kind)),
  );
  const heading = el(
    "p",
    "heading",
    ...icons,
    damage && el("strong", {}, damage),
    windup > 0 && el("strong", {}, `⏳${windup}`),
    is_heavy && el("em", {}, word("heavy")),
  );
  const box = el(
    "div",
    { class: "intent", "--aura": colourOf(kinds[0]?.aura) },
    heading,
    el("p", "text", text),
  );
  return tipped(box, text, flavour);
}
