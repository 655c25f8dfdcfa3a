// Measures the time from a key press to the end of the drawing of the first frame that shows it,
// and the frame rate, in a fight with the Warden. Run it with `node browser/latency.js [presses]`.
//
// The time starts at the key event's own stamp, so it includes the wait in the browser's queue. It
// ends once the canvas has been rasterised. The compositor and the display come after that.

import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "./program.js";
import { percentiles } from "./timing.js";

const PRESSES = Number(process.argv[2] ?? 200);
const VIEWPORT = { width: 1360, height: 820 };
const TICK_MS = 1000 / 60;
/** Presses are this far apart, and up to as much again, so that they fall anywhere in a frame. */
const GAP_MS = 60;

/** Runs in the page. Lock-on is the key, as it takes effect whatever the player is doing. */
function instrument() {
  const probe = { delays: [], frames: [], isOver: false };
  let [pressedAt, lock, isAnswered, drawnOn] = [null, null, false, null];
  globalThis.probe = probe;
  addEventListener("keydown", ({ code, timeStamp }) => {
    if (code === "KeyQ") [pressedAt, isAnswered] = [timeStamp, false];
  });
  globalThis.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        const frame = JSON.parse(data).answer?.find((reply) => reply.type === "arena")?.frame;
        if (!frame) return;
        isAnswered ||= frame.player.lock !== lock;
        [lock, probe.isOver] = [frame.player.lock, frame.verdict !== null];
      });
    }
  };
  // Each drawing starts with this call. An animation frame without one drew nothing.
  const { resetTransform } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.resetTransform = function () {
    drawnOn = this.canvas;
    resetTransform.call(this);
  };
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    request((now) => {
      drawnOn = null;
      draw(now);
      if (!drawnOn) return;
      probe.frames.push(now);
      if (pressedAt === null || !isAnswered) return;
      // A canvas only records its commands until something needs its pixels.
      createImageBitmap(drawnOn, 0, 0, 1, 1);
      probe.delays.push(performance.now() - pressedAt);
      pressedAt = null;
    });
}

async function measure(page) {
  await page.locator(".arena-cover").click();
  await sleep(1000);
  await page.evaluate(() => globalThis.probe.frames.splice(0));
  while ((await page.evaluate(() => globalThis.probe.delays.length)) < PRESSES) {
    if (await page.evaluate(() => globalThis.probe.isOver)) {
      await page.locator(".verdict .primary").click();
      await page.locator(".arena-cover").click();
    }
    await page.keyboard.press("KeyQ");
    await sleep(GAP_MS * (1 + Math.random()));
  }
  return page.evaluate(() => globalThis.probe);
}

function report({ delays, frames }) {
  for (const [name, ms] of percentiles(delays)) {
    console.log(
      `key to drawn frame, ${name}: ${ms.toFixed(1)} ms, ${(ms / TICK_MS).toFixed(2)} ticks`,
    );
  }
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
  console.log(`${rate.toFixed(1)} frames a second, over ${delays.length} presses`);
}

const server = await serve(tmpdir(), "warden");
const browser = await chromium.launch(chromiumOptions);
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(instrument);
  await page.goto(server.address);
  report(await measure(page));
} finally {
  await browser.close();
  server.stop();
}
