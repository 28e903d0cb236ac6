import type { Scene } from "../link/scene.js";

/** A browser may still be reading the file well after the click. */
const KEEP_MILLISECONDS = 60_000;

/** A file's name without its extension, such as `maze-7`. */
export function fileStem({ algorithm, options }: Scene): string {
  return `${algorithm}-${options.seed}`;
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
