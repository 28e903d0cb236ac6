// Generating, recording and exporting, each against itself at a tenth of the size.

import assert from "node:assert/strict";
import { exportMap, importMap } from "../../dist/index.js";
import { importSource } from "../../tests/support/source.mjs";
import { generate, generators } from "../lib/generators.mjs";
import { peakMemory } from "../lib/memory.mjs";
import { atMost, count, megabytes, milliseconds, table, times } from "../lib/table.mjs";
import { race } from "../lib/time.mjs";

const SIZES = { maze: 100_000, graph: 10_000, dungeon: 500, "node-map": 500, "floor-plan": 500 };
/** A tenth of the largest that has steps. */
const RECORDED = { maze: 25_000, graph: 5000, dungeon: 200, "node-map": 300, "floor-plan": 500 };
const { graph, "node-map": nodeMap, ...TILED } = SIZES;

/** A work's `prepare(name, size, seed)` gives the job to time. `sizes` are the smaller ones. */
const exporting = (format, sizes) => ({
  sizes,
  prepare(name, size, seed) {
    const map = generate(name, size, seed);
    return () => exportMap(map, format);
  },
  check(name, text, size) {
    if (format === "svg") assert(text.trimEnd().endsWith("</svg>"));
    else generators[name].check(importMap(text), size);
  },
});

const works = {
  Generate: async () => ({
    sizes: SIZES,
    prepare: (name, size, seed) => () => generate(name, size, seed),
    check: (name, map, size) => generators[name].check(map, size),
  }),
  async Record() {
    // The package has no call for it: this is the playground's engine.
    const { startRun } = await importSource("engine/index.ts");
    return {
      sizes: RECORDED,
      prepare: (name, size, seed) => () => {
        const run = startRun(name, { ...generators[name].options(size), seed });
        const { stepCount } = run;
        run.free();
        return stepCount;
      },
      check: (_, stepCount, size) => assert(stepCount > size),
    };
  },
  JSON: async () => exporting("json", SIZES),
  Tiled: async () => exporting("tmx", TILED),
  SVG: async () => exporting("svg", SIZES),
};

export async function memoryJob(work, ...args) {
  return (await works[work]()).prepare(...args);
}

export default async function ({ seed }) {
  const columns = ["Work", "Size", "Time", "Growth", "Wasm memory", "Growth", "Goal"];
  const row = table("Ten times the size", columns);
  for (const [work, load] of Object.entries(works)) {
    const { sizes: smaller, prepare, check } = await load();
    for (const [name, size] of Object.entries(smaller)) {
      const sizes = [size, 10 * size];
      const time = race({
        prepare: (round) => sizes.map((size) => prepare(name, size, seed + round)),
        jobs: sizes.map((_, index) => (jobs) => jobs[index]()),
        check(results) {
          for (const [index, result] of results.entries()) check(name, result, sizes[index]);
        },
      });
      const memory = sizes.map(
        (size) => peakMemory(import.meta.url, "memoryJob", work, name, size, seed).wasmInAll,
      );
      const [slower, larger] = [time, memory].map(([small, large]) => large / small);
      row(
        `${work}, ${name}`,
        sizes.map(count).join(" to "),
        time.map(milliseconds).join(" to "),
        times(slower),
        memory.map(megabytes).join(" to "),
        times(larger),
        atMost(Math.max(slower, larger), 15),
      );
    }
  }
}
