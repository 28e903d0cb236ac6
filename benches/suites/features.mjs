// The playground's other work, small and large, as long as a reader waits for it.

import assert from "node:assert/strict";
import Papa from "papaparse";
import { parsePoints } from "../../dist/index.js";
import { EMBED_SCRIPT, startBrowser } from "../../tests/support/browser.mjs";
import { openPictures, readGif, save } from "../../tests/support/pictures.mjs";
import { openPlayground } from "../../tests/support/playground.mjs";
import { generate } from "../lib/generators.mjs";
import { timePanels, timeRecording } from "../lib/in-page.mjs";
import { count, megabytes, milliseconds, table } from "../lib/table.mjs";
import { race } from "../lib/time.mjs";

function importing(seed) {
  const row = table("parsePoints", [
    "Points",
    "CSV",
    "JSON",
    "Log",
    "Papa Parse alone, on the CSV",
  ]);
  for (const size of [1000, 100_000]) {
    const { points } = generate("graph", size, seed);
    const pairs = Array.from({ length: size }, (_, at) => [points[2 * at], points[2 * at + 1]]);
    const csv = `x,y\n${pairs.join("\n")}`;
    const log = pairs.map(([x, y]) => `LogTemp: X=${x} Y=${y}`).join("\n");
    const readers = [csv, JSON.stringify(pairs), log].map((text) => () => parsePoints(text));
    const time = race({
      prepare: () => {},
      jobs: [...readers, () => Papa.parse(csv, { dynamicTyping: true })],
      check(results) {
        for (const read of results.slice(0, -1)) assert.deepEqual(read, points);
      },
    });
    row(count(size), ...time.map(milliseconds));
  }
}

async function recordingInEmbed(browser, seed) {
  const row = table("An embed's largest runs", ["Attributes", "Steps", "Time"]);
  for (const attributes of [
    "algorithm=maze columns=500 rows=500",
    "algorithm=maze columns=1024 rows=1024",
    "algorithm=graph count=50000",
    "algorithm=graph count=100000",
    "algorithm=dungeon rooms=2000",
    "algorithm=dungeon rooms=3400",
    "algorithm=node-map nodes=3000",
    "algorithm=node-map nodes=20000",
    "algorithm=floor-plan rooms=5000",
    "algorithm=floor-plan rooms=10000",
  ]) {
    const page = await browser.show(`${EMBED_SCRIPT}<dungeon-scope hidden></dungeon-scope>`);
    const { time, steps, waited } = await page.evaluate(
      timeRecording,
      `${attributes} seed=${seed}`,
    );
    row(attributes, count(steps), milliseconds(time) + (waited ? ", after a click" : ""));
    await page.close();
  }
}

async function panels(browser, seed) {
  const row = table("Seek, and lay out the caption, code and live data", ["Map", "Time"]);
  for (const [scene, long] of [
    ["graph", false],
    ["graph&count=50000", true],
    ["maze", false],
    ["maze&columns=500&rows=500", true],
  ]) {
    const scope = await openPlayground(browser, `seed=${seed}&step=0&algorithm=${scene}`, { long });
    row(scene, milliseconds(await scope.do(timePanels, 200)));
    await scope.page.close();
  }
}

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [milliseconds(performance.now() - start), result];
}

async function gifs(browser, seed) {
  const row = table("GIF of a whole run, 720 px wide", ["Map", "Frames", "Size", "Time"]);
  for (const scene of ["dungeon", "dungeon&rooms=140", "graph", "graph&count=2000"]) {
    const page = await openPictures(browser, `seed=${seed}&algorithm=${scene}`);
    const [time, { bytes }] = await timed(() => save(page, { format: "gif" }));
    row(scene, readGif(bytes).delays.length, megabytes(bytes.length), time);
    await page.close();
  }
}

async function surveys(browser, seed) {
  const row = table("Survey of 1,000 seeds", ["Map", "Time"]);
  for (const scene of ["dungeon", "dungeon&rooms=140", "maze", "maze&columns=200&rows=200"]) {
    const { page } = await openPlayground(browser, `seed=${seed}&algorithm=${scene}`);
    const [time] = await timed(async () => {
      await page.getByRole("button", { name: "Survey" }).click();
      await page.waitForFunction(() => document.querySelector(".survey [role=status]").textContent);
    });
    row(scene, time);
    await page.close();
  }
}

export default async function ({ seed }) {
  importing(seed);
  const browser = await startBrowser();
  try {
    for (const measure of [recordingInEmbed, panels, gifs, surveys]) await measure(browser, seed);
  } finally {
    await browser.close();
  }
}
