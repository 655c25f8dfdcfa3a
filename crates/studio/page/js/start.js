// Starting a game in place of another, which is asked about first if that would end a run.

/** @import { Request } from "./messages.js" */
import { on, send, word } from "./session.js";

let isMidRun = false;
on("game", () => {
  isMidRun = false;
});
on("battle", ({ frame: { journey, shop, verdict } }) => {
  isMidRun = journey !== null && verdict === null && (journey.stage > 0 || shop !== null);
});

/**
 * @param {Extract<Request, { type: "start" }>} request
 * @returns {boolean} Whether it was sent.
 */
export function start(request) {
  const mayStart = !isMidRun || confirm(word("abandon-run"));
  if (mayStart) send(request);
  return mayStart;
}
