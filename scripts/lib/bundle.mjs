// Turns www/ and the wasm builds into the files of dist/.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { writeNotices } from "./notices.mjs";
import { Failure, root } from "./system.mjs";

// A page on file:// cannot start a worker from a file, but it can load the file as a script and
// start one from the text of this function.
const AS_FUNCTION = [
  "function dungeonscopeWorker(){",
  "}globalThis.document||dungeonscopeWorker();",
];

const BUNDLES = [
  { entry: "index.ts", file: "index.js", format: "esm", wasm: "full" },
  { entry: "element.ts", file: "element.js", format: "esm", wasm: "embed", pageOnly: true },
  { entry: "element.ts", file: "dungeonscope.js", format: "iife", wasm: "embed" },
  { entry: "playground/main.ts", file: "site/playground.js", format: "iife", wasm: "full" },
  {
    entry: "playground/worker.ts",
    file: "site/worker.js",
    format: "iife",
    wasm: "full",
    wrap: AS_FUNCTION,
  },
  { entry: "embed-page.ts", file: "site/embed.js", format: "iife", wasm: "embed" },
];

const BYTE_ORDER_MARK = "\uFEFF";
const www = join(root, "www");
const dist = join(root, "dist");
const target = ["es2022", "chrome115", "firefox115", "safari16.4"];

/** Makes `import text from "./x.css?text"` give the minified style sheet. */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onResolve({ filter: /\.css\?text$/ }, ({ path, importer }) => ({
      path: resolve(dirname(importer), path.replace(/\?text$/, "")),
      suffix: "?text",
    }));
    plugin.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      const options = { entryPoints: [path], bundle: true, minify: true, write: false, target };
      return { contents: (await build(options)).outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/** An entry that does nothing on a server, where Lit would throw. esbuild defers what is required. */
const onPagesOnly = (entry) => ({
  contents: `if (globalThis.document && globalThis.customElements) require("./${entry}"); export {};`,
  resolveDir: www,
});

function bundle({ entry, file, format, wasm, pageOnly, wrap = ["", ""] }, builds, minify) {
  const classic = format === "iife";
  return build({
    absWorkingDir: root,
    ...(pageOnly ? { stdin: onPagesOnly(entry) } : { entryPoints: [join(www, entry)] }),
    outfile: join(dist, file),
    bundle: true,
    metafile: true,
    format,
    target,
    minify: minify && classic,
    alias: {
      "dungeonscope-wasm": builds[wasm].folder,
      "dungeonscope-unpack": join(www, "engine", "unpack", `${builds[wasm].packing}.ts`),
      "lzma1-parts": join(root, "node_modules", "lzma1", "lib"),
    },
    loader: { ".packed": "base64" },
    plugins: [cssAsText],
    // A browser reads a classic script in the page's encoding unless it starts with a byte-order
    // mark. \u escapes are larger, and cannot be used in a regular expression or tagged template.
    charset: "utf8",
    banner: { js: (classic ? BYTE_ORDER_MARK : "") + wrap[0] },
    footer: { js: wrap[1] },
    // Only the bindings' own loader uses import.meta, and it is left out of every bundle.
    logOverride: { "empty-import-meta": "silent" },
  });
}

/** `builds` has what `buildWasm` gave for the `full` and for the `embed` build. */
export async function bundleAll(builds, { minify }) {
  mkdirSync(join(dist, "site"), { recursive: true });
  const bundling = Promise.all(BUNDLES.map((each) => bundle(each, builds, minify)));
  const bundles = await bundling.catch((error) => {
    // esbuild has already printed each fault with its place.
    throw error.errors ? new Failure("bundling failed") : error;
  });
  const packages = bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])
    .map((folder) => resolve(root, folder));
  writeNotices(join(dist, "site", "third-party.txt"), [...packages, ...builds.full.crates]);
  const embed = readFileSync(join(dist, "dungeonscope.js"), "utf8");
  writeFileSync(join(dist, "site", "dungeonscope.js"), embed);
  // Share puts the embed into a standalone page, and on file:// it cannot fetch the text.
  const text = JSON.stringify(embed.slice(BYTE_ORDER_MARK.length));
  const script = `${BYTE_ORDER_MARK}globalThis.dungeonscopeText=${text};`;
  writeFileSync(join(dist, "site", "dungeonscope-text.js"), script);
  for (const name of readdirSync(www).filter((name) => /\.(html|svg|json)$/.test(name))) {
    copyFileSync(join(www, name), join(dist, "site", name));
  }
  copyFileSync(join(www, "map.schema.json"), join(dist, "map.schema.json"));
}
