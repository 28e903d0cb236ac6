import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.mjs";
import { PHONE } from "../support/element.mjs";
import { addressHas, assertAccessible, openPlayground } from "../support/playground.mjs";
import { importSource } from "../support/source.mjs";

const browser = useBrowser();
const { course } = await importSource("playground/lessons/content/index.ts");
const STILL = { reducedMotion: "reduce" };

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function openLesson(field, options) {
  const scope = await openPlayground(browser, `lesson=${field}`, { ...STILL, ...options });
  await scope.page.locator(".scene").waitFor();
  await scope.settle();
  return scope;
}

for (const [lang, device] of [
  ["en", {}],
  ["ko", PHONE],
  ["ko", { ...PHONE, viewport: { width: 667, height: 375 } }],
]) {
  const width = device.viewport?.width ?? "wide";
  test(`Next leads through every scene, with the picture in view: ${lang}, ${width}`, async () => {
    const scope = await openPlayground(browser, `seed=7&lang=${lang}`, { ...STILL, ...device });
    const { page } = scope;
    await page.getByRole("button", { name: /^(Lessons|레슨)$/ }).click();
    await page.locator(".course .card").first().click();
    for (const scene of course.flatMap((lesson) => lesson.scenes)) {
      await heading(page, scene.heading[lang]);
      await scope.settle();
      assert.equal(await scope.do(({ result }) => result.algorithm), scene.map.algorithm);
      assert.equal((await page.locator(".choice").count()) > 0, scene.task === "predict");
      assert.ok((await scope.picture.boundingBox()).height >= 150, scene.heading.en);
      await page.locator(".lesson .overlay-foot .primary").click();
    }
    await page.locator(".course").waitFor();
    assert.deepEqual(page.errors, []);
  });
}

test("a link opens a scene, a remote's keys turn them, and reload and back restore one", async () => {
  const scope = await openLesson("empty-circle.3");
  const { page } = scope;
  assert.match(await scope.get("caption"), /^Point 7 is inside the circumcircle of 0-2-6/);
  await scope.press("PageDown");
  await addressHas(page, { lesson: "empty-circle.4" });
  await page.reload();
  await heading(page, "Outside the circle: it stays");
  await page.goBack();
  await heading(page, "A new point breaks the rule");
});

test("a stray digit leaves a lesson's question up, and Continue turns the scene", async () => {
  const scope = await openLesson("empty-circle.8");
  await scope.press("1", "Enter", "1");
  assert.match(await scope.get("caption"), /^Not quite/);
  await scope.button("Continue").click();
  await heading(scope.page, "How it starts");
});

test("an unknown lesson is named, and the list opens", async () => {
  const { page } = await openPlayground(browser, "lesson=circles");
  assert.match(await page.innerText(".message"), /"circles", is not known.*empty-circle/);
  await page.locator(".course").waitFor();
});

test("dragging the super triangle's size brings the lost edges back", async () => {
  const scope = await openLesson("super-triangle.4");
  assert.match(await scope.get("caption"), /4 edges/);
  await scope.page.locator(".scene input[type=range]").fill("8");
  await scope.settle();
  assert.match(await scope.get("caption"), /no edge is lost/);
});

test("a click on a triangle shows its circle, and the bits of a mask add up", async () => {
  const scope = await openLesson("empty-circle.2");
  await scope.page.mouse.click(...(await scope.spot([64, 32])));
  assert.match(await scope.get("caption"), /^The circumcircle of 3-6-8\. Every other/);

  const { page } = await openLesson("four-bits");
  await page.getByTitle("down", { exact: true }).click();
  assert.equal(await page.innerText(".doors output"), "= 14");
});

for (const [colorScheme, locale, device] of [
  ["light", "ko-KR", {}],
  ["dark", "en-US", PHONE],
]) {
  test(`axe finds nothing in lessons: ${colorScheme}, ${locale}`, async () => {
    for (const field of ["four-bits", "empty-circle.2", "empty-circle.12", "prune-and-loop.6"]) {
      const { page } = await openLesson(field, { colorScheme, locale, ...device });
      await assertAccessible(page, field);
      await page.locator(".lesson .overlay-foot button").first().click();
      await assertAccessible(page, "the list");
    }
  });
}
