//! Reads what JavaScript passes in. Sizes are checked before anything is copied.

use js_sys::{Array, ArrayBuffer, Float64Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::geometry::{check_point_count, point};
use crate::options::{Value, spec_named};
use crate::paint::{Palette, View};
use crate::{Error, Recipe, Result};

/// A list of curves, each a list of pairs, is the deepest option.
const DEEPEST_LIST: u32 = 3;

/// A checked recipe. An option that is `undefined` keeps its default.
pub fn recipe(algorithm: &str, options: &JsValue) -> Result<Recipe> {
    let mut recipe = Recipe::named(algorithm)?;
    if !options.is_undefined() {
        if !options.is_object() || is_list(options) {
            return Err(Error::new(
                "options",
                "notObject",
                "must be an object, such as { seed: 7 }",
            ));
        }
        for key in Object::keys(options.unchecked_ref::<Object>()).iter() {
            let name = key.as_string().unwrap_or_default();
            let spec = spec_named(recipe.options(), &name)?;
            let given = Reflect::get(options, &key).map_err(|_| spec.refusal())?;
            if !given.is_undefined() {
                let value = Reader { option: &name, numbers: 0 }.value(&given, DEEPEST_LIST)?;
                recipe.set(&name, value.ok_or_else(|| spec.refusal())?)?;
            }
        }
    }
    recipe.check()?;
    Ok(recipe)
}

/// Flat coordinates, from a typed array, an array of numbers or an array of pairs.
#[cfg(feature = "export")]
pub fn coordinates(option: &str, given: &JsValue) -> Result<Vec<f64>> {
    let value = Reader { option, numbers: 0 }.value(given, 2)?;
    let refusal =
        || Error::new(option, "rule", format!("must be {}", crate::options::Rule::Points));
    value.and_then(Value::into_coordinates).ok_or_else(refusal)
}

/// An array that can be copied in one go. One that was transferred away is empty, and cannot.
pub fn floats(given: &JsValue) -> Option<&Float64Array> {
    given.dyn_ref::<Float64Array>().filter(|array| array.length() > 0)
}

fn is_list(given: &JsValue) -> bool {
    Array::is_array(given) || ArrayBuffer::is_view(given)
}

/// Reads one option, and counts its numbers against the limit as it goes.
struct Reader<'a> {
    option: &'a str,
    numbers: usize,
}

impl Reader<'_> {
    /// `None` for a type that no option has.
    fn value(&mut self, given: &JsValue, depth: u32) -> Result<Option<Value>> {
        if let Some(number) = given.as_f64() {
            self.numbers += 1;
            return Ok(Some(Value::Number(number)));
        }
        if depth == 0 || !is_list(given) {
            return Ok(given.as_string().map(Value::Text));
        }
        let Some(length) = field(given, "length").as_f64().map(|length| length as usize) else {
            return Ok(None);
        };
        check_point_count(self.option, self.numbers.saturating_add(length))?;
        if let Some(floats) = floats(given) {
            self.numbers += length;
            return Ok(Some(Value::Numbers(floats.to_vec())));
        }

        let (mut numbers, mut others) = (Vec::new(), Vec::new());
        for index in 0..length as u32 {
            match self.value(&Reflect::get_u32(given, index).unwrap_or_default(), depth - 1)? {
                Some(Value::Number(number)) if others.is_empty() => numbers.push(number),
                // No option has empty lists in a list, and they would escape the count.
                Some(Value::Numbers(inner)) if inner.is_empty() => return Ok(None),
                Some(list @ (Value::Numbers(_) | Value::List(_))) if numbers.is_empty() => {
                    others.push(list)
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(if others.is_empty() { Value::Numbers(numbers) } else { Value::List(others) }))
    }
}

/// A property, or `undefined`.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn view(view: &JsValue) -> View {
    let number = |name| field(view, name).as_f64().unwrap_or_default();
    let (size, center) =
        (point(number("width"), number("height")), point(number("centerX"), number("centerY")));
    View { size, scale: number("scale"), center }
}

/// Colours by the names of inks. The light palette fills any gap.
pub fn palette(colors: &JsValue) -> Palette {
    let mut palette = Palette::new(false);
    for ink in Palette::inks() {
        if let Some(color) = field(colors, ink.name()).as_string() {
            palette.set_color(ink, color);
        }
    }
    palette
}
