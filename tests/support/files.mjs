// Maps of every shape that a file has to hold, and a folder to write them in.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generators } from "./generators.mjs";

export const samples = [
  ["maze", { seed: 2 ** 32 - 1, start: [3, 2], frontier: "cells" }],
  ["maze", { columns: 1, rows: 1 }],
  ["graph", {}],
  ["graph", { count: 0 }],
  ["graph", { points: [0.1 + 0.2, 1e-7, -5, 1e21, 3, 3, 3, 3, 7, -2.5], superTriangle: 2.5 }],
  ["dungeon", { rooms: 6, loopChance: 1 }],
  ["dungeon", { rooms: 1 }],
  ["node-map", { curves: 3 }],
  [
    "node-map",
    {
      curves: [
        [0, 0, 500.5, 400, 900, 0],
        [0, 600, 900, 700],
      ],
    },
  ],
  ["node-map", { nodes: 2, curves: [[0, 0, 900, 0]] }],
  ["floor-plan", { tilesPerCell: 5 }],
  ["floor-plan", { rooms: 1, tilesPerCell: 3 }],
].map(([algorithm, options]) => generators[algorithm]({ seed: 7, ...options }));

export const sample = (algorithm) => samples.find((map) => map.algorithm === algorithm);

export const hasTiles = ({ algorithm }) => algorithm !== "graph" && algorithm !== "node-map";

/** Every format that `importMap` reads this map from. */
export const formatsOf = (map) => (hasTiles(map) ? ["json", "tmj", "tmx"] : ["json"]);

/** Gives paths in a folder that goes with the test, and writes the file if given its content. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "dungeonscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
