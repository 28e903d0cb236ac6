// Imports TypeScript files of www/, for tests of parts that the package does not export.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { readToml } from "../../scripts/lib/rust.mjs";
import { root } from "../../scripts/lib/system.mjs";

/** The folder of the complete wasm that was built last, quick or not. */
function newestWasm() {
  const { quick, full } = readToml("wasm-pack.toml").builds;
  const builtAt = (folder) =>
    statSync(join(folder, "dungeonscope_bg.wasm"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = [quick, full].map(({ folder }) => join(root, folder));
  return folders.sort((a, b) => builtAt(b) - builtAt(a))[0];
}

/** Gives the files an engine that has already started. */
const startedEngine = {
  name: "started-engine",
  setup(plugin) {
    plugin.onLoad({ filter: /engine[\\/]wasm\.ts$/ }, () => {
      const resolveDir = newestWasm();
      const bytes = readFileSync(join(resolveDir, "dungeonscope_bg.wasm"), "base64");
      const contents = `import { initSync } from "./dungeonscope.js";
        export * from "./dungeonscope.js";
        export async function loadWasm() {}
        initSync({ module: Buffer.from("${bytes}", "base64") });`;
      return { contents, resolveDir };
    });
  },
};

/** The exports of all these files together. */
export async function importSource(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(root, "www") },
    // Without a name of its own, each line of a stack trace would quote the whole module.
    footer: { js: "//# sourceURL=www.js" },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [startedEngine],
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
}
