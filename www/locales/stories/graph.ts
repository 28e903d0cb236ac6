import type { StoryWording } from "../text.js";

export const graph: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
