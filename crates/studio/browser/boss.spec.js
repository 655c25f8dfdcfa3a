import { expect, test } from "./studio.js";

const PACK = `format = 1
rules = "boss"
[enemy.knight]
hp = 1000
move.cut.range = [0, 3]
move.leap.range = [5, 9]
phase = [{ id = "whole" }, { id = "cracked", at_hp = "75%", timeout = "60s" }]`;

test("a boss alone follows the distance, damage and signals", async ({ page, studio }) => {
  await studio.open("knight", PACK);
  const [doing, press] = [
    page.locator(".intent"),
    (name) => page.getByRole("button", { name }).click(),
  ];
  await page.getByLabel("I end each move myself").check();
  await expect(doing).toHaveText("cut");
  await page.getByLabel("Distance").first().fill("6000");
  await expect(page.locator(".levers output").first()).toHaveText("6.0 m");
  await press("Finish move");
  await expect(page.locator(".band[data-current] strong")).toHaveText("leap");
  await press("−25%");
  await press("Safe point");
  await expect(doing).toHaveText("Changing to cracked");
  await press("End transition");
  await expect(doing).toHaveText("leap");
  await page.getByLabel("Damage", { exact: true }).fill("750");
  await press("Deal");
  await expect(page.locator(".verdict h2")).toHaveText("Victory");
});
