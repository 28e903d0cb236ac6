//! The binding of the seed survey.

use wasm_bindgen::prelude::*;

use super::input;
use super::output::to_js;

/// A map's facts. Nothing is recorded or drawn, and the map itself stays on this side.
#[wasm_bindgen(js_name = factsOf)]
pub fn facts_of(algorithm: &str, options: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&input::recipe(algorithm, options)?.generate()?.facts())
}
