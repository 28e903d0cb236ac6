// Seeded properties of parsePoints. Set POINTS_RUNS to fuzz for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RNG } from "rot-js";
import { parsePoints } from "../../dist/index.js";

const RUNS = Number(process.env.POINTS_RUNS ?? 2000);

const pick = (...items) => RNG.getItem(items);
const between = (low, high) => RNG.getUniformInt(low, high);

function randomPoints() {
  const signed = () => RNG.getUniform() - 0.5;
  const coordinate = pick(
    () => between(-9, 9),
    () => between(-5000, 5000) / 100,
    () => between(-5_000_000, 5_000_000) / 1000,
    () => signed() * 1000,
    () => signed() * 10 ** between(-40, 40),
  );
  return Array.from({ length: between(1, 8) }, () => [coordinate(), coordinate()]);
}

const withComma = (value) => String(value).replace(".", ",");

function asTable(points) {
  const separator = pick(",", ";", "\t", "|", " ");
  const hasHeader = pick(true, false);
  // Without a header, decimal commas between spaces read as pairs.
  const spell = separator === " " && !hasHeader ? String : pick(String, withComma);
  const quoteAll = pick(true, false, false);
  const extras = hasHeader ? pick([], ["name"], ["id", "name"]) : pick([], ["name"]);
  const columns = hasHeader ? RNG.shuffle(["x", "y", ...extras]) : [...extras, "x", "y"];
  const row = (cells) =>
    cells
      .map((cell) => (quoteAll || cell.includes(separator) ? `"${cell}"` : cell))
      .join(separator);
  const rows = points.map(([x, y], id) => {
    const name = pick("Hall", "보스 방", "a, b; c", "x");
    const cells = { x: spell(x), y: spell(y), id: String(id), name };
    return row(columns.map((column) => cells[column])) + pick("", "", "\n");
  });
  const header = row(columns.map((name) => pick(name, name.toUpperCase())));
  return [...pick([], ["Rooms"], ["Map export", ""]), ...(hasHeader ? [header] : []), ...rows];
}

function asLog(points) {
  const spell = pick(String, withComma);
  const prefix = pick("", "Room ", "[12:00:01][ 7]LogTemp: ");
  const write = pick(
    (x, y) => `(${x}, ${y})`,
    (x, y) => `(${x}, ${y}, 0)`,
    (x, y) => `X=${x} Y=${y} Z=3`,
    (x, y) => `{Y:${y} X:${x}}`,
  );
  return points.map(([x, y]) => prefix + write(spell(x), spell(y)) + pick("", "\nLoaded"));
}

function asJson(points) {
  const list = pick(
    points,
    points.flat(),
    points.map(([x, y], id) => ({ id, y, x })),
  );
  return [JSON.stringify(pick(list, { points: list }), null, pick(0, 2))];
}

const asAttribute = (points) => [points.join(" ")];

function randomCase(seed) {
  RNG.setSeed(seed);
  const points = randomPoints();
  const lines = pick(asTable, asTable, asLog, asJson, asAttribute)(points);
  const text = pick("", "\uFEFF") + lines.join("\n") + pick("", "\n");
  return { points, text: text.replaceAll("\n", pick("\n", "\r\n", "\r")) };
}

/** True when no number but ones like 1,234 has a decimal mark, so that nothing settles them. */
const isUndecidable = (points) =>
  points.flat().every((value) => /^-?(\d+(e.*)?|[1-9]\d{0,2}\.\d{3})$/.test(value));

test("every spelling gives the same points, to the last bit", () => {
  for (let seed = 1; seed <= RUNS; seed++) {
    const { points, text } = randomCase(seed);
    const context = `seed ${seed}: ${JSON.stringify(text)}`;
    let read;
    try {
      read = parsePoints(text);
    } catch (error) {
      if (/thousands/.test(error.message) && isUndecidable(points)) continue;
      assert.fail(`${context}: ${error.message}`);
    }
    assert.deepEqual([...read], points.flat(), context);
  }
});

test("a spoilt coordinate is never skipped", () => {
  for (let seed = 1; seed <= RUNS; seed++) {
    const { points, text } = randomCase(seed);
    const digits = String(Math.abs(pick(...points.flat())));
    // A short number could be found in a title or an id instead.
    if (digits.length < 8 || !text.includes(digits) || points.length < 2) continue;
    const spoilt = text.replace(digits, pick("NaN", "1.2.3", "1e999", "oops"));
    assert.throws(() => parsePoints(spoilt), /^Error: Line \d+/, JSON.stringify(spoilt));
  }
});

test("mangled text gives finite points or a worded error", () => {
  const scraps = [..."\"',;|\t\n ()[]{}:=#.-+eExy09\\", "//", "null", "__proto__", "\ud800", ""];
  for (let seed = 1; seed <= RUNS; seed++) {
    let { text } = randomCase(seed);
    for (let edits = between(1, 5); edits > 0; edits--) {
      const at = between(0, text.length);
      text = text.slice(0, at) + pick(...scraps) + text.slice(at + pick(0, 0, 1, 3, 1000));
    }
    const context = `seed ${seed}: ${JSON.stringify(text)}`;
    let read;
    try {
      read = parsePoints(text);
    } catch (error) {
      assert.ok(error.text, `${context}: ${error.stack}`);
      assert.ok((error.line ?? 1) <= text.split(/\r\n?|\n/).length, context);
      continue;
    }
    assert.ok(read.length > 0 && read.length % 2 === 0 && read.every(Number.isFinite), context);
  }
});
