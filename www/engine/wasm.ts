// The one file that imports wasm-pack's output. The build points "dungeonscope-wasm" at the embed's
// or the full module; the types are always the full one's.

import { unpack } from "dungeonscope-unpack";
import { initSync } from "dungeonscope-wasm/dungeonscope.js";
import packed from "dungeonscope-wasm/dungeonscope_bg.wasm.packed";

export * from "dungeonscope-wasm/dungeonscope.js";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance that all callers share. The bindings work once this resolves. */
export function loadWasm(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

// The module is inside the script, so no bundler, server or file:// page has to find a second file.
async function instantiate(): Promise<void> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  initSync({ module: await WebAssembly.compile(await unpack(bytes)) });
}
