//! A floor plan is walked tile by tile, and seen room by room. Nobody stands on a door: a step
//! onto one ends on its twin's arrival tile.

use std::collections::BTreeMap;

use super::lattice::Lattice;
use super::{Explored, Ground, Room, Spot, room_of};
use crate::dungeon::Tile;
use crate::floor_plan::{Block, FloorPlan};
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::tile_map::{Door, TileMap};

/// How far a hint lies within the cell behind a door, as a share of the cell.
const HINT_INSET: f64 = 0.16;

pub struct Rooms {
    tiles: Lattice,
    cells: Lattice,
    tiles_per_cell: u32,
    room_in_cell: Vec<i32>,
    floors: Vec<Block>,
    /// Each door and its twin, by the door's spot.
    twins: BTreeMap<Spot, [Door; 2]>,
    map: TileMap,
}

impl Rooms {
    pub fn new(plan: &FloorPlan, map: TileMap) -> Self {
        let tiles_per_cell = plan.options.tiles_per_cell;
        let unit = 1.0 / f64::from(tiles_per_cell);
        let tiles = Lattice { columns: map.columns, rows: map.rows, unit };
        let twins = map.doors.iter().filter_map(|&door| {
            Some((tiles.spot([door.x, door.y]), [door, map.doors[door.twin? as usize]]))
        });
        Self {
            tiles,
            cells: Lattice { columns: plan.columns, rows: plan.rows, unit: 1.0 },
            tiles_per_cell,
            room_in_cell: plan.cells.clone(),
            floors: plan.floors.clone(),
            twins: twins.collect(),
            map,
        }
    }

    fn cell_of(&self, tile: [u32; 2]) -> Spot {
        self.cells.spot(tile.map(|line| line / self.tiles_per_cell))
    }

    fn room_at(&self, spot: Spot) -> u32 {
        self.room_in_cell[self.cell_of(self.tiles.square(spot)) as usize] as u32
    }

    /// Where a step onto a tile ends.
    fn landing(&self, tile: [u32; 2]) -> Option<Spot> {
        match self.map.tile(tile) {
            Tile::Door => Some(self.twins.get(&self.tiles.spot(tile))?[1].arrival),
            other => other.is_walkable().then_some(tile),
        }
        .map(|tile| self.tiles.spot(tile))
    }
}

impl Ground for Rooms {
    fn ends(&self) -> [Spot; 2] {
        [self.map.start, self.map.goal].map(|tile| self.tiles.spot(tile))
    }

    fn position(&self, spot: Spot) -> Point {
        self.tiles.area_of(spot).center()
    }

    fn unit(&self) -> f64 {
        self.tiles.unit
    }

    fn beyond(&self, spot: Spot, side: Side) -> Option<Spot> {
        self.landing(side.beyond(self.tiles.square(spot)))
    }

    fn look(&self, from: Spot, explored: &mut Explored) {
        let room = self.room_at(from);
        if !explored.add_room(room) {
            return;
        }
        for floor in self.floors.iter().filter(|floor| floor.room == room) {
            let (corner, size) = ([floor.x, floor.y], [floor.width, floor.height]);
            for spot in self.tiles.spots(corner, size) {
                explored.add(spot);
            }
            let area = self.tiles.area(corner, size);
            explored.uncover(area.grown(self.tiles.unit));
            explored.charted.push(area);
        }
        for [door, twin] in self.twins.values().filter(|[door, _]| door.room == room) {
            let middles = [door, twin].map(|half| self.position(self.tiles.spot([half.x, half.y])));
            let doorway = Rect::around(&middles).grown(self.tiles.unit / 2.0);
            explored.uncover(doorway.grown(0.03));
            explored.charted.push(doorway.grown(0.03));
            let behind = self.cells.area_of(self.cell_of(twin.arrival));
            explored.hint(twin.room, behind.grown(-HINT_INSET));
        }
    }

    /// Either half of a door means its far side.
    fn targets(&self, from: Spot, p: Point, reach: f64) -> Vec<(Point, Spot)> {
        let target = |spot| match self.twins.get(&spot) {
            Some([door, twin]) if twin.room == self.room_at(from) => {
                Some(self.tiles.spot(door.arrival))
            }
            _ => self.landing(self.tiles.square(spot)),
        };
        self.tiles.near(p, reach).filter_map(|(at, spot)| Some((at, target(spot)?))).collect()
    }

    fn room(&self, spot: Spot) -> Option<Room> {
        Some(room_of(&self.map, self.tiles, self.room_at(spot)))
    }
}
