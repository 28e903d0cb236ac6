//! A map as JSON in which each field has one type, as Unity's and Unreal's readers need.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Out, flat};
use crate::options::{Options, Rule, Value};
use crate::{Graph, Map, NodeMap};

pub fn write(map: &Map, out: &mut Out) -> std::io::Result<()> {
    match map {
        Map::Graph(graph) => flat::write(&GraphFile(graph), out),
        Map::NodeMap(node_map) => flat::write(&NodeMapFile(node_map), out),
        // All their options have one type already.
        Map::Maze(_) | Map::Dungeon(_) | Map::FloorPlan(_) => flat::write(map, out),
    }
}

struct GraphFile<'a>(&'a Graph);

impl Serialize for GraphFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Graph { format, algorithm, options, points, triangles, tree, loops, duplicates } =
            self.0;
        let mut file = serializer.serialize_map(None)?;
        file.serialize_entry("format", format)?;
        file.serialize_entry("algorithm", algorithm)?;
        file.serialize_entry("options", &FileOptions(options))?;
        file.serialize_entry("points", points)?;
        file.serialize_entry("triangles", triangles)?;
        file.serialize_entry("tree", tree)?;
        file.serialize_entry("loops", loops)?;
        file.serialize_entry("duplicates", duplicates)?;
        file.end()
    }
}

struct NodeMapFile<'a>(&'a NodeMap);

impl Serialize for NodeMapFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let NodeMap { format, algorithm, options, frame, nodes, links, start, boss, curves } =
            self.0;
        let mut file = serializer.serialize_map(None)?;
        file.serialize_entry("format", format)?;
        file.serialize_entry("algorithm", algorithm)?;
        file.serialize_entry("options", &FileOptions(options))?;
        file.serialize_entry("frame", frame)?;
        file.serialize_entry("nodes", nodes)?;
        file.serialize_entry("links", links)?;
        file.serialize_entry("start", start)?;
        file.serialize_entry("boss", boss)?;
        file.serialize_entry("curves", &as_objects(curves))?;
        file.end()
    }
}

pub struct FileOptions<'a>(pub &'a dyn Options);

impl Serialize for FileOptions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut options = serializer.serialize_map(None)?;
        for (spec, value) in self.0.table().iter().zip(self.0.values()) {
            match (spec.rule, &value) {
                // The word is the default, so the field can be left to numbers.
                (_, Value::Unset) | (Rule::NumberOrWord { .. }, Value::Text(_)) => {}
                (Rule::Curves { .. }, Value::List(curves)) => {
                    options.serialize_entry("ownCurves", &as_objects(curves))?;
                }
                _ => options.serialize_entry(spec.name, &value)?,
            }
        }
        options.end()
    }
}

#[derive(serde::Serialize)]
struct Curve<T> {
    points: T,
}

/// Curves differ in length, so they cannot share one flat array.
fn as_objects<T>(curves: &[T]) -> Vec<Curve<&T>> {
    curves.iter().map(|points| Curve { points }).collect()
}
