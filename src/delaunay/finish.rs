//! The last step: drop what touches a corner, and go back to the caller's point indices.

use super::mesh::{Mesh, next};
use super::predicates::precedes;
use super::{Network, SuperTriangle, Triangulation, sort_by_high_half};
use crate::geometry::Point;

/// No twin, or no next point. As an `i32` it is Delaunator's -1.
const NONE: u32 = u32::MAX;

/// Turns the mesh's own arrays into the result, so that memory does not peak at twice their size.
pub fn triangulation(mut mesh: Mesh, points: &[Point], order: &[u32]) -> Triangulation {
    let index = |vertex: u32| order.get(vertex as usize).copied();
    let mut outline = Vec::new();
    // Backward, so that the last triangle, which fills each gap, is always a finished one.
    for first in (0..mesh.starts.len() / 3).rev().map(|triangle| 3 * triangle) {
        let triangle = &mut mesh.starts[first..first + 3];
        match [index(triangle[0]), index(triangle[1]), index(triangle[2])] {
            [Some(a), Some(b), Some(c)] => {
                triangle.copy_from_slice(&[a, b, c]);
                continue;
            }
            [Some(a), Some(b), None] | [None, Some(a), Some(b)] | [Some(b), None, Some(a)] => {
                outline.push([b, a]);
            }
            _ => {}
        }
        remove(&mut mesh, first);
    }
    Triangulation {
        hull: hull(points, &outline, mesh.starts.is_empty()),
        triangles: mesh.starts,
        halfedges: mesh.twins.into_iter().map(u32::cast_signed).collect(),
    }
}

/// Removes the triangle whose half-edges begin at `first`, and moves the last into its place.
fn remove(mesh: &mut Mesh, first: usize) {
    for edge in first..first + 3 {
        if mesh.twins[edge] != NONE {
            let twin = mesh.twins[edge] as usize;
            mesh.twins[twin] = NONE;
            mesh.twins[edge] = NONE;
        }
    }
    for edge in (first..first + 3).rev() {
        mesh.starts.swap_remove(edge);
        mesh.twins.swap_remove(edge);
        if let Some(&twin) = mesh.twins.get(edge).filter(|&&twin| twin != NONE) {
            mesh.twins[twin as usize] = edge as u32;
        }
    }
}

/// Chains the edges of the outline, from the first point by coordinates.
fn hull(points: &[Point], outline: &[[u32; 2]], is_line: bool) -> Vec<u32> {
    let is_before = |a: u32, b: u32| precedes(points[a as usize], points[b as usize]);
    let mut following = vec![NONE; points.len()];
    // With no outline there is one distinct point at most.
    let mut first = outline.first().map_or(0, |edge| edge[0]);
    for &[from, to] in outline {
        // A line's outline runs there and back.
        if !is_line || is_before(from, to) {
            following[from as usize] = to;
        }
        if is_before(from, first) {
            first = from;
        }
    }
    let mut hull = Vec::new();
    let mut index = first;
    while let Some(&after) = following.get(index as usize) {
        hull.push(index);
        index = if after == first { NONE } else { after };
    }
    hull
}

/// Lists the triangles in an order that does not depend on the order of insertion.
pub fn network(mesh: &Mesh, merged: &[u32], order: &[u32], kind: SuperTriangle) -> Network {
    let is_point = |vertex: u32| (vertex as usize) < order.len();
    let survives = |edge: u32| mesh.triangle_at(edge).into_iter().all(is_point);
    let index_at = |edge: u32| order[mesh.start(edge) as usize];
    let keyed = |key: u32, value: u32| u64::from(key) << 32 | u64::from(value);

    let mut edges = Vec::with_capacity(3 * order.len());
    let mut leading = Vec::with_capacity(2 * order.len());
    for edge in 0..mesh.starts.len() as u32 {
        let [a, b, c] = mesh.triangle_at(edge);
        if !is_point(a) || !is_point(b) {
            continue;
        }
        let (from, to) = (order[a as usize], order[b as usize]);
        if from > to {
            continue;
        }
        // The tutorials read their edges off the surviving triangles, and so lose the others.
        if kind == SuperTriangle::Infinite || is_point(c) || survives(mesh.twin(edge)) {
            edges.push([from, to]);
        }
        if is_point(c) && from < order[c as usize] {
            leading.push(keyed(to, edge));
        }
    }
    // By the second index and then by the first. No two triangles share both.
    sort_by_high_half(&mut leading);
    for item in &mut leading {
        *item = keyed(index_at(*item as u32), *item as u32);
    }
    sort_by_high_half(&mut leading);
    let triangle = |edge: u32| [index_at(edge), index_at(next(edge)), index_at(next(next(edge)))];

    let mut duplicates = merged.iter().map(|&vertex| keyed(order[vertex as usize], 0)).collect();
    sort_by_high_half(&mut duplicates);
    Network {
        triangles: leading.iter().map(|&item| triangle(item as u32)).collect(),
        edges,
        duplicates: duplicates.iter().map(|&item| (item >> 32) as u32).collect(),
    }
}
