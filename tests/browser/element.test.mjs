// The player: attributes, properties, playback, the view and errors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED_SCRIPT, useBrowser } from "../support/browser.mjs";
import { drive, frames, showScope } from "../support/element.mjs";

const browser = useBrowser();
const GRAPH = 'algorithm="graph" seed="7" count="12"';
const SLOW = 'algorithm="maze" seed="1" columns="4096" rows="4096"';
const phasesOf = (scope) => scope.do((element) => element.run.phases());

test("opens on the finished map, and plays from the start to the end", async () => {
  const scope = await showScope(browser, `${GRAPH} speed="200"`);
  const last = (await scope.get("stepCount")) - 1;
  const finished = await scope.pixels();
  assert.equal(await scope.get("step"), last);

  await scope.button("Play").click();
  await scope.page.waitForFunction(() => heard.some(({ type }) => type === "end"));
  const steps = (await scope.heard("step")).map(({ step }) => step);
  assert.deepEqual([steps[0], steps.at(-1)], [0, last]);
  assert.deepEqual(
    steps,
    steps.toSorted((a, b) => a - b),
  );
  assert.equal(await scope.get("playing"), false);
  await frames(scope.page);
  assert.equal(await scope.pixels(), finished);
  assert.deepEqual(scope.page.errors, []);
});

test("buttons and keys step both ways at three levels, back to the same picture", async () => {
  const scope = await showScope(browser, `${GRAPH} step="30"`, { reducedMotion: "reduce" });
  const picture = await scope.pixels();
  for (const [level, noun, back, forward] of [
    ["detail", "step", "ArrowLeft", "ArrowRight"],
    ["iteration", "iteration", "Shift+ArrowLeft", "Shift+ArrowRight"],
    ["phase", "phase", "[", "]"],
  ]) {
    for (const [ahead, name, key] of [
      [true, "Next", forward],
      [false, "Previous", back],
    ]) {
      const expected = await scope.do(({ run }, move) => run.seek(30, ...move), [level, ahead]);
      await scope.button(`${name} ${noun}`).click();
      assert.equal(await scope.get("step"), expected, `${name} ${noun}`);
      await scope.go(30);
      await scope.press(key);
      assert.equal(await scope.get("step"), expected, key);
      assert.notEqual(await scope.pixels(), picture);
      await scope.go(30);
      assert.equal(await scope.pixels(), picture);
    }
  }
  await scope.press("r");
  assert.equal(await scope.get("step"), 0);
});

test("a step is eased, unless the reader asks for less motion", async () => {
  for (const [reducedMotion, eased] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const scope = await showScope(browser, `${GRAPH} step="30"`, { reducedMotion });
    const progress = await scope.do(async (element) => {
      const seen = [];
      const paint = element.run.paint.bind(element.run);
      await new Promise((settled) => {
        element.run.paint = (context, step, share, ...rest) => {
          paint(context, step, share, ...rest);
          if (seen.push(share) && share === 1) settled();
        };
        element.handleKey(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      });
      return seen;
    });
    assert.equal(
      progress.some((share) => share > 0 && share < 1),
      eased,
    );
  }
});

test("autoplay starts from the beginning, but not under reduced motion", async () => {
  const moving = await showScope(browser, `${GRAPH} autoplay speed="0.001"`);
  assert.equal(await moving.get("playing"), true);
  assert.ok((await moving.get("step")) <= 1);
  const still = await showScope(browser, `${GRAPH} autoplay`, { reducedMotion: "reduce" });
  assert.equal(await still.get("playing"), false);
  assert.equal(await still.get("step"), (await still.get("stepCount")) - 1);
});

test("the scrubber reaches every phase of a long run at 320 px, and drags", async () => {
  const viewport = { width: 320, height: 700 };
  const scope = await showScope(browser, 'algorithm="graph" seed="7" count="300"', { viewport });
  const { mouse } = scope.page;
  const segments = await scope.page.locator(".segment").all();
  assert.equal(segments.length, (await phasesOf(scope)).length);
  for (const [index, segment] of segments.entries()) {
    const { x, y, width } = await segment.boundingBox();
    assert.ok(width >= 12, `phase ${index} is ${width} px wide`);
    await mouse.click(x + width / 2, y + 16);
    assert.equal(await scope.do(({ run, step }) => run.step(step).phase), index);
  }
  await mouse.down();
  await mouse.move(0, 0, { steps: 4 });
  await mouse.up();
  assert.equal(await scope.get("step"), 0);
});

test("from, to and step take numbers and phases; loop stays inside them", async () => {
  const scope = await showScope(browser, `${GRAPH} from="prune" to="prune"`);
  const phases = await phasesOf(scope);
  const prune = phases.findIndex(({ key }) => key === "graph.prune");
  assert.equal(await scope.get("step"), phases[prune + 1].start - 1);
  await scope.go(0);
  assert.equal(await scope.get("step"), phases[prune].start);

  await scope.set({ from: "10", to: "14", loop: "", speed: "50", step: "12" });
  assert.equal(await scope.get("step"), 12);
  await scope.do((element) => {
    heard.length = 0;
    element.play();
  });
  await scope.page.waitForFunction(() => heard.some(({ step }) => step === 10));
  assert.ok((await scope.heard("step")).every(({ step }) => step >= 10 && step <= 14));
  assert.equal(await scope.get("playing"), true);
});

test("the step property takes a phase's name, as a framework would set it", async () => {
  const scope = await showScope(browser, GRAPH);
  await scope.go("prune");
  assert.equal(await scope.get("step"), await scope.do(({ run }) => run.phases()[1].start));
});

test("a small run still plays after a huge one has grown the memory", async () => {
  const scope = await showScope(browser, `${GRAPH} step="20"`, { reducedMotion: "reduce" });
  const [picture, map] = [await scope.pixels(), await scope.get("result")];
  await scope.do(async (element) => {
    element.insertAdjacentHTML(
      "afterend",
      '<dungeon-scope algorithm="graph" count="10000" hidden>',
    );
    await element.nextElementSibling.ready;
    element.play();
  });
  await scope.page.waitForFunction(() => window.scope.step > 20);
  await scope.do((element) => element.pause());
  await scope.go(20);
  assert.equal(await scope.pixels(), picture);
  assert.deepEqual(await scope.get("result"), map);
});

test("what a script asks for before the run is ready is kept", async () => {
  const page = await browser.show(`${EMBED_SCRIPT}<dungeon-scope ${GRAPH}></dungeon-scope>
    <script>document.querySelector("dungeon-scope").step = 9</script>`);
  const scope = await drive(page);
  await scope.settle();
  assert.equal(await scope.get("step"), 9);
  const after = await scope.do(async (element) => {
    element.setAttribute("algorithm", "maze");
    element.step = 21;
    await element.ready;
    return [element.result.algorithm, element.step];
  });
  assert.deepEqual(after, ["maze", 21]);
});

test("an element keeps its own seed, its phase and its result as options change", async () => {
  const scope = await showScope(browser, 'algorithm="graph" count="12"');
  const read = () =>
    scope.do(({ result, run, step }) => [
      result.options.seed,
      run.phases()[run.step(step).phase].key,
    ]);
  assert.equal(await scope.do((element) => new Set([element.result, element.result]).size), 1);
  await scope.go((await phasesOf(scope)).find(({ key }) => key === "graph.prune").start + 3);
  const before = await read();
  await scope.set({ count: "30" });
  assert.deepEqual(await read(), before);
  assert.equal(await scope.do(({ result }) => result.points.length), 60);
  const runs = (await scope.heard("run")).length;
  await scope.set({ theme: "dark", speed: "2" });
  assert.equal((await scope.heard("run")).length, runs);
});

test("bad input is named, in either language, and the last good picture stays", async () => {
  const scope = await showScope(browser, GRAPH);
  const picture = await scope.pixels();
  const alert = scope.page.getByRole("alert");
  for (const [name, value, words] of [
    ["loop-chance", "2", /^loop-chance .*0 to 1/],
    ["super-triangle", "<b>x</b>", /^super-triangle .*infinite/],
    ["points", "1,2 3", /^points /],
    ["loopChance", "0.5", /Did you mean loop-chance/],
    ["loop-chanse", "0.5", /Did you mean loop-chance/],
    ["cuont", "5", /Did you mean count/],
    ["algoritm", "maze", /Did you mean algorithm/],
    ["from", "nowhere", /^from .*prune/],
    ["speed", "0", /^speed /],
    ["theme", "pink", /^theme .*dark/],
    ["panels", "caption legend controls toys", /^panels .*tools/],
  ]) {
    assert.ok(await scope.set({ [name]: value }), `${name} rejects`);
    assert.match(await alert.innerText(), words);
    assert.match((await scope.heard("error")).at(-1).text.ko, /[가-힣]/);
    assert.equal(await scope.pixels(), picture);
    assert.equal(await scope.set({ [name]: null }), undefined);
    assert.equal(await alert.count(), 0);
  }
  await scope.set({ lang: "ko", "loop-chance": "-1" });
  assert.equal(await alert.innerText(), "loop-chance 값은 0 이상 1 이하의 수여야 합니다");
  assert.deepEqual(scope.page.errors, []);
});

test("zoom holds the point under the pointer; drag pans; 0 fits again", async () => {
  const scope = await showScope(browser, `${GRAPH} wheel-zoom`);
  const { mouse } = scope.page;
  const fitted = await scope.get("view");
  const point = await scope.do(({ result }) => [...result.points.slice(0, 2)]);
  const [x, y] = await scope.spot(point);
  const offBy = async (dx, dy) => {
    await frames(scope.page);
    const [nowX, nowY] = await scope.spot(point);
    return Math.hypot(nowX - x - dx, nowY - y - dy);
  };
  await mouse.move(x, y);
  await mouse.wheel(0, -100);
  assert.ok((await offBy(0, 0)) < 1);
  assert.ok((await scope.get("view")).scale > fitted.scale);
  await mouse.down();
  await mouse.move(x + 40, y + 20, { steps: 4 });
  await mouse.up();
  assert.ok((await offBy(40, 20)) < 1);
  await scope.press("0");
  assert.deepEqual(await scope.get("view"), fitted);
});

test("the slowest speed is over a second a step, and the fastest is seconds for the run", async () => {
  const scope = await showScope(browser, 'algorithm="maze" seed="1" columns="60" rows="60"');
  const speeds = await scope.page
    .getByLabel("Speed")
    .evaluate(({ options }) => [...options].map(({ value }) => value));
  await scope.page.clock.install();
  await scope.page.clock.pauseAt(Date.now() + 60_000);
  const playFor = async (speed, step, milliseconds) => {
    await scope.page.getByLabel("Speed").selectOption(speed);
    await scope.do((element, from) => {
      element.play();
      element.step = from;
    }, step);
    await scope.page.clock.runFor(milliseconds);
    return scope.get("step");
  };
  assert.equal(await playFor(speeds[0], 500, 950), 500);
  assert.equal(await playFor(speeds.at(-1), 0, 4200), (await scope.get("stepCount")) - 1);
});

test("a map too large to record is shown finished, and says why", async () => {
  const scope = await drive(
    await browser.show(
      `${EMBED_SCRIPT}<dungeon-scope algorithm="maze" columns="700" rows="700" panels="none"></dungeon-scope>`,
    ),
  );
  await scope.settle();
  assert.equal(await scope.get("stepCount"), 1);
  assert.match(await scope.page.locator(".caption").innerText(), /too large to record/);
});

test("a slow map waits for a click, and gives way to a quick one", async () => {
  const scope = await drive(
    await browser.show(`${EMBED_SCRIPT}<dungeon-scope ${SLOW}></dungeon-scope>`),
  );
  await scope.button("Make the map").waitFor();
  assert.equal(await scope.get("stepCount"), 0);
  const columns = await scope.do(async (element) => {
    const overtaken = element.ready;
    element.setAttribute("columns", "5");
    element.setAttribute("rows", "5");
    await overtaken;
    return element.result.columns;
  });
  assert.equal(columns, 5);
  assert.deepEqual(scope.page.errors, []);
});

test("a long recording waits for a click too, and has its steps", async () => {
  const html = `${EMBED_SCRIPT}<dungeon-scope algorithm="graph" count="20000"></dungeon-scope>`;
  const scope = await drive(await browser.show(html));
  await scope.button("Make the map").click();
  await scope.settle();
  assert.ok((await scope.get("stepCount")) > 20_000);
});

test("a runner takes slow work, and is told when it is no longer wanted", async () => {
  const scope = await showScope(browser, 'algorithm="maze" seed="1"');
  const calls = await scope.do(async (element) => {
    const donor = document.createElement("dungeon-scope");
    donor.setAttribute("algorithm", "graph");
    const run = await donor.ready;
    const seen = [];
    element.runner = (algorithm, { columns }, signal) =>
      new Promise((resolve) => seen.push({ algorithm, columns, signal, resolve }));
    for (const [name, value] of [
      ["rows", 4096],
      ["columns", 4096],
      ["theme", "dark"],
      ["columns", 4095],
    ]) {
      element.setAttribute(name, value);
      await new Promise(requestAnimationFrame);
    }
    seen.at(-1).resolve(run);
    const shown = (await element.ready) === run;
    return [
      shown,
      ...seen.map(({ algorithm, columns, signal }) => [algorithm, columns, signal.aborted]),
    ];
  });
  assert.deepEqual(calls, [true, ["maze", 4096, true], ["maze", 4095, false]]);
});

test("a tool takes over the picture, the caption and the keys until Escape", async () => {
  const scope = await showScope(browser, GRAPH);
  await scope.do((element) => {
    window.log = [];
    element.tool = {
      view: (fitted) => ({ ...fitted, scale: 10, centerX: 5, centerY: 5 }),
      paint: (context) => context.fillRect(0, 0, 1, 1),
      caption: () => "Walking",
      pointer: ({ kind, x, y }) => kind === "tap" && log.push([Math.round(x), Math.round(y)]) > 0,
      key: ({ key }) => key === "ArrowLeft" && log.push(key) > 0,
      detach: () => log.push("detach"),
    };
  });
  await scope.page.mouse.click(...(await scope.spot([8, 3])));
  assert.equal(await scope.page.locator(".caption").innerText(), "Walking");
  assert.equal(await scope.button("Play").isVisible(), false);
  await scope.press("ArrowLeft", "Escape");
  assert.deepEqual(await scope.page.evaluate(() => log), [[8, 3], "ArrowLeft", "detach"]);
  assert.equal(await scope.button("Play").isVisible(), true);
});
