// A boss alone: the boss and its target on a line, each move's range along that, and the controls.

/** @import { BossFrame, BossInput, Game, MoveBand } from "../messages.js" */
import { Clock } from "../arena/clock.js";
import { backdrop } from "../art.js";
import { FoeCard } from "../battle/foe.js";
import { Player } from "../battle/player.js";
import { Show } from "../battle/show.js";
import { el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { link, on, send } from "../session.js";
import { verdictCard } from "../verdict.js";
import { Controls } from "./controls.js";

/** The line is at least this long, in millimetres. */
const SHORTEST = 12000;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function mountBoss(root, game, signal) {
  /** @param {BossInput} input */
  const act = (input) => send({ type: "boss", input });
  const [player, controls] = [new Player(), new Controls(act, signal)];
  const [seat, chips, progress] = [el("div", "seat"), el("div", "heading-line"), el("i")];
  const line = el("div", "line", player.element);
  const scene = el("section", "scene", backdrop(null, "lair"), chips, seat, line);
  const [bands, ending] = [el("section", "bands"), el("div")];
  const page = el("div", "alone", scene, bands, controls.element);
  /** @type {Map<string, FoeCard>} */
  const foes = new Map();
  const show = new Show({ foes, element: scene }, player);
  root.append(page, ending);

  let [drawn, isOver] = [{ boss: "", moves: "", verdict: "" }, false];
  /** Whether a part differs from what was last drawn, since most frames change little.
   * @param {keyof typeof drawn} part @param {unknown} data */
  const isNew = (part, data) => {
    const before = drawn[part];
    drawn = { ...drawn, [part]: JSON.stringify(data) };
    return drawn[part] !== before;
  };

  /** @param {BossFrame} frame */
  function draw(frame) {
    const { boss, moves, verdict, millimetres } = frame;
    const card = foes.get(boss.actor) ?? new FoeCard(boss);
    if (!foes.has(boss.actor)) fill(seat, card.element, el("div", "progress", progress));
    foes.set(boss.actor, card);
    if (frame.beats.length > 0) {
      show.finish();
      show.start(frame.beats, () => {});
    }
    if (isNew("boss", boss)) card.draw(boss);
    set(progress, { "--done": `${frame.progress / 10}%` });
    fill(
      chips,
      frame.enrage && el("span", "chip", frame.enrage),
      el("span", "chip round", frame.now),
    );

    const reach = Math.max(SHORTEST, ...moves.map(({ range }) => Math.min(range?.[1] ?? 0, 60000)));
    set(page, { "--at": Math.min(1, millimetres / reach), "data-has-hp": frame.player !== null });
    if (frame.player) player.hp.draw(frame.player.hp, frame.player.max_hp);
    if (isNew("moves", moves)) fill(bands, ...moves.map((move) => band(move, reach)));
    controls.draw(frame, reach);
    if (isNew("verdict", verdict)) fill(ending, verdict && verdictCard(verdict, game));
    isOver = verdict !== null;
    page.inert = isOver;
  }

  // A replay may go on past an ending, to a restart.
  const isRunning = () =>
    !playback.now.isPaused && link.now.state === "here" && (!isOver || playback.now.isReplay);
  const clock = new Clock(isRunning, (count) => act({ do: "ticks", count, ...controls.held }));
  let before = performance.now();
  /** @param {number} now */
  const tick = (now) => {
    if (signal.aborted) return;
    clock.advance(Math.max(0, now - before) / 1000);
    before = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  on("boss", ({ frame }) => draw(frame), signal);
  signal.addEventListener("abort", () => show.finish());
  return { step: () => clock.step() };
}

/**
 * @param {MoveBand} move
 * @param {number} reach
 */
function band({ name, range, is_current, is_ruled_out, text }, reach) {
  const [from, to] = (range ?? [0, reach]).map((end) => Math.min(1, end / reach));
  return el(
    "div",
    { class: "band", "data-current": is_current, "data-out": is_ruled_out },
    el("p", {}, el("strong", {}, name), el("span", { title: text }, text)),
    el(
      "div",
      "track",
      el(
        "i",
        { "--from": from, "--to": to },
        range
          ?.map((end) => end / 1000)
          .join("–")
          .concat(" m"),
      ),
    ),
  );
}
