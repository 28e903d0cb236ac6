export interface Line {
  text: string;
  /** Counted from 1. */
  line: number;
}

/** The lines that are not blank, one at a time, so that a long text is never held twice. */
export function* lines(whole: string): Generator<Line> {
  for (let start = 0, line = 1; start < whole.length; line++) {
    const found = whole.indexOf("\n", start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end);
    if (/\S/.test(text)) yield { text, line };
    start = end + 1;
  }
}

/** The line that a position is on. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) {
    line++;
  }
  return line;
}

/** "#N/A" and "#3" are values, so a comment needs a space after its mark. */
export const COMMENT = /^\s*(#+(\s|$)|\/\/)/;
