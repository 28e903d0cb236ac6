/** One table of colours for a whole GIF, so that what stands still never flickers. */

import { type Color, nearestColorIndex, quantize } from "gifenc";

/** The index of a pixel that stays as the frame before left it. */
export const UNCHANGED = 0;

/** Half of what a GIF allows looks the same, and packs better. */
const TABLE_SIZE = 128;
/** So many of the commonest colours are kept exactly: the paper, the inks and flat tints. */
const EXACT_COLORS = 40;

/** Pixels are opaque RGBA bytes, read as little-endian words. */
function colorOf(pixel: number): Color {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

export class ColorTable {
  readonly #colors: Color[];
  /** By 24-bit colour; `UNCHANGED` for one that has not come up yet. */
  readonly #indices = new Uint8Array(1 << 24);

  constructor(samples: Iterable<Uint32Array>) {
    const counts = new Map<number, number>();
    for (const pixels of samples) {
      let start = 0;
      for (let end = 1; end <= pixels.length; end++) {
        const pixel = pixels[start] as number;
        if (pixels[end] === pixel) continue;
        counts.set(pixel, (counts.get(pixel) ?? 0) + end - start);
        start = end;
      }
    }
    const byCount = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
    const blends = new Uint8Array(Uint32Array.from(byCount).buffer);
    this.#colors = [
      ...byCount.slice(0, EXACT_COLORS).map(colorOf),
      ...quantize(blends, TABLE_SIZE - 1 - EXACT_COLORS),
    ];
  }

  /** With a place for `UNCHANGED` first. */
  get palette(): Color[] {
    return [this.#colors[0] as Color, ...this.#colors];
  }

  indexOf(pixel: number): number {
    const rgb = pixel & 0xffffff;
    this.#indices[rgb] ||= 1 + nearestColorIndex(this.#colors, colorOf(rgb));
    return this.#indices[rgb];
  }
}
