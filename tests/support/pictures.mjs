// Drives the picture dialog, and reads what it saves with readers other than our writers.

import { readFile } from "node:fs/promises";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { openPlayground } from "./playground.mjs";

/** Opens the dialog from the Export menu, on a link's fields. Options are those of `openPlayground`. */
export async function openPictures(browser, fields, options) {
  const { page } = await openPlayground(browser, fields, options);
  await page.click(".export-button");
  await page.getByRole("button", { name: /^(Picture|그림)…/ }).click();
  return page;
}

/** Types each number, and picks each other value, in order. */
export async function fill(page, settings) {
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "number") await page.fill(`dialog [name=${name}]`, String(value));
    else await page.check(`[name=picture-${name}][value=${value}]`);
  }
}

/** The name and the bytes of the file that these settings download. */
export async function save(page, settings) {
  await fill(page, settings);
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    page.click(".overlay-foot button"),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const readPng = (bytes) => PNG.sync.read(bytes);

/** Each frame's delay in milliseconds, and the picture once the first `count` frames are drawn. */
export function readGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => reader.frameInfo(index));
  return {
    loops: reader.loopCount() === 0,
    delays: frames.map((frame) => 10 * frame.delay),
    after(count = frames.length) {
      const data = new Uint8Array(4 * width * height);
      for (let index = 0; index < count; index++) reader.decodeAndBlitFrameRGBA(index, data);
      return { width, height, data };
    },
  };
}

/** The share of pixels that plainly differ. Renderers may differ a little at soft edges. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return 1;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    let apart = 0;
    for (let byte = at; byte < at + 4; byte++) apart += Math.abs(a.data[byte] - b.data[byte]);
    if (apart > 150) count++;
  }
  return count / (a.width * a.height);
}
