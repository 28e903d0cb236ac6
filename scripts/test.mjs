// npm test [-- --quick] [words]
// With words, only the JavaScript test files whose path contains one of them are run.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { runTool } from "./lib/packages.mjs";
import { Failure, main, node, readArguments, root, run, say } from "./lib/system.mjs";

function testFiles(words) {
  const all = ["tests/package", "tests/browser"]
    .flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".test.mjs"));
  if (words.length === 0) return all;
  const chosen = words.flatMap((word) => {
    const matches = all.filter((path) => path.includes(word.replaceAll("\\", "/")));
    if (matches.length === 0) throw new Failure(`no test file has "${word}" in its path`);
    return matches;
  });
  return [...new Set(chosen)];
}

async function setUpBrowser() {
  const { findChromium } = await import("./lib/chromium.mjs");
  if (findChromium()) return;
  say("downloading Chromium for the tests (once; set CHROMIUM to use a browser you have)");
  await runTool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
}

await main(async () => {
  const { values, positionals: words } = readArguments({ quick: { type: "boolean" } }, true);
  const files = testFiles(words);
  await build(values);
  await setUpBrowser();
  if (words.length === 0) {
    say("running the Rust tests");
    await run("cargo", ["test"]);
  }
  say("running the JavaScript tests");
  // Each file may start a browser, which takes several cores of its own.
  await node(["--test", "--test-concurrency=2", "--test-reporter=spec", ...files]);
});
