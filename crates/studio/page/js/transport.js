// The one module that knows how the engine is reached: here, by a WebSocket to the page's server.

/** @import { Reply, Request } from "./messages.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} opened Requests can be sent, for the first time or again.
 * @property {() => void} closed
 * @property {(replies: Reply[]) => void} replied With an answer, or with news that nobody asked for.
 */

const RETRY_MS = 500;

/** Whether fights can be measured, for the Balance tab. */
export const hasLab = true;

/**
 * Has the session open a replay. What comes of it arrives as news.
 * @param {File} file
 * @returns {Promise<boolean>} Whether it opened.
 */
export async function upload(file) {
  const request = { method: "POST", body: file };
  const response = await fetch(`replay?name=${encodeURIComponent(file.name)}`, request);
  return (await response.text()) === "opened";
}

/**
 * @param {Listener} listener
 * @returns {(request: Request) => Promise<void>} Sends a request. It settles once the listener has
 *   had the answer, or the connection is lost.
 */
export function connect(listener) {
  /** @type {(() => void)[]} */
  const waiting = [];
  let socket = open();

  function open() {
    const fresh = new WebSocket(new URL("session", location.href.replace(/^http/, "ws")));
    fresh.onopen = listener.opened;
    fresh.onmessage = ({ data }) => {
      const { answer, news } = JSON.parse(data);
      if (answer) waiting.shift()?.();
      listener.replied(answer ?? news);
    };
    fresh.onclose = () => {
      for (const settle of waiting.splice(0)) settle();
      listener.closed();
      setTimeout(() => {
        socket = open();
      }, RETRY_MS);
    };
    return fresh;
  }

  return (request) =>
    new Promise((settle) => {
      if (socket.readyState !== WebSocket.OPEN) return settle();
      waiting.push(settle);
      socket.send(JSON.stringify(request));
    });
}
