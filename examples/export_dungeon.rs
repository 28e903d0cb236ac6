//! Prints a dungeon, and writes it into a folder for an engine and for Tiled.
//!
//!     cargo run --example export_dungeon -- FOLDER

use std::{env, error::Error, fs, path::PathBuf};

use dungeonscope::{DungeonOptions, Format, Map, export_map, generate_dungeon, tileset_image};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder for the files")?);

    let dungeon = generate_dungeon(&DungeonOptions { seed: 7, rooms: 8, ..Default::default() })?;
    for row in dungeon.tiles.chunks(dungeon.columns as usize) {
        let symbols = row.iter().map(|&tile| [' ', '#', '.', ',', '+'][usize::from(tile)]);
        println!("{}", symbols.collect::<String>());
    }

    let map = Map::Dungeon(dungeon);
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("dungeon.json"), export_map(&map, Format::Json)?)?;
    fs::write(folder.join("dungeon.tmx"), export_map(&map, Format::Tmx)?)?;
    fs::write(folder.join("tileset.png"), tileset_image())?;
    Ok(())
}
