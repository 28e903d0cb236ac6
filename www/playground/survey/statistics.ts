/** How one fact is spread over the seeds. A value's index is its seed. */

import type { Facts } from "./job.js";

const MOST_BINS = 16;

export interface Sample {
  seed: number;
  value: number;
}

export interface Bin {
  /** Both ends are in a bin of whole numbers; of any other, `to` is where the next one starts. */
  from: number;
  to: number;
  seeds: number[];
}

export interface Spread {
  fact: string;
  least: Sample;
  /** The lower of two middle values, so that it is a real map. */
  median: Sample;
  greatest: Sample;
  bins: Bin[];
}

/** The least of 1, 2 and 5 times a power of ten that reaches `least`. */
function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function binsOf(values: number[], least: number, greatest: number): Bin[] {
  if (least === greatest) return [];
  const whole = values.every(Number.isInteger);
  const width = roundWidth(Math.max((greatest - least) / (MOST_BINS - 1), whole ? 1 : 0));
  const place = (value: number) => Math.floor(value / width);
  const bins = Array.from({ length: place(greatest) - place(least) + 1 }, (_, index): Bin => {
    const from = (place(least) + index) * width;
    return { from, to: from + width - (whole ? 1 : 0), seeds: [] };
  });
  for (const [seed, value] of values.entries()) bins[place(value) - place(least)]?.seeds.push(seed);
  return bins;
}

/** A fact that is the same for every seed has no bins. */
export function spreadsOf(maps: Facts[]): Spread[] {
  return Object.keys(maps[0] ?? {}).map((fact) => {
    const values = maps.map((facts) => facts[fact] ?? 0);
    const sorted = values.map((value, seed) => ({ seed, value })).sort((a, b) => a.value - b.value);
    const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))] as Sample;
    const [least, median, greatest] = [at(0), at(0.5), at(1)];
    return { fact, least, median, greatest, bins: binsOf(values, least.value, greatest.value) };
  });
}

/** What disappoints a player, the gravest first. */
const FLAWS = [
  ["way", "least"],
  ["deadEnds", "greatest"],
  ["loops", "least"],
] as const;

export type Flaw = (typeof FLAWS)[number][0];

/** The map with the most of the gravest flaw that depends on the seed. */
export function worstOf(spreads: Spread[]): (Sample & { flaw: Flaw }) | undefined {
  return FLAWS.flatMap(([flaw, end]) => {
    const spread = spreads.find(({ fact, bins }) => fact === flaw && bins.length > 0);
    return spread ? [{ ...spread[end], flaw }] : [];
  })[0];
}
