// The sound, the caption and the show that go with each thing that happens.

/** @import { ArenaBeat } from "../messages.js" */
/** @import { Painter } from "./draw/painter.js" */
/** @import { Notices } from "./hud/notices.js" */
/** @import { Puppet } from "./puppet.js" */
/** @import { World } from "./world.js" */
import { colourOf } from "../art.js";
import { play } from "../sound.js";
import { EMBER, GOLD, GREEN, INK, RED, TEAL, VIOLET } from "./draw/pen.js";
import { ahead, angleTo } from "./geometry.js";

/** In metres. */
const SHAKES = { slight: 0.06, firm: 0.13, hard: 0.22 };

/**
 * @param {ArenaBeat} beat
 * @param {World} world
 * @param {Painter} painter
 * @param {Notices} notices
 */
export function stage(beat, world, painter, notices) {
  if ("text" in beat) {
    if (beat.beat === "pick_up") play("coin");
    return notices.mention(beat.text);
  }
  const { effects, camera } = painter;
  const puppet = world.puppets.get(beat.actor);
  if (!puppet) return;
  const { at, facing, radius } = puppet;
  const other = "by" in beat ? world.puppets.get(beat.by ?? "") : undefined;
  const front = ahead(at, facing, radius + 0.3);
  switch (beat.beat) {
    case "damage":
      return stageDamage(beat, puppet, other, painter);
    case "heal":
      effects.float(at, `+${beat.amount}`, GREEN, 0.46);
      effects.ring(at, GREEN, radius + 0.9);
      return play("heal");
    case "swing":
      return play("swing", puppet.monster ? -12 * radius : 0);
    case "roll":
      effects.dust(at, 6);
      return play("roll");
    case "evade":
      return puppet.say("arena-evaded", TEAL);
    case "immune":
      return puppet.say("arena-immune", INK);
    case "block":
      effects.sparks(front, "#ffe9b0", 7, facing);
      puppet.say("arena-blocked", "#8fc0ff");
      return play("block");
    case "guard_break":
      effects.sparks(front, "#8fc0ff", 16);
      effects.ring(at, RED, radius + 1.2);
      camera.shake(SHAKES.firm);
      puppet.say("arena-guard-break", RED);
      return play("block", -9);
    case "parried": {
      const clash = other ? ahead(other.at, other.facing, other.radius + 0.4) : front;
      effects.impact(clash, GOLD, 1);
      effects.sparks(clash, GOLD, 20);
      effects.ring(clash, GOLD, 2.4);
      camera.shake(SHAKES.slight);
      other?.say("arena-parried", GOLD);
      return play("parry");
    }
    case "seized":
      effects.ring(at, RED, radius + 1.6);
      other?.say("arena-critical", EMBER);
      return play("block", -14);
    case "groggy":
      return play("parry", -12);
    case "death":
      effects.dust(at, 10);
      effects.sparks(at, INK, 14);
      return play("fall");
    case "surge":
      puppet.swell(beat.surge);
      effects.ring(at, colourOf(beat.surge.look.aura, RED), radius + 4);
      if (beat.surge.shakes) camera.shake(SHAKES.firm);
      notices.warn(beat.surge);
      return play("surge");
  }
}

/**
 * @param {Extract<ArenaBeat, { beat: "damage" }>} beat
 * @param {Puppet} victim
 * @param {Puppet | undefined} attacker
 * @param {Painter} painter
 */
function stageDamage({ amount, cause, is_critical }, victim, attacker, { effects, camera }) {
  const { at, radius, monster } = victim;
  if (cause !== "hit") {
    const colour = { chip: "#c8c0d6", over_time: VIOLET, hazard: EMBER, consumption: RED }[cause];
    if (cause === "hazard") play("hurt", 7);
    return effects.float(at, `${amount}`, colour, 0.32);
  }
  const away = attacker ? angleTo(attacker.at, at) : victim.facing + Math.PI;
  const wound = ahead(at, away, -0.7 * radius);
  const colour = monster ? INK : RED;
  victim.sinceHurt = 0;
  effects.impact(wound, monster ? EMBER : RED, is_critical ? 1.6 : 0.7);
  effects.sparks(wound, monster ? "#ffc98a" : RED, is_critical ? 26 : 9, away);
  effects.float(
    ahead(at, away, radius + 0.4),
    `${amount}`,
    is_critical ? GOLD : colour,
    is_critical ? 0.8 : 0.46,
  );
  if (is_critical) {
    camera.shake(SHAKES.hard);
    attacker?.say("arena-critical", EMBER);
    return play("critical");
  }
  camera.shake(monster ? SHAKES.slight : SHAKES.firm);
  play(monster ? "hit" : "hurt");
}
