/** How a mode, such as editing or walking, takes over the picture. Set one with `scope.tool`. */

import type { Palette, View } from "../engine/run.js";
import type { Language } from "../locales/text.js";

/** A pointer on the picture, in map coordinates. */
export interface PointerInput {
  /** A `tap` is a press that neither moved nor was claimed. A claimed one gets `drag`s and an `up`. */
  kind: "hover" | "down" | "drag" | "up" | "tap";
  x: number;
  y: number;
  /** How near counts as a hit, in map units. It is wider for a finger. */
  reach: number;
}

/** A tool calls `scope.redraw()` when its picture or its words change; from `paint`, to animate. */
export interface Tool {
  /** Paints in CSS pixels, on cleared paper. `paintFrame` paints what the player would have. */
  paint?(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void;
  /** Replaces the view that fits the map. The reader's zoom and pan apply on top of it. */
  view?(fitted: View): View;
  /** Replaces the caption, and is read out by screen readers. */
  caption?(language: Language): string;
  /** A Lit template or a node, to stand where the playback controls were. */
  bar?(language: Language): unknown;
  /** True claims the drag after a `down`, and shows a pointing hand on a `hover`. */
  pointer?(input: PointerInput): boolean;
  /** True if it used the key. */
  key?(event: KeyboardEvent): boolean;
  /** Called after each new run. */
  runChanged?(): void;
  /** Called when it is put away: by Escape, by another tool, or by `scope.tool = undefined`. */
  detach?(): void;
}
