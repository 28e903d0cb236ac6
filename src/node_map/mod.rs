//! A roguelike's run map: nodes along Bezier curves, joined by a spanning tree and nearby links.

mod bezier;
mod buckets;
mod curves;
mod event;
mod kinds;
mod links;
mod placement;

pub use curves::Curves;
pub use event::{Event, Move, Refusal};
pub use kinds::Kind;
pub use links::CLEARANCE;
pub use placement::MIN_DISTANCE;

use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, FORMAT, Facts};
use crate::error::Result;
use crate::geometry::{Point, Rect, point};
use crate::graph::{self, GraphOptions, dead_ends};
use crate::options::{Rule, check, options};
use crate::rng::Rng;
use bezier::Track;
use event::Observer;

const CURVE_STREAM: u32 = 0;
const KIND_STREAM: u32 = 1;
/// Placement takes this stream and, for each node, one more after it.
const PLACEMENT_STREAM: u32 = 2;

/// The size of the frame until the map outgrows it.
const FRAME: Point = point(1920.0, 1080.0);

options! {
    /// The options of [`generate_node_map`].
    pub struct NodeMapOptions {
        /// How many nodes to place.
        nodes "nodes": u32 = 10, Rule::Integer { min: 2, max: 20_000 }, slider 2, 120, 1;
        curves "curves": Curves = Curves::Count(1), Rule::Curves { min: 1, max: 16 }, slider 1, 9, 1;
        /// The longest link that is added to the tree.
        link_distance "linkDistance": f64 = 400.0, Rule::Number { min: 0, max: 2000 }, slider 0, 800, 10;
        /// A node with this many links takes no more. The tree alone may give it up to 5.
        max_links "maxLinks": u32 = 4, Rule::Integer { min: 0, max: 32 }, slider 1, 8, 1;
    }
    check |options| options.curves.check()
}

/// Nodes to travel between, from a start to a boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeMap {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: NodeMapOptions,
    pub frame: Frame,
    /// In order along the curves.
    pub nodes: Vec<Node>,
    /// The tree's links, then the added ones; each from short to long.
    pub links: Vec<Link>,
    pub start: u32,
    pub boss: u32,
    /// Each curve's control points. As the `curves` option, they give this map again.
    pub curves: Vec<Vec<[f64; 2]>>,
}

/// 1920 x 1080 at the origin, grown to hold every node with a margin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// One stop of a run. Its coordinates are whole numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub x: f64,
    pub y: f64,
    pub kind: Kind,
    /// Which battle map to load, from 1 to 5. Other kinds have 0.
    pub map_id: u32,
    /// The nodes that it is linked to, in the order of [`NodeMap::links`].
    pub neighbors: Vec<u32>,
}

/// A way between two nodes, in both directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The smaller index first.
    pub nodes: [u32; 2],
    /// Whether it belongs to the minimum spanning tree.
    pub tree: bool,
}

/// Places battles, rewards and a boss along Bezier curves, and links them with no crossing.
///
/// ```
/// use dungeonscope::node_map::{Kind, NodeMapOptions, generate_node_map};
///
/// let map = generate_node_map(&NodeMapOptions { seed: 7, nodes: 25, ..Default::default() })?;
/// assert_eq!(map.nodes.len(), 25);
/// assert_eq!(map.nodes[map.start as usize].kind, Kind::Battle);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn generate_node_map(options: &NodeMapOptions) -> Result<NodeMap> {
    generate(options, &mut |_| {})
}

/// [`generate_node_map`], reporting each step.
pub fn generate(options: &NodeMapOptions, observe: &mut dyn FnMut(Event)) -> Result<NodeMap> {
    check(options)?;
    let curves = options.curves.resolve(options.nodes, &mut Rng::new(options.seed, CURVE_STREAM));
    let tracks: Vec<Track> = curves.iter().map(|curve| Track::trace(curve, observe)).collect();
    let points = placement::place(&tracks, options.nodes, options.seed, observe);

    let mut rng = Rng::new(options.seed, KIND_STREAM);
    let (mut nodes, boss) = kinds::roll(&points, &mut rng, observe);
    let start = kinds::choose_start(&mut nodes, boss, &mut rng, observe);

    let tree = spanning_tree(&points, observe)?;
    let links = links::link(&mut nodes, &points, bytemuck::cast_slice(&tree), options, observe);

    Ok(NodeMap {
        format: FORMAT,
        algorithm: Algorithm::NodeMap,
        options: options.clone(),
        frame: Frame::around(&points),
        nodes,
        links,
        start,
        boss,
        curves: curves.iter().map(|curve| bytemuck::cast_slice(curve).to_vec()).collect(),
    })
}

/// The minimum spanning tree of all pairs lies within the Delaunay edges, which are few.
fn spanning_tree(points: &[Point], observe: Observer) -> Result<Vec<u32>> {
    let points = Some(bytemuck::cast_slice(points).to_vec());
    let options = GraphOptions { points, loop_chance: 0.0, ..Default::default() };
    let graph = graph::generate(&options, &mut |event| {
        if let graph::Event::Pruning(event) = event {
            observe(Event::Pruning(event));
        }
    })?;
    Ok(graph.tree)
}

impl Frame {
    fn around(points: &[Point]) -> Self {
        let taken = Rect::around(points).grown(CLEARANCE);
        let frame = Rect::around(&[taken.min, taken.max, Point::default(), FRAME]);
        Self { x: frame.min.x, y: frame.min.y, width: frame.size().x, height: frame.size().y }
    }
}

impl Node {
    pub fn position(&self) -> Point {
        point(self.x, self.y)
    }
}

impl NodeMap {
    /// The fewest links that lead from the start to the boss.
    pub fn moves_to_boss(&self) -> u32 {
        let mut moves = vec![None; self.nodes.len()];
        let mut queue = vec![(self.start, 0)];
        let mut next = 0;
        while let Some(&(node, count)) = queue.get(next) {
            next += 1;
            if let Some(unreached @ None) = moves.get_mut(node as usize) {
                *unreached = Some(count);
                queue.extend(self.nodes[node as usize].neighbors.iter().map(|&to| (to, count + 1)));
            }
        }
        moves.get(self.boss as usize).copied().flatten().unwrap_or_default()
    }

    /// `battles`, `rewards`, `loops`, `deadEnds` and `way`.
    pub fn facts(&self) -> Facts {
        let count = |kind| self.nodes.iter().filter(|node| node.kind == kind).count() as f64;
        let ends = self.links.iter().flat_map(|link| link.nodes);
        vec![
            ("battles", count(Kind::Battle)),
            ("rewards", count(Kind::Reward)),
            ("loops", self.links.iter().filter(|link| !link.tree).count() as f64),
            ("deadEnds", dead_ends(self.nodes.len(), ends)),
            ("way", self.moves_to_boss().into()),
        ]
    }
}
