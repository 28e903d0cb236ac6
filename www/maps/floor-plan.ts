import type { MapBase, Pair, Seeded } from "./common.js";

export interface FloorPlanOptions extends Seeded {
  /** Rooms in all, the special ones included. */
  rooms: number;
  /** The odds that a room grows from an open side, from 0 to 1. */
  branchChance: number;
  /** The odds that a new room tries shapes of several cells, from 0 to 1. */
  largeChance: number;
  /** Tiles along one side of a cell, its walls included. */
  tilesPerCell: number;
}

interface TileBounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Its bounds are in tiles, walls included. */
export interface FloorPlanRoom extends TileBounds {
  kind: "normal" | "start" | "boss" | "treasure" | "shop" | "secret";
  /** One to four cells, within a square of two by two. */
  cells: Pair[];
  /** The floor tile in its middle; for an L, in the middle of its bend. */
  center: Pair;
  /** The rooms that it shares a door with. */
  neighbors: number[];
  /** The fewest doors between it and the start. */
  distance: number;
}

export interface FloorPlanDoor {
  /** The lower index first. */
  rooms: [number, number];
  /** The cell that it opens in each of them. */
  cells: [Pair, Pair];
}

/** One half of a door: a tile in a room's wall. */
export interface FloorPlanDoorTile {
  x: number;
  y: number;
  room: number;
  /** The way out of `room` through it. */
  direction: "left" | "right" | "up" | "down";
  /** The index of the door tile that it faces. */
  twin: number;
  /** The floor tile just inside it, where a player who stepped on its twin arrives. */
  arrival: Pair;
}

/** A rectangle of one room's tiles. */
export interface FloorPlanBlock extends TileBounds {
  room: number;
}

export interface FloorPlan extends MapBase<"floor-plan", FloorPlanOptions> {
  /** In cells. */
  columns: number;
  rows: number;
  /** The room in each cell, row by row, or -1. */
  cells: Int32Array;
  rooms: FloorPlanRoom[];
  /** One for each pair of rooms that touch. */
  doors: FloorPlanDoor[];
  /** Door `i` has the tiles `2 * i` and `2 * i + 1`, in the order of its rooms. */
  doorTiles: FloorPlanDoorTile[];
  /** Rectangles that cover each floor tile once. */
  floors: FloorPlanBlock[];
  /** Rectangles that cover each wall tile once. */
  walls: FloorPlanBlock[];
  start: number;
  boss: number;
}
