import type { StoryWording } from "../text.js";

export const floorPlan: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
