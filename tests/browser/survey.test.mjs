import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.mjs";
import { generators } from "../support/generators.mjs";
import { assertAccessible, openPlayground } from "../support/playground.mjs";

const browser = useBrowser();

async function startSurvey(fields, options) {
  const scope = await openPlayground(browser, fields, options);
  await scope.page.getByRole("button", { name: /1,000/ }).click();
  return scope;
}

const finished = (page) => page.locator(".survey [role=status]", { hasText: "999" }).waitFor();
const loopsOf = ({ rooms, connections }) => connections.length - rooms.length + 1;

test("the bars count the library's thousand maps, and each opens maps of its own", async () => {
  const scope = await startSurvey("algorithm=dungeon&seed=7&rooms=8");
  await finished(scope.page);
  const expected = [];
  for (let seed = 0; seed < 1000; seed++) {
    const loops = loopsOf(generators.dungeon({ seed, rooms: 8 }));
    expected[loops] = (expected[loops] ?? 0) + 1;
  }
  const bars = scope.page.getByRole("toolbar", { name: "Loops" }).getByRole("button");
  assert.deepEqual(
    await bars.evaluateAll((all) => all.map((bar) => bar.ariaLabel.replace(/ maps?$/, ""))),
    expected.flatMap((maps, loops) => `${loops}: ${maps}`),
  );

  const seeds = new Set();
  for (const open of [() => bars.nth(2).click(), () => scope.press("Enter")]) {
    await open();
    await scope.settle();
    const map = await scope.get("result");
    assert.deepEqual([loopsOf(map), map.options.rooms], [2, 8]);
    seeds.add(map.options.seed);
  }
  assert.equal(seeds.size, 2);
  await scope.press("End", "Enter");
  await scope.settle();
  assert.equal(loopsOf(await scope.get("result")), expected.length - 1);
  assert.deepEqual(scope.page.errors, []);
});

test("a long survey shows progress, and Stop keeps its charts and ends its worker", async () => {
  const scope = await startSurvey("algorithm=maze&seed=7&columns=800&rows=800");
  const { page } = scope;
  await page.locator(".histogram").first().waitFor();
  assert.ok((await page.locator(".survey progress").evaluate(({ value }) => value)) > 0);
  await scope.button("Stop").click();
  await scope.button("Continue").waitFor();
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  assert.ok((await page.locator(".histogram").count()) > 0);
});

for (const [algorithm, colorScheme, lang] of [
  ["maze", "light", "en"],
  ["graph", "dark", "ko"],
  ["node-map", "light", "ko"],
  ["floor-plan", "dark", "en"],
]) {
  test(`axe finds nothing in a survey: ${algorithm}, ${colorScheme}, ${lang}`, async () => {
    const { page } = await startSurvey(`algorithm=${algorithm}&lang=${lang}`, { colorScheme });
    await finished(page);
    assert.ok((await page.locator(".histogram").count()) >= 2);
    await assertAccessible(page, algorithm);
  });
}
