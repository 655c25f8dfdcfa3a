// Draws a monster for an enemy that has no figure of its own, from parts chosen by a hash of its
// id. Parts are drawn about x = 0, and a paired part is given as its left half.

const INK = "#1b1622";
const BONE = "#fff4dc";
const GULLET = "#5c1f33";

/** @typedef {{ base: string, shade: string, light: string, accent: string }} Palette */
/** @typedef {(palette: Palette) => string} Part */

/** @type {(d: string, fill: string, width?: number) => string} */
const shape = (d, fill, width = 3.5) => `<path d="${d}" fill="${fill}" stroke-width="${width}"/>`;
/** @type {(d: string, colour: string, width: number) => string} */
const line = (d, colour, width) => `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;
/** @type {(d: string, colour: string, width: number) => string} */
const limb = (d, colour, width) => line(d, INK, width + 7) + line(d, colour, width);
/** @type {(x: number, y: number, r: number, fill: string, width?: number) => string} */
const dot = (x, y, r, fill, width = 0) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke-width="${width}"/>`;
/** @type {(x: number, y: number, markup: string) => string} */
const at = (x, y, markup) => `<g transform="translate(${x} ${y})">${markup}</g>`;
/** @type {(left: string) => string} */
const pair = (left) => `${left}<g transform="scale(-1 1)">${left}</g>`;
/** @type {(x: number, y: number, r: number) => string} */
const pupil = (x, y, r) => dot(x, y, r, INK) + dot(x - r / 4, y - r / 2, r * 0.375, "#fff");
/** @type {(x: number, y: number, r: number) => string} */
const eye = (x, y, r) => dot(x, y, r, BONE, 2.5) + pupil(x - 1, y + 1, r / 2);

const PALETTES = [
  { base: "#e0564a", shade: "#a5323f", light: "#ff9a7a", accent: "#ffd166" },
  { base: "#f08c3a", shade: "#bf582c", light: "#ffc57d", accent: "#3fb8af" },
  { base: "#f0c548", shade: "#c48a30", light: "#fff0a8", accent: "#9561cf" },
  { base: "#9ccb48", shade: "#63983c", light: "#d6f08a", accent: "#e8684a" },
  { base: "#45a872", shade: "#2b745a", light: "#94dea4", accent: "#f5bf42" },
  { base: "#45c7c2", shade: "#268b9a", light: "#aef5e6", accent: "#f5839c" },
  { base: "#4f94e0", shade: "#3563b0", light: "#a8d8ff", accent: "#ffab54" },
  { base: "#8f68d6", shade: "#5f42a0", light: "#c8abf7", accent: "#b8e84a" },
  { base: "#ec82b0", shade: "#b65088", light: "#ffc4dc", accent: "#7fe0e8" },
  { base: "#b07a4c", shade: "#7c4d36", light: "#e3b583", accent: "#8fcf5a" },
  { base: "#8590ab", shade: "#585f7e", light: "#c3cde0", accent: "#ff8a2b" },
  { base: "#e6e0e6", shade: "#a79fbd", light: "#ffffff", accent: "#d9453e" },
];

// The one body that reaches the ground, and so has no legs.
const SHROUD = "M-46 104C-46 42 46 42 46 104L58 190L32 178L18 194L0 180L-18 194L-32 178L-58 190Z";

// A body is its outline, then the y of its crown, the y of its eyes and its half-width at the arms.
/** @type {[string, number, number, number][]} */
const BODIES = [
  ["M-54 122C-54 48 54 48 54 122C54 192-54 192-54 122Z", 68, 108, 52],
  ["M-38 84C-38 36 38 36 38 84L40 150Q40 174 0 174Q-40 174-40 150Z", 49, 86, 38],
  ["M0 56C42 56 34 94 50 124Q76 176 0 176Q-76 176-50 124C-34 94-42 56 0 56Z", 57, 98, 47],
  ["M-50 88Q-50 68-30 68H30Q50 68 50 88V156Q50 174 32 174H-32Q-50 174-50 156Z", 68, 104, 49],
  ["M-62 138C-62 64 62 64 62 138Q62 178 0 178Q-62 178-62 138Z", 83, 120, 58],
  ["M0 56Q60 56 58 100Q50 134 32 164Q0 184-32 164Q-50 134-58 100Q-60 56 0 56Z", 57, 94, 51],
  ["M0 58L36 68L56 110L48 154L24 176H-24L-48 154L-56 110L-36 68Z", 62, 104, 52],
  [SHROUD, 59, 98, 47],
];

/** @type {Part[]} */
const EYES = [
  () => eye(-16, 0, 12) + eye(16, 0, 12),
  (p) => dot(0, -3, 18, BONE, 3) + dot(-1, -2, 11, p.accent) + pupil(-1, -2, 7),
  () => eye(-21, 3, 8) + eye(21, 3, 8) + eye(0, -8, 10),
  () => pair(shape("M-29-8L-5 1Q-9 12-19 10Q-29 7-29-8Z", "#ffe99a", 3) + dot(-16, 3, 4, INK)),
  () => pupil(-17, 2, 8) + pupil(17, 2, 8) + pair(line("M-24-13L-12-11", INK, 3.5)),
  () => eye(-14, -2, 14) + eye(17, 2, 8),
  (p) => eye(-16, 0, 12) + eye(16, 0, 12) + pair(shape("M-29-3Q-16-23-3 0Z", p.shade, 3)),
  () => eye(-11, 3, 9) + eye(11, 3, 9) + eye(-24, -10, 6) + eye(24, -10, 6),
];

const MOUTHS = [
  shape("M-23-3Q0 3 23-3Q20 20 0 20Q-20 20-23-3Z", GULLET, 3) +
    pair(shape("M-17 0L-12 10L-7 1Z", BONE, 0)),
  line("M-20 8Q0 0 20 8", INK, 3.5) + pair(shape("M-20 8Q-25-2-20-9Q-17 0-10 5Z", BONE, 2.5)),
  shape("M-24-3Q0 4 24-3Q19 16 0 16Q-19 16-24-3Z", BONE, 3) +
    line("M-18 1L-12 11L-6 2L0 14L6 2L12 11L18 1", INK, 2),
  shape("M-3 5V14Q5 25 13 14V3Z", "#e8687a", 2.5) + line("M-18-1Q0 11 18-1", INK, 3.5),
  shape("M-13 0Q0-13 13 0L0 17Z", "#f5bf42", 3) + line("M-8 2Q0 5 8 2", INK, 2),
  pair(shape("M-8 3V14H0V4Z", BONE, 2.5)) + line("M-17-1Q0 8 17-1", INK, 3.5),
  shape("M-16 14Q-16-4 0-4Q16-4 16 14Q0 10-16 14Z", GULLET, 3) + line("M-5 1H5", BONE, 5),
];

/** @type {Part[]} */
const CROWNS = [
  () => pair(shape("M-28 20Q-58 6-45-30Q-38-6-14 6Z", BONE)),
  (p) => pair(shape("M-36 26L-42-22L-8 6Z", p.base) + shape("M-32 10L-35-9L-20 4Z", p.accent, 0)),
  (p) => pair(limb("M-12 8Q-12-16-28-22", p.shade, 3) + dot(-30, -23, 7, p.accent, 3.5)),
  (p) => pair(dot(-35, 6, 19, p.base, 3.5) + dot(-35, 6, 10, p.accent)),
  (p) => shape("M-26 14L-32-14L-13-5L0-32L13-5L32-14L26 14Z", p.accent),
  () => pair(limb("M-16 10Q-34-8-32-32M-28-8L-48-16M-31-18L-18-28", "#d1955a", 4)),
  (p) =>
    pair(shape("M-24 14Q-48-22-30-40Q-8-28-8 8Z", p.base) + line("M-19 0L-27-24", p.accent, 6)),
  () => shape("M-11 8Q-10-20 5-36Q4-14 11 8Z", BONE) + line("M-8-6L6-10", INK, 2),
];

/** @type {Part[]} */
const ARMS = [
  (p) => limb("M8 0Q-18 4-18 26", p.shade, 10) + dot(-18, 29, 11, p.base, 3.5),
  (p) => shape("M10 0Q-4-32-34-42Q-40-16-34 6Q-24-4-18 14Q-8 4 10 20Z", p.accent),
  (p) => limb("M8 6Q-18 8-22-12", p.base, 9) + limb("M-22-12L-32-19M-22-12L-21-25", p.base, 5),
  (p) => limb("M8 0Q-18 4-20-12T-30-30M8 18Q-10 16-16 28T-32 32", p.shade, 7),
  (p) =>
    limb("M8 10Q-14 14-18 0", p.shade, 7) +
    shape("M-18 4Q-44-6-30-34L-21-16L-11-33Q4-6-18 4Z", p.accent),
  () => shape("M8-30L-20-30L2-12L-26-4L2 6L-20 22L10 24Z", BONE),
];

/** @type {Part[]} */
const LEGS = [
  (p) =>
    limb("M-20 164V184", p.shade, 15) + shape("M-9 194H-42Q-42 179-22 180Q-9 180-9 194Z", p.base),
  (p) => limb("M-16 164L-22 188M-36 190L-22 188L-12 190", p.accent, 4),
  (p) => limb("M-24 154Q-54 162-54 188M-14 164Q-28 172-26 188", p.shade, 6),
  (p) => shape("M-36 154L-38 194H-10V164Z", p.shade) + line("M-31 189V190M-21 189V190", BONE, 6),
];

/** @type {Part[]} */
const MARKINGS = [
  (p) => dot(0, 82, 36, p.light),
  (p) => pair(shape("M-70 4L-32 16L-70 22ZM-70 30L-28 38L-70 48ZM-8-60L0-18V-60Z", p.shade, 0)),
  (p) => dot(26, -26, 8, p.accent) + dot(-38, 34, 8, p.accent) + dot(30, 50, 10, p.accent),
  (p) => shape("M-70-14Q0-24 70-14V10Q0 18-70 10Z", p.shade, 0),
  (p) => line("M-60 48L-45 58L-30 48L-15 58L0 50L15 58L30 48L45 58L60 48", p.accent, 6),
  (p) => pair(dot(-31, 18, 6, p.accent) + dot(-16, 56, 3, p.shade) + dot(-28, 48, 3, p.shade)),
];

/** @type {(id: string) => number} */
function hash(id) {
  let state = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) state = Math.imul(state ^ id.charCodeAt(i), 0x01000193);
  return state >>> 0;
}

/**
 * The markup of an SVG, in the figures' box, that is always the same for the same id.
 * @param {string} id
 * @returns {string}
 */
export function creature(id) {
  const seed = hash(id);
  let state = seed;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => {
    // Stirred before each choice, so that ids which differ by one letter look unrelated.
    state = Math.imul(state ^ (state >>> 16), 0x21f0aaad) + 0x9e3779b9;
    state = Math.imul(state ^ (state >>> 15), 0x735a2d97);
    return /** @type {(typeof choices)[number]} */ (choices[(state >>> 8) % choices.length]);
  };
  const palette = pick(PALETTES);
  const [outline, crown, eyes, side] = pick(BODIES);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="200" height="200">',
    `<g transform="translate(100 0)" fill="none" stroke="${INK}"`,
    ' stroke-linejoin="round" stroke-linecap="round">',
    outline === SHROUD ? "" : pair(pick(LEGS)(palette)),
    pair(at(-side, eyes + 20, pick(ARMS)(palette))),
    at(0, crown, pick(CROWNS)(palette)),
    `<clipPath id="creature${seed}"><path d="${outline}"/></clipPath>`,
    `<g clip-path="url(#creature${seed})">`,
    shape(outline, palette.shade, 0),
    at(-10, -9, shape(outline, palette.base, 0)),
    at(0, eyes, pick(MARKINGS)(palette)),
    at(0, crown, line("M-27 19Q-22 11-11 9", palette.light, 5)),
    "</g>",
    shape(outline, "none"),
    at(0, eyes + 26, pick(MOUTHS)),
    at(0, eyes, pick(EYES)(palette)),
    "</g></svg>",
  ].join("");
}
