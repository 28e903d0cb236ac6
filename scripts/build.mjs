// npm run build [-- --quick]

import { build } from "./lib/build.mjs";
import { main, readArguments } from "./lib/system.mjs";

await main(() => build(readArguments({ quick: { type: "boolean" } }).values));
