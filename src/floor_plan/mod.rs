use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, Facts};
use crate::error::{Error, Result};
use crate::options::{Rule, options};

options! {
    /// The options of [`generate_floor_plan`].
    pub struct FloorPlanOptions {
        rooms "rooms": u32 = 12, Rule::Integer { min: 1, max: 10_000 }, slider 1, 60, 1;
    }
    check |_| Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloorPlan {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: FloorPlanOptions,
    pub cells: Vec<i32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {}

pub fn generate_floor_plan(options: &FloorPlanOptions) -> Result<FloorPlan> {
    generate(options, &mut |_| {})
}

pub fn generate(
    _options: &FloorPlanOptions,
    _observe: &mut impl FnMut(Event),
) -> Result<FloorPlan> {
    Err(Error::new("algorithm", "unbuilt", "is not built yet"))
}

impl FloorPlan {
    pub fn facts(&self) -> Facts {
        Vec::new()
    }
}
