import type { MakeFeature } from "./context.js";
import { mapExports } from "./exports/index.js";
import { jobs } from "./jobs/index.js";
import { lessons } from "./lessons/index.js";
import { pictures } from "./pictures/index.js";
import { points } from "./points/index.js";
import { survey } from "./survey/index.js";
import { walk } from "./walk/index.js";

/** In the order of their buttons and menu entries, and in which they are offered a file. */
export const features: MakeFeature[] = [jobs, pictures, mapExports, points, walk, lessons, survey];
