import { expect, test } from "./studio.js";

const PACK = `format = 1
rules = "turn"
card.cut = { copies = 3, do = [{ attack = 7 }] }
card.sift = { copies = 1, cost = 0, do = [{ discard = 1 }] }
card.curse = { copies = 1, unplayable = true }
enemy.rat = { hp = 7, attack = 4 }
encounter.pair.enemies = ["rat", "rat"]`;

test("cards are previewed, aimed, discarded and played to a win", async ({ page, studio }) => {
  await studio.open("pair", PACK);
  const card = (id) => page.locator(`.held[data-id="${id}"]`).first();
  await card("curse").hover();
  await expect(page.locator(".lead")).toContainText("cannot be played");
  await card("sift").click();
  await expect(page.locator(".hand")).toHaveAttribute("data-choice");
  await card("curse").click();
  await expect(page.locator(".held")).toHaveCount(3);

  await card("cut").click();
  await expect(page.locator(".blow")).toHaveCount(2);
  await page.locator(".target").last().click();
  await expect(page.locator(".energy")).toHaveText("2/3");
  await page.keyboard.press("e");
  await expect(page.locator(".round")).toHaveText("Round 2");
  await page.keyboard.press(await card("cut").locator("kbd").textContent());
  await expect(page.locator(".verdict h2")).toHaveText("Victory");
});

test("the deck has a shelf of its own, and six enemies fit a phone", async ({ page, studio }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await studio.open("--seed 1");
  await page.locator(".genre", { hasText: "Deck" }).click();
  await page.locator('[data-id="swarm"]').click();
  await expect(page.locator(".foe")).toHaveCount(6);
  const { x, width } = await page.locator(".foe").last().boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
});
