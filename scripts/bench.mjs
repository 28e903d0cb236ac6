// npm run bench [-- arguments for benches/run.mjs]

import { build } from "./lib/build.mjs";
import { main, node } from "./lib/system.mjs";

await main(async () => {
  await build({ types: false });
  await node(["benches/run.mjs", ...process.argv.slice(2)]);
});
