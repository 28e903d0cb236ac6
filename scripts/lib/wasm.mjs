// Compiles the crate to WebAssembly, as wasm-pack.toml describes.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { compress as lzma } from "lzma1";
import { stringify } from "smol-toml";
import { runTool, versions } from "./packages.mjs";
import { readToml, setUpWasmTarget, WASM_TARGET, wasmPack } from "./rust.mjs";
import { numberImports, silencePanics } from "./shrink.mjs";
import { output, root, say } from "./system.mjs";

const { version, builds } = readToml("wasm-pack.toml");

/** Where tsconfig.json finds the bindings' types, whichever complete build ran last. */
const TYPES = join(root, "pkg", "bindings.d.ts");

/**
 * Cargo silently skips link-time optimization for a library that is also an rlib, as native users
 * need ours to be. So wasm-pack gets this copy of the manifest, which asks for the cdylib alone.
 */
const CRATE = join(root, "pkg", "manifest");

function writeManifest() {
  const { package: about, features, dependencies, profile, ...rest } = readToml("Cargo.toml");
  const manifest = {
    package: { name: about.name, version: about.version, edition: about.edition },
    lib: { path: "../../src/lib.rs", "crate-type": ["cdylib"] },
    workspace: {},
    features,
    dependencies,
    profile,
    target: rest.target,
    lints: rest.lints,
  };
  mkdirSync(CRATE, { recursive: true });
  writeFileSync(join(CRATE, "Cargo.toml"), stringify(manifest));
  copyFileSync(join(root, "Cargo.lock"), join(CRATE, "Cargo.lock"));
}

const env = {
  ...process.env,
  CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR || "target"),
};

export function featureFlags(name) {
  return ["--no-default-features", "--features", builds[name].features.join(",")];
}

function cargoFlags(name) {
  if (!builds[name]["wasm-opt"]) return featureFlags(name);
  // Panic messages name source files, and would publish the builder's home folder.
  const home = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const { rustflags: own = [] } = builds[name];
  const rustflags = JSON.stringify([`--remap-path-prefix=${home}=cargo`, ...own]);
  return [...featureFlags(name), "--config", `target.${WASM_TARGET}.rustflags=${rustflags}`];
}

/**
 * Runs cargo as wasm-pack will. Returns a digest of all that decides the build's output, and the
 * folders of the crates that went into it.
 */
async function compile(name) {
  const messages = await output(
    "cargo",
    [
      ...["build", "--lib", "--target", WASM_TARGET, "--profile", builds[name].profile],
      ...["--message-format=json-render-diagnostics", ...cargoFlags(name)],
    ],
    { cwd: CRATE, env },
  );
  const artifacts = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ filenames }) => filenames?.[0].includes(WASM_TARGET));
  const file = artifacts
    .flatMap(({ filenames }) => filenames)
    .find((path) => path.endsWith("dungeonscope.wasm"));
  const digest = createHash("sha256")
    .update(readFileSync(file))
    .update(JSON.stringify([version, versions.binaryen, builds[name]]))
    .digest("hex");
  return { digest, crates: artifacts.map((artifact) => dirname(artifact.manifest_path)) };
}

/** By a build's `packing`. Higher LZMA modes would only make the reader allocate more. */
const COMPRESSORS = { gzip: (bytes) => gzipSync(bytes), lzma: (bytes) => lzma(bytes, 5) };

/** Writes the bindings, and beside them the compressed module that the bundles inline. */
async function pack(name, folder) {
  const { target, profile, packing, shrink, "wasm-opt": passes } = builds[name];
  rmSync(folder, { recursive: true, force: true });
  await wasmPack(
    version,
    [
      ...["--quiet", "build", CRATE, "--target", target, "--profile", profile, "--out-dir", folder],
      // wasm-pack would download a wasm-opt of its own; ours is pinned with the npm packages.
      ...["--mode", "no-install", "--no-opt", "--no-pack", "--", ...cargoFlags(name)],
    ],
    env,
  );
  const module = join(folder, "dungeonscope_bg.wasm");
  if (shrink) await silencePanics(module);
  if (passes) {
    say(`optimizing the ${name} wasm`);
    await runTool("binaryen", "wasm-opt", [module, ...passes, "--strip-producers", "-o", module]);
  }
  if (shrink) numberImports(module, join(folder, "dungeonscope.js"));
  writeFileSync(`${module}.packed`, COMPRESSORS[packing](readFileSync(module)));
}

/** Brings one build up to date and says where it is, what is in it and how it is packed. */
export async function buildWasm(name) {
  await setUpWasmTarget();
  say(`compiling the ${name} wasm`);
  writeManifest();
  const { digest, crates } = await compile(name);
  const folder = join(root, builds[name].folder);
  const stamp = join(folder, "digest.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    await pack(name, folder);
    writeFileSync(stamp, digest);
  }
  if (builds[name].features.includes("export")) {
    copyFileSync(join(folder, "dungeonscope.d.ts"), TYPES);
  }
  return { folder, crates, packing: builds[name].packing };
}
