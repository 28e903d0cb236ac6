//! Procedural dungeon maps, and an exact Delaunay triangulator, that report every step they take.

#![warn(missing_docs)]

pub mod delaunay;
mod error;
pub mod geometry;
mod rng;

pub use delaunay::{SuperTriangle, Triangulation, triangulate};
pub use error::{Error, Result};
