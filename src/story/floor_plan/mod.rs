//! The story of a floor plan.

mod look;

pub use look::finished;

use super::Effort;
use crate::error::Result;
use crate::floor_plan::{FloorPlan, FloorPlanOptions, generate_floor_plan};
use crate::timeline::Timeline;

pub fn effort(_options: &FloorPlanOptions) -> Effort {
    Effort { recordable: true, slow: false }
}

pub fn record(options: &FloorPlanOptions) -> Result<(FloorPlan, Timeline)> {
    let plan = generate_floor_plan(options)?;
    let timeline = finished(&plan);
    Ok((plan, timeline))
}
