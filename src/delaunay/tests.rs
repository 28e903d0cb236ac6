//! What only the crate can reach: events, the order of insertion, and the finite super triangle.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::geometry::point;

fn silent(points: &[Point], super_triangle: SuperTriangle, order: Order) -> Network {
    let mut result = network(points, super_triangle, order, &mut |_| {});
    result.edges.sort();
    result
}

fn lowest_first([a, b, c]: [u32; 3]) -> [u32; 3] {
    [a, b, c].min([b, c, a]).min([c, a, b])
}

/// Points of small grids, some so far out that a margin of 1 rounds away.
fn point_sets() -> impl Strategy<Value = Vec<Point>> {
    let axis = || {
        let origins = select(&[0.0, 0.0, 0.0, 1e16, -1e49][..]);
        (1..9, origins, select(&[1.0, 0.1, 1e-50, 1e48][..]))
    };
    let values =
        |(side, origin, step)| (0..side).prop_map(move |i: i32| origin + f64::from(i) * step);
    (axis(), axis()).prop_flat_map(move |(x, y)| {
        prop::collection::vec((values(x), values(y)).prop_map(|(x, y)| point(x, y)), 0..30)
    })
}

fn super_triangles() -> impl Strategy<Value = SuperTriangle> {
    let scales = select(&[1.0, 1.0 + f64::EPSILON, 2.5, 1e6][..]);
    prop_oneof![Just(SuperTriangle::Infinite), scales.prop_map(SuperTriangle::Finite)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_order_changes_nothing(points in point_sets(), kind in super_triangles()) {
        let result = silent(&points, kind, Order::Given);
        prop_assert_eq!(&result, &silent(&points, kind, Order::Spatial));
        let is_repeat = |&index: &u32| points[..index as usize].contains(&points[index as usize]);
        let repeats: Vec<u32> = (0..points.len() as u32).filter(is_repeat).collect();
        prop_assert_eq!(result.duplicates, repeats);
    }

    #[test]
    fn edges_are_the_sides_of_triangles_or_a_path(points in point_sets(), kind in super_triangles()) {
        let result = silent(&points, kind, Order::Spatial);
        let sides = result.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
        let mut edges: Vec<[u32; 2]> = sides.collect();
        if kind == SuperTriangle::Infinite && edges.is_empty() {
            let line = triangulate(bytemuck::cast_slice(&points)).unwrap().hull;
            edges.extend(line.windows(2).map(|pair| [pair[0], pair[1]]));
        }
        let edges: BTreeSet<_> = edges.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect();
        prop_assert_eq!(result.edges, Vec::from_iter(edges));
    }

    #[test]
    fn finite_corners_enclose_every_point(points in point_sets(), kind in super_triangles()) {
        if let Some([left, right, apex]) = kind.corners(&points) {
            for (a, b) in [(left, apex), (apex, right), (right, left)] {
                prop_assert!(points.iter().all(|&p| exact::side(a, b, p).is_lt()));
            }
        }
    }

    #[test]
    fn the_events_rebuild_the_triangles(points in point_sets(), kind in super_triangles()) {
        let n = points.len() as u32;
        let mut standing = BTreeSet::from([[n, n + 2, n + 1]]);
        let (mut vertex, mut holder, mut balance) = (0, None, 0);
        let result = network(&points, kind, Order::Given, &mut |event| match event {
            Event::Enclosed { order, .. } => assert!(order.iter().copied().eq(0..n)),
            Event::Inserting(next) => vertex = next,
            Event::Walked(triangle) => {
                assert!(standing.contains(&lowest_first(triangle)));
                holder = Some(triangle);
            }
            Event::Merged(earlier) => assert_eq!(points[earlier as usize], points[vertex as usize]),
            Event::Tested { triangle, bad } => {
                assert!(holder.take().is_none_or(|holder| holder == triangle && bad));
                assert!(standing.contains(&lowest_first(triangle)));
                if bad {
                    standing.remove(&lowest_first(triangle));
                    balance -= 1;
                }
            }
            Event::Joined([from, to]) => {
                standing.insert(lowest_first([from, to, vertex]));
                balance += 1;
            }
            Event::Inserted => assert_eq!(std::mem::take(&mut balance), 2),
        });
        standing.retain(|triangle| triangle.iter().all(|&vertex| vertex < n));
        prop_assert_eq!(result.triangles, Vec::from_iter(standing));
    }
}

#[test]
fn the_tutorials_triangle_loses_a_point_and_a_larger_one_keeps_it() {
    let xs = [40.0, 75.0, 81.0, 59.0, 50.0, 3.0, 46.0, 44.0, 83.0, 10.0];
    let ys = [21.0, 60.0, 50.0, 58.0, 22.0, 88.0, 41.0, 19.0, 41.0, 77.0];
    let points: Vec<Point> = xs.into_iter().zip(ys).map(|(x, y)| point(x, y)).collect();
    let run = |kind| silent(&points, kind, Order::Given);

    let corners = [point(-79.0, 18.0), point(165.0, 18.0), point(43.0, 158.0)];
    assert_eq!(SuperTriangle::Finite(1.0).corners(&points), Some(corners));
    let joined = BTreeSet::from_iter(run(SuperTriangle::Finite(1.0)).edges.into_flattened());
    assert_eq!(joined, (0..10).filter(|&index| index != 5).collect());
    assert_eq!(run(SuperTriangle::Finite(1e6)), run(SuperTriangle::Infinite));
}
