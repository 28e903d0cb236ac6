// This runs before any npm package is installed, so it may import none.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { node, npm, root, run, say } from "./system.mjs";

function manifest(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const packageFolder = (name) => join(root, "node_modules", name);

/** The pinned version of each package, by name. */
export const versions = manifest(root).devDependencies;

export async function setUpPackages() {
  const installed = ([name, version]) => manifest(packageFolder(name)).version === version;
  if (Object.entries(versions).every(installed)) return;
  say("installing npm packages");
  // No package needs its install script, and our own `prepare` would start a second build.
  await run(...npm("ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"));
}

/** Runs a package's command through Node, which needs no shell on any system. */
export function runTool(name, command, args) {
  const folder = packageFolder(name);
  return node([join(folder, manifest(folder).bin[command]), ...args]);
}
