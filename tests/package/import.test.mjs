// importMap. Set IMPORT_RUNS to fuzz for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RNG } from "rot-js";
import { exportMap, importMap } from "../../dist/index.js";
import { formatsOf, sample, samples } from "../support/files.mjs";
import { generators } from "../support/generators.mjs";

const RUNS = Number(process.env.IMPORT_RUNS ?? 1500);

const maze = sample("maze");
const [json, tmj, tmx] = formatsOf(maze).map((format) => exportMap(maze, format));
const edited = (changes) => JSON.stringify({ ...JSON.parse(json), ...changes });
const files = samples.flatMap((map) => formatsOf(map).map((kind) => [exportMap(map, kind), map]));

test("each file gives its map back, also as Windows saves it", () => {
  for (const [text, map] of files) {
    assert.deepEqual(importMap(text), map);
    assert.deepEqual(importMap(`\uFEFF${text.replaceAll("\n", "\r\n")}`), map);
  }
});

test("maps of any seed and size come back", () => {
  RNG.setSeed(1);
  const size = (least = 1) => RNG.getUniformInt(least, 25);
  for (let run = 0; run < 20; run++) {
    const [seed, chance] = [RNG.getUniformInt(0, 2 ** 32 - 1), RNG.getUniform()];
    const points = Array.from({ length: 2 * size() }, () => RNG.getNormal(0, 10 ** (size() - 12)));
    for (const map of [
      generators.maze({ seed, columns: size(), rows: size() }),
      generators.graph({ seed, points, loopChance: chance }),
      generators.dungeon({ seed, rooms: size(), loopChance: chance }),
      generators["node-map"]({ seed, nodes: size(2), linkDistance: 800 * chance }),
      generators["floor-plan"]({ seed, rooms: size(), tilesPerCell: size(3) }),
    ]) {
      assert.deepEqual(importMap(exportMap(map, RNG.getItem(formatsOf(map)))), map);
    }
  }
});

test("layout, the order of fields and fields of one's own do not matter", () => {
  const reversed = Object.fromEntries(Object.entries(JSON.parse(json)).reverse());
  assert.deepEqual(importMap(JSON.stringify({ title: "Crypt", ...reversed }, null, "\t")), maze);
});

for (const [name, text, message] of [
  ["a newer file", '{ "format": 2, "algorithm": "cave" }', /newer .* format 2, .* format 1/],
  ["a newer Tiled file", tmx.replace('"int" value="1"', '"int" value="2"'), /newer/],
  ["a format in quotes", edited({ format: "1" }), /format must be a whole number/],
  ["an unknown algorithm", edited({ algorithm: "cave" }), /algorithm must be one of maze/],
  ["no options", edited({ options: null }), /options must be a JSON object/],
  ["no seed", json.replace(/"seed":\d+,/, ""), /options\.seed is missing/],
  ["a bad option", json.replace('"rows":8', '"rows":0'), /^rows must be a whole number/],
  ["a missing field", edited({ goal: undefined }), /goal is missing/],
  ["a short list", edited({ doors: [1] }), /doors is not as long/],
  ["an edited door", edited({ doors: [...maze.doors].with(5, 0) }), /doors\[5\] is not what/],
  ["an edited .tmj", tmj.replace('"data":[0', '"data":[1'), /layers\.floor\[0\] is not what/],
  ["an edited .tmx", tmx.replace('"csv">\n0', '"csv">\n1'), /layers\.floor\[0\] is not what/],
  ["a renamed layer", tmx.replace('"walls"', '"rock"'), /layers\.walls is missing/],
  ["an encoded layer", tmx.replace(/"csv">[^<]*/, '"base64">AAAA'), /Layer Format to CSV/],
  ["half a file", json.slice(0, 200), /ends too early/],
  ["half a .tmx", tmx.slice(0, 3000), /ends too early/],
  ["a lost comma", json.replace('"maze",', '"maze"'), /line 4 is not valid JSON/],
  ["a wrong end tag", tmx.replace("</properties>", "</x>"), /line 7 is not valid XML/],
  ["another's Tiled map", '<map tilewidth="8"></map>', /not a map that dungeonscope exported/],
  ["a list of points", "[[1, 2], [3, 4]]", /not a map that dungeonscope exported/],
  ["deep nesting", "[".repeat(1e6), /nested too deeply/],
  ["millions of objects", `[${"{},".repeat(5e6)}{}]`, /more values than/],
  ["bytes", new Uint8Array(4), /text must be a string/],
]) {
  test(`${name} is refused with its cause`, () => {
    assert.throws(() => importMap(text), { name: "Error", message });
  });
}

test("a mangled file gives its own map or a worded error, never another map", () => {
  RNG.setSeed(2);
  const small = files.filter(([text]) => text.length < 12_000);
  const scraps = [
    ...'019-.e,:"[]{}<>/&\\ \n\0한\ud800',
    "null",
    "1e999",
    "&#0;",
    "<data>",
    "<!--",
    "",
  ];
  let opened = 0;
  for (let run = 0; run < RUNS; run++) {
    let [text, map] = RNG.getItem(small);
    for (let edits = RNG.getUniformInt(1, 3); edits > 0; edits--) {
      // The start of a file, where its options are, gets the most.
      const at = Math.floor(RNG.getUniform() ** 2 * text.length);
      const cut = RNG.getItem([0, 1, 1, 5, 40, text.length]);
      text = text.slice(0, at) + RNG.getItem(scraps) + text.slice(at + cut);
    }
    let read;
    try {
      read = importMap(text);
    } catch (error) {
      assert.ok(error.text?.ko || error.option !== undefined, `run ${run}: ${error.stack}`);
      continue;
    }
    // Other options may make the very same map.
    assert.deepEqual({ ...read, options: {} }, { ...map, options: {} }, `run ${run}`);
    opened++;
  }
  assert.ok(opened > 0 && opened < RUNS);
});
