//! A node map or a graph is walked from node to node, along its links. Nothing of it is hidden.

use super::{Explored, Ground, Spot};
use crate::error::{Error, Result};
use crate::geometry::{Point, Rect};
use crate::graph::Graph;
use crate::grid::Side;
use crate::node_map::{Node, NodeMap};
use crate::walk::search;

const NO_END: u32 = u32::MAX;
/// The width of a node map's largest node.
const NODE_WIDTH: f64 = 144.0;

pub struct Network {
    points: Vec<Point>,
    /// The node at each end of each link. The other end of `end` is `end ^ 1`.
    link_ends: Vec<Spot>,
    /// The ends at one node form a chain: its first, and the one after each.
    first_end: Vec<u32>,
    next_end: Vec<u32>,
    ends: [Spot; 2],
    unit: f64,
}

impl Network {
    pub fn of_node_map(map: &NodeMap) -> Self {
        let points = map.nodes.iter().map(Node::position).collect();
        let link_ends = map.links.iter().flat_map(|link| link.nodes).collect();
        Self::new(points, link_ends, [map.start, map.boss], NODE_WIDTH)
    }

    /// It starts at the leftmost linked point. The goal is the most links away from there.
    pub fn of_graph(graph: &Graph) -> Result<Self> {
        let points: Vec<Point> = bytemuck::cast_slice(&graph.points).to_vec();
        if points.is_empty() {
            return Err(Error::new("map", "noPoints", "must have a point to stand on"));
        }
        let x = |&point: &Spot| points[point as usize].x;
        let start = graph.tree.iter().copied().min_by(|a, b| x(a).total_cmp(&x(b))).unwrap_or(0);
        let size = Rect::around(&points).size();
        let count = points.len() as f64;
        let spacing = (size.x * size.y / count).sqrt().max(size.x.max(size.y) / count);
        let link_ends = [&graph.tree[..], &graph.loops].concat();
        let mut network = Self::new(points, link_ends, [start; 2], spacing / 4.0);
        network.ends[1] = search::farthest(&network, start);
        Ok(network)
    }

    fn new(points: Vec<Point>, link_ends: Vec<Spot>, ends: [Spot; 2], unit: f64) -> Self {
        let mut first_end = vec![NO_END; points.len()];
        let chain = |(end, &node)| std::mem::replace(&mut first_end[node as usize], end);
        let next_end = (0..).zip(&link_ends).map(chain).collect();
        Self { points, link_ends, first_end, next_end, ends, unit }
    }
}

impl Ground for Network {
    fn ends(&self) -> [Spot; 2] {
        self.ends
    }

    fn position(&self, node: Spot) -> Point {
        self.points[node as usize]
    }

    fn unit(&self) -> f64 {
        self.unit
    }

    fn beyond(&self, _node: Spot, _side: Side) -> Option<Spot> {
        None
    }

    fn exits(&self, node: Spot, visit: &mut dyn FnMut(Spot)) {
        let mut end = self.first_end[node as usize];
        while end != NO_END {
            visit(self.link_ends[end as usize ^ 1]);
            end = self.next_end[end as usize];
        }
    }

    fn look(&self, from: Spot, explored: &mut Explored) {
        explored.add(from);
    }

    /// Only a neighbour can be chosen.
    fn targets(&self, from: Spot, p: Point, reach: f64) -> Vec<(Point, Spot)> {
        let mut targets = Vec::new();
        self.exits(from, &mut |node| targets.push((self.position(node), node)));
        targets.retain(|(at, _)| at.distance(p) <= reach + self.unit / 2.0);
        targets
    }
}
