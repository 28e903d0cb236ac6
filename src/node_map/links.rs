//! Adds short links to the tree, so that a player has ways to choose from.

use super::buckets::Buckets;
use super::{Event, Link, Node, NodeMapOptions, Observer, Refusal};
use crate::geometry::Point;
use crate::spanning_tree::sorted_by_length;

/// No link passes nearer than this to the centre of a node that it does not end at.
pub const CLEARANCE: f64 = 90.0;

/// Links the nodes by the tree, then by each nearby pair that fits, shortest first.
pub fn link(
    nodes: &mut [Node],
    points: &[Point],
    tree: &[[u32; 2]],
    options: &NodeMapOptions,
    observe: Observer,
) -> Vec<Link> {
    let mut web = Web { nodes, links: Vec::new(), near: vec![Vec::new(); points.len()] };
    for &pair in tree {
        web.add(Link { nodes: pair, tree: true });
        web.note_near(pair);
    }
    let pairs = sorted_by_length(points, &web.unlinked_pairs(options.link_distance));
    observe(Event::Paired(&pairs));
    for pair in pairs {
        let is_full = |&end: &u32| web.neighbors(end).len() >= options.max_links as usize;
        let refusal =
            pair.into_iter().find(is_full).map(Refusal::Full).or_else(|| web.obstacle(pair));
        if refusal.is_none() {
            web.add(Link { nodes: pair, tree: false });
        }
        web.note_near(pair);
        observe(Event::Judged { pair, refusal });
    }
    web.links
}

struct Web<'a> {
    nodes: &'a mut [Node],
    links: Vec<Link>,
    /// For each node, the other end of each pair so far. As pairs come shortest first, that is
    /// every node nearer to it than the pair in hand is long.
    near: Vec<Vec<u32>>,
}

impl Web<'_> {
    fn at(&self, node: u32) -> Point {
        self.nodes[node as usize].position()
    }

    fn neighbors(&self, node: u32) -> &[u32] {
        &self.nodes[node as usize].neighbors
    }

    fn add(&mut self, link: Link) {
        let [a, b] = link.nodes;
        self.nodes[a as usize].neighbors.push(b);
        self.nodes[b as usize].neighbors.push(a);
        self.links.push(link);
    }

    fn note_near(&mut self, [a, b]: [u32; 2]) {
        self.near[a as usize].push(b);
        self.near[b as usize].push(a);
    }

    fn unlinked_pairs(&self, reach: f64) -> Vec<[u32; 2]> {
        let mut buckets = Buckets::new(self.nodes.len(), reach);
        let mut pairs = Vec::new();
        for node in 0..self.nodes.len() as u32 {
            buckets.visit_near(self.at(node), &mut |earlier, _| {
                if !self.neighbors(node).contains(&earlier) {
                    pairs.push([earlier, node]);
                }
            });
            buckets.insert(node, self.at(node));
        }
        pairs
    }

    /// Only near nodes need a look. A link that crosses a-b is either no longer than a-b, or a
    /// link of the tree, which has no node beside its middle. Both have an end near a or b.
    fn obstacle(&self, [a, b]: [u32; 2]) -> Option<Refusal> {
        let (from, to) = (self.at(a), self.at(b));
        let near = self.near[a as usize].iter().chain(&self.near[b as usize]);
        for &node in near {
            if self.at(node).distance_to_segment(from, to) < CLEARANCE {
                return Some(Refusal::Through(node));
            }
            for &other in self.neighbors(node) {
                let (c, d) = (self.at(node), self.at(other));
                if separates(from, to, c, d) && separates(c, d, from, to) {
                    return Some(Refusal::Crosses([node.min(other), node.max(other)]));
                }
            }
        }
        None
    }
}

/// Whether `p` and `q` lie strictly on opposite sides of the line through `from` and `to`.
fn separates(from: Point, to: Point, p: Point, q: Point) -> bool {
    (to - from).cross(p - from) * (to - from).cross(q - from) < 0.0
}
