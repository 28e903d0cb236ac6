//! Any of the five generators, chosen at run time.

use serde::Serialize;

use crate::algorithm::{Algorithm, Facts};
use crate::dungeon::{Dungeon, DungeonOptions, generate_dungeon};
use crate::error::{Error, Result};
use crate::floor_plan::{FloorPlan, FloorPlanOptions, generate_floor_plan};
use crate::graph::{Graph, GraphOptions, generate_graph};
use crate::maze::{Maze, MazeOptions, generate_maze};
use crate::node_map::{NodeMap, NodeMapOptions, generate_node_map};
use crate::options::{Options, Setting, Value, check, set};

/// A generator and its options: all that it takes to make a map again.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    Maze(MazeOptions),
    Graph(GraphOptions),
    Dungeon(DungeonOptions),
    NodeMap(NodeMapOptions),
    FloorPlan(FloorPlanOptions),
}

/// A map of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Map {
    Maze(Maze),
    Graph(Graph),
    Dungeon(Dungeon),
    NodeMap(NodeMap),
    FloorPlan(FloorPlan),
}

/// Evaluates one expression for whichever variant a [`Recipe`] or a [`Map`] is.
macro_rules! whichever {
    ($value:expr, $inner:ident => $expression:expr) => {
        match $value {
            Self::Maze($inner) => $expression,
            Self::Graph($inner) => $expression,
            Self::Dungeon($inner) => $expression,
            Self::NodeMap($inner) => $expression,
            Self::FloorPlan($inner) => $expression,
        }
    };
}

impl Recipe {
    /// The defaults of the generator with this name, such as `node-map`, and a random seed.
    pub fn named(algorithm: &str) -> Result<Self> {
        let algorithm =
            Algorithm::from_value(Value::Text(algorithm.to_owned())).ok_or_else(|| {
                Error::new("algorithm", "algorithm", format!("must be {}", Algorithm::RULE))
            })?;
        Ok(match algorithm {
            Algorithm::Maze => Self::Maze(Default::default()),
            Algorithm::Graph => Self::Graph(Default::default()),
            Algorithm::Dungeon => Self::Dungeon(Default::default()),
            Algorithm::NodeMap => Self::NodeMap(Default::default()),
            Algorithm::FloorPlan => Self::FloorPlan(Default::default()),
        })
    }

    pub fn options(&self) -> &dyn Options {
        whichever!(self, options => options)
    }

    /// Sets the option with this name in camel case. Its range is checked later, with the rest.
    pub fn set(&mut self, name: &str, value: Value) -> Result<()> {
        set(whichever!(self, options => options), name, value)
    }

    /// Refuses options that cannot work, without running them.
    pub fn check(&self) -> Result<()> {
        check(self.options())
    }

    pub fn generate(&self) -> Result<Map> {
        match self {
            Self::Maze(options) => generate_maze(options).map(Map::Maze),
            Self::Graph(options) => generate_graph(options).map(Map::Graph),
            Self::Dungeon(options) => generate_dungeon(options).map(Map::Dungeon),
            Self::NodeMap(options) => generate_node_map(options).map(Map::NodeMap),
            Self::FloorPlan(options) => generate_floor_plan(options).map(Map::FloorPlan),
        }
    }
}

impl Map {
    pub fn algorithm(&self) -> Algorithm {
        whichever!(self, map => map.algorithm)
    }

    /// What makes this map again.
    pub fn recipe(&self) -> Recipe {
        match self {
            Self::Maze(map) => Recipe::Maze(map.options.clone()),
            Self::Graph(map) => Recipe::Graph(map.options.clone()),
            Self::Dungeon(map) => Recipe::Dungeon(map.options.clone()),
            Self::NodeMap(map) => Recipe::NodeMap(map.options.clone()),
            Self::FloorPlan(map) => Recipe::FloorPlan(map.options.clone()),
        }
    }

    pub fn facts(&self) -> Facts {
        whichever!(self, map => map.facts())
    }
}
