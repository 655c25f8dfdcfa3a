// Pause, step, rewind, speed, who has the controls, and the overlays.

/** @import { Game, Panel, WordKey } from "../messages.js" */
import { button, el, fill, set } from "../dom.js";
import { field, none } from "../fields.js";
import { playback } from "../playback.js";
import { on, send, word } from "../session.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** How many steps one rewind goes back: a turn, a card, or about two seconds. */
const REWIND = { battle: 1, deck: 1, arena: 120, boss: 120 };
/** @type {["shapes" | "sight" | "noise", WordKey][]} */
const OVERLAYS = [
  ["shapes", "overlay-shapes"],
  ["sight", "overlay-sight"],
  ["noise", "overlay-noise"],
];

/** @type {string | null} */
let pilot = null;
on("pilot", ({ bot }) => {
  pilot = bot;
});

/**
 * @param {Game} game
 * @param {() => void} playOne
 * @param {AbortSignal} signal
 */
export function transportControls(game, playOne, signal) {
  const now = el("output", "now");
  const slider = el("input", { type: "range", min: 0, max: 0, "aria-label": word("history") });
  let isSeeking = false;

  // However fast the slider moves, one request is on its way at a time, and the last is sent.
  slider.addEventListener("input", async () => {
    playback.set({ isPaused: true });
    if (isSeeking) return;
    isSeeking = true;
    for (let step = -1; step !== slider.valueAsNumber; ) {
      step = slider.valueAsNumber;
      await send({ type: "seek", step });
    }
    isSeeking = false;
  });

  /** @param {number} steps */
  const move = (steps) => {
    playback.set({ isPaused: true });
    const isAtEnd = slider.valueAsNumber === Number(slider.max);
    return steps > 0 && isAtEnd ? playOne() : send({ type: "shift", steps });
  };
  const pause = button("", () => playback.set({ isPaused: !playback.now.isPaused }));
  playback.watch(({ isPaused, hasBot }) => {
    fill(pause, isPaused ? `▶\ufe0e ${word("go-on")}` : `❚❚ ${word("pause")}`);
    pause.disabled = ["battle", "deck"].includes(game.genre) && !hasBot;
  }, signal);

  /** @param {string | null} name */
  const hand = (name) => {
    send({ type: "bot", name });
    playback.set({ isPaused: name === null });
  };
  const speeds = SPEEDS.map((speed) => ({ id: `${speed}`, name: `×${speed}` }));
  const pilots = field(word("pilot"), [none(word("you")), ...game.bots], pilot, hand);
  // The controls also change hands when the user takes over from a replay.
  on(
    "pilot",
    ({ bot }) => {
      for (const menu of pilots.querySelectorAll("select")) menu.value = bot ?? "";
    },
    signal,
  );
  const element = el(
    "section",
    "controls",
    el(
      "div",
      "row",
      button("", () => move(-REWIND[game.genre]), `« ${word("rewind")}`),
      pause,
      button("", () => move(1), `${word("step")} ›`),
    ),
    el("div", "row history", slider, now),
    el(
      "div",
      "row",
      pilots,
      field(word("speed"), speeds, `${playback.now.speed}`, (id) =>
        playback.set({ speed: Number(id) }),
      ),
    ),
    game.genre === "arena" && el("div", "row", ...OVERLAYS.map(overlay)),
  );

  /** @param {Panel} panel */
  const update = (panel) => {
    fill(now, panel.now);
    if (!isSeeking) set(slider, { max: panel.steps }).valueAsNumber = panel.step;
  };
  return { element, update };
}

/** @param {(typeof OVERLAYS)[number]} overlay */
function overlay([name, key]) {
  const onchange = () => playback.set({ [name]: box.checked });
  const box = el("input", { type: "checkbox", checked: playback.now[name], onchange });
  return el("label", "check", box, word(key));
}
