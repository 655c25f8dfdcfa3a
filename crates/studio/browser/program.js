// Finding Chromium, and running `bossforge play`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
const program = process.env.BOSSFORGE ?? join(target, "debug", "bossforge");

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const chromiumOptions = { executablePath: process.env.CHROMIUM ?? onPath };

/** Starts the studio in a folder, on any free port, with more arguments for `play`. */
export async function serve(folder, args = "") {
  const all = [
    "play",
    "--no-open",
    "--json",
    "--port",
    "0",
    "--saves",
    ".saves",
    ...args.split(" ").filter(Boolean),
  ];
  const child = spawn(program, all, { cwd: folder });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "close").then(() => Promise.reject(new Error(errors))),
  ]);
  const stop = () => child.kill("SIGKILL") && once(child, "close");
  return { address: JSON.parse(line).address, stop, errors: () => errors };
}
