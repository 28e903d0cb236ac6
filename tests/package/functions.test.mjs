import assert from "node:assert/strict";
import { test } from "node:test";
import Delaunator from "delaunator";
import { generateGraph, generateMaze, triangulate } from "../../dist/index.js";
import { generators } from "../support/generators.mjs";

const hostile = [
  Number.NaN,
  Number.POSITIVE_INFINITY,
  Number.NEGATIVE_INFINITY,
  -1,
  2 ** 32,
  2 ** 32 + 5,
  1e300,
  "7",
  "",
  null,
  true,
  7n,
  Symbol("seven"),
  {},
  () => 7,
  [[[[1]]]],
  [1, "2"],
  [Number.NaN, 0],
  [[1, 2, 3]],
  Array(100).fill(Array(1e6).fill([])),
  new DataView(new ArrayBuffer(8)),
  new Array(2 ** 32 - 1),
];

function refusedAs(option) {
  return (error) =>
    error instanceof Error && error.option === option && error.message.startsWith(`${option} `);
}

for (const [algorithm, generate] of Object.entries(generators)) {
  test(`${algorithm} needs no options, and carries those that make it again`, () => {
    const map = generate();
    assert.deepEqual([map.format, map.algorithm], [1, algorithm]);
    assert.deepEqual(generate(JSON.parse(JSON.stringify(map.options))), map);
    assert.deepEqual(structuredClone(map), map);
    assert.ok(
      [generate(), generate({ seed: undefined })].some(
        ({ options }) => options.seed !== map.options.seed,
      ),
    );
  });

  test(`${algorithm} refuses every bad value by its option's name, and works on`, () => {
    const before = generate({ seed: 1 });
    const names = [...Object.keys(before.options), ...(algorithm === "graph" ? ["points"] : [])];
    for (const name of names) {
      for (const [index, value] of hostile.entries()) {
        assert.throws(
          () => generate({ [name]: value }),
          refusedAs(name),
          `${name}, value ${index}`,
        );
      }
    }
    assert.throws(
      () => generate({ seed: 1.5 }),
      /^Error: seed must be a whole number from 0 to 4294967295$/,
    );
    assert.throws(
      () => generate({ sead: 1 }),
      /^Error: sead is not an option; the options are seed, /,
    );
    for (const options of [null, 7, "seed", [7]])
      assert.throws(() => generate(options), refusedAs("options"));
    assert.deepEqual(generate({ seed: 1 }), before);
  });
}

test("a call before init says what to do", async () => {
  const unloaded = await import("../../dist/index.js?unloaded");
  assert.throws(() => unloaded.generateMaze(), /await init\(\)/);
});

test("a result stays intact when a huge one follows", () => {
  const small = generateGraph({ seed: 1 });
  const copy = structuredClone(small);
  assert.equal(generateMaze({ seed: 1, columns: 4096, rows: 4096 }).doors.length, 4096 * 4096);
  assert.deepEqual(small, copy);
});

test("points may be flat, typed or pairs", () => {
  const flat = [0, 0, 0, 2, 1, 1, 3, 0];
  const pairs = [0, 2, 4, 6].map((index) => flat.slice(index, index + 2));
  const graph = generateGraph({ seed: 1, points: flat });
  assert.deepEqual(graph.triangles, Uint32Array.of(0, 1, 2, 0, 2, 3, 1, 3, 2));
  for (const points of [pairs, Float64Array.from(flat), Int32Array.from(flat)]) {
    assert.deepEqual(generateGraph({ seed: 1, points }), graph);
  }
  assert.equal(generateGraph({ points: [] }).points.length, 0);
});

test("an array that was transferred away is empty", () => {
  const points = Float64Array.of(0, 0, 0, 2, 1, 1);
  structuredClone(points, { transfer: [points.buffer] });
  assert.equal(triangulate(points).hull.length, 0);
  assert.equal(generateGraph({ points }).points.length, 0);
});

test("coordinates that exact arithmetic cannot take are refused", () => {
  for (const value of [Number.NaN, Number.POSITIVE_INFINITY, 1e51, -1e-51, Number.MIN_VALUE]) {
    assert.throws(
      () => triangulate(Float64Array.of(0, 0, 1, value)),
      /^Error: coordinates .* point 1 is not$/,
    );
    assert.throws(() => generateGraph({ points: [0, 0, 1, value] }), refusedAs("points"));
  }
  for (const value of [...hostile, undefined, Float64Array.of(1), new Float64Array(8_000_002)]) {
    assert.throws(() => triangulate(value), refusedAs("coordinates"));
  }
});

test("triangulate gives Delaunator's triangles, twins and hull", () => {
  const points = Float64Array.from({ length: 2000 }, (_, index) => Math.sin(index * index + 1));
  const [ours, theirs] = [triangulate(points), new Delaunator(points)];
  const next = (edge) => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const halfedges = ({ triangles, halfedges: twins }) =>
    Array.from(triangles, (from, edge) =>
      [from, triangles[next(edge)], triangles[twins[edge]]].join(),
    ).sort();
  const sides = ({ hull }) =>
    Array.from(hull, (from, index) => [from, hull[(index + 1) % hull.length]].join()).sort();
  assert.deepEqual(halfedges(ours), halfedges(theirs));
  assert.deepEqual(sides(ours), sides(theirs));
});
