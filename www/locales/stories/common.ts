import type { StoryWording } from "../text.js";

export const common: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
