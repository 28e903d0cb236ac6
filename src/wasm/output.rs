//! Hands results to JavaScript as plain data that it owns.

use js_sys::{Float64Array, Int32Array, Reflect, Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Error, Map};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        put(&thrown, "option", &error.option.into());
        put(&thrown, "code", &error.code.into());
        thrown.into()
    }
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Sets a property of an object that we made, which cannot fail.
pub fn put(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// A field that crosses as one typed array. Through serde it would cross a number at a time.
pub enum Bulk<'a> {
    Bytes(&'a mut Vec<u8>),
    Signed(&'a mut Vec<i32>),
    Indices(&'a mut Vec<u32>),
    Floats(&'a mut Vec<f64>),
}

pub fn bulk_fields(map: &mut Map) -> Vec<(&'static str, Bulk<'_>)> {
    match map {
        Map::Maze(maze) => vec![("doors", Bulk::Bytes(&mut maze.doors))],
        Map::Graph(graph) => vec![
            ("points", Bulk::Floats(&mut graph.points)),
            ("triangles", Bulk::Indices(&mut graph.triangles)),
            ("tree", Bulk::Indices(&mut graph.tree)),
            ("loops", Bulk::Indices(&mut graph.loops)),
            ("duplicates", Bulk::Indices(&mut graph.duplicates)),
        ],
        Map::Dungeon(dungeon) => vec![("tiles", Bulk::Bytes(&mut dungeon.tiles))],
        Map::NodeMap(_) => Vec::new(),
        Map::FloorPlan(plan) => vec![("cells", Bulk::Signed(&mut plan.cells))],
    }
}

impl Bulk<'_> {
    /// Moves the field out into a typed array.
    fn take(self) -> JsValue {
        use std::mem::take;
        match self {
            Self::Bytes(field) => Uint8Array::from(&take(field)[..]).into(),
            Self::Signed(field) => Int32Array::from(&take(field)[..]).into(),
            Self::Indices(field) => Uint32Array::from(&take(field)[..]).into(),
            Self::Floats(field) => Float64Array::from(&take(field)[..]).into(),
        }
    }
}

pub fn map_to_js(mut map: Map) -> Result<JsValue, JsValue> {
    let arrays: Vec<_> =
        bulk_fields(&mut map).into_iter().map(|(name, field)| (name, field.take())).collect();
    let object = to_js(&map)?;
    arrays.iter().for_each(|(name, array)| put(&object, name, array));
    Ok(object)
}
