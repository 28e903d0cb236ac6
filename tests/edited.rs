//! A map's fields are public, so a caller may change them. Nothing may then panic or run on.
#![cfg(feature = "export")]

#[path = "support/seeded.rs"]
mod seeded;

use dungeonscope::tile_map::TileMap;
use dungeonscope::timeline::{Level, Timeline};
use dungeonscope::walk::Walk;
use dungeonscope::{Format, Map, MazeOptions, Recipe, export_map, story};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, from_value, to_value};

/// Follows `path` down to a number and sets it, or stops at a list and cuts it.
fn edit(value: &mut Value, path: &[Index], number: u32) {
    let Some((turn, rest)) = path.split_first() else { return };
    match value {
        Value::Object(fields) => {
            let place = turn.index(fields.len());
            edit(fields.values_mut().nth(place).unwrap(), rest, number);
        }
        Value::Array(items) if items.is_empty() => {}
        Value::Array(items) if turn.index(4) == 0 => items.truncate(number as usize),
        Value::Array(items) => {
            let place = turn.index(items.len());
            edit(&mut items[place], rest, number);
        }
        Value::Number(_) => *value = number.into(),
        _ => {}
    }
}

/// `None` if a number no longer fits its field.
fn read_as(kind: &Map, value: Value) -> Option<Map> {
    match kind {
        Map::Maze(_) => from_value(value).map(Map::Maze),
        Map::Graph(_) => from_value(value).map(Map::Graph),
        Map::Dungeon(_) => from_value(value).map(Map::Dungeon),
        Map::NodeMap(_) => from_value(value).map(Map::NodeMap),
        Map::FloorPlan(_) => from_value(value).map(Map::FloorPlan),
    }
    .ok()
}

proptest! {
    #![proptest_config(seeded::seeded(3000))]

    #[test]
    fn an_edited_map_is_counted_or_refused(
        name in select(&["maze", "graph", "dungeon", "node-map", "floor-plan"][..]),
        path: [Index; 5],
        number in select(&[0, 1, 3, 15, 255, 1 << 31, u32::MAX][..]),
    ) {
        let mut recipe = Recipe::named(name).unwrap();
        recipe.set("seed", dungeonscope::options::Value::Number(7.0)).unwrap();
        let made = recipe.generate().unwrap();
        let mut value = to_value(&made).unwrap();
        edit(&mut value, &path, number);
        let Some(map) = read_as(&made, value) else { return Ok(()) };

        prop_assert_eq!(map.facts().len(), made.facts().len());
        if map != made && map.recipe() == recipe {
            prop_assert!(story::finished(&map).is_err() && Walk::new(&map).is_err());
            prop_assert!(TileMap::new(&map).is_err() && export_map(&map, Format::Json).is_err());
        }
    }
}

#[test]
fn the_effort_of_an_impossible_recipe_is_an_error() {
    let options = MazeOptions { columns: 1 << 16, rows: 1 << 16, ..Default::default() };
    assert!(story::effort(&Recipe::Maze(options)).is_err());
}

#[test]
fn an_empty_timeline_has_nowhere_to_go() {
    assert_eq!(Timeline::default().seek(3, Level::Detail, true), 0);
}
