import type { MapBase, Seeded } from "./common.js";

export interface FloorPlanOptions extends Seeded {}

export interface FloorPlan extends MapBase<"floor-plan", FloorPlanOptions> {}
