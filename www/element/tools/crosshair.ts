/** A pointer for the keyboard. */

import type { Palette, View } from "../../engine/run.js";
import type { Pair } from "../../maps/common.js";
import { toMap, toScreen } from "../camera.js";
import { ARROWS } from "../keys.js";
import { clamp } from "../numbers.js";

/** In CSS pixels. */
export const CROSSHAIR_REACH = 8;
const SMALL_MOVE = 8;
const LARGE_MOVE = 40;

/** Where an arrow key takes a map point, within the picture. Nothing for other keys. */
export function nudged(point: Pair, event: KeyboardEvent, view: View): Pair | undefined {
  const direction = ARROWS[event.key];
  if (!direction) return undefined;
  const pixels = event.shiftKey ? LARGE_MOVE : SMALL_MOVE;
  const [x, y] = toScreen(view, point);
  return toMap(view, [
    clamp(x + direction[0] * pixels, 0, view.width),
    clamp(y + direction[1] * pixels, 0, view.height),
  ]);
}

/** Strokes a path in the accent, over a halo that sets it off from the map. */
export function strokeMarker(
  context: CanvasRenderingContext2D,
  path: Path2D,
  palette: Palette,
): void {
  context.setLineDash([]);
  for (const [ink, width] of [
    ["paper", 5],
    ["candidate", 2],
  ] as const) {
    context.strokeStyle = palette[ink] ?? "";
    context.lineWidth = width;
    context.stroke(path);
  }
}

export function paintCrosshair(
  context: CanvasRenderingContext2D,
  point: Pair,
  view: View,
  palette: Palette,
): void {
  const [x, y] = toScreen(view, point);
  const path = new Path2D(`M${x} ${y}m-15 0h10m10 0h10m-15-15v10m0 10v10`);
  strokeMarker(context, path, palette);
}
