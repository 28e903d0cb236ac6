import type { Dungeon } from "./dungeon.js";
import type { FloorPlan } from "./floor-plan.js";
import type { Graph } from "./graph.js";
import type { Maze } from "./maze.js";
import type { NodeMap } from "./node-map.js";

export type AnyMap = Maze | Graph | Dungeon | NodeMap | FloorPlan;
export type Algorithm = AnyMap["algorithm"];

export const algorithms: readonly Algorithm[] = [
  "maze",
  "graph",
  "dungeon",
  "node-map",
  "floor-plan",
];
