// Decides which kind of text it has been given, and hands it to the reader of that kind.

import { causes, fault } from "./faults.js";
import { readJson } from "./json.js";
import { checkSize } from "./limits.js";
import { lines } from "./lines.js";
import { hasLoggedPoint, readLog } from "./log.js";
import { readPairs, startsWithPairs } from "./pairs.js";
import { separatorOfBareHeader, separatorOfHeader, separatorOfNumbers } from "./rows.js";
import { readWithHeader, readWithoutHeader } from "./table.js";

export type { PointsError } from "./faults.js";
export { MAX_CHARACTERS, MAX_POINTS } from "./limits.js";

const SAMPLE_LINES = 100;
const SAMPLE_WIDTH = 10_000;

/** A log line may start with a bracket too, but not like this. */
const JSON_START = /^(\{\s*["}]|\{$|\[$|\[\s*([[{"\]]|-?[\d.e+-]+\s*,))/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape.
const TERMINAL_COLOR = /\u001b\[[\d;]*m/g;

/**
 * Reads points from CSV, TSV, JSON, an engine's log or pasted text, as flat `x, y` coordinates.
 *
 * Text that is damaged, or that could mean two things, throws a `PointsError` with the line and
 * the cause.
 */
export function parsePoints(text: string): Float64Array {
  if (typeof text !== "string") throw fault(causes.notText);
  checkSize(text);
  if (text.includes("\0")) throw fault(causes.notUtf8);
  const whole = text
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n")
    .replace(TERMINAL_COLOR, "")
    // Text copied from a post may bring its code fence. The line stays, for the count.
    .replace(/^```.*/gm, "");
  const sample = firstLines(whole);

  const start = sample.find((line) => !/^\s*\/\//.test(line))?.trim() ?? "";
  if (JSON_START.test(start)) return readBracketed(whole);

  const underHeader = separatorOfHeader(sample);
  if (underHeader) return readWithHeader(whole, underHeader);
  if (sample.some(hasLoggedPoint)) return readLog(whole);

  // Under a header that they do not fit, the rows are reported and not read some other way.
  const underBareHeader = separatorOfBareHeader(sample);
  if (underBareHeader) return readWithHeader(whole, underBareHeader);

  const pairs = sample.some(startsWithPairs) && readPairs(whole);
  if (pairs) return pairs;
  const separator = separatorOfNumbers(sample);
  // A log may run for long before its first point.
  return separator ? readWithoutHeader(whole, separator) : readLog(whole);
}

function firstLines(whole: string): string[] {
  const sample: string[] = [];
  for (const { text } of lines(whole)) {
    if (sample.push(text.slice(0, SAMPLE_WIDTH)) === SAMPLE_LINES) break;
  }
  return sample;
}

/** NumPy's "[[1. 2.] [3. 4.]]" and JavaScript's "[{ x: 1, y: 2 }]" only start like JSON. */
function readBracketed(text: string): Float64Array {
  const notJson = /[\d.] +-?\d|\{\s*'?\w+'?\s*:|^\s*\[[^[\]]*\] ?,/.test(text.slice(0, 1000));
  const isLog = notJson && !text.includes('"') && depthAtEnd(text) === 0;
  return isLog ? readLog(text) : readJson(text);
}

function depthAtEnd(text: string): number {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]]/g)) depth += bracket === "[" ? 1 : -1;
  return depth;
}
