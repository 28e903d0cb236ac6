/** `[x, y]`, with y growing down. */
export type Pair = [x: number, y: number];

/** What every map carries. */
export interface MapBase<Name extends string, Options> {
  format: 1;
  algorithm: Name;
  /** Pass these again for the same map. */
  options: Options;
}

export interface Seeded {
  /** An integer from 0 to 2^32 - 1. Picked at random when left out. */
  seed: number;
}
