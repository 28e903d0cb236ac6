import type { MakeFeature } from "../context.js";

export const points: MakeFeature = () => ({});
