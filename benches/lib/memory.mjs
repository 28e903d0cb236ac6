// Peak memory. Each job gets a process of its own, because wasm memory never shrinks.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * Calls the export `name` of the module at `url` with `args`, and then the job that it returns.
 * Gives the bytes by which that job grew the `wasm` memory, and the whole `process` at its peak.
 * `wasmInAll` counts what the module and the preparation took as well, about 1.2 MB at least.
 */
export function peakMemory(url, name, ...args) {
  const probe = fileURLToPath(new URL("memory-probe.mjs", import.meta.url));
  const request = JSON.stringify({ url, name, args });
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", probe, request]));
}
