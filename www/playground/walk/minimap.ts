/** The minimap's box, in the top right corner of the picture. */

import { clamp } from "../../element/numbers.js";
import type { Palette, View } from "../../engine/run.js";
import type { Game } from "./game.js";

const MARGIN = 10;

/** Nothing where there is no minimap: among nodes, and at the end, when the whole map shows. */
export function minimapBox(game: Game, view: View): DOMRect | undefined {
  if (game.hasNodes || game.finished) return undefined;
  const width = Math.round(clamp(view.width * 0.18, 100, 200));
  return new DOMRect(view.width - width - MARGIN, MARGIN, width, Math.round(width * 0.75));
}

export function paintMinimap(
  game: Game,
  context: CanvasRenderingContext2D,
  view: View,
  palette: Palette,
): void {
  const box = minimapBox(game, view);
  if (!box) return;
  const outline = new Path2D();
  outline.roundRect(0, 0, box.width, box.height, 8);
  context.translate(box.x, box.y);
  context.fillStyle = palette.paper ?? "";
  context.fill(outline);
  context.save();
  context.clip(outline);
  game.walker.paintMinimap(context, game.pose, box.width, box.height, palette);
  context.restore();
  context.strokeStyle = palette.muted ?? "";
  context.stroke(outline);
}
