import type { MakeFeature } from "../context.js";

export const walk: MakeFeature = () => ({});
