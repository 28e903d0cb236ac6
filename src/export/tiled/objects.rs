//! The object layer: rooms, then doors, then the start and the goal.

use serde::Serialize;

use super::Property;
use super::tileset::TILE_SIZE;
use crate::grid::Side;
use crate::tile_map::TileMap;

/// A rectangle, in pixels.
#[derive(Serialize)]
pub struct Object {
    pub id: u32,
    pub name: String,
    pub r#type: &'static str,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    rotation: u32,
    visible: bool,
    pub properties: Vec<Property>,
}

impl Object {
    pub fn new(id: u32, r#type: &'static str, tiles: [u32; 4]) -> Self {
        let [x, y, width, height] = tiles.map(|length| length * TILE_SIZE);
        let (name, properties) = Default::default();
        Self { id, name, r#type, x, y, width, height, rotation: 0, visible: true, properties }
    }
}

pub fn of(grid: &TileMap) -> Vec<Object> {
    let mut objects = Vec::new();
    let mut add = |r#type, name, tiles, properties| {
        let id = objects.len() as u32 + 1;
        objects.push(Object { name, properties, ..Object::new(id, r#type, tiles) });
    };

    for (index, room) in (0..).zip(&grid.rooms) {
        let neighbors: Vec<String> = room.neighbors.iter().map(u32::to_string).collect();
        let properties = vec![
            Property::int("index", index),
            Property::text("kind", room.kind),
            Property::text("neighbors", &neighbors.join(",")),
        ];
        add("room", format!("room {index}"), [room.x, room.y, room.width, room.height], properties);
    }

    let first_door_id = grid.rooms.len() as u32 + 1;
    for (index, door) in (0..).zip(&grid.doors) {
        let direction = match door.direction {
            Side::Left => "left",
            Side::Right => "right",
            Side::Up => "up",
            Side::Down => "down",
        };
        let mut properties = vec![
            Property::int("index", index),
            Property::int("room", door.room),
            Property::text("direction", direction),
            Property::int("arrivalX", door.arrival[0]),
            Property::int("arrivalY", door.arrival[1]),
        ];
        properties.extend(door.twin.map(|twin| Property::object("twin", first_door_id + twin)));
        // Tiled shows every name, and those of doors would bury the map.
        add("door", String::new(), [door.x, door.y, 1, 1], properties);
    }

    for (name, [x, y]) in [("start", grid.start), ("goal", grid.goal)] {
        let properties = vec![Property::int("tileX", x), Property::int("tileY", y)];
        add(name, name.to_owned(), [x, y, 1, 1], properties);
    }
    objects
}
