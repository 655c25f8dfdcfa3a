// The canvas, and the order in which a frame is drawn on it.

/** @import { Scene } from "../../messages.js" */
/** @import { Puppet } from "../puppet.js" */
/** @import { World } from "../world.js" */
import { playback } from "../../playback.js";
import { mayMove } from "../../settings.js";
import { Camera } from "../camera.js";
import { metres, spotOf } from "../geometry.js";
import { drawMap, drawPointers } from "./bearings.js";
import { monsterCostume, playerCostume } from "./costume.js";
import { drawAura, Effects } from "./effects.js";
import { drawFigure } from "./figure.js";
import { Ground } from "./ground.js";
import { drawLock, drawMarks } from "./marks.js";
import { drawNoise, drawShapes, drawSight } from "./overlays.js";
import { sheet } from "./pen.js";
import { drawFlame, drawHazard, drawLoot, drawShot } from "./props.js";
import { Sprites } from "./sprites.js";
import { drawCritical, drawDefence, drawTelegraph, drawTrail } from "./strikes.js";

/** A fighter this many metres out of view may still reach into it. */
const REACH = 10;
const TORCH_SIZE = 0.22;

export class Painter {
  #pen = sheet(1, 1, false);
  #size = { width: 0, height: 0 };
  /** @type {{ scene: Scene, ratio: number, ground: Ground, sprites: Sprites } | null} */
  #fitted = null;
  canvas = this.#pen.canvas;
  camera = new Camera();
  effects = new Effects();

  /** @param {{ width: number, height: number }} size In CSS pixels. */
  resize({ width, height }) {
    this.#size = { width, height };
    this.#fitted = null;
  }

  /**
   * @param {World} world
   * @param {number} seconds Of the fight's time, since the last frame.
   */
  paint(world, seconds) {
    if (this.#size.width < 1 || this.#size.height < 1) return;
    const [pen, camera] = [this.#pen, this.camera];
    const { ground, sprites } = this.#fit(world.scene);
    const { frame, scene, target, boss } = world;
    const time = mayMove() ? world.time : 0;
    camera.follow(world, seconds);
    this.effects.age(seconds);
    const seen = [...world.puppets.values()].filter(({ at }) => camera.sees(at, REACH));
    // The player is first in a frame and is drawn last, so that nothing hides it.
    const living = seen.filter(({ isDead }) => !isDead).reverse();
    /** @param {Puppet} puppet */
    const figure = (puppet) => {
      const { monster } = puppet;
      const costume = monster ? monsterCostume(monster.look) : playerCostume(frame.player);
      drawFigure(pen, sprites, puppet, costume, time);
    };

    pen.resetTransform();
    ground.draw(pen, camera);
    pen.setTransform(camera.scale, 0, 0, camera.scale, camera.origin.x, camera.origin.y);
    pen.lineCap = pen.lineJoin = "round";
    if (playback.now.sight) drawSight(pen, world, ground.slabs);
    for (const { at, radius } of scene.hazards) drawHazard(pen, spotOf(at), metres(radius), time);
    for (const torch of ground.torches)
      if (camera.sees(torch, 1)) drawFlame(pen, torch, TORCH_SIZE, time);
    for (const puppet of seen) if (puppet.isDead) figure(puppet);
    for (const loot of frame.loot) drawLoot(pen, sprites, loot, time);
    for (const puppet of living) drawCritical(pen, puppet);
    for (const puppet of living) drawAura(pen, puppet, time);
    for (const puppet of living) if (puppet.monster) drawTelegraph(pen, puppet);
    for (const puppet of living) drawTrail(pen, puppet);
    for (const puppet of living) figure(puppet);
    for (const puppet of living) drawDefence(pen, puppet);
    for (const shot of frame.shots) drawShot(pen, shot, world.lead);
    if (target) drawLock(pen, target);
    this.effects.draw(pen);
    for (const puppet of living) drawMarks(pen, puppet, puppet === boss, time);
    if (playback.now.shapes) drawShapes(pen, world);
    if (playback.now.noise) drawNoise(pen, world);
    drawPointers(pen, world, camera);
    drawMap(pen, world, camera, ground.slabs);
  }

  /** @param {Scene} scene */
  #fit(scene) {
    if (this.#fitted?.scene === scene && this.#fitted.ratio === devicePixelRatio)
      return this.#fitted;
    const { camera } = this;
    camera.fit(this.#size.width, this.#size.height, spotOf(scene.corner));
    camera.cut();
    Object.assign(this.canvas, { width: camera.width, height: camera.height });
    const [ground, sprites] = [new Ground(scene, camera.scale), new Sprites(camera.scale)];
    this.#fitted = { scene, ratio: devicePixelRatio, ground, sprites };
    return this.#fitted;
  }
}
