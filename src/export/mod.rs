//! Maps and pictures as files.

pub mod svg;
