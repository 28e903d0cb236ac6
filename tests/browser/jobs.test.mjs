import assert from "node:assert/strict";
import { test } from "node:test";
import { generateGraph, generateMaze, init } from "../../dist/index.js";
import { useBrowser } from "../support/browser.mjs";
import { driveWhenShown, openPlayground, SITE } from "../support/playground.mjs";

const browser = useBrowser();
await init();

async function openSmallMaze() {
  const { page } = await openPlayground(browser, "algorithm=maze&seed=1&columns=5");
  return page;
}

/** Follows a link within the page, and returns the worker that this starts. */
async function startLarge(page, fields) {
  const go = page.evaluate((hash) => location.assign(hash), `#v=1&${fields}`);
  return (await Promise.all([page.waitForEvent("worker"), go]))[0];
}

const closing = (worker) => new Promise((resolve) => worker.on("close", resolve));
const columnsShown = (page) =>
  page.evaluate(() => document.querySelector("dungeon-scope").result.columns);

/** Runs in Node and in the page. */
function digest(map) {
  const hash = (array) => array.reduce((sum, value) => (sum * 31 + value) % 1_000_000_007, 0);
  return JSON.stringify(map, (_, value) =>
    ArrayBuffer.isView(value) ? [value.constructor.name, hash(value)] : value,
  );
}

test("a long recording waits for a click in the playground, and keeps its steps", async () => {
  const page = await browser.open(`${SITE}#v=1&algorithm=maze&columns=500&rows=500`);
  const button = page.getByRole("button", { name: "Make the map" });
  await button.waitFor();
  assert.equal(await page.evaluate(() => document.querySelector("dungeon-scope").stepCount), 0);
  await button.click();
  const scope = await driveWhenShown(page);
  assert.ok((await scope.get("stepCount")) > 250_000);
});

for (const [fields, generate] of [
  [
    "algorithm=maze&seed=3&columns=2600&rows=2600",
    () => generateMaze({ seed: 3, columns: 2600, rows: 2600 }),
  ],
  ["algorithm=graph&seed=3&count=300000", () => generateGraph({ seed: 3, count: 300_000 })],
]) {
  test(`${fields} is made in the worker, with rising progress, and is the library's map`, async () => {
    const page = await openSmallMaze();
    await page.evaluate(() => {
      window.shares = [];
      const note = () => shares.push(document.querySelector(".job progress")?.value);
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        attributeFilter: ["value"],
      });
    });
    await startLarge(page, fields);
    await page.waitForFunction(() => document.querySelector("dungeon-scope").stepCount === 1);
    const shares = (await page.evaluate("shares")).filter((share) => share > 0);
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
    );
    assert.ok(
      new Set(shares).size > 20 && shares[0] < 0.1 && shares.at(-1) > 0.9 && shares.at(-1) <= 1,
    );
    const shown = await page.evaluate(
      `(${digest})(document.querySelector("dungeon-scope").result)`,
    );
    assert.equal(shown, digest(generate()));
    assert.equal(await page.locator(".job").count(), 0);
    assert.deepEqual(page.errors, []);
  });
}

test("Cancel ends the worker and keeps the picture, and the map can be asked for again", async () => {
  const page = await openSmallMaze();
  const worker = await startLarge(page, "algorithm=graph&seed=3&count=2000000");
  await Promise.all([closing(worker), page.click(".job button")]);
  assert.equal(await columnsShown(page), 5);
  await Promise.all([page.waitForEvent("worker"), page.click(".notice button")]);
  assert.deepEqual(page.errors, []);
});

test("another map overtakes a large one, and ends its worker", async () => {
  const page = await openSmallMaze();
  const worker = await startLarge(page, "algorithm=graph&seed=3&count=2000000");
  const overtake = () => location.assign("#v=1&algorithm=maze&seed=1&columns=6");
  await Promise.all([closing(worker), page.evaluate(overtake)]);
  assert.equal(await columnsShown(page), 6);
  assert.equal(await page.locator(".job").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("a site without worker.js says so, and keeps the picture", async () => {
  const page = await openSmallMaze();
  await page.context().route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  await page.evaluate(() => location.assign("#v=1&algorithm=graph&seed=3&count=2000000"));
  await page.getByText("worker.js is served beside this page").first().waitFor();
  assert.equal(await columnsShown(page), 5);
});
