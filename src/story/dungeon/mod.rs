mod look;

pub use look::finished;

use super::Effort;
use crate::dungeon::{self, Dungeon, DungeonOptions};
use crate::error::Result;
use crate::timeline::Timeline;

pub fn effort(_options: &DungeonOptions) -> Effort {
    Effort { recordable: true, slow: false }
}

pub fn record(options: &DungeonOptions) -> Result<(Dungeon, Timeline)> {
    let map = dungeon::generate(options, &mut |_| {})?;
    let timeline = finished(&map);
    Ok((map, timeline))
}
