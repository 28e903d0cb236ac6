//! What is always true of a Delaunay triangulation, and one made by brute force.
//!
//! Coordinates are flat `x, y` pairs, and triangles flat triples of point indices.

// Each test file uses its own part of this.
#![allow(dead_code)]

use std::collections::{BTreeMap, BTreeSet};

use robust::{Coord, incircle, orient2d};

fn at(coordinates: &[f64], index: u32) -> Coord<f64> {
    Coord { x: coordinates[2 * index as usize], y: coordinates[2 * index as usize + 1] }
}

/// Negative for a triangle wound as Delaunator's, 0 for a flat one.
fn turn(coordinates: &[f64], [a, b, c]: [u32; 3]) -> f64 {
    orient2d(at(coordinates, a), at(coordinates, b), at(coordinates, c))
}

/// Positive if `point` is inside the triangle's circumcircle, 0 if on it.
fn depth(coordinates: &[f64], triangle: [u32; 3], point: u32) -> f64 {
    let [a, b, c] = triangle.map(|index| at(coordinates, index));
    -incircle(a, b, c, at(coordinates, point))
}

/// The first of each group of equal points, sorted by x and then y.
pub fn distinct_points(coordinates: &[f64]) -> Vec<u32> {
    let key = |index: u32| (at(coordinates, index).x, at(coordinates, index).y);
    let mut indices: Vec<u32> = (0..coordinates.len() as u32 / 2).collect();
    indices.sort_by(|&a, &b| key(a).partial_cmp(&key(b)).unwrap());
    indices.dedup_by_key(|index| key(*index));
    indices
}

/// The hull's points, wound as the triangles, with those along its sides. A line's go one way.
pub fn convex_hull(coordinates: &[f64]) -> Vec<u32> {
    let points = distinct_points(coordinates);
    if points.windows(3).all(|w| turn(coordinates, [w[0], w[1], w[2]]) == 0.0) {
        return points;
    }
    let mut hull = Vec::new();
    for points in [points.clone(), points.into_iter().rev().collect()] {
        let mut chain: Vec<u32> = Vec::new();
        for point in points {
            while matches!(chain[..], [.., a, b] if turn(coordinates, [a, b, point]) > 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        hull.extend(&chain[..chain.len() - 1]);
    }
    hull
}

/// Each triangle from its smallest index, and all of them sorted.
pub fn sorted_triangles(triangles: &[u32]) -> Vec<[u32; 3]> {
    let lowest_first = |&[a, b, c]: &[u32; 3]| [a, b, c].min([b, c, a]).min([c, a, b]);
    let mut sorted: Vec<_> = triangles.as_chunks().0.iter().map(lowest_first).collect();
    sorted.sort();
    sorted
}

/// Each edge of the triangles, from its smaller index.
pub fn edges_of(triangles: &[u32]) -> BTreeSet<[u32; 2]> {
    let sides = triangles.as_chunks().0.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
    sides.map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// Panics unless the triangles tile the hull, use every distinct point, and have empty circles.
pub fn assert_delaunay(coordinates: &[f64], triangles: &[u32]) {
    let points = distinct_points(coordinates);
    let hull = convex_hull(coordinates);
    if hull.windows(3).all(|w| turn(coordinates, [w[0], w[1], w[2]]) == 0.0) {
        assert!(triangles.is_empty(), "points on a line have no triangles");
        return;
    }
    assert_eq!(triangles.len(), 3 * (2 * points.len() - 2 - hull.len()), "2n - 2 - h triangles");
    assert_eq!(BTreeSet::from_iter(triangles), BTreeSet::from_iter(&points), "the points used");

    let mut apexes = BTreeMap::new();
    for &[a, b, c] in triangles.as_chunks().0 {
        assert!(turn(coordinates, [a, b, c]) < 0.0, "{a} {b} {c} is flat or wound the wrong way");
        for (edge, apex) in [([a, b], c), ([b, c], a), ([c, a], b)] {
            assert_eq!(apexes.insert(edge, apex), None, "two triangles overlap at {edge:?}");
        }
    }
    // In a tiling, if no circle holds a neighbour's apex then none holds any point.
    let mut border = BTreeSet::new();
    for (&[a, b], &c) in &apexes {
        match apexes.get(&[b, a]) {
            Some(&d) => assert!(depth(coordinates, [a, b, c], d) <= 0.0, "{a} {b} {c} holds {d}"),
            None => _ = border.insert([a, b]),
        }
    }
    let sides = hull.iter().zip(hull.iter().cycle().skip(1));
    assert_eq!(border, sides.map(|(&a, &b)| [a, b]).collect(), "the border is the hull");
}

/// Tries every triple against every point. Sorted as by [`sorted_triangles`].
///
/// Points on one empty circle lose their last, by coordinates, as an ear, and so on down.
pub fn brute_force_triangles(coordinates: &[f64]) -> Vec<[u32; 3]> {
    let points = distinct_points(coordinates);
    let mut triangles = Vec::new();
    for (rank, &last) in points.iter().enumerate() {
        let earlier = &points[..rank];
        for (&a, &b) in earlier.iter().flat_map(|a| earlier.iter().map(move |b| (a, b))) {
            let triangle = [a, b, last];
            let is_inside = |&p: &u32| depth(coordinates, triangle, p) > 0.0;
            let is_in_ear = |&p: &u32| {
                let is_on = p != last && depth(coordinates, triangle, p) == 0.0;
                is_on && turn(coordinates, [a, b, p]) < 0.0
            };
            if turn(coordinates, triangle) < 0.0
                && !points.iter().any(is_inside)
                && !earlier.iter().any(is_in_ear)
            {
                triangles.extend(triangle);
            }
        }
    }
    sorted_triangles(&triangles)
}
