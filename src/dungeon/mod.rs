//! Rooms and corridors: scatter, separate, choose, link by [`graph`], dig, wall, and add doors.

mod corridors;
mod ends;
mod map;
mod rooms;
mod separate;
mod tiles;

pub use map::{Door, Dungeon, Room, RoomKind, Tile};
pub use rooms::{Block, Verdict};

use crate::algorithm::{Algorithm, FORMAT};
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::graph::{self, GraphOptions};
use crate::options::{Rule, check, choice, options};
use corridors::Digger;
use tiles::Tiles;

const LONGEST_SIDE: u32 = 64;
/// The most that [`DungeonOptions::footprint`] may be. The grid has up to about three times that.
const MOST_FOOTPRINT: u32 = 6_000_000;

choice! {
    /// The outline that rooms are scattered in.
    pub enum ScatterShape {
        Ellipse "ellipse",
        Rectangle "rectangle",
    }
}

options! {
    /// The options of [`generate_dungeon`].
    pub struct DungeonOptions {
        /// How many rooms to keep.
        rooms "rooms": u32 = 14, Rule::Integer { min: 1, max: 10_000 }, slider 1, 100, 1;
        /// The odds that an edge outside the tree gets a corridor too.
        loop_chance "loopChance": f64 = 1.0 / 6.0, Rule::Number { min: 0, max: 1 }, slider 0, 1, 0.01;
        /// The shortest side of a room's floor, in tiles.
        min_room_size "minRoomSize": u32 = 4, Rule::Integer { min: 3, max: LONGEST_SIDE }, slider 3, 20, 1;
        /// The longest side of a room's floor, in tiles.
        max_room_size "maxRoomSize": u32 = 12, Rule::Integer { min: 3, max: LONGEST_SIDE }, slider 3, 20, 1;
        /// Tiles between rooms, beyond the three that two walls and a corridor take.
        spread "spread": u32 = 2, Rule::Integer { min: 0, max: 32 }, slider 0, 12, 1;
        shape "shape": ScatterShape = ScatterShape::Ellipse, ScatterShape::RULE;
    }
    check |options| {
        let DungeonOptions { min_room_size: min, max_room_size: max, rooms, .. } = *options;
        if min > max {
            let reason = format!("must not be above maxRoomSize, but {min} is above {max}");
            return Err(Error::new("minRoomSize", "roomSizeOrder", reason));
        }
        if options.footprint() > MOST_FOOTPRINT {
            let most = MOST_FOOTPRINT / (options.footprint() / rooms);
            let reason = format!("must be at most {most} with this maxRoomSize and spread");
            return Err(Error::new("rooms", "dungeonTooLarge", reason));
        }
        Ok(())
    }
}

impl DungeonOptions {
    /// The least distance between two floors: a wall, a corridor, a wall, and the spread.
    pub fn gap(&self) -> u32 {
        3 + self.spread
    }

    /// The tiles that the rooms would take, gaps included, if all were of the largest size.
    pub(crate) fn footprint(&self) -> u32 {
        self.rooms * (self.max_room_size + self.gap()).pow(2)
    }
}

/// What the algorithm does. Blocks are numbered as they are scattered, and tiles are `[x, y]`.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Blocks lie in a heap around (0, 0), within about `radii` of it.
    Scattered {
        blocks: &'a [Block],
        radii: Point,
    },
    /// The next block is too close to this one, which is at rest.
    Blocked(u32),
    /// It would come clear here, in one of the directions that it tries.
    Tried(Block),
    /// It takes the place that is nearest to the middle.
    Pushed(Block),
    /// The next block edges toward the middle, and comes to rest here.
    Settled(Block),
    /// The next largest block is kept as a room, or dropped.
    Judged {
        block: u32,
        verdict: Verdict,
    },
    /// The grid is laid around the rooms. The blocks' (0, 0) is at `origin` on it.
    Gridded {
        rooms: &'a [Room],
        origin: [i32; 2],
    },
    Linking(graph::Event<'a>),
    /// These pairs of rooms will get corridors: the tree, then the loops.
    Linked(&'a [[u32; 2]]),
    /// A search for a corridor between these rooms begins.
    Routing([u32; 2]),
    /// The search may leave its first room by this tile of the wall, unless a door is next to it.
    Offered {
        tile: [u32; 2],
        allowed: bool,
    },
    /// The search takes its most promising tile: `cost` so far, and at least `estimate` to go.
    Searched {
        tile: [u32; 2],
        cost: u32,
        estimate: u32,
    },
    /// The cheapest path is dug, from wall to wall. `fresh` of its tiles were rock.
    Dug {
        path: &'a [[u32; 2]],
        cost: u32,
        fresh: u32,
    },
    /// This many walls go up around a room.
    RoomWalled {
        room: u32,
        walls: u32,
    },
    /// This many walls go up along the corridor of a connection.
    CorridorWalled {
        connection: u32,
        walls: u32,
    },
    /// The gaps in a room's wall become these doors.
    DoorsSet {
        room: u32,
        doors: &'a [Door],
    },
    /// A walk of the tree reaches a room, `distance` edges from its start.
    /// It came `from` a neighbour, or from the room itself if it starts there.
    Walked {
        room: u32,
        from: u32,
        distance: u32,
    },
}

/// Makes a dungeon of rooms and corridors, in about O(n log n) for n rooms.
///
/// ```
/// use dungeonscope::dungeon::{DungeonOptions, Tile, generate_dungeon};
///
/// let dungeon = generate_dungeon(&DungeonOptions { seed: 7, rooms: 2, ..Default::default() })?;
/// assert_eq!(dungeon.connections, [[0, 1]]);
/// assert_eq!(dungeon.doors.len(), 2);
/// assert_eq!(dungeon.tile(dungeon.start), Tile::Room);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn generate_dungeon(options: &DungeonOptions) -> Result<Dungeon> {
    generate(options, &mut |_| {})
}

/// [`generate_dungeon`], reporting each step.
pub fn generate(options: &DungeonOptions, observe: &mut dyn FnMut(Event)) -> Result<Dungeon> {
    check(options)?;
    let mut rooms = place_rooms(options, observe);
    let connections = link(&rooms, options, observe)?;
    observe(Event::Linked(&connections));

    let mut tiles = Tiles::around(&rooms);
    let mut digger = Digger::new(&mut tiles, &rooms);
    let corridors: Vec<_> = connections.iter().map(|&ends| digger.dig(ends, observe)).collect();
    drop(digger);
    tiles.raise_walls(&rooms, &corridors, observe);
    let doors = tiles.set_doors(&rooms, observe);

    let (tree, loops) = connections.split_at(rooms.len() - 1);
    join(&mut rooms, tree);
    let [entrance, exit] = ends::longest_walk(&rooms, observe);
    join(&mut rooms, loops);
    rooms[exit as usize].kind = RoomKind::Exit;
    rooms[entrance as usize].kind = RoomKind::Entrance;

    Ok(Dungeon {
        format: FORMAT,
        algorithm: Algorithm::Dungeon,
        options: options.clone(),
        columns: tiles.columns,
        rows: tiles.rows,
        tiles: tiles.into_bytes(),
        start: rooms[entrance as usize].middle_tile(),
        goal: rooms[exit as usize].middle_tile(),
        rooms,
        doors,
        connections,
        entrance,
        exit,
    })
}

type Observer<'a> = &'a mut dyn FnMut(Event);

/// Scatters, separates and chooses.
pub(crate) fn place_rooms(options: &DungeonOptions, observe: Observer) -> Vec<Room> {
    let (heap, spots) = rooms::scatter(options, observe);
    let blocks = separate::separate(&heap, &spots, options, observe);
    rooms::choose(&blocks, options.rooms, observe)
}

/// The pairs of rooms to join: the minimum spanning tree of their centres, then the loops.
fn link(rooms: &[Room], options: &DungeonOptions, observe: Observer) -> Result<Vec<[u32; 2]>> {
    let centers = rooms.iter().map(|room| room.floor().center());
    let options = GraphOptions {
        seed: options.seed,
        count: 0,
        points: Some(centers.flat_map(|center| [center.x, center.y]).collect()),
        loop_chance: options.loop_chance,
        super_triangle: crate::SuperTriangle::Infinite,
    };
    let graph = graph::generate(&options, &mut |event| observe(Event::Linking(event)))?;
    Ok(bytemuck::cast_slice(&[graph.tree, graph.loops].concat()).to_vec())
}

fn join(rooms: &mut [Room], connections: &[[u32; 2]]) {
    for &[a, b] in connections {
        rooms[a as usize].neighbors.push(b);
        rooms[b as usize].neighbors.push(a);
    }
}
