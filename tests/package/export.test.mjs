// exportMap and its JSON. tests/tiled.rs reads the Tiled files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { exportMap } from "../../dist/index.js";
import { formatsOf, hasTiles, sample, samples } from "../support/files.mjs";
import { generators } from "../support/generators.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const isValid = new Ajv({ strict: true }).compile(JSON.parse(read("dist/map.schema.json")));
const jsonOf = (map) => JSON.parse(exportMap(map, "json"));

test("the package and the site ship the schema", () => {
  const { exports } = JSON.parse(read("package.json"));
  assert.equal(read(exports["./map.schema.json"]), read("dist/site/map.schema.json"));
});

test("JSON follows the schema, which refuses a wrong field", () => {
  for (const file of samples.map(jsonOf)) {
    assert.ok(isValid(file), JSON.stringify(isValid.errors));
    for (const name of Object.keys(file)) assert.ok(!isValid({ ...file, [name]: [[]] }), name);
  }
});

test("JSON has no null, no array of arrays, and no field of two types", () => {
  const types = new Map();
  const look = (value, path) => {
    const type = Array.isArray(value) ? "array" : typeof value;
    assert.ok(value !== null && !(type === "array" && path.endsWith("[]")), path);
    assert.equal(types.get(path) ?? type, type, path);
    types.set(path, type);
    if (type === "array") for (const item of value) look(item, `${path}[]`);
    if (type === "object") for (const name in value) look(value[name], `${path}.${name}`);
  };
  for (const map of samples) look(jsonOf(map), map.algorithm);
});

test("JSON has every field of the map, and options that make it again", () => {
  const flat = (value) => {
    if (ArrayBuffer.isView(value)) return [...value];
    if (Array.isArray(value)) return value.flat().map(flat);
    if (typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, flat(item)]));
  };
  for (const map of samples) {
    const file = jsonOf(map);
    const curves = map.curves && { curves: map.curves.map((points) => ({ points })) };
    assert.deepEqual(file, flat({ ...map, ...curves, options: file.options }));
    assert.deepEqual(generators[file.algorithm](file.options), map);
  }
});

test("SVG has a finite size and draws the map", () => {
  for (const map of samples) {
    const svg = exportMap(map, "svg");
    assert.match(svg, /^<svg xmlns="[^"]+" width="[1-9]\d*" height="[1-9]\d*"[\s\S]*<\/svg>\n$/);
    assert.doesNotMatch(svg, /NaN|inf/);
    assert.equal(svg.includes("<path"), map.points?.length !== 0);
  }
});

test("a map that was cloned, or passed through JSON, gives the same file", () => {
  for (const map of samples) {
    const asArrays = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
    const copies = [undefined, asArrays].map((how) => JSON.parse(JSON.stringify(map, how)));
    for (const format of [...formatsOf(map), "svg"]) {
      for (const copy of [structuredClone(map), ...copies]) {
        assert.equal(exportMap(copy, format), exportMap(map, format));
      }
    }
  }
});

/** Each field, and the first item of each list, as its name and the keys that lead to it. */
function* places(value, name, keys) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  for (const key of Object.keys(value).slice(0, isList ? 1 : undefined)) {
    const place = [isList ? `${name}[${key}]` : `${name}.${key}`, [...keys, key]];
    yield place;
    if (typeof value[key] === "object") yield* places(value[key], ...place);
  }
}

test("a change to any field is refused by that field's name", () => {
  const cycle = {};
  cycle.self = cycle;
  const wrong = [undefined, null, -7, 2 ** 32 + 99, Number.NaN, "x", 1n, cycle, new Array(2 ** 31)];
  for (const map of Object.keys(generators).map(sample)) {
    const { options, ...fields } = map;
    for (const [name, keys] of places(fields, "map", [])) {
      for (const value of wrong) {
        const copy = structuredClone(map);
        const parent = keys.slice(0, -1).reduce((inner, key) => inner[key], copy);
        if (ArrayBuffer.isView(parent)) parent[keys.at(-1)] += 1;
        else parent[keys.at(-1)] = value;
        const isNamed = ({ option, message }) => option.startsWith(name) && message.includes(name);
        assert.throws(() => exportMap(copy, formatsOf(map).at(-1)), isNamed, name);
      }
    }
  }
});

test("what is no map, or no format, is refused by name, and the next call works", () => {
  const maze = sample("maze");
  const { seed, ...unseeded } = maze.options;
  const detached = structuredClone(maze);
  structuredClone(detached.doors, { transfer: [detached.doors.buffer] });
  for (const [map, format, message] of [
    [undefined, "json", /^map must be a map/],
    [[], "json", /^map must be a map/],
    [{ ...maze, options: undefined }, "json", /^map\.options must be an object/],
    [{ ...maze, options: unseeded }, "json", /^map\.options\.seed is missing/],
    [{ ...maze, options: { ...maze.options, rows: 0 } }, "json", /^rows must be a whole number/],
    [{ ...maze, options: { ...maze.options, rows: 9 } }, "json", /^map\.rows is not what/],
    [{ ...maze, title: "Crypt" }, "json", /^map\.title is not a field of a map/],
    [detached, "svg", /^map\.doors is not as long/],
    [maze, "png", /^format must be one of "json", "svg", "tmj", "tmx"/],
    [maze, undefined, /^format must be one of/],
  ]) {
    assert.throws(() => exportMap(map, format), { name: "Error", message });
  }
  assert.equal(jsonOf(maze).options.seed, seed);
});

test("a graph and a node map have no Tiled file", () => {
  for (const map of samples.filter((map) => !hasTiles(map))) {
    const message = `map must be a maze, dungeon or floor-plan: a ${map.algorithm} has no tiles`;
    for (const format of ["tmj", "tmx"]) assert.throws(() => exportMap(map, format), { message });
  }
});

test("a map past a format's limit is refused from its options alone", () => {
  for (const [algorithm, options, format, message] of [
    ["maze", { columns: 2500, rows: 2500 }, "tmx", /25010001 tiles.* Tiled file is 25000000$/],
    ["maze", { columns: 4096, rows: 4096 }, "svg", /16777216 cells.* svg is 4194304$/],
    ["graph", { count: 2_000_001 }, "json", /2000001 points.* json is 2000000$/],
    ["graph", { count: 500_001 }, "svg", /500001 points.* svg is 500000$/],
  ]) {
    assert.throws(() => exportMap({ algorithm, options }, format), { message });
  }
});
