import type { StoryWording } from "../text.js";

export const dungeon: StoryWording = { phases: {}, phrases: {}, labels: {}, errors: {} };
