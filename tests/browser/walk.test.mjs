// Play mode. The page's clock is stopped, so a key is held for just as long as a test says.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import * as library from "../../dist/index.js";
import { useBrowser } from "../support/browser.mjs";
import { PHONE } from "../support/element.mjs";
import { plan } from "../support/walking.mjs";

const browser = useBrowser();
await library.init();

const DESK = { viewport: { width: 900, height: 640 } };
const STILL = { reducedMotion: "reduce" };
const BACK = { left: "ArrowRight", right: "ArrowLeft", up: "ArrowDown", down: "ArrowUp" };
const KINDS = {
  maze: [library.generateMaze, { columns: 6, rows: 5 }],
  dungeon: [library.generateDungeon, { rooms: 3 }],
  "floor-plan": [library.generateFloorPlan, { rooms: 6, tilesPerCell: 5 }],
  "node-map": [library.generateNodeMap, { nodes: 8 }],
  graph: [library.generateGraph, { count: 10 }],
};

/** The first seed whose way is known and has a few steps. */
function smallMap(algorithm) {
  const [generate, options] = KINDS[algorithm];
  for (let seed = 1; ; seed++) {
    const way = plan(JSON.parse(library.exportMap(generate({ ...options, seed }), "json")));
    if (way?.length >= 3) return { fields: { algorithm, ...options, seed }, way };
  }
}

async function stopClock(page) {
  await page.evaluate(() => {
    window.realFrame = requestAnimationFrame.bind(window);
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** The picture takes the room of the side panels, which it learns only in a real frame. */
async function untilResized(page) {
  await page.evaluate(() => new Promise((resolve) => realFrame(() => realFrame(resolve))));
  await page.clock.runFor(50);
}

/** Opens a scene and presses Walk. */
async function play(fields, device = { ...DESK, ...STILL }, paused = false) {
  const hash = String(new URLSearchParams({ v: 1, ...fields }));
  const kebab = hash.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const page = await browser.open(`/site/index.html#${kebab}`, device);
  await page.waitForFunction(() => {
    window.scope = document.querySelector("dungeon-scope");
    return window.scope?.run;
  });
  if (paused) await stopClock(page);
  await page.getByRole("button", { name: /^(Walk|걸어 보기)$/ }).click();
  if (paused) await untilResized(page);
  return {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }),
    heard: () => page.locator(".spoken").textContent(),
    steps: async () => Number(await page.locator(".tally b").textContent()),
    /** Where a point of the picture is in the window. */
    locate: ([x, y]) =>
      page.evaluate(
        ([x, y]) => {
          const box = scope.shadowRoot.querySelector(".picture > canvas").getBoundingClientRect();
          const { scale, centerX, centerY } = scope.view;
          const [across, down] = [(x - centerX) * scale, (y - centerY) * scale];
          return [box.x + box.width / 2 + across, box.y + box.height / 2 + down];
        },
        [x, y],
      ),
    /** Whether the picture has anything drawn at one of its points. */
    shows: (point) =>
      page.evaluate(([x, y]) => {
        const canvas = scope.shadowRoot.querySelector(".picture > canvas");
        const { scale, centerX, centerY, width, height } = scope.view;
        const at = [(x - centerX) * scale + width / 2, (y - centerY) * scale + height / 2];
        return canvas.getContext("2d").getImageData(...at, 1, 1).data[3] > 0;
      }, point),
    picture: () =>
      page.evaluate(() => scope.shadowRoot.querySelector(".picture > canvas").toDataURL()),
    wait: (milliseconds) => page.clock.runFor(milliseconds),
  };
}

const playPaused = (fields, device) => play(fields, device, true);

/** Aims at a node by its nearest direction, pressing again for each rival that lies more that way. */
async function aimAt({ from, at: to, rivals }, press) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [across, down] = [dx < 0 ? "left" : "right", dy < 0 ? "up" : "down"];
  const side = Math.abs(dx) > Math.abs(dy) ? across : down;
  const lean = ([x, y]) =>
    (side === across ? Math.sign(dx) * (x - from[0]) : Math.sign(dy) * (y - from[1])) /
    Math.hypot(x - from[0], y - from[1]);
  const presses = rivals.filter((at) => lean(at) > lean(to)).length + 1;
  for (let count = 0; count < presses; count++) await press(side);
}

const arrow = (side) => `Arrow${side[0].toUpperCase()}${side.slice(1)}`;
const withDirections = (press, confirm) => async (game, move) => {
  if (move.side) return press(game, move.side);
  await aimAt(move, (side) => press(game, side));
  await confirm(game);
};
const tapButton = async (game, name) => {
  const { x, y, width, height } = await game.button(name).boundingBox();
  await game.page.touchscreen.tap(x + width / 2, y + height / 2);
};
const byPointer = (click) => async (game, move) => {
  await click(game.page, ...(await game.locate(move.at)));
  await game.wait(20);
};
const INPUTS = {
  keyboard: [
    DESK,
    withDirections(
      ({ page }, side) => page.keyboard.press(arrow(side)),
      ({ page }) => page.keyboard.press("Enter"),
    ),
  ],
  click: [DESK, byPointer((page, x, y) => page.mouse.click(x, y))],
  tap: [PHONE, byPointer((page, x, y) => page.touchscreen.tap(x, y))],
  pad: [PHONE, withDirections(tapButton, (game) => tapButton(game, "Go"))],
};

for (const algorithm of Object.keys(KINDS)) {
  for (const [input, [device, take]] of Object.entries(INPUTS)) {
    test(`${algorithm} is walked by ${input} along the way that its JSON gives`, async () => {
      const { fields, way } = smallMap(algorithm);
      const game = await playPaused(fields, { ...device, ...STILL });
      for (const move of way) await take(game, move);
      const ending = `You reached the goal in ${way.length} steps. That is the shortest way!`;
      assert.equal(await game.heard(), ending);
      assert.deepEqual(game.page.errors, []);
    });
  }
}

test("a wall blocks, a detour counts at the end, and Restart and Escape work", async () => {
  const { fields, way } = smallMap("maze");
  const game = await playPaused(fields);
  const { keyboard } = game.page;
  await keyboard.press("ArrowUp");
  await game.wait(400);
  assert.match(await game.heard(), /^A wall is in the way/);
  assert.equal(await game.steps(), 0);

  for (const key of [way[0].key, BACK[way[0].side], ...way.map((move) => move.key)])
    await keyboard.press(key);
  assert.match(await game.heard(), new RegExp(`takes ${way.length}, which is 2 fewer`));
  const counts = await game.page.locator(".ways b").allTextContents();
  assert.deepEqual(counts.map(Number), [way.length + 2, way.length]);

  await game.button("Restart").click();
  assert.equal(await game.steps(), 0);
  await keyboard.press("Escape");
  assert.equal(await game.button("Walk").getAttribute("aria-pressed"), "false");
});

test("what is unexplored is hidden and takes no click, until the goal is reached", async () => {
  const { fields, way } = smallMap("maze");
  const game = await playPaused(fields);
  // The start sees no further than its own row and column, and the cells beside them.
  const far = [5.5, 4.5];
  assert.deepEqual([await game.shows([0.2, 0.2]), await game.shows(far)], [true, false]);
  await game.page.mouse.click(...(await game.locate(far)));
  assert.equal(await game.steps(), 0);
  for (const { key } of way) await game.page.keyboard.press(key);
  await game.wait(50);
  for (const corner of [far, [5.5, 0.5], [0.5, 4.5]]) assert.ok(await game.shows(corner));
});

test("only a neighbouring node takes a click", async () => {
  const { fields, way } = smallMap("node-map");
  const game = await playPaused(fields);
  const click = async (move) => game.page.mouse.click(...(await game.locate(move.at)));
  await click(way[1]);
  assert.equal(await game.steps(), 0);
  await click(way[0]);
  assert.equal(await game.steps(), 1);
});

const CORRIDOR = { algorithm: "maze", seed: 1, columns: 200, rows: 1 };

test("a held key walks on evenly under a Korean layout, in silence, until it is let go", async () => {
  const game = await playPaused(CORRIDOR, DESK);
  const send = (type) =>
    game.page.locator(".picture > canvas").dispatchEvent(type, { key: "ㅇ", code: "KeyD" });
  const opening = await game.heard();
  await send("keydown");
  await game.wait(1500);
  const centres = [];
  for (let frame = 0; frame < 12; frame++) {
    await game.wait(16);
    centres.push(await game.page.evaluate(() => scope.view.centerX));
  }
  const moves = centres.slice(1).map((centre, index) => centre - centres[index]);
  assert.ok(Math.min(...moves) > 0.8 * Math.max(...moves), String(moves));
  assert.equal(await game.heard(), opening);

  await send("keyup");
  const steps = await game.steps();
  await game.wait(500);
  assert.equal(await game.steps(), steps);
  assert.equal(await game.heard(), "A passage. Open: left, right.");
});

test("a click walks step by step to a far spot, and a key breaks it off", async () => {
  const game = await playPaused(CORRIDOR, DESK);
  const clickCell = async (x) => game.page.mouse.click(...(await game.locate([x + 0.5, 0.5])));
  await clickCell(5);
  assert.equal(await game.steps(), 1);
  await game.wait(700);
  assert.equal(await game.steps(), 5);
  await clickCell(10);
  await game.page.keyboard.press("KeyA");
  await game.wait(700);
  assert.equal(await game.steps(), 7);
});

test("the current node pulses, but not under reduced motion", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const game = await playPaused(smallMap("node-map").fields, { ...DESK, reducedMotion });
    await game.wait(300);
    const before = await game.picture();
    await game.wait(200);
    assert.equal((await game.picture()) === before, reducedMotion === "reduce");
  }
});

test("the smallest maps end at once, a new map is walked afresh, and an empty graph says why not", async () => {
  const game = await play({ algorithm: "maze", columns: 1, rows: 1 });
  const { page } = game;
  const show = (hash) => page.evaluate((fields) => location.assign(`#v=1&${fields}`), hash);
  const tiny = page.locator(".spoken", { hasText: "the start is the goal" });
  await tiny.waitFor();
  for (const fields of ["dungeon&rooms=1", "floor-plan&rooms=1", "graph&count=1"]) {
    await show("algorithm=maze&seed=1");
    await page.locator(".spoken", { hasText: "Find the flag" }).waitFor();
    await show(`algorithm=${fields}`);
    await tiny.waitFor();
  }
  await show("algorithm=graph&count=0");
  await page.getByText("This graph has no point to stand on.").waitFor();
  assert.equal(await page.evaluate(() => scope.tool), undefined);
  assert.deepEqual(page.errors, []);
});

test("a frame draws only what is near, however large the map", async () => {
  for (const fields of [
    { algorithm: "maze", columns: 1000, rows: 1000 },
    { algorithm: "floor-plan", rooms: 3000 },
  ]) {
    const game = await playPaused({ ...fields, seed: 1 });
    await game.page.evaluate(() => {
      const context = scope.shadowRoot.querySelector(".picture > canvas").getContext("2d");
      window.calls = 0;
      for (const name of ["rect", "moveTo"]) context[name] = () => window.calls++;
    });
    await game.wait(16);
    const calls = await game.page.evaluate(() => window.calls);
    assert.ok(calls > 0 && calls < 2000, `${calls} shapes`);
  }
});

for (const [algorithm, theme, lang, device] of [
  ["maze", "light", "en", DESK],
  ["node-map", "dark", "ko", PHONE],
]) {
  test(`axe finds nothing while walking or at the goal: ${algorithm}, ${theme}, ${lang}`, async () => {
    const { fields, way } = smallMap(algorithm);
    const game = await play({ ...fields, theme, lang }, { ...device, ...STILL });
    await game.page.evaluate(axe.source);
    const violations = async () => {
      const { violations } = await game.page.evaluate(() => axe.run());
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    };
    assert.deepEqual(await violations(), []);
    for (const { at } of way) await game.page.mouse.click(...(await game.locate(at)));
    await game.page.locator(".ways").waitFor();
    assert.deepEqual(await violations(), []);
  });
}
