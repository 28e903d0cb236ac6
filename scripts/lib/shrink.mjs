// Makes a wasm build smaller in two ways that Rust's stable compiler has no flag for.

import { readFileSync, writeFileSync } from "node:fs";

/** The functions of `core` that word a panic. None returns. */
const PANICS = /^core\b.*::(panicking::|panic_already|\w+_fail(ed)?$)/;

/** A panic still traps, but with no message, so wasm-opt can drop all that builds one. */
export async function silencePanics(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.Function.getName(each))) {
      binaryen.Function.setBody(each, module.unreachable());
    }
  }
  writeFileSync(file, module.emitBinary());
  module.dispose();
}

/**
 * Each import's name ends in a hash, which does not compress, and stands in the module and in its
 * bindings. A number takes its place, padded to the same length so that no offset moves.
 */
export function numberImports(file, bindings) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(file)));
  for (const path of [file, bindings]) {
    let bytes = readFileSync(path, "latin1");
    for (const [index, { name }] of imports.entries()) {
      bytes = bytes.replaceAll(name, String(index).padStart(name.length, "_"));
    }
    writeFileSync(path, bytes, "latin1");
  }
}
