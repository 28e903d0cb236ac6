// Points in the rows of a table, with or without a header.

import { findAxes } from "./axes.js";
import { Collector } from "./collector.js";
import { causes, fault } from "./faults.js";
import { COMMENT } from "./lines.js";
import { isNumber, isOnlyNumbers, isValue } from "./numbers.js";
import { forEachRow, headerNames, type Separator } from "./rows.js";

const SUMMARY = /^\s*((grand |sub)?totals?|sum|average|mean|합계|총계|소계|평균):?\s*$/i;
const UNIT = /^\s*[([]?(-|[mck]?m|px|pixels?|tiles?|units?|deg|°|ft|in)[)\]]?\s*$/i;

/** Comments, and the totals under a spreadsheet's columns, hold numbers that are no point. */
function isAside(cells: string[]): boolean {
  return COMMENT.test(cells[0] ?? "") || cells.some((cell) => SUMMARY.test(cell));
}

function collectorFor(separator: Separator): Collector {
  const collector = new Collector();
  // Spreadsheets separate with semicolons just where the comma is the decimal mark.
  collector.expectsDecimalCommas = separator === ";";
  collector.allowsThousandsPoints = separator === ";" || separator === "\t";
  return collector;
}

const filledLength = (cells: string[]) => cells.findLastIndex((cell) => /\S/.test(cell)) + 1;

export function readWithHeader(text: string, separator: Separator): Float64Array {
  const collector = collectorFor(separator);
  let header: { x: number; y: number; length: number } | undefined;

  forEachRow(text, separator, (cells, line) => {
    // A header may come again, in another order, where two files were joined.
    if (!header || !isNumber(cells[header.x] ?? "")) {
      const names = headerNames(cells, separator);
      const axes = header && COMMENT.test(cells[0] ?? "") ? undefined : findAxes(names, line);
      if (axes) {
        header = { x: axes[0], y: axes[1], length: names.length };
        return;
      }
    }
    if (isAside(cells)) return;
    if (!header) {
      const filled = cells.filter((cell) => /\S/.test(cell));
      if (filled.length >= 2 && filled.every(isNumber)) throw fault(causes.aboveHeader, line);
      return;
    }
    const [x, y] = [cells[header.x] ?? "", cells[header.y] ?? ""];
    if (collector.count === 0 && UNIT.test(x) && UNIT.test(y)) return;
    // A stray separator would shift the columns. Between spaces, so would an empty cell.
    const length = filledLength(cells);
    if (length > header.length || (separator === " " && length < header.length)) {
      throw fault(causes.cellCount(length, header.length), line);
    }
    collector.add(line, x, y);
  });
  return collector.points();
}

/** Whether a row above the first point is a damaged point, which must not pass for a title. */
function isDamagedPoint(cells: string[]): boolean {
  const numeric = cells.filter((cell) => /^\s*[-+]?\.?\d/.test(cell));
  return cells.some(isValue) || numeric.length >= 2 || isOnlyNumbers(cells.join(" "));
}

export function readWithoutHeader(text: string, separator: Separator): Float64Array {
  const collector = collectorFor(separator);
  let columns: number[] = [];
  let firstLine = 0;

  forEachRow(text, separator, (cells, line) => {
    if (isAside(cells)) return;
    const found = cells.flatMap((cell, index) => (isValue(cell) ? [index] : []));
    if (columns.length === 0) {
      // Words between the numbers mean that the row was not split as its writer meant.
      const between = cells.slice(found[0], found.at(-1));
      if (found.length < 2 || between.some((cell) => /\S/.test(cell) && !isValue(cell))) {
        if (!isDamagedPoint(cells)) return;
        throw fault(causes.notPoint(cells.join(separator)), line);
      }
      columns = found;
      firstLine = line;
    }
    if (found.length > Math.min(columns.length, 3)) {
      throw fault(causes.whichColumns(found.length), line);
    }
    const [first, second, third] = columns.map((column) => cells[column] ?? "");
    collector.add(line, first, second, third);
  });
  if (columns.length < 3) return collector.points();

  const numbered = [0, 1].includes(collector.at(0, 0)) && collector.risesBy(0, 1);
  const flat = collector.at(0, 2) === 0 && collector.risesBy(2, 0);
  // Two rows are too few to show a pattern.
  if (numbered === flat || collector.count < 3) throw fault(causes.whichColumns(3), firstLine);
  return numbered ? collector.points(1, 2) : collector.points();
}
