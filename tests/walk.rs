#![cfg(feature = "export")]

use std::collections::{HashMap, HashSet};

use dungeonscope::grid::Side;
use dungeonscope::options::Value;
use dungeonscope::tile_map::TileMap;
use dungeonscope::walk::{Spot, Walk};
use dungeonscope::{GraphOptions, Map, Recipe, SuperTriangle, generate_graph};

const SEEDS: u32 = 150;

fn make(algorithm: &str, options: &[(&str, u32)]) -> Map {
    let mut recipe = Recipe::named(algorithm).unwrap();
    for &(name, value) in options {
        recipe.set(name, Value::Number(value.into())).unwrap();
    }
    recipe.generate().unwrap()
}

/// A map of each kind, from the smallest up as the seed grows.
fn maps(seed: u32) -> [Map; 5] {
    [
        make("maze", &[("seed", seed), ("columns", 1 + seed % 13), ("rows", 1 + seed % 7)]),
        make("dungeon", &[("seed", seed), ("rooms", 1 + seed % 20)]),
        make(
            "floor-plan",
            &[("seed", seed), ("rooms", 1 + seed % 20), ("tilesPerCell", 3 + seed % 7)],
        ),
        make("node-map", &[("seed", seed), ("nodes", 2 + seed % 40)]),
        make("graph", &[("seed", seed), ("count", 1 + seed % 40)]),
    ]
}

/// Where one step leads from each spot, worked out from the map's data alone.
fn moves_of(map: &Map) -> HashMap<Spot, HashSet<Spot>> {
    let mut moves: HashMap<Spot, HashSet<Spot>> = HashMap::new();
    let mut add = |from: Spot, to: Spot| moves.entry(from).or_default().insert(to);
    match map {
        Map::NodeMap(map) => {
            for (index, node) in (0..).zip(&map.nodes) {
                node.neighbors.iter().for_each(|&next| _ = add(index, next));
            }
        }
        Map::Graph(graph) => {
            for edge in graph.tree.chunks(2).chain(graph.loops.chunks(2)) {
                add(edge[0], edge[1]);
                add(edge[1], edge[0]);
            }
        }
        _ => {
            let tiles = TileMap::new(map).unwrap();
            let all = (0..tiles.rows).flat_map(|y| (0..tiles.columns).map(move |x| [x, y]));
            for (from, side) in all.flat_map(|tile| Side::ALL.map(|side| (tile, side))) {
                if let Some([from, to]) = tile_move(map, &tiles, from, side) {
                    add(from, to);
                }
            }
        }
    }
    moves
}

fn tile_move(map: &Map, tiles: &TileMap, from: [u32; 2], side: Side) -> Option<[Spot; 2]> {
    let next = side.beyond(from);
    if !tiles.tile(from).is_walkable() || !tiles.tile(next).is_walkable() {
        return None;
    }
    if let Map::Maze(maze) = map {
        let is_cell = from[0] % 2 == 1 && from[1] % 2 == 1;
        return is_cell
            .then(|| [from, side.beyond(next)].map(|[x, y]| y / 2 * maze.columns + x / 2));
    }
    let twin = tiles.doors.iter().find(|door| [door.x, door.y] == next).and_then(|door| door.twin);
    let to = twin.map_or(next, |twin| tiles.doors[twin as usize].arrival);
    Some([from, to].map(|[x, y]| y * tiles.columns + x))
}

/// By relaxing every move until nothing changes, which shares nothing with the walker's search.
fn distances(moves: &HashMap<Spot, HashSet<Spot>>, from: Spot) -> HashMap<Spot, usize> {
    let (mut best, mut changed) = (HashMap::from([(from, 0)]), HashSet::from([from]));
    while !changed.is_empty() {
        for spot in std::mem::take(&mut changed) {
            for &next in moves.get(&spot).into_iter().flatten() {
                if best.get(&next).is_none_or(|&known| best[&spot] + 1 < known) {
                    best.insert(next, best[&spot] + 1);
                    changed.insert(next);
                }
            }
        }
    }
    best
}

fn stated_way(map: &Map) -> Option<usize> {
    map.facts().iter().find(|fact| fact.0 == "way").map(|fact| fact.1 as usize)
}

#[test]
fn the_shortest_way_can_be_walked_and_agrees_with_the_facts_and_another_search() {
    for map in (0..SEEDS).flat_map(maps) {
        let (mut walk, recipe) = (Walk::new(&map).unwrap(), map.recipe());
        let distances = distances(&moves_of(&map), walk.start());
        let way = walk.shortest_way();
        assert_eq!(way.len(), distances[&walk.goal()], "{recipe:?}");

        let mut doors_passed = 0;
        for &spot in &way {
            let room = walk.room();
            assert!(!walk.is_finished() && walk.step_to(spot), "{recipe:?}");
            doors_passed += usize::from(walk.room() != room);
        }
        assert!(walk.is_finished() && walk.choices().is_empty(), "{recipe:?}");
        assert_eq!((walk.steps(), walk.shortest_way().len()), (way.len(), way.len()));
        match map {
            // The fewest tiles may lead through more doors than the fewest.
            Map::FloorPlan(_) => assert!(Some(doors_passed) >= stated_way(&map), "{recipe:?}"),
            Map::Graph(_) => assert_eq!(distances.values().max(), Some(&way.len()), "{recipe:?}"),
            _ => assert_eq!(Some(way.len()), stated_way(&map), "{recipe:?}"),
        }
    }
}

#[test]
fn a_wanderer_can_make_just_the_moves_that_the_data_allows() {
    for (seed, map) in (0..SEEDS).flat_map(|seed| maps(seed).map(|map| (seed, map))) {
        let (mut walk, moves) = (Walk::new(&map).unwrap(), moves_of(&map));
        let mut dice = seed;
        while !walk.is_finished() && walk.steps() < 200 {
            let (at, choices) = (walk.at(), walk.choices());
            assert_eq!(HashSet::from_iter(choices.clone()), moves[&at], "{:?}", map.recipe());
            for side in Side::ALL {
                assert!(walk.beyond(side).is_some() || !walk.step(side));
            }
            assert!(!walk.step_to(at) && !walk.step_to(Spot::MAX));
            assert!(walk.at() == at && walk.is_explored(at));
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            assert!(walk.step_to(choices[(dice >> 16) as usize % choices.len()]));
        }
    }
}

#[test]
fn a_route_is_the_shortest_over_explored_ground_and_a_restart_forgets_it() {
    for map in (0..SEEDS / 5).flat_map(maps) {
        let (mut walk, mut moves) = (Walk::new(&map).unwrap(), moves_of(&map));
        let spots: Vec<Spot> = moves.keys().copied().collect();
        let explored = |walk: &Walk| spots.iter().filter(|&&spot| walk.is_explored(spot)).count();
        let (at_first, way) = (explored(&walk), walk.shortest_way());
        way[..way.len() / 2].iter().for_each(|&spot| assert!(walk.step_to(spot)));

        moves.retain(|&spot, _| walk.is_explored(spot));
        let distances = distances(&moves, walk.at());
        for &spot in spots.iter().filter(|&spot| spots.len() < 100 || spot % 11 == 0) {
            let steps = walk.route_to(spot).map(|route| route.len());
            assert_eq!(steps, distances.get(&spot).copied(), "{spot} of {:?}", map.recipe());
        }
        assert_eq!(walk.route_to(Spot::MAX), None);

        walk.restart();
        assert_eq!((walk.at(), walk.steps(), explored(&walk)), (walk.start(), 0, at_first));
    }
}

#[test]
fn a_maze_is_seen_along_straight_passages_only() {
    for seed in 0..SEEDS {
        let map = make("maze", &[("seed", seed), ("columns", 9), ("rows", 9)]);
        let Map::Maze(maze) = &map else { unreachable!() };
        let walk = Walk::new(&map).unwrap();
        for (x, y) in (0..81).map(|cell| (cell % 9, cell / 9)) {
            let is_open = |cell, side: Side| maze.doors_at(cell) & side.bit() != 0;
            let in_sight = y == 0 && (0..x).all(|x| is_open([x, 0], Side::Right))
                || x == 0 && (0..y).all(|y| is_open([0, y], Side::Down));
            assert_eq!(walk.is_explored(y * 9 + x), in_sight, "seed {seed}, cell {x},{y}");
        }
    }
}

#[test]
fn a_room_is_explored_once_it_is_entered_and_not_before() {
    for [_, dungeon, plan, ..] in (0..SEEDS / 3).map(maps) {
        for map in [dungeon, plan] {
            let (mut walk, tiles) = (Walk::new(&map).unwrap(), TileMap::new(&map).unwrap());
            let mut entered = HashSet::from([walk.room().unwrap().index]);
            for spot in walk.shortest_way() {
                walk.step_to(spot);
                entered.extend(walk.room().map(|room| room.index));
                for door in &tiles.doors {
                    let inside = tiles.index(door.arrival).unwrap() as Spot;
                    let (is, was) = (walk.is_explored(inside), entered.contains(&door.room));
                    assert_eq!(is, was, "{door:?} of {:?}", map.recipe());
                }
            }
        }
    }
}

#[test]
fn the_smallest_maps_are_finished_at_once() {
    for map in maps(0).iter().filter(|map| !matches!(map, Map::NodeMap(_))) {
        let mut walk = Walk::new(map).unwrap();
        assert!(walk.is_finished() && walk.shortest_way().is_empty());
        assert!(!Side::ALL.into_iter().any(|side| walk.step(side)));
    }
}

#[test]
fn a_graph_that_has_lost_links_still_has_a_goal_in_reach() {
    for seed in 0..SEEDS {
        let super_triangle = SuperTriangle::Finite(1.0);
        let options =
            GraphOptions { seed, count: 2 + seed % 6, super_triangle, ..Default::default() };
        let mut walk = Walk::new(&Map::Graph(generate_graph(&options).unwrap())).unwrap();
        walk.shortest_way().into_iter().for_each(|spot| assert!(walk.step_to(spot)));
        assert!(walk.is_finished(), "{options:?}");
    }
}

#[test]
fn an_empty_graph_and_a_changed_map_are_refused() {
    let refusal = |map: &Map| Walk::new(map).err().map(|error| (error.option, error.code));
    assert_eq!(refusal(&make("graph", &[("count", 0)])), Some(("map".into(), "noPoints")));
    let Map::Maze(mut maze) = make("maze", &[("seed", 1)]) else { unreachable!() };
    maze.doors[0] = 15;
    assert_eq!(refusal(&Map::Maze(maze)), Some(("map.doors".into(), "changed")));
}
