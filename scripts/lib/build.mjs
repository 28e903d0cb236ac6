import { setUpPackages } from "./packages.mjs";
import { say } from "./system.mjs";
import { writeTypes } from "./types.mjs";

/** Sets up and writes dist/. A quick build has one unoptimized wasm and no types. */
export async function build({ quick = false, types = !quick } = {}) {
  await setUpPackages();
  // These import npm packages, so they can load only now.
  const { buildWasm } = await import("./wasm.mjs");
  const { bundleAll } = await import("./bundle.mjs");

  const full = await buildWasm(quick ? "quick" : "full");
  const embed = quick ? full : await buildWasm("embed");
  say("bundling into dist/");
  await bundleAll({ full, embed }, { minify: !quick });
  if (types) {
    say("writing the types");
    await writeTypes();
  }
}
