/** What Play mode asks of the rules. The wasm `Walker` class fulfils it; see src/wasm/walk.rs. */

import type { Bounds, Palette, Run, View } from "../../engine/run.js";
import { type Run as WasmRun, Walker as WasmWalker } from "../../engine/wasm.js";
import type { Pair } from "../../maps/common.js";

export const SIDES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
export type Side = keyof typeof SIDES;

/** A cell, a tile or a node. */
export interface Place {
  spot: number;
  /** Its middle in the picture. */
  at: Pair;
  explored: boolean;
  /** Only a node map's nodes have one. */
  kind?: "battle" | "reward" | "boss";
}

export interface Status {
  here: Place;
  goal: Place;
  /** What is one step away. */
  choices: Place[];
  /** The sides that no wall blocks. */
  open: Side[];
  /** With the wall and the tile of each door. */
  room?: { index: number; kind: string; doors: [Side, Pair][] };
  /** What the picture must hold: the room, a node's neighbours, or at the end the whole trail. */
  focus: Bounds;
  steps: number;
  /** The fewest steps to the goal, once it is reached. */
  shortest?: number;
}

/** Where the motion has come to; see src/walk/picture/mod.rs. */
export interface Pose {
  x: number;
  y: number;
  facingX: number;
  facingY: number;
  steps: number;
  light: number;
  dawn: number;
  pulse: number;
  aim?: number;
}

export interface Walker {
  /** The width of a cell, a tile or a node in the picture. */
  readonly unit: number;
  status(): Status;
  restart(): void;
  /** False if it is blocked. */
  step(side: Side): boolean;
  stepTo(spot: number): boolean;
  /** The spot that a click means, if the player can go there. */
  spotNear(x: number, y: number, reach: number): number | undefined;
  routeTo(spot: number): Uint32Array;
  /** Leaves the canvas clear where the map is unexplored. */
  paint(
    run: Run,
    context: CanvasRenderingContext2D,
    pose: Pose,
    view: View,
    palette: Palette,
  ): void;
  paintMinimap(
    context: CanvasRenderingContext2D,
    pose: Pose,
    width: number,
    height: number,
    palette: Palette,
  ): void;
  free(): void;
}

/** Throws an `OptionError` with the code `noPoints` at an empty graph. */
export function startWalker(run: Run): Walker {
  return new WasmWalker(run as WasmRun);
}
