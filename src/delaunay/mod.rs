//! Bowyer-Watson: the Delaunay triangulation, one point at a time.

use crate::error::Result;
use crate::geometry::{Point, checked_points};

/// The triangle that holds every point before the first is inserted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SuperTriangle {
    /// Corners infinitely far away, in [`CORNER_DIRECTIONS`]. Always right.
    Infinite,
    /// The tutorials' triangle, scaled by this factor. It can lose edges and whole points.
    Finite(f64),
}

/// Where the infinite corners lie, each infinitely farther than the one before.
pub const CORNER_DIRECTIONS: [Point; 3] =
    [Point { x: -1.0, y: -1.0 }, Point { x: 1.0, y: -1.0 }, Point { x: 0.0, y: 1.0 }];

/// The order of insertion. It changes the speed, and never the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// As the caller lists the points: the easiest to follow.
    Given,
    /// Each point close to the one before: the fastest.
    Spatial,
}

/// What the algorithm does. A vertex is a place in the insertion order; with n points, the
/// corners are n, n + 1 and n + 2.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The super triangle stands.
    Enclosed {
        /// The caller's index of each vertex.
        order: &'a [u32],
        /// The corners, if they are finite.
        corners: Option<[Point; 3]>,
    },
    /// The next vertex is taken in hand.
    Inserting(u32),
    /// The walk toward the vertex is in this triangle. The last one holds the vertex.
    Walked([u32; 3]),
    /// The vertex lies exactly on this earlier one, and is left out.
    Merged(u32),
    /// A circumcircle was tested. A bad triangle's circle holds the vertex.
    Tested {
        /// The triangle's vertices.
        triangle: [u32; 3],
        /// Whether it joins the cavity.
        bad: bool,
    },
    /// This edge of the cavity's rim and the vertex make a new triangle.
    Joined([u32; 2]),
    /// The cavity is filled.
    Inserted,
}

/// A triangulation, laid out and wound as Delaunator's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Triangulation {
    /// Three point indices for each triangle.
    pub triangles: Vec<u32>,
    /// For each half-edge, its twin in the next triangle, or -1 on the hull.
    pub halfedges: Vec<i32>,
    /// The points of the convex hull, in order.
    pub hull: Vec<u32>,
}

/// What is left once the corners go, in the caller's point indices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Network {
    /// Sorted, each from its smallest index, wound as Delaunator's.
    pub triangles: Vec<[u32; 3]>,
    /// Each edge once, in no particular order.
    pub edges: Vec<[u32; 2]>,
    /// Points that equal a point with a smaller index, in rising order.
    pub duplicates: Vec<u32>,
}

/// The exact Delaunay triangulation of flat `x, y` coordinates.
pub fn triangulate(coordinates: &[f64]) -> Result<Triangulation> {
    checked_points("coordinates", coordinates)?;
    todo!()
}

/// Triangulates points that are already checked.
pub(crate) fn network(
    _points: &[Point],
    _super_triangle: SuperTriangle,
    _order: Order,
    _observe: &mut impl FnMut(Event),
) -> Network {
    todo!()
}
