// The Balance tab: sliders in the panel, the win rate that they give, and the report beside them.

/** @import { BalanceInput, Game, Slider } from "../messages.js" */
import { button, el, fill, set } from "../dom.js";
import { field } from "../fields.js";
import { on, send, word } from "../session.js";

/** Figures travel in millionths. */
const ONE = 1e6;

/** @type {Map<string, { from: number, to: number }>} What has been moved and not saved, by key. */
const drafts = new Map();
let bot = "average";

/**
 * @param {Game} game
 * @param {AbortSignal} signal Aborts when the tab closes.
 */
export function balance(game, signal) {
  /** @param {BalanceInput} input */
  const ask = (input) => send({ type: "balance", input });
  /** @returns {[string, number][]} */
  const changes = () => [...drafts].map(([key, { to }]) => [key, to]);
  const reading = el("section", { class: "reading", "aria-live": "polite" });
  const groups = el("div", "sliders");
  const frame = el("iframe", { title: word("report"), sandbox: "" });
  const report = el("div", "report", el("p", "dim", word("measuring")));
  const save = button("primary", () => ask({ do: "save", changes: changes() }), word("save"));
  const undo = button("", reset, word("reset"));
  let canSave = false;

  function measure() {
    set(report, { "aria-busy": true });
    undo.disabled = drafts.size === 0;
    set(save, { disabled: undo.disabled || !canSave, title: canSave ? null : word("cannot-save") });
    ask({ do: "measure", changes: changes(), bot });
  }

  function reset() {
    drafts.clear();
    ask({ do: "open" });
  }

  /** @param {string | null} id */
  function choose(id) {
    bot = id ?? bot;
    measure();
  }

  on(
    "sliders",
    (reply) => {
      // A draft lasts only while its figure is there, with the value that it was moved from.
      const all = reply.groups.flatMap((group) => group.sliders);
      for (const [key, { from }] of drafts) {
        if (!all.some((it) => it.key === key && it.value === from)) drafts.delete(key);
      }
      const drawn = reply.groups.map(({ name, sliders }, index) =>
        el(
          "details",
          { open: index === 0 },
          el("summary", {}, name),
          ...sliders.map((it) => slider(it, measure)),
        ),
      );
      fill(groups, ...drawn);
      canSave = reply.can_save;
      measure();
    },
    signal,
  );
  on(
    "reading",
    ({ reading: { rate, lines } }) => {
      const heading = rate && el("p", {}, `${word("win-rate")} `, el("strong", {}, rate));
      fill(reading, heading, ...lines.map((line) => el("p", rate ? "dim" : "fault", line)));
    },
    signal,
  );
  on(
    "report",
    ({ edition }) => {
      // A frame that is put in afresh adds nothing to the browser's history.
      frame.remove();
      fill(set(report, { "aria-busy": false }), set(frame, { src: `report?${edition}` }));
    },
    signal,
  );
  signal.addEventListener("abort", () => ask({ do: "close" }));

  if (!game.bots.some(({ id }) => id === bot)) bot = "average";
  ask({ do: "open" });
  const actions = el("div", "row", field(word("bot"), game.bots, bot, choose), undo, save);
  return { report, element: el("div", "balance", el("div", "gauge", reading, actions), groups) };
}

/**
 * @param {Slider} slider
 * @param {() => void} changed
 */
function slider({ key, name, value, min, max, step, unit }, changed) {
  const shared = { step: step / ONE, "aria-label": name };
  const range = el("input", { type: "range", min: min / ONE, max: max / ONE, ...shared });
  const number = el("input", { type: "number", ...shared, step: "any" });
  const row = el("div", "slider", el("code", {}, name), range, number, el("span", {}, unit));

  /** @param {HTMLInputElement} [source] The field that is being used, which is left alone. */
  const show = (source) => {
    for (const input of [range, number].filter((input) => input !== source)) {
      input.valueAsNumber = (drafts.get(key)?.to ?? value) / ONE;
    }
    set(row, { "data-changed": drafts.has(key) });
  };
  for (const input of [range, number]) {
    input.addEventListener("input", () => {
      const to = Math.round(input.valueAsNumber * ONE);
      if (!Number.isSafeInteger(to)) return;
      if (to === value) drafts.delete(key);
      else drafts.set(key, { from: value, to });
      show(input);
      changed();
    });
  }
  show();
  return row;
}
