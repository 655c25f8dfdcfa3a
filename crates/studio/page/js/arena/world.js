// The fight as the page knows it: the scene, the newest frame, and a puppet for each fighter.

/** @import { ArenaFrame, Scene } from "../messages.js" */
import { distance } from "./geometry.js";
import { Puppet } from "./puppet.js";

/** How long the last blow of a fight is held, in seconds. */
const LAST_BLOW = 0.3;

export class World {
  /** @type {Map<string, Puppet>} */
  puppets = new Map();
  /** Seconds of the fight's time, for whatever flickers or sways. */
  time = 0;
  /** Ticks past the newest frame. */
  lead = 0;
  #sinceEnd = 0;

  /**
   * @param {Scene} scene
   * @param {ArenaFrame} frame
   */
  constructor(scene, frame) {
    this.scene = scene;
    this.frame = frame;
    this.update(frame);
  }

  get player() {
    const player = this.puppets.get("player");
    if (!player) throw new Error("Every frame has the player.");
    return player;
  }

  get monsters() {
    return [...this.puppets.values()].filter((puppet) => puppet.monster && !puppet.isDead);
  }

  /** The monsters that are fighting the player, nearest first. */
  get foes() {
    const { at } = this.player;
    return this.monsters
      .filter(({ fighter }) => fighter.awareness === "combat")
      .sort((one, other) => distance(at, one.at) - distance(at, other.at));
  }

  get boss() {
    return this.foes.find(({ monster }) => monster?.rank === "boss");
  }

  get target() {
    return this.puppets.get(this.frame.player.lock ?? "");
  }

  /** @param {ArenaFrame} frame The next one. After a jump in time, make a new world instead. */
  update(frame) {
    const ticks = Math.max(frame.tick - this.frame.tick, 1);
    this.frame = frame;
    this.puppets = new Map(
      frame.fighters.map((fighter) => {
        const known = this.puppets.get(fighter.actor);
        known?.update(fighter, ticks);
        return [fighter.actor, known ?? new Puppet(fighter, this.scene.cast[fighter.kind ?? -1])];
      }),
    );
  }

  /**
   * @param {number} seconds
   * @param {number} lead
   */
  animate(seconds, lead) {
    this.time += seconds;
    this.lead = lead;
    if (this.frame.verdict) this.#sinceEnd += seconds;
    for (const puppet of this.puppets.values()) {
      if (this.#sinceEnd > LAST_BLOW) puppet.standDown();
      puppet.animate(seconds, lead, this.time);
    }
  }
}
