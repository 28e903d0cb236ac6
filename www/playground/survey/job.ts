/** The worker's part of the seed survey. */

import { startRun } from "../../engine/index.js";
import type { Options } from "../../engine/options.js";
import type { Algorithm } from "../../maps/index.js";
import type { OnProgress } from "../jobs/messages.js";

export interface SurveyInput {
  algorithm: Algorithm;
  options: Options;
  count: number;
}

/** The facts of the maps of seeds 0 to `count - 1`. */
export function surveySeeds({ algorithm, options, count }: SurveyInput, onProgress: OnProgress) {
  return Array.from({ length: count }, (_, seed) => {
    const run = startRun(algorithm, { ...options, seed });
    const facts = run.facts();
    run.free();
    onProgress((seed + 1) / count);
    return facts;
  });
}
