// Has the built playground make the README's animation.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startBrowser } from "../tests/support/browser.mjs";
import { openPictures, save } from "../tests/support/pictures.mjs";
import { root } from "./lib/system.mjs";

const browser = await startBrowser();
try {
  const page = await openPictures(browser, "algorithm=dungeon&seed=8");
  const { bytes } = await save(page, { format: "gif", seconds: 20, width: 560, captions: "phase" });
  writeFileSync(join(root, "docs", "images", "dungeon.gif"), bytes);
} finally {
  await browser.close();
}
