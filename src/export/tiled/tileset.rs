//! The tileset. Its picture is `tileset.txt`, with a letter for each pixel.

use super::objects::Object;

pub const NAME: &str = "dungeonscope";
pub const IMAGE: &str = "tileset.png";
pub const TILE_SIZE: u32 = 16;
pub const COLUMNS: u32 = 4;
pub const COUNT: u32 = Sprite::Wall as u32 - 1 + 16;
pub const IMAGE_SIZE: [u32; 2] = [COLUMNS * TILE_SIZE, COUNT / COLUMNS * TILE_SIZE];

/// The tiles in the picture's order, by their ids in a layer.
#[derive(Clone, Copy)]
pub enum Sprite {
    Floor = 1,
    CrackedFloor,
    MossyFloor,
    Corridor,
    Door,
    SideDoor,
    Start,
    Goal,
    Treasure,
    Shop,
    Secret,
    Boss,
    /// The first of 16: one for each mask of the sides on which the wall goes on.
    Wall,
}

/// Each tile's id within the tileset, its class, and its collision shape.
pub fn tiles() -> impl Iterator<Item = (u32, &'static str, Option<Object>)> {
    const CLASSES: [&str; Sprite::Wall as usize - 1] = [
        "floor", "floor", "floor", "corridor", "door", "door", "start", "goal", "treasure", "shop",
        "secret", "boss",
    ];
    (0..COUNT).map(|id| match CLASSES.get(id as usize) {
        Some(class) => (id, *class, None),
        None => (id, "wall", Some(Object::new(1, "", [0, 0, 1, 1]))),
    })
}

/// Red, green, blue and opacity, by letter. Any other letter is clear.
const COLORS: [(u8, u32); 22] = [
    (b'f', 0xd9cfb8ff), // flagstone
    (b'F', 0xe4dcc8ff),
    (b'j', 0xc2b69cff), // joints and cracks
    (b'm', 0xa3b57cff), // moss
    (b'c', 0xb39f7eff), // earth
    (b'C', 0xc1af90ff),
    (b'p', 0x9f8b6cff), // pebbles
    (b't', 0x69738aff), // the top of a wall
    (b'T', 0x8893aaff),
    (b'u', 0x606980ff),
    (b'b', 0x474e62ff), // bricks
    (b'B', 0x343949ff),
    (b'#', 0x1f222dff), // outlines
    (b'w', 0xa9703fff), // wood
    (b'W', 0x7a4c28ff),
    (b'y', 0xf5c542ff), // gold
    (b'Y', 0xc48a12ff),
    (b'g', 0x00a56dff),
    (b'r', 0xd2480fff),
    (b'v', 0x8a4fc7ff),
    (b'o', 0xfbf8f0ff),
    (b'-', 0x00000038), // shadows
];

/// The bytes of `tileset.png`, which the Tiled files expect beside them.
pub fn tileset_image() -> Vec<u8> {
    let color = |letter| COLORS.iter().find(|(known, _)| *known == letter).map_or(0, |row| row.1);
    let letters = include_str!("tileset.txt").bytes().filter(u8::is_ascii_graphic);
    let pixels: Vec<u8> = letters.flat_map(|letter| color(letter).to_be_bytes()).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, IMAGE_SIZE[0], IMAGE_SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut image| image.write_image_data(&pixels));
    written.expect("tileset.txt has a letter for each pixel");
    file
}
