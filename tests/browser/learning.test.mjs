// Pseudocode, live data, "Why is this here?", predict mode, languages and access.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { useBrowser } from "../support/browser.mjs";
import { frames, PHONE, showScope } from "../support/element.mjs";

const browser = useBrowser();
const GRAPH = 'algorithm="graph" seed="7" count="12" panels="all"';
const STILL = { reducedMotion: "reduce" };
const caption = (scope) => scope.page.locator(".caption").innerText();
const questionOf = (scope) => scope.do(({ run, step }) => run.question(step));

test("a click on a line of pseudocode goes to the next step that runs it", async () => {
  const scope = await showScope(browser, `${GRAPH} step="30"`);
  const lit = scope.page.locator(".line[aria-current]");
  const source = await lit.innerText();
  const expected = await scope.do(({ run }) =>
    run.seekLine(30, run.step(30).phase, run.step(30).line),
  );
  await lit.click();
  assert.ok(expected > 30);
  assert.equal(await scope.get("step"), expected);
  assert.equal(await lit.innerText(), source);
});

test("live data is the same from either direction, and a row marks the picture", async () => {
  const scope = await showScope(browser, `${GRAPH} step="prune"`, STILL);
  const step = (await scope.get("step")) + 5;
  const rows = scope.page.locator(".row");
  await scope.go(step);
  const [listed, picture] = [await rows.allInnerTexts(), await scope.pixels()];
  await scope.go(step + 4);
  assert.notDeepEqual(await rows.allInnerTexts(), listed);
  await scope.go(step);
  assert.deepEqual(await rows.allInnerTexts(), listed);

  for (const mark of [
    () => rows.nth(1).hover(),
    () => scope.page.getByRole("listbox").first().press("ArrowDown"),
  ]) {
    await mark();
    await frames(scope.page);
    assert.notEqual(await scope.pixels(), picture);
    await scope.page.mouse.move(0, 0);
    await scope.picture.evaluate((canvas) => canvas.getRootNode().activeElement?.blur());
    await frames(scope.page);
    assert.equal(await scope.pixels(), picture);
  }
});

test("a list of thousands makes only the rows in view, down to its last", async () => {
  const scope = await showScope(
    browser,
    'algorithm="graph" seed="7" count="2000" panels="data" step="prune"',
  );
  await scope.go((await scope.get("step")) + 2);
  const list = scope.page.getByRole("listbox").first();
  await list.press("End");
  await frames(scope.page);
  const last = list.getByRole("option").last();
  const size = await last.getAttribute("aria-setsize");
  assert.ok(Number(size) > 1000);
  assert.equal(await last.getAttribute("aria-posinset"), size);
  assert.ok((await list.getByRole("option").count()) <= 40);
  const [row, box] = [await last.boundingBox(), await list.boundingBox()];
  assert.ok(row.y >= box.y && row.y + row.height <= box.y + box.height + 1);
});

test("a click on the picture, or the crosshair, goes to the step that made the thing", async () => {
  const scope = await showScope(
    browser,
    'algorithm="graph" points="0,0 10,0 5,8 5,-8" loop-chance="0" panels="all"',
    STILL,
  );
  const end = await scope.get("step");
  const causeAt = (point) =>
    scope.do(
      ({ run, step, view }, [x, y]) => run.causeAt(step, x, y, 8 / view.scale, view.scale),
      point,
    );
  const cause = await causeAt([2.5, 4]);
  assert.ok(cause < end);
  await scope.page.mouse.click(...(await scope.spot([2.5, 4])));
  assert.equal(await scope.get("step"), cause);
  await scope.button(`Back to step ${end}`).click();
  assert.equal(await scope.get("step"), end);

  await scope.set({ points: "0,0 10,10 30,30 -20,-20" });
  const middle = await causeAt([5, 5]);
  await scope.picture.focus();
  await scope.press("i", "Shift+ArrowUp", "Enter");
  assert.match(await caption(scope), /Try another/);
  await scope.press("Shift+ArrowDown", "Enter");
  assert.equal(await scope.get("step"), middle);
});

test("predict mode stops at each decision, gives the reason, and keeps the score", async () => {
  const scope = await showScope(browser, `${GRAPH} predict speed="64"`, STILL);
  for (const [answersWell, verdict, score] of [
    [true, /^Right\. ./, "1/1"],
    [false, /^Not quite\. ./, "1/2"],
  ]) {
    const { step, reveal, choices, multiple } = await questionOf(scope);
    assert.equal(await scope.get("step"), step);
    const picks = [...choices.keys()].filter((index) => choices[index].correct === answersWell);
    for (const index of multiple ? picks : picks.slice(0, 1))
      await scope.page.locator(".choice").nth(index).click();
    if (multiple) await scope.button("Check").click();
    assert.match(await caption(scope), verdict);
    assert.equal(await scope.get("step"), reveal);
    const missed = answersWell ? 0 : choices.filter(({ correct }) => correct).length;
    assert.equal(await scope.page.locator(".choice", { hasText: "missed" }).count(), missed);
    assert.equal(await scope.page.locator(".bar .count").innerText(), `Score ${score}`);
    await scope.button("Continue").click();
    await scope.button("Skip").waitFor();
  }
  await scope.press("Escape");
  assert.equal(await scope.attribute("predict"), null);
  assert.equal(await scope.button("Play").isVisible(), true);
});

test("predict mode outlasts a jump to another phase", async () => {
  const scope = await showScope(browser, `${GRAPH} predict speed="64"`, STILL);
  await scope.page.getByLabel("Phase", { exact: true }).selectOption({ index: 1 });
  await scope.button("Play").click();
  await scope.button("Yes").waitFor();
  assert.equal(await scope.get("step"), (await questionOf(scope)).step);
});

test("a question is answered on the picture, or by keys alone", async () => {
  const scope = await showScope(browser, `${GRAPH} step="40"`, STILL);
  await scope.picture.focus();
  await scope.press("q");
  const { choices } = await questionOf(scope);
  // The middle of the first three points lies in some triangle, however the mesh has grown.
  const point = await scope.do(({ run, step, result, view }) => {
    const [ax, ay, bx, by, cx, cy] = result.points;
    const at = [(ax + bx + cx) / 3, (ay + by + cy) / 3];
    return { at, choice: run.choiceAt(step, ...at, 8 / view.scale) };
  });
  const chip = scope.page.locator(".choice").nth(point.choice);
  for (const pressed of ["true", "false"]) {
    await scope.page.mouse.click(...(await scope.spot(point.at)));
    assert.equal(await chip.getAttribute("aria-pressed"), pressed);
  }
  for (let turn = 1; turn <= choices.length; turn++) {
    await scope.press("ArrowRight");
    if (choices[(point.choice + turn) % choices.length].correct) await scope.press("Space");
  }
  await scope.press("Enter");
  assert.match(await caption(scope), /^Right/);
});

test("the language follows lang, then the page, then the browser", async () => {
  const scope = await showScope(browser, GRAPH, { locale: "ko-KR" });
  const isKorean = async () => {
    await frames(scope.page);
    return /[가-힣]/.test(await caption(scope));
  };
  assert.equal(await isKorean(), true);
  await scope.page.evaluate(() => document.documentElement.setAttribute("lang", "en-GB"));
  assert.equal(await isKorean(), false);
  await scope.set({ lang: "ko" });
  assert.equal(await isKorean(), true);
  assert.equal(await scope.button("재생").count(), 1);
});

test("a screen reader hears each caption when stepping, but only phases during play", async () => {
  const scope = await showScope(browser, `${GRAPH} step="3" speed="32"`);
  const live = scope.page.locator("[aria-live]");
  assert.equal(await live.textContent(), "");
  await scope.button("Next step").click();
  assert.equal(await live.textContent(), await scope.get("caption"));
  const spoken = await live.evaluate(async (region) => {
    let count = 0;
    new MutationObserver(() => count++).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    scope.play();
    await new Promise((ended) => scope.addEventListener("end", ended));
    return count;
  });
  assert.ok(
    spoken <= (await scope.do(({ run }) => run.phases().length)) + 1,
    `${spoken} announcements`,
  );
});

for (const [theme, lang, device] of [
  ["light", "en", {}],
  ["dark", "ko", {}],
  ["dark", "en", PHONE],
  ["light", "ko", PHONE],
]) {
  test(`axe finds nothing: ${theme}, ${lang}, ${device === PHONE ? "phone" : "desktop"}`, async () => {
    const scope = await showScope(browser, `${GRAPH} step="40" theme="${theme}" lang="${lang}"`, {
      ...STILL,
      ...device,
    });
    await scope.page.evaluate(axe.source);
    const check = async (state) => {
      await frames(scope.page);
      const { violations } = await scope.page.evaluate(() => axe.run(scope));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        state,
      );
    };
    if (device === PHONE)
      for (const fold of await scope.page.locator(".fold").all()) await fold.click();
    await check("stepping");
    await scope.picture.focus();
    await scope.press("q", "1", "Enter");
    await check("answered");
    await scope.press("e");
    await scope.set({ count: "-1" });
    await check("editing, with an error");
  });
}
