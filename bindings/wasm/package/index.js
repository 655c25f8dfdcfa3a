// The entry for browsers and bundlers. Importing it fetches the engine.

import init from "./wasm/engine.js";

await init();

export { Fight, Pack, Replay } from "./wasm/engine.js";
