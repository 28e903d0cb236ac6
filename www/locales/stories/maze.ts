import type { StoryWording } from "../text.js";

export const maze: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
