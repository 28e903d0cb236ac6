// Imports a TypeScript file of www/ that does not need the engine.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/lib/system.mjs";

export async function importSource(path) {
  const options = { bundle: true, format: "esm", write: false };
  const { outputFiles } = await build({ entryPoints: [join(root, "www", path)], ...options });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
}
