//! How a dungeon is drawn. A tile is one map unit wide.
//!
//! Walls are the floors again, drawn larger and underneath. So they join up by themselves, and
//! every opening is cut by the floor that passes through it.

use crate::dungeon::{Door, Dungeon, Room, Tile};
use crate::geometry::{Point, Rect, point};
use crate::grid::Side;
use crate::story::roles::{Badge, FLAG, PLAY};
use crate::timeline::{Ink, Recorder, Role, Shape, Size::*, Timeline, values};

/// With more tiles than this in sight, the lines between them would only be a haze.
const MOST_RULED_TILES: f64 = 40_000.0;

static WALL: Role = Role::new("wall", 10).fill(Ink::Wall, 0.17).pickable();
static WALL_FACE: Role = Role::new("", 12).fill(Ink::Wall, 1.0);
pub static FLOOR: Role = Role::new("", 20).fill(Ink::Floor, 1.0).pickable();
static RULING: Role = Role::new("", 22).faint_stroke(Ink::Wall, 0.14, Map(0.05));
static ENTRANCE_FLOOR: Role = Role::new("", 21).fill(Ink::Accepted, 0.2);
static EXIT_FLOOR: Role = Role::new("", 21).fill(Ink::Plain, 0.14);
pub static DOOR: Role = Role::new("dungeon.door", 60)
    .fill(Ink::Set(4), 1.0)
    .stroke(Ink::Wall, Map(0.12))
    .square()
    .growing()
    .pickable();
static ENTRANCE: Badge = Badge::new("dungeon.entrance", Ink::Accepted, PLAY, 1.35);
static EXIT: Badge = Badge::new("dungeon.exit", Ink::Plain, FLAG, 1.35);

pub fn square([x, y]: [u32; 2]) -> Rect {
    Rect::new(x.into(), y.into(), 1.0, 1.0)
}

/// The tiles from one to another, in the same row or column.
pub fn strip(from: [u32; 2], to: [u32; 2]) -> Rect {
    Rect::around(&[square(from).center(), square(to).center()]).grown(0.5)
}

/// What the picture fits to show these floors, and a corridor around them.
pub fn area_around(floors: &mut dyn Iterator<Item = Rect>) -> Rect {
    let corners: Vec<Point> = floors.flat_map(|floor| [floor.min, floor.max]).collect();
    Rect::around(&corners).grown(3.5)
}

pub fn show_walls(recorder: &mut Recorder, floor: Rect) {
    recorder.show(&WALL, Shape::Rect(floor.grown(1.0)));
    recorder.show(&WALL_FACE, Shape::Rect(floor.grown(0.36)));
}

pub fn leaf(door: &Door) -> Shape {
    let middle = square([door.x, door.y]).center();
    let is_upright = matches!(door.side, Side::Left | Side::Right);
    let half = if is_upright { point(0.26, 0.56) } else { point(0.56, 0.26) };
    Shape::Rect(Rect { min: middle - half, max: middle + half })
}

/// Draws the lines between the tiles of each floor, when they are large enough to see.
pub fn show_ruling(recorder: &mut Recorder, floors: Vec<Rect>) {
    let lines = Shape::field(move |sight, draw| {
        if sight.area.size().x * sight.area.size().y > MOST_RULED_TILES {
            return;
        }
        for &Rect { min, max } in floors.iter().filter(|floor| floor.touches(sight.area)) {
            for x in (min.x as u32 + 1..max.x as u32).map(f64::from) {
                draw(Shape::Line(point(x, min.y), point(x, max.y)));
            }
            for y in (min.y as u32 + 1..max.y as u32).map(f64::from) {
                draw(Shape::Line(point(min.x, y), point(max.x, y)));
            }
        }
    });
    recorder.show(&RULING, lines);
}

pub fn show_entrance(recorder: &mut Recorder, floor: Rect) {
    recorder.show(&ENTRANCE_FLOOR, Shape::Rect(floor));
    ENTRANCE.show(recorder, floor.center());
}

pub fn show_exit(recorder: &mut Recorder, floor: Rect) {
    recorder.show(&EXIT_FLOOR, Shape::Rect(floor));
    EXIT.show(recorder, floor.center());
}

pub fn open_last_step(recorder: &mut Recorder, dungeon: &Dungeon) {
    let Dungeon { rooms, doors, columns, rows, .. } = dungeon;
    let values = values![rooms.len(), doors.len(), dungeon.loops(), *columns, *rows];
    recorder.done("dungeon.done", values);
}

pub fn finished(dungeon: &Dungeon) -> Timeline {
    let mut recorder = Recorder::default();
    open_last_step(&mut recorder, dungeon);
    let rooms: Vec<Rect> = dungeon.rooms.iter().map(Room::floor).collect();
    recorder.frame(0, area_around(&mut rooms.iter().copied()));
    recorder.set_spacing(1.0);
    for &floor in rooms.iter().chain(&corridor_strips(dungeon)) {
        recorder.show(&FLOOR, Shape::Rect(floor));
        show_walls(&mut recorder, floor);
    }
    for door in &dungeon.doors {
        recorder.show(&DOOR, leaf(door));
    }
    show_entrance(&mut recorder, rooms[dungeon.entrance as usize]);
    if dungeon.exit != dungeon.entrance {
        show_exit(&mut recorder, rooms[dungeon.exit as usize]);
    }
    show_ruling(&mut recorder, rooms);
    recorder.finish()
}

/// Every straight run of corridor, doors included.
fn corridor_strips(dungeon: &Dungeon) -> Vec<Rect> {
    let is_dug = |tile| matches!(dungeon.tile(tile), Tile::Corridor | Tile::Door);
    let mut strips = Vec::new();
    for y in 0..dungeon.rows {
        for first in (0..dungeon.columns).map(|x| [x, y]).filter(|&tile| is_dug(tile)) {
            for side in [Side::Right, Side::Down] {
                let mut last = first;
                while !is_dug(side.opposite().beyond(first)) && is_dug(side.beyond(last)) {
                    last = side.beyond(last);
                }
                if last != first {
                    strips.push(strip(first, last));
                }
            }
        }
    }
    strips
}
