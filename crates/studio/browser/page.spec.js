import { drag, health, row, swords } from "./board.js";
import { expect, test } from "./studio.js";

const RAT = swords("enemy.rat = { hp = 100, attack = 4 }");

test("everything is in Korean and in English, and the choice is kept", async ({ page, studio }) => {
  await studio.open("orc --seed 2 --lang ko");
  await page.getByRole("button", { name: "턴 넘기기" }).click();
  await expect(page.locator(".round")).toHaveText("2라운드");
  await expect(page.locator(".log")).toContainText("오크의");
  const latin = async () => new Set((await page.locator("main").innerText()).match(/[a-z]{2,}/gi));
  expect(await latin()).toEqual(new Set(["HP", "Space", "Enter"]));

  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.locator(".round")).toHaveText("Round 2");
  await expect(page.locator(".log")).toContainText("Orc uses");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await page.locator("main").innerText()).not.toMatch(/[가-힣]/);
});

test("every built-in enemy has a figure of its own", async ({ page, studio }) => {
  await studio.open();
  const sources = [];
  for (const genre of await page.locator(".genre").all()) {
    await genre.click();
    const figures = page.locator('[data-kind="enemy"] .figure');
    sources.push(...(await figures.evaluateAll((all) => all.map((it) => it.getAttribute("src")))));
  }
  expect(new Set(sources.filter((src) => src.startsWith("art/"))).size).toBe(39);
  expect(sources).toHaveLength(39);
});

test("a pack brings its own image, and its text stays text", async ({ page, studio }) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  await studio.write(
    "art/쥐 1.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" width="37" height="9"/>',
  );
  const pack = swords(`[enemy.rat]
name = "${markup}"
flavour = "${markup}"
image = "art/쥐 1.svg"
hp = 100
attack = 1
move.bite = { name = "${markup}", do = [{ attack = 1 }] }
phase = [{ id = "a" }, { id = "b", name = "${markup}", warning = "${markup}", at_hp = "90%", aura = "url(x)" }]`);
  await studio.open("", pack);
  await expect(page.locator(".fight strong")).toHaveText(markup);
  await page.locator(".fight").click();
  await expect(page.locator(".foe .figure")).toHaveJSProperty("naturalWidth", 37);
  await drag(page, row(3));
  await expect(page.locator(".warning")).toHaveText(markup);
  await expect(page.locator(".timeline")).toContainText(markup);
  await expect(page.locator("b, img[src=x]")).toHaveCount(0);
});

test("the gallery keeps the fight, and goes back to it", async ({ page, studio }) => {
  await studio.open("rat", RAT);
  await page.keyboard.press("p");
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(health(page, "player")).toHaveText("96 / 100");
});

test("a second tab takes the fight, and the first can take it back", async ({ page, studio }) => {
  await studio.open("rat", RAT);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(page.getByText("open in another tab")).toBeVisible();
  await drag(second, row(3));
  await expect(health(second, "rat#1")).toHaveText("85 / 100");

  await page.getByRole("button", { name: "Play here" }).click();
  await expect(health(page, "rat#1")).toHaveText("85 / 100");
  await expect(second.getByText("open in another tab")).toBeVisible();
});

test("a dropped connection is shown, comes back, and loses nothing", async ({ page, studio }) => {
  let [isDown, current] = [false, undefined];
  await page.routeWebSocket(/session/, (socket) => {
    current = socket;
    if (isDown) socket.close();
    else socket.connectToServer();
  });
  await studio.open("rat", RAT);
  await drag(page, row(3));
  await expect(health(page, "rat#1")).toHaveText("85 / 100");
  isDown = true;
  await current.close();
  await expect(page.getByText("not answering")).toBeVisible();
  isDown = false;
  await expect(page.getByText("not answering")).toBeHidden();
  await drag(page, row(3));
  await expect(health(page, "rat#1")).toHaveText("70 / 100");
});
