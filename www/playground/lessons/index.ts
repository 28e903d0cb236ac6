import type { MakeFeature } from "../context.js";

export const lessons: MakeFeature = () => ({});
