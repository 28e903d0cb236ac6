// The generators in wasm: against rot.js, and against themselves at a tenth of the size.

import assert from "node:assert/strict";
import { Map as Maps, RNG } from "rot-js";
import * as dungeonscope from "../../dist/index.js";
import { checkJoined, checkMaze } from "../lib/checks.mjs";
import { peakMemory } from "../lib/memory.mjs";
import { atLeast, atMost, count, megabytes, milliseconds, table, times } from "../lib/table.mjs";
import { race } from "../lib/time.mjs";

await dungeonscope.init();

const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, index) => flat.subarray(2 * index, 2 * index + 2));

/** `size` is the smaller of the two that are compared. */
const generators = {
  maze: {
    size: 100_000,
    make(size, seed) {
      const side = Math.round(Math.sqrt(size));
      return dungeonscope.generateMaze({ seed, columns: side, rows: side });
    },
    check: checkMaze,
  },
  graph: {
    size: 10_000,
    make: (count, seed) => dungeonscope.generateGraph({ seed, count }),
    check: ({ points, tree }, size) => checkJoined(points.length / 2, size, pairs(tree)),
  },
  dungeon: {
    size: 500,
    make: (rooms, seed) => dungeonscope.generateDungeon({ seed, rooms }),
    check: ({ rooms, connections }, size) => checkJoined(rooms.length, size, connections),
  },
  "node-map": {
    size: 500,
    make: (nodes, seed) => dungeonscope.generateNodeMap({ seed, nodes }),
    check({ nodes }, size) {
      const links = nodes.flatMap(({ neighbors }, node) => neighbors.map((other) => [node, other]));
      checkJoined(nodes.length, size, links);
    },
  },
  "floor-plan": {
    size: 500,
    make: (rooms, seed) => dungeonscope.generateFloorPlan({ seed, rooms }),
    check({ rooms, doors }, size) {
      const links = doors.map((door) => door.rooms);
      checkJoined(rooms.length, size, links);
    },
  },
};

/** Runs a rot.js generator, and keeps its tiles as a game would. */
function dig(Generator, side, seed) {
  RNG.setSeed(seed);
  const walls = new Uint8Array(side * side);
  const map = new Generator(side, side).create((x, y, wall) => {
    walls[y * side + x] = wall;
  });
  return { map, walls };
}

const rivals = [
  {
    work: "Maze, 1000 x 1000 cells",
    name: "maze",
    size: 1_000_000,
    rival: "EllerMaze",
    // Its walls are tiles too.
    run: (seed) => dig(Maps.EllerMaze, 2001, seed),
    check: ({ walls }) => assert.equal(walls.filter((wall) => !wall).length, 2 * 1_000_000 - 1),
    goal: 4,
  },
  {
    work: "Dungeon, 170 rooms",
    name: "dungeon",
    size: 170,
    rival: "Uniform, 200 x 200",
    run: (seed) => dig(Maps.Uniform, 200, seed),
    check: ({ map }) => assert(Math.abs(map.getRooms().length - 170) < 25),
    goal: 5,
  },
];

export function memoryJob(name, size, seed) {
  return () => generators[name].make(size, seed);
}

export default function ({ seed }) {
  const prepare = (round) => seed + round;
  let row = table("Generators in wasm", ["Work", "dungeonscope", "rot.js", "Time", "Lead", "Goal"]);
  for (const { work, name, size, rival, run, check, goal } of rivals) {
    const [ours, theirs] = race({
      prepare,
      jobs: [(seed) => generators[name].make(size, seed), run],
      check([ours, theirs]) {
        generators[name].check(ours, size);
        check(theirs);
      },
    });
    const lead = [times(theirs / ours), atLeast(theirs / ours, goal)];
    row(work, milliseconds(ours), rival, milliseconds(theirs), ...lead);
  }

  const columns = ["Generator", "Size", "Time", "Growth", "Wasm memory", "Growth", "Goal"];
  row = table("Ten times the size", columns);
  for (const [name, { size, make, check }] of Object.entries(generators)) {
    const sizes = [size, 10 * size];
    const time = race({
      prepare,
      jobs: sizes.map((size) => (seed) => make(size, seed)),
      check(maps) {
        for (const [index, map] of maps.entries()) check(map, sizes[index]);
      },
    });
    const memory = sizes.map((n) => peakMemory(import.meta.url, "memoryJob", name, n, seed).wasm);
    const [slower, larger] = [time, memory].map(([small, large]) => large / small);
    row(
      name,
      sizes.map(count).join(" to "),
      time.map(milliseconds).join(" to "),
      times(slower),
      memory.map(megabytes).join(" to "),
      times(larger),
      atMost(Math.max(slower, larger), 15),
    );
  }
}
