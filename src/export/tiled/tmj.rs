//! Tiled's JSON map format.

use serde::Serialize;
use serde_json::{Value, json};

use super::objects::Object;
use super::tileset::{self, IMAGE_SIZE, TILE_SIZE};
use super::{BACKGROUND, Document, OBJECT_COLOR, OBJECT_LAYER, OBJECT_LAYER_ID, VERSION};
use crate::export::{Out, flat};

/// An object's short fields, then its long one, which would take many times the memory as a `Value`.
#[derive(Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Map {
        #[serde(flatten)]
        head: Value,
        layers: Vec<Part<'a>>,
    },
    Tiles {
        #[serde(flatten)]
        head: Value,
        data: &'a [u8],
    },
    Objects {
        #[serde(flatten)]
        head: Value,
        objects: &'a [Object],
    },
}

impl Document {
    pub fn write_tmj(&self, out: &mut Out) -> std::io::Result<()> {
        let tile_layers = (1..).zip(&self.layers).map(|(id, layer)| {
            let mut head = layer_head(id, layer.name, "tilelayer");
            (head["width"], head["height"]) = (self.columns.into(), self.rows.into());
            Part::Tiles { head, data: &layer.gids }
        });
        let layers =
            tile_layers.chain([object_layer(OBJECT_LAYER_ID, OBJECT_LAYER, &self.objects)]);
        let head = json!({
            "type": "map",
            "version": VERSION,
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "infinite": false,
            "width": self.columns,
            "height": self.rows,
            "tilewidth": TILE_SIZE,
            "tileheight": TILE_SIZE,
            "backgroundcolor": BACKGROUND,
            "nextlayerid": OBJECT_LAYER_ID + 1,
            "nextobjectid": self.next_object_id(),
            "properties": self.properties,
            "tilesets": [tileset()],
        });
        flat::write(&Part::Map { head, layers: layers.collect() }, out)
    }
}

fn layer_head(id: u32, name: &str, kind: &str) -> Value {
    json!({ "id": id, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": true })
}

fn object_layer<'a>(id: u32, name: &str, objects: &'a [Object]) -> Part<'a> {
    let mut head = layer_head(id, name, "objectgroup");
    (head["draworder"], head["color"]) = ("index".into(), OBJECT_COLOR.into());
    Part::Objects { head, objects }
}

fn tileset() -> Value {
    let tiles = tileset::tiles().map(|(id, class, collision)| {
        let mut tile = json!({ "id": id, "type": class });
        if let Some(shape) = collision {
            tile["objectgroup"] = json!(object_layer(1, "", &[shape]));
        }
        tile
    });
    json!({
        "firstgid": 1,
        "name": tileset::NAME,
        "image": tileset::IMAGE,
        "imagewidth": IMAGE_SIZE[0],
        "imageheight": IMAGE_SIZE[1],
        "tilewidth": TILE_SIZE,
        "tileheight": TILE_SIZE,
        "tilecount": tileset::COUNT,
        "columns": tileset::COLUMNS,
        "margin": 0,
        "spacing": 0,
        "tiles": tiles.collect::<Value>(),
    })
}
