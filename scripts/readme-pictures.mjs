// node scripts/readme-pictures.mjs
// Has the built playground make the README's picture, through its own dialog.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startBrowser } from "../tests/support/browser.mjs";
import { openPictures, save } from "../tests/support/pictures.mjs";
import { Failure, main, root, say } from "./lib/system.mjs";

const SCENE = "algorithm=dungeon&seed=7&lang=en";
const SETTINGS = { format: "gif", seconds: 14, width: 720, theme: "light", captions: "none" };
const MOST_BYTES = 1_000_000;

await main(async () => {
  const browser = await startBrowser();
  try {
    const { bytes } = await save(await openPictures(browser, SCENE), SETTINGS);
    if (bytes.length >= MOST_BYTES) throw new Failure(`the GIF has ${bytes.length} bytes`);
    const folder = join(root, "docs", "images");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "dungeon.gif"), bytes);
    say(`wrote docs/images/dungeon.gif, ${bytes.length} bytes`);
  } finally {
    await browser.close();
  }
});
