//! `triangulate` is exact on any input, and laid out as Delaunator's.

#[path = "support/delaunay.rs"]
mod support;

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use dungeonscope::{Triangulation, triangulate};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use support::{assert_delaunay, brute_force_triangles, convex_hull, edges_of, sorted_triangles};

/// Triangulates, and checks everything that is always true of the result.
fn checked(coordinates: &[f64]) -> Triangulation {
    let result = triangulate(coordinates).unwrap();
    let Triangulation { triangles, halfedges, hull } = &result;
    assert_delaunay(coordinates, triangles);

    let mut expected = convex_hull(coordinates);
    if !triangles.is_empty() {
        let start = expected.iter().position(|&point| point == hull[0]).unwrap();
        expected.rotate_left(start);
        assert_eq!(halfedges.iter().filter(|&&twin| twin == -1).count(), hull.len());
    }
    assert_eq!(*hull, expected);

    assert_eq!(halfedges.len(), triangles.len());
    let ends = |edge: usize| (triangles[edge], triangles[edge - edge % 3 + (edge + 1) % 3]);
    for (edge, &twin) in halfedges.iter().enumerate().filter(|&(_, &twin)| twin != -1) {
        let (from, to) = ends(edge);
        assert_eq!(ends(twin as usize), (to, from));
    }
    result
}

fn flat(points: impl IntoIterator<Item = [f64; 2]>) -> Vec<f64> {
    points.into_iter().flatten().collect()
}

fn grid(side: u32, step: f64) -> Vec<[f64; 2]> {
    (0..side * side).map(|i| [f64::from(i % side) * step, f64::from(i / side) * step]).collect()
}

/// The edges by their ends' coordinates, to compare sets that are listed in different orders.
fn placed_edges(points: &[[f64; 2]]) -> BTreeSet<BTreeSet<[u64; 2]>> {
    let place = |index: u32| points[index as usize].map(f64::to_bits);
    let edges = edges_of(&checked(points.as_flattened()).triangles);
    edges.into_iter().map(|edge| edge.map(place).into()).collect()
}

/// Points of a small grid, so that most sets have equal, collinear and cocircular ones. A step of
/// 0.1 or a far origin turns those ties into near ties.
fn degenerate_points(most: usize) -> impl Strategy<Value = Vec<f64>> {
    let steps = select(&[1.0, 0.1, 1e-49, 1e48, 3e7, 4097.0, f64::EPSILON][..]);
    (2..8, steps, select(&[0.0, 0.0, 1.0, 1e15][..])).prop_flat_map(move |(side, step, origin)| {
        let value = (0..side).prop_map(move |i: i32| origin + f64::from(i - 1) * step);
        vec([value.clone(), value], 0..most).prop_map(flat)
    })
}

/// Coordinates from the whole range that is accepted.
fn wild_points(most: usize) -> impl Strategy<Value = Vec<f64>> {
    let value = (-9..=9, -49..49).prop_map(|(digit, power)| f64::from(digit) * 10_f64.powi(power));
    vec([value.clone(), value], 0..most).prop_map(flat)
}

fn random_points(most: usize) -> impl Strategy<Value = Vec<f64>> {
    vec([1.0..100.0, 1.0..100.0], 0..most).prop_map(flat)
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn small_sets_match_brute_force(
        coordinates in prop_oneof![3 => degenerate_points(14), 1 => wild_points(12), 1 => random_points(12)]
    ) {
        let triangles = sorted_triangles(&checked(&coordinates).triangles);
        prop_assert_eq!(triangles, brute_force_triangles(&coordinates));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn larger_sets_are_delaunay(
        coordinates in prop_oneof![degenerate_points(300), wild_points(300), random_points(600)]
    ) {
        checked(&coordinates);
    }

    #[test]
    fn a_shuffled_grid_keeps_its_edges(points in Just(grid(10, 1.0)).prop_shuffle()) {
        prop_assert_eq!(placed_edges(&points), placed_edges(&grid(10, 1.0)));
    }

    #[test]
    fn a_shuffled_circle_keeps_its_edges(points in Just(circle_of_12()).prop_shuffle()) {
        prop_assert_eq!(placed_edges(&points), placed_edges(&circle_of_12()));
    }
}

/// The whole solutions of x² + y² = 25.
fn circle_of_12() -> Vec<[f64; 2]> {
    let centred = grid(11, 1.0).into_iter().map(|[x, y]| [x - 5.0, y - 5.0]);
    let points: Vec<_> = centred.filter(|[x, y]| x * x + y * y == 25.0).collect();
    assert_eq!(points.len(), 12);
    points
}

#[test]
fn keeps_what_a_finite_super_triangle_loses() {
    let cases: [(&[f64], usize, usize); 4] = [
        (&[0.0, 0.0, 0.0, 2.0, 1.0, 1.0, 3.0, 0.0], 3, 6),
        (&[0.0, 0.0, 1.0, 0.0, 3.0, 1.0, 4.0, 1.0], 2, 5),
        (&[0.0, 0.0, 1000.0, 0.0, 2000.0, 40.0], 1, 3),
        (&[90.0, 90.0, 100.0, 90.0, 90.0, 100.0], 1, 3),
    ];
    for (coordinates, triangle_count, edge_count) in cases {
        let triangles = checked(coordinates).triangles;
        assert_eq!((triangles.len() / 3, edges_of(&triangles).len()), (triangle_count, edge_count));
    }
}

#[test]
fn without_triangles_the_hull_runs_along_the_line() {
    assert_eq!(checked(&[]), Triangulation::default());
    assert_eq!(checked(&[3.0, 4.0]).hull, [0]);
    assert_eq!(checked(&[3.0, 4.0, 3.0, 4.0]).hull, [0]);
    assert_eq!(checked(&[3.0, 4.0, 1.0, 9.0]).hull, [1, 0]);
    assert_eq!(checked(&[0.0, 171.0, 0.0, 62.0, 0.0, 15.0]).hull, [2, 1, 0]);
}

#[test]
fn the_first_of_equal_points_stays() {
    for last in [[1.0, 0.0], [-0.0, 0.0], [1.0, -0.0]] {
        let coordinates = flat([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], last]);
        assert_eq!(sorted_triangles(&checked(&coordinates).triangles), [[0, 2, 1]]);
    }
}

#[test]
fn large_awkward_sets_are_delaunay() {
    let along = |curve: fn(f64) -> [f64; 2]| flat((0..3000).map(|i| curve(f64::from(i))));
    checked(&along(|i| [(i * TAU / 3000.0).cos(), (i * TAU / 3000.0).sin()]));
    checked(&along(|i| [i, i * i]));
    checked(&along(|i| [i, -i]));
    checked(&along(|i| [i * 0.1, i * 0.3]));
    checked(&along(|i| [i, i % 2.0]));
    checked(&along(|i| [1.03_f64.powf(i), i % 7.0]));
    checked(&flat(grid(150, 0.1)));
    checked(&flat(grid(50, 1.0).into_iter().chain([[1e40, -1e40]])));
}

#[test]
fn bad_coordinates_are_refused_by_name() {
    for value in [f64::NAN, f64::INFINITY, -1e51, 1e-51] {
        let error = triangulate(&[0.0, 0.0, 1.0, value]).unwrap_err();
        assert_eq!((error.option.as_str(), error.code), ("coordinates", "coordinateRange"));
    }
    assert_eq!(triangulate(&[1.0, 2.0, 3.0]).unwrap_err().code, "oddCoordinates");
}
