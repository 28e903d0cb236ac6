import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { generators } from "../support/generators.mjs";

const TOO_LARGE = [
  ["generateMaze", { columns: 4097, rows: 4096 }, "columns"],
  ["generateMaze", { columns: 65_536, rows: 65_536 }, "columns"],
  ["generateGraph", { count: 4_000_001 }, "count"],
  ["generateDungeon", { rooms: 10_001 }, "rooms"],
  ["generateDungeon", { rooms: 10_000, maxRoomSize: 64, spread: 32 }, "rooms"],
  ["generateNodeMap", { nodes: 20_001 }, "nodes"],
  ["generateFloorPlan", { rooms: 10_001 }, "rooms"],
  ["generateFloorPlan", { rooms: 10_000, tilesPerCell: 64 }, "tilesPerCell"],
];

/** Runs in a process whose wasm may have 4 MB: far too little for any of those maps. */
async function underCap(url, cases) {
  const library = await import(url);
  await library.init();
  const refused = (call) => {
    try {
      call();
    } catch (error) {
      return error.option ?? String(error);
    }
  };
  const hugeMaze = { algorithm: "maze", options: { seed: 1, columns: 4096, rows: 4096 } };
  const names = [
    ...cases.map(([name, options]) => refused(() => library[name](options))),
    refused(() => library.triangulate(new Float64Array(8_000_002))),
    refused(() => library.generateGraph({ points: new Float64Array(8_000_002) })),
    refused(() => library.exportMap(hugeMaze, "tmx")),
  ];
  console.log(JSON.stringify([names, library.generateMaze({ rows: 3 }).rows]));
}

test("past a limit, a call is refused by name before it allocates, and the next one works", () => {
  const url = new URL("../../dist/index.js", import.meta.url);
  const script = `(${underCap})(...${JSON.stringify([url, TOO_LARGE])})`;
  const caps = ["--wasm-max-mem-pages=64", "--max-old-space-size=64"];
  const [names, rows] = JSON.parse(execFileSync(process.execPath, [...caps, "--eval", script]));
  assert.deepEqual(names, [...TOO_LARGE.map((row) => row[2]), "coordinates", "points", "map"]);
  assert.equal(rows, 3);
});

test("the largest sizes that the manual states are made in full", () => {
  assert.equal(generators.graph({ seed: 1, count: 4_000_000 }).tree.length, 2 * 3_999_999);
  assert.equal(generators.dungeon({ seed: 1, rooms: 10_000 }).rooms.length, 10_000);
  assert.equal(generators["node-map"]({ seed: 1, nodes: 20_000 }).nodes.length, 20_000);
  assert.equal(generators["floor-plan"]({ seed: 1, rooms: 10_000 }).rooms.length, 10_000);
});
