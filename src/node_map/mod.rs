use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, Facts};
use crate::error::{Error, Result};
use crate::options::{Rule, options};

options! {
    /// The options of [`generate_node_map`].
    pub struct NodeMapOptions {
        nodes "nodes": u32 = 10, Rule::Integer { min: 1, max: 10_000 }, slider 1, 60, 1;
    }
    check |_| Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeMap {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: NodeMapOptions,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {}

pub fn generate_node_map(options: &NodeMapOptions) -> Result<NodeMap> {
    generate(options, &mut |_| {})
}

pub fn generate(_options: &NodeMapOptions, _observe: &mut impl FnMut(Event)) -> Result<NodeMap> {
    Err(Error::new("algorithm", "unbuilt", "is not built yet"))
}

impl NodeMap {
    pub fn facts(&self) -> Facts {
        Vec::new()
    }
}
