//! The package's functions, which an embedded player does without.

use crate::delaunay::triangulate_from;
use js_sys::{Int32Array, Object, Uint32Array};
use wasm_bindgen::prelude::*;

use super::input;
use super::output::{map_to_js, put};

/// Makes a map, and records nothing.
#[wasm_bindgen]
pub fn generate(algorithm: &str, options: &JsValue) -> Result<JsValue, JsValue> {
    map_to_js(input::recipe(algorithm, options)?.generate()?)
}

#[wasm_bindgen]
pub fn triangulate(coordinates: &JsValue) -> Result<JsValue, JsValue> {
    let mesh = match input::floats(coordinates) {
        Some(array) => triangulate_from(array.length() as usize, || array.to_vec()),
        None => crate::triangulate(&input::coordinates("coordinates", coordinates)?),
    }?;
    let result = Object::new();
    put(&result, "triangles", &Uint32Array::from(&mesh.triangles[..]));
    put(&result, "halfedges", &Int32Array::from(&mesh.halfedges[..]));
    put(&result, "hull", &Uint32Array::from(&mesh.hull[..]));
    Ok(result.into())
}
