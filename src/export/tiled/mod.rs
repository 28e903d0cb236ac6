//! Files for the Tiled map editor: one document, written as JSON or as XML.

mod layers;
mod objects;
#[cfg(feature = "wasm")]
mod read;
mod tileset;
mod tmj;
mod tmx;

#[cfg(feature = "wasm")]
pub use read::read_tmx;
pub use tileset::tileset_image;

use serde::Serialize;
use serde_json::Value;

use super::limits::check_tiles;
use super::{json, unwritten};
use crate::error::Result;
use crate::tile_map::TileMap;
use crate::{FORMAT, Map};
use layers::Layer;
use objects::Object;

/// Of Tiled's formats. From this one on, the class of an object or a tile is its `type`.
const VERSION: &str = "1.10";
const BACKGROUND: &str = "#14161d";
const OBJECT_LAYER: &str = "objects";
const OBJECT_LAYER_ID: u32 = layers::COUNT as u32 + 1;
const OBJECT_COLOR: &str = "#f5b83d";

pub struct Document {
    columns: u32,
    rows: u32,
    /// What makes the map again.
    properties: Vec<Property>,
    /// From the bottom up. Their ids count from 1.
    layers: [Layer; layers::COUNT],
    /// Their ids count from 1.
    objects: Vec<Object>,
}

impl Document {
    pub fn of(map: &Map) -> Result<Self> {
        match map {
            Map::Dungeon(dungeon) => check_tiles([dungeon.columns, dungeon.rows])?,
            Map::FloorPlan(plan) => check_tiles(plan.tile_size())?,
            _ => {}
        }
        let grid = TileMap::of_generated(map)?;
        // One text, since Tiled's integers end below the largest seed, and it has no lists.
        let options = serde_json::to_string(&json::FileOptions(map.recipe().options()));
        Ok(Self {
            columns: grid.columns,
            rows: grid.rows,
            properties: vec![
                Property::int("format", FORMAT),
                Property::text("algorithm", map.algorithm().word()),
                Property::text("options", &options.map_err(unwritten)?),
            ],
            layers: layers::of(&grid),
            objects: objects::of(&grid),
        })
    }

    fn next_object_id(&self) -> u32 {
        self.objects.len() as u32 + 1
    }
}

#[derive(Serialize)]
struct Property {
    name: &'static str,
    r#type: &'static str,
    value: Value,
}

impl Property {
    fn int(name: &'static str, value: u32) -> Self {
        Self { name, r#type: "int", value: value.into() }
    }

    fn text(name: &'static str, value: &str) -> Self {
        Self { name, r#type: "string", value: value.into() }
    }

    /// A link to the object with this id, which Tiled draws as an arrow.
    fn object(name: &'static str, id: u32) -> Self {
        Self { name, r#type: "object", value: id.into() }
    }
}
