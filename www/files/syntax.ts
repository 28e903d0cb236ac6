/** From the text of a file to its fields, in bounded memory. */

import { visit } from "jsonc-parser";
import { readTmx } from "../engine/wasm.js";
import { lineAt } from "../points/lines.js";
import { type Fields, isFields } from "./difference.js";
import { causes, fault } from "./faults.js";

/** All three are above what the largest export holds. */
export const MAX_FILE_SIZE = 400_000_000;
const MAX_VALUES = 80_000_000;
/** Objects, arrays, fields and elements, each of which costs a parser far more than a number. */
const MAX_PARTS = 5_000_000;

export interface Content {
  /** `format`, `algorithm` and `options`, and from JSON all the rest. */
  fields: Fields;
  /** Of a Tiled file: the tiles of each layer, by its name. */
  layers?: Fields;
}

export function readContent(text: unknown): Content {
  if (typeof text !== "string") throw fault(causes.notText);
  checkSize(text);
  // A byte-order mark is no part of JSON.
  const whole = text.replace(/^\uFEFF+/, "");
  if (/^\s*</.test(whole)) return ofTiled(parseTmx(whole));
  const json = parseJson(whole);
  if (!isFields(json)) throw fault(causes.notMap);
  return "tilesets" in json && !("algorithm" in json) ? ofTiled(json) : { fields: json };
}

function checkSize(text: string): void {
  if (text.length > MAX_FILE_SIZE) throw fault(causes.tooLarge(MAX_FILE_SIZE));
  let [values, parts] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === ",") values++;
    else if (mark === "{" || mark === "[" || mark === ":" || mark === "<") parts++;
  }
  if (values > MAX_VALUES || parts > MAX_PARTS) throw fault(causes.tooMany);
}

function faultAt(text: string, offset: number, language: string): Error {
  const isAtEnd = offset >= text.trimEnd().length;
  return fault(isAtEnd ? causes.cutShort : causes.syntax(language, lineAt(text, offset)));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Browsers word their errors differently, and not all say where.
    let offset = 0;
    const onError = (_code: unknown, at: number, length: number) => {
      offset = text.trimEnd().endsWith("}") ? at : at + length;
      throw new SyntaxError();
    };
    try {
      visit(text, { onError }, { disallowComments: true });
    } catch (error) {
      // The only other error is that the stack overflowed.
      if (!(error instanceof SyntaxError)) throw fault(causes.tooDeep);
    }
    throw faultAt(text, offset, "JSON");
  }
}

/** A `.tmx` file in the form of a `.tmj` file. */
function parseTmx(text: string): Fields {
  const read: number | Record<"properties" | "layers", { name: string; value: string }[]> =
    readTmx(text);
  if (typeof read === "number") {
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, read));
    throw faultAt(text, before.length, "XML");
  }
  const numberOf = (value: string) => (/^\d+$/.test(value) ? Number(value) : value);
  return {
    properties: read.properties.map(({ name, value }) => ({ name, value: numberOf(value) })),
    layers: read.layers.map(({ name, value }) => ({ name, data: parseOr(`[${value}]`, value) })),
  };
}

function parseOr(json: string, otherwise: unknown): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return otherwise;
  }
}

function ofTiled({ properties, layers }: Fields): Content {
  const { format, algorithm, options } = byName(properties, "value");
  const parsed = typeof options === "string" ? parseOr(options, options) : options;
  return { fields: { format, algorithm, options: parsed }, layers: byName(layers, "data") };
}

function byName(list: unknown, field: string): Fields {
  const items = Array.isArray(list) ? list.filter(isFields) : [];
  const named = items.filter((item) => typeof item.name === "string" && field in item);
  return Object.fromEntries(named.map((item) => [item.name, item[field]]));
}
