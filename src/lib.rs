//! Procedural dungeon maps, and an exact Delaunay triangulator, that report every step they take.
//!
//! ```
//! use dungeonscope::{DungeonOptions, generate_dungeon};
//!
//! let dungeon = generate_dungeon(&DungeonOptions { seed: 7, rooms: 30, ..Default::default() })?;
//! assert_eq!(dungeon.rooms.len(), 30);
//! # Ok::<(), dungeonscope::Error>(())
//! ```
//!
//! Each generator's module also has a `generate` that reports its events to an observer.
//! [`story`] turns those into a [`timeline`], and [`paint`] draws any step of one.

mod algorithm;
#[cfg(feature = "export")]
mod check;
pub mod delaunay;
pub mod dungeon;
mod error;
#[cfg(feature = "export")]
pub mod export;
pub mod floor_plan;
pub mod geometry;
pub mod graph;
pub mod grid;
pub mod maze;
pub mod node_map;
pub mod options;
pub mod paint;
mod recipe;
mod rng;
mod sort;
pub mod spanning_tree;
pub mod story;
#[cfg(feature = "export")]
pub mod tile_map;
pub mod timeline;
#[cfg(feature = "export")]
pub mod walk;
#[cfg(feature = "wasm")]
mod wasm;

pub use algorithm::{Algorithm, FORMAT, Facts};
pub use delaunay::{SuperTriangle, Triangulation, triangulate};
pub use dungeon::{Dungeon, DungeonOptions, generate_dungeon};
pub use error::{Error, Result};
#[cfg(feature = "export")]
pub use export::{Format, export_map, tileset_image};
pub use floor_plan::{FloorPlan, FloorPlanOptions, generate_floor_plan};
pub use graph::{Graph, GraphOptions, generate_graph};
pub use maze::{Frontier, Maze, MazeOptions, generate_maze};
pub use node_map::{NodeMap, NodeMapOptions, generate_node_map};
pub use recipe::{Map, Recipe};
