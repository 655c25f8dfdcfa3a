// The match battle: enemies in a row, the board, and the player below it.

/** @import { BattleFrame, BattleInput, Game, Trail } from "../messages.js" */
import { el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { on, send } from "../session.js";
import { play } from "../sound.js";
import { hideTip } from "../tip.js";
import { verdictCard } from "../verdict.js";
import { Board } from "./board.js";
import { Field } from "./field.js";
import { Hands } from "./hands.js";
import { Player } from "./player.js";
import { shopCard } from "./shop.js";
import { Show } from "./show.js";
import { Sides } from "./sides.js";

/** How long a bot looks at the board, at normal speed. */
const BOT_PAUSE_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function mountBattle(root, game, signal) {
  /** @param {BattleInput} input */
  const act = (input) => send({ type: "battle", input });
  const board = new Board();
  const field = new Field((target) => act({ do: "play", target }));
  const player = new Player();
  const hands = new Hands(board, act, signal);
  const sides = new Sides(hands);
  const show = new Show(field, player);
  const ending = el("div");
  const table = el(
    "div",
    "table",
    sides.blocks,
    sides.readout,
    el("div", "well", board.element),
    player.element,
    sides.recap,
  );
  const battle = el("div", "battle", field.element, table);
  root.append(battle, ending);

  /** @type {BattleFrame | undefined} The latest, once its beats have played out. */
  let settled;
  let botTimer = 0;

  function cueBot() {
    clearTimeout(botTimer);
    const { hasBot, isPaused, speed } = playback.now;
    if (!hasBot || isPaused || !settled || settled.verdict) return;
    botTimer = setTimeout(() => act({ do: "bot_turn" }), BOT_PAUSE_MS / speed);
  }

  /** @param {BattleFrame} frame */
  function settle(frame) {
    const { shop, verdict } = frame;
    hideTip();
    field.draw(frame);
    player.draw(frame.player);

    fill(
      ending,
      verdict
        ? verdictCard(verdict, game)
        : shop && shopCard(shop, (upgrade) => act({ do: "buy", upgrade })),
    );
    battle.inert = Boolean(shop || verdict);
    if (frame.beats.length > 0 && battle.inert) {
      play(verdict && verdict.outcome !== "win" ? "lose" : "win");
      // Not a button, which the key that ended the fight would press.
      const card = ending.querySelector("section");
      if (card) set(card, { tabindex: -1 }).focus();
    }
    settled = frame;
    cueBot();
  }

  /** @param {Trail} trail */
  function trace(trail) {
    // The player never has to wait for the show.
    if (trail.cells.length > 0) show.finish();
    for (const part of [hands, board, field, sides]) part.trace(trail);
  }

  on(
    "battle",
    ({ frame }) => {
      show.finish();
      settled = undefined;
      cueBot();
      board.draw(frame);
      sides.draw(frame);
      show.start(frame.beats, () => settle(frame));
    },
    signal,
  );
  on("trail", ({ trail }) => trace(trail), signal);
  playback.watch(cueBot, signal);
  signal.addEventListener("abort", () => {
    show.finish();
    clearTimeout(botTimer);
  });
  return { step: () => void act({ do: "bot_turn" }) };
}
