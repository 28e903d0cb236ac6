// Splits a table into rows of cells, and finds out what separates them.

import Papa from "papaparse";
import { axisCandidates } from "./axes.js";
import { causes, fault } from "./faults.js";
import { COMMENT, lines } from "./lines.js";
import { isNumber, isValue } from "./numbers.js";

/** The likelier first. A comma comes late because it may be a decimal mark; " " is any spaces. */
const SEPARATORS = ["\t", ";", "|", ",", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

/** As many as a spreadsheet can have. */
const MAX_COLUMNS = 16_384;

function splitAtSpaces(text: string): string[] {
  const cells: string[] = [];
  for (const [cell] of text.matchAll(/"[^"]*"|\S+/g)) {
    if (cells.push(cell) > MAX_COLUMNS) break;
  }
  return cells;
}

/** One line's cells, for looking at a text before reading it. */
function splitLine(text: string, delimiter: Separator): string[] {
  if (delimiter === " ") return splitAtSpaces(text);
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data[0] ?? [];
}

/** Calls `visit` with each row that has content, and the line on which it starts. */
export function forEachRow(
  text: string,
  delimiter: Separator,
  visit: (cells: string[], line: number) => void,
): void {
  const visitUnlessBlank = (cells: string[], line: number) => {
    // Markdown and database consoles draw a rule under the header.
    if (!cells.every((cell) => /^\s*(:?[-=+]{3,}:?\s*)?$/.test(cell))) visit(cells, line);
  };
  if (delimiter === " ") {
    for (const each of lines(text)) visitUnlessBlank(splitAtSpaces(each.text), each.line);
    return;
  }
  let line = 1;
  let nextBreak = text.indexOf("\n");
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // Fast mode would split the whole text into lines before the first row is checked.
    fastMode: false,
    step({ data, errors, meta }) {
      if (errors.length > 0) throw fault(causes.quotes, line);
      visitUnlessBlank(data, line);
      for (; nextBreak >= 0 && nextBreak < meta.cursor; line++) {
        nextBreak = text.indexOf("\n", nextBreak + 1);
      }
    },
  });
}

/** The names in a row that could be a header. NumPy and gnuplot write theirs as a comment. */
export function headerNames(cells: string[], separator: Separator): string[] {
  if (cells.length > MAX_COLUMNS || cells.some(isNumber)) return [];
  return separator === " " && COMMENT.test(cells[0] ?? "") ? cells.slice(1) : cells;
}

/** The separator of a header that names x and y, and has numbers under those names. */
export function separatorOfHeader(sample: string[]): Separator | undefined {
  return SEPARATORS.find((separator) => {
    const rows = sample.map((text) => splitLine(text, separator));
    return rows.some((row, index) => {
      const names = headerNames(row, separator);
      const columns = axisCandidates(names)?.flat();
      // Any sentence splits at spaces, so there the row below must fit exactly.
      const fits = (cells: string[]) => separator !== " " || cells.length === names.length;
      const hasValue = (cells: string[]) => columns?.some((at) => isValue(cells[at] ?? ""));
      return columns && rows.slice(index + 1).some((cells) => fits(cells) && hasValue(cells));
    });
  });
}

/** The separator of a row with a plain "x" and "y", whatever stands below it. */
export function separatorOfBareHeader(sample: string[]): Separator | undefined {
  return SEPARATORS.find((separator) =>
    sample.some((text) => {
      const names = splitLine(text.toLowerCase(), separator).map((cell) => cell.trim());
      const isSentence = separator === " " && names.length > 2;
      return !isSentence && !COMMENT.test(text) && names.includes("x") && names.includes("y");
    }),
  );
}

/** The separator that finds two numbers on the most lines. */
export function separatorOfNumbers(sample: string[]): Separator | undefined {
  const scores = SEPARATORS.map((separator) => {
    const twoNumbers = (text: string) => {
      // Split at its commas, "1,5 2,5" would pass for 1, a name and 5.
      if (separator === "," && /\d\s+-?\d/.test(text) && splitAtSpaces(text).every(isNumber)) {
        return false;
      }
      return splitLine(text, separator).filter(isValue).length >= 2;
    };
    return sample.filter((text) => !COMMENT.test(text) && twoNumbers(text)).length;
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}
