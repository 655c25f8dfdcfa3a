import { readFile } from "node:fs/promises";
import { expect, test } from "./studio.js";

const frame = (studio, genre) => ({ ...studio.latest(genre)?.frame, beats: [] });
const press = (page, name) => page.getByRole("button", { name }).click();

async function step(page, studio, times) {
  for (let count = 0; count < times; count++) {
    const before = studio.latest("battle");
    await press(page, "Step");
    await expect.poll(() => studio.latest("battle") !== before).toBe(true);
  }
}

async function saveReplay(page) {
  const download = page.waitForEvent("download");
  await press(page, "Save replay");
  return readFile(await (await download).path());
}

async function openReplay(page, buffer) {
  await page.locator(".home").click();
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a replay");
  await (await chooser).setFiles({ name: "버그.replay", mimeType: "text/plain", buffer });
}

test("a replay can still be read after its link is clicked", async ({ page, studio }) => {
  await page.addInitScript(() => {
    globalThis.revoked = 0;
    URL.revokeObjectURL = () => globalThis.revoked++;
  });
  await studio.open("orc");
  await saveReplay(page);
  expect(await page.evaluate(() => globalThis.revoked)).toBe(0);
});

test("a run goes on after a restart, and waits while a fight is played", async ({
  page,
  studio,
}) => {
  await studio.open("journey --seed 1");
  await step(page, studio, 3);
  const before = frame(studio, "battle");

  await page.goto("about:blank");
  await studio.kill();
  studio.replies.length = 0;
  await studio.open();
  await expect.poll(() => frame(studio, "battle")).toEqual(before);

  await page.locator(".home").click();
  await page.locator('[data-id="orc"]').click();
  await expect(page.locator(".top h1")).toContainText("Orc");
  await page.locator(".home").click();
  await press(page, "Continue your run");
  await expect.poll(() => frame(studio, "battle")).toEqual(before);
  await expect(page.locator(".battle")).toBeVisible();
});

test("a saved replay opens, scrubs and is taken over", async ({ page, studio }) => {
  await studio.open("orc --seed 1");
  await step(page, studio, 1);
  const first = frame(studio, "battle");
  await step(page, studio, 2);
  await openReplay(page, await saveReplay(page));

  await expect(page.locator(".review")).toContainText("Orc · seed 1");
  const slider = page.locator(".history input");
  await expect(slider).toHaveAttribute("max", "3");
  await slider.fill("1");
  await expect.poll(() => frame(studio, "battle")).toEqual(first);

  await press(page, "Take over from here");
  await expect(page.getByRole("combobox", { name: "Controls" })).toHaveValue("");
  await page.keyboard.press("KeyP");
  await expect(page.locator(".review")).toBeHidden();
  await expect(slider).toHaveAttribute("max", "2");
});

test("a replay in real time plays by itself, and stops at its end", async ({ page, studio }) => {
  await studio.open("warden --seed 1 --bot expert");
  await expect.poll(() => frame(studio, "arena").tick).toBeGreaterThan(40);
  await press(page, "Pause");
  const replay = await saveReplay(page);
  const ticks = JSON.parse(replay).steps.length - 1;
  await openReplay(page, replay);

  await expect.poll(() => frame(studio, "arena").tick).toBe(ticks);
  await expect(page.locator(".arena-chips .paused")).toBeVisible();
});

test("a damaged replay is refused, and the game goes on", async ({ page, studio }) => {
  await studio.open("orc --seed 1");
  await openReplay(page, (await saveReplay(page)).subarray(0, 2000));
  await expect(page.locator(".notices")).toContainText("`버그.replay` is damaged");
  await press(page, "Dismiss");
  await expect(page.locator(".notices")).toBeEmpty();
  await expect(page.getByRole("link", { name: /Orc/ })).toBeVisible();
});
