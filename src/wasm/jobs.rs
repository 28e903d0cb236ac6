//! Bindings for maps that are made in a worker and shown on the page.

use std::ops::Range;

use js_sys::{Array, ArrayBuffer, Float64Array, Function, Int32Array, Object};
use js_sys::{Uint8Array, Uint32Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::input::{self, field};
use super::output::{Bulk, bulk_fields, map_to_js, put};
use super::run::Run;
use crate::{Dungeon, Error, FloorPlan, Graph, Map, Maze, NodeMap, Recipe, Result};
use crate::{delaunay, dungeon, graph, maze, node_map, story};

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

/// Follows the generators that can take long. The shares are about those of the time.
pub(super) fn generate(recipe: &Recipe, report: &dyn Fn(f64)) -> Result<Map> {
    let stage = |shares, events| Stage { report, shares, events, heard: 0, due: 0 };
    match recipe {
        Recipe::Maze(options) => {
            let cells = options.columns as usize * options.rows as usize;
            let (mut growing, mut flooding) = (stage(0.0..0.75, cells), stage(0.75..1.0, cells));
            maze::generate(options, &mut |event| match event {
                maze::Event::Visited { .. } => growing.advance(),
                maze::Event::Flooded { .. } => flooding.advance(),
                _ => {}
            })
            .map(Map::Maze)
        }
        Recipe::Graph(options) => {
            let (mut inserting, mut pruning) = (stage(0.0..0.4, 0), stage(0.85..1.0, 0));
            graph::generate(options, &mut |event| match event {
                graph::Event::Placed(points) => inserting.events = points.len(),
                graph::Event::Triangulating(delaunay::Event::Inserting(_)) => inserting.advance(),
                graph::Event::Triangulated { edges, .. } => {
                    pruning.events = edges.len();
                    report(0.6);
                }
                graph::Event::Pruning(_) => pruning.advance(),
                _ => {}
            })
            .map(Map::Graph)
        }
        Recipe::Dungeon(options) => {
            let mut digging = stage(0.1..1.0, 0);
            dungeon::generate(options, &mut |event| match event {
                dungeon::Event::Linked(connections) => digging.events = connections.len(),
                dungeon::Event::Dug { .. } => digging.advance(),
                _ => {}
            })
            .map(Map::Dungeon)
        }
        Recipe::NodeMap(options) => {
            let mut linking = stage(0.3..1.0, 0);
            node_map::generate(options, &mut |event| match event {
                node_map::Event::Paired(pairs) => linking.events = pairs.len(),
                node_map::Event::Judged { .. } => linking.advance(),
                _ => {}
            })
            .map(Map::NodeMap)
        }
        Recipe::FloorPlan(_) => recipe.generate(),
    }
}

/// A stretch of the work in which one kind of event comes a known number of times.
struct Stage<'a> {
    report: &'a dyn Fn(f64),
    shares: Range<f64>,
    events: usize,
    heard: usize,
    /// How many will have been heard at the next report.
    due: usize,
}

impl Stage<'_> {
    const REPORTS: usize = 100;

    fn advance(&mut self) {
        if self.heard >= self.due {
            self.due += self.events / Self::REPORTS + 1;
            let Range { start, end } = self.shares;
            (self.report)(start + (end - start) * self.heard as f64 / self.events.max(1) as f64);
        }
        self.heard += 1;
    }
}

#[wasm_bindgen]
impl Run {
    /// A run of one step, for a map just as `generateWithProgress` returned it.
    pub fn finished(map: &JsValue) -> std::result::Result<Run, JsValue> {
        let map = map_from_js(map)?;
        Ok(Self { timeline: story::finished_as_made(&map), map })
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
