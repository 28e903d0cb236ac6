//! The last step: drop what touches a corner, and go back to the caller's point indices.

use super::exact::precedes;
use super::mesh::{Mesh, OUTSIDE, next, previous};
use super::vertices::Vertices;
use super::{Network, SuperTriangle, Triangulation};
use crate::sort::sort_by_high_half;

/// No twin. As an `i32` it is Delaunator's -1.
const NONE: u32 = u32::MAX;

/// Turns the mesh's own arrays into the result, so that memory does not peak at twice their size.
#[inline(never)]
pub fn triangulation(mut mesh: Mesh, vertices: &Vertices, order: &[u32]) -> Triangulation {
    let mut hull = outline(&mesh, vertices.point_count());
    let index = |vertex: u32| order.get(vertex as usize).copied();
    // Backward, so that the last triangle, which fills each gap, is always a finished one.
    for first in (0..mesh.apexes.len() / 3).rev().map(|triangle| 3 * triangle) {
        let triangle = &mut mesh.apexes[first..first + 3];
        match [index(triangle[0]), index(triangle[1]), index(triangle[2])] {
            // The result lists where each half-edge starts, not its apex.
            [Some(c), Some(a), Some(b)] => triangle.copy_from_slice(&[a, b, c]),
            _ => remove(&mut mesh, first),
        }
    }
    if mesh.apexes.is_empty() && hull.len() > 1 {
        // The outline of a line runs from one end to the other, and back.
        hull.truncate(hull.len() / 2 + 1);
        if precedes(vertices.position(hull[1]), vertices.position(hull[0])) {
            hull.reverse();
        }
    }
    Triangulation {
        triangles: mesh.apexes,
        halfedges: mesh.twins.into_iter().map(u32::cast_signed).collect(),
        hull: hull.into_iter().map(|vertex| order[vertex as usize]).collect(),
    }
}

/// The vertices around the points, found by circling through the triangles that touch a corner.
fn outline(mesh: &Mesh, point_count: u32) -> Vec<u32> {
    if point_count == 0 {
        return Vec::new();
    }
    // Always a half-edge from a point to a corner.
    let first = previous(mesh.twin(OUTSIDE));
    let mut edge = first;
    let mut outline = Vec::new();
    loop {
        let [from, _, apex] = mesh.triangle_at(edge);
        if apex < point_count {
            outline.push(from);
            edge = mesh.twin(next(edge));
        } else {
            edge = mesh.twin(previous(edge));
        }
        if edge == first {
            return if outline.is_empty() { vec![from] } else { outline };
        }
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
        mesh.apexes.swap_remove(edge);
        mesh.twins.swap_remove(edge);
        if let Some(&twin) = mesh.twins.get(edge).filter(|&&twin| twin != NONE) {
            mesh.twins[twin as usize] = edge as u32;
        }
    }
}

/// Lists the triangles in an order that does not depend on the order of insertion.
pub fn network(mesh: &Mesh, merged: &[u32], order: &[u32], kind: SuperTriangle) -> Network {
    let is_point = |vertex: u32| (vertex as usize) < order.len();
    let survives = |edge: u32| mesh.triangle_at(edge).into_iter().all(is_point);
    let keyed = |key: u32, value: u32| u64::from(key) << 32 | u64::from(value);

    let mut edges = Vec::with_capacity(3 * order.len());
    let mut leading = Vec::with_capacity(2 * order.len());
    for edge in 0..mesh.apexes.len() as u32 {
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
        let edge = *item as u32;
        *item = keyed(order[mesh.apex(next(edge)) as usize], edge);
    }
    sort_by_high_half(&mut leading);
    let triangle = |edge: u32| mesh.triangle_at(edge).map(|vertex| order[vertex as usize]);

    let mut duplicates = merged.iter().map(|&vertex| keyed(order[vertex as usize], 0)).collect();
    sort_by_high_half(&mut duplicates);
    Network {
        triangles: leading.iter().map(|&item| triangle(item as u32)).collect(),
        edges,
        duplicates: duplicates.iter().map(|&item| (item >> 32) as u32).collect(),
    }
}
