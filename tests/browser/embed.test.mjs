// The element as a guest in someone else's page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { EMBED_SCRIPT, root, serve, useBrowser } from "../support/browser.mjs";
import { drive, frames, PHONE, showScope, touch } from "../support/element.mjs";

const browser = useBrowser();
const MAZE = 'algorithm="maze" seed="3" columns="6" rows="5"';
const TALL = '<div style="height: 4000px"></div>';
const tag = (attributes, content = "") => `<dungeon-scope ${attributes}>${content}</dungeon-scope>`;

function outcomes(page) {
  return page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("dungeon-scope")].map(({ ready }) =>
        ready.then(
          () => "ready",
          (error) => error.option,
        ),
      ),
    ),
  );
}

/** Counts wasm instances, animation frames asked for, and pictures drawn. */
function spy() {
  window.counts = { instances: 0, frames: 0, pictures: 0 };
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(...parts) {
      super(...parts);
      window.counts.instances++;
      window.memory = this.exports.memory;
    }
  };
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...parts) {
      window.counts[name]++;
      return original.apply(this, parts);
    };
    return original;
  };
  const nextFrame = count(window, "requestAnimationFrame", "frames");
  count(CanvasRenderingContext2D.prototype, "clearRect", "pictures");
  window.countOver = async (frames) => {
    Object.assign(window.counts, { frames: 0, pictures: 0 });
    for (let left = frames; left > 0; left--) await new Promise((next) => nextFrame(next));
    return window.counts;
  };
}

test("one bad element names its fault, and four play", async () => {
  const good = tag(`${MAZE} autoplay panels="none" style="height: 100px"`);
  const bad = tag('algorithm="graph" count="banana" panels="none" style="height: 100px"');
  const page = await browser.show(EMBED_SCRIPT + good + good + bad + good + good);
  assert.deepEqual(await outcomes(page), ["ready", "ready", "count", "ready", "ready"]);
  assert.match(await page.getByRole("alert").innerText(), /^count must be/);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[autoplay]")].every(({ step }) => step > 0),
  );
  assert.deepEqual(page.errors, []);
});

test("twenty elements and a script pasted twice share one wasm instance and one timer", async () => {
  const post =
    EMBED_SCRIPT + tag(`${MAZE} autoplay loop panels="none" style="height: 40px"`).repeat(10);
  const page = await browser.show(post + post, { initScript: spy });
  assert.deepEqual(await outcomes(page), Array(20).fill("ready"));
  await frames(page);
  const counts = await page.evaluate(() => countOver(10));
  assert.equal(counts.instances, 1);
  assert.ok(counts.frames <= 11 && counts.pictures >= 20 * 9, JSON.stringify(counts));
  assert.deepEqual(page.errors, []);
});

test("it draws nothing while paused or off screen, and goes on when seen again", async () => {
  const scope = await showScope(browser, `${MAZE} loop`, { after: TALL, initScript: spy });
  const { page } = scope;
  const idle = { instances: 1, frames: 0, pictures: 0 };
  assert.deepEqual(await page.evaluate(() => countOver(8)), idle);
  await scope.button("Play").click();
  await page.evaluate(() => scrollTo(0, 2000));
  await frames(page, 5);
  assert.deepEqual(await page.evaluate(() => countOver(8)), idle);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await page.evaluate(() => countOver(8))).pictures > 0);
});

test("500 elements made and removed, and 10,000 regenerations, leave memory level", async () => {
  const scope = await showScope(browser, 'algorithm="maze" columns="4" rows="4"', {
    initScript: spy,
  });
  const session = await scope.page.context().newCDPSession(scope.page);
  const churn = async (elements, runs) => {
    const bytes = await scope.do(
      async (element, counts) => {
        // Holding each run keeps the collector from freeing what the element did not.
        window.held = [];
        for (let index = 0; index < counts.elements; index++) {
          const guest = document.createElement("dungeon-scope");
          guest.setAttribute("algorithm", "maze");
          document.body.append(guest);
          held.push(await guest.ready);
          guest.remove();
        }
        for (let seed = 0; seed < counts.runs; seed++) {
          element.setAttribute("seed", seed);
          held.push(await element.ready);
        }
        window.held = [];
        return memory.buffer.byteLength;
      },
      { elements, runs },
    );
    await frames(scope.page);
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return { bytes, nodes, jsEventListeners };
  };
  const before = await churn(20, 100);
  const after = await churn(500, 10_000);
  assert.ok(after.bytes - before.bytes <= 2 ** 19, `wasm: ${before.bytes} to ${after.bytes}`);
  assert.ok(after.nodes - before.nodes < 500, `nodes: ${before.nodes} to ${after.nodes}`);
  assert.ok(after.jsEventListeners - before.jsEventListeners < 100);
});

test("an element that is moved, or put back later, keeps its map and its step", async () => {
  const scope = await showScope(browser, 'algorithm="maze"');
  await scope.go(25);
  const picture = await scope.pixels();
  const kept = await scope.do(async (element) => {
    const { run } = element;
    document.body.prepend(element);
    await new Promise(requestAnimationFrame);
    const moved = element.run === run;
    element.remove();
    await new Promise(requestAnimationFrame);
    const removed = element.run !== undefined;
    document.body.append(element);
    return { moved, removed };
  });
  await scope.settle();
  assert.deepEqual(kept, { moved: true, removed: false });
  assert.equal(await scope.get("step"), 25);
  assert.equal(await scope.pixels(), picture);
});

test("a page's styles do not leak in, and the element adds none to the page", async () => {
  const hostile = `<style>html { font-size: 40px } body { font: italic 30px/3 serif; color: red;
    letter-spacing: 4px; text-align: right; text-transform: uppercase; --text: red; --accent: red }
    button, canvas, p, div, ul, svg { display: none !important }</style>`;
  const plain = await showScope(browser, `${MAZE} step="9" panels="all"`);
  const styled = await showScope(browser, `${MAZE} step="9" panels="all"`, { before: hostile });
  const shot = ({ page }) => page.locator("dungeon-scope").screenshot();
  assert.ok((await shot(plain)).equals(await shot(styled)));
  const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
  assert.equal(await plain.page.evaluate(sheets), 0);
});

test("its size is set before it loads, holds at every step, and fits 320 px", async () => {
  for (const width of [320, 700, 1200]) {
    const measure = `<script>queueMicrotask(() => { window.early = document.body.offsetHeight })</script>`;
    const options = { after: measure, viewport: { width, height: 900 } };
    const scope = await showScope(
      browser,
      'algorithm="graph" seed="2" count="6" panels="all"',
      options,
    );
    const sizes = await scope.do(async (element) => {
      const seen = new Set();
      const canvas = element.shadowRoot.querySelector("canvas");
      for (let step = 0; step < element.stepCount; step++) {
        element.step = step;
        await element.ready;
        seen.add([document.body.offsetHeight - early, canvas.offsetHeight].join());
      }
      const { right } = element.getBoundingClientRect();
      const parts = [...element.shadowRoot.querySelectorAll("button, select")];
      return {
        seen: [...seen],
        spills: parts.some((part) => part.getBoundingClientRect().right > right),
      };
    });
    assert.equal(sizes.seen.length, 1, `${width} px: ${sizes.seen}`);
    assert.match(sizes.seen[0], /^0,/);
    assert.equal(sizes.spills, false);
    assert.equal(await scope.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("in a low box, the picture keeps its room and unfolded panels can be scrolled to", async () => {
  const scope = await showScope(
    browser,
    `${MAZE} step="9" panels="all" style="height: 480px"`,
    PHONE,
  );
  for (const fold of await scope.page.locator(".fold").all()) await fold.click();
  assert.ok((await scope.picture.boundingBox()).height > 150);
  await scope.page.locator(".frame").evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
  const { y, height } = await scope.page.locator(".data").boundingBox();
  assert.ok(height > 200 && y + height <= 490, `the data panel ends at ${y + height}`);
});

test("a wheel, a swipe and Page Down scroll the article; Ctrl with a wheel, or a pinch, zooms", async () => {
  const scope = await showScope(browser, MAZE, { after: TALL, ...PHONE });
  const { page } = scope;
  const scale = async () => (await scope.get("view")).scale;
  const fitted = await scale();
  const path = (at) => Array.from({ length: 8 }, (_, index) => at(index * 10));

  await touch(
    page,
    path((spread) => [
      [170 - spread, 200],
      [200 + spread, 200],
    ]),
  );
  assert.ok((await scale()) > 2 * fitted);
  await scope.button("Fit the map").click();
  await page.mouse.move(180, 200);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForFunction((before) => scope.view.scale > before, fitted);
  assert.equal(await page.evaluate(() => scrollY), 0);

  for (const scroll of [
    () => page.mouse.wheel(0, 100),
    () =>
      touch(
        page,
        path((rise) => [[180, 280 - rise]]),
      ),
    () => scope.picture.press("PageDown"),
  ]) {
    await page.reload();
    await page.evaluate(() => scrollTo(0, 0));
    await frames(page);
    await scroll();
    await page.waitForFunction(() => scrollY > 20);
    assert.equal(await scale(), fitted);
  }
});

for (const deviceScaleFactor of [1.5, 2, 3]) {
  test(`it is sharp, and a click lands where aimed, at pixel ratio ${deviceScaleFactor}`, async () => {
    const scope = await showScope(browser, `${MAZE} panels="all"`, { deviceScaleFactor });
    const box = await scope.picture.boundingBox();
    assert.deepEqual(
      await scope.picture.evaluate(({ width, height }) => [width, height]),
      [box.width, box.height].map((size) => Math.round(size * deviceScaleFactor)),
    );
    await scope.button("Edit").click();
    await scope.page.mouse.click(...(await scope.spot([4.95, 3.05])));
    assert.equal(await scope.attribute("start"), "4,3");
  });
}

test("the theme follows the system or the attribute, and CSS variables recolour the map", async () => {
  const scope = await showScope(browser, MAZE, { colorScheme: "dark" });
  const paperIs = (rgb) =>
    scope.page.waitForFunction((wanted) => {
      const context = scope.shadowRoot.querySelector("canvas").getContext("2d");
      return context.getImageData(1, 1, 1, 1).data.slice(0, 3).join() === wanted;
    }, rgb);
  await paperIs("20,23,28");
  await scope.page.emulateMedia({ colorScheme: "light" });
  await paperIs("251,250,247");
  await scope.set({ theme: "dark" });
  await paperIs("20,23,28");
  await scope.page.addStyleTag({ content: "body { --ds-paper: light-dark(white, rgb(1 2 3)) }" });
  await paperIs("1,2,3");
});

test("panels picks what appears", async () => {
  const scope = await showScope(browser, `${MAZE} step="9"`);
  const parts = {
    caption: ".caption",
    controls: ".controls",
    legend: ".legend",
    code: ".code",
    data: ".data",
    tools: ".tool",
  };
  const shown = async () => {
    const names = [];
    for (const [name, selector] of Object.entries(parts)) {
      if (await scope.page.locator(selector).first().isVisible()) names.push(name);
    }
    return names;
  };
  assert.deepEqual(await shown(), ["caption", "controls", "legend"]);
  for (const [panels, expected] of [
    ["none", []],
    ["code legend", ["legend", "code"]],
    ["all", Object.keys(parts)],
  ]) {
    await scope.set({ panels });
    assert.deepEqual(await shown(), expected);
  }
});

test("with no caption, a click on the picture plays and pauses", async () => {
  const scope = await showScope(browser, `${MAZE} panels="none"`);
  for (const playing of [true, false]) {
    await scope.picture.click();
    assert.equal(await scope.get("playing"), playing);
  }
});

test("a strict CSP gets a message and the fallback; with wasm-unsafe-eval it works", async () => {
  const post = EMBED_SCRIPT + tag(MAZE, "<p>A maze</p>");
  const under = (policy) => browser.show(post, { headers: { "content-security-policy": policy } });
  const strict = await under("script-src 'self'");
  assert.match(await strict.getByRole("alert").innerText(), /wasm-unsafe-eval.*iframe/);
  assert.equal(await strict.getByText("A maze").isVisible(), true);

  const allowed = await drive(
    await under("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
  );
  await allowed.settle();
  assert.equal(await allowed.page.getByText("A maze").isVisible(), false);
  assert.deepEqual(allowed.page.errors, []);
});

test("it works from another origin", async (t) => {
  const blog = await serve();
  t.after(() => blog.close());
  const script = `<script src="${browser.origin}/dungeonscope.js"></script>`;
  const page = await browser.open(blog.add(script + tag(MAZE)));
  assert.deepEqual(await outcomes(page), ["ready"]);
  assert.deepEqual(page.errors, []);
});

test("the example article works from file://, and its text drives an embed", async () => {
  const page = await browser.open(pathToFileURL(join(root, "examples", "article.html")).href);
  assert.deepEqual(new Set(await outcomes(page)), new Set(["ready"]));
  await page.getByRole("button", { name: "prune" }).click();
  await page.waitForFunction(() => {
    const { run, step, playing } = document.querySelector("#driven");
    return playing && run.phases()[run.step(step).phase].key === "graph.prune";
  });
  assert.deepEqual(page.errors, []);
});
