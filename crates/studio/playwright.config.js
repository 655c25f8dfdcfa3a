// The browser tests drive the real program in the Chromium that is on this machine.

import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./browser/program.js";

export default defineConfig({
  testDir: "browser",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: { width: 1360, height: 820 }, launchOptions: chromiumOptions },
});
