import { centres, drag, findPath, health, hold, row, swords } from "./board.js";
import { expect, test } from "./studio.js";

const RAT = swords("enemy.rat = { hp = 100, attack = 4 }");
const OGRE = swords(`[enemy.ogre]
hp = 40
attack = 15
[[enemy.ogre.phase]]
id = "calm"
[[enemy.ogre.phase]]
id = "mad"
at_hp = "70%"
aura = "teal"
icon = "💢"
pose = "roar"
shake = true
warning = "Run!"`);

/** Notes each property that the page animates from now on. */
function watchAnimations(page) {
  return page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.animated = [];
    Element.prototype.animate = function (frames, timing) {
      window.animated.push(...[frames].flat().flatMap(Object.keys));
      return animate.call(this, frames, timing);
    };
  });
}

test("a fight from the gallery is won by dragging", async ({ page, studio }) => {
  await studio.open("--seed 1");
  await page.locator('[data-id="goblin"]').click();
  for (let round = 1; !studio.latest("battle")?.frame.verdict; round++) {
    await expect(page.locator(".round")).toHaveText(`Round ${round}`);
    const paths = await Promise.all(["attack", "shield", "potion"].map((it) => findPath(page, it)));
    const before = studio.latest("battle");
    await drag(
      page,
      paths.find((path) => path.length >= 3),
    );
    await expect.poll(() => studio.latest("battle") === before).toBe(false);
  }
  await expect(page.locator(".verdict h2")).toHaveText("Victory");
  await page.locator(".verdict").getByText("Gallery").click();
  await expect(page.locator('[data-id="goblin"]')).toContainText("Won");
});

test("a target is chosen among four, and takes what it showed", async ({ page, studio }) => {
  await studio.open("war_party --seed 3");
  await drag(page, await findPath(page, "attack", 3));
  await expect(page.locator(".target")).toHaveCount(4);
  await expect(page.locator(".outlook")).toHaveText("Choose a target");
  await expect(page.locator(".arrow:visible")).toHaveCount(4);
  const target = page.getByRole("button", { name: "Berserker" });
  await target.hover();
  await expect(page.locator(".arrow:visible")).toHaveCount(1);
  await expect(page.getByRole("group", { name: "Berserker" }).locator(".arrow")).toBeVisible();
  const shown = await page.locator('[data-actor="berserker#1"] .blow strong').textContent();
  await target.click();
  await expect(page.locator(".recap")).toContainText(
    `Berserker takes ${shown.slice(1)} from Player`,
  );
  await expect(page.locator(".target")).toHaveCount(0);
});

test("a path shows its value as it grows, and stepping back undoes", async ({ page, studio }) => {
  await studio.open("rat", RAT);
  await hold(page, ["0,0", "4,0"]);
  await expect(page.locator(".board .value")).toHaveText("31");
  const [back] = await centres(page, ["3,0"]);
  await page.mouse.move(back.x, back.y);
  await expect(page.locator(".board .value")).toHaveText("22");
  await expect(page.locator(".blow")).toHaveText("−22");
  await page.mouse.up();
  await expect(health(page, "rat#1")).toHaveText("78 / 100");
});

test("a path is built and aimed by keyboard alone", async ({ page, studio }) => {
  await studio.open("rats", `${RAT}\nencounter.rats.enemies = ["rat", "rat"]`);
  const keys = "ArrowUp Space ArrowRight ArrowRight ArrowUp ArrowUp Backspace Digit2";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expect(health(page, "rat#2")).toHaveText("78 / 100");
  await expect(health(page, "rat#1")).toHaveText("100 / 100");
  await page.keyboard.press("p");
  await expect(health(page, "player")).toHaveText("84 / 100");
});

test("an intent has its icon and text, and a status its tooltip", async ({ page, studio }) => {
  await studio.open("golem");
  // 125% of 14, less the 2 armor that the player has in this fight.
  await expect(page.locator(".foe[data-heavy] .intent")).toHaveText("⚔️15HeavyPunch: attack 15");
  await page.locator('.foe [data-id="armor"]').hover();
  await expect(page.getByRole("tooltip")).toHaveText("Armor 8Each hit taken is this much less.");
});

test("a phase brings its aura and its warning, which hold nobody up", async ({ page, studio }) => {
  await studio.open("ogre", OGRE);
  await watchAnimations(page);
  await drag(page, row(3));
  await expect(page.locator(".warning")).toHaveText("Run!");
  await hold(page, row(4));
  await expect(page.locator(".blow")).toHaveText("−22");
  await expect(page.locator(".foe .glow")).toHaveCSS("background-image", /rgb\(0, 128, 128\)/);
  await expect(page.locator(".foe .glow")).toHaveCSS("background-image", /255, 59, 48/);
  expect(await page.evaluate(() => window.animated)).toContain("transform");
});

test("a buff keeps its aura, and its icon stands out", async ({ page, studio }) => {
  await studio.open("berserker");
  await expect(page.locator(".foe")).not.toHaveAttribute("data-aura");
  await page.keyboard.press("p");
  await expect(page.locator('.foe[data-aura] [data-boost][data-id="strength"]')).toBeVisible();
});

test("with effects off nothing is animated, and the round is all told", async ({
  page,
  studio,
}) => {
  await studio.open("ogre", OGRE);
  await page.getByRole("button", { name: "Effects" }).click();
  await watchAnimations(page);
  await drag(page, row(3));
  await expect(page.locator(".foe .name")).toHaveText("ogremad");
  await expect(page.locator(".recap")).toContainText("Player takes 15 from ogre");
  expect(await page.evaluate(() => window.animated)).toEqual([]);
});

test("with reduced motion things fade and do not move", async ({ page, studio }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await studio.open("ogre", OGRE);
  await watchAnimations(page);
  await drag(page, row(3));
  await expect(page.locator(".warning")).toHaveText("Run!");
  await expect(page.locator(".round")).toHaveText("Round 2");
  const animated = new Set(await page.evaluate(() => window.animated));
  expect([...animated].sort()).toEqual(["offset", "opacity"]);
  await expect(page.locator(".foe .figure")).toHaveCSS("animation-name", "none");
});

test("a run sells upgrades, and its win unlocks the next level", async ({ page, studio }) => {
  const pack = swords(`enemy.rat = { hp = 10, attack = 1, reward = 30 }
upgrade.heart = { cost = 25, max_hp = 15 }
difficulty.ascension = { name = "Ascension", levels = true, hp = "+10%" }
run.trip = { always = ["heart"], stage = [{ encounters = ["rat"] }, { encounters = ["rat"] }] }`);
  await studio.open("", pack);
  await expect(page.getByRole("option", { name: "Ascension 1" })).toBeDisabled();
  await page.locator('[data-id="trip"]').click();
  await drag(page, row(3));
  // A key that is still down from the last blow buys nothing.
  await expect(page.locator(".interlude .card")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.locator(".offer").click();
  await expect(health(page, "player")).toHaveText("115 / 115");

  // Playwright says no when it is asked whether to end the run.
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.locator('[data-id="trip"]').click();
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(page.locator(".journey")).toContainText("Stage 2");
  await drag(page, row(3));
  await page.getByRole("button", { name: "Ascension 1" }).click();
  await expect(health(page, "rat#1")).toHaveText("11 / 11");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("four enemies, the board and the player fit, and a finger plays", async ({
    page,
    studio,
  }) => {
    await studio.open("war_party --seed 3");
    const parts = await page.locator(".foe, .board, .player .bar, .top button:visible").all();
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });

    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...others] = await centres(page, await findPath(page, "attack"));
    await touch("touchStart", [first]);
    for (const point of others) await touch("touchMove", [point]);
    await touch("touchEnd", []);
    await page.getByRole("button", { name: "Mage Healer" }).tap();
    await expect(page.locator(".recap")).toContainText("Mage Healer dies");
  });

  test("a path can be built tap by tap", async ({ page, studio }) => {
    await studio.open("rat", RAT);
    for (const { x, y } of await centres(page, [...row(4), "3,0"]))
      await page.touchscreen.tap(x, y);
    await expect(page.locator(".board .value")).toHaveText("15");
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await expect(health(page, "rat#1")).toHaveText("85 / 100");
  });
});
