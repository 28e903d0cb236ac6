/** Works out all of a picture but its pixels. It is quick, so the page does it at each change. */

import { clamp } from "../../element/numbers.js";
import { spansOf } from "../../element/pace.js";
import type { Run } from "../../engine/wasm.js";
import { captionOf, lineBreaker } from "./captions.js";
import { type Frame, framesOf } from "./frames.js";
import {
  checkSettings,
  type Format,
  isAnimated,
  LEAST_WIDTH,
  LONGEST_SIDE,
  MOST_PIXELS,
  type Settings,
  sizeField,
} from "./settings.js";

/** See src/export/svg/sheet.rs. */
export interface Sheet {
  width: number;
  height: number;
  band: number;
  fontSize: number;
  lineHeight: number;
  zoom: number;
}

export interface Shot extends Frame {
  caption: string[];
}

export interface Plan {
  format: Format;
  dark: boolean;
  /** Never empty. */
  shots: Shot[];
  sheet: Sheet;
  /** The size of the file, in its pixels. */
  width: number;
  height: number;
  /** The file's pixels for each map unit, at the last step. */
  scale: number;
  /** The share of the size that was asked for: under 1 if that was too large. */
  reduction: number;
}

/** Points and labels are designed for about this width. A wider picture magnifies them... */
const NATURAL_WIDTH = 720;
/** ...unless that would bring neighbours closer than this, and so hide detail. */
const ROOMY_SPACING = 24;
/** An SVG's viewer may have a wider font than the one measured here. */
const TEXT_SHARE = 0.88;

/** Throws a `WordedError` for settings past a limit. */
export function planPicture(run: Run, settings: Settings): Plan {
  checkSettings(settings, run.stepCount - 1);
  const spans = spansOf(run);
  const frames = isAnimated(settings)
    ? framesOf(spans, settings)
    : [{ step: settings.step, progress: 1, milliseconds: 0 }];
  const shots = frames.map((frame) => ({
    ...frame,
    caption: captionOf(run, spans, frame.step, settings),
  }));

  let reduction = 1;
  for (;;) {
    const plan = layOut(run, settings, shots, reduction);
    const { width, height } = plan;
    const fits = Math.min(
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    if (fits >= 1 || settings.format !== "png") return plan;
    reduction *= fits;
  }
}

function layOut(run: Run, settings: Settings, unwrapped: Shot[], reduction: number): Plan {
  const [minX, minY, maxX, maxY] = run.bounds(
    isAnimated(settings) ? settings.to : settings.step,
    1,
  );
  const [across, down] = [maxX - minX, maxY - minY];
  const [width, mapHeight] = mapSize(settings, across, down, reduction);
  const scale = Math.min(width / across, mapHeight / down);
  const zoom = Math.max(1, Math.min(width / NATURAL_WIDTH, (scale * run.spacing) / ROOMY_SPACING));

  const fontSize = Math.round(Math.max(12, width / zoom / 48));
  const lineHeight = Math.round(1.45 * fontSize);
  const wrap = lineBreaker(fontSize, (TEXT_SHARE * width) / zoom);
  const shots = unwrapped.map((shot) => ({ ...shot, caption: shot.caption.flatMap(wrap) }));
  const lines = Math.max(...shots.map((shot) => shot.caption.length));
  const band = lines > 0 ? Math.round((lines + 1) * lineHeight * zoom) : 0;

  const height = mapHeight + band;
  const sheet = {
    width: width / zoom,
    height: height / zoom,
    band: band / zoom,
    fontSize,
    lineHeight,
    zoom,
  };
  return {
    format: settings.format,
    dark: settings.dark,
    shots,
    sheet,
    width,
    height,
    scale,
    reduction,
  };
}

/** The pixels for an area of the map. Sized by its width, it is never a sliver or a tower. */
function mapSize(
  settings: Settings,
  across: number,
  down: number,
  reduction: number,
): [number, number] {
  if (sizeField(settings) === "tile") {
    const tile = settings.tile * settings.tilesPerUnit * reduction;
    return [Math.max(LEAST_WIDTH, Math.round(across * tile)), Math.round(down * tile)];
  }
  const width = Math.round(settings.width * reduction);
  return [width, Math.round(width * clamp(down / across, 0.4, 1.25))];
}
