/** The worker's part of an export. It makes the run again, since the page's cannot be sent. */

import { defaultPalette } from "../../engine/index.js";
import type { Options } from "../../engine/options.js";
import { Run } from "../../engine/wasm.js";
import type { Algorithm } from "../../maps/index.js";
import type { OnProgress } from "../jobs/messages.js";
import { drawShot } from "./draw.js";
import { encodeGif } from "./gif.js";
import type { Plan, Shot } from "./plan.js";

export interface PictureInput {
  algorithm: Algorithm;
  options: Options;
  plan: Plan;
}

export async function makePicture(
  { algorithm, options, plan }: PictureInput,
  onProgress: OnProgress,
): Promise<Blob> {
  const run = new Run(algorithm, options);
  const { format, shots, sheet } = plan;
  const still = shots[0] as Shot;
  if (format === "svg" || format === "animatedSvg") {
    const palette = defaultPalette(plan.dark);
    const svg =
      format === "svg"
        ? run.stillSvg(still.step, still.caption, sheet, palette)
        : run.animatedSvg(shots, sheet, palette);
    return new Blob([svg], { type: "image/svg+xml" });
  }

  const canvas = new OffscreenCanvas(plan.width, plan.height);
  const context = canvas.getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  if (format === "png") {
    drawShot(context, run, plan, still);
    return canvas.convertToBlob();
  }
  const pixelsOf = (shot: Shot) => {
    drawShot(context, run, plan, shot);
    return new Uint32Array(context.getImageData(0, 0, plan.width, plan.height).data.buffer);
  };
  return new Blob([encodeGif(plan, pixelsOf, onProgress)], { type: "image/gif" });
}
