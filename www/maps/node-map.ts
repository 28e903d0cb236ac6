import type { MapBase, Seeded } from "./common.js";

export interface NodeMapOptions extends Seeded {}

export interface NodeMap extends MapBase<"node-map", NodeMapOptions> {}
