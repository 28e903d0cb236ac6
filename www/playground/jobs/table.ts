/** The jobs that the worker can do. Each takes its input and an `OnProgress`; wasm is loaded. */

import { surveySeeds } from "../survey/job.js";

export const jobs = { survey: surveySeeds };

export type Jobs = typeof jobs;
