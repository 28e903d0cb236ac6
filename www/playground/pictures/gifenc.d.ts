// The part of gifenc that we use. It ships no types.
declare module "gifenc" {
  export type Color = number[];

  export interface FrameOptions {
    /** On the first frame it is the global table. */
    palette?: Color[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** What is written so far, in place. */
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColors: number): Color[];
  export function nearestColorIndex(colors: Color[], color: Color): number;
}
