//! Chooses a picture for each tile.

use super::tileset::Sprite;
use crate::dungeon::Tile;
use crate::grid::Side;
use crate::tile_map::TileMap;

pub const COUNT: usize = 3;

pub struct Layer {
    pub name: &'static str,
    /// A tile's id in the tileset, row by row, or 0 for none.
    pub gids: Vec<u8>,
}

/// `floor` has a tile wherever one can walk, and `walls` wherever one cannot.
pub fn of(grid: &TileMap) -> [Layer; COUNT] {
    let [mut floor, mut walls, mut things] = [(); COUNT].map(|()| vec![0; grid.tiles.len()]);
    let places = (0..grid.rows).flat_map(|y| (0..grid.columns).map(move |x| [x, y]));
    for (index, at) in places.enumerate() {
        match grid.tile(at) {
            Tile::Void => {}
            Tile::Wall => walls[index] = Sprite::Wall as u8 + walls_around(grid, at),
            // With no rooms to set them apart from, a maze's corridors look best as floor.
            Tile::Corridor if !grid.rooms.is_empty() => floor[index] = Sprite::Corridor as u8,
            Tile::Room | Tile::Corridor | Tile::Door => floor[index] = flagstone(at) as u8,
        }
    }

    let mut place = |at, sprite: Sprite| {
        if let Some(index) = grid.index(at) {
            things[index] = sprite as u8;
        }
    };
    for door in &grid.doors {
        let is_sideways = matches!(door.direction, Side::Left | Side::Right);
        place([door.x, door.y], if is_sideways { Sprite::SideDoor } else { Sprite::Door });
    }
    place(grid.goal, Sprite::Goal);
    for room in &grid.rooms {
        match room.kind {
            "treasure" => place(room.center, Sprite::Treasure),
            "shop" => place(room.center, Sprite::Shop),
            "secret" => place(room.center, Sprite::Secret),
            "boss" => place(room.center, Sprite::Boss),
            _ => {}
        }
    }
    place(grid.start, Sprite::Start);

    [("floor", floor), ("walls", walls), ("things", things)]
        .map(|(name, gids)| Layer { name, gids })
}

/// The mask of the sides on which the wall goes on.
fn walls_around(grid: &TileMap, at: [u32; 2]) -> u8 {
    let bit_of = |side: Side| u8::from(grid.tile(side.beyond(at)) == Tile::Wall) * side.bit();
    Side::ALL.into_iter().map(bit_of).sum()
}

/// One in eight is worn, by a hash of its place.
fn flagstone([x, y]: [u32; 2]) -> Sprite {
    let mixed = x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77);
    match (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE3D) >> 28 {
        0 => Sprite::CrackedFloor,
        1 => Sprite::MossyFloor,
        _ => Sprite::Floor,
    }
}
