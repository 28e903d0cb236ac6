import type { MapBase, Pair, Seeded } from "./common.js";

export interface MazeOptions extends Seeded {
  columns: number;
  rows: number;
  /** The cell that the maze grows from. */
  start: Pair;
  /** `edges` weighs a frontier cell by its visited neighbours; `cells` weighs all alike. */
  frontier: "edges" | "cells";
}

export interface Maze extends MapBase<"maze", MazeOptions> {
  columns: number;
  rows: number;
  start: Pair;
  /** The cell farthest from `start` by walking. */
  goal: Pair;
  /** A mask for each cell, row by row: left 1, right 2, up 4, down 8. */
  doors: Uint8Array;
}
