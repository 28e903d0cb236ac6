// Writes the package's type declarations.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "./packages.mjs";
import { root } from "./system.mjs";

export async function writeTypes() {
  const dist = join(root, "dist");
  rmSync(join(dist, "types"), { recursive: true, force: true });
  await runTool("typescript", "tsc", ["--project", "tsconfig.types.json"]);

  // The bindings are no part of the API, and their alias means nothing outside this checkout.
  const wasm = join(dist, "types", "engine", "wasm.d.ts");
  writeFileSync(wasm, readFileSync(wasm, "utf8").replace(/^.*"dungeonscope-wasm\/.*\n/gm, ""));

  writeFileSync(join(dist, "index.d.ts"), 'export * from "./types/index.js";\n');
  // `type`, because this entry only registers the element: see onPagesOnly in bundle.mjs.
  writeFileSync(join(dist, "element.d.ts"), 'export type * from "./types/element.js";\n');
}
