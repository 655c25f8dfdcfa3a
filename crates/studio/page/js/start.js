// Starting a game in place of another. The run that is saved waits meanwhile, but another run would
// take its place, so that is asked about first.

/** @import { KeptRun, Request, Shelf } from "./messages.js" */
import { on, send, word } from "./session.js";
import { Store } from "./store.js";

export const kept = new Store({ run: /** @type {KeptRun | null} */ (null) });
on("kept", ({ run }) => kept.set({ run }));

/** @type {Shelf[]} */
let shelves = [];
on("gallery", (reply) => {
  shelves = reply.shelves;
});

/**
 * @param {Extract<Request, { type: "start" }>} request
 * @returns {boolean} Whether it was sent.
 */
export function start(request) {
  const cards = shelves.flatMap((shelf) => shelf.cards);
  const isRun = cards.some(({ kind, look }) => kind === "run" && look.id === request.id);
  const mayStart = !isRun || !kept.now.run || confirm(word("abandon-run"));
  if (mayStart) send(request);
  return mayStart;
}
