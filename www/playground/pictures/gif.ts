/** Writes a GIF in which each frame holds only the pixels that changed. */

import { GIFEncoder } from "gifenc";
import type { OnProgress } from "../jobs/messages.js";
import { ColorTable, UNCHANGED } from "./gif-colors.js";
import type { Plan, Shot } from "./plan.js";

/** The colours are chosen from about this many shots. */
const SAMPLES = 32;
/** The disposal method that leaves a frame under the next. */
const KEEP = 1;
/** A frame's place follows its 8-byte control block and the byte that opens its descriptor. */
const PLACE_OFFSET = 9;

/** A rectangle of colour indices. */
interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
  indices: Uint8Array;
}

type PixelsOf = (shot: Shot) => Uint32Array;

export function encodeGif(
  plan: Plan,
  pixelsOf: PixelsOf,
  onProgress: OnProgress,
): Uint8Array<ArrayBuffer> {
  const { shots, width, height } = plan;
  const stride = Math.ceil(shots.length / SAMPLES);
  const sampled = shots.filter((_, index) => (shots.length - 1 - index) % stride === 0);
  let drawn = 0;
  function* draw(some: Shot[]) {
    for (const shot of some) {
      yield pixelsOf(shot);
      onProgress(++drawn / (sampled.length + shots.length));
    }
  }
  const table = new ColorTable(draw(sampled));

  const gif = GIFEncoder();
  const write = ({ left, top, width, height, indices }: Patch, delay: number) => {
    const start = gif.bytesView().length;
    const palette = start === 0 ? table.palette : undefined;
    const options = {
      palette,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    };
    gif.writeFrame(indices, width, height, options);
    // gifenc puts every frame at the corner, which is right only for the first.
    if (start > 0) gif.bytesView().set([left, left >> 8, top, top >> 8], start + PLACE_OFFSET);
  };

  const screen = new Uint8Array(width * height);
  // A frame is held back until the next change, which is when its delay is known.
  let held: Patch | undefined;
  let delay = 0;
  let index = 0;
  for (const pixels of draw(shots)) {
    const patch = update(screen, width, pixels, table);
    if (patch) {
      if (held) write(held, delay);
      [held, delay] = [patch, 0];
    }
    delay += (shots[index++] as Shot).milliseconds;
  }
  write(held as Patch, delay);
  gif.finish();
  return gif.bytesView();
}

/** Brings the indices on screen up to date, and returns what changed, if anything did. */
function update(
  screen: Uint8Array,
  width: number,
  pixels: Uint32Array,
  table: ColorTable,
): Patch | undefined {
  const changes = new Uint8Array(screen.length);
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let at = 0; at < screen.length; at++) {
    const index = table.indexOf(pixels[at] as number);
    if (index === screen[at]) continue;
    screen[at] = changes[at] = index;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    bottom = Math.floor(at / width) + 1;
    if (top < 0) top = bottom - 1;
  }
  if (top < 0) return undefined;

  const indices = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) {
    indices.set(changes.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  }
  return { left, top, width: right - left, height: bottom - top, indices };
}
