//! The algorithm. For each point: walk to the triangle that holds it, dig out every triangle
//! whose circumcircle holds it, and join the point to the rim of that cavity.

use super::mesh::{FIRST, Mesh, OUTSIDE, next, previous};
use super::predicates::Vertices;
use super::{Event, SuperTriangle};
use crate::geometry::Point;

/// Inserts `points` in `order`. Gives the mesh, corners included, and the vertices left out.
pub fn bowyer_watson(
    points: &[Point],
    order: &[u32],
    super_triangle: SuperTriangle,
    observe: &mut impl FnMut(Event),
) -> (Mesh, Vec<u32>) {
    let count = order.len() as u32;
    let corners = super_triangle.corners(points);
    let vertices = Vertices::new(points, order, corners);
    let mut mesh = Mesh::new(count);
    let mut cavity = Cavity { spokes: vec![0; order.len() + 3], ..Cavity::default() };
    let mut merged = Vec::new();
    let mut newest = FIRST;
    observe(Event::Enclosed { order, corners });

    for vertex in 0..count {
        observe(Event::Inserting(vertex));
        let p = vertices.position(vertex);
        let edge = walk(&mesh, &vertices, 3 * newest, p, observe);
        let holder = mesh.triangle_at(edge);
        if let Some(equal) = holder.into_iter().find(|&other| vertices.position(other) == p) {
            observe(Event::Merged(equal));
            merged.push(vertex);
            continue;
        }
        cavity.dig(&mesh, &vertices, edge, p, observe);
        // A rim has two more edges than its cavity has triangles.
        cavity.triangles.extend([newest + 1, newest + 2]);
        newest += 2;
        cavity.fill(&mut mesh, vertex, observe);
        observe(Event::Inserted);
    }
    mesh.truncate(newest + 1);
    (mesh, merged)
}

/// Crosses edges toward `p` until there is none to cross. Gives an edge of that last triangle.
fn walk(
    mesh: &Mesh,
    vertices: &Vertices,
    mut edge: u32,
    p: Point,
    observe: &mut impl FnMut(Event),
) -> u32 {
    let [a, b, c] = mesh.triangle_at(edge);
    if vertices.is_beyond(a, b, p) {
        observe(Event::Walked([a, b, c]));
        edge = mesh.twin(edge);
    }
    // From here on `p` is on the inner side of `edge`, so only the other two are in question.
    loop {
        let [a, b, c] = mesh.triangle_at(edge);
        observe(Event::Walked([a, b, c]));
        if vertices.is_beyond(b, c, p) {
            edge = mesh.twin(next(edge));
        } else if vertices.is_beyond(c, a, p) {
            edge = mesh.twin(previous(edge));
        } else {
            return edge;
        }
    }
}

/// The hole that one point makes. Its lists are kept from point to point, to save allocating.
#[derive(Default)]
struct Cavity {
    /// The bad triangles. New ones take their places.
    triangles: Vec<u32>,
    /// Half-edges that face the cavity from a triangle not yet tested.
    untested: Vec<u32>,
    /// Half-edges that face the cavity from a good triangle.
    rim: Vec<u32>,
    /// For each vertex of the rim, the new half-edge that runs to it from the point.
    spokes: Vec<u32>,
}

impl Cavity {
    /// Spreads from the triangle of `first`, which holds `p`, through all the bad triangles.
    fn dig(
        &mut self,
        mesh: &Mesh,
        vertices: &Vertices,
        first: u32,
        p: Point,
        observe: &mut impl FnMut(Event),
    ) {
        observe(Event::Tested { triangle: mesh.triangle_at(first), bad: true });
        self.rim.clear();
        self.triangles.clear();
        self.triangles.push(first / 3);
        self.untested.extend([first, next(first), previous(first)].map(|edge| mesh.twin(edge)));
        // A cavity has no vertex inside, so no bad triangle is reached twice.
        while let Some(edge) = self.untested.pop() {
            let triangle = mesh.triangle_at(edge);
            let bad = vertices.circle_holds(triangle, p);
            if edge / 3 != OUTSIDE {
                observe(Event::Tested { triangle, bad });
            }
            if bad {
                self.triangles.push(edge / 3);
                self.untested.extend([mesh.twin(next(edge)), mesh.twin(previous(edge))]);
            } else {
                self.rim.push(edge);
            }
        }
    }

    /// Makes a triangle of `vertex` and each edge of the rim, then links those to each other.
    fn fill(&mut self, mesh: &mut Mesh, vertex: u32, observe: &mut impl FnMut(Event)) {
        for (&outer, &triangle) in self.rim.iter().zip(&self.triangles) {
            let (from, to) = (mesh.start(next(outer)), mesh.start(outer));
            observe(Event::Joined([from, to]));
            let edge = 3 * triangle;
            mesh.starts[edge as usize..][..3].copy_from_slice(&[from, to, vertex]);
            mesh.link(edge, outer);
            self.spokes[from as usize] = edge + 2;
        }
        for &triangle in &self.triangles {
            let inward = 3 * triangle + 1;
            mesh.link(inward, self.spokes[mesh.start(inward) as usize]);
        }
    }
}
