//! Stories turn a generator's events into the steps and marks of a [`Timeline`].
//!
//! Each has `effort`, `record` and `finished`. Its words are in `www/locales/stories/`.

mod dungeon;
mod floor_plan;
mod graph;
mod maze;
mod node_map;
pub(crate) mod roles;

use serde::Serialize;

use crate::error::Result;
use crate::recipe::{Map, Recipe};
use crate::timeline::Timeline;

/// How much work a recipe is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Effort {
    /// Whether its run is small enough to have steps.
    pub recordable: bool,
    /// Whether [`record`] could take more than about half a second.
    pub slow: bool,
}

pub fn effort(recipe: &Recipe) -> Result<Effort> {
    recipe.check()?;
    Ok(match recipe {
        Recipe::Maze(options) => maze::effort(options),
        Recipe::Graph(options) => graph::effort(options),
        Recipe::Dungeon(options) => dungeon::effort(options),
        Recipe::NodeMap(options) => node_map::effort(options),
        Recipe::FloorPlan(options) => floor_plan::effort(options),
    })
}

/// Makes a map, and records how. One that is too large for that gets its finished picture.
pub fn record(recipe: &Recipe) -> Result<(Map, Timeline)> {
    fn as_map<T>(wrap: fn(T) -> Map) -> impl Fn((T, Timeline)) -> (Map, Timeline) {
        move |(map, timeline)| (wrap(map), timeline)
    }
    if !effort(recipe)?.recordable {
        let map = unrecorded(recipe)?;
        let timeline = finished_as_made(&map);
        return Ok((map, timeline));
    }
    match recipe {
        Recipe::Maze(options) => maze::record(options).map(as_map(Map::Maze)),
        Recipe::Graph(options) => graph::record(options).map(as_map(Map::Graph)),
        Recipe::Dungeon(options) => dungeon::record(options).map(as_map(Map::Dungeon)),
        Recipe::NodeMap(options) => node_map::record(options).map(as_map(Map::NodeMap)),
        Recipe::FloorPlan(options) => floor_plan::record(options).map(as_map(Map::FloorPlan)),
    }
}

/// As [`Recipe::generate`], but by the code that recording needs anyway, so the embed has no other.
fn unrecorded(recipe: &Recipe) -> Result<Map> {
    match recipe {
        Recipe::Maze(it) => crate::maze::generate(it, &mut |_| {}).map(Map::Maze),
        Recipe::Graph(it) => crate::graph::generate(it, &mut |_| {}).map(Map::Graph),
        Recipe::Dungeon(it) => crate::generate_dungeon(it).map(Map::Dungeon),
        Recipe::NodeMap(it) => crate::generate_node_map(it).map(Map::NodeMap),
        Recipe::FloorPlan(it) => crate::generate_floor_plan(it).map(Map::FloorPlan),
    }
}

/// A timeline of one step, which shows a map. Refuses one that fails [`Map::check`].
#[cfg(feature = "export")]
pub fn finished(map: &Map) -> Result<Timeline> {
    map.check()?;
    Ok(finished_as_made(map))
}

/// For a map that has not been changed since it was made.
pub(crate) fn finished_as_made(map: &Map) -> Timeline {
    match map {
        Map::Maze(map) => maze::finished(map),
        Map::Graph(map) => graph::finished(map),
        Map::Dungeon(map) => dungeon::finished(map),
        Map::NodeMap(map) => node_map::finished(map),
        Map::FloorPlan(map) => floor_plan::finished(map),
    }
}
