import type { MakeFeature } from "../context.js";

export const pictures: MakeFeature = () => ({});
