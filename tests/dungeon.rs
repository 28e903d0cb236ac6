//! What always holds for a dungeon, checked from its result alone.

#[path = "support/seeded.rs"]
mod seeded;

use dungeonscope::dungeon::{
    Dungeon, DungeonOptions, Event, Room, RoomKind, ScatterShape, Tile, generate, generate_dungeon,
};
use dungeonscope::grid::Side;
use proptest::prelude::*;

fn sized(seed: u32, rooms: u32) -> DungeonOptions {
    DungeonOptions { seed, rooms, ..Default::default() }
}

fn valid(options: &DungeonOptions) -> Dungeon {
    let dungeon = generate_dungeon(options).unwrap();
    check_rooms(&dungeon);
    check_tiles(&dungeon);
    check_doors(&dungeon);
    check_connections(&dungeon);
    check_ends(&dungeon);
    dungeon
}

fn every_tile(dungeon: &Dungeon) -> impl Iterator<Item = [u32; 2]> {
    (0..dungeon.rows).flat_map(|y| (0..dungeon.columns).map(move |x| [x, y]))
}

fn count(dungeon: &Dungeon, tile: Tile) -> usize {
    dungeon.tiles.iter().filter(|&&number| number == tile as u8).count()
}

fn holds(room: &Room, [x, y]: [u32; 2]) -> bool {
    (room.x..room.x + room.width).contains(&x) && (room.y..room.y + room.height).contains(&y)
}

fn is_dug(tile: Tile) -> bool {
    matches!(tile, Tile::Corridor | Tile::Door)
}

/// The steps to each tile from `start`, over the tiles that pass a test.
fn flood(dungeon: &Dungeon, start: [u32; 2], passes: fn(Tile) -> bool) -> Vec<Option<u32>> {
    let index = |[x, y]: [u32; 2]| (y * dungeon.columns + x) as usize;
    let mut steps = vec![None; dungeon.tiles.len()];
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((tile, distance)) = queue.pop_front() {
        if passes(dungeon.tile(tile)) && steps[index(tile)].is_none() {
            steps[index(tile)] = Some(distance);
            queue.extend(Side::ALL.map(|side| (side.beyond(tile), distance + 1)));
        }
    }
    steps
}

fn check_rooms(dungeon: &Dungeon) {
    let Dungeon { options, rooms, .. } = dungeon;
    assert_eq!(rooms.len(), options.rooms as usize, "{options:?}");
    assert!(rooms.is_sorted_by_key(|room| std::cmp::Reverse(room.width * room.height)));
    let gap = 3 + options.spread;
    for (index, a) in rooms.iter().enumerate() {
        let (short, long) = (a.width.min(a.height), a.width.max(a.height));
        assert!(options.min_room_size <= short && long <= options.max_room_size, "{options:?}");
        assert!(long <= 2 * short, "a narrow room: {options:?}");
        let precedes =
            |a: &Room, b: &Room| a.x + a.width + gap <= b.x || a.y + a.height + gap <= b.y;
        assert!(rooms[..index].iter().all(|b| precedes(a, b) || precedes(b, a)), "{options:?}");
        for y in a.y..a.y + a.height {
            assert!((a.x..a.x + a.width).all(|x| dungeon.tile([x, y]) == Tile::Room));
        }
    }
    let area: u32 = rooms.iter().map(|room| room.width * room.height).sum();
    assert_eq!(count(dungeon, Tile::Room), area as usize, "{options:?}");
}

fn check_tiles(dungeon: &Dungeon) {
    let options = &dungeon.options;
    assert_eq!(dungeon.tiles.len(), (dungeon.columns * dungeon.rows) as usize);
    let steps = flood(dungeon, dungeon.start, Tile::is_walkable);
    for ([x, y], steps) in every_tile(dungeon).zip(steps) {
        let at = |dx, dy| dungeon.tile([x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]);
        let mut around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| at(dx, dy)));
        let sides = [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
        let sound = match at(0, 0) {
            Tile::Void => true,
            Tile::Wall => around.any(Tile::is_walkable),
            Tile::Room | Tile::Door => around.all(|tile| tile != Tile::Void),
            Tile::Corridor => {
                around.all(|tile| !matches!(tile, Tile::Void | Tile::Room))
                    && sides.into_iter().filter(|&tile| is_dug(tile)).count() >= 2
            }
        };
        assert!(sound, "{:?} at {x}, {y}: {options:?}", at(0, 0));
        assert_eq!(steps.is_some(), at(0, 0).is_walkable(), "{x}, {y} is cut off: {options:?}");
        let is_doubled = is_dug(at(0, 0)) && [at(1, 0), at(0, 1), at(1, 1)].into_iter().all(is_dug);
        assert!(!is_doubled, "corridors side by side at {x}, {y}: {options:?}");
    }
}

fn check_doors(dungeon: &Dungeon) {
    let Dungeon { options, doors, rooms, .. } = dungeon;
    let mut tiles: Vec<_> = doors.iter().map(|door| [door.x, door.y]).collect();
    for (door, &tile) in doors.iter().zip(&tiles) {
        assert_eq!(dungeon.tile(tile), Tile::Door);
        let inward = door.side.opposite();
        assert!(holds(&rooms[door.room as usize], inward.beyond(tile)), "{options:?}");
        for side in Side::ALL.into_iter().filter(|&side| side != inward) {
            let expected = if side == door.side { Tile::Corridor } else { Tile::Wall };
            assert_eq!(dungeon.tile(side.beyond(tile)), expected, "{door:?}: {options:?}");
        }
    }
    tiles.sort();
    tiles.dedup();
    assert_eq!([tiles.len(), doors.len()], [count(dungeon, Tile::Door); 2]);
}

/// Each connection can be walked without passing through a third room.
fn check_connections(dungeon: &Dungeon) {
    let Dungeon { options, connections, rooms, doors, .. } = dungeon;
    let mut networks = vec![None; doors.len()];
    for (network, door) in doors.iter().enumerate() {
        if networks[network].is_none() {
            let steps = flood(dungeon, [door.x, door.y], is_dug);
            for (other, known) in doors.iter().zip(&mut networks) {
                if steps[(other.y * dungeon.columns + other.x) as usize].is_some() {
                    *known = Some(network);
                }
            }
        }
    }
    let networks_of = |room| doors.iter().zip(&networks).filter(move |(door, _)| door.room == room);
    for &[a, b] in connections {
        let is_joined = networks_of(a).any(|(_, ours)| networks_of(b).any(|(_, it)| it == ours));
        assert!(is_joined, "no corridor {a}-{b}: {options:?}");
        for (room, other) in [(a, b), (b, a)] {
            let neighbors = rooms[room as usize].neighbors.iter();
            assert_eq!(neighbors.filter(|&&neighbor| neighbor == other).count(), 1);
        }
    }
    assert_eq!(rooms.iter().map(|room| room.neighbors.len()).sum::<usize>(), 2 * connections.len());
}

fn check_ends(dungeon: &Dungeon) {
    let Dungeon { options, connections, rooms, .. } = dungeon;
    let mut tree: Vec<Vec<usize>> = vec![Vec::new(); rooms.len()];
    for &[a, b] in &connections[..rooms.len() - 1] {
        tree[a as usize].push(b as usize);
        tree[b as usize].push(a as usize);
    }
    let distances_from = |start: usize| {
        let (mut distances, mut pending) = (vec![u32::MAX; rooms.len()], vec![(start, 0)]);
        while let Some((room, distance)) = pending.pop() {
            distances[room] = distance;
            let unseen = tree[room].iter().filter(|&&next| distances[next] == u32::MAX);
            pending.extend(unseen.map(|&next| (next, distance + 1)));
        }
        distances
    };
    let (entrance, exit) = (dungeon.entrance as usize, dungeon.exit as usize);
    let longest = (0..rooms.len()).flat_map(distances_from).max().unwrap();
    assert!(longest < u32::MAX, "the tree is in pieces: {options:?}");
    assert_eq!(distances_from(entrance)[exit], longest, "{options:?}");
    assert!(holds(&rooms[entrance], dungeon.start) && holds(&rooms[exit], dungeon.goal));
    for (index, room) in rooms.iter().enumerate() {
        assert_eq!(room.kind == RoomKind::Entrance, index == entrance);
        assert_eq!(room.kind == RoomKind::Exit, index == exit && exit != entrance);
    }
}

fn varied(seed: u32) -> DungeonOptions {
    let min_room_size = 3 + seed / 3 % 4;
    DungeonOptions {
        seed,
        rooms: 1 + seed % 31,
        loop_chance: [1.0 / 6.0, 0.0, 0.5, 1.0, 1.0][seed as usize % 5],
        min_room_size,
        max_room_size: min_room_size + seed % 11,
        spread: seed / 2 % 4,
        shape: [ScatterShape::Ellipse, ScatterShape::Rectangle][seed as usize % 2],
    }
}

#[test]
fn thousands_of_seeds_are_valid() {
    for seed in 0..1500 {
        valid(&sized(seed, 14));
        valid(&varied(seed));
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_seeds_are_valid() {
    for seed in 0..100_000 {
        valid(&varied(seed));
    }
}

proptest! {
    #![proptest_config(seeded::seeded(100))]
    #[test]
    fn options_at_their_extremes_are_valid(
        seed: u32,
        rooms in 1..16_u32,
        loop_chance in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        sides in prop::array::uniform2(prop_oneof![Just(3), Just(64), 3..=64_u32]),
        spread in prop_oneof![Just(0), Just(32), 0..=32_u32],
        shape in prop_oneof![Just(ScatterShape::Ellipse), Just(ScatterShape::Rectangle)],
    ) {
        let (min_room_size, max_room_size) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
        valid(&DungeonOptions { seed, rooms, loop_chance, min_room_size, max_room_size, spread, shape });
    }
}

#[test]
fn a_thousand_rooms_are_valid() {
    valid(&sized(1, 1000));
    valid(&DungeonOptions {
        loop_chance: 1.0,
        spread: 0,
        shape: ScatterShape::Rectangle,
        ..sized(2, 1000)
    });
}

#[test]
fn one_room_has_no_corridor_and_two_have_one() {
    for seed in 0..100 {
        let (one, two) = (valid(&sized(seed, 1)), valid(&sized(seed, 2)));
        assert_eq!((one.doors.len(), count(&one, Tile::Corridor)), (0, 0));
        assert_eq!((two.doors.len(), two.connections.len()), (2, 1));
    }
}

#[test]
fn impossible_options_are_refused_by_name() {
    let refusal = |options| generate_dungeon(&options).unwrap_err().to_string();
    assert!(refusal(sized(0, 0)).starts_with("rooms "));
    assert!(refusal(sized(0, 10_001)).starts_with("rooms "));
    let crossed = refusal(DungeonOptions { min_room_size: 9, max_room_size: 8, ..sized(0, 5) });
    assert!(crossed.contains("minRoomSize") && crossed.contains("maxRoomSize"), "{crossed}");
    let huge = refusal(DungeonOptions { max_room_size: 64, ..sized(0, 10_000) });
    assert!(["rooms", "maxRoomSize", "spread"].iter().all(|name| huge.contains(name)), "{huge}");
}

#[test]
fn a_corridor_goes_around_a_room_in_its_way() {
    let mut found = 0;
    for seed in 0..300 {
        // The validator walks each connection by corridors alone.
        let Dungeon { rooms, connections, .. } =
            valid(&DungeonOptions { loop_chance: 1.0, ..sized(seed, 3) });
        for [a, b] in connections {
            let [from, to] = [a, b].map(|room| rooms[room as usize].floor().center());
            let third = rooms[(3 - a - b) as usize].floor();
            found += u32::from(third.contains(from.lerp(to, 0.5)));
        }
    }
    assert!(found >= 10, "only {found} rooms were in the way");
}

#[test]
fn the_loop_chance_moves_no_room_and_only_adds_loops() {
    for seed in 0..100 {
        let [few, many] = [0.1, 0.6].map(|loop_chance| {
            generate_dungeon(&DungeonOptions { loop_chance, ..sized(seed, 20) }).unwrap()
        });
        assert!(few.rooms.iter().map(Room::floor).eq(many.rooms.iter().map(Room::floor)));
        assert!(few.connections.iter().all(|pair| many.connections.contains(pair)));
    }
}

#[test]
fn the_facts_agree_with_the_tiles() {
    for seed in 0..100 {
        let dungeon = generate_dungeon(&varied(seed)).unwrap();
        let steps = flood(&dungeon, dungeon.start, Tile::is_walkable);
        let way = steps[(dungeon.goal[1] * dungeon.columns + dungeon.goal[0]) as usize].unwrap();
        let doors_of = |room| dungeon.doors.iter().filter(|door| door.room == room).count();
        let dead_ends = (0..dungeon.options.rooms).filter(|&room| doors_of(room) == 1).count();
        assert!(dungeon.facts().contains(&("way", way.into())));
        assert!(dungeon.facts().contains(&("deadEnds", dead_ends as f64)));
    }
}

#[test]
fn ten_times_the_rooms_take_at_most_fifteen_times_the_search_and_the_grid() {
    for (loop_chance, shape) in [(1.0 / 6.0, ScatterShape::Ellipse), (1.0, ScatterShape::Rectangle)]
    {
        let [small, large] = [500, 5000].map(|rooms| {
            let (options, mut searched) =
                (DungeonOptions { loop_chance, shape, ..sized(1, rooms) }, 0);
            let mut tally =
                |event: Event| searched += usize::from(matches!(event, Event::Searched { .. }));
            [generate(&options, &mut tally).unwrap().tiles.len(), searched]
        });
        assert!(large[0] <= 15 * small[0] && large[1] <= 15 * small[1], "{small:?} {large:?}");
    }
}
