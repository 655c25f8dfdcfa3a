// Which picture and which colour stand for something in a pack.

/** @import { Look } from "./messages.js" */
import { creature } from "./creature.js";
import { el } from "./dom.js";
import { on } from "./session.js";

/** The files in each folder of `art/`. */
const DRAWINGS = {
  figures: `archer ash_priest berserker blind_beast bomber colossus dealer dragon drowned_king
    duellist gate_captain goblin goblin_archer goblin_shaman goblin_warrior golem healer hero lich
    militia moon_twin mudling ooze oozeling orc orc_chief porcupine raider shield_bearer skitter
    slime soldier sorcerer spider sun_twin tank thief tollkeeper warden warlord`.split(/\s+/),
  things:
    `area axe balanced_pommel blood_root buckler coin cord_grip cursed_heart dagger ember_staff
    fire flask greatsword hammer heart kite_shield lance lead_core leathers mail pierce plate potion
    power rest sack serrated_edge shield short_bow spear spikes stone straight_sword sword
    thirsting_blade tower_shield troll_blood venom_groove war_banner whetstone wildcard`.split(
      /\s+/,
    ),
  scenes: "blood_moon cave_in forest lair ruins swamp volcano".split(" "),
  shots: "crescent hook shard".split(" "),
};

/** The page's own shades of the colours that packs name most. */
const SHADES = new Map([
  ["red", "#ff5d55"],
  ["blue", "#5aa2ff"],
  ["green", "#52d18a"],
  ["yellow", "#ffd04a"],
  ["purple", "#b784ff"],
  ["orange", "#ff9d42"],
]);

let edition = 0;
on("gallery", (reply) => {
  edition = reply.edition;
});

/**
 * The address of the pack's own image of something, if it has one.
 * @param {Look} look
 */
function ownImage({ image }) {
  const path = image?.includes(".") && image.split("/").map(encodeURIComponent).join("/");
  return path ? `images/${path}?${edition}` : null;
}

/**
 * The address of the pack's image, or else of the drawing that the pack or the id names.
 * @param {Look} look
 * @param {keyof typeof DRAWINGS} folder
 */
export function imageOf(look, folder) {
  const name = look.image ?? look.id;
  // An id only counts among its own kind, but a pack may name any drawing.
  const fits = Object.entries(DRAWINGS).filter(([kind]) => look.image !== null || kind === folder);
  const [found] = fits.find(([, names]) => names.includes(name)) ?? [];
  return ownImage(look) ?? (found ? `art/${found}/${name}.svg` : null);
}

/**
 * An enemy's picture. One that has none, or whose file is missing, gets one made from its id.
 * @param {Look} look
 */
export function figure(look) {
  const made = () => `data:image/svg+xml,${encodeURIComponent(creature(look.id))}`;
  const src = imageOf(look, "figures") ?? made();
  const image = el("img", { class: "figure", src, alt: "", draggable: "false" });
  image.addEventListener("error", () => image.setAttribute("src", made()), { once: true });
  return image;
}

/**
 * The picture of a block, an upgrade or a piece of gear, or else its icon, or else its initial.
 * @param {Look} look
 */
export function thing(look) {
  const src = imageOf(look, "things");
  const glyph = el("span", { class: "thing glyph", "aria-hidden": true }, iconOf(look));
  if (!src) return glyph;
  const image = el("img", { class: "thing", src, alt: "", draggable: "false" });
  image.addEventListener("error", () => image.replaceWith(glyph));
  return image;
}

/**
 * The picture of an environment, or else one of the page's scenes.
 * @param {Look | null} environment
 * @param {string} scene
 */
export function backdrop(environment, scene) {
  const src = (environment && imageOf(environment, "scenes")) ?? `art/scenes/${scene}.svg`;
  return el("img", { class: "backdrop", src, alt: "", draggable: "false" });
}

/** @param {Look} look */
export function iconOf(look) {
  return look.icon ?? [...look.name][0] ?? "";
}

/**
 * A pack's colour as one that is safe in a style or on a canvas.
 * @param {string | null | undefined} aura
 */
export function colourOf(aura, otherwise = "#f3ecdf") {
  const isColour = aura && /^#?[a-z0-9]+$/i.test(aura) && CSS.supports("color", aura);
  return isColour ? (SHADES.get(aura) ?? aura) : otherwise;
}
