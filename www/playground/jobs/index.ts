import type { MakeFeature } from "../context.js";

export const jobs: MakeFeature = () => ({});
