import type { MapBase, Seeded } from "./common.js";

export interface DungeonOptions extends Seeded {}

export interface Dungeon extends MapBase<"dungeon", DungeonOptions> {}
