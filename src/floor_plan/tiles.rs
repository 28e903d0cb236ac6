//! From cells to tiles: walls, twin doors, and their merging into rectangles.
//!
//! Each room has its own ring of wall, so the two tiles of a door lie side by side:
//!
//! ```text
//! ##########
//! #...##...#     D  a door tile
//! #..aDDa..#     a  its arrival tile
//! #...##...#
//! ##########
//! ```

use super::board::Board;
use super::{Block, Door, DoorTile, Event, FloorPlan, FloorPlanOptions, Room};
use crate::algorithm::{Algorithm, FORMAT};
use crate::dungeon::Tile;
use crate::grid::Side;

/// The codes of a floor plan's tiles, which are the dungeon's.
pub const VOID: u8 = Tile::Void as u8;
pub const WALL: u8 = Tile::Wall as u8;
pub const FLOOR: u8 = Tile::Room as u8;
pub const DOOR: u8 = Tile::Door as u8;

/// Moves the rooms to start at row and column 0, and gives them their tiles.
pub fn lay(board: Board, options: &FloorPlanOptions) -> FloorPlan {
    let Board { mut rooms, mut doors, observe, min, max, .. } = board;
    let size = options.tiles_per_cell;
    let shift = |[x, y]: &mut [u32; 2]| (*x, *y) = (*x - min[0], *y - min[1]);
    let (columns, rows) = (max[0] - min[0] + 1, max[1] - min[1] + 1);
    let mut cells = vec![-1; (columns * rows) as usize];
    for (index, room) in rooms.iter_mut().enumerate() {
        for cell in &mut room.cells {
            shift(cell);
            cells[(cell[1] * columns + cell[0]) as usize] = index as i32;
        }
        measure(room, size);
    }

    let mut door_tiles = Vec::with_capacity(2 * doors.len());
    let mut openings = vec![Vec::new(); rooms.len()];
    for (index, door) in doors.iter_mut().enumerate() {
        door.cells.iter_mut().for_each(shift);
        for half in 0..2 {
            let tile = door_tile(door, index, half, size);
            openings[tile.room as usize].push([tile.x, tile.y]);
            door_tiles.push(tile);
        }
        observe(Event::TwinsSet { door: index as u32 });
    }

    let (mut floors, mut walls) = (Vec::new(), Vec::new());
    for (index, room) in rooms.iter().enumerate() {
        let mut tiles = room_tiles(room, &openings[index], size);
        for (tile, blocks) in [(FLOOR, &mut floors), (WALL, &mut walls)] {
            let (first, index) = (blocks.len(), index as u32);
            merge(&mut tiles, room.width as usize, tile, &mut |[x, y, width, height]| {
                blocks.push(Block { x: room.x + x, y: room.y + y, width, height, room: index });
            });
            observe(Event::Merged { room: index, tile, blocks: &blocks[first..] });
        }
    }

    FloorPlan {
        format: FORMAT,
        algorithm: Algorithm::FloorPlan,
        options: options.clone(),
        start: 0,
        boss: rooms.len() as u32 - 1,
        columns,
        rows,
        cells,
        rooms,
        doors,
        door_tiles,
        floors,
        walls,
    }
}

/// Sets a room's bounds and centre.
fn measure(room: &mut Room, size: u32) {
    let along = |axis: usize| {
        let lines = || room.cells.iter().map(|cell| cell[axis]);
        let first = lines().fold(u32::MAX, u32::min);
        let beyond = lines().filter(|&line| line > first).count();
        // Counted in half cells, the centre lies in the fuller of two lines, or between them.
        let halves = match beyond * 2 {
            doubled if doubled < room.cells.len() => 1,
            doubled if doubled == room.cells.len() => 2,
            _ => 3,
        };
        (first * size, if beyond > 0 { 2 * size } else { size }, first * size + halves * size / 2)
    };
    let ((x, width, center_x), (y, height, center_y)) = (along(0), along(1));
    (room.x, room.y, room.width, room.height) = (x, y, width, height);
    room.center = [center_x, center_y];
}

/// The tile of a door in the first or the second of its rooms.
fn door_tile(door: &Door, index: usize, half: usize, size: u32) -> DoorTile {
    let (cell, other) = (door.cells[half], door.cells[half ^ 1]);
    let (middle, last) = (size / 2, size - 1);
    let (direction, [x, y]) = match () {
        () if other[0] < cell[0] => (Side::Left, [0, middle]),
        () if other[0] > cell[0] => (Side::Right, [last, middle]),
        () if other[1] < cell[1] => (Side::Up, [middle, 0]),
        () => (Side::Down, [middle, last]),
    };
    let (x, y) = (cell[0] * size + x, cell[1] * size + y);
    let (twin, arrival) = ((2 * index + (half ^ 1)) as u32, direction.opposite().beyond([x, y]));
    DoorTile { x, y, room: door.rooms[half], direction, twin, arrival }
}

/// The tiles within a room's bounds, row by row.
fn room_tiles(room: &Room, openings: &[[u32; 2]], size: u32) -> Vec<u8> {
    let mut tiles = vec![VOID; (room.width * room.height) as usize];
    let mut paint = |[x, y, width, height]: [u32; 4], tile| {
        fill(&mut tiles, room.width, [x - room.x, y - room.y, width, height], tile);
    };
    for &[x, y] in &room.cells {
        paint([x * size, y * size, size, size], WALL);
    }
    // Every rectangle of cells within the room is floor, but for its outermost tiles.
    for &[x, y] in &room.cells {
        for [right, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let corners = [[x + right, y], [x, y + down], [x + right, y + down]];
            if corners.iter().all(|corner| room.cells.contains(corner)) {
                let (width, height) = ((right + 1) * size - 2, (down + 1) * size - 2);
                paint([x * size + 1, y * size + 1, width, height], FLOOR);
            }
        }
    }
    for &[x, y] in openings {
        paint([x, y, 1, 1], DOOR);
    }
    tiles
}

/// Greedy meshing: from the first tile that is left, reach right as far as possible, then down.
/// Calls `found` with each rectangle's `[x, y, width, height]`, and clears its tiles.
fn merge(tiles: &mut [u8], columns: usize, tile: u8, found: &mut dyn FnMut([u32; 4])) {
    for first in 0..tiles.len() {
        if tiles[first] != tile {
            continue;
        }
        let (x, y) = (first % columns, first / columns);
        let run = |row: &[u8]| row[x..].iter().take_while(|&&other| other == tile).count();
        let width = run(&tiles[y * columns..][..columns]);
        let height = tiles.chunks(columns).skip(y).take_while(|row| run(row) >= width).count();
        let rectangle = [x as u32, y as u32, width as u32, height as u32];
        fill(tiles, columns as u32, rectangle, VOID);
        found(rectangle);
    }
}

fn fill(tiles: &mut [u8], columns: u32, [x, y, width, height]: [u32; 4], tile: u8) {
    for row in y..y + height {
        tiles[(row * columns + x) as usize..][..width as usize].fill(tile);
    }
}

impl FloorPlan {
    /// Its columns and rows, in tiles.
    pub fn tile_size(&self) -> [u32; 2] {
        [self.columns, self.rows].map(|cells| cells.saturating_mul(self.options.tiles_per_cell))
    }

    /// The code of each tile, row by row, drawn from the rectangles and the door tiles.
    #[cfg(feature = "export")]
    pub(crate) fn tiles(&self) -> Vec<u8> {
        let [columns, rows] = self.tile_size();
        let mut tiles = vec![VOID; (columns * rows) as usize];
        for (blocks, tile) in [(&self.floors, FLOOR), (&self.walls, WALL)] {
            for &Block { x, y, width, height, .. } in blocks {
                fill(&mut tiles, columns, [x, y, width, height], tile);
            }
        }
        for door in &self.door_tiles {
            tiles[(door.y * columns + door.x) as usize] = DOOR;
        }
        tiles
    }
}
