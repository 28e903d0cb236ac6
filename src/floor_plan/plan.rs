//! A finished floor plan. Cells and tiles are `[x, y]` from its top left corner.

use serde::{Deserialize, Serialize};

use super::FloorPlanOptions;
use crate::algorithm::{Algorithm, Facts};
use crate::grid::Side;

/// Rooms on a grid of cells, each cell a square of `options.tiles_per_cell` tiles a side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FloorPlan {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: FloorPlanOptions,
    /// Cells across.
    pub columns: u32,
    /// Cells down.
    pub rows: u32,
    /// The room in each cell, row by row, or -1.
    pub cells: Vec<i32>,
    /// In the order they were placed.
    pub rooms: Vec<Room>,
    /// One for each pair of rooms that touch.
    pub doors: Vec<Door>,
    /// Door `i` has the tiles `2 * i` and `2 * i + 1`, in the order of its rooms.
    pub door_tiles: Vec<DoorTile>,
    /// Rectangles that cover each floor tile once, room by room.
    pub floors: Vec<Block>,
    /// Rectangles that cover each wall tile once, room by room.
    pub walls: Vec<Block>,
    pub start: u32,
    pub boss: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomKind {
    #[default]
    Normal,
    Start,
    Boss,
    Treasure,
    Shop,
    Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub kind: RoomKind,
    /// One to four cells, within a square of two by two.
    pub cells: Vec<[u32; 2]>,
    /// With `y`, `width` and `height`: its bounds in tiles, walls included.
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    /// The floor tile in its middle; for an L, in the middle of its bend.
    pub center: [u32; 2],
    /// The rooms that it shares a door with.
    pub neighbors: Vec<u32>,
    /// The fewest doors between it and the start.
    pub distance: u32,
}

/// The one door of two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// The lower index first.
    pub rooms: [u32; 2],
    /// The cell that it opens in each of them.
    pub cells: [[u32; 2]; 2],
}

/// One half of a door: a tile in a room's wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoorTile {
    pub x: u32,
    pub y: u32,
    pub room: u32,
    /// The way out of `room` through it.
    pub direction: Side,
    /// The index of the door tile that it faces.
    pub twin: u32,
    /// The floor tile just inside it, where a player who stepped on its twin arrives.
    pub arrival: [u32; 2],
}

/// A rectangle of one room's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub room: u32,
}

impl FloorPlan {
    /// `rooms`, `doors`, `loops`, `deadEnds`, and the doors on the `way` to the boss.
    pub fn facts(&self) -> Facts {
        let dead_ends = self.rooms.iter().filter(|room| room.neighbors.len() == 1).count();
        vec![
            ("rooms", self.rooms.len() as f64),
            ("doors", self.doors.len() as f64),
            ("loops", (self.doors.len() + 1).saturating_sub(self.rooms.len()) as f64),
            ("deadEnds", dead_ends as f64),
            ("way", self.rooms.get(self.boss as usize).map_or(0, |boss| boss.distance).into()),
        ]
    }
}
