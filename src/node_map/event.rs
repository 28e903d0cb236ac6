//! What the algorithm reports as it runs.

use super::Kind;
use crate::geometry::Point;
use crate::spanning_tree;

pub(super) type Observer<'a> = &'a mut dyn FnMut(Event);

/// What the algorithm does.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The next curve has these control points.
    Shaped(&'a [Point]),
    /// De Casteljau's construction at `t`: the control points, then each level, one point
    /// shorter than the one before. The last point is on the curve, this far `along` it.
    Constructed { t: f64, along: f64, levels: &'a [Point] },
    /// The curve is traced, and is this long.
    Traced { length: f64 },
    /// The next node belongs at `anchor`, this far `along` its curve.
    Anchored { curve: u32, along: f64, anchor: Point },
    /// The node tries a spot, and stays there unless it is too near to `blocker`.
    Tried { at: Point, by: Move, blocker: Option<u32> },
    /// The next node rolled a boss, but there is one already.
    SecondBoss { roll: u32 },
    /// The next node's kind. `forced` marks a last node that is the boss whatever its roll.
    Rolled { roll: u32, kind: Kind, map_id: u32, forced: bool },
    /// A node that could be the start is this far from the boss.
    Measured { node: u32, distance: f64, farthest: bool },
    /// The start is chosen. If `converted`, it was no battle, and has become one.
    Started { node: u32, map_id: u32, converted: bool },
    /// Kruskal's algorithm, on the Delaunay edges.
    Pruning(spanning_tree::Event<'a>),
    /// The pairs within `linkDistance` that the tree does not link, from short to long.
    Paired(&'a [[u32; 2]]),
    /// The next of those pairs is linked, unless there is a refusal.
    Judged { pair: [u32; 2], refusal: Option<Refusal> },
}

/// How a node came to the spot that it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// By its first random offset from the anchor.
    Offset,
    /// Away from the node that it was too near to.
    Push,
    /// By a new and larger random offset.
    Throw,
}

/// Why a pair of nodes is not linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This end has `maxLinks` links or more.
    Full(u32),
    /// The link would run through this node.
    Through(u32),
    /// The link would cross this one.
    Crosses([u32; 2]),
}
