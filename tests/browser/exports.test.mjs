import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { exportMap, tilesetImage } from "../../dist/index.js";
import { useBrowser } from "../support/browser.mjs";
import { samples } from "../support/files.mjs";
import { generators } from "../support/generators.mjs";
import { drop, openPlayground } from "../support/playground.mjs";

const browser = useBrowser();
const dungeon = generators.dungeon({ seed: 7, rooms: 5 });

const openScene = async (fields) => (await openPlayground(browser, fields)).page;

async function choose(page, label) {
  await page.click(".export-button");
  await page.locator("#export-menu button", { hasText: label }).click();
}

async function save(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, label)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

const message = (page, hasText) => page.locator(".message", { hasText }).textContent();
const shown = (page) => page.evaluate(() => document.querySelector("dungeon-scope").result.options);

test("the menu saves JSON, and Tiled files zipped with their image, and each opens again", async () => {
  const page = await openScene("algorithm=dungeon&seed=7&rooms=5");
  const saved = [await save(page, "Map data")];
  assert.equal(saved[0].name, "dungeon-7.json");
  assert.equal(String(saved[0].buffer), exportMap(dungeon, "json"));
  for (const format of ["tmx", "tmj"]) {
    saved.push(await save(page, `.${format}`));
    const { "tileset.png": image, ...others } = unzipSync(saved.at(-1).buffer);
    assert.deepEqual(image, tilesetImage());
    assert.deepEqual(Object.keys(others), [`dungeon-7.${format}`]);
    assert.equal(strFromU8(others[`dungeon-7.${format}`]), exportMap(dungeon, format));
  }

  for (const file of saved) {
    await page.evaluate(() => location.assign("#v=1&algorithm=graph&seed=1"));
    await page.locator("#export-menu button", { hasText: ".tmx" }).waitFor({ state: "detached" });
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      choose(page, "Open a file"),
    ]);
    await chooser.setFiles({ ...file, mimeType: "application/octet-stream" });
    await message(page, `Opened ${file.name}`);
    assert.deepEqual(await shown(page), dungeon.options);
  }
  assert.deepEqual(page.errors, []);
});

test("a dropped file restores its scene, with its own points and curves", async () => {
  const page = await openScene("algorithm=maze&seed=1");
  for (const [index, map] of samples.entries()) {
    await drop(page, `${index}.json`, exportMap(map, "json"));
    await message(page, `Opened ${index}.json`);
    assert.deepEqual(await shown(page), map.options);
  }
  assert.deepEqual(page.errors, []);
});

test("a damaged or newer file is named with its cause, and changes nothing", async () => {
  const page = await openScene("algorithm=maze&seed=1&lang=ko");
  const before = await shown(page);
  const json = exportMap(generators.graph({ seed: 7 }), "json");
  const zip = zipSync({ "a.tmx": strToU8(exportMap(dungeon, "tmx")) });
  for (const [name, content, cause] of [
    ["newer.json", json.replace('"format":1', '"format":2'), /새로운 버전.*format 2/],
    ["cut.json", json.slice(0, 300), /중간에 잘렸습니다/],
    ["moved.json", json.replace('"points":[', '"points":[1'), /points\[0\] 값이/],
    [
      "odds.json",
      json.replace('"loopChance":0', '"loopChance":7'),
      /loopChance 값은 0 이상 1 이하/,
    ],
    ["cut.zip", zip.subarray(0, 500), /압축을 풀 수 없습니다/],
    ["other.tmx", '<map tilewidth="8"/>', /내보낸 맵이 아닙니다/],
  ]) {
    await drop(page, name, content);
    assert.match(await message(page, name), cause);
    assert.deepEqual(await shown(page), before);
  }
  assert.deepEqual(page.errors, []);
});

test("a list of points in JSON goes to the points feature", async () => {
  const page = await openScene("algorithm=maze&seed=1");
  const file = { algorithm: "poisson", options: { radius: 2 }, points: [0, 0, 4, 0, 0, 3] };
  await drop(page, "points.json", JSON.stringify(file));
  await page.waitForFunction(() => document.querySelector("dungeon-scope").result.points);
  assert.deepEqual((await shown(page)).points, file.points);
});

test("a large export shows its progress, and can be cancelled", async () => {
  const page = await openScene("algorithm=maze&seed=1&columns=600&rows=600");
  await page.evaluate(() => {
    window.shares = new Set();
    new MutationObserver(() => {
      const share = document.querySelector(".job progress")?.value;
      shares.add(share);
      if (share > 0.5) document.querySelector(".job button").click();
    }).observe(document.body, { subtree: true, attributeFilter: ["value"] });
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const ended = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  await Promise.all([ended, choose(page, ".tmx")]);
  assert.ok((await page.evaluate("shares.size")) > 20);
  assert.equal(await page.locator(".job, .message").count(), 0);
  assert.deepEqual([downloads, page.errors], [[], []]);
});

test("a map past the limit says what the limit is", async () => {
  const page = await openScene("algorithm=maze&seed=1&columns=2500&rows=2500");
  await choose(page, ".tmj");
  assert.match(await message(page, "tiles"), /25,010,001 tiles.* at most 25,000,000/);
});
