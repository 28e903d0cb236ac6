/** "Why is this here?": goes to the step that made something. A click needs no tool; the keyboard does. */

import type { Palette, View } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import type { Language } from "../../locales/text.js";
import type { Pair } from "../../maps/common.js";
import { textButton } from "../icons.js";
import type { Player } from "../player.js";
import type { PointerInput, Tool } from "../tool.js";
import { CROSSHAIR_REACH, nudged, paintCrosshair } from "./crosshair.js";

/** True if a step in the shown range made something there. */
export function askWhy(player: Player, { kind, x, y, reach }: PointerInput): boolean {
  const { run, playback, view } = player;
  if (kind !== "tap" && (kind !== "hover" || playback.playing)) return false;
  const cause = run?.causeAt(playback.step, x, y, reach, view.scale);
  if (cause === undefined || cause < playback.first || playback.first === playback.last)
    return false;
  if (kind === "tap") {
    const from = player.askedAt ?? playback.step;
    player.tool = undefined;
    player.visit(cause, false);
    playback.replay();
    if (cause !== from) player.askedAt = from;
    player.refresh();
  }
  return true;
}

export class WhyTool implements Tool {
  readonly #player: Player;
  #aim: Pair;
  #missed = false;

  constructor(player: Player) {
    this.#player = player;
    this.#aim = [player.view.centerX, player.view.centerY];
  }

  paint(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void {
    paintFrame();
    paintCrosshair(context, this.#aim, view, palette);
  }

  caption(language: Language): string {
    return words[this.#missed ? "whyNothing" : "whyHelp"][language];
  }

  bar(language: Language): unknown {
    return textButton(words.done[language], () => this.#player.use(undefined));
  }

  pointer(input: PointerInput): boolean {
    const found = askWhy(this.#player, input);
    if (input.kind === "tap") this.#aimAt([input.x, input.y], !found);
    return found;
  }

  key(event: KeyboardEvent): boolean {
    const { view } = this.#player;
    const [x, y] = this.#aim;
    const moved = nudged(this.#aim, event, view);
    if (moved) this.#aimAt(moved, false);
    else if (event.key !== "Enter" && event.key !== " ") return false;
    else this.pointer({ kind: "tap", x, y, reach: CROSSHAIR_REACH / view.scale });
    return true;
  }

  #aimAt(point: Pair, missed: boolean): void {
    this.#aim = point;
    this.#missed = missed;
    this.#player.refresh();
  }
}
