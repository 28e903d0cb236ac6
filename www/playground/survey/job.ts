/** The worker's part of the seed survey. */

import type { Options } from "../../engine/options.js";
import { factsOf } from "../../engine/wasm.js";
import type { Algorithm } from "../../maps/index.js";
import type { OnProgress } from "../jobs/messages.js";

export type Facts = Record<string, number>;

export interface SurveyInput {
  algorithm: Algorithm;
  options: Options;
  /** The seeds still to do: `from` up to, but without, `to`. */
  from: number;
  to: number;
}

/** A slow survey comes in batches, so that its charts grow and stopping it keeps what is done. */
const BATCH_MILLISECONDS = 1500;

/** The facts of as many of the seeds as fit in one batch, and of one at least. */
export function surveySeeds({ algorithm, options, from, to }: SurveyInput, onProgress: OnProgress) {
  const deadline = performance.now() + BATCH_MILLISECONDS;
  // Typed, the reader's points cross into wasm in one copy for each seed.
  const { points } = options;
  const typed = Array.isArray(points) && { points: Float64Array.from(points.flat(2)) };
  const maps: Facts[] = [];
  do {
    const seed = from + maps.length;
    maps.push(Object.fromEntries(factsOf(algorithm, { ...options, ...typed, seed })));
    onProgress((seed + 1) / to);
  } while (from + maps.length < to && performance.now() < deadline);
  return maps;
}
