import type { MapBase, Pair, Seeded } from "./common.js";

/** Control points: `[x, y]` pairs, or flat coordinates. */
type Curve = Float64Array | readonly number[] | readonly (readonly number[])[];

export interface NodeMapOptions extends Seeded {
  /** How many nodes to place, from 2 up. */
  nodes: number;
  /** How many curves to generate (1 is the default arch), a list of Bezier curves, or one curve. */
  curves: number | Curve | readonly Curve[];
  /** The longest link that is added to the tree. */
  linkDistance: number;
  /** A node with this many links takes no more. The tree alone may give it up to 5. */
  maxLinks: number;
}

/** One stop of a run. Its coordinates are whole numbers. */
export interface MapNode {
  x: number;
  y: number;
  kind: "battle" | "reward" | "boss";
  /** Which battle map to load, from 1 to 5. Other kinds have 0. */
  mapId: number;
  /** The indices of the nodes that it is linked to. */
  neighbors: number[];
}

export interface NodeMap extends MapBase<"node-map", NodeMapOptions> {
  /** 1920 x 1080 at the origin, grown to hold every node with a margin. */
  frame: { x: number; y: number; width: number; height: number };
  /** In order along the curves. */
  nodes: MapNode[];
  /** The minimum spanning tree's links, then the added ones; each from short to long. */
  links: { nodes: [a: number, b: number]; tree: boolean }[];
  /** Node indices. */
  start: number;
  boss: number;
  /** Each curve's control points. As the `curves` option, they give this map again. */
  curves: Pair[][];
}
