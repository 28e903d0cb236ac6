// Exported files in other programs: the C# example under Mono, and Tiled's own rasterizer.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { exportMap, importMap, tilesetImage } from "../../dist/index.js";
import { needTool, root } from "../support/browser.mjs";
import { sample, samples, scratch } from "../support/files.mjs";

/** Prints the path and value of each field that the loader filled. */
const DUMP = `static class Dump {
  static void Main(string[] paths) {
    foreach (var path in paths) Print("", Dungeonscope.MapLoader.Load(System.IO.File.ReadAllText(path)));
  }
  static void Print(string path, object value) {
    if (value is System.Array items) for (int i = 0; i < items.Length; i++) Print(path + "." + i, items.GetValue(i));
    else if (value is double number) System.Console.WriteLine(path + " " + System.BitConverter.DoubleToInt64Bits(number) + "d");
    else if (value is System.IConvertible) System.Console.WriteLine(path + " " + value.ToString().ToLower());
    else if (value != null) foreach (var field in value.GetType().GetFields()) Print(path + "." + field.Name, field.GetValue(value));
  }
}`;

function* leaves(value, path = "") {
  if (typeof value !== "object") yield [path, String(value)];
  else for (const key in value) yield* leaves(value[key], `${path}.${key}`);
}

test("the C# example loads every field of every kind of map, and walks it", (t) => {
  const [mcs, mono] = [needTool(t, "mcs"), needTool(t, "mono")];
  if (!mcs || !mono) return;
  const file = scratch(t);
  const folder = join(root, "examples", "csharp");
  const sources = [...readdirSync(folder).map((name) => join(folder, name)), file("Dump.cs", DUMP)];
  for (const main of ["Program", "Dump"]) {
    execFileSync(mcs, ["-warnaserror", `-main:${main}`, `-out:${file(`${main}.exe`)}`, ...sources]);
  }
  // A German system writes 0,5 for 0.5.
  const env = { ...process.env, LC_ALL: "de_DE.UTF-8" };
  const run = (main, json) =>
    spawnSync(mono, [file(`${main}.exe`), file("map.json", json)], { encoding: "utf8", env });

  const fromBits = (bits) => new Float64Array(BigInt64Array.of(BigInt(bits)).buffer)[0];
  for (const map of samples) {
    const json = exportMap(map, "json");
    const dump = run("Dump", json).stdout.replace(/(-?\d+)d\b/g, (_, bits) => fromBits(bits));
    const loaded = new Map(dump.split(/\r?\n/).map((line) => line.split(" ")));
    for (const [path, value] of leaves(JSON.parse(json)))
      assert.equal(loaded.get(path), value, path);
  }

  const walked = (map) => run("Program", exportMap(map, "json")).stdout;
  const plan = sample("floor-plan");
  assert.match(walked(plan), new RegExp(`^floor plan 7: ${plan.rooms[plan.boss].distance} doors`));
  assert.match(walked(sample("maze")), /^maze 4294967295: [1-9]\d* steps/);
  assert.match(walked(sample("dungeon")), /^dungeon 7: [1-9]\d* steps/);
  assert.match(walked(sample("node-map")), /^node map 7: [1-9]\d* links/);

  for (const [json, message] of [
    ['{"format":2}', /^format is 2/],
    ['{"format":1,"algorithm":"maze","doors":[1,', /^the file ends too early/],
    ['{"format":1,"algorithm":"maze","rows":"8"}', /^rows must be of type Int32/],
  ]) {
    assert.match(run("Program", json).stderr, message);
  }
});

test("Tiled draws both formats tile for tile from the tileset's picture", (t) => {
  const rasterizer = needTool(t, "tmxrasterizer");
  if (!rasterizer) return;
  const file = scratch(t);
  const tileset = PNG.sync.read(readFileSync(file("tileset.png", tilesetImage())));
  const middleOf = ({ data, width }, index) => {
    const [x, y] = [index % (width / 16), Math.floor(index / (width / 16))];
    return data.readUInt32BE(4 * ((16 * y + 8) * width + 16 * x + 8));
  };
  for (const map of ["maze", "dungeon", "floor-plan"].map(sample)) {
    const { layers } = JSON.parse(exportMap(map, "tmj"));
    const expected = layers[0].data.map((_, index) => {
      const gid = layers.findLast(({ data }) => data?.[index])?.data[index];
      return gid ? middleOf(tileset, gid - 1) : 0;
    });
    for (const format of ["tmj", "tmx"]) {
      const source = file(`map.${format}`, exportMap(map, format));
      runTiled(rasterizer, ["--hide-layer", "objects", source, file("map.png")]);
      const picture = PNG.sync.read(readFileSync(file("map.png")));
      assert.deepEqual(
        expected.map((_, index) => middleOf(picture, index)),
        expected,
      );
    }
  }
});

test("Tiled reads the same map from both formats, and what it saves opens again", (t) => {
  const tiled = needTool(t, "tiled");
  if (!tiled) return;
  const file = scratch(t);
  file("tileset.png", tilesetImage());
  const map = sample("floor-plan");
  const resaved = (from, to) => {
    const source = file(`map.${from}`, exportMap(map, from));
    runTiled(tiled, ["--export-map", to, source, file(`saved.${to}`)], file("settings"));
    return readFileSync(file(`saved.${to}`), "utf8");
  };
  const [fromXml, fromJson] = [resaved("tmx", "json"), resaved("tmj", "json")];
  // Tiled keeps the id of a tile's collision layer only from XML.
  const parsed = (text) => JSON.parse(text, (key, it) => (key === "objectgroup" ? it.objects : it));
  assert.deepEqual(parsed(fromXml), parsed(fromJson));
  assert.deepEqual(importMap(fromXml), map);
  assert.deepEqual(importMap(resaved("tmj", "tmx")), map);
});

function runTiled(program, args, settings) {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_CONFIG_HOME: settings };
  execFileSync(program, args, { env, stdio: "pipe" });
}
