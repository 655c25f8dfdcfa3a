// The real-time screen. It joins the controls, the clock and the drawing, and holds no rule.

/** @import { ArenaFrame, Game, Scene } from "../messages.js" */
import { el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { Interludes } from "../run/interlude.js";
import { link, on, send, word } from "../session.js";
import { stage, stageZones } from "./beats.js";
import { Clock } from "./clock.js";
import { Painter } from "./draw/painter.js";
import { GearScreen } from "./gear.js";
import { between, TICKS_A_SECOND } from "./geometry.js";
import { bossBars } from "./hud/boss.js";
import { ending } from "./hud/ending.js";
import { controlList } from "./hud/help.js";
import { Notices } from "./hud/notices.js";
import { party } from "./hud/party.js";
import { struggle } from "./hud/struggle.js";
import { vitals } from "./hud/vitals.js";
import { Controls } from "./input/controls.js";
import { dispatcher } from "./input/dispatch.js";
import { keepFocus } from "./input/focus.js";
import { gamepadReader } from "./input/gamepad.js";
import { listenToKeys, listenToMouse } from "./input/keys-and-mouse.js";
import { Pause } from "./pause.js";
import { World } from "./world.js";

/**
 * Plays a fight in `root` until `signal` aborts.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {{ step(): void }} `step` plays one tick with the controls that are held.
 */
export function mountArena(root, game, signal) {
  const screen = new Screen(root, game, signal);
  return { step: () => screen.step() };
}

class Screen {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {World | undefined} */
  #world;
  /** Ticks that have been asked for and have not come. Any other frame is a jump in time. */
  #awaited = 0;
  /** Ticks played since the last drawing. */
  #played = 0;
  /** Whether the frame that is awaited begins another fight of a run. */
  #isNextFight = false;
  #painter = new Painter();
  #controls = new Controls();
  #notices = new Notices();
  #vitals = vitals();
  #party = party();
  #struggle = struggle();
  #bossBars = bossBars();
  #clock = new Clock(
    () => this.#isRunning,
    (count) => this.#play(count),
  );
  #pause;
  #gear;
  #interludes;
  #showEnding;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(root, game, signal) {
    const { canvas } = this.#painter;
    const { banner, line, prompt } = this.#notices;
    this.#pause = new Pause(game, signal);
    this.#gear = new GearScreen(() => this.#handBack(), signal);
    const field = el(
      "div",
      "arena-field",
      set(canvas, { role: "img", "aria-label": word("arena-field"), tabindex: -1 }),
      el("div", "arena-corner", this.#vitals.element, this.#party.element),
      this.#pause.chips,
      banner,
      el("div", "arena-foot", this.#struggle.element, prompt, line, this.#bossBars.element),
    );
    const screen = el("div", "arena", field, controlList("arena-strip", signal));
    this.#interludes = new Interludes(signal);
    fill(root, screen, this.#pause.cover, this.#gear.element, this.#interludes.element);
    this.#showEnding = ending(root, game, this.#interludes, signal);

    const sizes = new ResizeObserver(() => this.#painter.resize(field.getBoundingClientRect()));
    sizes.observe(field);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#world = undefined;
    });
    on("scene", ({ scene }) => this.#enter(scene), signal);
    on("arena", ({ frame }) => this.#receive(frame), signal);
    this.#animate(this.#listen(root, signal), signal);
  }

  step() {
    this.#pause.uncover();
    if (this.#canPlay) this.#clock.step();
    else if (this.#world?.frame.interlude) this.#interludes.pick(null);
  }

  get #isOver() {
    return Boolean(this.#world?.frame.verdict ?? this.#world?.frame.interlude);
  }

  get #canPlay() {
    return (
      this.#world !== undefined && !this.#isOver && link.now.state === "here" && !this.#gear.isOpen
    );
  }

  get #isRunning() {
    return this.#canPlay && !playback.now.isPaused;
  }

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @returns {() => void} Reads the gamepad.
   */
  #listen(root, signal) {
    const [controls, clock, pause, gear] = [this.#controls, this.#clock, this.#pause, this.#gear];
    const isOver = () => this.#isOver;
    const pressed = dispatcher({ root, controls, clock, pause, gear, isOver });
    listenToKeys(controls, pressed, signal);
    listenToMouse(this.#painter.canvas, controls, pressed, signal);

    const leave = () => {
      controls.releaseAll();
      pause.hold();
    };
    addEventListener("blur", leave, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
    link.watch(({ state }) => state === "here" || leave(), signal);

    keepFocus(
      this.#painter.canvas,
      () => gear.isOpen || Boolean(this.#world?.frame.interlude),
      signal,
    );
    return gamepadReader(controls, pressed);
  }

  #handBack() {
    this.#controls.releaseAll();
    this.#painter.canvas.focus();
  }

  /**
   * @param {() => void} readGamepad
   * @param {AbortSignal} signal
   */
  #animate(readGamepad, signal) {
    /** @type {number | undefined} */
    let before;
    let [undrawn, framesWaited] = [0, 0];
    /** @param {number} now */
    const frame = (now) => {
      if (signal.aborted) return;
      const [seconds, lead] = [(now - (before ?? now)) / 1000, this.#clock.lead];
      framesWaited = this.#awaited > 0 && this.#played === 0 ? framesWaited + 1 : 0;
      before = now;
      undrawn += seconds;
      requestAnimationFrame(frame);
      readGamepad();
      // The engine works on the next tick while this one is drawn.
      this.#clock.advance(seconds);
      // On a slow machine, drawing one tick over and over would only keep the next one waiting.
      if (!this.#world || framesWaited > 1) return;
      this.#draw(this.#world, undrawn, lead);
      undrawn = 0;
    };
    requestAnimationFrame(frame);
  }

  /** @type {(world: World, realSeconds: number, lead: number) => void} */
  #draw(world, realSeconds, lead) {
    const { frame, player } = world;
    // While the clock is stopped, only a step moves things on. After the end, the dust settles.
    const isFlowing = this.#isRunning || this.#isOver;
    const seconds = isFlowing ? realSeconds * playback.now.speed : this.#played / TICKS_A_SECOND;
    this.#played = 0;
    world.animate(seconds, lead);
    this.#painter.paint(world, seconds);
    this.#vitals.show(player.fighter, frame.player, this.#controls.chosen(frame.player.items));
    this.#party.show(world.party);
    this.#struggle.show(player.fighter);
    this.#bossBars.show(world.bosses);
    this.#notices.offer(frame.loot, world.usable);
    this.#notices.age(seconds);
  }

  /** @param {number} count */
  async #play(count) {
    if (!this.#world) return;
    const { player, frame } = this.#world;
    const { pointer } = this.#controls;
    const toPointer = pointer && between(player.at, this.#painter.camera.spotUnder(pointer));
    const controls = this.#controls.take(frame.player.items, toPointer);
    this.#awaited = count;
    await send({ type: "arena", input: { do: "ticks", count, controls } });
    this.#awaited = 0;
  }

  /** @param {Scene} scene */
  #enter(scene) {
    this.#isNextFight = Boolean(this.#world?.frame.interlude);
    this.#scene = scene;
    this.#world = undefined;
  }

  /** @param {ArenaFrame} frame */
  #receive(frame) {
    if (!this.#scene) return;
    const ticks = frame.tick - (this.#world?.frame.tick ?? frame.tick);
    if (this.#world && ticks >= 0 && ticks <= this.#awaited) {
      stageZones(this.#world.frame, frame, this.#painter);
      this.#world.update(frame);
      this.#played += ticks;
    } else {
      if (this.#world) this.#pause.uncover();
      this.#world = new World(this.#scene, frame);
      this.#painter.camera.cut();
      this.#painter.effects.clear();
      this.#notices.clear();
      this.#gear.refresh();
    }
    for (const beat of frame.beats) stage(beat, this.#world, this.#painter, this.#notices);
    this.#pause.follow(frame);
    this.#showEnding(frame);
    if (this.#isNextFight && !playback.now.hasBot) {
      this.#handBack();
      this.#pause.hold();
    }
    this.#isNextFight = false;
  }
}
