import type { Algorithm } from "../../maps/index.js";
import { dungeon } from "./dungeon.js";
import { floorPlan } from "./floor-plan.js";
import { graph } from "./graph.js";
import type { Guide } from "./guide.js";
import { maze } from "./maze.js";
import { nodeMap } from "./node-map.js";

export const guides: Record<Algorithm, Guide> = {
  maze,
  graph,
  dungeon,
  "node-map": nodeMap,
  "floor-plan": floorPlan,
};
