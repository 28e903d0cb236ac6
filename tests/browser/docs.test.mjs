// Each HTML snippet of the manual works when pasted into a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED_SCRIPT, useBrowser } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";

const browser = useBrowser();

/** The manual has the site at this address, or beside the page. */
const SITE = /(?<=src=")(https:\/\/example\.com\/dungeonscope\/)?(?=dungeonscope\.js|embed\.html)/g;

for (const { name, code } of snippets("html")) {
  test(name, async () => {
    const script = /dungeonscope\.js|<iframe/.test(code) ? "" : EMBED_SCRIPT;
    const page = await browser.show(script + code.replace(SITE, "/site/"));
    const frame = page.frames().at(-1);
    await frame.waitForSelector("dungeon-scope");
    const stepCounts = await frame.$$eval("dungeon-scope", (elements) =>
      Promise.all(elements.map((element) => element.ready.then(() => element.stepCount))),
    );
    assert.ok(stepCounts.every((count) => count > 1));
    assert.deepEqual(page.errors, []);
  });
}
