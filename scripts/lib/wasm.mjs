// Compiles the crate to WebAssembly, as wasm-pack.toml describes.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runTool, versions } from "./packages.mjs";
import { readToml, setUpWasmTarget, WASM_TARGET, wasmPack } from "./rust.mjs";
import { output, root, say } from "./system.mjs";

const { version, builds } = readToml("wasm-pack.toml");

/** Where tsconfig.json finds the bindings' types, whichever complete build ran last. */
const TYPES = join(root, "pkg", "bindings.d.ts");

export function featureFlags(name) {
  return ["--no-default-features", "--features", builds[name].features.join(",")];
}

/** Runs cargo as wasm-pack will, and returns a digest of all that decides the build's output. */
async function compile(name) {
  const messages = await output("cargo", [
    ...["build", "--lib", "--target", WASM_TARGET, "--profile", builds[name].profile],
    ...["--message-format=json-render-diagnostics", ...featureFlags(name)],
  ]);
  const file = messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? [])
    .find((path) => path.endsWith("dungeonscope.wasm"));
  return createHash("sha256")
    .update(readFileSync(file))
    .update(JSON.stringify([version, versions.binaryen, builds[name]]))
    .digest("hex");
}

/** Writes the bindings, and beside them the gzipped module that the bundles inline. */
async function pack(name, folder) {
  const { target, profile, "wasm-opt": passes } = builds[name];
  rmSync(folder, { recursive: true, force: true });
  await wasmPack(version, [
    ...["--quiet", "build", "--target", target, "--profile", profile, "--out-dir", folder],
    // wasm-pack would download a wasm-opt of its own; ours is pinned with the npm packages.
    ...["--mode", "no-install", "--no-opt", "--no-pack", "--", ...featureFlags(name)],
  ]);
  const module = join(folder, "dungeonscope_bg.wasm");
  if (passes) {
    say(`optimizing the ${name} wasm`);
    await runTool("binaryen", "wasm-opt", [module, ...passes, "--strip-producers", "-o", module]);
  }
  writeFileSync(`${module}.gz`, gzipSync(readFileSync(module), { level: passes ? 9 : 1 }));
}

/** Brings one build up to date and returns its folder. */
export async function buildWasm(name) {
  await setUpWasmTarget();
  say(`compiling the ${name} wasm`);
  const digest = await compile(name);
  const folder = join(root, builds[name].folder);
  const stamp = join(folder, "digest.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    await pack(name, folder);
    writeFileSync(stamp, digest);
  }
  if (builds[name].features.includes("export")) {
    copyFileSync(join(folder, "dungeonscope.d.ts"), TYPES);
  }
  return folder;
}
