/** A tool that shows the circumcircle of whichever finished triangle the reader points at. */

import type { DungeonScopeElement } from "../../element/api.js";
import { fit, toScreen } from "../../element/camera.js";
import { textButton } from "../../element/icons.js";
import { ARROWS } from "../../element/keys.js";
import type { PointerInput, Tool } from "../../element/tool.js";
import type { Bounds, Palette, View } from "../../engine/run.js";
import type { Language } from "../../locales/text.js";
import type { Pair } from "../../maps/common.js";
import type { Graph } from "../../maps/graph.js";
import { words } from "./words.js";

interface Triangle {
  indices: number[];
  corners: [Pair, Pair, Pair];
  center: Pair;
  radius: number;
}

const distance = ([ax, ay]: Pair, [bx, by]: Pair) => Math.hypot(bx - ax, by - ay);
const turn = ([ax, ay]: Pair, [bx, by]: Pair, [cx, cy]: Pair) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

function triangleOf(indices: number[], points: Pair[]): Triangle {
  const corners = indices.map((index) => points[index]) as Triangle["corners"];
  const [a, b, c] = corners;
  const [toB, toC, scale] = [distance(a, b) ** 2, distance(a, c) ** 2, 2 * turn(a, b, c)];
  const center: Pair = [
    a[0] + ((c[1] - a[1]) * toB - (b[1] - a[1]) * toC) / scale,
    a[1] + ((b[0] - a[0]) * toC - (c[0] - a[0]) * toB) / scale,
  ];
  return { indices, corners, center, radius: distance(center, a) };
}

function holds({ corners: [a, b, c] }: Triangle, point: Pair): boolean {
  const turns = [turn(a, b, point), turn(b, c, point), turn(c, a, point)];
  return turns.every((each) => each * turn(a, b, c) >= 0);
}

export class CircleTool implements Tool {
  readonly #scope: DungeonScopeElement;
  readonly #points: Pair[];
  readonly #triangles: Triangle[];
  #shown = 0;

  /** The graph has a triangle at least. */
  constructor(scope: DungeonScopeElement, { points, triangles }: Graph) {
    const grouped = (flat: ArrayLike<number> & Iterable<number>, size: number) =>
      Array.from({ length: flat.length / size }, (_, at) =>
        [...flat].slice(size * at, size * (at + 1)),
      );
    this.#scope = scope;
    this.#points = grouped(points, 2) as Pair[];
    this.#triangles = grouped(triangles, 3).map((indices) => triangleOf(indices, this.#points));
  }

  get #triangle(): Triangle {
    return this.#triangles[this.#shown] as Triangle;
  }

  /** Makes room for every circle. */
  view({ width, height }: View): View {
    const reaches = (axis: 0 | 1, sign: number) =>
      sign * Math.max(...this.#triangles.map(({ center, radius }) => sign * center[axis] + radius));
    const bounds: Bounds = [reaches(0, -1), reaches(1, -1), reaches(0, 1), reaches(1, 1)];
    return fit(bounds, width, height);
  }

  paint(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void {
    const { corners, center, radius } = this.#triangle;
    const circle = new Path2D();
    circle.arc(...toScreen(view, center), radius * view.scale, 0, 2 * Math.PI);
    context.fillStyle = context.strokeStyle = palette.testing ?? "";
    context.lineWidth = 2.5;
    context.stroke(circle);
    context.globalAlpha = 0.08;
    context.fill(circle);
    context.globalAlpha = 0.3;
    context.fill(new Path2D(`M${corners.map((corner) => toScreen(view, corner)).join("L")}z`));
    context.globalAlpha = 1;
    paintFrame();
  }

  caption(language: Language): string {
    const { indices, center, radius } = this.#triangle;
    const others = this.#points.flatMap((point, index) =>
      !indices.includes(index) && distance(point, center) < radius * (1 + 1e-9) ? [index] : [],
    );
    return words.circle(indices.toSorted((a, b) => a - b).join("-"), others)[language];
  }

  bar(language: Language): unknown {
    return textButton(words.anotherTriangle[language], () => this.#show(this.#shown + 1));
  }

  pointer({ kind, x, y }: PointerInput): boolean {
    const index = this.#triangles.findIndex((triangle) => holds(triangle, [x, y]));
    if (index < 0 || kind === "down") return false;
    this.#show(index);
    return true;
  }

  key({ key }: KeyboardEvent): boolean {
    const across = ARROWS[key]?.[0];
    if (across) this.#show(this.#shown + across);
    return Boolean(across);
  }

  /** Its triangles were those of the map before. */
  runChanged(): void {
    this.#scope.tool = undefined;
  }

  #show(index: number): void {
    this.#shown = (index + this.#triangles.length) % this.#triangles.length;
    this.#scope.redraw();
  }
}
