// The hand of cards, with energy and the piles. A card that has several targets is picked, and then aimed.

/** @import { BattleFrame, BattleInput, HeldCard, Pile, WordKey } from "../messages.js" */
/** @import { Field } from "./field.js" */
/** @import { Show } from "./show.js" */
import { thing } from "../art.js";
import { button, el, fill, isForOthers, set } from "../dom.js";
import { word } from "../session.js";
import { tipped } from "../tip.js";
import { keyList } from "./gauges.js";

/** @type {[string, WordKey][]} */
const KEYS = [
  ["1–0", "key-card"],
  ["1–6", "key-target"],
  ["Esc", "key-cancel"],
  ["E", "end-turn"],
];

export class Deck {
  #hand = el("div", { class: "hand", role: "group", "aria-label": word("hand") });
  #stock = el("div", "stock");
  #lead = el("p", "lead");
  #outlook = el("p", "outlook");
  #end = button("primary", () => this.#send({ do: "pass" }), word("end-turn"));
  parts = [
    el(
      "section",
      "readout",
      el("div", { "aria-live": "polite" }, this.#lead, this.#outlook),
      el("div", "buttons", this.#end),
      keyList(KEYS),
    ),
    this.#stock,
    this.#hand,
  ];
  #field;
  #show;
  #act;
  /** @type {BattleFrame | undefined} */
  #frame;
  /** @type {number | null} The place of the card that waits for a target. */
  #picked = null;
  /** Places mean nothing until the hand that an input leaves has come. */
  #isWaiting = false;

  /**
   * @param {Field} field
   * @param {Show} show
   * @param {(input: BattleInput) => Promise<void>} act
   * @param {AbortSignal} signal
   */
  constructor(field, show, act, signal) {
    this.#field = field;
    this.#show = show;
    this.#act = act;
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {BattleFrame} frame */
  draw(frame) {
    this.#frame = frame;
    const { deck } = frame;
    const hadFocus = this.#hand.contains(document.activeElement);
    const cards = (deck?.hand ?? []).map((card, place) => this.#card(card, place));
    fill(set(this.#hand, { "--count": cards.length, "data-choice": !!deck?.choice }), ...cards);
    if (hadFocus) set(this.#hand, { tabindex: -1 }).focus({ preventScroll: true });
    this.#end.disabled = Boolean(deck?.choice);
    if (deck) {
      const energy = el("strong", {}, deck.energy, el("small", {}, `/${deck.turn_energy}`));
      const piles = [deck.draw_pile, deck.discard_pile, deck.exhaust_pile].map(pile);
      fill(this.#stock, el("p", { class: "energy", title: word("energy") }, energy), ...piles);
    }
    this.#pick(null);
  }

  /** @param {number | null} target */
  aim(target) {
    if (this.#picked !== null) this.#send({ do: "card", card: this.#picked, target });
  }

  /**
   * @param {HeldCard} card
   * @param {number} place
   */
  #card({ look, kind, kind_name, cost, effects, notes, refusal }, place) {
    // While one is picked the targets must stay as they are, or a click on one would be lost.
    /** @param {number | null} pointed */
    const point = (pointed) => this.#picked === null && this.#consider(pointed);
    const [enter, leave] = [() => point(place), () => point(null)];
    const attributes = {
      class: "held",
      "data-id": look.id,
      "data-kind": kind,
      "aria-disabled": refusal !== null && !this.#frame?.deck?.choice,
      onpointerenter: enter,
      onfocus: enter,
      onpointerleave: leave,
      onblur: leave,
    };
    return button(
      attributes,
      () => this.#use(place),
      el("span", "cost", cost),
      el("strong", {}, look.name),
      thing(look),
      el("small", "kind", kind_name),
      el(
        "span",
        "rules",
        ...effects.map((line) => el("span", {}, line)),
        ...notes.map((line) => el("em", {}, line)),
      ),
      place < 10 && el("kbd", {}, (place + 1) % 10),
    );
  }

  /** @param {number} place */
  #use(place) {
    const deck = this.#frame?.deck;
    const [first, second] = deck?.hand[place]?.aims ?? [];
    if (!deck?.hand[place]) return;
    if (deck.choice) this.#send({ do: "choose", card: place });
    else if (second) this.#pick(this.#picked === place ? null : place);
    else if (first) this.#send({ do: "card", card: place, target: first.target });
    else this.#consider(place);
  }

  /** @param {number | null} place */
  #pick(place) {
    this.#picked = place;
    // The player never has to wait for the show.
    if (place !== null) this.#show.finish();
    for (const [at, card] of [...this.#hand.children].entries())
      card.ariaPressed = `${at === place}`;
    this.#consider(null);
  }

  /**
   * Shows what a card would do: the one that is picked, or else the one that is pointed at.
   * @param {number | null} pointed
   */
  #consider(pointed) {
    if (!this.#frame) return;
    const { deck, player, help } = this.#frame;
    const card = deck?.choice ? undefined : deck?.hand[this.#picked ?? pointed ?? -1];
    const aims = card?.aims ?? [];
    const only = aims.length === 1 ? aims[0] : undefined;
    const isAiming = this.#picked !== null;
    const plain = player.is_stunned ? word("stunned") : help;
    fill(this.#lead, deck?.choice ?? card?.refusal ?? (isAiming ? word("choose-target") : plain));
    set(this.#lead, { "data-urgent": isAiming || Boolean(deck?.choice) });
    fill(this.#outlook, only?.text ?? player.threat);
    set(this.#outlook, { "data-urgent": (only ?? player).is_lethal });
    this.#field.trace({ aims }, isAiming);
  }

  /** @param {BattleInput} input */
  async #send(input) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    await this.#act(input);
    this.#isWaiting = false;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isForOthers(event) || event.repeat || this.#hand.closest("[inert]")) return;
    const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (digit && this.#picked !== null) this.aim((Number(digit) + 9) % 10);
    else if (digit) this.#use((Number(digit) + 9) % 10);
    else if (event.code === "Escape") this.#pick(null);
    else if (event.code === "KeyE") this.#end.click();
    else return;
    event.preventDefault();
  }
}

/** @param {Pile} pile */
function pile({ name, count, lines }) {
  return tipped(el("p", "pile", el("strong", {}, count), name), name, lines.join(", "));
}
