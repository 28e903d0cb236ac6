import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, useBrowser } from "../support/browser.mjs";
import { difference, fill, openPictures, readGif, readPng, save } from "../support/pictures.mjs";

const browser = useBrowser();
const GRAPH = "algorithm=graph&seed=7&count=8";
const ALIKE = 0.002;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lastStep = (page) =>
  page.evaluate(() => document.querySelector("dungeon-scope").stepCount - 1);

async function pngOf(page, step) {
  return readPng((await save(page, { format: "png", width: 720, step })).bytes);
}

/** Shows an SVG in an img, or inline, and returns a function that photographs it. */
async function showSvg(bytes, { inline, ...options } = {}) {
  const image = `<img src="${browser.add(bytes, { "content-type": "image/svg+xml" })}">`;
  const page = await browser.show(`<body style="margin:0">${inline ? bytes : image}`, options);
  const photograph = async () => readPng(await page.locator("img, svg").screenshot());
  return { page, photograph };
}

function assertAlike(a, b) {
  assert.ok(difference(a, b) < ALIKE, `${difference(a, b)} of the pixels differ`);
}

test("PNG and SVG show the same step, in the size and theme asked for", async () => {
  const page = await openPictures(browser, `${GRAPH}&step=30`);
  const png = await save(page, { width: 720, theme: "dark" });
  const svg = await save(page, { format: "svg" });
  assert.deepEqual([png.name, svg.name], ["graph-7-step-30.png", "graph-7-step-30.svg"]);
  const picture = readPng(png.bytes);
  assert.equal(picture.width, 720);
  assert.deepEqual([...picture.data.subarray(4 * 360, 4 * 361)], [0x14, 0x17, 0x1c, 255]);
  assertAlike(picture, await (await showSvg(svg.bytes)).photograph());
  assert.ok(difference(picture, await pngOf(page, await lastStep(page))) > 5 * ALIKE);
  assert.deepEqual(page.errors, []);
});

for (const lang of ["en", "ko"]) {
  test(`a caption in ${lang} is wrapped, whole, and text`, async () => {
    const page = await openPictures(browser, `${GRAPH}&step=0&lang=${lang}`);
    const caption = await page.evaluate(() => document.querySelector("dungeon-scope").caption);
    const { bytes } = await save(page, { format: "svg", width: 320, captions: "step" });
    const shown = await showSvg(bytes, { inline: true });
    const [frame, lines] = await shown.page.evaluate(() => [
      document.querySelector("svg").getBoundingClientRect().toJSON(),
      [...document.querySelectorAll("g:last-of-type text")].map((line) => ({
        text: line.textContent,
        ...line.getBoundingClientRect().toJSON(),
      })),
    ]);
    assert.ok(lines.length > 2);
    assert.equal(lines.map((line) => line.text).join(" "), caption);
    assert.ok(
      lines.every(({ left, right, bottom }) => left > 0 && right < 320 && bottom < frame.bottom),
    );
  });
}

for (const algorithm of ["maze", "graph", "dungeon", "node-map", "floor-plan"]) {
  test(`the GIF of a default ${algorithm} is under 2 MB, and goes from its first step to its last`, async () => {
    const page = await openPictures(browser, `algorithm=${algorithm}&seed=7`);
    const { bytes } = await save(page, { format: "gif" });
    assert.ok(bytes.length < 2e6, `${bytes.length} bytes`);
    const gif = readGif(bytes);
    assert.ok(gif.loops && gif.delays.length > 50);
    assert.equal(sum(gif.delays), 1000 * Number(await page.inputValue("[name=seconds]")));
    const last = await pngOf(page, await lastStep(page));
    assert.equal(difference(gif.after(), last), 0);
    assert.ok(difference(gif.after(1), last) > 5 * ALIKE);
    assert.deepEqual(page.errors, []);
  });
}

test("at top speed a GIF merges steps, and has no delay under 20 ms", async () => {
  const page = await openPictures(browser, "algorithm=maze&seed=7&columns=40&rows=40");
  const { name, bytes } = await save(page, { format: "gif", from: 100, to: 3000, seconds: 1 });
  assert.equal(name, "maze-7-steps-100-3000.gif");
  assert.match(await page.textContent("figcaption"), /Shows \d+ of 2901 steps/);
  const gif = readGif(bytes);
  assert.ok(gif.delays.length > 5 && Math.min(...gif.delays) >= 20);
  assert.equal(sum(gif.delays), 1000);
  assert.equal(difference(gif.after(1), await pngOf(page, 100)), 0);
  assert.equal(difference(gif.after(), await pngOf(page, 3000)), 0);
});

test("an animated SVG plays in an img, and rests on its last step where it cannot", async () => {
  const page = await openPictures(browser, GRAPH);
  const { bytes } = await save(page, { format: "animatedSvg", from: 20, seconds: 3 });
  const [first, last] = [await pngOf(page, 20), await pngOf(page, await lastStep(page))];

  const inImage = await showSvg(bytes);
  const seen = [await inImage.photograph()];
  while (seen.length < 50 && difference(seen[0], seen.at(-1)) < 5 * ALIKE) {
    seen.push(await inImage.photograph());
  }
  assert.ok(seen.length < 50, "the picture never changed");

  const inline = await showSvg(bytes, { inline: true });
  for (const [time, expected] of [
    [0, first],
    [2800, last],
    [3010, first],
  ]) {
    await inline.page.evaluate((currentTime) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = currentTime;
      }
    }, time);
    assertAlike(await inline.photograph(), expected);
  }

  const reduced = await showSvg(bytes, { inline: true, reducedMotion: "reduce" });
  assert.equal(await reduced.page.evaluate(() => document.getAnimations().length), 0);
  assertAlike(await reduced.photograph(), last);
  const unstyled = String(bytes).replace(/<style>.*<\/style>/s, "");
  assertAlike(await (await showSvg(unstyled)).photograph(), last);
});

test("200 x 200 tiles at 32 px give a PNG that iOS can hold, with its scale stated", async () => {
  const page = await openPictures(browser, "algorithm=maze&seed=7&columns=200&rows=200");
  const { width, height } = readPng((await save(page, { "sized-by": "tile", tile: 32 })).bytes);
  assert.ok(width * height <= 16_777_216 && width * height > 16_000_000);
  const summary = await page.textContent("figcaption");
  assert.ok(summary.includes(`${width} × ${height} px · 20 px per tile`), summary);
  assert.match(summary, /Scaled to 62%/);
});

test("numbers past a limit are refused by name, and start no work", async () => {
  const page = await openPictures(browser, GRAPH);
  page.on("worker", () => assert.fail("a worker started"));
  const last = await lastStep(page);
  for (const [settings, field, message] of [
    [{ width: 1e9 }, "width", "Width (px) must be a whole number from 240 to 16384."],
    [
      { format: "gif", width: 1921 },
      "width",
      "Width (px) must be a whole number from 240 to 1920.",
    ],
    [{ width: 720, seconds: 121 }, "seconds", "Seconds must be a whole number from 1 to 120."],
    [{ from: 9, to: 8 }, "to", `Last step must be a whole number from 9 to ${last}.`],
    [{ from: 0.5 }, "from", `First step must be a whole number from 0 to ${last}.`],
  ]) {
    await fill(page, settings);
    await page.click(".overlay-foot button");
    assert.equal(await page.textContent("#picture-status"), message);
    assert.equal(await page.getAttribute("dialog [aria-invalid]", "name"), field);
  }
});

test("an animated SVG too busy to play is refused, with the way out", async () => {
  const page = await openPictures(browser, "algorithm=maze&seed=7&columns=300&rows=300", {
    long: true,
  });
  await fill(page, { format: "animatedSvg" });
  await page.click(".overlay-foot button");
  assert.match(await page.textContent("#picture-status.fault"), /too many moving shapes.*GIF/);
});

test("a long export shows progress, and Cancel or closing ends its worker", async () => {
  const page = await openPictures(browser, "algorithm=maze&seed=7&columns=60&rows=60");
  page.on("download", () => assert.fail("a file was saved"));
  await fill(page, { format: "gif", width: 1920, seconds: 120 });
  for (const stop of [() => page.click("text=Cancel"), () => page.keyboard.press("Escape")]) {
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.click("text=Download")]);
    await page.waitForFunction(() => document.querySelector("dialog progress")?.value > 0);
    await Promise.all([new Promise((resolve) => worker.on("close", resolve)), stop()]);
    assert.equal(await page.locator("dialog progress").count(), 0);
  }
  assert.deepEqual(page.errors, []);
});

test("pictures are saved from a playground opened as a file", async () => {
  const site = pathToFileURL(join(dist, "site", "index.html")).href;
  const page = await openPictures(browser, GRAPH, { site });
  assert.equal(readPng((await save(page, { width: 500 })).bytes).width, 500);
});
