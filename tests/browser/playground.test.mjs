// The playground's own shell. The element inside it has its own tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.mjs";
import { frames, PHONE } from "../support/element.mjs";
import { generators } from "../support/generators.mjs";
import {
  addressHas,
  assertAccessible,
  driveWhenShown,
  openPlayground,
} from "../support/playground.mjs";

const browser = useBrowser();
const MAZE = "algorithm=maze&seed=7&columns=5&rows=4";
const STILL = { reducedMotion: "reduce" };

const optionsOf = (scope) => scope.do(({ result }) => result.options);
const phaseOf = (scope) => scope.do(({ run, step }) => run.step(step).phase);

async function type(scope, option, value) {
  await scope.page.fill(`#option-${option}`, value);
  await scope.page.press(`#option-${option}`, "Enter");
  await scope.settle();
}

test("under a sub-path, the first view is a dungeon building itself, with no other host", async () => {
  const page = await browser.open("about:blank");
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(`${browser.origin}/site/`);
  const scope = await driveWhenShown(page);
  await page.waitForFunction(() => window.scope.playing && window.scope.step > 0);
  await addressHas(page, { v: 1, algorithm: "dungeon", seed: (await optionsOf(scope)).seed });

  await page.click(".share-button");
  await page.waitForFunction(() => window.dungeonscopeText);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(`${browser.origin}/site/`)),
    [],
  );
  assert.deepEqual(page.errors, []);
});

test("under reduced motion the first view is the finished map, and still", async () => {
  const scope = await openPlayground(browser, "", STILL);
  assert.equal(await scope.get("playing"), false);
  assert.equal(await scope.get("step"), (await scope.get("stepCount")) - 1);
});

test("it plays, steps both ways and scrubs, and the address follows", async () => {
  const scope = await openPlayground(browser, `${MAZE}&step=10`, STILL);
  const { page } = scope;
  const picture = await scope.pixels();
  await scope.button("Next step").click();
  await addressHas(page, { step: 11 });
  await scope.button("Previous step").click();
  await frames(page);
  assert.equal(await scope.pixels(), picture);

  await scope.button("Play").click();
  await page.waitForFunction(() => window.scope.step > 11);
  await scope.press("k");
  await addressHas(page, { step: await scope.get("step"), autoplay: null });

  await page.locator(".segment").nth(1).hover();
  await page.mouse.down();
  assert.equal(await phaseOf(scope), 1);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await addressHas(page, { step: 0 });
  assert.deepEqual(page.errors, []);
});

test("fields and sliders make the library's map, and keep the phase", async () => {
  const scope = await openPlayground(browser, "algorithm=graph&seed=7&step=prune");
  const phase = await phaseOf(scope);
  await type(scope, "count", "33");
  await scope.page.getByRole("slider", { name: "Loop chance" }).fill("0.5");
  await scope.settle();
  const expected = generators.graph({ seed: 7, count: 33, loopChance: 0.5 });
  assert.deepEqual(await scope.do(({ result }) => [...result.loops]), [...expected.loops]);
  assert.equal(await phaseOf(scope), phase);
  assert.match(await scope.page.innerText(".facts"), /Points\s+33/);
  await addressHas(scope.page, { count: 33, "loop-chance": 0.5 });
});

for (const algorithm of Object.keys(generators)) {
  test(`each preset of ${algorithm} gives its own picture, and keeps the seed`, async () => {
    const scope = await openPlayground(browser, `algorithm=${algorithm}&seed=7`, STILL);
    const chips = await scope.page.locator(".sidebar .chip").all();
    const pictures = new Set();
    for (const chip of chips) {
      await chip.click();
      await scope.settle();
      assert.equal(await chip.getAttribute("aria-pressed"), "true");
      assert.equal((await optionsOf(scope)).seed, 7);
      pictures.add(await scope.pixels());
    }
    assert.ok(chips.length >= 4);
    assert.equal(pictures.size, chips.length);
    assert.deepEqual(scope.page.errors, []);
  });
}

test("a bad option is named with its range, and the picture and the address stay", async () => {
  const scope = await openPlayground(browser, MAZE);
  const { page } = scope;
  const [picture, address] = [await scope.pixels(), page.url()];
  for (const value of ["0", "2.5", "1e9", ""]) {
    await type(scope, "columns", value);
    assert.match(await page.innerText(".option .fault"), /^Columns must be .* from 1 to \d+/);
    assert.equal(await page.getAttribute("#option-columns", "aria-invalid"), "true");
    assert.deepEqual([await scope.pixels(), page.url()], [picture, address]);
  }
  await type(scope, "columns", "6");
  assert.equal((await optionsOf(scope)).columns, 6);
  assert.equal(await page.locator(".fault").count(), 0);
});

test("keys work from anywhere on the page, but not while typing", async () => {
  const scope = await openPlayground(browser, `${MAZE}&step=3`, STILL);
  const { page } = scope;
  await scope.press("ArrowRight", "o");
  assert.equal(await scope.get("step"), 4);
  assert.ok(await page.isHidden(".sidebar"));
  await scope.press("o", "g");
  assert.notEqual((await optionsOf(scope)).seed, 7);

  await page.focus("#option-seed");
  await scope.press("2", "ArrowRight");
  assert.equal(await scope.attribute("algorithm"), "maze");
  await scope.picture.focus();
  await scope.press("?", "2");
  assert.equal(await scope.attribute("algorithm"), "maze");
  assert.match(await page.innerText("dialog"), /Keyboard shortcuts/);
  await scope.press("Escape", "2");
  assert.equal(await scope.attribute("algorithm"), "graph");

  await scope.press("f");
  await page.locator(".sidebar").waitFor({ state: "hidden" });
  await scope.button("Leave full screen").click();
  await page.locator(".sidebar").waitFor();
  assert.deepEqual(page.errors, []);
});

test("the language follows the browser, then the reader, and a link's comes first", async () => {
  const scope = await openPlayground(browser, `${MAZE}&step=3`, { locale: "ko-KR" });
  const { page } = scope;
  assert.match(await scope.get("caption"), /[가-힣]/);
  await scope.button("English").click();
  await addressHas(page, { lang: "en", step: 3 });
  assert.doesNotMatch(await page.innerText(".caption"), /[가-힣]/);
  await page.goto(`${browser.origin}/site/`);
  await page.getByRole("button", { name: "Share" }).waitFor();
  await page.goto(`${browser.origin}/site/#v=1&${MAZE}&lang=ko`);
  await page.getByRole("button", { name: "공유" }).waitFor();
});

test("the theme recolours page and picture, and is remembered", async () => {
  const scope = await openPlayground(browser, MAZE, { colorScheme: "dark" });
  const { page } = scope;
  const colours = () =>
    page.evaluate(() => [getComputedStyle(document.body).color, window.scope.palette.paper]);
  const dark = await colours();
  await scope.button("Theme: automatic").click();
  const light = await colours();
  assert.ok(light.every((colour, index) => colour !== dark[index]));
  await page.reload();
  await driveWhenShown(page);
  assert.deepEqual(await colours(), light);
});

test("reload restores the reader's own points, the step and the speed", async () => {
  const scope = await openPlayground(browser, "algorithm=graph&points=0,0+9,1+4,7.25+5,-3", STILL);
  await scope.go(9);
  await scope.press(".");
  await addressHas(scope.page, { step: 9, speed: 2 });
  const picture = await scope.pixels();
  await scope.page.reload();
  await driveWhenShown(scope.page);
  assert.equal(await scope.pixels(), picture);
  assert.equal(await scope.attribute("speed"), "2");
});

test("back and forward go through scenes, and the moves of one slider are one entry", async () => {
  const scope = await openPlayground(browser, `${MAZE}&step=9`, STILL);
  const { page } = scope;
  for (const columns of ["6", "7", "8"]) {
    await page.getByRole("slider", { name: "Columns" }).fill(columns);
    await addressHas(page, { columns });
  }
  await scope.button("Graph").click();
  await addressHas(page, { algorithm: "graph" });
  for (const [move, columns] of [
    ["goBack", 8],
    ["goBack", 5],
    ["goForward", 8],
  ]) {
    await page[move]();
    await page.waitForFunction((wanted) => window.scope.result.columns === wanted, columns);
    assert.equal(await page.inputValue("#option-columns"), String(columns));
    assert.equal(await scope.get("step"), 9);
  }
  await page.goForward();
  await page.waitForFunction(() => window.scope.result.algorithm === "graph");
});

test("a damaged or newer link names its field, and the picture stays", async () => {
  const scope = await openPlayground(browser, `${MAZE}&step=9`, STILL);
  const { page } = scope;
  const picture = await scope.pixels();
  for (const [hash, message] of [
    ["#v=2&algorithm=maze", /newer dungeonscope: it has v=2/],
    ["#v=1&algorithm=graph&count=banana", /damaged: count must be/],
    ["#v=1&algorithm=graph&step=dig", /damaged: step must be .* triangulate, prune/],
    ["#v=1&algorithm=graph&from=9&to=2", /damaged: from must not come after to/],
    ["#v=1&algorithm=maze&columns=999999999", /damaged: columns must be/],
  ]) {
    await page.evaluate((to) => location.assign(to), hash);
    await page.locator(".message", { hasText: message }).waitFor();
    await frames(page);
    assert.equal(await scope.pixels(), picture, hash);
    assert.equal(new URL(page.url()).hash, hash);
  }
  assert.deepEqual(page.errors, []);
});

test("a page that opens on a damaged link says so in its language, and still works", async () => {
  const { page } = await openPlayground(browser, "algorithm=maze&rows=0&lang=ko");
  assert.match(await page.innerText(".message"), /링크가 손상되었습니다. rows 값은/);
  await page.getByRole("button", { name: "미로" }).click();
  await addressHas(page, { algorithm: "maze", rows: null });
  assert.equal(await page.locator(".message").count(), 0);
});

test("from 320 px up nothing spills sideways, and Play is in view", async () => {
  for (const lang of ["en", "ko"]) {
    const scope = await openPlayground(browser, `seed=7&lang=${lang}`, STILL);
    for (const [width, height] of [
      [320, 568],
      [375, 667],
      [667, 375],
      [768, 1024],
      [800, 600],
      [1024, 768],
      [1180, 820],
      [1300, 700],
    ]) {
      await scope.page.setViewportSize({ width, height });
      await frames(scope.page);
      const spilt = await scope.page.$$eval(".top, .tabs, .dock, main", (parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
      assert.deepEqual(spilt, [], `${lang} at ${width}`);
      const play = await scope.page.locator(".play").boundingBox();
      const main = await scope.page.locator("main").boundingBox();
      assert.ok(play.y + play.height <= main.y + main.height, `${lang} at ${width}`);
    }
  }
});

for (const [colorScheme, lang, device] of [
  ["light", "en", {}],
  ["dark", "ko", {}],
  ["dark", "en", PHONE],
  ["light", "ko", PHONE],
]) {
  test(`axe finds nothing: ${colorScheme}, ${lang}, ${device === PHONE ? "phone" : "desktop"}`, async () => {
    const options = { colorScheme, ...STILL, ...device };
    const scope = await openPlayground(browser, `${MAZE}&step=9&lang=${lang}`, options);
    const { page } = scope;
    await assertAccessible(page, "page");
    await page.click(".export-button");
    await assertAccessible(page, "menu");
    await page.getByRole("button", { name: /^(Animation|애니메이션)…/ }).click();
    await assertAccessible(page, "pictures");
    await scope.press("Escape");
    await page.click(".share-button");
    await assertAccessible(page, "share");
    await scope.press("Escape", "?");
    await assertAccessible(page, "shortcuts");
    await scope.press("Escape");
    if (device === PHONE) await scope.press("o");
    await type(scope, "columns", "0");
    await assertAccessible(page, "options with a fault");
  });
}
