import { drag, health, row, swords } from "./board.js";
import { expect, test } from "./studio.js";

const ogre = (hp) =>
  swords(`[enemy.ogre]
hp = ${hp}
attack = 1
move.poke = { do = [{ attack = 1 }] }
move.roar = { from_phase = "mad", do = [{ attack = 9 }] }
phase = [{ id = "calm" }, { id = "mad", at_hp = "60%", enrage_after = 3 }]`);

test("a saved file reloads the fight, and a broken one does not stop it", async ({
  page,
  studio,
}) => {
  await studio.open("ogre", ogre(100));
  await drag(page, row(3));
  await expect(health(page, "ogre#1")).toHaveText("85 / 100");
  await studio.write("bossforge.toml", ogre(200));
  await expect(health(page, "ogre#1")).toHaveText("185 / 200");

  await studio.write("bossforge.toml", ogre('"lots"'));
  await expect(page.locator(".problems pre")).toContainText("bossforge.toml:5");
  await page.keyboard.press("p");
  await expect(health(page, "player")).toHaveText("98 / 100");
  await studio.write("bossforge.toml", ogre(300));
  await expect(health(page, "ogre#1")).toHaveText("285 / 300");
  await expect(page.locator(".problems")).toBeEmpty();
});

test("the panel explains, forces, rewinds and starts in a phase", async ({ page, studio }) => {
  await studio.open("ogre", ogre(100));
  await expect(page.locator(".mind li")).toHaveText(["poke100%", "roarnot before the phase mad"]);
  await page.getByLabel("Choose a move").selectOption("roar");
  await page.getByRole("button", { name: "Force it" }).click();
  await expect(page.locator(".intent")).toContainText("roar: attack 9");
  await drag(page, row(4));
  await expect(page.locator(".log")).toContainText("(22 base + 0 bonus)");

  await page.getByRole("button", { name: "Rewind" }).click();
  await expect(health(page, "ogre#1")).toHaveText("100 / 100");
  await expect(page.locator(".now")).toHaveText("The start");
  await page.getByRole("button", { name: "Step" }).click();
  await expect(health(page, "ogre#1")).toHaveText("78 / 100");

  await page.getByText("Set-up").click();
  await page.getByLabel("Start in phase").selectOption("mad");
  await page.getByRole("button", { name: "Restart" }).click();
  await expect(health(page, "ogre#1")).toHaveText("60 / 100");
  await expect(page.locator(".clocks p")).toHaveText("mad for 0 turns · Enrages in 3 turns");
  await expect(page.locator(".timeline polyline.enrage")).toHaveCount(1);
});

test("a bot takes a battle over, and finishes it", async ({ page, studio }) => {
  await studio.open("ogre", ogre(100));
  await page.getByLabel("Speed").selectOption("4");
  await page.getByLabel("Controls").selectOption("expert");
  await expect(page.locator(".verdict h2")).toHaveText("Victory");
});

test("a bot that is paused stays so through a reload and a refresh", async ({ page, studio }) => {
  const resume = page.getByRole("button", { name: "Resume" });
  await studio.open("ogre --bot expert", ogre(9000));
  await expect(page.locator(".now")).toContainText("After round");
  await page.getByRole("button", { name: "Rewind" }).click();
  await studio.write("bossforge.toml", ogre(8000));
  await expect(health(page, "ogre#1")).toContainText("/ 8000");
  await expect(resume).toBeEnabled();
  await page.reload();
  await expect(resume).toBeEnabled();
});

test("real time is stepped, handed to a bot, paused and rewound", async ({ page, studio }) => {
  const tick = () => studio.latest("arena").frame.tick;
  const panel = page.locator(".panel");
  await studio.open("warden --seed 1");
  await panel.getByRole("button", { name: "Step" }).click();
  await expect(page.locator(".now")).toHaveText("0.0 s · tick 1");

  await panel.getByLabel("Controls").selectOption("expert");
  await expect(page.locator(".mind .why")).toContainText("The Warden");
  await expect.poll(tick).toBeGreaterThan(150);
  await panel.getByRole("button", { name: "Pause" }).click();
  await panel.getByRole("slider").fill("130");
  await expect(page.locator(".now")).toContainText("tick 130");
  await panel.getByRole("button", { name: "Rewind" }).click();
  await expect.poll(tick).toBe(10);
});
