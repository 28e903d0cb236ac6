#[path = "support/delaunay.rs"]
mod delaunay;
#[path = "support/seeded.rs"]
mod seeded;

use std::collections::BTreeSet;

use delaunay::{assert_delaunay, distinct_points, edges_of, sorted_triangles};
use dungeonscope::{Graph, GraphOptions, SuperTriangle, generate_graph, triangulate};
use proptest::prelude::*;

fn on_points(points: &[f64]) -> GraphOptions {
    GraphOptions { seed: 1, points: Some(points.to_vec()), ..Default::default() }
}

fn pairs(ends: &[u32]) -> Vec<[u32; 2]> {
    ends.chunks(2).map(|edge| [edge[0], edge[1]]).collect()
}

fn length(points: &[f64], edge: [u32; 2]) -> f64 {
    let [a, b] = edge.map(|index| 2 * index as usize);
    (points[a] - points[b]).hypot(points[a + 1] - points[b + 1])
}

/// The edge lengths of a minimum spanning tree over all pairs, from short to long.
fn brute_force_tree(points: &[f64]) -> Vec<f64> {
    let mut outside: Vec<_> =
        distinct_points(points).into_iter().map(|index| (index, f64::INFINITY)).collect();
    let mut lengths = Vec::new();
    while let Some((newest, reached_by)) = outside.pop() {
        lengths.extend(reached_by.is_finite().then_some(reached_by));
        outside
            .iter_mut()
            .for_each(|(index, best)| *best = best.min(length(points, [newest, *index])));
        outside.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    lengths.sort_by(f64::total_cmp);
    lengths
}

/// Makes a graph, and panics unless all that always holds of one does.
fn checked(options: &GraphOptions) -> Graph {
    let graph = generate_graph(options).unwrap();
    let Graph { points, triangles, .. } = &graph;
    assert_delaunay(points, triangles);
    assert_eq!(*triangles, sorted_triangles(&triangulate(points).unwrap().triangles).concat());

    let distinct: BTreeSet<u32> = distinct_points(points).into_iter().collect();
    let merged: Vec<u32> =
        (0..points.len() as u32 / 2).filter(|index| !distinct.contains(index)).collect();
    assert_eq!(graph.duplicates, merged);

    let (tree, loops, best) = (pairs(&graph.tree), pairs(&graph.loops), brute_force_tree(points));
    assert_eq!(tree.len(), best.len());
    let mut sets: Vec<usize> = (0..points.len() / 2).collect();
    for (&edge, best) in tree.iter().zip(best) {
        assert!((length(points, edge) / best - 1.0).abs() < 1e-12, "the tree is not minimal");
        let [kept, gone] = edge.map(|index| sets[index as usize]);
        assert_ne!(kept, gone, "the tree has a cycle");
        sets.iter_mut().filter(|set| **set == gone).for_each(|set| *set = kept);
    }
    let kept: BTreeSet<_> = tree.iter().chain(&loops).copied().collect();
    assert_eq!(kept.len(), tree.len() + loops.len(), "an edge is listed twice");
    assert!(if triangles.is_empty() {
        loops.is_empty()
    } else {
        kept.is_subset(&edges_of(triangles))
    });
    graph
}

/// The edges by their ends' coordinates, which no renumbering changes.
fn located(graph: &Graph, ends: &[u32]) -> Vec<BTreeSet<[i64; 2]>> {
    let at = |index: u32| [0, 1].map(|axis| graph.points[2 * index as usize + axis] as i64);
    pairs(ends).into_iter().map(|edge| edge.map(at).into()).collect()
}

fn grid_points() -> impl Strategy<Value = Vec<[f64; 2]>> {
    prop::collection::vec((0..6, 0..6).prop_map(|(x, y)| [f64::from(x), f64::from(y)]), 0..40)
}

proptest! {
    #![proptest_config(seeded::seeded(2000))]

    #[test]
    fn scattered_points_make_valid_graphs(seed: u32, count in 0..60u32, loop_chance in 0.0..=1.0) {
        let graph = checked(&GraphOptions { seed, count, loop_chance, ..Default::default() });
        prop_assert_eq!((graph.points.len(), graph.duplicates.len()), (2 * count as usize, 0));
    }

    #[test]
    fn ties_fall_the_same_way_in_any_order(
        (points, shuffled) in grid_points().prop_flat_map(|points| (Just(points.clone()), Just(points).prop_shuffle()))
    ) {
        let [first, second] = [points, shuffled].map(|points| checked(&on_points(&points.concat())));
        prop_assert_eq!(located(&first, &first.tree), located(&second, &second.tree));
        prop_assert_eq!(located(&first, &first.loops), located(&second, &second.loops));
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_hundred_thousand_seeds() {
    for seed in 0..100_000 {
        checked(&GraphOptions { seed, count: seed % 60, ..Default::default() });
    }
}

#[test]
fn every_count_finds_room() {
    for count in (0..400).chain([10_000, 99_999]) {
        let graph =
            generate_graph(&GraphOptions { seed: count, count, ..Default::default() }).unwrap();
        assert_eq!(graph.tree.len() / 2, count.saturating_sub(1) as usize);
    }
}

#[test]
fn a_graph_in_spatial_order_is_valid_too() {
    checked(&GraphOptions { seed: 5, count: 1500, ..Default::default() });
}

#[test]
fn hard_cases_keep_every_point() {
    let counts = |points: &[f64]| {
        let graph = checked(&GraphOptions { loop_chance: 1.0, ..on_points(points) });
        (graph.triangles.len() / 3, graph.tree.len() / 2, graph.loops.len() / 2, graph.duplicates)
    };
    assert_eq!(counts(&[0., 0., 0., 2., 1., 1., 3., 0.]), (3, 3, 3, vec![]));
    assert_eq!(counts(&[0., 0., 1., 0., 3., 1., 4., 1.]), (2, 3, 2, vec![]));
    assert_eq!(counts(&[0., 171., 0., 62., 0., 15.]), (0, 2, 0, vec![]));
    assert_eq!(counts(&[0., 0., 1., 0., 0., 1., 1., 0.]), (1, 2, 1, vec![3]));
    assert_eq!(counts(&[0., 0., 1., 0., 0., 1., -0., 0.]), (1, 2, 1, vec![3]));
}

#[test]
fn raising_the_loop_chance_only_adds_loops() {
    let at = |loop_chance| {
        checked(&GraphOptions { seed: 3, count: 300, loop_chance, ..Default::default() })
    };
    let [none, some, more, all] = [0.0, 0.2, 0.5, 1.0].map(at);
    assert_eq!((&none.points, &none.tree, none.loops.len()), (&all.points, &all.tree, 0));
    assert!(pairs(&some.loops).iter().all(|edge| pairs(&more.loops).contains(edge)));
    assert_eq!((all.tree.len() + all.loops.len()) / 2, edges_of(&all.triangles).len());
    assert!((more.loops.len() as f64 / all.loops.len() as f64 - 0.5).abs() < 0.06);
}

#[test]
fn the_tutorials_triangle_loses_a_point_until_it_grows() {
    let points = [40, 21, 75, 60, 81, 50, 59, 58, 50, 22, 3, 88, 46, 41, 44, 19, 83, 41, 10, 77]
        .map(f64::from);
    let at = |scale| {
        generate_graph(&GraphOptions {
            super_triangle: SuperTriangle::Finite(scale),
            ..on_points(&points)
        })
    };
    assert!(!at(1.0).unwrap().tree.contains(&5));
    assert_eq!(at(1000.0).unwrap().triangles, checked(&on_points(&points)).triangles);
    assert_eq!(at(0.5).unwrap_err().option, "superTriangle");
}
