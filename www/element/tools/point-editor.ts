/** Moves the control points of a node map's curves; adds, moves and deletes a graph's points. */

import { html, nothing } from "lit/html.js";
import { formatOption } from "../../engine/options.js";
import type { Bounds, Palette, View } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import { type Language, rounded } from "../../locales/text.js";
import type { Pair } from "../../maps/common.js";
import type { AnyMap } from "../../maps/index.js";
import { toMap, toScreen } from "../camera.js";
import { iconButton, icons, textButton } from "../icons.js";
import { keyOf } from "../keys.js";
import { clamp } from "../numbers.js";
import type { Player } from "../player.js";
import type { PointerInput } from "../tool.js";
import { CROSSHAIR_REACH, nudged, paintCrosshair, strokeMarker } from "./crosshair.js";
import { paintHandles } from "./curve-handles.js";
import { Editor } from "./editor.js";

/** In CSS pixels: nearer to the border than this, a handle is cut off. */
const EDGE = 10;

/** A copy of each curve's control points, or of a graph's points as one group. */
function groupsOf(map: AnyMap | undefined): Pair[][] {
  if (map?.algorithm === "node-map") return structuredClone(map.curves);
  const flat = map?.algorithm === "graph" ? map.points : [];
  return [
    Array.from({ length: flat.length / 2 }, (_, index) => [
      flat[2 * index] ?? 0,
      flat[2 * index + 1] ?? 0,
    ]),
  ];
}

export class PointEditor extends Editor {
  readonly #curved: boolean;
  #groups: Pair[][];
  #selected?: number;
  /** From the pointer to the point that it drags, so that the point does not jump. */
  #grip: Pair = [0, 0];
  #aim?: Pair;

  constructor(player: Player, attribute: "points" | "curves") {
    // Points are edited on the result of the phase in view, so that the triangles can be seen to follow.
    super(player, attribute, attribute === "points" ? player.playback.span?.end : undefined);
    this.#curved = attribute === "curves";
    this.#groups = groupsOf(player.result);
  }

  get #points(): Pair[] {
    return this.#groups.flat();
  }

  get #point(): Pair | undefined {
    return this.#points[this.#selected ?? -1];
  }

  override runChanged(): void {
    super.runChanged();
    this.#groups = groupsOf(this.player.result);
  }

  paint(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void {
    paintFrame();
    if (this.#curved) paintHandles(context, this.#groups, view, palette);
    if (this.#point) {
      const ring = new Path2D();
      ring.arc(...toScreen(view, this.#point), this.#curved ? 17 : 13, 0, 2 * Math.PI);
      strokeMarker(context, ring, palette);
    } else if (this.#aim) paintCrosshair(context, this.#aim, view, palette);
  }

  caption(language: Language): string {
    const point = this.#point;
    if (point)
      return words.point(this.#selected ?? 0, rounded(point[0]), rounded(point[1]))[language];
    return words[this.#curved ? "editCurves" : "editPoints"][language];
  }

  pointer({ kind, x, y, reach }: PointerInput): boolean {
    // Points are small targets, so they get more than the usual reach.
    const near = () => this.#nearest([x, y], 1.5 * reach);
    if (kind === "hover") return near() !== undefined;
    if (kind === "down") {
      this.#aim = undefined;
      this.#select(near());
      const [pointX, pointY] = this.#point ?? [x, y];
      this.#grip = [pointX - x, pointY - y];
    } else if (kind === "drag") this.#move([x + this.#grip[0], y + this.#grip[1]]);
    else if (kind === "tap") this.#add([x, y]);
    else this.#letGo();
    return this.#point !== undefined;
  }

  /** Leaves room around the points, to drag one outward. */
  protected override bounds(): Bounds {
    const [minX, minY, maxX, maxY] = this.#extent();
    const margin = (this.#curved ? 0.08 : 0.04) * Math.max(maxX - minX, maxY - minY);
    return [minX - margin, minY - margin, maxX + margin, maxY + margin];
  }

  /** Holds the map and the points. */
  #extent(): Bounds {
    let [minX, minY, maxX, maxY] = this.player.bounds;
    for (const [x, y] of this.#points) {
      [minX, minY, maxX, maxY] = [
        Math.min(minX, x),
        Math.min(minY, y),
        Math.max(maxX, x),
        Math.max(maxY, y),
      ];
    }
    return [minX, minY, maxX, maxY];
  }

  protected override buttons(language: Language): unknown {
    const remove = iconButton(icons.remove, words.remove[language], () => this.#remove(), {
      key: "Delete",
      disabled: !this.#point,
    });
    return html`${textButton(words.nextPoint[language], () => this.#cycle(1))}${this.#curved ? nothing : remove}`;
  }

  protected plainKey(event: KeyboardEvent): boolean {
    const { view } = this.player;
    const key = keyOf(event);
    const point = this.#point;
    const aim = point ?? this.#aim ?? [view.centerX, view.centerY];
    const moved = nudged(aim, event, view);
    const confirms = key === "Enter" || key === " ";
    if (key === "n") this.#cycle(event.shiftKey ? -1 : 1);
    else if (key === "Delete" || key === "Backspace") this.#remove();
    // Curves take no new points, so they need no crosshair.
    else if (this.#curved && !point && (moved || confirms)) this.#cycle(1);
    else if (moved && point) this.#move(moved);
    else if (moved) this.#aim = moved;
    else if (confirms) {
      this.#letGo();
      if (!this.#curved) this.#aim = [...aim];
      this.#select(point ? undefined : this.#nearest(aim, CROSSHAIR_REACH / view.scale));
      if (!point && !this.#point) this.#add(aim);
    } else return false;
    this.player.refresh();
    return true;
  }

  #nearest([x, y]: Pair, reach: number): number | undefined {
    let nearest: number | undefined;
    let least = reach;
    for (const [index, point] of this.#points.entries()) {
      const distance = Math.hypot(point[0] - x, point[1] - y);
      if (distance <= least) [nearest, least] = [index, distance];
    }
    return nearest;
  }

  #select(index: number | undefined): void {
    this.#selected = index;
    this.finish();
    this.player.refresh();
  }

  /** Nodes stray from their curves, so the view draws back if the map has outgrown it. */
  #letGo(): void {
    this.finish();
    if (!this.#curved || this.player.camera.moved) return;
    const { view } = this.player;
    const [minX, minY, maxX, maxY] = this.#extent();
    const [left, top] = toScreen(view, [minX, minY]);
    const [right, bottom] = toScreen(view, [maxX, maxY]);
    if (Math.min(left, top, view.width - right, view.height - bottom) < EDGE) this.refit();
  }

  #cycle(turn: number): void {
    const count = this.#points.length;
    this.#letGo();
    if (count > 0) this.#select(((this.#selected ?? (turn > 0 ? -1 : 0)) + turn + count) % count);
  }

  /** Inside the picture, with no more digits than a pixel can tell apart, to keep links short. */
  #tidy(point: Pair): Pair {
    const { view } = this.player;
    const [x, y] = toScreen(view, point);
    const digits = clamp(Math.ceil(Math.log10(view.scale)), 0, 100);
    const inside = toMap(view, [clamp(x, 0, view.width), clamp(y, 0, view.height)]);
    return inside.map((value) => Number(value.toFixed(digits))) as Pair;
  }

  #move(to: Pair): void {
    this.#point?.splice(0, 2, ...this.#tidy(to));
    this.#save();
  }

  #add(point: Pair): void {
    if (this.#curved) return;
    this.#groups[0]?.push(this.#tidy(point));
    this.#save();
    this.finish();
  }

  #remove(): void {
    if (this.#curved || !this.#point) return;
    this.#groups[0]?.splice(this.#selected ?? 0, 1);
    this.#select(undefined);
    this.#save();
    this.finish();
  }

  /** One group is written just as `points` is. */
  #save(): void {
    this.write(formatOption({ kind: "curves", min: 0, max: 0 }, this.#groups));
  }
}
