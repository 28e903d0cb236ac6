/** The view that follows the player. */

import { fit } from "../../element/camera.js";
import { clamp } from "../../element/numbers.js";
import type { Bounds, View } from "../../engine/run.js";
import type { Game } from "./game.js";
import { approach } from "./motion.js";

const LAG_SECONDS = 0.14;
/** The end shows the whole trail, unless that takes zooming out further than this. */
const WIDEST_REVIEW = 6;

function grown([minX, minY, maxX, maxY]: Bounds, margin: number): Bounds {
  return [minX - margin, minY - margin, maxX + margin, maxY + margin];
}

/** The middle of a window of `size` on `at`, which shows no more than it must beyond the ends. */
function centred(at: number, size: number, min: number, max: number): number {
  return max - min <= size ? (min + max) / 2 : clamp(at, min + size / 2, max - size / 2);
}

export class Follower {
  /** The reader's own zoom, which narrows what shows. */
  zoom = 1;
  readonly #game: Game;
  #view?: View;

  constructor(game: Game) {
    this.#game = game;
  }

  view(width: number, height: number): View {
    if (this.#view?.width !== width || this.#view.height !== height)
      this.#view = this.#wanted(width, height);
    return this.#view;
  }

  advance(seconds: number): void {
    const view = this.#view;
    if (!view) return;
    const wanted = this.#wanted(view.width, view.height);
    if (seconds === Number.POSITIVE_INFINITY && this.#mayStay(view, wanted)) return;
    for (const key of ["centerX", "centerY", "scale"] as const)
      view[key] = approach(view[key], wanted[key], seconds, LAG_SECONDS);
  }

  /** With no easing, a cut at each step would be worse than one near the edge. */
  #mayStay(view: View, wanted: View): boolean {
    const { algorithm, finished } = this.#game;
    const drift = Math.hypot(wanted.centerX - view.centerX, wanted.centerY - view.centerY);
    const isNear = drift * view.scale * this.zoom < Math.min(view.width, view.height) / 4;
    return (algorithm === "maze" || algorithm === "dungeon") && !finished && isNear;
  }

  #wanted(width: number, height: number): View {
    const { status, pose, bounds, finished, unit } = this.#game;
    const [scale, limits] = this.#framing(width, height);
    if (finished) {
      const reviews = [bounds, grown(status.focus, 2 * unit)].map((it) => fit(it, width, height));
      const review = reviews.find((view) => view.scale * WIDEST_REVIEW >= scale);
      if (review) return { ...review, scale: Math.min(review.scale, scale) };
    }
    const shown = scale * Math.max(1, this.zoom);
    const centerX = centred(pose.x, width / shown, limits[0], limits[2]);
    const centerY = centred(pose.y, height / shown, limits[1], limits[3]);
    return { width, height, scale, centerX, centerY };
  }

  /** The scale to walk at, and what the view stays within. */
  #framing(width: number, height: number): [scale: number, limits: Bounds] {
    const { algorithm, status, bounds, unit, finished } = this.#game;
    const whole = fit(bounds, width, height).scale;
    const side = Math.min(width, height);
    if (algorithm === "maze") return [clamp(whole, clamp(side / 11, 38, 56), 110), bounds];
    if (algorithm === "dungeon") return [clamp(side / 20, 20, 34), grown(bounds, 6)];
    if (algorithm === "floor-plan") {
      const room = grown(status.focus, 0.2);
      const scale = finished ? side / 2.4 : Math.min(fit(room, width, height).scale, side / 1.7);
      return [scale, finished ? bounds : room];
    }
    // Near enough to tap a node, and far enough to see each neighbour.
    const near = Math.max(whole, (algorithm === "graph" ? 20 : 48) / unit);
    if (finished || near === whole || unit === 0) return [unit === 0 ? whole : near, bounds];
    const [x, y] = status.here.at;
    const [minX, minY, maxX, maxY] = grown(status.focus, unit);
    const reach = Math.max((x - minX) / width, (maxX - x) / width, (y - minY) / height);
    return [clamp(0.5 / Math.max(reach, (maxY - y) / height), whole, near), bounds];
  }
}
