/** The part of the engine that both wasm builds have. Call `loadWasm` first. */

import type { Algorithm } from "../maps/index.js";
import type { Effort, Options } from "./options.js";
import type { Palette, Run } from "./run.js";
import { effort, palette, Run as WasmRun } from "./wasm.js";

export { loadWasm } from "./wasm.js";

/** Checks options without running them. Throws an `OptionError`. */
export function effortOf(algorithm: Algorithm, options: Options): Effort {
  return effort(algorithm, options);
}

/** Makes a map, with its steps if it is small enough. Throws an `OptionError`. */
export function startRun(algorithm: Algorithm, options: Options): Run {
  return new WasmRun(algorithm, options);
}

export function defaultPalette(dark: boolean): Palette {
  return palette(dark);
}
