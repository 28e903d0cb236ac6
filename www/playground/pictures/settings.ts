/** What a reader may ask of a picture, and the limits of it. */

import { WordedError } from "../../locales/errors.js";
import type { Language } from "../../locales/text.js";
import { words } from "./words.js";

export type Format = "png" | "svg" | "gif" | "animatedSvg";
export type Captions = "none" | "phase" | "step";

export interface Settings {
  format: Format;
  /** The step of a still picture. */
  step: number;
  /** The first and last step of an animation, and its length. */
  from: number;
  to: number;
  seconds: number;
  /** Which of `width` and `tile` sets the size of a PNG. Both are in pixels. */
  sizedBy: "width" | "tile";
  width: number;
  tile: number;
  /** How many tiles a map unit is wide; 0 for a map that has none. */
  tilesPerUnit: number;
  dark: boolean;
  captions: Captions;
  language: Language;
}

export type NumberField = "step" | "from" | "to" | "seconds" | "width" | "tile";

export const LEAST_WIDTH = 240;
export const LONGEST_SIDE = 16_384;
/** The largest canvas that iOS draws on. */
export const MOST_PIXELS = 16_777_216;
const WIDEST_GIF = 1920;
const LARGEST_TILE = 256;
const MOST_SECONDS = 120;

export function isAnimated({ format }: Settings): boolean {
  return format === "gif" || format === "animatedSvg";
}

/** The one field that sets the size. */
export function sizeField({ format, sizedBy }: Settings): "width" | "tile" {
  return format === "png" ? sizedBy : "width";
}

export function rangeOf(
  field: NumberField,
  settings: Settings,
  lastStep: number,
): [number, number] {
  if (field === "seconds") return [1, MOST_SECONDS];
  if (field === "tile") return [1, LARGEST_TILE];
  if (field === "width")
    return [LEAST_WIDTH, settings.format === "gif" ? WIDEST_GIF : LONGEST_SIDE];
  return [field === "to" ? settings.from : 0, lastStep];
}

/** Throws for the first number in use that is out of its range. The error's `option` is the field. */
export function checkSettings(settings: Settings, lastStep: number): void {
  const timing: NumberField[] = isAnimated(settings) ? ["from", "to", "seconds"] : ["step"];
  for (const field of [...timing, sizeField(settings)]) {
    const [least, most] = rangeOf(field, settings, lastStep);
    const value = settings[field];
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    throw new WordedError(words.outOfRange(words.fields[field], least, most), field);
  }
}
