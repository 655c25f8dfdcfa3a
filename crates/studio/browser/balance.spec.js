import { health, swords } from "./board.js";
import { expect, test } from "./studio.js";

const ogre = (hp) =>
  swords(`[enemy.ogre]
hp   = ${hp} # as tough as it looks
attack = 60`);

test("a slider moves the win rate and the report, and is saved", async ({ page, studio }) => {
  await studio.open("ogre", ogre(500));
  await page.getByRole("tab", { name: "Balance" }).click();
  const [rate, report] = [page.locator(".reading strong"), page.frameLocator("iframe")];
  await expect(rate).toHaveText("0.0%");
  await expect(report.locator(".findings")).toContainText("100% of deaths come from");

  await page.getByRole("slider", { name: "hp" }).fill("0");
  await expect(page.locator(".reading .fault").first()).toBeVisible();
  await page.getByRole("slider", { name: "hp" }).fill("10");
  await expect(rate).toHaveText("100.0%");
  await expect(report.locator(".command").first()).toContainText("enemy.ogre.hp=10");

  await page.getByRole("button", { name: "Save to the pack" }).click();
  await expect.poll(() => studio.read("bossforge.toml")).toBe(ogre(10));
  await expect(page.getByRole("button", { name: "Save to the pack" })).toBeDisabled();
  await page.getByRole("tab", { name: "Fight" }).click();
  await expect(health(page, "ogre#1")).toHaveText("10 / 10");
});

test("a built-in monster is measured in Korean, and cannot be saved", async ({ page, studio }) => {
  await studio.open("soldier --lang ko");
  await page.getByRole("tab", { name: "밸런스" }).click();
  await page.getByRole("spinbutton", { name: "hp", exact: true }).fill("1");
  await expect(page.locator(".reading strong")).toHaveText("100.0%");
  await expect(page.frameLocator("iframe").locator("h1")).toHaveText("병사");
  await expect(page.getByRole("button", { name: "팩에 저장" })).toBeDisabled();
});
