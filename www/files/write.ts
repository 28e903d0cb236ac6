/** From a caller's map to the text of a file. */

import { Export } from "../engine/wasm.js";
import { type Algorithm, algorithms } from "../maps/index.js";
import { difference, isFields } from "./difference.js";

export interface Recipe {
  algorithm: Algorithm;
  options: unknown;
}

const reasons = {
  missing: "is missing",
  added: "is not a field of a map, and would be lost",
  changed: "is not what the map's options make",
  length: "is not as long as the map's options make it",
};

/** Makes a map in the engine, and lends it to `use`. */
export function withExport<Result>(
  { algorithm, options }: Recipe,
  format: string,
  use: (made: Export) => Result,
  onProgress: (share: number) => void = () => {},
): Result {
  const made = new Export(algorithm, options, format, onProgress);
  try {
    return use(made);
  } finally {
    made.free();
  }
}

export function isAlgorithm(name: unknown): name is Algorithm {
  return algorithms.includes(name as Algorithm);
}

function refusal(option: string, code: string, reason: string): Error {
  return Object.assign(new Error(`${option} ${reason}`), { option, code });
}

/** Only the options go into the engine, so nothing else in `map` can upset it. */
export function writeMap(map: unknown, format: unknown): string {
  if (!isFields(map)) throw refusal("map", "notMap", "must be a map that a generator returned");
  const { algorithm, options } = map;
  if (!isAlgorithm(algorithm)) {
    throw refusal("map.algorithm", "algorithm", `must be one of ${algorithms.join(", ")}`);
  }
  if (!isFields(options)) throw refusal("map.options", "notObject", "must be an object");
  return withExport({ algorithm, options }, typeof format === "string" ? format : "", (made) => {
    const found = difference(made.map(), map, true);
    if (found) throw refusal(`map${found.path}`, "changed", reasons[found.kind]);
    return made.text();
  });
}
