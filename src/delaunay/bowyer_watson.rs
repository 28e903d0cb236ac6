//! The algorithm. For each point: walk to the triangle that holds it, dig out every triangle
//! whose circumcircle holds it, and join the point to the rim of that cavity.

use std::hint::select_unpredictable;

use super::Event;
use super::mesh::{INSIDE, Mesh, OUTSIDE, next, previous, triangle_of};
use super::vertices::Vertices;
use crate::geometry::Point;

/// Inserts the points in turn. Gives the mesh, corners included, and the vertices left out.
pub fn bowyer_watson(vertices: &Vertices, observe: &mut impl FnMut(Event)) -> (Mesh, Vec<u32>) {
    let mut mesh = Mesh::new(vertices.point_count());
    let mut merged = Vec::new();
    let mut stack = Vec::new();
    let mut start = INSIDE;
    for vertex in 0..vertices.point_count() {
        observe(Event::Inserting(vertex));
        let p = vertices.position(vertex);
        let holder = walk(&mesh, vertices, start, p, observe);
        if let Some(equal) = holder.triangle.into_iter().find(|&v| vertices.position(v) == p) {
            observe(Event::Merged(equal));
            merged.push(vertex);
        } else {
            start = insert(&mut mesh, vertices, vertex, holder, &mut stack, observe);
            observe(Event::Inserted);
        }
    }
    mesh.trim();
    (mesh, merged)
}

/// The triangle that holds a point, and its half-edge from the first vertex to the second.
struct Holder {
    triangle: [u32; 3],
    edge: u32,
}

/// From the triangle of `edge`, crosses any edge that has `p` beyond it, until none has.
fn walk(
    mesh: &Mesh,
    vertices: &Vertices,
    mut edge: u32,
    p: Point,
    observe: &mut impl FnMut(Event),
) -> Holder {
    let [mut a, mut b, c] = mesh.triangle_at(edge);
    if vertices.is_beyond(a, b, p) {
        observe(Event::Walked([a, b, c]));
        (edge, a, b) = (mesh.twin(edge), b, a);
    }
    // From here on `p` is on the inner side of `edge`, so only the other two are in question.
    loop {
        let c = mesh.apex(edge);
        let (across_bc, across_ca) = (mesh.twin(next(edge)), mesh.twin(previous(edge)));
        observe(Event::Walked([a, b, c]));
        if vertices.is_beyond(b, c, p) {
            (edge, a) = (across_bc, c);
        } else if vertices.is_beyond(c, a, p) {
            (edge, b) = (across_ca, c);
        } else {
            return Holder { triangle: [a, b, c], edge };
        }
    }
}

/// One side of the cavity, as dug so far. It starts where the side before it ends.
struct Side {
    /// The vertex at which it ends.
    to: u32,
    /// The half-edge that faces it from the neighbouring triangle.
    outer: u32,
    /// Whether that neighbour's circumcircle holds the point.
    bad: bool,
    /// Free room in the mesh, for the triangle that this side will make.
    room: u32,
}

impl Side {
    /// Tests the neighbour now, not when its turn comes: the processor overlaps the waits.
    #[inline(always)]
    fn new(
        mesh: &Mesh,
        vertices: &Vertices,
        p: Point,
        ends: [u32; 2],
        outer: u32,
        room: u32,
    ) -> Self {
        let [from, to] = ends;
        Self { to, outer, bad: vertices.circle_holds([to, from, mesh.apex(outer)], p), room }
    }
}

/// Goes once around the cavity, digging and filling. Gives the edge to start the next walk from.
///
/// The cavity starts as the holder. A side with a bad neighbour gives way to that neighbour's
/// other two sides. A side with a good neighbour is on the rim, and is joined to the point.
///
/// ```text
///          apex                     apex
///         /    \                   /    \
///        / bad  \                 /      \
///     from------to     =>      from      to
///         vertex                   vertex
/// ```
fn insert(
    mesh: &mut Mesh,
    vertices: &Vertices,
    vertex: u32,
    Holder { triangle: [a, b, c], edge }: Holder,
    stack: &mut Vec<Side>,
    observe: &mut impl FnMut(Event),
) -> u32 {
    let p = vertices.position(vertex);
    observe(Event::Tested { triangle: [a, b, c], bad: true });
    // New triangles take the bad ones' room. A rim has two more sides than there are of those.
    let [first, second, third] = [triangle_of(edge), mesh.make_room(), mesh.make_room()];
    stack.push(Side::new(mesh, vertices, p, [c, a], mesh.twin(previous(edge)), third));
    stack.push(Side::new(mesh, vertices, p, [b, c], mesh.twin(next(edge)), second));
    let mut side = Side::new(mesh, vertices, p, [a, b], mesh.twin(edge), first);

    let mut from = a;
    let mut last_spoke = previous(first);
    let mut start = first;
    let ahead = vertices.position(vertex + 1) - p;
    loop {
        let Side { to, outer, bad, room } = side;
        let apex = mesh.apex(outer);
        if triangle_of(outer) != OUTSIDE {
            observe(Event::Tested { triangle: [to, from, apex], bad });
        }
        if bad {
            // A cavity has no vertex inside, so no bad triangle is reached twice.
            let (near, far) = (mesh.twin(next(outer)), mesh.twin(previous(outer)));
            stack.push(Side::new(mesh, vertices, p, [apex, to], far, triangle_of(outer)));
            side = Side::new(mesh, vertices, p, [from, apex], near, room);
            continue;
        }
        observe(Event::Joined([from, to]));
        let [rim, inward, outward] = mesh.set_triangle(room, [from, to, vertex]);
        mesh.link(rim, outer);
        mesh.link(outward, last_spoke);
        last_spoke = inward;

        // The next walk is shortest from the new triangle that faces the next point.
        let turn = |end: u32| (vertices.position(end) - p).cross(ahead);
        start = select_unpredictable((turn(from) <= 0.0) & (turn(to) > 0.0), rim, start);

        let Some(following) = stack.pop() else { break };
        (from, side) = (to, following);
    }
    mesh.link(previous(first), last_spoke);
    start
}
