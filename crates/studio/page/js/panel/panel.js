// The panel's first tab. It asks the session for its contents only while the panel is open.

/** @import { Game, Panel } from "../messages.js" */
import { button, el, fill } from "../dom.js";
import { menu, none } from "../fields.js";
import { on, send, word } from "../session.js";
import { settings } from "../settings.js";
import { transportControls } from "./controls.js";
import { log } from "./log.js";
import { review } from "./review.js";
import { setup } from "./setup.js";
import { legend, timeline } from "./timeline.js";
import { why } from "./why.js";

/** The least time between two looks at a fight that keeps changing. */
const REFRESH_MS = 150;

/**
 * @param {Game} game
 * @param {() => void} step Plays one tick or turn.
 * @param {AbortSignal} signal
 */
export function panel(game, step, signal) {
  /** @type {string | null} */
  let actor = null;
  let [isStale, isAsking] = [true, false];

  async function refresh() {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    while (isStale && settings.now.panel && !signal.aborted) {
      isStale = false;
      await send({ type: "inspect", actor });
      await new Promise((done) => setTimeout(done, REFRESH_MS));
    }
    isAsking = false;
  }

  /** @param {string | null} id */
  const look = (id) => {
    actor = id;
    refresh();
  };
  const controls = transportControls(game, step, signal);
  const lines = log();
  const parts = {
    actors: part(
      "span",
      ({ actors }) => [actors],
      (actors) =>
        actors.length > 1 && menu(word("enemy"), [none(word("follow")), ...actors], actor, look),
    ),
    why: part(
      "div",
      ({ focus }) => [focus?.why],
      (choice) => (choice ? why(choice) : el("p", "dim", word("no-choice"))),
    ),
    force: part(
      "div",
      ({ focus }) => [focus && { actor: focus.actor, moves: focus.moves }],
      (focus) => focus && focus.moves.length > 0 && forceMenu(focus.actor, focus.moves),
    ),
    chart: part(
      "div",
      ({ focus }) => [focus?.timeline],
      (chart) => chart && timeline(chart),
    ),
    clocks: part(
      "p",
      ({ focus }) => [focus?.clocks],
      (clocks) => clocks?.join(" · "),
    ),
  };
  const element = el(
    "div",
    "inspector",
    review(signal),
    controls.element,
    setup(game),
    el(
      "section",
      "mind",
      el("h3", {}, word("why-this-move"), parts.actors.element),
      parts.why.element,
      parts.force.element,
    ),
    el(
      "section",
      "clocks",
      el("h3", {}, word("timeline"), legend()),
      parts.chart.element,
      parts.clocks.element,
    ),
    el("section", {}, el("h3", {}, word("log")), lines.element),
  );

  on(
    "panel",
    ({ panel }) => {
      for (const each of [controls, lines, ...Object.values(parts)]) each.update(panel);
    },
    signal,
  );
  on(game.genre === "deck" ? "battle" : game.genre, refresh, signal);
  settings.watch(refresh, signal);
  return element;
}

/**
 * A piece of the panel that is drawn again only when its own data changes, so that an open menu
 * stays open while the fight goes on.
 * @template T
 * @param {"div" | "p" | "span"} tag
 * @param {(panel: Panel) => [T]} pick
 * @param {(data: T) => import("../dom.js").Child} draw
 */
function part(tag, pick, draw) {
  const element = el(tag);
  let drawn = "";
  /** @param {Panel} panel */
  const update = (panel) => {
    const data = pick(panel);
    if (JSON.stringify(data) !== drawn) fill(element, draw(data[0]));
    drawn = JSON.stringify(data);
  };
  return { element, update };
}

/**
 * @param {string} actor
 * @param {import("../messages.js").Choice[]} moves
 */
function forceMenu(actor, moves) {
  const force = () => send({ type: "force", actor, id: select.value });
  const confirm = button({ disabled: true }, force, word("force-now"));
  const select = menu(word("force"), [none(word("force")), ...moves], null, (id) => {
    confirm.disabled = id === null;
  });
  return el("div", "force", select, confirm);
}
