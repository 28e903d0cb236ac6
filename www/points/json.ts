// Points in JSON or JSON Lines.

import { type JSONPath, parse, visit } from "jsonc-parser";
import { findAxes } from "./axes.js";
import { type Cell, Collector } from "./collector.js";
import { causes, fault, type Place } from "./faults.js";
import { lineAt, lines } from "./lines.js";

type Fields = Record<string, unknown>;

const POSITION = /^(pos|position|location|point|cent(er|re)|coordinates)$/i;

const isContainer = (value: unknown): value is Fields => typeof value === "object" && !!value;

/** Enough of a value to find it by. */
const sketch = (value: unknown) =>
  Array.isArray(value) ? `[${value.slice(0, 5).map(brief)}]` : brief(value);
const brief = (value: unknown) =>
  isContainer(value) ? `{${Object.keys(value).slice(0, 5)}}` : String(value);

const asCell = (value: unknown): Cell =>
  typeof value === "number" || value === undefined ? value : sketch(value);

/** The line of the value at this path. JSON.parse keeps no positions, so this reads the text again. */
function lineOfPath(text: string, wanted: JSONPath): number {
  let offset = 0;
  const look = (at: number, path: JSONPath) => {
    if (path.length === wanted.length && path.every((key, depth) => key === wanted[depth])) {
      offset = at;
    }
  };
  const begin = (
    at: number,
    _length: number,
    _line: number,
    _column: number,
    path: () => JSONPath,
  ) => look(at, path());
  visit(text, {
    onArrayBegin: begin,
    onObjectBegin: begin,
    onLiteralValue: (_value, ...rest) => begin(...rest),
  });
  return lineAt(text, offset);
}

class Reader {
  readonly collector = new Collector();
  // Most objects have the keys of the one before them.
  #last: { keys: string; axes?: [number, number] } = { keys: "" };

  /** The values under the keys that name x and y. */
  coordinates(fields: Fields, place: Place): [unknown, unknown] | undefined {
    if ("x" in fields && "y" in fields) return [fields.x, fields.y];
    const keys = Object.keys(fields);
    if (keys.join() !== this.#last.keys) {
      this.#last = { keys: keys.join(), axes: findAxes(keys, place) };
    }
    const [x, y] = this.#last.axes?.map((index) => fields[keys[index] as string]) ?? [];
    return this.#last.axes && [x, y];
  }

  /** Adds `[x, y]`, `{ x, y }`, or an object that has one of those as its position. */
  point(value: unknown, place: Place): void {
    const isFields = isContainer(value) && !Array.isArray(value);
    const cells = isFields ? this.coordinates(value, place) : value;
    if (Array.isArray(cells) && (cells.length === 2 || cells.length === 3)) {
      this.collector.add(place, asCell(cells[0]), asCell(cells[1]), asCell(cells[2]));
      return;
    }
    const key = isFields && Object.keys(value).find((name) => POSITION.test(name));
    if (!key) throw fault(causes.notPoint(sketch(value)), place);
    this.point(value[key], place);
  }

  /** Adds a list of points, wherever in the document it is. */
  list(value: unknown, placeOf: (...path: JSONPath) => Place): void {
    if (Array.isArray(value)) {
      if (value.some(isContainer)) {
        for (const [index, item] of value.entries()) this.point(item, placeOf(index));
        return;
      }
      for (let index = 0; index < value.length; index += 2) {
        this.collector.add(placeOf(index), asCell(value[index]), asCell(value[index + 1]));
      }
      return;
    }
    if (!isContainer(value)) return;
    const [xs, ys] = this.coordinates(value, placeOf()) ?? [];
    if (Array.isArray(xs) && Array.isArray(ys)) {
      for (let index = 0; index < Math.max(xs.length, ys.length); index++) {
        this.collector.add(placeOf(), asCell(xs[index]), asCell(ys[index]));
      }
    } else if (xs !== undefined && !("points" in value)) {
      this.point(value, placeOf());
    } else {
      const key = keyOfList(value, placeOf());
      if (key !== undefined) this.list(value[key], (...path) => placeOf(key, ...path));
    }
  }
}

/** The key "points", or else that of the only list or object inside. */
function keyOfList(fields: Fields, place: Place): string | undefined {
  const keys = Object.keys(fields).filter((key) => isContainer(fields[key]));
  const named = keys.filter((key) => key.toLowerCase() === "points");
  const [first, second] = named.length > 0 ? named : keys;
  if (first !== undefined && second !== undefined) {
    throw fault(causes.whichPoint(first, second), place);
  }
  return first;
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Slower than JSON.parse, but takes comments and trailing commas, and says where a fault is. */
function parseLeniently(text: string, firstLine: number): unknown {
  const options = { allowTrailingComma: true };
  const onError = (_code: unknown, offset: number) => {
    const near = text.slice(offset, offset + 20).split("\n")[0] ?? "";
    const line = lineAt(text, Math.min(offset, text.trimEnd().length));
    throw fault(causes.badJson(near), firstLine - 1 + line);
  };
  visit(text, { onError }, options);
  return parse(text, [], options);
}

function read(text: string): Float64Array {
  const reader = new Reader();
  const strict = parseStrictly(text);
  const [first, second] = lines(text);
  if (strict === undefined && first && second && parseStrictly(first.text) !== undefined) {
    for (const { text: record, line } of lines(text)) {
      reader.point(parseStrictly(record) ?? parseLeniently(record, line), line);
    }
  } else {
    const placeOf =
      (...path: JSONPath) =>
      () =>
        lineOfPath(text, path);
    reader.list(strict ?? parseLeniently(text, 1), placeOf);
  }
  return reader.collector.groundPoints();
}

export function readJson(text: string): Float64Array {
  try {
    return read(text);
  } catch (error) {
    // The stack overflowed. Firefox has an error type of its own for that.
    const overflowed = ["RangeError", "InternalError"].includes((error as Error).name);
    throw overflowed ? fault(causes.deepJson) : error;
  }
}
