mod look;

pub use look::finished;

use super::Effort;
use crate::error::Result;
use crate::node_map::{self, NodeMap, NodeMapOptions};
use crate::timeline::Timeline;

pub fn effort(_options: &NodeMapOptions) -> Effort {
    Effort { recordable: true, slow: false }
}

pub fn record(options: &NodeMapOptions) -> Result<(NodeMap, Timeline)> {
    let map = node_map::generate(options, &mut |_| {})?;
    let timeline = finished(&map);
    Ok((map, timeline))
}
