/** The reader's zoom and pan, kept relative to the view that fits the map. */

import type { Bounds, View } from "../engine/run.js";
import type { Pair } from "../maps/common.js";
import { clamp } from "./numbers.js";

export const ZOOM_STEP = 1.5;
const MARGIN = 10;
const LEAST_ZOOM = 0.25;
const MOST_ZOOM = 512;

export function fit([minX, minY, maxX, maxY]: Bounds, width: number, height: number): View {
  const room = (pixels: number) => Math.max(1, pixels - 2 * MARGIN);
  const scale = Math.min(room(width) / (maxX - minX), room(height) / (maxY - minY));
  return {
    width,
    height,
    scale: Number.isFinite(scale) ? scale : 1,
    centerX: (minX + maxX) / 2,
    centerY: (minY + maxY) / 2,
  };
}

export function toMap(view: View, [x, y]: Pair): Pair {
  return [
    (x - view.width / 2) / view.scale + view.centerX,
    (y - view.height / 2) / view.scale + view.centerY,
  ];
}

export function toScreen(view: View, [x, y]: Pair): Pair {
  return [
    (x - view.centerX) * view.scale + view.width / 2,
    (y - view.centerY) * view.scale + view.height / 2,
  ];
}

export class Camera {
  #zoom = 1;
  /** In pixels of the fitted view, so it means the same when the map's size changes. */
  #x = 0;
  #y = 0;

  get moved(): boolean {
    return this.#zoom !== 1 || this.#x !== 0 || this.#y !== 0;
  }

  apply(fitted: View): View {
    return {
      ...fitted,
      scale: fitted.scale * this.#zoom,
      centerX: fitted.centerX + this.#x / fitted.scale,
      centerY: fitted.centerY + this.#y / fitted.scale,
    };
  }

  /** Moves the map by so many pixels. */
  pan(x: number, y: number): void {
    this.#x -= x / this.#zoom;
    this.#y -= y / this.#zoom;
  }

  /** The point that is `x`, `y` pixels from the middle of the picture stays where it is. */
  zoom(factor: number, x = 0, y = 0): void {
    this.pan(-x, -y);
    this.#zoom = clamp(this.#zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    this.pan(x, y);
  }

  reset(): void {
    this.#zoom = 1;
    this.#x = 0;
    this.#y = 0;
  }
}
