// The generators in wasm, against rot.js.

import assert from "node:assert/strict";
import { Map as Maps, RNG } from "rot-js";
import { generate, generators } from "../lib/generators.mjs";
import { atLeast, milliseconds, table, times } from "../lib/table.mjs";
import { race } from "../lib/time.mjs";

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

export default function ({ seed }) {
  const prepare = (round) => seed + round;
  const row = table("Generators in wasm", [
    "Work",
    "dungeonscope",
    "rot.js",
    "Time",
    "Lead",
    "Goal",
  ]);
  for (const { work, name, size, rival, run, check, goal } of rivals) {
    const [ours, theirs] = race({
      prepare,
      jobs: [(seed) => generate(name, size, seed), run],
      check([ours, theirs]) {
        generators[name].check(ours, size);
        check(theirs);
      },
    });
    const lead = [times(theirs / ours), atLeast(theirs / ours, goal)];
    row(work, milliseconds(ours), rival, milliseconds(theirs), ...lead);
  }
}
