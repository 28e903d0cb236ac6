import type { StoryWording } from "../text.js";

export const nodeMap: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
