// `triangulate` in wasm against Delaunator, copies in and out included.

import assert from "node:assert/strict";
import Delaunator from "delaunator";
import { init, triangulate } from "../../dist/index.js";
import { checkDelaunay } from "../lib/checks.mjs";
import { peakMemory } from "../lib/memory.mjs";
import { pointSet } from "../lib/points.mjs";
import { atLeast, atMost, count, milliseconds, table, times } from "../lib/table.mjs";
import { race } from "../lib/time.mjs";

await init();

const triangulators = {
  dungeonscope: triangulate,
  Delaunator: (coordinates) => new Delaunator(coordinates),
};

/** For each shape, the lead over Delaunator to reach at each size. */
const randomGoals = { 1000: 1.5, 10000: 2, 100000: 3, 1000000: 4 };
const goals = {
  uniform: randomGoals,
  Gaussian: randomGoals,
  "50 clusters": { 100000: 2.5, 1000000: 2.5 },
  "grid, step 1": { 100000: 1.5, 1000000: 1.5 },
  "grid, step 0.1": { 100000: 1.5, 1000000: 1.5 },
};

function timeBoth(shape, size, seed) {
  return race({
    prepare: (round) => pointSet(shape, size, seed + round),
    jobs: Object.values(triangulators),
    check([ours, theirs], coordinates) {
      checkDelaunay(coordinates, ours);
      // Delaunator is not exact, so it is held only to having done the same amount of work.
      assert(Math.abs(theirs.triangles.length - ours.triangles.length) <= size / 100);
    },
  });
}

export function memoryJob(name, size, seed) {
  // Small runs first, so that the compiler's own memory is not charged to the points.
  for (let run = 0; run < 1000; run++) triangulators[name](pointSet("uniform", 1000, seed));
  const coordinates = pointSet("uniform", size, seed);
  return () => triangulators[name](coordinates);
}

export default function ({ seed }) {
  const both = Object.keys(triangulators);
  let row = table("Triangulation in wasm", ["Points", "Count", ...both, "Lead", "Goal"]);
  for (const [shape, bySize] of Object.entries(goals)) {
    for (const [size, goal] of Object.entries(bySize)) {
      const [ours, theirs] = timeBoth(shape, Number(size), seed);
      const lead = [times(theirs / ours), atLeast(theirs / ours, goal)];
      row(shape, count(Number(size)), milliseconds(ours), milliseconds(theirs), ...lead);
    }
  }

  const columns = ["Points", "10,000", "100,000", "Growth", "Goal", "Lead at 100,000"];
  row = table("Awkward point sets", columns);
  for (const shape of ["circle", "line", "sorted by x"]) {
    const [[small], [large, theirs]] = [1e4, 1e5].map((size) => timeBoth(shape, size, seed));
    const growth = [times(large / small), atMost(large / small, 15)];
    row(shape, milliseconds(small), milliseconds(large), ...growth, times(theirs / large));
  }

  row = table("Peak bytes a point, at 1,000,000", ["", "Wasm memory", "Whole process", "Goal"]);
  for (const name of both) {
    const peak = peakMemory(import.meta.url, "memoryJob", name, 1e6, seed);
    const [wasm, whole] = [peak.wasm, peak.process].map((bytes) => Math.round(bytes / 1e6));
    row(name, wasm, whole, name === "dungeonscope" ? atMost(whole, 120, "") : "");
  }
}
