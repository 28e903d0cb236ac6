//! What each format can hold. The limits keep a file well within the longest JavaScript string.

use super::Format;
use crate::error::{Error, Result};
use crate::recipe::Recipe;
use crate::tile_map::no_tiles;

const MOST_JSON_POINTS: u64 = 2_000_000;
const MOST_SVG_POINTS: u64 = 500_000;
const MOST_SVG_CELLS: u64 = 2048 * 2048;
const MOST_TILES: u64 = 5000 * 5000;

/// Refuses what the options alone rule out, before any map is made.
pub fn check_recipe(recipe: &Recipe, format: Format) -> Result<()> {
    use Format::{Json, Svg, Tmj, Tmx};
    recipe.check()?;
    match (recipe, format) {
        (Recipe::Graph(_), Tmj | Tmx) => Err(no_tiles("graph")),
        (Recipe::NodeMap(_), Tmj | Tmx) => Err(no_tiles("node-map")),
        (Recipe::Graph(graph), Json | Svg) => {
            let given = graph.points.as_ref().map(|points| points.len() as u64 / 2);
            let most = if format == Json { MOST_JSON_POINTS } else { MOST_SVG_POINTS };
            within(given.unwrap_or(graph.count.into()), most, "points", format.word())
        }
        (Recipe::Maze(maze), Svg) => {
            within((maze.columns * maze.rows).into(), MOST_SVG_CELLS, "cells", "svg")
        }
        (Recipe::Maze(maze), Tmj | Tmx) => check_tiles([2 * maze.columns + 1, 2 * maze.rows + 1]),
        _ => Ok(()),
    }
}

pub fn check_tiles([columns, rows]: [u32; 2]) -> Result<()> {
    within(u64::from(columns) * u64::from(rows), MOST_TILES, "tiles", "a Tiled file")
}

fn within(count: u64, most: u64, things: &str, file: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let reason = format!("has {count} {things}, and the limit for {file} is {most}");
    Err(Error::new("map", "exportTooLarge", reason))
}
