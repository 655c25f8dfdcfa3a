// Which picture and which colour stand for something in a pack.

/** @import { Look, NodeKind } from "./messages.js" */
import { creature } from "./creature.js";
import { el } from "./dom.js";
import { on } from "./session.js";

/** The files in each folder of `art/`. */
const DRAWINGS = {
  figures: `archer ash_priest berserker blind_beast bomber colossus dealer dragon drowned_king
    duellist gate_captain goblin goblin_archer goblin_shaman goblin_warrior golem healer hero lich
    militia moon_twin mudling ooze oozeling orc orc_chief porcupine raider shield_bearer skitter
    slime soldier sorcerer spider sun_twin tank thief tollkeeper warden warlord`.split(/\s+/),
  things: `altar anvil area axe balanced_pommel bastion_crest blood_root buckler chest coin
    cord_grip cursed_heart dagger dawn_bell ember_feather ember_staff field_kit fire
    fire_pot flask giants_bane glass_edge greatsword grudge_mask hammer healing_draught
    heart hex_doll hunting_horn iron_boots iron_draught kite_shield lance lantern
    lead_core leathers leech_tooth lucky_purse mail mirror_shard moss_cloak node_boss
    node_elite node_event node_fight node_shop oak_amulet pierce plate potion power
    rage_draught rest sack sand_glass serrated_edge shield short_bow smoke_pot smoke_veil
    spear spikes spring stairs stone stone_idol storm_jar straight_sword sword
    thirsting_blade thorn_ring tower_shield troll_blood trophy_cord turtle_charm
    tyrant_crown venom_groove war_banner war_paint well whetstone wildcard wolf_fang`.split(/\s+/),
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
 * The picture of an event or of a map's node, or else its icon, or else that of the node's kind.
 * @param {Look} look
 * @param {NodeKind} kind
 */
export function illustration(look, kind) {
  const usual = kind === "rest" ? "rest" : kind === "treasure" ? "chest" : `node_${kind}`;
  return thing(look.image || look.icon ? look : { ...look, image: usual });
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
