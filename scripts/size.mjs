// Fails when the embed, as last built, is too large a download.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure, main, root, say } from "./lib/system.mjs";

const LIMIT = 150_000;

await main(() => {
  const size = gzipSync(readFileSync(join(root, "dist", "dungeonscope.js"))).length;
  const report = `dist/dungeonscope.js is ${size} bytes gzipped; the limit is ${LIMIT}`;
  if (size > LIMIT) throw new Failure(report);
  say(report);
});
