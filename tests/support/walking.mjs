// Finds the way through a map from its exported JSON alone, as a game would.

const SIDES = [
  { side: "left", key: "ArrowLeft", bit: 1, dx: -1, dy: 0 },
  { side: "right", key: "ArrowRight", bit: 2, dx: 1, dy: 0 },
  { side: "up", key: "ArrowUp", bit: 4, dx: 0, dy: -1 },
  { side: "down", key: "ArrowDown", bit: 8, dx: 0, dy: 1 },
];

/** `lands(tile, next, side)` gives where a step ends, if anywhere. */
function grid(start, goal, unit, lands) {
  const moves = (tile) =>
    SIDES.flatMap((side) => {
      const next = [tile[0] + side.dx, tile[1] + side.dy];
      const to = lands(tile, next, side);
      return to ? [{ ...side, to, at: next.map((line) => (line + 0.5) * unit) }] : [];
    });
  return { start, goal, moves };
}

function network(start, goal, position, neighbors) {
  const moves = (node) => {
    const [from, rivals] = [position(node), neighbors(node).map(position)];
    return neighbors(node).map((to) => ({ to, at: position(to), from, rivals }));
  };
  return { start, goal, moves };
}

const readers = {
  maze: ({ start, goal, doors, columns }) =>
    grid(start, goal, 1, ([x, y], next, { bit }) => doors[y * columns + x] & bit && next),
  dungeon: ({ start, goal, tiles, columns }) =>
    grid(start, goal, 1, (_, [x, y]) => tiles[y * columns + x] > 1 && [x, y]),
  "floor-plan": ({ rooms, start, boss, floors, doorTiles, options }) =>
    grid(rooms[start].center, rooms[boss].center, 1 / options.tilesPerCell, (_, [x, y]) => {
      const door = doorTiles.find((tile) => tile.x === x && tile.y === y);
      if (door) return doorTiles[door.twin].arrival;
      const covers = (it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height;
      return floors.some(covers) && [x, y];
    }),
  "node-map": ({ nodes, start, boss }) =>
    network(
      start,
      boss,
      (node) => [nodes[node].x, nodes[node].y],
      (node) => nodes[node].neighbors,
    ),
  graph({ points, tree, loops }) {
    const ends = [...tree, ...loops];
    const start = tree.reduce((a, b) => (points[2 * b] < points[2 * a] ? b : a));
    const neighbors = (node) => ends.filter((_, end) => ends[end ^ 1] === node);
    return network(start, undefined, (node) => points.slice(2 * node, 2 * node + 2), neighbors);
  },
};

/** The shortest way to each place, by its name, from near to far. */
function waysFrom({ start, moves }) {
  const ways = new Map([[String(start), []]]);
  for (const way of ways.values()) {
    for (const move of moves(way.at(-1)?.to ?? start)) {
      if (!ways.has(String(move.to))) ways.set(String(move.to), [...way, move]);
    }
  }
  return ways;
}

/**
 * The moves from the start to the goal. Each has `at`, the point of the picture that it steps on,
 * and on a grid its `side` and `key`; among nodes, the points that it is `from` and of its `rivals`.
 * A graph names no goal, so it gets a way only if one point is the farthest.
 */
export function plan(exported) {
  const map = readers[exported.algorithm](exported);
  const ways = waysFrom(map);
  if (map.goal !== undefined) return ways.get(String(map.goal));
  const [other, longest] = [...ways.values()].slice(-2);
  return other.length < longest.length ? longest : undefined;
}
