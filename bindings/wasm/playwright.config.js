// The studio's settings, with Python's file server in place of the program.

import { defineConfig } from "@playwright/test";
import studio from "../../crates/studio/playwright.config.js";

const PORT = 7890;

export default defineConfig(studio, {
  use: { baseURL: `http://127.0.0.1:${PORT}/` },
  webServer: {
    command: `python3 -m http.server ${PORT} --bind 127.0.0.1`,
    cwd: process.env.SITE,
    port: PORT,
    stderr: "ignore",
  },
});
