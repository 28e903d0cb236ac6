/** The jobs that the worker can do. Each takes its input and an `OnProgress`; wasm is loaded. */

import { makePicture } from "../pictures/job.js";
import { readPoints } from "../points/job.js";
import { surveySeeds } from "../survey/job.js";
import { generateMap } from "./generate.js";

export const jobs = {
  generate: generateMap,
  picture: makePicture,
  points: readPoints,
  survey: surveySeeds,
};

export type Jobs = typeof jobs;
