// Where a blow will land, the trail that it leaves, and the defences against it. All of it follows
// from the frame alone, so it is there with effects off and after a rewind.

/** @import { Act, Shape } from "../../messages.js" */
/** @import { Puppet } from "../puppet.js" */
/** @import { Pen } from "./pen.js" */
import { colourOf } from "../../art.js";
import { settings } from "../../settings.js";
import { metres, mix, radians, shareOf, TAU } from "../geometry.js";
import { swept } from "../pose.js";
import { THREAT_COLOURS, threatOf } from "./cues.js";
import {
  boldStroke,
  circle,
  EMBER,
  fill,
  GOLD,
  INK,
  line,
  placed,
  star,
  stroke,
  TEAL,
  trace,
} from "./pen.js";

/** A trail fades over this many ticks of the recovery. */
const TRAIL_TICKS = 9;
/** A critical has no hit shape to draw a trail from. */
const CRITICAL_STREAK = { box: { length: 3200, width: 900 } };
const AIM_LINE = 9;
const DASHES = { parryable: undefined, blockable: [0.25, 0.16], unblockable: [0.02, 0.2] };

/** @type {(pen: Pen, puppet: Puppet) => void} A monster's windup, on the ground. */
export function drawTelegraph(pen, { fighter: { act }, at, facing, radius }) {
  if (act?.stage !== "windup" || !act.strike) return;
  const { shape, is_projectile, advance } = act.strike;
  const [threat, share] = [threatOf(act.strike), shareOf(act.progress)];
  const colour = THREAT_COLOURS[threat];
  placed(pen, at, facing, () => {
    if (is_projectile) {
      pen.globalAlpha = mix(0.25, 0.9, share);
      line(pen, [radius, 0], [radius + AIM_LINE * mix(0.3, 1, share), 0]);
      stroke(pen, colour, 0.06, DASHES.blockable);
    }
    if (!shape) return;
    pen.globalAlpha = mix(0.25, 0.45, share);
    trace(pen, shape, share);
    fill(pen, colour);
    pen.globalAlpha = 0.1;
    trace(pen, shape);
    fill(pen, colour);
    pen.globalAlpha = mix(0.5, 1, share);
    stroke(pen, colour, threat === "unblockable" ? 0.12 : 0.05, DASHES[threat]);
    if (advance <= 0) return;
    // A fainter outline shows where a move that carries its owner ends up.
    const metres = advance / 1000;
    pen.globalAlpha = mix(0.2, 0.5, share);
    line(pen, [0, 0], [metres, 0]);
    stroke(pen, colour, metres > 2 * radius ? radius : 0.05, [0.2, 0.4]);
    pen.translate(metres, 0);
    trace(pen, shape);
    stroke(pen, colour, 0.04, DASHES[threat]);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} The ground that a critical holds two fighters on. */
export function drawCritical(pen, { fighter: { act }, at, facing, radius }) {
  if (act?.kind !== "critical") return;
  const rim = radius + 1.2 + (act.stage === "windup" ? 1 - shareOf(act.progress) : 0);
  placed(pen, at, facing, () => {
    star(pen, { x: radius + 0.2, y: 0 }, 16, rim + 0.3, rim);
    fill(pen, "#2a0a14a0");
    stroke(pen, EMBER, 0.06);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function drawTrail(pen, { fighter: { act, aura }, at, facing, side, monster }) {
  const shape = act?.kind === "critical" ? CRITICAL_STREAK : act?.strike?.shape;
  if (!act || !shape || act.stage === "windup") return;
  const strength = act.stage === "active" ? 1 : 1 - act.progress[0] / TRAIL_TICKS;
  if (strength <= 0) return;
  const own = monster && act.strike ? THREAT_COLOURS[threatOf(act.strike)] : TEAL;
  const isEmpowered = aura !== null && settings.now.effects;
  placed(pen, at, facing, () => {
    pen.scale(1, side);
    pen.globalAlpha = (isEmpowered ? 0.24 : 0.14) * strength;
    trace(pen, shape);
    fill(pen, isEmpowered ? colourOf(aura) : own);
    pen.globalAlpha = 0.7 * strength;
    traceTrail(pen, shape, act, isEmpowered ? 1.7 : 1);
    fill(pen, isEmpowered ? colourOf(aura) : own);
    pen.globalAlpha = strength;
    traceTrail(pen, shape, act, 0.4);
    fill(pen, "#fff");
  });
}

/**
 * A crescent for an arc, a streak for a box, and a shock wave for a circle.
 * @type {(pen: Pen, shape: Shape, act: Act, weight: number) => void}
 */
function traceTrail(pen, shape, act, weight) {
  const share = swept(act);
  if ("arc" in shape) {
    const [reach, half, steps] = [metres(shape.arc.reach), radians(shape.arc.degrees) / 2, 16];
    const front = mix(half, -half, share);
    circle(pen, 0, 0, reach, front, half);
    for (let step = 0; step <= steps; step += 1) {
      const depth = Math.sin(Math.PI * (step / steps) ** 2);
      const [angle, inner] = [mix(half, front, step / steps), reach * (1 - 0.33 * weight * depth)];
      pen.lineTo(Math.cos(angle) * inner, Math.sin(angle) * inner);
    }
  } else if ("box" in shape) {
    const tip = metres(shape.box.length) * mix(0.6, 1, share);
    const half = (metres(shape.box.width) / 2) * Math.min(0.7 * weight, 1);
    line(pen, [0.2 * tip, 0], [0.78 * tip, -half], [tip, 0], [0.78 * tip, half]);
  } else {
    const [x, outer] = [
      metres(shape.circle.ahead),
      metres(shape.circle.radius) * mix(0.5, 1, share),
    ];
    circle(pen, x, 0, outer);
    pen.arc(x, 0, outer * (1 - 0.22 * weight), TAU, 0, true);
  }
}

/** @type {(pen: Pen, puppet: Puppet) => void} A raised guard, a parry, or being out of harm's way. */
export function drawDefence(pen, { fighter, at, facing, radius }) {
  const open = fighter.act?.stage === "active" ? fighter.act.kind : null;
  const rim = 1.5 * radius + 0.25;
  placed(pen, at, facing, () => {
    if (open === "roll" || fighter.in_transition) {
      circle(pen, 0, 0, rim - 0.1);
      stroke(pen, TEAL, 0.05, [0.16, 0.14]);
    } else if (open === "parry") {
      circle(pen, 0, 0, rim + 0.1, -1.1, 1.1);
      boldStroke(pen, GOLD, 0.09);
      star(pen, { x: rim + 0.1, y: 0 }, 4, 0.42, 0.1);
      fill(pen, "#fff");
    } else if (fighter.block === "active" || fighter.state === "guard_hit") {
      const isStruck = fighter.state === "guard_hit";
      circle(pen, 0, 0, rim, -1, 1);
      boldStroke(pen, isStruck ? INK : "#8fc0ff", isStruck ? 0.12 : 0.06);
    }
  });
}
