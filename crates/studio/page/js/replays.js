// Replays as files: saving one of the game that is under way, or all of a tester's attempts, and
// opening one.

import { button, el, fill } from "./dom.js";
import { on, send, upload, word } from "./session.js";

/** Safari reads a download only after the click, and may first ask whether to allow it. */
const DOWNLOAD_MS = 5 * 60_000;

on("recording", ({ name, text }) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
});

export function saveReplay() {
  const name = word("save-replay");
  const label = el("span", "wide-only", ` ${name}`);
  return button(
    { class: "in-game", "aria-label": name },
    () => send({ type: "record" }),
    "⤓",
    label,
  );
}

/** It shows once there is an attempt to save. */
const playtest = button({ class: "playtest", hidden: true }, () => send({ type: "playtest" }));
let attempts = 0;

on("attempts", ({ count }) => {
  attempts = count;
  saveAttempts();
});

export function saveAttempts() {
  const name = `${word("save-attempts")} (${attempts})`;
  Object.assign(playtest, { hidden: attempts === 0, ariaLabel: name });
  fill(playtest, "⤓ ", el("span", "wide-only", `${word("save-attempts")} `), `(${attempts})`);
  return playtest;
}

export function openReplay() {
  const onchange = async () => {
    const file = picker.files?.[0];
    if (file && (await upload(file))) location.hash = "#play";
    picker.value = "";
  };
  const picker = el("input", { type: "file", hidden: true, onchange });
  return el(
    "span",
    "open-replay",
    button("", () => picker.click(), word("open-replay")),
    picker,
  );
}
