// The fixture: a studio of the test's own in an empty folder. Any console error fails the test.

import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "./program.js";

export { expect };

export const test = base.extend({
  studio: async ({ page, context }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "bossforge-"));
    const errors = [];
    let server;
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    const studio = {
      /** Every reply that the page has been sent, in order. */
      replies: [],
      /** A test that means to cause one takes it out of here. */
      errors,
      /** The latest reply of a type. */
      latest: (type) => studio.replies.findLast((reply) => reply.type === type),
      read: (name) => readFile(join(folder, name), "utf8"),
      async write(name, text) {
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await writeFile(join(folder, name), text);
      },
      kill: () => server.stop(),
      /** Runs `play` with these arguments, on this `bossforge.toml` if one is given. */
      async open(args = "", pack = undefined) {
        if (pack) await studio.write("bossforge.toml", pack);
        server = await serve(folder, args);
        await page.goto(server.address);
        await expect(page.locator("main > *").first()).toBeVisible();
      },
    };
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const { answer, news } = JSON.parse(payload);
        studio.replies.push(...(answer ?? news));
      }),
    );
    await use(studio);
    await Promise.all(context.pages().map((each) => each.close()));
    await server?.stop();
    await rm(folder, { recursive: true });
    expect(errors).toEqual([]);
    expect(server?.errors() ?? "").not.toContain("panicked");
  },
});
