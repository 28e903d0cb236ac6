//! The grid while it is being built: floors first, then walls, then doors.

use std::ops::{Index, IndexMut};

use super::rooms::MARGIN;
use super::{Door, Event, Observer, Room, Tile};
use crate::grid::Side;

pub struct Tiles {
    pub columns: u32,
    pub rows: u32,
    tiles: Vec<Tile>,
}

impl Tiles {
    /// A grid that holds the rooms' floors and nothing else.
    pub fn around(rooms: &[Room]) -> Self {
        let columns = rooms.iter().fold(0, |most, room| most.max(room.x + room.width)) + MARGIN;
        let rows = rooms.iter().fold(0, |most, room| most.max(room.y + room.height)) + MARGIN;
        let mut grid = Self { columns, rows, tiles: vec![Tile::Void; (columns * rows) as usize] };
        for room in rooms {
            for y in room.y..room.y + room.height {
                let first = grid.number([room.x, y]);
                grid.tiles[first..first + room.width as usize].fill(Tile::Room);
            }
        }
        grid
    }

    /// A tile's place in the row-major order.
    pub fn number(&self, [x, y]: [u32; 2]) -> usize {
        (y * self.columns + x) as usize
    }

    pub fn is_corridor(&self, number: usize) -> bool {
        self.tiles[number] == Tile::Corridor
    }

    /// Turns all void that touches a floor, even by a corner, into wall.
    pub fn raise_walls(&mut self, rooms: &[Room], corridors: &[Vec<[u32; 2]>], observe: Observer) {
        for (room, &Room { x, y, width, height, .. }) in (0..).zip(rooms) {
            let walls = self.wall_in([x, y], [x + width - 1, y + height - 1]);
            observe(Event::RoomWalled { room, walls });
        }
        for (connection, path) in (0..).zip(corridors) {
            let walls = path.iter().map(|&tile| self.wall_in(tile, tile)).sum();
            observe(Event::CorridorWalled { connection, walls });
        }
    }

    /// Walls in the floor between two corner tiles, and counts the new walls.
    fn wall_in(&mut self, [left, top]: [u32; 2], [right, bottom]: [u32; 2]) -> u32 {
        let mut walls = 0;
        for y in top - 1..bottom + 2 {
            for x in left - 1..right + 2 {
                if self[[x, y]] == Tile::Void {
                    self[[x, y]] = Tile::Wall;
                    walls += 1;
                }
            }
        }
        walls
    }

    /// Puts a door wherever a corridor breaks through a room's wall.
    pub fn set_doors(&mut self, rooms: &[Room], observe: Observer) -> Vec<Door> {
        let mut doors = Vec::new();
        for (index, room) in (0..).zip(rooms) {
            let first = doors.len();
            for side in Side::ALL {
                for [x, y] in room.wall(side) {
                    if self[[x, y]] == Tile::Corridor {
                        self[[x, y]] = Tile::Door;
                        doors.push(Door { x, y, room: index, side });
                    }
                }
            }
            observe(Event::DoorsSet { room: index, doors: &doors[first..] });
        }
        doors
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.tiles.into_iter().map(|tile| tile as u8).collect()
    }
}

impl Index<[u32; 2]> for Tiles {
    type Output = Tile;
    fn index(&self, tile: [u32; 2]) -> &Tile {
        &self.tiles[self.number(tile)]
    }
}

impl IndexMut<[u32; 2]> for Tiles {
    fn index_mut(&mut self, tile: [u32; 2]) -> &mut Tile {
        let number = self.number(tile);
        &mut self.tiles[number]
    }
}
