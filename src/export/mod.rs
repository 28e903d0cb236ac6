//! Maps and pictures as files. `docs/formats.md` describes each.

mod flat;
mod json;
mod limits;
mod still;
pub mod svg;
mod tiled;

pub(crate) use limits::check_recipe;
#[cfg(feature = "wasm")]
pub(crate) use tiled::read_tmx;
pub use tiled::tileset_image;

use std::io::{BufWriter, Write};

use crate::error::{Error, Result};
use crate::options::{Setting, Value, choice};
use crate::recipe::Map;

choice! {
    /// A kind of file.
    pub enum Format {
        /// Objects and flat arrays, for an engine.
        Json "json",
        /// A picture of the finished map.
        Svg "svg",
        /// Tiled's JSON, for a maze, dungeon or floor plan.
        Tmj "tmj",
        /// Tiled's XML, for the same.
        Tmx "tmx",
    }
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        Self::from_value(Value::Text(word.to_owned()))
            .ok_or_else(|| Error::new("format", "format", format!("must be {}", Self::RULE)))
    }
}

/// Where a file goes. The buffer is concrete, so that writing one number is no dynamic call.
type Out<'a> = BufWriter<&'a mut dyn Write>;

/// The text of a map's file, in time and memory that are linear in its length.
///
/// A file says that its options make it again, so a map that fails [`Map::check`] is refused.
///
/// ```
/// use dungeonscope::{Format, Map, MazeOptions, export_map, generate_maze};
///
/// let maze = generate_maze(&MazeOptions { seed: 7, ..Default::default() })?;
/// assert!(export_map(&Map::Maze(maze), Format::Tmx)?.contains("tileset.png"));
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn export_map(map: &Map, format: Format) -> Result<String> {
    check_recipe(&map.recipe(), format)?;
    map.check()?;
    text(map, format)
}

/// For a map that has not left the crate since it was made, as is [`write`].
pub(crate) fn text(map: &Map, format: Format) -> Result<String> {
    let mut bytes = Vec::new();
    write(map, format, &mut bytes)?;
    String::from_utf8(bytes).map_err(unwritten)
}

pub(crate) fn write(map: &Map, format: Format, sink: &mut dyn Write) -> Result<()> {
    let out = &mut BufWriter::with_capacity(1 << 16, sink);
    match format {
        Format::Json => json::write(map, out),
        Format::Svg => out.write_all(still::picture_of(map).as_bytes()),
        Format::Tmj => tiled::Document::of(map)?.write_tmj(out),
        Format::Tmx => tiled::Document::of(map)?.write_tmx(out),
    }
    .and_then(|()| out.flush())
    .map_err(unwritten)
}

fn unwritten(cause: impl std::fmt::Display) -> Error {
    Error::new("map", "unwritten", format!("could not be written: {cause}"))
}
