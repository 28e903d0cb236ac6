#[path = "support/seeded.rs"]
mod seeded;

use std::collections::BTreeSet;

use dungeonscope::geometry::Point;
use dungeonscope::node_map::{Curves, Event, Kind, Node, generate};
use dungeonscope::paint::{View, cause_at};
use dungeonscope::{NodeMap, NodeMapOptions, Recipe, generate_node_map, story};
use proptest::prelude::*;

fn sized(seed: u32, nodes: u32) -> NodeMapOptions {
    NodeMapOptions { seed, nodes, ..Default::default() }
}

fn on_curves(seed: u32, nodes: u32, curves: &[&[[f64; 2]]]) -> NodeMapOptions {
    let curves = Curves::Given(curves.iter().map(|curve| curve.to_vec()).collect());
    NodeMapOptions { curves, ..sized(seed, nodes) }
}

/// Coordinates are whole, so these tests are exact.
type Spot = [i128; 2];

fn spot(node: &Node) -> Spot {
    assert_eq!((node.x.fract(), node.y.fract()), (0.0, 0.0));
    [node.x as i128, node.y as i128]
}

fn dot(from: Spot, a: Spot, b: Spot) -> i128 {
    (a[0] - from[0]) * (b[0] - from[0]) + (a[1] - from[1]) * (b[1] - from[1])
}

fn cross(from: Spot, a: Spot, b: Spot) -> i128 {
    (a[0] - from[0]) * (b[1] - from[1]) - (a[1] - from[1]) * (b[0] - from[0])
}

fn squared(a: Spot, b: Spot) -> i128 {
    dot(a, b, b)
}

fn crosses([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> bool {
    let parts = |from, to, p, q| cross(from, to, p).signum() * cross(from, to, q).signum() < 0;
    parts(a, b, c, d) && parts(c, d, a, b)
}

fn runs_through([a, b]: [Spot; 2], node: Spot) -> bool {
    let is_beside = dot(a, b, node) > 0 && dot(b, a, node) > 0;
    is_beside && cross(a, b, node).saturating_pow(2) < 90 * 90 * squared(a, b)
}

/// Every pair, shortest first. Ties go by coordinates.
fn all_pairs(spots: &[Spot]) -> Vec<[usize; 2]> {
    let mut pairs: Vec<_> = (0..spots.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    pairs.sort_by_cached_key(|pair| {
        let [a, b] = pair.map(|end| spots[end]);
        (squared(a, b), a.min(b), a.max(b))
    });
    pairs
}

/// The tree and then the nearby links, by brute force.
fn expected_links(spots: &[Spot], options: &NodeMapOptions) -> Vec<([usize; 2], bool)> {
    let pairs = all_pairs(spots);
    let mut sets: Vec<usize> = (0..spots.len()).collect();
    let mut links = Vec::new();
    for &pair in &pairs {
        let [kept, gone] = pair.map(|end| sets[end]);
        if kept != gone {
            sets.iter_mut().filter(|set| **set == gone).for_each(|set| *set = kept);
            links.push((pair, true));
        }
    }
    let ends = |pair: [usize; 2]| pair.map(|end| spots[end]);
    for &pair in &pairs {
        let [a, b] = ends(pair);
        let degree = |end| links.iter().filter(|(link, _)| link.contains(end)).count();
        if squared(a, b) as f64 <= options.link_distance.powi(2)
            && pair.iter().all(|end| degree(end) < options.max_links as usize)
            && links.iter().all(|&(link, _)| link != pair && !crosses([a, b], ends(link)))
            && spots.iter().all(|&node| !runs_through([a, b], node))
        {
            links.push((pair, false));
        }
    }
    links
}

/// Makes a map, and panics unless all that always holds of one does.
fn checked(options: &NodeMapOptions) -> NodeMap {
    let map = generate_node_map(options).unwrap();
    let NodeMap { nodes, frame, .. } = &map;
    assert_eq!(nodes.len(), options.nodes as usize);
    let spots: Vec<Spot> = nodes.iter().map(spot).collect();
    let (start, boss) = (map.start as usize, map.boss as usize);
    assert_eq!(nodes[start].kind, Kind::Battle);
    assert!(frame.x <= 0.0 && frame.x + frame.width >= 1920.0);
    assert!(frame.y <= 0.0 && frame.y + frame.height >= 1080.0);

    let links: Vec<_> =
        map.links.iter().map(|link| (link.nodes.map(|end| end as usize), link.tree)).collect();
    assert_eq!(links, expected_links(&spots, options), "{options:?}");
    for (index, node) in nodes.iter().enumerate() {
        assert_eq!(node.kind == Kind::Boss, index == boss);
        if node.kind == Kind::Battle {
            assert!((1..=5).contains(&node.map_id));
            assert!(squared(spots[boss], spots[index]) <= squared(spots[boss], spots[start]));
        } else {
            assert_eq!(node.map_id, 0);
        }
        assert!((frame.x + 90.0..=frame.x + frame.width - 90.0).contains(&node.x));
        assert!((frame.y + 90.0..=frame.y + frame.height - 90.0).contains(&node.y));
        assert!(spots[..index].iter().all(|&other| squared(other, spots[index]) >= 160 * 160));
        let own = links.iter().filter(|(link, _)| link.contains(&index));
        let others: Vec<u32> = own.map(|([a, b], _)| (a + b - index) as u32).collect();
        assert_eq!(node.neighbors, others);
    }

    // The tree's links are held to the same as the added ones.
    let lines: Vec<_> = links.iter().map(|(link, _)| link.map(|end| spots[end])).collect();
    for (index, &line) in lines.iter().enumerate() {
        assert!(lines[..index].iter().all(|&other| !crosses(line, other)));
        assert!(spots.iter().all(|&node| !runs_through(line, node)));
    }
    map
}

/// From curves that are one point, up to ones far longer than their nodes need.
fn any_curves() -> impl Strategy<Value = Curves> {
    let curves = prop::collection::vec(prop::collection::vec([-3..=3, -3..=3], 2..7), 1..5);
    let scale = prop::sample::select(vec![0.0, 1e-300, 0.3, 40.0, 300.0, 5000.0, 3e6]);
    let given = (curves, scale).prop_map(|(curves, scale)| {
        let scaled = |curve: &Vec<[i32; 2]>| {
            curve.iter().map(|control| control.map(|n| 500.0 + scale * f64::from(n))).collect()
        };
        Curves::Given(curves.iter().map(scaled).collect())
    });
    prop_oneof![(1..=16u32).prop_map(Curves::Count), given]
}

proptest! {
    #![proptest_config(seeded::seeded(2000))]

    #[test]
    fn any_options_make_a_valid_map(
        seed: u32,
        nodes in 2..50u32,
        curves in any_curves(),
        link_distance in prop_oneof![Just(0.0), Just(2000.0), 0.0..900.0],
        max_links in prop_oneof![Just(32), 0..8u32],
    ) {
        let map = checked(&NodeMapOptions { seed, nodes, curves, link_distance, max_links });
        let curves = Curves::Given(map.curves.clone());
        let again = generate_node_map(&NodeMapOptions { curves, ..map.options }).unwrap();
        prop_assert_eq!(again.nodes, map.nodes);
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_hundred_thousand_seeds() {
    for seed in 0..100_000 {
        let curves = Curves::Count(1 + seed % 7);
        checked(&NodeMapOptions { curves, ..sized(seed, 2 + seed % 40) });
    }
}

#[test]
fn the_default_map_follows_the_arch_inside_the_frame() {
    for seed in 0..2000 {
        let NodeMap { curves, frame, .. } = checked(&sized(seed, 10));
        assert_eq!(curves, [[[480.0, 540.0], [960.0, 54.0], [1440.0, 540.0]]]);
        assert_eq!([frame.x, frame.y, frame.width, frame.height], [0.0, 0.0, 1920.0, 1080.0]);
    }
}

#[test]
fn the_smallest_maps_start_with_a_battle() {
    let mut conversions = 0;
    for options in (0..1000).flat_map(|seed| [sized(seed, 2), sized(seed, 3)]) {
        checked(&options);
        generate(&options, &mut |event| {
            conversions += u32::from(matches!(event, Event::Started { converted: true, .. }));
        })
        .unwrap();
    }
    assert!(conversions > 0);
}

#[test]
fn counts_past_a_byte_are_kept() {
    checked(&sized(1, 256));
    checked(&sized(2, 300));
    checked(&NodeMapOptions { curves: Curves::Count(16), ..sized(3, 300) });
}

#[test]
fn the_farthest_curves_work() {
    checked(&on_curves(1, 30, &[&[[-1e9, -1e9], [1e9, 1e9]]]));
    checked(&on_curves(2, 30, &[&[[1e9; 2]; 32], &[[-1e9; 2]; 2]]));
    checked(&on_curves(3, 2, &[&[[0.0, 0.0], [900.0, 0.0]][..]; 256]));
}

#[test]
fn anchors_lie_at_equal_arc_length() {
    // Along this line, equal steps of t would crowd the start.
    let options = on_curves(1, 5, &[&[[0.0, 0.0], [0.0, 0.0], [4000.0, 0.0]]]);
    let mut anchors = Vec::new();
    generate(&options, &mut |event| {
        if let Event::Anchored { anchor, .. } = event {
            anchors.push(anchor.x.round());
        }
    })
    .unwrap();
    assert_eq!(anchors, [0.0, 1000.0, 2000.0, 3000.0, 4000.0]);
}

#[test]
fn a_crowd_takes_few_tries_and_leaves_no_strays() {
    for options in [sized(1, 5000), on_curves(1, 5000, &[&[[0.0; 2]; 2]])] {
        let mut tries = 0;
        let count = &mut |event: Event| tries += u32::from(matches!(event, Event::Tried { .. }));
        let map = generate(&options, count).unwrap();
        assert!(tries < 20 * options.nodes, "{tries}");
        let lengths = map.links.iter().map(|link| {
            let [a, b] = link.nodes.map(|end| spot(&map.nodes[end as usize]));
            squared(a, b).isqrt()
        });
        let longest = lengths.max().unwrap();
        assert!(longest <= 500, "{longest}");
    }
}

#[test]
fn kinds_follow_their_odds() {
    let nodes = generate_node_map(&sized(1, 20_000)).unwrap().nodes;
    // With the boss rolled again, 1 node in 9 is a reward, and 8 in 45 have each map.
    for map_id in 0..=5 {
        let share = nodes.iter().filter(|node| node.map_id == map_id).count() as f64 / 20_000.0;
        let odds = if map_id == 0 { 1.0 / 9.0 } else { 8.0 / 45.0 };
        assert!((share - odds).abs() < 0.01, "map {map_id}: {share}");
    }
}

#[test]
fn link_options_move_no_node() {
    let few = checked(&NodeMapOptions { link_distance: 0.0, ..sized(4, 40) });
    let many = checked(&NodeMapOptions { link_distance: 900.0, max_links: 8, ..sized(4, 40) });
    let stops = |map: &NodeMap| -> Vec<_> {
        map.nodes.iter().map(|node| (spot(node), node.kind, node.map_id)).collect()
    };
    assert_eq!(stops(&few), stops(&many));
    assert_eq!((few.links.len(), &few.links[..]), (39, &many.links[..39]));
}

#[test]
fn facts_count_the_map() {
    let map = checked(&on_curves(1, 6, &[&[[0.0, 0.0], [9000.0, 0.0]]]));
    let way = f64::from(map.start.abs_diff(map.boss));
    let facts = map.facts();
    assert_eq!(facts[0].1 + facts[1].1, 5.0);
    assert_eq!(facts[2..], [("loops", 0.0), ("deadEnds", 2.0), ("way", way)]);
}

#[test]
fn bad_options_are_refused_by_name() {
    let line = [[0.0, 0.0], [9.0, 9.0]];
    for (options, option, code) in [
        (sized(1, 1), "nodes", "rule"),
        (sized(1, 50_001), "nodes", "rule"),
        (NodeMapOptions { link_distance: f64::NAN, ..sized(1, 9) }, "linkDistance", "rule"),
        (NodeMapOptions { max_links: 33, ..sized(1, 9) }, "maxLinks", "rule"),
        (NodeMapOptions { curves: Curves::Count(0), ..sized(1, 9) }, "curves", "rule"),
        (on_curves(1, 9, &[]), "curves", "curveSize"),
        (on_curves(1, 9, &[&line, &line[..1]]), "curves", "curveSize"),
        (on_curves(1, 9, &[&[[0.0; 2]; 33]]), "curves", "curveSize"),
        (on_curves(1, 9, &[&line[..]; 257]), "curves", "curveSize"),
        (on_curves(1, 9, &[&[[0.0, f64::NAN], [9.0, 9.0]]]), "curves", "curveRange"),
        (on_curves(1, 9, &[&[[0.0, 0.0], [-2e9, 9.0]]]), "curves", "curveRange"),
    ] {
        let error = generate_node_map(&options).unwrap_err();
        assert_eq!((error.option.as_str(), error.code), (option, code));
    }
}

#[test]
fn a_click_on_a_node_or_a_link_leads_to_the_step_that_made_it() {
    let mut told = BTreeSet::new();
    for seed in 0..60 {
        let options = sized(seed, 2 + seed % 15);
        let map = checked(&options);
        let (_, timeline) = story::record(&Recipe::NodeMap(options)).unwrap();
        let mut cause = |at: Point, subject: &[u32]| {
            let view = View { size: Point::default(), scale: 1.0, center: at };
            let step = cause_at(&timeline, timeline.last_step(), at, 1.0, &view).unwrap();
            let caption = &timeline.steps()[step as usize].caption;
            let named = timeline.values(caption).iter().map(|&value| value as u32);
            assert!(named.take(subject.len()).eq(subject.iter().copied()), "{}", caption.key);
            told.insert(caption.key);
            caption.key
        };
        for (index, node) in (0..).zip(&map.nodes) {
            cause(node.position(), &[index]);
            assert_eq!(cause(Point { x: node.x - 45.0, y: node.y }, &[index]), "nodeMap.placed");
        }
        for link in &map.links {
            let [a, b] = link.nodes.map(|end| map.nodes[end as usize].position());
            // A short link can lie under a tag or a large disc.
            if a.distance(b) > 170.0 {
                let key = cause(a.lerp(b, 0.5), &link.nodes);
                assert_eq!(key, if link.tree { "graph.take" } else { "nodeMap.link" });
            }
        }
    }
    for key in ["isBattle", "isReward", "isBoss", "lastIsBoss", "started", "link"] {
        assert!(told.contains(format!("nodeMap.{key}").as_str()), "{key}");
    }
}
