//! The names of the generators, and what every map has in common.

use crate::options::choice;

/// The version of maps, links and exported files.
pub const FORMAT: u32 = 1;

choice! {
    /// One of the five generators.
    pub enum Algorithm {
        Maze "maze",
        Graph "graph",
        Dungeon "dungeon",
        NodeMap "node-map",
        FloorPlan "floor-plan",
    }
}

/// Figures about a finished map, by their names in camel case.
pub type Facts = Vec<(&'static str, f64)>;
