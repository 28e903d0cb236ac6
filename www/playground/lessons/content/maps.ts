import type { Options } from "../../../engine/options.js";
import type { LessonScene } from "../lesson.js";

export function graphOf(points: number[], options: Options = {}): LessonScene["map"] {
  return { algorithm: "graph", options: { seed: 1, points, ...options } };
}

/** Spread so that each circle that a lesson shows holds or misses its point by a clear margin. */
export const NINE_ROOMS = [0, 43, 29, 8, 37, 64, 74, 20, 74, 70, 100, 53, 49, 30, 25, 39, 70, 45];
