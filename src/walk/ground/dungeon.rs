//! A dungeon is walked tile by tile. A room is seen from its door, a corridor a stretch at a time.

use std::iter::successors;

use super::lattice::Lattice;
use super::{Explored, Ground, Room, Spot, room_of};
use crate::dungeon::Tile;
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::tile_map::TileMap;

/// How many tiles down a corridor the player sees.
const SIGHT: usize = 6;

pub struct Halls {
    lattice: Lattice,
    map: TileMap,
}

impl Halls {
    pub fn new(map: TileMap) -> Self {
        Self { lattice: Lattice { columns: map.columns, rows: map.rows, unit: 1.0 }, map }
    }

    fn tile(&self, spot: Spot) -> Tile {
        self.map.tile(self.lattice.square(spot))
    }

    fn see_tile(&self, spot: Spot, explored: &mut Explored) {
        if explored.add(spot) {
            see_floor(self.lattice.area_of(spot), explored);
        }
    }

    fn see_room(&self, room: &Room, explored: &mut Explored) {
        let bounds = &self.map.rooms[room.index as usize];
        for spot in self.lattice.spots([bounds.x, bounds.y], [bounds.width, bounds.height]) {
            explored.add(spot);
        }
        see_floor(room.area, explored);
        for door in &room.doors {
            self.see_tile(self.lattice.spot([door.x, door.y]), explored);
        }
        for &next in &bounds.neighbors {
            explored.hint(next, room_of(&self.map, self.lattice, next).area);
        }
    }
}

/// Floor shows with the walls around it.
fn see_floor(floor: Rect, explored: &mut Explored) {
    explored.uncover(floor.grown(1.0));
    explored.charted.push(floor);
}

impl Ground for Halls {
    fn ends(&self) -> [Spot; 2] {
        [self.map.start, self.map.goal].map(|tile| self.lattice.spot(tile))
    }

    fn position(&self, spot: Spot) -> Point {
        self.lattice.area_of(spot).center()
    }

    fn unit(&self) -> f64 {
        self.lattice.unit
    }

    fn beyond(&self, spot: Spot, side: Side) -> Option<Spot> {
        let next = side.beyond(self.lattice.square(spot));
        self.map.tile(next).is_walkable().then(|| self.lattice.spot(next))
    }

    fn look(&self, from: Spot, explored: &mut Explored) {
        if let Some(room) = self.room(from)
            && explored.add_room(room.index)
        {
            self.see_room(&room, explored);
        }
        for side in Side::ALL {
            let onward = |&spot: &Spot| {
                let is_shut = spot != from && self.tile(spot) == Tile::Door;
                self.beyond(spot, side).filter(|_| !is_shut)
            };
            for spot in successors(Some(from), onward).take(1 + SIGHT) {
                self.see_tile(spot, explored);
            }
        }
    }

    fn targets(&self, _from: Spot, p: Point, reach: f64) -> Vec<(Point, Spot)> {
        self.lattice.near(p, reach).filter(|&(_, spot)| self.tile(spot).is_walkable()).collect()
    }

    /// A door counts as part of its room.
    fn room(&self, spot: Spot) -> Option<Room> {
        let [x, y] = self.lattice.square(spot);
        let index = self.map.rooms.iter().position(|room| {
            (room.x - 1..=room.x + room.width).contains(&x)
                && (room.y - 1..=room.y + room.height).contains(&y)
        })?;
        Some(room_of(&self.map, self.lattice, index as u32))
    }
}
