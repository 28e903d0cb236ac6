// The built package, loaded, with its generators by name.

import * as dungeonscope from "../../dist/index.js";

await dungeonscope.init();

export const generators = {
  maze: dungeonscope.generateMaze,
  graph: dungeonscope.generateGraph,
  dungeon: dungeonscope.generateDungeon,
  "node-map": dungeonscope.generateNodeMap,
  "floor-plan": dungeonscope.generateFloorPlan,
};
