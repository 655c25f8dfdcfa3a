// The one module that knows how the engine is reached: here, as wasm in the page itself. It takes
// the place of the studio's module of the same name.

/** @import { Reply, Request } from "./messages.js" */
import init, { Bundles } from "../wasm/player.js";
import { el } from "./dom.js";

/** @typedef {{ opened: () => void, closed: () => void, replied: (replies: Reply[]) => void }} Listener */

/** A fresh seed is below this, so that it is easy to read out and to type. */
const FRESH_SEEDS = 1_000_000;

/** Measuring takes threads, and saving a figure takes the pack's files. */
export const hasLab = false;

const query = new URLSearchParams(location.search);
const names = query.has("pack") ? query.getAll("pack") : ["game.bundle"];
const player = open();
/** @type {Listener | undefined} */
let page;

async function open() {
  await init();
  const bundles = new Bundles(navigator.language.startsWith("ko"));
  for (const name of names) {
    const bytes = await fetchBeside(name).catch((error) => {
      throw bundles.missing(name, error.message);
    });
    bundles.add(name, bytes);
  }
  const seed = Math.floor(Math.random() * FRESH_SEEDS);
  return bundles.open(storage(), seed, query.get("play"), query.get("seed"));
}

/**
 * A link cannot make the page fetch from anywhere but its own folder.
 * @param {string} name
 */
async function fetchBeside(name) {
  // A tester who reloads must get the designer's latest.
  const response = await fetch(`./${encodeURIComponent(name)}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Several sites can share a host, and so its storage.
 * @returns {Pick<Storage, "getItem" | "setItem" | "removeItem">}
 */
function storage() {
  const site = `bossforge:${new URL(".", location.href).pathname}${names.join("+")}:`;
  return {
    getItem: (name) => localStorage.getItem(site + name),
    setItem: (name, text) => localStorage.setItem(site + name, text),
    removeItem: (name) => localStorage.removeItem(site + name),
  };
}

/**
 * Has the session open a replay.
 * @param {File} file
 * @returns {Promise<boolean>} Whether it opened.
 */
export async function upload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { answer, news } = JSON.parse((await player).showReplay(file.name, bytes));
  page?.replied(answer ?? news);
  return answer !== undefined;
}

/**
 * @param {Listener} listener
 * @returns {(request: Request) => Promise<void>} Sends a request. It settles once the listener has
 *   had the answer.
 */
export function connect(listener) {
  page = listener;
  const cover = el("div", "cover", el("section", "card", el("progress")));
  document.body.append(cover);
  player.then(
    () => {
      cover.remove();
      listener.opened();
    },
    ({ message }) =>
      cover.replaceChildren(el("section", { class: "card failure", role: "alert" }, message)),
  );
  return async (request) => {
    listener.replied(JSON.parse((await player).answer(JSON.stringify(request))).answer);
  };
}
