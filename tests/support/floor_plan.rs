//! What always holds for a floor plan, checked without the generator's code.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dungeonscope::floor_plan::{DOOR, FLOOR, RoomKind, VOID, WALL};
use dungeonscope::tile_map::TileMap;
use dungeonscope::{FloorPlan, FloorPlanOptions, Map, generate_floor_plan};

type Spot = [i64; 2];

/// In the order of `Side`.
const STEPS: [Spot; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// Makes a plan, and panics unless it is valid.
pub fn checked(options: &FloorPlanOptions) -> FloorPlan {
    let plan = generate_floor_plan(options).unwrap();
    assert_eq!((plan.rooms.len() as u32, &plan.options), (options.rooms, options));
    check_cells(&plan);
    check_doors(&plan);
    check_distances(&plan);
    check_kinds(&plan);
    check_tiles(&plan);
    plan
}

/// How many cell sides each touching pair of rooms shares.
pub fn contacts(plan: &FloorPlan) -> BTreeMap<[u32; 2], usize> {
    let mut contacts = BTreeMap::new();
    for (room, index) in plan.rooms.iter().zip(0..) {
        for other in room.cells.iter().flat_map(|&cell| around(plan, spot(cell))) {
            if index < other {
                *contacts.entry([index, other]).or_default() += 1;
            }
        }
    }
    contacts
}

fn spot(at: [u32; 2]) -> Spot {
    at.map(i64::from)
}

fn add([x, y]: Spot, [dx, dy]: Spot) -> Spot {
    [x + dx, y + dy]
}

fn room_at(plan: &FloorPlan, [x, y]: Spot) -> Option<u32> {
    let columns = i64::from(plan.columns);
    let inside = (0..columns).contains(&x) && (0..plan.rows.into()).contains(&y);
    inside.then(|| plan.cells[(y * columns + x) as usize])?.try_into().ok()
}

fn around(plan: &FloorPlan, cell: Spot) -> impl Iterator<Item = u32> {
    STEPS.into_iter().filter_map(move |step| room_at(plan, add(cell, step)))
}

fn check_cells(plan: &FloorPlan) {
    assert_eq!(plan.cells.len() as u32, plan.columns * plan.rows);
    let filled: BTreeSet<_> = plan.rooms.iter().flat_map(|room| &room.cells).collect();
    assert_eq!(filled.len(), plan.rooms.iter().map(|room| room.cells.len()).sum::<usize>());
    assert_eq!(filled.len(), plan.cells.iter().filter(|&&room| room != -1).count());
    let size = plan.options.tiles_per_cell;
    for (room, index) in plan.rooms.iter().zip(0..) {
        for &cell in &room.cells {
            assert_eq!(room_at(plan, spot(cell)), Some(index));
            // Within two by two cells, this is being in one piece.
            assert!(room.cells.len() == 1 || around(plan, spot(cell)).any(|other| other == index));
        }
        for (axis, first, length) in [(0, room.x, room.width), (1, room.y, room.height)] {
            let lines = || room.cells.iter().map(|cell| cell[axis]);
            let (least, most) = (lines().min().unwrap(), lines().max().unwrap());
            assert!(most - least < 2);
            assert_eq!((first, first + length), (least * size, (most + 1) * size));
        }
    }
}

fn check_doors(plan: &FloorPlan) {
    let mut joined: Vec<_> = plan.doors.iter().map(|door| door.rooms).collect();
    joined.sort();
    assert_eq!(joined, contacts(plan).into_keys().collect::<Vec<_>>(), "one door per pair");
    assert_eq!(plan.rooms.iter().map(|room| room.neighbors.len()).sum::<usize>(), 2 * joined.len());
    assert_eq!(plan.door_tiles.len(), 2 * joined.len());

    let size = plan.options.tiles_per_cell;
    for (index, tile) in plan.door_tiles.iter().enumerate() {
        let (door, half) = (plan.doors[index / 2], index % 2);
        let (twin, out) = (plan.door_tiles[index ^ 1], STEPS[tile.direction as usize]);
        assert_eq!((tile.twin as usize, tile.room), (index ^ 1, door.rooms[half]));
        assert!(plan.rooms[tile.room as usize].neighbors.contains(&twin.room));
        assert_eq!([tile.x / size, tile.y / size], door.cells[half]);
        assert_eq!(room_at(plan, spot(door.cells[half])), Some(tile.room));
        assert_eq!(add(spot([tile.x, tile.y]), out), spot([twin.x, twin.y]), "twins face");
        assert_eq!(add(spot(tile.arrival), out), spot([tile.x, tile.y]));
        assert_eq!(if out[0] == 0 { tile.x } else { tile.y } % size, size / 2, "mid-wall");
    }
}

fn check_distances(plan: &FloorPlan) {
    let mut distances = vec![None; plan.rooms.len()];
    let mut queue = VecDeque::from([(plan.start as usize, 0)]);
    while let Some((room, distance)) = queue.pop_front() {
        if distances[room].is_none() {
            distances[room] = Some(distance);
            queue.extend(plan.rooms[room].neighbors.iter().map(|&to| (to as usize, distance + 1)));
        }
    }
    let stated: Vec<_> = plan.rooms.iter().map(|room| Some(room.distance)).collect();
    assert_eq!(distances, stated, "connected");
}

fn check_kinds(plan: &FloorPlan) {
    let room = |index: u32| &plan.rooms[index as usize];
    let of_kind = |kind| plan.rooms.iter().filter(move |room| room.kind == kind);
    assert_eq!((room(plan.start).kind, of_kind(RoomKind::Start).count()), (RoomKind::Start, 1));
    if plan.rooms.len() == 1 {
        return assert_eq!(plan.start, plan.boss);
    }
    let boss = room(plan.boss);
    assert_eq!((boss.kind, boss.neighbors.len()), (RoomKind::Boss, 1));
    assert!(plan.rooms.len() == 2 || boss.distance > 1, "the boss touches the start");
    for y in -1..=i64::from(plan.rows) {
        for x in (-1..=i64::from(plan.columns)).filter(|&x| room_at(plan, [x, y]).is_none()) {
            let mut touched = around(plan, [x, y]).filter(|&other| other != plan.boss);
            let Some(host) = touched.next() else { continue };
            if touched.all(|other| other == host) && room(host).kind != RoomKind::Secret {
                assert!(room(host).distance < boss.distance, "the boss could be farther");
            }
        }
    }

    for kind in [RoomKind::Boss, RoomKind::Treasure, RoomKind::Shop, RoomKind::Secret] {
        assert!(of_kind(kind).count() <= 1);
    }
    let rewards: Vec<_> = of_kind(RoomKind::Treasure).chain(of_kind(RoomKind::Shop)).collect();
    assert!(rewards.iter().all(|room| room.neighbors.len() == 1));
    assert!(rewards.len() == 2 || of_kind(RoomKind::Normal).all(|room| room.neighbors.len() > 1));
    for secret in of_kind(RoomKind::Secret) {
        assert!(secret.cells.len() == 1 && secret.neighbors.len() >= 3);
        assert!(secret.neighbors.iter().all(|&other| room(other).kind == RoomKind::Normal));
    }
}

/// A room's tile is floor when all eight around it are the room's too, and otherwise wall or door.
fn check_tiles(plan: &FloorPlan) {
    let size = i64::from(plan.options.tiles_per_cell);
    let owner = |tile: Spot| room_at(plan, tile.map(|line| line.div_euclid(size)));
    let is_floor = |tile: Spot| {
        [[-1, -1], [1, -1], [-1, 1], [1, 1]].iter().all(|&to| owner(add(tile, to)) == owner(tile))
    };
    let [columns, rows] = plan.tile_size();
    let mut tiles = vec![VOID; (columns * rows) as usize];
    let mut cover = |x: u32, y: u32, room: u32, code: u8| {
        assert_eq!((owner(spot([x, y])), is_floor(spot([x, y]))), (Some(room), code == FLOOR));
        let before = std::mem::replace(&mut tiles[(y * columns + x) as usize], code);
        assert_eq!(before, VOID, "covered twice");
    };
    for (blocks, code) in [(&plan.floors, FLOOR), (&plan.walls, WALL)] {
        for block in blocks {
            assert!(block.width > 0 && block.height > 0);
            for y in block.y..block.y + block.height {
                (block.x..block.x + block.width).for_each(|x| cover(x, y, block.room, code));
            }
        }
    }
    plan.door_tiles.iter().for_each(|door| cover(door.x, door.y, door.room, DOOR));
    let cells = plan.cells.iter().filter(|&&room| room != -1).count() as i64;
    assert_eq!(tiles.iter().filter(|&&tile| tile != VOID).count() as i64, cells * size * size);
    assert_eq!(tiles, TileMap::new(&Map::FloorPlan(plan.clone())).unwrap().tiles);
    assert!(plan.floors.len() <= 2 * plan.rooms.len(), "few floor rectangles");
    assert!(plan.walls.len() <= 8 * plan.rooms.len() + plan.door_tiles.len(), "few wall ones");

    let arrivals = plan.door_tiles.iter().map(|door| (door.arrival, door.room));
    for (tile, room) in arrivals.chain(plan.rooms.iter().map(|room| room.center).zip(0..)) {
        assert_eq!((owner(spot(tile)), is_floor(spot(tile))), (Some(room), true));
    }
}
