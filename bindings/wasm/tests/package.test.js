// The installed package, in Node.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Fight, Pack, Replay } from "bossforge";

const RAT = "format = 1\nrules = 'turn'\n[enemy.'쥐']\nhp = 30\nattack = 7\n";
const attack = (amount) => ({ do: "effect", effect: { attack: amount } });

for (const line of readFileSync("replays/hashes.txt", "utf8").trim().split("\n")) {
  const [name, steps, hash] = line.split(" ");
  test(`${name} gives its pinned hash`, () => {
    const replay = Replay.fromBytes(readFileSync(`replays/${name}`));
    const [fight, inputs] = [replay.start(), replay.inputs()];
    for (const input of inputs) fight.step(input);
    assert.deepEqual([inputs.length, fight.hash], [Number(steps), hash]);
  });
}

test("a hosted fight deals what it shows", () => {
  const fight = Fight.start(Pack.fromToml(RAT), "쥐", {
    hosted: true,
    seed: "18446744073709551615",
  });
  assert.equal(fight.opening[0].event, "choice");
  assert.deepEqual(fight.view().enemies[0].intent.damage, { low: 7, high: 7 });
  assert.equal(fight.preview(attack(30)).enemies[0].dies, "yes");
  const { actor, source, hp } = fight.step({ do: "pass" }).find(({ event }) => event === "damage");
  assert.deepEqual([actor, source, hp, fight.outcome], ["player", "쥐#1", 93, null]);
  fight.step(attack(30));
  assert.equal(fight.outcome, "win");
});

test("a run is played by picks", () => {
  const fight = Fight.start(Pack.builtIn("match"), "expedition", { hosted: true });
  fight.step({ do: "effect", effect: { attack_all: 99 } });
  const { about } = fight.view().run.options[0];
  fight.step({ do: "pick", option: 0 });
  const { prompt, news, map } = Fight.load(fight.save()).view().run;
  assert.deepEqual([prompt, news[0].about, map.at(-1).kind], ["route", about, "boss"]);
});

test("a clone, a save and a replay have the same future", () => {
  const fight = Fight.start(Pack.builtIn("souls"), "soldier", { recorded: true });
  const tick = { do: "tick", presses: ["light"] };
  fight.step(tick);
  const replay = Replay.fromBytes(fight.replay().toBytes().buffer);
  const again = replay.start();
  again.step(...replay.inputs());
  const futureOf = (game) => Array.from({ length: 200 }, () => game.step(tick));
  const futures = [fight.clone(), Fight.load(fight.save()), again].map(futureOf);
  assert.deepEqual(futures, Array(3).fill(futureOf(fight)));
});

test("two players each have their controls, and see limbs and zones", () => {
  const fight = Fight.start(Pack.builtIn("souls"), "colossus", { players: 2 });
  const events = fight.step({ do: "tick", partners: [{ presses: ["roll"] }] });
  assert.equal(events.find(({ event }) => event === "action").actor, "player#2");
  assert.equal(fight.view().actors[2].limbs.length, 4);
  while (!fight.step({ do: "tick" }).some(({ event }) => event === "zone"));
  assert.equal(fight.view().zones[0].is_dangerous, true);
});

test("a bad pack or file throws the engine's message", () => {
  const message = /pack.toml:5.*`atack`.*`attack`/;
  assert.throws(() => Pack.fromToml(RAT.replace("attack", "atack")), { name: "Error", message });
  for (const open of [Pack.fromBundle, Fight.load, Replay.fromBytes]) {
    assert.throws(() => open(new Uint8Array(4)), { name: "Error" });
    assert.throws(() => open("game.bundle"), TypeError);
  }
});

test("an illegal input throws and changes nothing", () => {
  const fight = Fight.start(Pack.builtIn("match"), "orc");
  const { hash } = fight;
  for (const [input, message] of [
    [{ do: "path", path: [[0, 0]] }, /at least 3 blocks/],
    [attack(5), /has a board, so it takes paths/],
    [{ do: "dance" }, /unknown variant `dance`/],
    [undefined, /not an input/],
    [{ do: "path", target: 1n }, /BigInt/],
  ]) {
    assert.throws(() => fight.step(input), { message });
  }
  assert.equal(fight.hash, hash);
});

test("a key or a number that would be lost throws and changes nothing", () => {
  const souls = Pack.builtIn("souls");
  const battle = Fight.start(Pack.builtIn("match"), "goblin", { hosted: true });
  const [duel, boss] = [Fight.start(souls, "soldier"), Fight.boss(souls, "warden")];
  for (const [fight, input, message] of [
    [battle, { ...attack(5), targt: 0 }, /`targt`/],
    [battle, { ...attack(5), target: Number.NaN }, /`target` is NaN/],
    [battle, attack(2.5), /`attack` takes a whole number/],
    [battle, attack(2 ** 40), /`attack`/],
    [duel, { do: "tick", heading: 0 / 0 }, /`heading` is NaN/],
    [duel, { do: "tick", aim: -1 / 0 }, /`aim` is infinite/],
    [duel, { do: "tick", aim: Math.random }, /`aim` is not plain data/],
    [boss, { do: "next_move", ticket: 1 }, /`ticket`/],
  ]) {
    const { hash } = fight;
    assert.throws(() => fight.step(input), { message });
    assert.equal(fight.hash, hash);
  }
  for (const [options, message] of [
    [{ seed: Number("x") }, /`seed` is NaN/],
    [{ seed: 2 ** 60 }, /`seed` is too large/],
    [{ max_seconds: 1 / 0 }, /`max_seconds` is infinite/],
    [new Map([["seed", 7]]), /the argument is not plain data/],
  ]) {
    assert.throws(() => Fight.start(souls, "soldier", options), { message });
  }
});

test("a wrong argument is named", () => {
  const pack = Pack.builtIn("match");
  assert.throws(() => Fight.start(pack, "ork"), /`orc`/);
  assert.throws(() => Fight.start(pack, 3), /`id`/);
  assert.throws(() => Fight.start(pack, "orc", { sead: 1 }), /`sead`/);
  assert.throws(() => Fight.start("match", "orc"), /Pack/);
});

test("the manual's examples run", async () => {
  const blocks = [...readFileSync("web.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(blocks.length >= 3);
  writeFileSync("manual.js", blocks.map(([, code]) => code).join(""));
  await import(new URL("../manual.js", import.meta.url));
});

test("a card is played from the hand", () => {
  const fight = Fight.start(Pack.builtIn("deck"), "mudling", { seed: 1 });
  const card = fight.view().deck.hand.findIndex(({ cost }) => cost === 1);
  assert.equal(fight.step({ do: "card", card })[0].event, "card");
  assert.equal(fight.view().deck.energy, 2);
});
