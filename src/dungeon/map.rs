//! A finished dungeon.

use serde::{Deserialize, Serialize};

use super::DungeonOptions;
use crate::algorithm::{Algorithm, Facts};
use crate::geometry::Rect;
use crate::graph::dead_ends;
use crate::grid::{Side, index_of};

/// Rooms and corridors on a grid of tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dungeon {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: DungeonOptions,
    pub columns: u32,
    pub rows: u32,
    /// The number of a [`Tile`] for each tile, row by row.
    pub tiles: Vec<u8>,
    /// From the largest down.
    pub rooms: Vec<Room>,
    /// In the order of their rooms.
    pub doors: Vec<Door>,
    /// The rooms that each corridor was dug for. The first `rooms.len() - 1` are the tree.
    pub connections: Vec<[u32; 2]>,
    /// The room at one end of a longest walk in the tree.
    pub entrance: u32,
    /// The room at its other end.
    pub exit: u32,
    /// The tile in the middle of the entrance.
    pub start: [u32; 2],
    /// The tile in the middle of the exit.
    pub goal: [u32; 2],
}

/// What a number in [`Dungeon::tiles`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    Void = 0,
    Wall = 1,
    Room = 2,
    Corridor = 3,
    Door = 4,
}

impl Tile {
    /// Reads a row-major grid of tiles' numbers. All is void beyond it.
    pub(crate) fn at(tiles: &[u8], columns: u32, at: [u32; 2]) -> Self {
        let kinds = [Self::Void, Self::Wall, Self::Room, Self::Corridor, Self::Door];
        let tile = || kinds.get(usize::from(*tiles.get(index_of(at, columns)?)?));
        tile().copied().unwrap_or(Self::Void)
    }

    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Void | Self::Wall)
    }
}

/// A room's floor. Its wall is the ring of tiles around that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub kind: RoomKind,
    /// The rooms that it has a connection with.
    pub neighbors: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomKind {
    Normal,
    /// Also the kind of a dungeon's only room.
    Entrance,
    Exit,
}

/// A tile in a room's wall, with the room's floor on one side and a corridor on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub x: u32,
    pub y: u32,
    pub room: u32,
    /// The wall that it is in, and so the direction that leads out of the room.
    pub side: Side,
}

impl Room {
    /// Its floor, where a tile is one unit wide.
    pub fn floor(&self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }

    pub fn middle_tile(&self) -> [u32; 2] {
        [self.x.saturating_add(self.width / 2), self.y.saturating_add(self.height / 2)]
    }

    /// The tiles of one of its walls, without the corners.
    pub(super) fn wall(&self, side: Side) -> impl Iterator<Item = [u32; 2]> + use<> {
        let Self { x, y, width, height, .. } = *self;
        let length = if matches!(side, Side::Left | Side::Right) { height } else { width };
        (0..length).map(move |along| match side {
            Side::Left => [x - 1, y + along],
            Side::Right => [x + width, y + along],
            Side::Up => [x + along, y - 1],
            Side::Down => [x + along, y + height],
        })
    }
}

impl Dungeon {
    /// The tile at `[x, y]`. All is void beyond the grid.
    pub fn tile(&self, at: [u32; 2]) -> Tile {
        Tile::at(&self.tiles, self.columns, at)
    }

    /// How many of the connections are loops.
    pub fn loops(&self) -> usize {
        (self.connections.len() + 1).saturating_sub(self.rooms.len())
    }

    /// `rooms`, `loops`, `deadEnds`, `corridorTiles`, and the steps of the shortest `way` to the goal.
    pub fn facts(&self) -> Facts {
        let corridor_tiles = self.tiles.iter().filter(|&&tile| tile == Tile::Corridor as u8);
        vec![
            ("rooms", self.rooms.len() as f64),
            ("loops", self.loops() as f64),
            ("deadEnds", dead_ends(self.rooms.len(), self.doors.iter().map(|door| door.room))),
            ("corridorTiles", corridor_tiles.count() as f64),
            ("way", self.steps_to_goal().into()),
        ]
    }

    /// Floods the floor from the start, a wave for each step.
    fn steps_to_goal(&self) -> u32 {
        let mut is_flooded = vec![false; self.tiles.len()];
        let (mut wave, mut steps) = (vec![self.start], 0);
        while !wave.is_empty() && !wave.contains(&self.goal) {
            for tile in std::mem::take(&mut wave) {
                for [x, y] in Side::ALL.map(|side| side.beyond(tile)) {
                    let index = || (y * self.columns + x) as usize;
                    if self.tile([x, y]).is_walkable() && !is_flooded[index()] {
                        is_flooded[index()] = true;
                        wave.push([x, y]);
                    }
                }
            }
            steps += 1;
        }
        steps
    }
}
