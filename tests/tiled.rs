//! Tiled files, loaded by the `tiled` crate, and maps that a caller has changed.
#![cfg(feature = "export")]

#[path = "support/seeded.rs"]
mod seeded;

use std::io::Cursor;
use std::path::Path;

use dungeonscope::tile_map::TileMap;
use dungeonscope::{DungeonOptions, FloorPlanOptions, Format, Map, MazeOptions, Recipe};
use dungeonscope::{export_map, tileset_image};
use proptest::prelude::*;
use tiled::PropertyValue::{IntValue, ObjectValue, StringValue};

fn load(map: &Map) -> tiled::Map {
    let text = export_map(map, Format::Tmx).unwrap();
    let reader = move |_: &Path| std::io::Result::Ok(Cursor::new(text.clone()));
    tiled::Loader::with_reader(reader).load_tmx_map("map.tmx").unwrap()
}

/// The class of the tile on each layer that has one there, from the bottom up.
fn classes(file: &tiled::Map, [x, y]: [u32; 2]) -> Vec<String> {
    let tiles = file.layers().filter_map(|it| it.as_tile_layer()?.get_tile(x as i32, y as i32));
    tiles.map(|tile| tile.get_tile().unwrap().user_type.clone()).collect()
}

fn objects<'a>(file: &'a tiled::Map, class: &str) -> Vec<tiled::Object<'a>> {
    let layer = file.layers().find_map(|layer| layer.as_object_layer()).unwrap();
    layer.objects().filter(|object| object.user_type == class).collect()
}

fn tile_of(object: &tiled::Object) -> [u32; 2] {
    [object.x, object.y].map(|pixels| pixels as u32 / 16)
}

fn assert_tiles(file: &tiled::Map, [columns, rows]: [u32; 2], tiles: &[u8]) {
    assert_eq!([file.width, file.height], [columns, rows]);
    for (index, &tile) in (0..).zip(tiles) {
        let found = classes(file, [index % columns, index / columns]);
        let expected: &[&str] =
            [&[][..], &["wall"], &["floor"], &["corridor"], &["floor", "door"]][tile as usize];
        // A floor tile may have something on it.
        assert_eq!(if tile == 2 { &found[..1] } else { &found }, expected);
    }
}

proptest! {
    #![proptest_config(seeded::seeded(24))]

    #[test]
    fn a_maze_is_open_where_it_has_doors(seed: u32, columns in 1..14u32, rows in 1..14u32) {
        let options = MazeOptions { seed, columns, rows, ..Default::default() };
        let maze = dungeonscope::generate_maze(&options).unwrap();
        let file = load(&Map::Maze(maze.clone()));
        assert_eq!([file.width, file.height], [2 * columns + 1, 2 * rows + 1]);
        for (index, mask) in (0..).zip(&maze.doors) {
            let [x, y] = [index % columns, index / columns].map(|line| 2 * line + 1);
            for (bit, beside) in [(1, [x - 1, y]), (2, [x + 1, y]), (4, [x, y - 1]), (8, [x, y + 1])] {
                assert_eq!(classes(&file, beside), [if mask & bit == 0 { "wall" } else { "floor" }]);
            }
        }
        for (class, cell) in [("start", maze.start), ("goal", maze.goal)] {
            assert_eq!(tile_of(&objects(&file, class)[0]), cell.map(|line| 2 * line + 1));
        }
    }

    #[test]
    fn a_dungeon_has_its_tiles_rooms_and_doors(seed: u32, rooms in 1..12u32) {
        let options = DungeonOptions { seed, rooms, ..Default::default() };
        let dungeon = dungeonscope::generate_dungeon(&options).unwrap();
        let file = load(&Map::Dungeon(dungeon.clone()));
        assert_tiles(&file, [dungeon.columns, dungeon.rows], &dungeon.tiles);

        let found = objects(&file, "room");
        assert_eq!(found.len(), dungeon.rooms.len());
        for (object, room) in found.iter().zip(&dungeon.rooms) {
            let [width, height] = [room.width, room.height].map(|tiles| 16.0 * tiles as f32);
            assert_eq!(tile_of(object), [room.x, room.y]);
            assert_eq!(object.shape, tiled::ObjectShape::Rect { width, height });
            assert_eq!(object.properties["kind"], StringValue(format!("{:?}", room.kind).to_lowercase()));
        }
        let doors: Vec<_> = objects(&file, "door").iter().map(tile_of).collect();
        assert_eq!(doors, dungeon.doors.iter().map(|door| [door.x, door.y]).collect::<Vec<_>>());
        assert_eq!(tile_of(&objects(&file, "goal")[0]), dungeon.goal);
    }

    #[test]
    fn a_floor_plan_links_its_twins(seed: u32, rooms in 1..12u32, tiles_per_cell in 3..8u32) {
        let options = FloorPlanOptions { seed, rooms, tiles_per_cell, ..Default::default() };
        let plan = dungeonscope::generate_floor_plan(&options).unwrap();
        let file = load(&Map::FloorPlan(plan.clone()));
        let grid = dungeonscope::tile_map::TileMap::new(&Map::FloorPlan(plan.clone())).unwrap();
        assert_tiles(&file, plan.tile_size(), &grid.tiles);

        let doors = objects(&file, "door");
        assert_eq!(doors.len(), plan.door_tiles.len());
        for (object, door) in doors.iter().zip(&plan.door_tiles) {
            let direction = format!("{:?}", door.direction).to_lowercase();
            assert_eq!(tile_of(object), [door.x, door.y]);
            assert_eq!(object.properties["twin"], ObjectValue(doors[door.twin as usize].id()));
            assert_eq!(object.properties["direction"], StringValue(direction));
            let numbers = ["room", "arrivalX", "arrivalY"].map(|name| object.properties[name].clone());
            assert_eq!(numbers, [door.room, door.arrival[0], door.arrival[1]].map(|it| IntValue(it as i32)));
        }
        assert_eq!(tile_of(&objects(&file, "goal")[0]), plan.rooms[plan.boss as usize].center);
    }
}

fn generated(algorithm: &str) -> Map {
    let mut recipe = Recipe::named(algorithm).unwrap();
    recipe.set("seed", dungeonscope::options::Value::Number(7.0)).unwrap();
    recipe.generate().unwrap()
}

#[test]
fn the_tileset_fits_its_image_and_only_walls_collide() {
    let file = load(&generated("maze"));
    let [tileset] = file.tilesets() else { panic!("one tileset") };
    let image = tileset.image.as_ref().unwrap();
    let png = png::Decoder::new(Cursor::new(tileset_image())).read_info().unwrap();
    assert_eq!(image.source, Path::new("tileset.png"));
    assert_eq!(png.info().size(), (image.width as u32, image.height as u32));
    assert_eq!(tileset.tiles().len() as i32, image.width / 16 * image.height / 16);
    for (_, tile) in tileset.tiles() {
        assert_eq!(tile.collision.is_some(), tile.user_type == "wall");
    }
}

#[test]
fn a_changed_map_is_refused_by_its_field() {
    macro_rules! refuses {
        ($algorithm:literal, $kind:ident, $field:literal, $map:ident => $change:expr) => {
            let mut map = generated($algorithm);
            let Map::$kind($map) = &mut map else { unreachable!() };
            $change;
            assert_eq!(export_map(&map, Format::Json).unwrap_err().option, $field);
            assert_eq!(export_map(&map, Format::Svg).unwrap_err().option, $field);
            assert_eq!(TileMap::new(&map).unwrap_err().option, $field);
        };
    }
    refuses!("maze", Maze, "map.doors", maze => maze.doors.fill(15));
    refuses!("maze", Maze, "map.columns", maze => maze.columns = u32::MAX);
    refuses!("maze", Maze, "map.format", maze => maze.format = 2);
    refuses!("maze", Maze, "rows", maze => maze.options.rows = u32::MAX);
    refuses!("graph", Graph, "map.points", graph => graph.points[0] = f64::NAN);
    refuses!("dungeon", Dungeon, "map.tiles", dungeon => dungeon.tiles.clear());
    refuses!("node-map", NodeMap, "map.boss", node_map => node_map.boss = 999);
    refuses!("floor-plan", FloorPlan, "map.doorTiles", plan => plan.door_tiles[0].twin = 999);
}
