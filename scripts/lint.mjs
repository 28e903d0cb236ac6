// npm run lint: every check that runs no test. It goes on after a fault, to report them all.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { runTool, setUpPackages } from "./lib/packages.mjs";
import { Failure, main, root, run, say } from "./lib/system.mjs";

const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);
const rustfmt = (...args) => run("cargo", ["fmt", "--check", ...args]);

await main(async () => {
  await setUpPackages();
  const { setUpWasmTarget, WASM_TARGET } = await import("./lib/rust.mjs");
  const { buildWasm, featureFlags } = await import("./lib/wasm.mjs");
  await setUpWasmTarget();

  const rivals = ["--manifest-path", "benches/native/Cargo.toml"];
  const checks = {
    Biome: () => runTool("@biomejs/biome", "biome", ["check", "--error-on-warnings"]),
    rustfmt: () => rustfmt(),
    "clippy, native": () => clippy("--all-targets"),
    "clippy, embed wasm": () => clippy("--target", WASM_TARGET, ...featureFlags("embed")),
    "clippy, full wasm": () => clippy("--target", WASM_TARGET, ...featureFlags("full")),
    ...(existsSync(join(root, rivals[1])) && {
      "rustfmt, benchmarks": () => rustfmt(...rivals),
      "clippy, benchmarks": () => clippy("--all-targets", ...rivals),
    }),
    tsc: async () => {
      await buildWasm("quick"); // for the types of the bindings
      await runTool("typescript", "tsc", []);
    },
  };

  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    say(`checking: ${name}`);
    await check().catch((error) => {
      say(error.message);
      failed.push(name);
    });
  }
  if (failed.length > 0) throw new Failure(`failed: ${failed.join("; ")}`);
});
