// What the lessons say is what their runs do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { course, stepOf, startRun, generate } = await importSource(
  "playground/lessons/content/index.ts",
  "playground/lessons/lesson.ts",
  "engine/index.ts",
  "engine/wasm.ts",
);

const scenesOf = (id) => course.find((lesson) => lesson.id === id).scenes;
const mapOf = ({ map }, changes) => generate(map.algorithm, { ...map.options, ...changes });

function edgeCount(scene, superTriangle) {
  const { tree, loops } = mapOf(scene, { superTriangle, loopChance: 1 });
  return (tree.length + loops.length) / 2;
}

/** Runs the code that a lesson shows, and returns the value of `name` in it. */
function fromCode(id, name) {
  const code = scenesOf(id).map((scene) => scene.code ?? "");
  return new Function(`${code.join("\n")}; return ${name}`)();
}

test("each scene finds its step, has a question there if it asks one, and is translated", () => {
  for (const { id, scenes } of course) {
    for (const scene of scenes) {
      const where = `${id}: ${scene.heading.en}`;
      const run = startRun(scene.map.algorithm, scene.map.options);
      const step = stepOf(scene, run);
      assert.ok(step >= 0, where);
      if (scene.task === "predict") assert.equal(run.question(step)?.step, step, where);
      for (const { ko } of [scene.heading, scene.body]) assert.match(ko, /[가-힣]/, where);
      run.free();
    }
  }
});

test("the Bowyer-Watson that a student is shown gives the library's triangles", () => {
  const triangulate = fromCode("empty-circle", "triangulate");
  const { points, triangles } = mapOf(scenesOf("empty-circle")[0]);
  const given = Array.from({ length: points.length / 2 }, (_, id) => ({
    id,
    x: points[2 * id],
    y: points[2 * id + 1],
  }));
  const corners = [
    { x: -1e4, y: -1e4 },
    { x: 1e4, y: -1e4 },
    { x: 0, y: 1e4 },
  ];
  const named = (list) => list.map((ids) => ids.toSorted().join("-")).sort();
  const expected = Array.from({ length: 10 }, (_, at) => [...triangles.slice(3 * at, 3 * at + 3)]);
  assert.equal(triangles.length, 30);
  const made = triangulate(given, corners).map((triangle) => triangle.map(({ id }) => id));
  assert.deepEqual(named(made), named(expected));
});

test("the code on masks and on pairs does what its scene says", () => {
  const [masks, openRight] = [[4, 0], fromCode("four-bits", "openRight")];
  openRight(masks, 0);
  assert.deepEqual(masks, [0b0110, 0b0001]);
  const needsDoor = fromCode("one-door", "needsDoor");
  assert.deepEqual([needsDoor(2, 0), needsDoor(0, 2), needsDoor(0, 1)], [true, false, true]);
});

test("a finite super triangle loses the edges that the lesson counts", () => {
  const [tutorial, , , , flat] = scenesOf("super-triangle");
  const counts = [1, 7.8, 8, "infinite"].map((size) => edgeCount(tutorial, size));
  assert.deepEqual(counts, [16, 19, 20, 20]);
  assert.deepEqual([edgeCount(flat, 30), edgeCount(flat, "infinite")], [0, 3]);
});
