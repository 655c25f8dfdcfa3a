// The player's folder and a bundle, on a plain file server. `check` names the folder in SITE.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { drag, findPath, health } from "../../../crates/studio/browser/board.js";

const test = base.extend({
  /** Any error in the page fails the test, unless the test takes it out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

const attack = async (page) => drag(page, await findPath(page, "attack", 3));

/** Saves a replay, and gives its path and the events that the program prints from it. */
async function sendBack(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save replay" }).click();
  const path = join(process.env.SITE, "..", "sent.replay");
  await (await download).saveAs(path);
  const replay = (...flags) => `${execFileSync(process.env.BOSSFORGE, ["replay", path, ...flags])}`;
  replay("--verify");
  return { path, events: replay("--json").trim().split("\n").map(JSON.parse) };
}

test("a match battle is played from the gallery, and its replay comes back", async ({ page }) => {
  await page.goto("player/");
  await page.locator('[data-id="orc"]').click();
  await expect(health(page, "orc#1")).toHaveText("150 / 150");
  await attack(page);
  await expect(page.locator(".recap")).toContainText("Orc");
  const { path, events } = await sendBack(page);
  const { hp } = events.findLast((it) => it.event === "damage" && it.actor === "orc#1");
  await expect(health(page, "orc#1")).toHaveText(`${hp} / 150`);

  await page.getByRole("button", { name: "Designer" }).click();
  await expect(page.getByRole("tab", { name: "Balance" })).toBeHidden();
  await page.locator(".home").click();
  await page.locator(".open-replay input").setInputFiles(path);
  await expect(page.getByRole("button", { name: "Take over from here" })).toBeVisible();
});

test("a link opens a fight in real time, and its replay comes back", async ({ page }) => {
  await page.goto("player/?pack=game.bundle&pack=souls.bundle&play=warden&seed=4");
  await expect(page.locator(".top h1")).toContainText("Warden");
  await page.locator(".arena-cover").click();
  await expect(async () => {
    await page.keyboard.press("Space");
    const { events } = await sendBack(page);
    expect(events).toContainEqual(expect.objectContaining({ event: "action", kind: "roll" }));
    expect(events).toContainEqual(expect.objectContaining({ event: "move", actor: "warden#1" }));
  }).toPass();
});

test("every attempt outlasts a reload, and all come back as one file", async ({ page }) => {
  const save = page.getByRole("button", { name: "Save all attempts" });
  for (const seed of [1, 2]) {
    await page.goto(`player/?play=slime&seed=${seed}`);
    await expect(page.locator(".board")).toBeVisible();
    await expect(async () => {
      if (!(await save.isVisible()) || !(await save.textContent()).includes(`(${seed})`)) {
        await attack(page);
      }
      await expect(save).toContainText(`(${seed})`, { timeout: 2000 });
    }).toPass();
  }
  const download = page.waitForEvent("download");
  await save.click();
  const path = join(process.env.SITE, "..", "sent.playtest");
  await (await download).saveAs(path);
  const { results } = JSON.parse(
    execFileSync(process.env.BOSSFORGE, ["playtests", path, "--json"]),
  );
  expect(results).toMatchObject([{ id: "slime", runs: 2, testers: 1 }]);
});

test("a run outlasts a reload, and a damaged save is reported and kept", async ({ page }) => {
  const saves = () =>
    page.evaluate(() => Object.keys(localStorage).filter((it) => /save$/.test(it)));
  await page.goto("player/?play=journey&seed=1");
  await expect(page.locator(".board")).toBeVisible();
  await attack(page);
  await expect.poll(saves).toHaveLength(1);
  const before = await sendBack(page);
  await page.reload();
  expect((await sendBack(page)).events).toEqual(before.events);

  const [key] = await saves();
  await page.evaluate(
    (key) => localStorage.setItem(key, localStorage.getItem(key).slice(0, -9)),
    key,
  );
  await page.reload();
  await expect(page.locator(".notices")).toContainText("run.kept-1.save");
  expect(await saves()).toEqual([key.replace("run.", "run.kept-1.")]);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a missing bundle and a damaged one are explained", async ({ page, errors }) => {
    await page.goto("player/?pack=<b>없음.bundle");
    await expect(page.locator(".failure")).toContainText(
      "`<b>없음.bundle` 파일을 가져오지 못했습니다",
    );
    expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
    await page.goto("player/?pack=index.html");
    await expect(page.locator(".failure")).toContainText("번들");
  });
});

test("the package itself runs in a browser, with no bundler", async ({ page }) => {
  await page.goto("player/");
  const hash = await page.evaluate(async () => {
    const { Replay } = await import("../index.js");
    const replay = Replay.fromBytes(await (await fetch("../turn-whole.replay")).arrayBuffer());
    const fight = replay.start();
    for (const input of replay.inputs()) fight.step(input);
    return fight.hash;
  });
  expect(await (await page.request.get("hashes.txt")).text()).toMatch(
    RegExp(`turn-whole.* ${hash}`),
  );
});
