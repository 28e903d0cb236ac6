/** A node map's curves and their control points, drawn over the map while they are edited. */

import type { Palette, View } from "../../engine/run.js";
import type { Pair } from "../../maps/common.js";
import { toScreen } from "../camera.js";
import { strokeMarker } from "./crosshair.js";

const PIECES = 48;
/** Half a handle's side, in CSS pixels. Squares are not mistaken for the round nodes. */
const HANDLE = 7;

/** A canvas draws Bezier curves only up to the third degree. */
function pointAt(controls: Pair[], t: number): number[] {
  return [0, 1].map((axis) => {
    let level = controls.map((control) => control[axis] ?? 0);
    while (level.length > 1)
      level = level.slice(1).map((to, leg) => (level[leg] ?? 0) * (1 - t) + to * t);
    return level[0] ?? 0;
  });
}

export function paintHandles(
  context: CanvasRenderingContext2D,
  curves: Pair[][],
  view: View,
  palette: Palette,
): void {
  const [legs, lines, handles] = [new Path2D(), new Path2D(), new Path2D()];
  for (const curve of curves) {
    const controls = curve.map((point) => toScreen(view, point));
    const traced = Array.from({ length: PIECES + 1 }, (_, at) => pointAt(controls, at / PIECES));
    legs.addPath(new Path2D(`M${controls}`));
    lines.addPath(new Path2D(`M${traced}`));
    for (const [x, y] of controls) handles.rect(x - HANDLE, y - HANDLE, 2 * HANDLE, 2 * HANDLE);
  }
  // A veil over the map sets off what can be dragged.
  context.fillStyle = palette.paper ?? "";
  context.globalAlpha = 0.3;
  context.fillRect(0, 0, view.width, view.height);
  context.globalAlpha = 1;

  context.strokeStyle = context.fillStyle = palette.candidate ?? "";
  context.lineWidth = 1;
  context.setLineDash([4, 4]);
  context.stroke(legs);
  strokeMarker(context, lines, palette);
  strokeMarker(context, handles, palette);
  context.fill(handles);
}
