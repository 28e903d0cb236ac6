//! Bindings for exported maps. A file is always written from a map that is made here, from
//! options; `www/files/` compares that map with the caller's.

use std::io::Write;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::output::{map_to_js, to_js};
use super::{input, jobs};
use crate::Map;
use crate::export::{self, Format};

/// A map on its way into a file.
#[wasm_bindgen]
pub struct Export {
    map: Map,
    format: Format,
}

#[wasm_bindgen]
impl Export {
    /// Makes the map, and calls `report` now and then with how much of it is made, from 0 to 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        algorithm: &str,
        options: &JsValue,
        format: &str,
        report: &Function,
    ) -> Result<Export, JsValue> {
        let (format, recipe) = (format.parse()?, input::recipe(algorithm, options)?);
        export::check_recipe(&recipe, format)?;
        let report = |share: f64| drop(report.call1(&JsValue::UNDEFINED, &share.into()));
        Ok(Self { map: jobs::generate(&recipe, &report)?, format })
    }

    pub fn map(&self) -> Result<JsValue, JsValue> {
        map_to_js(self.map.clone())
    }

    pub fn text(&self) -> Result<String, JsValue> {
        Ok(export::text(&self.map, self.format)?)
    }

    /// About how many bytes the file takes, for a progress bar.
    #[wasm_bindgen(js_name = roughSize)]
    pub fn rough_size(&self) -> f64 {
        let per_tile = if self.format == Format::Json { 2.0 } else { 6.5 };
        match &self.map {
            Map::Maze(maze) if self.format == Format::Json => 2.3 * maze.doors.len() as f64,
            Map::Maze(maze) => 4.0 * per_tile * maze.doors.len() as f64,
            Map::Graph(graph) => 10.0 * (graph.points.len() + graph.triangles.len()) as f64,
            Map::Dungeon(dungeon) => per_tile * dungeon.tiles.len() as f64,
            Map::NodeMap(node_map) => 150.0 * node_map.nodes.len() as f64,
            Map::FloorPlan(plan) => {
                per_tile * plan.tile_size().map(f64::from).iter().product::<f64>()
            }
        }
    }

    /// Calls `take` with each piece of the file as a `Uint8Array`, so that it is never held whole.
    pub fn stream(&self, take: &Function) -> Result<(), JsValue> {
        Ok(export::write(&self.map, self.format, &mut Pieces(take))?)
    }
}

struct Pieces<'a>(&'a Function);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let taken = self.0.call1(&JsValue::UNDEFINED, &Uint8Array::from(bytes));
        taken.map(|_| bytes.len()).map_err(|_| std::io::ErrorKind::OutOfMemory.into())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[wasm_bindgen(js_name = tilesetImage)]
pub fn tileset_image() -> Vec<u8> {
    export::tileset_image()
}

/// The map's `properties` and its `layers`, or the offset in bytes at which the XML goes wrong.
#[wasm_bindgen(js_name = readTmx)]
pub fn read_tmx(text: &str) -> Result<JsValue, JsValue> {
    export::read_tmx(text).map_or_else(|offset| Ok((offset as f64).into()), |read| to_js(&read))
}
