/** `import "dungeonscope"`: the generators and the triangulator. They need no DOM. */

import { generate, loadWasm, triangulate as triangulateInWasm } from "./engine/wasm.js";
import type { Dungeon, DungeonOptions } from "./maps/dungeon.js";
import type { FloorPlan, FloorPlanOptions } from "./maps/floor-plan.js";
import type { Graph, GraphOptions, Triangulation } from "./maps/graph.js";
import type { Algorithm } from "./maps/index.js";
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
  return run("node-map", options);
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
