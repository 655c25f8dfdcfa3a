// What the user must be told whatever is on the screen: the pack's errors, refusals, and the link.

import { button, el, fill } from "./dom.js";
import { hello, link, on, word } from "./session.js";

const TOAST_MS = 4000;

export function notices() {
  return [problems(), lasting(), toasts(), linkCover()];
}

function problems() {
  const box = el("div", { class: "problems", role: "alert" });
  on("problems", ({ is_broken, reports }) => {
    const heading = el("summary", {}, `⚠ ${word(is_broken ? "pack-broken" : "pack-warnings")}`);
    const details = el("details", { open: is_broken, "data-broken": is_broken }, heading);
    details.append(...reports.map((report) => el("pre", {}, report)));
    fill(box, reports.length > 0 && details);
  });
  return box;
}

/** What must not be missed stays until it is dismissed. */
function lasting() {
  const box = el("div", { class: "notices", role: "alert" });
  on("notice", ({ text }) => {
    const dismiss = button("", () => notice.remove(), word("dismiss"));
    const notice = el("p", {}, el("span", {}, `⚠ ${text}`), dismiss);
    box.append(notice);
  });
  return box;
}

function toasts() {
  const box = el("div", { class: "toasts", role: "status" });
  for (const type of /** @type {const} */ (["reloaded", "refused"])) {
    on(type, ({ text }) => {
      const toast = el("p", `toast ${type}`, text);
      fill(box, toast);
      setTimeout(() => toast.remove(), TOAST_MS);
    });
  }
  on("problems", ({ is_broken }) => is_broken && box.querySelector(".reloaded")?.remove());
  return box;
}

function linkCover() {
  const box = el("div", { class: "link", role: "alert" });
  let hasBeenHere = false;
  link.watch(({ state }) => {
    hasBeenHere ||= state === "here";
    const card = el(
      "section",
      "card",
      el("p", {}, word(state === "lost" ? "link-lost" : "displaced")),
    );
    if (state === "displaced") card.append(button("primary", hello, word("play-here")));
    fill(box, hasBeenHere && state !== "here" && el("div", "cover", card));
  });
  return box;
}
