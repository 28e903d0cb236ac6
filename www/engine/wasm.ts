// The one file that imports wasm-pack's output. The build points "dungeonscope-wasm" at the embed's
// or the full module; the types are always the full one's.

import { initSync } from "dungeonscope-wasm/dungeonscope.js";
import packed from "dungeonscope-wasm/dungeonscope_bg.wasm.gz";

export * from "dungeonscope-wasm/dungeonscope.js";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance that all callers share. The bindings work once this resolves. */
export function loadWasm(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

// The module is inside the script, so no bundler, server or file:// page has to find a second file.
async function instantiate(): Promise<void> {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(stream).arrayBuffer()) });
}
