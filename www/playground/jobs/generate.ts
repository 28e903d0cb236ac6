/** The worker's part of making a large map. */

import type { Options } from "../../engine/options.js";
import { generateWithProgress } from "../../engine/wasm.js";
import type { Algorithm, AnyMap } from "../../maps/index.js";
import type { OnProgress } from "./messages.js";

export function generateMap(
  { algorithm, options }: { algorithm: Algorithm; options: Options },
  onProgress: OnProgress,
): AnyMap {
  return generateWithProgress(algorithm, options, onProgress);
}
