//! The JavaScript side of the crate. Nothing outside this folder knows of the browser.

mod canvas;
#[cfg(feature = "export")]
mod exports;
#[cfg(feature = "export")]
mod functions;
mod input;
#[cfg(feature = "export")]
mod jobs;
mod output;
#[cfg(feature = "export")]
mod pictures;
mod run;
#[cfg(feature = "export")]
mod survey;
#[cfg(feature = "export")]
mod walk;

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::options::{Rule, Slider, Value};
use crate::paint::Palette;
use crate::{Recipe, story};
use output::{put, to_js};

/// Smaller to download than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The embed's build has no panic messages to report.
#[cfg(feature = "export")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[derive(Serialize)]
struct TableRow {
    name: &'static str,
    rule: Rule,
    default: Value,
    slider: Option<Slider>,
}

/// A generator's options, with their rules and defaults.
#[wasm_bindgen(js_name = optionTable)]
pub fn option_table(algorithm: &str) -> Result<JsValue, JsValue> {
    let recipe = Recipe::named(algorithm)?;
    let rows =
        recipe.options().table().iter().zip(recipe.options().values()).map(|(spec, value)| {
            let default = if spec.name == "seed" { Value::Unset } else { value };
            TableRow { name: spec.name, rule: spec.rule, default, slider: spec.slider }
        });
    to_js(&rows.collect::<Vec<_>>())
}

/// Checks options, and tells how much work they are.
#[wasm_bindgen]
pub fn effort(algorithm: &str, options: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&story::effort(&input::recipe(algorithm, options)?)?)
}

/// The default colour of each ink, by its name.
#[wasm_bindgen]
pub fn palette(dark: bool) -> JsValue {
    let (palette, colors) = (Palette::new(dark), Object::new());
    Palette::inks().for_each(|ink| put(&colors, ink.name(), &palette.color(ink).into()));
    colors.into()
}
