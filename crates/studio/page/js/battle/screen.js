// A battle in turns: enemies in a row, and below them the player with a board or a hand of cards.

/** @import { BattleFrame, BattleInput, Game } from "../messages.js" */
import { el, fill, set } from "../dom.js";
import { playback } from "../playback.js";
import { Interludes } from "../run/interlude.js";
import { on, send, word } from "../session.js";
import { play } from "../sound.js";
import { hideTip } from "../tip.js";
import { verdictCard } from "../verdict.js";
import { Board } from "./board.js";
import { Deck } from "./deck.js";
import { Field } from "./field.js";
import { Hands } from "./hands.js";
import { Items } from "./items.js";
import { Player } from "./player.js";
import { Show } from "./show.js";
import { Sides } from "./sides.js";

/** How long a bot looks at the board, at normal speed. */
const BOT_PAUSE_MS = 700;

/**
 * What the player plays with.
 * @typedef {object} Means
 * @property {HTMLElement[]} parts
 * @property {(frame: BattleFrame) => void} draw
 * @property {(target: number | null) => void} aim Plays what is chosen, on an enemy.
 */

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function mountBattle(root, game, signal) {
  /** @param {BattleInput} input */
  const act = (input) => send({ type: "battle", input });
  const field = new Field((target) => items.aim(target) || means.aim(target));
  const items = new Items(field, act);
  const interludes = new Interludes(signal);
  const player = new Player();
  const show = new Show(field, player);
  /** @type {Means} */
  const means =
    game.genre === "deck" ? new Deck(field, show, act, signal) : board(field, show, act, signal);
  const ending = el("div");
  const recap = el("section", { class: "recap", "aria-live": "polite" });
  const table = el("div", "table", ...means.parts, player.element, recap);
  const battle = el("div", { class: "battle", "data-genre": game.genre }, field.element, table);
  field.element.append(items.element);
  table.addEventListener("pointerdown", () => items.drop());
  root.append(battle, interludes.element, ending);

  /** @type {BattleFrame | undefined} The latest, once its beats have played out. */
  let settled;
  let botTimer = 0;

  function cueBot() {
    clearTimeout(botTimer);
    const { hasBot, isPaused, speed } = playback.now;
    if (!hasBot || isPaused || !settled || settled.verdict || settled.interlude) return;
    botTimer = setTimeout(() => act({ do: "bot_turn" }), BOT_PAUSE_MS / speed);
  }

  /** @param {BattleFrame} frame */
  function settle(frame) {
    const { interlude, verdict } = frame;
    hideTip();
    field.draw(frame);
    player.draw(frame.player);
    interludes.show(interlude);
    fill(ending, verdict && verdictCard(verdict, game));
    battle.inert = Boolean(interlude || verdict);
    if (frame.beats.length > 0 && battle.inert) {
      play(verdict && verdict.outcome !== "win" ? "lose" : "win");
      // Not a button, which the key that ended the fight would press.
      const card = ending.querySelector("section");
      if (card) set(card, { tabindex: -1 }).focus();
    }
    settled = frame;
    cueBot();
  }

  on(
    "battle",
    ({ frame }) => {
      show.finish();
      settled = undefined;
      cueBot();
      means.draw(frame);
      items.draw(frame.player.items);
      const lines = frame.recap.map((line) => el("li", {}, line));
      fill(recap, lines.length > 0 && el("h3", {}, word("recap")), el("ol", {}, ...lines));
      show.start(frame.beats, () => settle(frame));
    },
    signal,
  );
  playback.watch(cueBot, signal);
  signal.addEventListener("abort", () => {
    show.finish();
    clearTimeout(botTimer);
  });
  return { step: () => void act({ do: "bot_turn" }) };
}

/**
 * @param {Field} field
 * @param {Show} show
 * @param {(input: BattleInput) => Promise<void>} act
 * @param {AbortSignal} signal
 * @returns {Means}
 */
function board(field, show, act, signal) {
  const blocks = new Board();
  const hands = new Hands(blocks, act, signal);
  const sides = new Sides(hands);
  on(
    "trail",
    ({ trail }) => {
      // The player never has to wait for the show.
      if (trail.cells.length > 0) show.finish();
      for (const part of [hands, blocks, field, sides]) part.trace(trail);
    },
    signal,
  );
  return {
    parts: [sides.blocks, sides.readout, el("div", "well", blocks.element)],
    draw(frame) {
      blocks.draw(frame);
      sides.draw(frame);
    },
    aim: (target) => act({ do: "play", target }),
  };
}
