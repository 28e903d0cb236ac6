//! A maze, dungeon or floor plan as one grid of tiles: what Tiled files hold and a player walks on.

use crate::dungeon::{self, Dungeon, Tile};
use crate::error::{Error, Result};
use crate::floor_plan::{self, FloorPlan};
use crate::grid::Side;
use crate::maze::Maze;
use crate::recipe::Map;

/// Tiles are `[x, y]` from the top left corner.
///
/// A maze's cell `[x, y]` is the room tile `[2x + 1, 2y + 1]`, and each opening between two cells
/// is a corridor tile. A maze lists no rooms and no doors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    pub columns: u32,
    pub rows: u32,
    /// The number of a [`Tile`] for each tile, row by row.
    pub tiles: Vec<u8>,
    pub start: [u32; 2],
    pub goal: [u32; 2],
    /// In the order of the map's rooms.
    pub rooms: Vec<Room>,
    /// In the order of a dungeon's `doors`, or of a floor plan's `door_tiles`.
    pub doors: Vec<Door>,
}

/// The bounds of a dungeon room's floor, or of a floor plan's room with its walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    /// As the map names it, such as `entrance` or `boss`.
    pub kind: &'static str,
    /// A floor tile in its middle.
    pub center: [u32; 2],
    pub neighbors: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub x: u32,
    pub y: u32,
    pub room: u32,
    /// The way out of `room` through it.
    pub direction: Side,
    /// In a floor plan, the door that it faces. Stepping on a door leads to its twin's `arrival`.
    pub twin: Option<u32>,
    /// The floor tile just inside it.
    pub arrival: [u32; 2],
}

impl TileMap {
    /// Refuses a graph, a node map, and a map that fails [`Map::check`].
    pub fn new(map: &Map) -> Result<Self> {
        map.check()?;
        Self::of_generated(map)
    }

    /// For a map that has not left the crate since it was made.
    pub(crate) fn of_generated(map: &Map) -> Result<Self> {
        match map {
            Map::Maze(maze) => Ok(of_maze(maze)),
            Map::Dungeon(dungeon) => Ok(of_dungeon(dungeon)),
            Map::FloorPlan(plan) => Ok(of_floor_plan(plan)),
            Map::Graph(_) | Map::NodeMap(_) => Err(no_tiles(map.algorithm().word())),
        }
    }

    /// A tile's place in `tiles`, or `None` beyond the grid.
    pub fn index(&self, [x, y]: [u32; 2]) -> Option<usize> {
        (x < self.columns && y < self.rows).then(|| y as usize * self.columns as usize + x as usize)
    }

    /// All is void beyond the grid.
    pub fn tile(&self, at: [u32; 2]) -> Tile {
        Tile::at(&self.tiles, self.columns, at)
    }
}

pub(crate) fn no_tiles(algorithm: &str) -> Error {
    let reason = format!("must be a maze, dungeon or floor-plan: a {algorithm} has no tiles");
    Error::new("map", "noTiles", reason)
}

fn of_maze(maze: &Maze) -> TileMap {
    let tile_of = |cell: [u32; 2]| cell.map(|line| 2 * line + 1);
    let [columns, rows] = tile_of([maze.columns, maze.rows]);
    let mut tiles = vec![Tile::Wall as u8; (columns * rows) as usize];
    let mut set = |[x, y]: [u32; 2], tile: Tile| tiles[(y * columns + x) as usize] = tile as u8;
    for cell in (0..maze.rows).flat_map(|y| (0..maze.columns).map(move |x| [x, y])) {
        set(tile_of(cell), Tile::Room);
        for side in Side::in_mask(maze.doors_at(cell)) {
            set(side.beyond(tile_of(cell)), Tile::Corridor);
        }
    }
    let (start, goal) = (tile_of(maze.start), tile_of(maze.goal));
    TileMap { columns, rows, tiles, start, goal, rooms: Vec::new(), doors: Vec::new() }
}

fn of_dungeon(dungeon: &Dungeon) -> TileMap {
    use dungeon::RoomKind::{Entrance, Exit, Normal};
    let rooms = dungeon.rooms.iter().map(|room| {
        let dungeon::Room { x, y, width, height, .. } = *room;
        let kind = match room.kind {
            Normal => "normal",
            Entrance => "entrance",
            Exit => "exit",
        };
        Room {
            x,
            y,
            width,
            height,
            kind,
            center: room.middle_tile(),
            neighbors: room.neighbors.clone(),
        }
    });
    let doors = dungeon.doors.iter().map(|&dungeon::Door { x, y, room, side, .. }| Door {
        x,
        y,
        room,
        direction: side,
        twin: None,
        arrival: side.opposite().beyond([x, y]),
    });
    let Dungeon { columns, rows, start, goal, .. } = *dungeon;
    let (tiles, rooms, doors) = (dungeon.tiles.clone(), rooms.collect(), doors.collect());
    TileMap { columns, rows, tiles, start, goal, rooms, doors }
}

fn of_floor_plan(plan: &FloorPlan) -> TileMap {
    use floor_plan::RoomKind::{Boss, Normal, Secret, Shop, Start, Treasure};
    let rooms = plan.rooms.iter().map(|room| {
        let floor_plan::Room { x, y, width, height, .. } = *room;
        let kind = match room.kind {
            Normal => "normal",
            Start => "start",
            Boss => "boss",
            Treasure => "treasure",
            Shop => "shop",
            Secret => "secret",
        };
        Room { x, y, width, height, kind, center: room.center, neighbors: room.neighbors.clone() }
    });
    let doors = plan.door_tiles.iter().map(|door| {
        let floor_plan::DoorTile { x, y, room, direction, twin, arrival } = *door;
        Door { x, y, room, direction, twin: Some(twin), arrival }
    });
    let [columns, rows] = plan.tile_size();
    let [start, goal] = [plan.start, plan.boss].map(|room| plan.rooms[room as usize].center);
    let (tiles, rooms, doors) = (plan.tiles(), rooms.collect(), doors.collect());
    TileMap { columns, rows, tiles, start, goal, rooms, doors }
}
