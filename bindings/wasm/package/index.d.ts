/// <reference lib="esnext.disposable" />

export type * from "./shapes/action.js";
export type * from "./shapes/boss.js";
export type * from "./shapes/common.js";
export type * from "./shapes/turn.js";
export { Fight, Pack, Replay } from "./wasm/engine.js";
