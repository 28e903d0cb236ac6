use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, Facts};
use crate::error::{Error, Result};
use crate::options::{Rule, options};

options! {
    /// The options of [`generate_dungeon`].
    pub struct DungeonOptions {
        rooms "rooms": u32 = 14, Rule::Integer { min: 1, max: 10_000 }, slider 1, 60, 1;
    }
    check |_| Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dungeon {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: DungeonOptions,
    pub tiles: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {}

pub fn generate_dungeon(options: &DungeonOptions) -> Result<Dungeon> {
    generate(options, &mut |_| {})
}

pub fn generate(_options: &DungeonOptions, _observe: &mut impl FnMut(Event)) -> Result<Dungeon> {
    Err(Error::new("algorithm", "unbuilt", "is not built yet"))
}

impl Dungeon {
    pub fn facts(&self) -> Facts {
        Vec::new()
    }
}
