/** The jobs that the worker can do. Each takes its input and an `OnProgress`; wasm is loaded. */

import { openMapFile } from "../exports/open-job.js";
import { saveMapFile } from "../exports/save-job.js";
import { makePicture } from "../pictures/job.js";
import { readPoints } from "../points/job.js";
import { surveySeeds } from "../survey/job.js";
import { generateMap } from "./generate.js";

export const jobs = {
  generate: generateMap,
  picture: makePicture,
  points: readPoints,
  survey: surveySeeds,
  saveMapFile,
  openMapFile,
};

export type Jobs = typeof jobs;
