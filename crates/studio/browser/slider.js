// Measures the time from moving a slider in the Balance tab to the first win rate for its new value.
// Run it with `node browser/slider.js [moves]`.

import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "./program.js";
import { percentiles } from "./timing.js";

const MOVES = Number(process.argv[2] ?? 40);
const FIGHTS = { orc: 150, warden: 1500 };

/** Runs in the page. It gives the milliseconds until the reading is drawn again. */
function move(slider, to) {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - began));
    });
    observer.observe(document.querySelector(".reading"), { childList: true });
    slider.valueAsNumber = to;
    slider.dispatchEvent(new Event("input"));
  });
}

async function measure(page, hp) {
  await page.getByRole("tab", { name: "Balance" }).click();
  const slider = page.getByRole("spinbutton", { name: "hp", exact: true }).first();
  const delays = [];
  for (let count = 1; count <= MOVES; count += 1) {
    // Readings for the last value have stopped once its report is there.
    await page.locator('.report[aria-busy="false"]').waitFor();
    delays.push(await slider.evaluate(move, hp + count));
  }
  return delays;
}

const browser = await chromium.launch(chromiumOptions);
for (const [id, hp] of Object.entries(FIGHTS)) {
  const server = await serve(tmpdir(), id);
  try {
    const page = await browser.newPage();
    await page.goto(server.address);
    for (const [name, ms] of percentiles(await measure(page, hp))) {
      console.log(`${id}: slider to first win rate, ${name}: ${ms.toFixed(0)} ms`);
    }
    await page.close();
  } finally {
    server.stop();
  }
}
await browser.close();
