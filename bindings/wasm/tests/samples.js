// Prints one of each shape of input, event, view and preview that some fights have, as TypeScript.
// It compiles only if the package's types are true.

import { readdirSync, readFileSync } from "node:fs";
import { Fight, Pack, Replay } from "bossforge";

const samples = new Map();

function note(type, value) {
  const shape = JSON.stringify(value, (_, it) => (typeof it === "number" ? 0 : it));
  samples.set(shape, `(${JSON.stringify(value)}) satisfies bossforge.${type};`);
}

function play(fight, inputs) {
  for (const [index, input] of inputs.entries()) {
    if (fight.outcome) return;
    if (input.do === "pass" || input.do === "path") note("Preview", fight.preview(input));
    note("Input", input);
    for (const event of fight.step(input)) note("Event", event);
    if (input.do !== "tick" || index % 30 === 0) note("View", fight.view());
  }
}

for (const name of readdirSync("replays").filter((name) => name.endsWith(".replay"))) {
  const replay = Replay.fromBytes(readFileSync(`replays/${name}`));
  play(replay.start(), replay.inputs());
}

const match = Pack.builtIn("match");
for (const id of match.enemies) {
  const round = [{ do: "effect", effect: { attack_all: 15 } }, { do: "pass" }];
  const fight = Fight.start(match, id, { hosted: true });
  for (let count = 0; count < 20; count++) {
    play(fight, fight.view().player.is_stunned ? round.slice(1) : round);
  }
}

const souls = Pack.builtIn("souls");
const buttons = ["light", "heavy", "parry", "roll", "lock_on", "skill", "item", "light"];
const tick = (_, at) => ({ do: "tick", presses: at % 40 ? [] : [buttons[(at / 40) % 8]] });
for (const id of souls.enemies) play(Fight.start(souls, id), Array.from({ length: 900 }, tick));

console.log(`import type * as bossforge from "bossforge";\n${[...samples.values()].join("\n")}`);
