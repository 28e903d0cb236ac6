// Points among other words, as engines log them: "(1.5, 2.0)", "[1.5, 2.0]" or "X=1.5 Y=2.0".

import { Collector } from "./collector.js";
import { causes, fault } from "./faults.js";
import { COMMENT, type Line, lines } from "./lines.js";
import { isOnlyNumbers, isValue, narrowed } from "./numbers.js";

interface Found {
  /** Where it starts and ends in its line. */
  start: number;
  end: number;
  /** Two or three for a point; any other number for the remains of one. */
  cells: string[];
}

const LABEL = /(?<![\p{L}\d])([xy])["']? {0,9}([=:]) {0,9}([^\s,;|)\]}]*)(,\d[^\s,;|)\]}]*)?/giu;
// "Map.cs(12,5)" is where a compiler message points.
const ROUND = /(?<!\.cs)\(([^()]*)(\)|$)/g;
const SQUARE = /\[([^[\]():]*)(\]|$)/g;
/** The end of a point that has lost its start. */
const UNOPENED = /^[^(]*, ?-?[\d.]+\)/;

function* labelled(text: string): Generator<Found> {
  const commaSeparates = /,[xy] ?[=:]/i.test(text);
  let open: { axis: string; cell: string; start: number; end: number } | undefined;
  for (const match of text.matchAll(LABEL)) {
    const [whole, label = "", sign, digits = "", fraction = ""] = match;
    // The last value may end a sentence or a quoted cell.
    const cell = (commaSeparates ? digits : digits + fraction).replace(/(?<=\d)[."]{1,2}$/, "");
    // "X: east" and "X:\maps" are prose.
    if (sign === ":" && !isValue(cell)) continue;
    const next = {
      axis: label.toLowerCase(),
      cell,
      start: match.index,
      end: match.index + whole.length,
    };
    if (open?.axis === next.axis) break;
    if (open) {
      const cells = open.axis === "x" ? [open.cell, cell] : [cell, open.cell];
      yield { start: open.start, end: next.end, cells };
    }
    open = open ? undefined : next;
  }
  if (open) yield { start: open.start, end: open.end, cells: [open.cell] };
}

/** Where the decimal mark is a comma, Unity writes "(1,5, 2,0)". */
function splitTuple(inside: string): string[] {
  const separator = [/;/, /,\s/, /,/].find((each) => each.test(inside));
  const cells = inside.trim().split(separator ?? /\s+/, 5);
  return (separator ? cells.some(isValue) : cells.every(isValue)) ? cells : [];
}

function* tuples(text: string, brackets: RegExp): Generator<Found> {
  let afterPoint = false;
  for (const match of text.matchAll(brackets)) {
    const [whole, inside = "", closed] = match;
    const cells = splitTuple(inside);
    // One number before any point is a frame count or the like.
    if (cells.length === 0 || (cells.length === 1 && closed && !afterPoint)) continue;
    afterPoint = true;
    yield { start: match.index, end: match.index + whole.length, cells: closed ? cells : [] };
  }
}

/** What a line holds, in the first notation that it uses. */
function* search(text: string): Generator<Found> {
  for (const notation of [labelled(text), tuples(text, ROUND), tuples(text, SQUARE)]) {
    const first = notation.next();
    if (first.done) continue;
    yield first.value;
    yield* notation;
    return;
  }
}

export function hasLoggedPoint(text: string): boolean {
  return !COMMENT.test(text) && (search(narrowed(text)).next().value?.cells.length ?? 0) >= 2;
}

/** Whether a line without a logged point holds numbers that skipping it would lose. */
function looksLikeRow(text: string): boolean {
  const cells = text.split(/[,;|\t]/, 100);
  return isOnlyNumbers(text) || cells.filter(isValue).length >= 2 || UNOPENED.test(text);
}

function readLine({ text, line }: Line, collector: Collector): void {
  const before = collector.count;
  let previous = { end: 0, name: "" };
  for (const { start, end, cells } of search(text)) {
    if (cells.length < 2 || cells.length > 3) {
      throw fault(causes.notPoint(text.slice(start, end)), line);
    }
    // "position (1, 2) size (3, 4)" is not two points.
    const lead = text.slice(Math.max(previous.end, start - 40), start);
    const name = lead.match(/\p{L}{2,}/gu)?.at(-1) ?? "";
    if (name && previous.name && name !== previous.name) {
      throw fault(causes.whichPoint(previous.name, name), line);
    }
    previous = { end, name };
    collector.add(line, cells[0], cells[1], cells[2]);
  }
  if (collector.count === before && looksLikeRow(text.slice(0, 1000))) {
    throw fault(causes.notPoint(text.trim()), line);
  }
}

export function readLog(text: string): Float64Array {
  const collector = new Collector();
  // No engine groups the thousands of a vector.
  collector.expectsDecimalCommas = true;
  for (const each of lines(narrowed(text))) {
    if (!COMMENT.test(each.text)) readLine(each, collector);
  }
  return collector.groundPoints();
}
