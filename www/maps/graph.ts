import type { MapBase, Seeded } from "./common.js";

export interface GraphOptions extends Seeded {
  /** How many points to scatter. */
  count: number;
  /** Flat coordinates or `[x, y]` pairs. They replace `count`. */
  points?: Float64Array | readonly number[] | readonly (readonly number[])[];
  /** The odds, from 0 to 1, that an edge outside the tree stays as a loop. */
  loopChance: number;
  /** A number gives the tutorials' finite triangle at that scale, which can lose edges. */
  superTriangle: "infinite" | number;
}

export interface Graph extends MapBase<"graph", GraphOptions> {
  /** Flat coordinates. */
  points: Float64Array;
  /** Three point indices each; sorted, and each from its smallest index. */
  triangles: Uint32Array;
  /** The minimum spanning tree: two point indices for each edge, shortest first. */
  tree: Uint32Array;
  /** The edges kept besides the tree, laid out as it is. */
  loops: Uint32Array;
  /** The points that were merged into an earlier, equal one. */
  duplicates: Uint32Array;
}

/** Laid out and wound as Delaunator's. */
export interface Triangulation {
  /** Three point indices each. */
  triangles: Uint32Array;
  /** For each half-edge, its twin in the next triangle, or -1 on the hull. */
  halfedges: Int32Array;
  /** The points of the convex hull, in order. */
  hull: Uint32Array;
}
