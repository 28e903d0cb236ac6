import type { MakeFeature } from "../context.js";

export const mapExports: MakeFeature = () => ({});
