//! Bowyer-Watson, then Kruskal, then a few loops: the skeleton of a dungeon.

use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, FORMAT, Facts};
use crate::delaunay::{self, Order, SuperTriangle};
use crate::error::Result;
use crate::geometry::{MAX_POINTS, Point, checked_points};
use crate::options::{Rule, Setting, Value, check, options};
use crate::rng::Rng;
use crate::spanning_tree::{self, kruskal};

/// Streams from here up are free for a generator that is built on this one.
pub(crate) const FIRST_FREE_STREAM: u32 = 2;
const SCATTER_STREAM: u32 = 0;
const LOOP_STREAM: u32 = 1;

/// Up to here, points go in as they are listed, which is easiest to follow and still quick.
const MOST_IN_GIVEN_ORDER: usize = 500;

options! {
    /// The options of [`generate_graph`].
    pub struct GraphOptions {
        /// How many points to scatter.
        count "count": u32 = 20, Rule::Integer { min: 0, max: MAX_POINTS }, slider 3, 300, 1;
        /// Flat `x, y` coordinates. They replace `count`.
        points "points": Option<Vec<f64>> = None, Rule::Points;
        /// The odds that an edge outside the tree stays as a loop.
        loop_chance "loopChance": f64 = 1.0 / 6.0, Rule::Number { min: 0, max: 1 }, slider 0, 1, 0.01;
        super_triangle "superTriangle": SuperTriangle = SuperTriangle::Infinite,
            Rule::NumberOrWord { word: "infinite", min: 1, max: 1_000_000 }, slider 1, 30, 0.1;
    }
    check |options| checked_points("points", options.points.as_deref().unwrap_or_default()).map(drop)
}

impl Setting for SuperTriangle {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Number(scale) => Some(Self::Finite(scale)),
            word => (word == Self::Infinite.to_value()).then_some(Self::Infinite),
        }
    }

    fn to_value(&self) -> Value {
        match self {
            Self::Finite(scale) => Value::Number(*scale),
            Self::Infinite => Value::Text("infinite".to_owned()),
        }
    }
}

/// Points, their triangulation, and the edges of it that stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: GraphOptions,
    /// Flat `x, y` coordinates.
    pub points: Vec<f64>,
    /// Three point indices each; sorted, and each from its smallest index.
    pub triangles: Vec<u32>,
    /// The minimum spanning tree: two point indices for each edge, shortest first.
    pub tree: Vec<u32>,
    /// The edges kept besides the tree, laid out as it is.
    pub loops: Vec<u32>,
    /// The points that were merged into an earlier, equal one.
    pub duplicates: Vec<u32>,
}

/// What the algorithm does.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The points to link.
    Placed(&'a [Point]),
    Triangulating(delaunay::Event<'a>),
    /// The corners are gone, and this is what is left.
    Triangulated {
        triangles: &'a [[u32; 3]],
        edges: &'a [[u32; 2]],
    },
    Pruning(spanning_tree::Event<'a>),
    /// The tree stands, and each spare edge is about to get a roll against `chance`.
    Pruned {
        chance: f64,
    },
    /// The next spare edge stays if `roll` is below the chance.
    Rolled {
        edge: [u32; 2],
        roll: f64,
        kept: bool,
    },
}

/// Links points by a minimum spanning tree and a few loops, all from their Delaunay triangulation.
///
/// ```
/// use dungeonscope::{GraphOptions, generate_graph};
///
/// let points = Some(vec![0.0, 0.0, 0.0, 2.0, 1.0, 1.0, 3.0, 0.0]);
/// let graph = generate_graph(&GraphOptions { points, ..Default::default() })?;
/// assert_eq!(graph.triangles.len() / 3, 3);
/// assert_eq!(graph.tree, [0, 2, 1, 2, 2, 3]);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn generate_graph(options: &GraphOptions) -> Result<Graph> {
    run(options, &mut |_| {})
}

/// [`generate_graph`], reporting each step.
pub fn generate(options: &GraphOptions, mut observe: &mut dyn FnMut(Event)) -> Result<Graph> {
    run(options, &mut observe)
}

/// Compiled twice: for no observer, which then costs nothing, and for all others.
fn run(options: &GraphOptions, observe: &mut impl FnMut(Event)) -> Result<Graph> {
    check(options)?;
    let coordinates =
        options.points.clone().unwrap_or_else(|| scatter(options.seed, options.count));
    let points: &[Point] = bytemuck::cast_slice(&coordinates);
    observe(Event::Placed(points));

    let order = if points.len() <= MOST_IN_GIVEN_ORDER { Order::Given } else { Order::Spatial };
    let network = delaunay::network(points, options.super_triangle, order, &mut |event| {
        observe(Event::Triangulating(event));
    });
    observe(Event::Triangulated { triangles: &network.triangles, edges: &network.edges });

    let pruned = kruskal(points, &network.edges, &mut |event| observe(Event::Pruning(event)));
    observe(Event::Pruned { chance: options.loop_chance });

    let mut rng = Rng::new(options.seed, LOOP_STREAM);
    let mut loops = Vec::new();
    for edge in pruned.spare {
        let roll = rng.unit();
        let kept = roll < options.loop_chance;
        if kept {
            loops.extend(edge);
        }
        observe(Event::Rolled { edge, roll, kept });
    }

    Ok(Graph {
        format: FORMAT,
        algorithm: Algorithm::Graph,
        options: options.clone(),
        points: coordinates,
        triangles: network.triangles.into_flattened(),
        tree: pruned.tree.into_flattened(),
        loops,
        duplicates: network.duplicates,
    })
}

/// Puts each point in its own random cell of a brick pattern, clear of the cell's edges, so that no
/// two crowd each other. The cells fill a 3:2 ellipse: straight sides would make thin triangles.
fn scatter(seed: u32, count: u32) -> Vec<f64> {
    const CELL: u32 = 100;
    const MARGIN: u32 = 22;
    // About two cells in five stay empty, which hides the pattern.
    let rows = (f64::from(count) * 1.4).sqrt() as u32 + 1;
    let half_width = 0.75 * f64::from(rows * CELL);
    let mut cells = Vec::new();
    for row in 0..rows {
        let height = f64::from(2 * row + 1) / f64::from(rows) - 1.0;
        let columns = (2.0 * half_width * (1.0 - height * height).sqrt()) as u32 / CELL;
        // Each row starts half a cell off the last one's grid.
        let left = (half_width as u32 - columns * CELL / 2) / CELL * CELL + row % 2 * CELL / 2;
        cells.extend((0..=columns).map(|column| [left + column * CELL, row * CELL]));
    }
    let mut rng = Rng::new(seed, SCATTER_STREAM);
    rng.shuffle(&mut cells);
    let within = |&edge: &u32| f64::from(edge + MARGIN + rng.below(CELL - 2 * MARGIN + 1));
    cells[..count as usize].as_flattened().iter().map(within).collect()
}

impl Graph {
    /// `points`, `triangles`, `loops`, `deadEnds` and `treeLength`.
    pub fn facts(&self) -> Facts {
        let points: &[Point] = bytemuck::cast_slice(self.points.as_chunks::<2>().0);
        let at = |end: u32| points.get(end as usize).copied().unwrap_or_default();
        let lengths = self.tree.as_chunks().0.iter().map(|&[a, b]| at(a).distance(at(b)));
        vec![
            ("points", points.len() as f64 - self.duplicates.len() as f64),
            ("triangles", (self.triangles.len() / 3) as f64),
            ("loops", (self.loops.len() / 2) as f64),
            ("deadEnds", dead_ends(points.len(), self.tree.iter().chain(&self.loops).copied())),
            ("treeLength", lengths.fold(0.0, |sum, length| sum + length)),
        ]
    }
}

/// How many of `count` nodes have exactly one edge, given both ends of every edge.
pub(crate) fn dead_ends(count: usize, edge_ends: impl Iterator<Item = u32>) -> f64 {
    let mut degrees = vec![0u32; count];
    edge_ends.filter(|&end| (end as usize) < count).for_each(|end| degrees[end as usize] += 1);
    degrees.iter().filter(|&&degree| degree == 1).count() as f64
}
