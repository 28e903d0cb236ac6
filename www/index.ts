/** `import "dungeonscope"`: the generators, the triangulator and files. They need no DOM. */

import {
  generate,
  loadWasm,
  tilesetImage as tilesetInWasm,
  triangulate as triangulateInWasm,
} from "./engine/wasm.js";
import { mapOfFile, readFile, withOwnCurves } from "./files/read.js";
import { writeMap } from "./files/write.js";
import type { Dungeon, DungeonOptions } from "./maps/dungeon.js";
import type { FloorPlan, FloorPlanOptions } from "./maps/floor-plan.js";
import type { Graph, GraphOptions, Triangulation } from "./maps/graph.js";
import type { Algorithm, AnyMap } from "./maps/index.js";
import type { Maze, MazeOptions } from "./maps/maze.js";
import type { NodeMap, NodeMapOptions } from "./maps/node-map.js";

export type * from "./maps/dungeon.js";
export type * from "./maps/floor-plan.js";
export type * from "./maps/graph.js";
export type { Algorithm, AnyMap } from "./maps/index.js";
export type * from "./maps/maze.js";
export type * from "./maps/node-map.js";
export { type PointsError, parsePoints } from "./points/parse.js";

let isReady = false;

export type ExportFormat = "json" | "svg" | "tmj" | "tmx";

/** Loads the engine. Await it once, before any other call. */
export async function init(): Promise<void> {
  await loadWasm();
  isReady = true;
}

function requireInit(): void {
  if (!isReady) throw new Error("dungeonscope is not loaded yet: await init() first");
}

function run<Result>(algorithm: Algorithm, options: unknown): Result {
  requireInit();
  return generate(algorithm, options);
}

/** A perfect maze, by randomized Prim. */
export function generateMaze(options?: Partial<MazeOptions>): Maze {
  return run("maze", options);
}

/** Points linked by a minimum spanning tree and a few loops, from their Delaunay triangulation. */
export function generateGraph(options?: Partial<GraphOptions>): Graph {
  return run("graph", options);
}

/** Rooms and corridors on a tile grid. */
export function generateDungeon(options?: Partial<DungeonOptions>): Dungeon {
  return run("dungeon", options);
}

/** A run map of linked nodes along Bezier curves. */
export function generateNodeMap(options?: Partial<NodeMapOptions>): NodeMap {
  return run("node-map", withOwnCurves(options));
}

/** Rooms of several cells, with one door for each pair that touches. */
export function generateFloorPlan(options?: Partial<FloorPlanOptions>): FloorPlan {
  return run("floor-plan", options);
}

/** The exact Delaunay triangulation of flat `x, y` coordinates. */
export function triangulate(coordinates: Float64Array | readonly number[]): Triangulation {
  requireInit();
  return triangulateInWasm(coordinates);
}

/**
 * The text of a map's file. `tmj` and `tmx` are Tiled's, for a maze, dungeon or floor plan.
 *
 * A file says that its options make it again, so a map that was changed is refused, by the field.
 */
export function exportMap(map: AnyMap, format: ExportFormat): string {
  requireInit();
  return writeMap(map, format);
}

/** The map in a `json`, `tmj` or `tmx` file that `exportMap` wrote. */
export function importMap(text: string): AnyMap {
  requireInit();
  return mapOfFile(readFile(text));
}

/** The bytes of `tileset.png`, which the Tiled files expect beside them. */
export function tilesetImage(): Uint8Array {
  requireInit();
  return tilesetInWasm();
}
