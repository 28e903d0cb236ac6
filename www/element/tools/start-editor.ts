/** Sets the cell that a maze grows from. */

import type { Palette, View } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import type { Language } from "../../locales/text.js";
import type { Pair } from "../../maps/common.js";
import type { Maze } from "../../maps/maze.js";
import { toScreen } from "../camera.js";
import { ARROWS } from "../keys.js";
import type { Player } from "../player.js";
import type { PointerInput } from "../tool.js";
import { strokeMarker } from "./crosshair.js";
import { Editor } from "./editor.js";

export class StartEditor extends Editor {
  constructor(player: Player) {
    super(player, "start");
  }

  get #maze(): Maze {
    return this.player.result as Maze;
  }

  /** The start does not change the maze's size, and other options may. */
  override view(fitted: View): View {
    return fitted;
  }

  paint(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void {
    paintFrame();
    const path = new Path2D();
    path.rect(...toScreen(view, this.#maze.start), view.scale, view.scale);
    strokeMarker(context, path, palette);
  }

  caption(language: Language): string {
    return words.editStart(...this.#maze.start)[language];
  }

  pointer({ kind, x, y }: PointerInput): boolean {
    const cell: Pair = [Math.floor(x), Math.floor(y)];
    if (kind === "tap") this.#moveTo(cell);
    return kind === "hover" && this.#holds(cell);
  }

  protected plainKey({ key }: KeyboardEvent): boolean {
    const direction = ARROWS[key];
    const [x, y] = this.#maze.start;
    if (direction) this.#moveTo([x + direction[0], y + direction[1]]);
    return direction !== undefined;
  }

  #holds([x, y]: Pair): boolean {
    return x >= 0 && y >= 0 && x < this.#maze.columns && y < this.#maze.rows;
  }

  #moveTo(cell: Pair): void {
    if (!this.#holds(cell)) return;
    this.write(cell.join());
    this.finish();
  }
}
