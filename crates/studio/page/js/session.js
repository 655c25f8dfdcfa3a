// The page's side of the session: requests go out, and replies go to whoever listens for them.

/** @import { Reply, Request, WordKey } from "./messages.js" */
import { settings } from "./settings.js";
import { Store } from "./store.js";
import { connect } from "./transport.js";

export { hasLab, upload } from "./transport.js";

/** Only a page that is `here` can play. One that is `displaced` waits until the user wants it. */
export const link = new Store({ state: /** @type {"here" | "lost" | "displaced"} */ ("lost") });

/** @type {Set<(reply: Reply) => void>} */
const listeners = new Set();
/** @type {Partial<Record<string, string>>} */
let words = {};

const transmit = connect({
  opened: () => link.now.state === "displaced" || hello(),
  closed: () => link.now.state === "displaced" || link.set({ state: "lost" }),
  replied(replies) {
    for (const reply of replies) {
      if (reply.type === "words") words = reply.words;
      if (reply.type === "words") link.set({ state: "here" });
      if (reply.type === "displaced") link.set({ state: "displaced" });
      for (const listener of [...listeners]) listener(reply);
    }
  },
});

/** Takes the session for this page, and asks for all of it. */
export function hello() {
  return transmit({ type: "hello", lang: settings.now.lang });
}

/**
 * It settles once the listeners have had the answer, or at once if the page is not `here`.
 * @param {Request} request
 */
export async function send(request) {
  if (link.now.state === "here") await transmit(request);
}

/**
 * Calls `handler` with each reply of a type, until `signal` aborts.
 * @template {Reply["type"]} T
 * @param {T} type
 * @param {(reply: Extract<Reply, { type: T }>) => void} handler
 * @param {AbortSignal} [signal]
 */
export function on(type, handler, signal) {
  /** @param {Reply} reply */
  const listener = (reply) => {
    if (reply.type !== type || signal?.aborted) return;
    handler(/** @type {Extract<Reply, { type: T }>} */ (reply));
  };
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * A piece of the page's own text, in the session's language.
 * @param {WordKey} key
 */
export function word(key) {
  return words[key] ?? key;
}
