use super::Effort;
use crate::error::Result;
use crate::floor_plan::{self, FloorPlan, FloorPlanOptions};
use crate::timeline::{Recorder, Timeline};

pub fn effort(_options: &FloorPlanOptions) -> Effort {
    Effort { recordable: true, slow: false }
}

pub fn record(options: &FloorPlanOptions) -> Result<(FloorPlan, Timeline)> {
    let map = floor_plan::generate(options, &mut |_| {})?;
    let timeline = finished(&map);
    Ok((map, timeline))
}

pub fn finished(_map: &FloorPlan) -> Timeline {
    Recorder::default().finish()
}
