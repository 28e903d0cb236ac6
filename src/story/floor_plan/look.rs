//! How a floor plan is drawn. A cell is one map unit wide, and walls and doors are true to the tile.

use crate::floor_plan::{Block, DoorTile, FloorPlan, Room, RoomKind};
use crate::geometry::{Point, Rect, point};
use crate::story::roles::{Badge, PLAY};
use crate::timeline::{Icon, Ink, MarkId, Recorder, Role, Shape, Size::*, Timeline, values};

/// The stroke parts the walls of rooms that touch.
static WALL: Role =
    Role::new("", 10).fill(Ink::Wall, 1.0).stroke(Ink::Paper, Map(0.025)).square().pickable();
static FLOOR: Role = Role::new("", 11).fill(Ink::Floor, 1.0);
pub static DOOR: Role = door("");
/// A door with its entry in the legend, which has no room for it earlier.
pub static NAMED_DOOR: Role = door("floorPlan.door");

const SKULL: Icon = &[
    &[
        [-5, -11],
        [5, -11],
        [10, -7],
        [11, 1],
        [6, 6],
        [6, 11],
        [3, 11],
        [3, 8],
        [1, 8],
        [1, 11],
        [-1, 11],
        [-1, 8],
        [-3, 8],
        [-3, 11],
        [-6, 11],
        [-6, 6],
        [-11, 1],
        [-10, -7],
    ],
    &[[-7, -4], [-7, 1], [-4, 2], [-2, 0], [-2, -3]],
    &[[7, -4], [2, -3], [2, 0], [4, 2], [7, 1]],
];
const GEM: Icon = &[&[[-6, -9], [6, -9], [11, -3], [-11, -3]], &[[-11, -1], [11, -1], [0, 12]]];
const BAG: Icon = &[
    &[[-9, -4], [9, -4], [10, 10], [-10, 10]],
    &[
        [-5, -4],
        [-5, -9],
        [-2, -12],
        [2, -12],
        [5, -9],
        [5, -4],
        [3, -4],
        [3, -8],
        [1, -10],
        [-1, -10],
        [-3, -8],
        [-3, -4],
    ],
];
const KEYHOLE: Icon = &[&[
    [-3, -11],
    [3, -11],
    [6, -8],
    [6, -3],
    [3, 0],
    [6, 11],
    [-6, 11],
    [-3, 0],
    [-6, -3],
    [-6, -8],
]];

/// The badge and the tint of each special kind, in the order of [`RoomKind`].
static SPECIAL: [(Badge, Role); 5] = [
    special("start", Ink::Accepted, PLAY),
    special("floorPlan.bossRoom", Ink::Plain, SKULL),
    special("floorPlan.treasureRoom", Ink::Set(1), GEM),
    special("floorPlan.shopRoom", Ink::Set(0), BAG),
    special("floorPlan.secretRoom", Ink::Set(3), KEYHOLE),
];

const fn special(key: &'static str, ink: Ink, icon: Icon) -> (Badge, Role) {
    (Badge::new(key, ink, icon, 0.23), Role::new("", 12).fill(ink, 0.16))
}

const fn door(key: &'static str) -> Role {
    Role::new(key, 30)
        .fill(Ink::Floor, 1.0)
        .stroke(Ink::Set(4), Map(0.045))
        .square()
        .growing()
        .pickable()
}

pub fn area(plan: &FloorPlan) -> Rect {
    Rect::new(0.0, 0.0, plan.columns.into(), plan.rows.into())
}

/// The width of a tile, and so of a wall.
pub fn tile_width(plan: &FloorPlan) -> f64 {
    1.0 / f64::from(plan.options.tiles_per_cell)
}

pub fn block(plan: &FloorPlan, Block { x, y, width, height, .. }: Block) -> Rect {
    let scaled = |tiles: u32| f64::from(tiles) * tile_width(plan);
    Rect::new(scaled(x), scaled(y), scaled(width), scaled(height))
}

pub fn tile(plan: &FloorPlan, [x, y]: [u32; 2]) -> Rect {
    block(plan, Block { x, y, width: 1, height: 1, room: 0 })
}

pub fn twins(plan: &FloorPlan, door: usize) -> [DoorTile; 2] {
    [plan.door_tiles[2 * door], plan.door_tiles[2 * door + 1]]
}

/// Both tiles of a door.
pub fn doorway(plan: &FloorPlan, door: usize) -> Shape {
    let [a, b] = twins(plan, door).map(|twin| tile(plan, [twin.x, twin.y]));
    Shape::Rect(Rect::around(&[a.min, a.max, b.min, b.max]))
}

pub fn cell_center([x, y]: [u32; 2]) -> Point {
    point(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

fn centers(room: &Room) -> Vec<Point> {
    room.cells.iter().map(|&cell| cell_center(cell)).collect()
}

/// Where a room's badge or number goes: its centre tile, to the nearest half cell.
pub fn middle(plan: &FloorPlan, room: &Room) -> Point {
    let Point { x, y } = tile(plan, room.center).center() * 2.0;
    point(x.round(), y.round()) * 0.5
}

pub fn room_outline(room: &Room, inset: f64) -> Shape {
    outline(&centers(room), inset)
}

/// The outline of the shape whose cells have these centres, drawn in by `inset`.
pub fn outline(centers: &[Point], inset: f64) -> Shape {
    let inner = Rect::around(centers);
    let corners = inner.grown(0.5 - inset).corners();
    let mut points = Vec::new();
    for (turn, cell) in inner.corners().into_iter().enumerate() {
        let corner = corners[turn];
        if centers.contains(&cell) {
            points.push(corner);
            continue;
        }
        // An L lacks this cell, so its outline turns in at the middle.
        let bend = inner.center().lerp(cell, -2.0 * inset);
        let (level, plumb) = (point(bend.x, corner.y), point(corner.x, bend.y));
        let arrives_level = corners[(turn + 3) % 4].y == corner.y;
        points.extend(if arrives_level { [level, bend, plumb] } else { [plumb, bend, level] });
    }
    Shape::Polygon(points.into())
}

/// Shows a room's walls and floor, and returns its mark.
pub fn show_room(recorder: &mut Recorder, plan: &FloorPlan, room: &Room) -> MarkId {
    recorder.show(&FLOOR, room_outline(room, tile_width(plan)));
    recorder.show(&WALL, room_outline(room, 0.0))
}

/// Shows what a special room is.
pub fn show_kind(recorder: &mut Recorder, plan: &FloorPlan, room: &Room) {
    if room.kind != RoomKind::Normal {
        let (badge, tint) = &SPECIAL[room.kind as usize - 1];
        badge.show(recorder, middle(plan, room));
        recorder.show(tint, room_outline(room, tile_width(plan)));
    }
}

/// Opens the last step.
pub fn done(recorder: &mut Recorder, plan: &FloorPlan) {
    let way = plan.rooms[plan.boss as usize].distance;
    recorder.done("floorPlan.done", values![plan.rooms.len(), plan.doors.len(), way]);
    frame_closely(recorder, plan);
}

pub fn frame_closely(recorder: &mut Recorder, plan: &FloorPlan) {
    recorder.set_spacing(1.0);
    let margin = 0.2 + 0.01 * f64::from(plan.columns.max(plan.rows));
    recorder.frame(recorder.now(), area(plan).grown(margin));
}

pub fn finished(plan: &FloorPlan) -> Timeline {
    let mut recorder = Recorder::default();
    done(&mut recorder, plan);
    for room in &plan.rooms {
        show_room(&mut recorder, plan, room);
        show_kind(&mut recorder, plan, room);
    }
    for door in 0..plan.doors.len() {
        recorder.show(&NAMED_DOOR, doorway(plan, door));
    }
    recorder.finish()
}
