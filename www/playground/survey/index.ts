import type { MakeFeature } from "../context.js";

export const survey: MakeFeature = () => ({});
