// The player in Chromium: seeking, keeping up with the display, and starting.

import assert from "node:assert/strict";
import { EMBED_SCRIPT, startBrowser } from "../../tests/support/browser.mjs";
import { drive } from "../../tests/support/element.mjs";
import { frameGaps, noteFirstPicture, timeSeeks } from "../lib/in-page.mjs";
import { atMost, milliseconds, table, times } from "../lib/table.mjs";
import { median } from "../lib/time.mjs";

const ALGORITHMS = ["maze", "graph", "dungeon", "node-map", "floor-plan"];
const FRAME_MS = 1000 / 60;
const SECONDS = 4;

async function ready(opening) {
  const page = await opening;
  await page.waitForSelector("dungeon-scope");
  const scope = await drive(page);
  await scope.settle();
  return scope;
}

async function seeking(playground) {
  const columns = ["Map", "Forward", "Backward", "Plain canvas", "Ratio", "Goal"];
  const row = table("Seek to a step and draw it", columns);
  for (const [name, scene] of [
    ["10,000 points", "algorithm=graph&count=10000"],
    ["200 x 200 maze", "algorithm=maze&columns=200&rows=200"],
  ]) {
    const scope = await playground(`${scene}&step=0`);
    const { forward, backward, plain } = await scope.do(timeSeeks, 16);
    const ratio = Math.max(forward, backward) / plain;
    row(name, ...[forward, backward, plain].map(milliseconds), times(ratio), atMost(ratio, 1.5));
    await scope.page.close();
  }
}

/** Holds the mouse down, and swings it from `[x, y]` to `reach` pixels right of there. */
async function swing({ page }, [x, y], reach, until) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let move = 0; !until.aborted; move++) {
    await page.mouse.move(x + (reach * (1 - Math.cos(move / 20))) / 2, y);
  }
  await page.mouse.up();
}

const play = (scope) => scope.do((element) => element.play());

async function scrub(scope, until) {
  const { x, y, width, height } = await scope.page.locator(".scrubber").boundingBox();
  await swing(scope, [x + 4, y + height / 2], width - 8, until);
}

async function dragPoint(scope, until) {
  await scope.picture.press("e");
  const point = await scope.do(({ result }) => [...result.points.subarray(0, 2)]);
  await swing(scope, await scope.spot(point), 150, until);
  assert((await scope.heard("edit")).length > 10, "the point did not move");
}

async function smoothness(browser, playground, seed) {
  const embeds = [...ALGORITHMS, ...ALGORITHMS].map(
    (algorithm, index) =>
      `<dungeon-scope algorithm="${algorithm}" seed="${seed + index}" autoplay loop
        style="width:276px;height:430px"></dungeon-scope>`,
  );
  const post = `${EMBED_SCRIPT}<body style="display:flex;flex-wrap:wrap;gap:8px">${embeds.join("")}`;
  const inPlayground = (scene) => () => playground(scene);
  const cases = [
    ...ALGORITHMS.map((it) => [`Playing ${it}`, inPlayground(`algorithm=${it}&step=9`), play]),
    ["Playing 500 points", inPlayground("algorithm=graph&count=500&step=9000"), play],
    ["Playing 100 rooms", inPlayground("algorithm=dungeon&rooms=100&step=9"), play],
    ["Scrubbing a dungeon", inPlayground("algorithm=dungeon&step=0"), scrub],
    ["Scrubbing 500 points", inPlayground("algorithm=graph&count=500&step=0"), scrub],
    ["Dragging one of 500 points", inPlayground("algorithm=graph&count=500&step=done"), dragPoint],
    ["Ten embeds in view", () => ready(browser.show(post)), play],
  ];
  const row = table("Late frames", ["While", "Frames", "Late", "Goal"]);
  for (const [name, open, act] of cases) {
    const scope = await open();
    const acting = new AbortController();
    const measure = async () => {
      await scope.page.evaluate(frameGaps, 0.5);
      return scope.page.evaluate(frameGaps, SECONDS).finally(() => acting.abort());
    };
    const [gaps] = await Promise.all([measure(), act(scope, acting.signal)]);
    const late = (100 * gaps.filter((gap) => gap > 1.5 * FRAME_MS).length) / gaps.length;
    assert.deepEqual(scope.page.errors, []);
    row(name, gaps.length, `${late.toFixed(1)}%`, atMost(late, 5, "%"));
    await scope.page.close();
  }
}

async function starting(browser) {
  const row = table("First picture, from loopback with a cold cache", ["Page", "Time"]);
  const post = browser.add(`<!doctype html>${EMBED_SCRIPT}<dungeon-scope></dungeon-scope>`);
  for (const [name, address] of [
    ["Playground", "/site/index.html"],
    ["A post with one embed", post],
  ]) {
    const samples = [];
    while (samples.length < 7) {
      const page = await browser.open(address, { initScript: noteFirstPicture });
      samples.push(await page.evaluate(() => globalThis.firstPicture));
      await page.close();
    }
    row(name, milliseconds(median(samples)));
  }
}

export default async function ({ seed }) {
  const browser = await startBrowser();
  const playground = (scene) => ready(browser.open(`/site/index.html#v=1&seed=${seed}&${scene}`));
  try {
    console.log(`\nChromium ${browser.instance.version()}, headless, 1440 x 900`);
    await seeking(playground);
    await smoothness(browser, playground, seed);
    await starting(browser);
  } finally {
    await browser.close();
  }
}
