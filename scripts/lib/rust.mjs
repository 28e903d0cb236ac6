// The Rust tools that the wasm builds need, beyond what rustup installs by itself.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { parse } from "smol-toml";
import { cache, Failure, findProgram, output, root, run, say } from "./system.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export const readToml = (path) => parse(readFileSync(join(root, path), "utf8"));

export async function setUpWasmTarget() {
  if (!findProgram("cargo")) {
    throw new Failure("cargo is not on PATH: install Rust from https://rustup.rs and try again");
  }
  const libraries = await output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (existsSync(libraries.trim())) return;
  say(`adding Rust's ${WASM_TARGET} target`);
  await run("rustup", ["target", "add", WASM_TARGET]);
}

/** Installs one program of a crate into the cache, unless that version is there, and returns it. */
async function install({ crate, program, version, optLevel }) {
  const path = join(cache, "bin", process.platform === "win32" ? `${program}.exe` : program);
  const found = existsSync(path) && (await output(path, ["--version"])).trim().split(" ")[1];
  if (found === version) return path;
  say(`compiling ${program} ${version} into ${cache} (once; it takes a minute or two)`);
  await run(
    "cargo",
    [
      "install",
      crate,
      "--version",
      version,
      "--bin",
      program,
      "--root",
      cache,
      "--locked",
      "--force",
    ],
    { env: { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: String(optLevel) } },
  );
  return path;
}

/** Runs wasm-pack, with the wasm-bindgen that matches Cargo.lock where it will look for one. */
export async function wasmPack(version, args, env) {
  const bindgen = readToml("Cargo.lock").package.find(({ name }) => name === "wasm-bindgen");
  // Both do little work, so optimizing them fully would cost more time than it ever saves.
  const path = await install({ crate: "wasm-pack", program: "wasm-pack", version, optLevel: 0 });
  await install({
    crate: "wasm-bindgen-cli",
    program: "wasm-bindgen",
    version: bindgen.version,
    optLevel: 1,
  });
  // Windows spells this variable `Path`, and a second spelling would be ignored.
  const key = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH");
  await run(path, args, {
    env: { ...env, [key]: dirname(path) + delimiter + process.env.PATH },
  });
}
