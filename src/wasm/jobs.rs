//! Bindings for maps that are made in a worker and shown on the page.

use js_sys::{Array, ArrayBuffer, Float64Array, Function, Int32Array, Object};
use js_sys::{Uint8Array, Uint32Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::input::{self, field};
use super::output::{Bulk, bulk_fields, map_to_js, put};
use super::run::Run;
use crate::{Dungeon, Error, FloorPlan, Graph, Map, Maze, NodeMap, Recipe, Result};
use crate::{delaunay, graph, maze, spanning_tree, story};

/// Makes a map, and calls `report` now and then with how much is done, from 0 to 1.
#[wasm_bindgen(js_name = generateWithProgress)]
pub fn generate_with_progress(
    algorithm: &str,
    options: &JsValue,
    report: &Function,
) -> std::result::Result<JsValue, JsValue> {
    let report = |share: f64| drop(report.call1(&JsValue::UNDEFINED, &share.into()));
    map_to_js(generate(&input::recipe(algorithm, options)?, &report)?)
}

/// Counts the events that come a known number of times. The generators that never take long do
/// without.
fn generate(recipe: &Recipe, report: &dyn Fn(f64)) -> Result<Map> {
    const EVENTS_PER_REPORT: usize = 4096;
    let mut done = 0;
    let mut advance = |total: usize| {
        done += 1;
        if done % EVENTS_PER_REPORT == 0 {
            report((done as f64 / total as f64).min(1.0));
        }
    };
    match recipe {
        Recipe::Maze(options) => maze::generate(options, &mut |event| {
            if let maze::Event::Visited { .. } | maze::Event::Flooded { .. } = event {
                advance(2 * options.columns as usize * options.rows as usize);
            }
        })
        .map(Map::Maze),
        Recipe::Graph(options) => {
            let mut count = 0;
            graph::generate(options, &mut |event| match event {
                graph::Event::Placed(points) => count = points.len(),
                graph::Event::Triangulating(delaunay::Event::Inserting(_))
                | graph::Event::Pruning(spanning_tree::Event::Accepted { .. }) => {
                    advance(2 * count)
                }
                _ => {}
            })
            .map(Map::Graph)
        }
        _ => recipe.generate(),
    }
}

#[wasm_bindgen]
impl Run {
    /// A run of one step, for a map just as `generateWithProgress` returned it.
    pub fn finished(map: &JsValue) -> std::result::Result<Run, JsValue> {
        let map = map_from_js(map)?;
        Ok(Self { timeline: story::finished(&map), map })
    }
}

/// The inverse of [`map_to_js`]. It checks the options and the type of each field, but not that
/// the fields agree with each other.
pub(super) fn map_from_js(given: &JsValue) -> Result<Map> {
    let Some(algorithm) = field(given, "algorithm").as_string() else {
        return Err(not_a_map("it names no algorithm"));
    };
    let recipe = input::recipe(&algorithm, &field(given, "options"))?;

    // serde would read typed arrays a number at a time, so it gets a copy with those left empty.
    let light = Object::assign(&Object::new(), given.unchecked_ref::<Object>());
    put(&light, "options", &Object::new());
    let mut typed: Vec<_> = Object::keys(&light).iter().filter_map(|key| key.as_string()).collect();
    typed.retain(|name| ArrayBuffer::is_view(&field(&light, name)));
    typed.iter().for_each(|name| put(&light, name, &Array::new()));

    let mut map = match recipe {
        Recipe::Maze(options) => Map::Maze(Maze { options, ..read(light)? }),
        Recipe::Graph(options) => Map::Graph(Graph { options, ..read(light)? }),
        Recipe::Dungeon(options) => Map::Dungeon(Dungeon { options, ..read(light)? }),
        Recipe::NodeMap(options) => Map::NodeMap(NodeMap { options, ..read(light)? }),
        Recipe::FloorPlan(options) => Map::FloorPlan(FloorPlan { options, ..read(light)? }),
    };
    for name in typed {
        let bulk = bulk_fields(&mut map).into_iter().find(|(known, _)| *known == name);
        bulk.and_then(|(_, bulk)| fill(bulk, &field(given, &name)))
            .ok_or_else(|| not_a_map(format!("{name} is the wrong kind of array")))?;
    }
    Ok(map)
}

fn read<T: DeserializeOwned>(object: Object) -> Result<T> {
    serde_wasm_bindgen::from_value(object.into())
        .map_err(|error| not_a_map(field(&error.into(), "message").as_string().unwrap_or_default()))
}

/// `None` if the array is of another type than the field.
fn fill(bulk: Bulk, array: &JsValue) -> Option<()> {
    match bulk {
        Bulk::Bytes(field) => *field = array.dyn_ref::<Uint8Array>()?.to_vec(),
        Bulk::Signed(field) => *field = array.dyn_ref::<Int32Array>()?.to_vec(),
        Bulk::Indices(field) => *field = array.dyn_ref::<Uint32Array>()?.to_vec(),
        Bulk::Floats(field) => *field = array.dyn_ref::<Float64Array>()?.to_vec(),
    }
    Some(())
}

fn not_a_map(cause: impl std::fmt::Display) -> Error {
    Error::new("map", "notMap", format!("must be a map as a generator returned it: {cause}"))
}
