// Numbers as people, spreadsheets and programs write them.

export type Mark = "." | ",";

export interface Reading {
  value: number;
  /** The decimal mark that this spelling uses, or implies by grouping with the other. */
  mark?: Mark;
  /** Set for a spelling like 1,234, whose mark may separate thousands instead. */
  doubtful?: boolean;
}

const PLAIN = /^[+-]?(\d+(\.\d*|,\d+)?|\.\d+)(e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;
const NOT_FINITE = /^([+-]?(nan|inf|infinity|∞)|null|none|n\/?a|#[a-z/0]+[!?]?)$/i;

/** Longer than the exact decimal form of any double. */
const LONGEST = 1100;

/** Without full-width forms, as a Korean keyboard can type them, and the spaces that group digits. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e\u00a0\u2009\u202f]/g, (wide) => wide.normalize("NFKC"));
}

function readPlain(text: string): Reading | undefined {
  if (!PLAIN.test(text)) return undefined;
  const mark = text.includes(".") ? "." : text.includes(",") ? "," : undefined;
  const value = Number(mark === "," ? text.replace(",", ".") : text);
  return { value, mark, doubtful: mark && DOUBTFUL.test(text) };
}

function readGrouped(text: string): Reading | undefined {
  const [, whole, separator, mark, fraction = "0"] = GROUPED.exec(text) ?? [];
  if (!whole || !separator) return undefined;
  const implied = separator === "." ? "," : separator === "," ? "." : undefined;
  const value = Number(`${whole.replaceAll(separator, "")}.${fraction}`);
  return { value, mark: (mark as Mark | undefined) ?? implied };
}

export function readNumber(cell: string): Reading | undefined {
  if (cell.length > LONGEST) return undefined;
  const plain = readPlain(cell);
  if (plain || !/[\d０-９]/.test(cell)) return plain;
  const text = narrowed(cell)
    .trim()
    .replace(/^[−–]/, "-")
    // Excel's ways to keep a number as text, and the float suffix of C# and C++.
    .replace(/^=?"(.*)"$|^'([^']*)'?$/, "$1$2")
    .replace(/(\d)f$/, "$1");
  return readPlain(text) ?? readGrouped(text);
}

export const isNumber = (cell: string) => readNumber(cell) !== undefined;

/** Also true of NaN, #N/A and their like: a row with one is a damaged point, not a title. */
export const isValue = (cell: string) => isNumber(cell) || NOT_FINITE.test(cell.trim());

/** Whether a line is nothing but numbers, however they are separated. */
export function isOnlyNumbers(text: string): boolean {
  const words = narrowed(text.slice(0, 1000)).match(/[^\s,;|()[\]]+/g);
  return words?.every(isValue) ?? false;
}
