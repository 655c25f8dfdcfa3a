// Plays a round's beats one after another. It is only for show, and can be cut short at any moment.

/** @import { BattleBeat, Surge } from "../messages.js" */
/** @import { Field } from "./field.js" */
/** @import { Player } from "./player.js" */
/** @import { FoeCard } from "./foe.js" */
import { colourOf, iconOf } from "../art.js";
import { playback } from "../playback.js";
import { settings } from "../settings.js";
import { play } from "../sound.js";
import {
  announce,
  attack,
  emphasise,
  float,
  pose,
  radiate,
  recoil,
  shake,
  slash,
  vanish,
} from "./motions.js";

/** @type {Record<BattleBeat["beat"], number>} How long each holds the next back, in milliseconds. */
const HOLD = {
  path: 140,
  card: 60,
  move: 260,
  damage: 240,
  heal: 160,
  defense: 160,
  coins: 80,
  note: 160,
  surge: 260,
  leave: 340,
};

/** A round with much in it is played faster, so that it takes no longer than this. */
const LONGEST_MS = 2200;

export class Show {
  #field;
  #player;
  /** @type {BattleBeat[]} */
  #beats = [];
  /** @type {(() => void) | undefined} */
  #done;
  #timer = 0;
  #haste = 1;
  /** @type {[FoeCard | Player, string][]} Statuses whose badges are drawn only at the end. */
  #gained = [];

  /**
   * @param {Pick<Field, "foes" | "element">} field
   * @param {Player} player
   */
  constructor(field, player) {
    this.#field = field;
    this.#player = player;
  }

  /**
   * @param {BattleBeat[]} beats
   * @param {() => void} done
   */
  start(beats, done) {
    this.#beats = settings.now.effects ? [...beats] : [];
    this.#haste = Math.max(1, beats.reduce((sum, { beat }) => sum + HOLD[beat], 0) / LONGEST_MS);
    this.#done = done;
    this.#next();
  }

  /** Goes straight to the end. A warning that is still to come is given all the same. */
  finish() {
    const done = this.#done;
    const skipped = this.#beats.splice(0);
    clearTimeout(this.#timer);
    this.#done = undefined;
    done?.();
    for (const [who, id] of this.#gained.splice(0)) {
      const badges = [...who.statuses.querySelectorAll("span")];
      emphasise(badges.find((badge) => badge.dataset.id === id));
    }
    const missed = skipped.findLast((beat) => beat.beat === "surge" && beat.surge.warning);
    if (missed) this.#play(missed);
  }

  #next() {
    const beat = this.#beats.shift();
    if (!beat) return this.finish();
    this.#play(beat);
    this.#timer = setTimeout(
      () => this.#next(),
      HOLD[beat.beat] / this.#haste / playback.now.speed,
    );
  }

  /** @param {BattleBeat} beat */
  #play(beat) {
    const isFoe = "actor" in beat && beat.actor !== "player";
    const who = isFoe ? this.#field.foes.get(beat.actor) : this.#player;
    if (!who) return;
    switch (beat.beat) {
      case "path":
      case "card":
        return play("swing");
      case "move":
        float(who.body, beat.name, "move");
        if (beat.motion)
          return attack(who.figure, beat.motion, beat.boost && colourOf(beat.boost.aura));
        return pose(who.figure, "rise");
      case "damage":
        return this.#hurt(who, beat);
      case "heal":
        who.hp.draw(beat.hp);
        play("heal");
        return float(who.body, `+${beat.amount}`, "heal");
      case "defense":
        who.defend(beat.defense);
        play("block");
        return float(who.body, `🛡️${beat.amount > 0 ? "+" : "−"}${Math.abs(beat.amount)}`, "guard");
      case "coins":
        play("coin");
        return float(who.body, `${beat.amount > 0 ? "+" : "−"}${Math.abs(beat.amount)}`, "coins");
      case "note":
        return float(who.body, beat.text, "note");
      case "surge":
        return this.#surge(who, beat.surge);
      case "leave":
        play("fall");
        return isFoe ? vanish(who.element, beat.is_dead) : undefined;
    }
  }

  /**
   * @param {FoeCard | Player} who
   * @param {Extract<BattleBeat, { beat: "damage" }>} beat
   */
  #hurt(who, { lost, blocked, hp, status }) {
    who.hp.draw(hp);
    who.defend(Math.max(0, who.defense - blocked));
    play(lost === 0 ? "block" : who === this.#player ? "hurt" : "hit");
    if (blocked > 0) float(who.body, `🛡️−${blocked}`, "guard");
    if (lost > 0 || blocked === 0)
      float(who.body, `${status ? iconOf(status) : ""}−${lost}`, "harm");
    if (!status) slash(who.body);
    recoil(who === this.#player ? who.element : who.figure);
  }

  /**
   * @param {FoeCard | Player} who
   * @param {Surge} surge
   */
  #surge(who, { look, warning, pose: stance, shakes }) {
    const colour = colourOf(look.aura);
    radiate(who.body, colour, look.icon);
    if (this.#done) this.#gained.push([who, look.id]);
    if (who === this.#player) return;
    if (stance) pose(who.figure, stance);
    if (shakes) shake(this.#field.element);
    if (warning) announce(this.#field.element, warning, colour);
    if (warning) play("surge");
  }
}
