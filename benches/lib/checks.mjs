// A time counts only if the result is right. The tests check far more; these must be quick.

import assert from "node:assert/strict";
import { incircle, orient2d } from "robust-predicates";

/** No flat triangle, no neighbour inside a circle, a convex hull, and no point left out. */
export function checkDelaunay(coordinates, { triangles, halfedges, hull }) {
  const [x, y] = [(point) => coordinates[2 * point], (point) => coordinates[2 * point + 1]];
  const turn = (a, b, c) => orient2d(x(a), y(a), x(b), y(b), x(c), y(c));
  const vertex = (edge, steps) => triangles[edge - (edge % 3) + ((edge + steps) % 3)];
  halfedges.forEach((twin, edge) => {
    const [a, b, c] = [vertex(edge, 0), vertex(edge, 1), vertex(edge, 2)];
    assert(turn(a, b, c) > 0, "a triangle is flat or wound the wrong way");
    if (twin < edge) return;
    const d = vertex(twin, 2);
    assert(vertex(twin, 0) === b && vertex(twin, 1) === a, "twins do not match");
    assert(incircle(x(a), y(a), x(b), y(b), x(c), y(c), x(d), y(d)) >= 0, "a circle is not empty");
  });
  hull.forEach((point, index) => {
    assert(turn(hull.at(index - 2), hull.at(index - 1), point) >= 0, "the hull is not convex");
  });

  const isUsed = new Uint8Array(coordinates.length / 2);
  for (const point of triangles.length > 0 ? triangles : hull) isUsed[point] = 1;
  const used = isUsed.reduce((sum, one) => sum + one, 0);
  if (triangles.length > 0) assert.equal(triangles.length / 3, 2 * used - 2 - hull.length);
  // Only a repeat may be left out, and only points on a curve repeat by chance.
  const place = (point) => `${x(point)} ${y(point)}`;
  const onHull = new Set(used < isUsed.length ? Array.from(hull, place) : []);
  assert(
    isUsed.every((one, point) => one || onHull.has(place(point))),
    "a point is left out",
  );
}

/** One way between any two cells: all are reached, through one passage fewer than there are. */
export function checkMaze({ columns, rows, doors }) {
  const offsets = [-1, 1, -columns, columns];
  const isReached = new Uint8Array(columns * rows).fill(1, 0, 1);
  const queue = [0];
  let doorCount = 0;
  for (const cell of queue) {
    offsets.forEach((offset, side) => {
      if ((doors[cell] & (1 << side)) === 0) return;
      doorCount++;
      if (!isReached[cell + offset]) queue.push(cell + offset);
      isReached[cell + offset] = 1;
    });
  }
  assert.deepEqual([queue.length, doorCount / 2], [columns * rows, columns * rows - 1]);
}

/** Exactly `count` things, and `links` join them all. */
export function checkJoined(things, count, links) {
  assert.equal(things, count);
  const neighbors = Array.from({ length: count }, () => []);
  for (const [a, b] of links) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  const reached = new Set([0]);
  for (const thing of reached) for (const neighbor of neighbors[thing]) reached.add(neighbor);
  assert.equal(reached.size, count, "the map is in pieces");
}
