/** The keyboard. Up, Down, Page Up and Page Down are left to scroll the page. */

import type { Pair } from "../maps/common.js";
import { ZOOM_STEP } from "./camera.js";
import { speedsFor } from "./pace.js";
import type { Player } from "./player.js";

/** By key, as `keyOf` names it. */
export type Shortcuts = Record<string, (() => void) | undefined>;

const PAN_PIXELS = 48;

export const ARROWS: Record<string, Pair | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Letters come in lower case. With a Korean layout active, the key's place gives the letter. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  return code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

/** Whether the key is the focused control's own. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement) || event.key === "Escape") return false;
  if (target.matches("button, summary, a, [type=checkbox]")) return /^( |Enter)$/.test(event.key);
  // The scrubber's own slider leaves them to the shortcuts, which ease each step.
  if (target.matches(".seek")) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End)/.test(event.key);
  if (target.matches("[type=radio]")) return /^( |Arrow)/.test(event.key);
  return target.isContentEditable || target.matches("select, textarea, input");
}

export function cameraShortcuts(player: Player): Shortcuts {
  const zoom = (factor: number) => () => player.moveCamera((camera) => camera.zoom(factor));
  const pan = (x: number, y: number) => () =>
    player.moveCamera((camera) => camera.pan(x * PAN_PIXELS, y * PAN_PIXELS));
  return {
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    "-": zoom(1 / ZOOM_STEP),
    0: () => player.moveCamera((camera) => camera.reset()),
    w: pan(0, 1),
    a: pan(1, 0),
    s: pan(0, -1),
    d: pan(-1, 0),
  };
}

export function playbackShortcuts(player: Player, shift: boolean): Shortcuts {
  const { playback } = player;
  const level = shift ? "iteration" : "detail";
  const speeds = speedsFor(playback.spans);
  const slower = speeds.findLast((speed) => speed < playback.speed) ?? playback.speed;
  const faster = speeds.find((speed) => speed > playback.speed) ?? playback.speed;
  return {
    " ": () => player.togglePlay(),
    k: () => player.togglePlay(),
    r: () => player.restart(),
    ArrowLeft: () => player.stepBy(level, false),
    ArrowRight: () => player.stepBy(level, true),
    "[": () => player.stepBy("phase", false),
    "]": () => player.stepBy("phase", true),
    Home: () => player.visit(playback.first, false),
    End: () => player.visit(playback.last, false),
    ",": () => player.setSpeed(slower),
    ".": () => player.setSpeed(faster),
  };
}
