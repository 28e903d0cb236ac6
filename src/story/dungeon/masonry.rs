//! How floors, walls and doors are drawn, as on a map inked by hand.
//!
//! Walls are the floors again, drawn larger and underneath. So they join up by themselves, and
//! every opening is cut by the floor that passes through it.

use super::look::square;
use crate::dungeon::{Door, Dungeon, Room, Tile};
use crate::geometry::{Point, Rect, point};
use crate::grid::Side;
use crate::story::roles::{Badge, FLAG, PLAY};
use crate::timeline::{Ink, MarkId, Recorder, Role, Shape, Size::*, Timeline, values};

/// With more tiles than this in sight, fine lines would only be a haze.
const MOST_DETAILED_TILES: f64 = 40_000.0;
/// How much of a wall's tile is solid ink.
const FACE: f64 = 0.42;
/// How far the upper and left walls shade the floor.
const SHADOW: f64 = 0.3;

static ROCK: Role = Role::new("", 10).fill(Ink::Grid, 1.0).pickable();
static HATCHING: Role = Role::new("", 11).faint_stroke(Ink::Wall, 0.62, Map(0.07));
static WALL: Role = Role::new("wall", 12).fill(Ink::Wall, 1.0);
static FLOOR: Role = Role::new("", 20).fill(Ink::Floor, 1.0).pickable();
static SHADE: Role = Role::new("", 21).fill(Ink::Wall, 0.16);
static LIGHT: Role = Role::new("", 22).fill(Ink::Floor, 1.0).cut();
static ENTRANCE_FLOOR: Role = Role::new("", 23).fill(Ink::Accepted, 0.2);
static EXIT_FLOOR: Role = Role::new("", 23).fill(Ink::Plain, 0.12);
static RULING: Role = Role::new("", 24).faint_stroke(Ink::Wall, 0.16, Map(0.05));
static DOOR: Role = Role::new("dungeon.door", 60)
    .fill(Ink::Set(4), 1.0)
    .stroke(Ink::Wall, Map(0.12))
    .square()
    .growing()
    .pickable();
static ENTRANCE: Badge = Badge::new("dungeon.entrance", Ink::Accepted, PLAY, 1.35);
static EXIT: Badge = Badge::new("dungeon.exit", Ink::Plain, FLAG, 1.35);

/// The tiles from one to another, in the same row or column.
pub fn strip(from: [u32; 2], to: [u32; 2]) -> Rect {
    Rect::around(&[square(from).center(), square(to).center()]).grown(0.5)
}

/// What the picture fits to show these floors, and a corridor around them.
pub fn area_around(floors: &[Rect]) -> Rect {
    let mut area = floors[0];
    for floor in floors {
        area = Rect::around(&[area.min, area.max, floor.min, floor.max]);
    }
    area.grown(3.5)
}

/// `cause` is the step that explains it.
pub fn show_floor(recorder: &mut Recorder, floor: Rect, cause: u32) {
    recorder.show_caused(&FLOOR, Shape::Rect(floor), cause);
    show_detail(recorder, &RULING, floor, |Rect { min, max }, draw| {
        for x in (min.x as u32 + 1..max.x as u32).map(f64::from) {
            draw(Shape::Line(point(x, min.y), point(x, max.y)));
        }
        for y in (min.y as u32 + 1..max.y as u32).map(f64::from) {
            draw(Shape::Line(point(min.x, y), point(max.x, y)));
        }
    });
}

pub fn show_walls(recorder: &mut Recorder, floor: Rect) {
    recorder.show(&ROCK, Shape::Rect(floor.grown(1.0)));
    recorder.show(&WALL, Shape::Rect(floor.grown(FACE)));
    show_detail(recorder, &HATCHING, floor, hatch);
    show_detail(recorder, &SHADE, floor, |floor, draw| draw(Shape::Rect(floor)));
    show_detail(recorder, &LIGHT, floor, |floor, draw| {
        draw(Shape::Rect(Rect { min: floor.min + point(SHADOW, SHADOW), ..floor }));
    });
}

/// Shows what `detail` makes of a floor, while that is in sight and large enough to see.
fn show_detail(
    recorder: &mut Recorder,
    role: &'static Role,
    floor: Rect,
    detail: fn(Rect, &mut dyn FnMut(Shape)),
) {
    let shapes = Shape::field(move |sight, draw| {
        let size = sight.area.size();
        if size.x * size.y <= MOST_DETAILED_TILES && floor.grown(2.0).touches(sight.area) {
            detail(floor, draw);
        }
    });
    recorder.show(role, shapes);
}

/// Three strokes on each tile around a floor. They depend on the tile alone, so walls that share
/// a tile agree on them.
fn hatch(floor: Rect, draw: &mut dyn FnMut(Shape)) {
    const SLANTS: [Point; 4] =
        [point(0.5, 0.16), point(-0.2, 0.48), point(0.42, -0.32), point(0.28, 0.44)];
    let Rect { min, max } = floor.grown(1.0);
    for y in min.y as u32..max.y as u32 {
        for x in min.x as u32..max.x as u32 {
            let middle = square([x, y]).center();
            if floor.contains(middle) {
                continue;
            }
            // Neighbours take turns between flat and steep, and a hash picks among those.
            let hash = (x * 31 + y * 57).wrapping_mul(0x9e37_79b9) >> 31;
            let along = SLANTS[((x + y) % 2 + 2 * hash) as usize];
            for across in [-0.62, 0.0, 0.62] {
                let at = middle + point(-along.y, along.x) * across;
                draw(Shape::Line(at - along, at + along));
            }
        }
    }
}

pub fn show_door(recorder: &mut Recorder, door: &Door) -> MarkId {
    let middle = square([door.x, door.y]).center();
    let is_upright = matches!(door.side, Side::Left | Side::Right);
    let half = if is_upright { point(0.26, 0.56) } else { point(0.56, 0.26) };
    recorder.show(&DOOR, Shape::Rect(Rect { min: middle - half, max: middle + half }))
}

pub fn show_end(recorder: &mut Recorder, floor: Rect, is_exit: bool) {
    let (tint, badge) = if is_exit { (&EXIT_FLOOR, &EXIT) } else { (&ENTRANCE_FLOOR, &ENTRANCE) };
    recorder.show(tint, Shape::Rect(floor));
    badge.show(recorder, floor.center());
}

pub fn open_last_step(recorder: &mut Recorder, dungeon: &Dungeon) {
    let Dungeon { rooms, doors, columns, rows, .. } = dungeon;
    let values = values![rooms.len(), doors.len(), dungeon.loops(), *columns, *rows];
    recorder.done("dungeon.done", values);
}

pub fn finished(dungeon: &Dungeon) -> Timeline {
    let mut recorder = Recorder::default();
    open_last_step(&mut recorder, dungeon);
    let mut floors: Vec<Rect> = dungeon.rooms.iter().map(Room::floor).collect();
    recorder.frame(0, area_around(&floors));
    recorder.set_spacing(1.0);
    show_end(&mut recorder, floors[dungeon.entrance as usize], false);
    if dungeon.exit != dungeon.entrance {
        show_end(&mut recorder, floors[dungeon.exit as usize], true);
    }
    add_corridors(&mut floors, dungeon);
    for floor in floors {
        show_floor(&mut recorder, floor, 0);
        show_walls(&mut recorder, floor);
    }
    for door in &dungeon.doors {
        show_door(&mut recorder, door);
    }
    recorder.finish()
}

/// Every straight run of corridor. Through a door it reaches one tile into the room.
fn add_corridors(floors: &mut Vec<Rect>, dungeon: &Dungeon) {
    let is_dug = |tile| matches!(dungeon.tile(tile), Tile::Corridor | Tile::Door);
    for y in 0..dungeon.rows {
        for tile in (0..dungeon.columns).map(|x| [x, y]).filter(|&tile| is_dug(tile)) {
            for side in [Side::Right, Side::Down] {
                let before = side.opposite().beyond(tile);
                if is_dug(before) {
                    continue;
                }
                let first = if dungeon.tile(before).is_walkable() { before } else { tile };
                let mut last = tile;
                while is_dug(last) && dungeon.tile(side.beyond(last)).is_walkable() {
                    last = side.beyond(last);
                }
                if last != first {
                    floors.push(strip(first, last));
                }
            }
        }
    }
}
