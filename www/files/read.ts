/** From an exported file back to its map, which is made again and compared with the file's. */

import type { Export } from "../engine/wasm.js";
import type { AnyMap } from "../maps/index.js";
import { difference, type Fields, isFields } from "./difference.js";
import { causes, fault } from "./faults.js";
import { type Content, readContent } from "./syntax.js";
import { isAlgorithm, type Recipe, withExport } from "./write.js";

const FORMAT = 1;

const isEncoded = (tiles: unknown) => typeof tiles === "string" && !tiles.includes(",");

export type MapFile = Content & Recipe;

export function readFile(text: unknown): MapFile {
  const content = readContent(text);
  const { format, algorithm, options } = content.fields;
  if ((format ?? algorithm ?? options) === undefined) throw fault(causes.notMap);
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    throw fault(causes.format);
  }
  if (format > FORMAT) throw fault(causes.newer(format, FORMAT));
  if (!isAlgorithm(algorithm)) throw fault(causes.algorithm);
  if (!isFields(options)) throw fault(causes.options);
  if (Object.values(content.layers ?? {}).some(isEncoded)) throw fault(causes.encoded);
  return { ...content, algorithm, options: withOwnCurves(options) };
}

/** A file keeps `curves` for a count, and lists given curves as `ownCurves: [{ points }]`. */
export function withOwnCurves(options: unknown): unknown {
  if (!isFields(options) || !Array.isArray(options.ownCurves) || "curves" in options)
    return options;
  const { ownCurves, ...others } = options;
  return { ...others, curves: ownCurves.map((curve) => curve?.points) };
}

/** Throws the engine's own error for a bad option. */
export function mapOfFile(file: MapFile, onProgress?: (share: number) => void): AnyMap {
  const verified = (made: Export) => {
    const { fields, layers } = readContent(made.text());
    compare(fields, file.fields, "");
    if (layers) compare(layers, file.layers, "layers.");
    return made.map();
  };
  return withExport(file, file.layers ? "tmj" : "json", verified, onProgress);
}

function compare(made: Fields, given: unknown, prefix: string): void {
  const found = difference(made, given);
  if (!found || found.kind === "added") return;
  throw fault(causes[found.kind](prefix + found.path.slice(1)));
}
