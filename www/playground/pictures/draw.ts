/** Draws a planned shot on a canvas, for the preview and for PNG and GIF alike. */

import { defaultPalette } from "../../engine/index.js";
import type { Run } from "../../engine/wasm.js";
import type { Plan, Shot } from "./plan.js";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Fills the canvas, whatever its size. */
export function drawShot(context: Context, run: Run, plan: Plan, shot: Shot): void {
  const palette = defaultPalette(plan.dark);
  const { width, height } = context.canvas;
  const sheet = { ...plan.sheet, zoom: width / plan.sheet.width };
  context.resetTransform();
  context.fillStyle = palette.paper as string;
  context.fillRect(0, 0, width, height);
  context.scale(sheet.zoom, sheet.zoom);
  run.paintSheet(
    context as CanvasRenderingContext2D,
    shot.step,
    shot.progress,
    shot.caption,
    sheet,
    palette,
  );
}
