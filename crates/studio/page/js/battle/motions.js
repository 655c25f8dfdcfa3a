// The animations of the match battle. Where motion is not wanted, things fade and do not move.

import { el } from "../dom.js";
import { playback } from "../playback.js";
import { mayMove } from "../settings.js";

/** Where words float from, so that those of one round do not cover each other. */
const LANES = ["middle", "left", "right", "low-left", "low-right"];
/** @type {Record<string, string[]>} The transforms that a figure goes through. */
const MOTIONS = {
  lunge: ["translateY(-6%) scale(.95)", "translateY(16%) scale(1.22)"],
  smash: [
    "translateY(-16%) rotate(-9deg) scale(1.08)",
    "translateY(14%) rotate(7deg) scale(1.34, 1.12)",
  ],
  leap: ["translateY(-42%) scale(.95, 1.1)", "translateY(18%) scale(1.32, 1.1)"],
  spin: ["scale(-1.1, 1.1) rotate(-14deg)", "translateY(14%) scale(1.25) rotate(14deg)"],
  shoot: ["translateY(3%) scale(1.08)", "translateY(-7%) scale(.93) rotate(-4deg)"],
};
/** @type {Record<string, string[]>} */
const POSES = {
  roar: [
    "scale(1.05, .88)",
    "scale(1.22) rotate(-4deg)",
    "scale(1.25) rotate(4deg)",
    "scale(1.2) rotate(-3deg)",
  ],
  swell: ["scale(1.2, 1.12)", "scale(1.14, 1.18)"],
  crouch: ["scale(1.14, .8)", "scale(1.12, .82)"],
  rise: ["translateY(-9%) scale(1.03)"],
};

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} milliseconds At normal speed.
 */
function animate(element, frames, milliseconds) {
  return element.animate(frames, {
    duration: milliseconds / playback.now.speed,
    easing: "ease-out",
  });
}

/**
 * @param {Element} element
 * @param {string[] | undefined} transforms
 * @param {number} milliseconds
 */
function perform(element, transforms, milliseconds) {
  if (mayMove())
    animate(element, { transform: ["none", ...(transforms ?? []), "none"] }, milliseconds);
}

/**
 * Adds an element that fades in and out, and is then gone.
 * @param {Element} parent
 * @param {HTMLElement} element
 * @param {string[]} transforms
 * @param {number} milliseconds
 */
function flash(parent, element, transforms, milliseconds) {
  parent.append(element);
  element.ariaHidden = "true";
  if (mayMove()) animate(element, { transform: transforms }, milliseconds);
  const fade = { opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.85, 1] };
  animate(element, fade, milliseconds).onfinish = () => element.remove();
}

/**
 * @param {HTMLElement} figure
 * @param {string} motion
 * @param {string | null} glow The colour of whatever makes it stronger.
 */
export function attack(figure, motion, glow) {
  perform(figure, MOTIONS[motion], 560);
  const trail = `drop-shadow(0 -12px 6px ${glow}) drop-shadow(0 0 18px ${glow})`;
  if (glow) animate(figure, { filter: ["none", trail, trail, "none"] }, 700);
}

/**
 * @param {HTMLElement} figure
 * @param {string} name
 */
export function pose(figure, name) {
  perform(figure, POSES[name], name === "roar" ? 1000 : 600);
}

/** @param {HTMLElement} element */
export function recoil(element) {
  perform(element, ["translateX(-7px)", "translateX(6px)", "translateX(-3px)"], 260);
  if (mayMove()) animate(element, { filter: ["brightness(2.2)", "none"] }, 260);
}

/** @param {HTMLElement | undefined} badge */
export function emphasise(badge) {
  if (!badge) return;
  perform(badge, ["scale(1.3)", "scale(1.1)", "scale(1.3)"], 1200);
  const colour = getComputedStyle(badge).borderTopColor;
  animate(badge, { backgroundColor: [colour, colour, "transparent"] }, 1200);
}

/** @param {HTMLElement} element */
export function shake(element) {
  perform(
    element,
    [
      "translate(-4px, 2px)",
      "translate(4px, -2px)",
      "translate(-3px, -1px)",
      "translate(2px, 1px)",
    ],
    420,
  );
}

/**
 * @param {HTMLElement} element
 * @param {boolean} isDead
 */
export function vanish(element, isDead) {
  const exit = isDead ? "translateY(24px) scale(.9)" : "translateX(90px)";
  const frames = { opacity: 0, transform: mayMove() ? exit : "none" };
  animate(element, [frames], 340).effect?.updateTiming({ fill: "forwards" });
}

/**
 * @param {HTMLElement} body
 * @param {string} text
 * @param {"harm" | "heal" | "guard" | "coins" | "move" | "note"} kind
 */
export function float(body, text, kind) {
  const lane = LANES.find((free) => !body.querySelector(`[data-lane="${free}"]`)) ?? LANES[0];
  const label = el("span", { class: `float ${kind}`, "data-lane": lane }, text);
  flash(body, label, ["scale(.6)", "translateY(-14px) scale(1.15)", "translateY(-36px)"], 1300);
}

/** @param {HTMLElement} body */
export function slash(body) {
  flash(body, el("span", "slash"), ["scaleX(0)", "scaleX(1.2)"], 260);
}

/**
 * An aura that swells round a figure, with the icon of its cause.
 * @param {HTMLElement} body
 * @param {string} colour
 * @param {string | null} icon
 */
export function radiate(body, colour, icon) {
  flash(
    body,
    el("span", { class: "radiance", "--aura": colour }),
    ["scale(.5)", "scale(1.5)"],
    900,
  );
  const emblem = el("span", { class: "emblem", "--aura": colour }, icon);
  if (icon) flash(body, emblem, ["scale(.4)", "scale(1.3)", "translateY(-10px)"], 1200);
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 * @param {string} colour
 */
export function announce(field, text, colour) {
  field.querySelector(".warning")?.remove();
  flash(
    field,
    el("p", { class: "warning", "--aura": colour }, text),
    ["scale(1.1)", "none", "none"],
    2600,
  );
}
