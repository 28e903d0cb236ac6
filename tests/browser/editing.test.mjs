// The reader's own input: points, curves and the maze's start.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.mjs";
import { PHONE, showScope, touch } from "../support/element.mjs";

const browser = useBrowser();
const POINTS = "0,0 100,0 100,60 0,70";
const GRAPH = `algorithm="graph" points="${POINTS}" panels="all"`;

async function edit(attributes, options) {
  const scope = await showScope(browser, attributes, options);
  await scope.button("Edit").click();
  await scope.settle();
  return scope;
}

async function pointsOf(scope) {
  await scope.settle();
  return scope.do(({ result }) => [...result.points].map((value) => Math.round(value) + 0));
}

test("points are edited on the finished triangulation, when that phase is in view", async () => {
  const scope = await edit(`${GRAPH} step="3"`);
  await scope.page.mouse.click(...(await scope.spot([40, 30])));
  await scope.settle();
  await scope.button("Done").click();
  assert.match(await scope.get("caption"), /^All points are in.* 4 triangles/);
});

test("a mouse adds, drags and deletes points; the map follows, the view holds, and undo goes back", async () => {
  const scope = await edit(GRAPH);
  const { mouse } = scope.page;
  const view = await scope.get("view");
  await mouse.click(...(await scope.spot([40, 30])));
  assert.deepEqual((await pointsOf(scope)).slice(8), [40, 30]);
  assert.equal(await scope.do(({ result }) => result.triangles.length), 4 * 3);

  await mouse.move(...(await scope.spot([100, 60])));
  await mouse.down();
  await mouse.move(...(await scope.spot([80, 40])), { steps: 5 });
  assert.deepEqual((await pointsOf(scope)).slice(4, 6), [80, 40], "before the button is let go");
  await mouse.up();
  await scope.button("Delete the point").click();
  assert.deepEqual(await pointsOf(scope), [0, 0, 100, 0, 0, 70, 40, 30]);
  assert.deepEqual(await scope.get("view"), view);
  const value = await scope.attribute("points");
  assert.deepEqual((await scope.heard("edit")).at(-1), {
    type: "edit",
    attribute: "points",
    value,
  });

  for (let edits = 3; edits > 0; edits--) await scope.button("Undo").click();
  assert.equal(await scope.attribute("points"), POINTS);
  assert.equal(await scope.button("Undo").isDisabled(), true);
  assert.deepEqual(scope.page.errors, []);
});

test("keys add, move and delete points, down to none, and undo returns to the seed's own", async () => {
  const scope = await edit('algorithm="graph" seed="5" count="3" panels="all"');
  const scattered = await pointsOf(scope);
  await scope.press("n", "Shift+ArrowDown");
  const moved = await pointsOf(scope);
  assert.ok(moved[1] > scattered[1]);
  assert.deepEqual(moved.slice(2), scattered.slice(2));
  await scope.press("Delete", "n", "Delete", "n", "Delete");
  assert.deepEqual(await pointsOf(scope), []);
  await scope.press("ArrowLeft", "Enter");
  assert.equal((await pointsOf(scope)).length, 2);
  await scope.press(...Array(5).fill("Control+z"));
  assert.equal(await scope.attribute("points"), null);
  assert.deepEqual(await pointsOf(scope), scattered);
  assert.deepEqual(scope.page.errors, []);
});

test("a finger adds and drags points without scrolling the page", async () => {
  const scope = await edit(GRAPH, { ...PHONE, after: '<div style="height: 3000px"></div>' });
  await scope.page.touchscreen.tap(...(await scope.spot([50, 50])));
  assert.deepEqual((await pointsOf(scope)).slice(8), [50, 50]);
  const path = [];
  for (let y = 50; y >= 10; y -= 10) path.push([await scope.spot([50, y])]);
  await touch(scope.page, path);
  assert.deepEqual((await pointsOf(scope)).slice(8), [50, 10]);
  assert.equal(await scope.page.evaluate(() => scrollY), 0);
});

test("points that the page sets replace the edits and their history", async () => {
  const scope = await edit(GRAPH);
  await scope.page.mouse.click(...(await scope.spot([40, 30])));
  await scope.set({ points: "1000,1000 1100,1000 1000,1100" });
  assert.equal(await scope.button("Undo").isDisabled(), true);
  await scope.page.mouse.click(...(await scope.spot([1080, 1080])));
  assert.deepEqual((await pointsOf(scope)).slice(4), [1000, 1100, 1080, 1080]);
});

test("a click or an arrow key sets the maze's start, inside the grid only", async () => {
  const scope = await edit('algorithm="maze" seed="1" columns="5" rows="4" panels="all"');
  await scope.page.mouse.click(...(await scope.spot([3.5, 2.5])));
  await scope.press("ArrowRight", "ArrowRight", "ArrowUp");
  assert.deepEqual(await scope.do(({ result }) => result.start), [4, 1]);
  assert.equal((await scope.heard("edit")).length, 3);
  assert.deepEqual(await scope.heard("error"), []);
});

test("dragging a control point bends a node map's curve", async () => {
  const scope = await edit('algorithm="node-map" seed="1" panels="all"');
  const { mouse } = scope.page;
  const before = await scope.get("result");
  const [x, y] = before.curves[0][1];
  await mouse.move(...(await scope.spot([x, y])));
  await mouse.down();
  await mouse.move(...(await scope.spot([x + 200, y + 150])), { steps: 4 });
  await mouse.up();
  await scope.settle();
  const after = await scope.get("result");
  const [movedX, movedY] = after.curves[0][1];
  assert.ok(Math.hypot(movedX - x - 200, movedY - y - 150) < 4);
  assert.deepEqual(after.curves[0][0], before.curves[0][0]);
  assert.notDeepEqual(after.nodes, before.nodes);
});

test("keys pick and move the control points of generated curves, and undo brings the count back", async () => {
  const scope = await edit('algorithm="node-map" seed="2" nodes="24" curves="3" panels="all"');
  const before = await scope.get("result");
  await scope.press("ArrowDown");
  assert.equal(await scope.attribute("curves"), "3", "the first key only picks a point");
  await scope.press("Shift+N", "Shift+ArrowLeft", "Delete", "Enter");
  await scope.settle();
  const after = await scope.get("result");
  const [was, is] = [before, after].map(({ curves }) => curves.flat());
  assert.deepEqual(is.slice(0, -1), was.slice(0, -1));
  assert.ok(is.at(-1)[0] < was.at(-1)[0]);
  assert.equal(is.at(-1)[1], was.at(-1)[1]);
  const kinds = ({ nodes }) => nodes.map((node) => node.kind);
  assert.deepEqual(kinds(after), kinds(before));
  assert.equal(await scope.get("step"), (await scope.get("stepCount")) - 1);
  await scope.press("Control+z");
  await scope.settle();
  assert.deepEqual(await scope.get("result"), before);
  assert.deepEqual(scope.page.errors, []);
});

test("a finger drags a control point to the border, and the view then draws back to show all", async () => {
  const after = '<div style="height: 3000px"></div>';
  const scope = await edit('algorithm="node-map" seed="1" panels="all"', { ...PHONE, after });
  const [view, box] = [await scope.get("view"), await scope.picture.boundingBox()];
  const [x, y] = await scope.spot([1440, 540]);
  const corner = [box.x + box.width - 1, box.y + 1];
  const toward = (share) => [[x + (corner[0] - x) * share, y + (corner[1] - y) * share]];
  await touch(scope.page, [0, 0.25, 0.5, 1].map(toward));
  await scope.settle();
  assert.equal(await scope.page.evaluate(() => scrollY), 0);
  assert.ok((await scope.get("view")).scale < view.scale);
  const { curves, nodes } = await scope.get("result");
  assert.ok(curves[0][2][0] > 1440 && curves[0][2][1] < 540);
  for (const point of [...curves[0], ...nodes.map((node) => [node.x, node.y])]) {
    const [left, top] = await scope.spot(point);
    assert.ok(left > box.x + 10 && left < box.x + box.width - 10, `${point}`);
    assert.ok(top > box.y + 10 && top < box.y + box.height - 10, `${point}`);
  }
});
