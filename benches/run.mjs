// npm run bench [-- [--seed N] [suite ...]]
//
// Prints Markdown. A suite is a file in suites/ whose default export takes `{ seed }`.

import { randomInt } from "node:crypto";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";
import { Failure, main, readArguments } from "../scripts/lib/system.mjs";

const folder = new URL("suites/", import.meta.url);
const suites = readdirSync(folder)
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"));

await main(async () => {
  const { values, positionals } = readArguments({ seed: { type: "string" } }, true);
  const unknown = positionals.find((name) => !suites.includes(name));
  if (unknown) throw new Failure(`no suite is called ${unknown}; there are ${suites.join(", ")}`);
  if (!/^\d{1,9}$/.test(values.seed ?? "0")) throw new Failure("--seed must be 1 to 9 digits");
  const seed = Number(values.seed ?? randomInt(1e9));

  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}`;
  console.log(`${machine}, Node ${process.versions.node}, seed ${seed}`);
  for (const name of positionals.length > 0 ? positionals : suites) {
    const suite = await import(new URL(`${name}.mjs`, folder));
    await suite.default({ seed });
  }
});
