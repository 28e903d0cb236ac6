// npm start [-- --port 8080 --quick]

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { Failure, main, readArguments, root } from "./lib/system.mjs";

const USUAL_PORT = 8080;

async function listen(server, port) {
  try {
    await once(server.listen(port ?? USUAL_PORT, "127.0.0.1"), "listening");
  } catch (error) {
    if (port !== undefined) throw new Failure(`cannot serve on port ${port}: ${error.message}`);
    // Nobody asked for the usual port, so any free one will do.
    await listen(server, 0);
  }
}

await main(async () => {
  const { values } = readArguments({ quick: { type: "boolean" }, port: { type: "string" } });
  const port = values.port ?? (process.env.PORT || undefined);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Failure(`the port must be a whole number from 0 to 65535, not "${port}"`);
  }
  await build({ quick: values.quick, types: false });
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(join(root, "dist", "site"), { dev: true }));
  await listen(server, port);
  const address = `http://127.0.0.1:${server.address().port}/`;
  console.log(`\nThe playground is at ${address} (Ctrl+C stops it)`);
});
