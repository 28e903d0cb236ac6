//! Bowyer-Watson: the Delaunay triangulation, one point at a time.
//!
//! Read `bowyer_watson.rs` first: it is the algorithm. It keeps its triangles in `mesh.rs` and
//! asks its questions of `vertices.rs`. `order.rs` only makes it fast, and `finish.rs` takes
//! the super triangle away.

mod bowyer_watson;
mod exact;
mod finish;
mod hilbert;
mod mesh;
mod order;
mod super_triangle;
#[cfg(test)]
mod tests;
mod vertices;

pub use super_triangle::{CORNER_DIRECTIONS, SuperTriangle};

use crate::error::Result;
use crate::geometry::{Point, check_point_count, checked_points};
use bowyer_watson::bowyer_watson;
use order::Lineup;
use vertices::Vertices;

/// The order of insertion. It changes the speed, and never the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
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
        /// The corners, if they are finite, in the order of [`CORNER_DIRECTIONS`].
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
    /// The cavity is filled. Its tests and joins came mixed, in order around the rim.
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
///
/// Of equal points only the first is used. Points on one line give no triangles, and a hull that
/// lists them from end to end. Expect time in proportion to the number of points.
///
/// ```
/// let kite = dungeonscope::triangulate(&[0.0, 0.0, 0.0, 2.0, 1.0, 1.0, 3.0, 0.0])?;
/// assert_eq!(kite.triangles.len(), 3 * 3);
/// assert_eq!(kite.hull.len(), 3);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
///
/// # Errors
///
/// If there are too many coordinates, an odd number, or one that is neither 0 nor from 1e-50 to
/// 1e50 in size.
pub fn triangulate(coordinates: &[f64]) -> Result<Triangulation> {
    triangulate_from(coordinates.len(), || coordinates)
}

/// [`triangulate`] for `count` coordinates that must first be copied, as JavaScript's must.
///
/// The copy is made after all that outlives it, so that the mesh can reuse its memory.
pub(crate) fn triangulate_from<Coordinates: AsRef<[f64]>>(
    count: usize,
    fetch: impl FnOnce() -> Coordinates,
) -> Result<Triangulation> {
    check_point_count("coordinates", count)?;
    let mut lineup = Lineup::new(count / 2);
    lineup.arrange(checked_points("coordinates", fetch().as_ref())?, Order::Spatial);
    let vertices = Vertices::new(lineup.positions, None);
    let (mesh, _) = bowyer_watson(&vertices, &mut |_| {});
    Ok(finish::triangulation(mesh, &vertices, &lineup.order))
}

/// Triangulates points that are already checked.
pub(crate) fn network(
    points: &[Point],
    super_triangle: SuperTriangle,
    order: Order,
    observe: &mut impl FnMut(Event),
) -> Network {
    let mut lineup = Lineup::new(points.len());
    lineup.arrange(points, order);
    let corners = super_triangle.corners(points);
    observe(Event::Enclosed { order: &lineup.order, corners });
    let (mesh, merged) = bowyer_watson(&Vertices::new(lineup.positions, corners), observe);
    finish::network(&mesh, &merged, &lineup.order, super_triangle)
}
