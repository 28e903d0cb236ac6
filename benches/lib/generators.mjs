// Each generator at a given size, and a check of what it makes.

import * as dungeonscope from "../../dist/index.js";
import { checkJoined, checkMaze } from "./checks.mjs";

await dungeonscope.init();

const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, index) => flat.subarray(2 * index, 2 * index + 2));

/** `options(size)` asks for that many cells, points, rooms or nodes. */
export const generators = {
  maze: {
    make: dungeonscope.generateMaze,
    options(size) {
      const side = Math.round(Math.sqrt(size));
      return { columns: side, rows: side };
    },
    check: checkMaze,
  },
  graph: {
    make: dungeonscope.generateGraph,
    options: (count) => ({ count }),
    check: ({ points, tree }, size) => checkJoined(points.length / 2, size, pairs(tree)),
  },
  dungeon: {
    make: dungeonscope.generateDungeon,
    options: (rooms) => ({ rooms }),
    check: ({ rooms, connections }, size) => checkJoined(rooms.length, size, connections),
  },
  "node-map": {
    make: dungeonscope.generateNodeMap,
    options: (nodes) => ({ nodes }),
    check({ nodes }, size) {
      const links = nodes.flatMap(({ neighbors }, node) => neighbors.map((other) => [node, other]));
      checkJoined(nodes.length, size, links);
    },
  },
  "floor-plan": {
    make: dungeonscope.generateFloorPlan,
    options: (rooms) => ({ rooms }),
    check({ rooms, doors }, size) {
      const links = doors.map((door) => door.rooms);
      checkJoined(rooms.length, size, links);
    },
  },
};

export function generate(name, size, seed) {
  const { make, options } = generators[name];
  return make({ ...options(size), seed });
}
