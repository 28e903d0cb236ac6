//! Kruskal's minimum spanning tree.

use crate::geometry::Point;
use crate::sort::{order_of, ranked_by};

/// What the algorithm does. An edge is named by its place in the sorted list.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// All edges, from short to long.
    Sorted(&'a [[u32; 2]]),
    /// The edge joins two sets, named by their roots. `absorbed` becomes part of `root`.
    Accepted { edge: usize, root: u32, absorbed: u32 },
    /// The edge's ends are in one set already, so it would close a cycle.
    Rejected { edge: usize },
}

/// The edges, split in two. Each list runs from short to long.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pruned {
    pub tree: Vec<[u32; 2]>,
    pub spare: Vec<[u32; 2]>,
}

/// Takes the edges from short to long, and keeps those that join two sets.
pub(crate) fn kruskal(
    points: &[Point],
    edges: &[[u32; 2]],
    observe: &mut impl FnMut(Event),
) -> Pruned {
    let edges = sorted_by_length(points, edges);
    observe(Event::Sorted(&edges));
    let mut sets = DisjointSets::new(points.len());
    let mut pruned = Pruned::default();
    for (edge, &[a, b]) in edges.iter().enumerate() {
        if let Some([root, absorbed]) = sets.join(a, b) {
            pruned.tree.push([a, b]);
            observe(Event::Accepted { edge, root, absorbed });
        } else {
            pruned.spare.push([a, b]);
            observe(Event::Rejected { edge });
        }
    }
    pruned
}

/// The edges from short to long, each from its smaller index.
///
/// Ties go by coordinates, so the order depends neither on how the points are numbered nor on
/// how the edges were found.
pub(crate) fn sorted_by_length(points: &[Point], edges: &[[u32; 2]]) -> Vec<[u32; 2]> {
    let [xs, ys] =
        [0, 1].map(|axis| points.iter().map(|p| order_of([p.x, p.y][axis])).collect::<Vec<_>>());
    let mut ranks = vec![0; points.len()];
    for (rank, point) in ranked_by(&[&xs, &ys]).into_iter().enumerate() {
        ranks[point as usize] = rank as u64;
    }
    let (mut lengths, mut ends) =
        (Vec::with_capacity(edges.len()), Vec::with_capacity(edges.len()));
    for &edge in edges {
        let [a, b] = edge.map(|end| end as usize);
        lengths.push(order_of(points[a].distance_squared(points[b])));
        ends.push(ranks[a].min(ranks[b]) << 32 | ranks[a].max(ranks[b]));
    }
    let sorted = ranked_by(&[&lengths, &ends]).into_iter().map(|index| edges[index as usize]);
    sorted.map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// Union-find. Each set is a tree of points, named by its root.
pub(crate) struct DisjointSets {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), sizes: vec![1; count] }
    }

    pub fn root(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            // Skipping to the grandparent halves the path for the next search.
            let grandparent = self.parents[self.parents[item as usize] as usize];
            self.parents[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }

    /// Hangs the smaller set under the larger, and returns their roots, the larger's first.
    /// `None` if they are one set already.
    pub fn join(&mut self, a: u32, b: u32) -> Option<[u32; 2]> {
        let (mut larger, mut smaller) = (self.root(a), self.root(b));
        if larger == smaller {
            return None;
        }
        if self.sizes[larger as usize] < self.sizes[smaller as usize] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.parents[smaller as usize] = larger;
        self.sizes[larger as usize] += self.sizes[smaller as usize];
        Some([larger, smaller])
    }
}
