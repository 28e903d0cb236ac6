// The playground's import of points. tests/package/points.test.mjs has the forms that are read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.mjs";
import { assertAccessible, drop, openPlayground } from "../support/playground.mjs";

const browser = useBrowser();
const GRAPH = "algorithm=graph&seed=7&points=0,0+9,1+4,7";
const SPREADSHEET = "\uFEFFMy rooms\r\n\r\nName;Y;X\r\nHall;2,5;1,5\r\n\r\nCrypt;40;-3\r\n";

const pointsOf = (scope) => scope.do(({ result }) => [...result.points]);
const imported = (page, count) => page.locator(".message", { hasText: count }).waitFor();

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a dropped spreadsheet or a pasted log becomes the graph, and Back undoes it", async () => {
  const scope = await openPlayground(browser, "algorithm=maze&seed=7");
  await drop(scope.page, "rooms.csv", SPREADSHEET);
  await imported(scope.page, "2 points");
  assert.deepEqual(await pointsOf(scope), [1.5, 2.5, -3, 40]);

  await paste(scope.page, "LogTemp: X=1.5 Y=2.0\nLogTemp: X=7 Y=8\nLogTemp: X=0.1 Y=9");
  await imported(scope.page, "3 points");
  assert.deepEqual(await pointsOf(scope), [1.5, 2, 7, 8, 0.1, 9]);

  await scope.page.goBack();
  await scope.page.waitForFunction(() => window.scope.result.points.length === 4);
});

test("a bad file is named with its line, the points stay, and it can be mended in place", async () => {
  const scope = await openPlayground(browser, GRAPH);
  const { page } = scope;
  await drop(page, "<b>rooms.csv", "x,y\n1,2\n3,oops\n5,7");
  assert.match(await page.innerText("#points-status .fault"), /^<b>rooms.csv: Line 3: "oops"/);
  assert.deepEqual(await pointsOf(scope), [0, 0, 9, 1, 4, 7]);

  await page.waitForFunction(() => getSelection().toString() === "3,oops");
  await page.keyboard.type("3,4");
  await page.keyboard.press("Control+Enter");
  await imported(page, "3 points");
  assert.deepEqual(await pointsOf(scope), [1, 2, 3, 4, 5, 7]);
});

test("a large file is read in the worker, to the last bit", async () => {
  const scope = await openPlayground(browser, GRAPH);
  const points = Array.from({ length: 8000 }, (_, at) => [Math.sin(at), Math.sqrt(at)]);
  await scope.button("Import points…").click();
  const choosing = scope.page.waitForEvent("filechooser");
  await scope.button("Choose a file…").click();
  const buffer = Buffer.from(points.join("\n"));
  const working = scope.page.waitForEvent("worker");
  await (await choosing).setFiles({ name: "many.csv", mimeType: "text/csv", buffer });
  await working;
  await imported(scope.page, "8,000 points");
  assert.deepEqual(await pointsOf(scope), points.flat());
});

for (const [colorScheme, lang] of [
  ["light", "ko"],
  ["dark", "en"],
]) {
  test(`axe finds nothing in the dialog: ${colorScheme}, ${lang}`, async () => {
    const { page } = await openPlayground(browser, `${GRAPH}&lang=${lang}`, { colorScheme });
    await paste(page, "1,2\n3,oops");
    await page.locator("#points-status .fault").waitFor();
    await assertAccessible(page, "with a fault");
  });
}
