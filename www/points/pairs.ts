// The form of the element's `points` attribute: "x,y x,y ...".

import { Collector } from "./collector.js";
import { causes, fault } from "./faults.js";
import { type Line, lines } from "./lines.js";
import { isValue } from "./numbers.js";

/** Whether a line starts with two pairs. With a tab between them they are cells of a table. */
export function startsWithPairs(text: string): boolean {
  const cells = /^([^\s,]+),([^\s,]+) +([^\s,]+),([^\s,]+)(?= |$)/.exec(text.trim())?.slice(1);
  // One of the four may be spoilt, which is then reported.
  return (cells ?? []).filter(isValue).length >= 3;
}

/** Returns nothing for numbers with decimal commas, which some whole number gives away. */
export function readPairs(whole: string): Float64Array | undefined {
  const collector = new Collector();
  let first: Line | undefined;
  let twoOnEachLine = true;
  for (const each of lines(whole)) {
    first ??= each;
    const before = collector.count;
    for (const [word] of each.text.matchAll(/\S+/g)) {
      const [x, y, extra] = word.split(",", 3);
      if (y === undefined && isTwoNumbers(each.text)) return undefined;
      if (y === undefined || extra !== undefined) throw fault(causes.notPoint(word), each.line);
      collector.add(each.line, x, y);
    }
    twoOnEachLine &&= collector.count - before === 2 && isTwoNumbers(each.text);
  }
  if (first && twoOnEachLine && collector.count > 2) {
    throw fault(causes.pairsOrDecimals(first.text.trim()), first.line);
  }
  return collector.points();
}

function isTwoNumbers(text: string): boolean {
  const words = text.trim().split(/\s+/, 3);
  return words.length === 2 && words.every(isValue);
}
