// Links, snippets and files as format 1 wrote them. People have kept these, so never rewrite one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importMap, init } from "../../dist/index.js";
import { useBrowser } from "../support/browser.mjs";
import { digest } from "../support/digest.mjs";

const browser = useBrowser();
await init();

const read = (name) =>
  readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), "utf8");

async function hashShownIn(frame) {
  await frame.waitForFunction(() => document.querySelector("dungeon-scope")?.run);
  return frame.evaluate(`(${digest})(document.querySelector("dungeon-scope").result)`);
}

for (const { name, hash, link, script, iframe, files } of JSON.parse(read("scenes.json"))) {
  test(`${name} opens to the same map from its link, its snippets and its files`, async () => {
    for (const file of files) assert.equal(digest(importMap(read(file))), hash, file);
    assert.equal(await hashShownIn(await browser.open(`/site/index.html${link}`)), hash, "link");

    const hosted = (snippet) => snippet.replaceAll("https://example.com/dungeonscope/", "/site/");
    const post = await browser.show(hosted(iframe + script));
    assert.equal(await hashShownIn(post), hash, "script");
    assert.equal(await hashShownIn(post.frames()[1]), hash, "iframe");
    assert.deepEqual(post.errors, []);
  });
}
