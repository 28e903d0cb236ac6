//! The rules that differ between the kinds of map.

mod dungeon;
mod floor_plan;
mod lattice;
mod maze;
mod network;

use super::Spot;
use super::explored::Explored;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::recipe::Map;
use crate::tile_map::{Door, TileMap};

/// A room of a dungeon or a floor plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub index: u32,
    /// As the map names it, such as `entrance` or `boss`.
    pub kind: &'static str,
    /// Its bounds in the picture.
    pub area: Rect,
    pub doors: Vec<Door>,
}

pub trait Ground {
    /// The start and the goal.
    fn ends(&self) -> [Spot; 2];

    /// The middle of a spot in the picture.
    fn position(&self, spot: Spot) -> Point;

    /// The width of a spot in the picture.
    fn unit(&self) -> f64;

    /// Where a step that way leads.
    fn beyond(&self, spot: Spot, side: Side) -> Option<Spot>;

    /// Visits each spot that is one step away.
    fn exits(&self, spot: Spot, visit: &mut dyn FnMut(Spot)) {
        Side::ALL.into_iter().filter_map(|side| self.beyond(spot, side)).for_each(visit);
    }

    /// Explores what can be seen from a spot.
    fn look(&self, from: Spot, explored: &mut Explored);

    /// What a player at `from` could mean by a click near `p`: where each is drawn, and leads.
    fn targets(&self, from: Spot, p: Point, reach: f64) -> Vec<(Point, Spot)>;

    fn room(&self, _spot: Spot) -> Option<Room> {
        None
    }
}

pub fn of(map: &Map) -> Result<Box<dyn Ground>> {
    Ok(match map {
        Map::Maze(maze) => Box::new(maze::Cells::new(maze)),
        Map::Dungeon(_) => Box::new(dungeon::Halls::new(TileMap::of_generated(map)?)),
        Map::FloorPlan(plan) => Box::new(floor_plan::Rooms::new(plan, TileMap::of_generated(map)?)),
        Map::NodeMap(nodes) => Box::new(network::Network::of_node_map(nodes)),
        Map::Graph(graph) => Box::new(network::Network::of_graph(graph)?),
    })
}

fn room_of(map: &TileMap, lattice: lattice::Lattice, index: u32) -> Room {
    let room = &map.rooms[index as usize];
    let area = lattice.area([room.x, room.y], [room.width, room.height]);
    let doors = map.doors.iter().filter(|door| door.room == index).copied().collect();
    Room { index, kind: room.kind, area, doors }
}
