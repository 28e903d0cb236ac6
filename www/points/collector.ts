import { causes, fault, type Place } from "./faults.js";
import { MAX_POINTS } from "./limits.js";
import { type Mark, readNumber } from "./numbers.js";

export type Cell = string | number | undefined;

/** Spellings like 1,234, which are settled once the whole text has shown its decimal mark. */
interface Doubts {
  indices: number[];
  first?: { text: string; place: Place };
}

/** Gathers rows of two or three numbers, and in the end makes points of two of the columns. */
export class Collector {
  count = 0;
  /** Whether the layout alone implies that a comma is the decimal mark. */
  expectsDecimalCommas = false;
  /** Whether the layout is one that a spreadsheet writes where a point separates thousands. */
  allowsThousandsPoints = false;

  #values = new Float64Array(3 * 64);
  #marksSeen = { ".": false, ",": false };
  /** Whether there are numbers with no mark: under 1000, and from 1000 up. */
  #wholeSeen = { small: false, large: false };
  #doubts: Record<Mark, Doubts> = { ".": { indices: [] }, ",": { indices: [] } };

  add(place: Place, first: Cell, second: Cell, third: Cell = 0): void {
    if (this.count === MAX_POINTS) throw fault(causes.tooManyPoints(MAX_POINTS));
    const start = 3 * this.count++;
    if (start === this.#values.length) {
      const larger = new Float64Array(2 * start);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#store(start, first, place);
    this.#store(start + 1, second, place);
    this.#store(start + 2, third, place);
  }

  /** Whether each value of a column is `step` more than the one above it. */
  risesBy(column: number, step: number): boolean {
    for (let row = 1; row < this.count; row++) {
      if (this.at(row, column) - this.at(row - 1, column) !== step) return false;
    }
    return true;
  }

  at(row: number, column: number): number {
    return this.#values[3 * row + column] as number;
  }

  points(xColumn = 0, yColumn = 1): Float64Array {
    if (this.count === 0) throw fault(causes.noPoints);
    this.#settle(".", ",");
    this.#settle(",", ".");
    const points = new Float64Array(2 * this.count);
    for (let row = 0; row < this.count; row++) {
      points[2 * row] = this.at(row, xColumn);
      points[2 * row + 1] = this.at(row, yColumn);
    }
    return points;
  }

  /** The points of (x, y, z) rows. In Unity and Godot y is the height, and a floor is level. */
  groundPoints(): Float64Array {
    return this.points(0, this.risesBy(1, 0) && !this.risesBy(2, 0) ? 2 : 1);
  }

  #store(index: number, cell: Cell, place: Place): void {
    const value = typeof cell === "string" ? this.#read(index, cell, place) : cell;
    if (value === undefined || !Number.isFinite(value)) {
      const text = String(cell ?? "").trim();
      throw fault(text ? causes.notNumber(text) : causes.missing, place);
    }
    this.#values[index] = value;
  }

  #read(index: number, text: string, place: Place): number | undefined {
    const { value, mark, doubtful } = readNumber(text) ?? {};
    if (mark && doubtful) {
      this.#doubts[mark].indices.push(index);
      this.#doubts[mark].first ??= { text, place };
    } else if (mark) {
      this.#marksSeen[mark] = true;
    } else if (value !== undefined) {
      this.#wholeSeen[Math.abs(value) < 1000 ? "small" : "large"] = true;
    }
    return value;
  }

  /** For a text in which no other number shows a mark. */
  #isLikelyDecimal(mark: Mark): boolean {
    if (mark === ",") return this.expectsDecimalCommas && !this.#doubts["."].first;
    // A column of 20, 1.500 and 7 is just how whole numbers look with their thousands set apart.
    return !this.allowsThousandsPoints || !this.#wholeSeen.small || this.#wholeSeen.large;
  }

  #settle(mark: Mark, other: Mark): void {
    const { indices, first } = this.#doubts[mark];
    if (!first) return;
    const [decimal, thousands] = [this.#marksSeen[mark], this.#marksSeen[other]];
    if (decimal === thousands) {
      if (!decimal && this.#isLikelyDecimal(mark)) return;
      throw fault(causes.decimalOrThousands(first.text), first.place);
    }
    if (thousands) {
      // Exact: the product is within a rounding error of a whole number below a million.
      for (const index of indices)
        this.#values[index] = Math.round(1000 * (this.#values[index] as number));
    }
  }
}
