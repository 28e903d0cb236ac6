//! How a floor plan is drawn. A cell is one map unit wide, and walls and doors are true to the tile.

use super::icons::{BAG, GEM, KEYHOLE, SKULL};
use crate::floor_plan::{Block, DoorTile, FloorPlan, Room, RoomKind};
use crate::geometry::{Point, Rect, point};
use crate::grid::Side;
use crate::story::roles::{Badge, PLAY};
use crate::timeline::{Icon, Ink, MarkId, Recorder, Role, Shape, Size::*, Timeline, values};

/// The stroke parts the walls of rooms that touch.
static WALL: Role =
    Role::new("", 10).fill(Ink::Wall, 1.0).stroke(Ink::Paper, Map(0.025)).square().pickable();
static FLOOR: Role = Role::new("", 11).fill(Ink::Floor, 1.0);
pub static DOOR: Role = Role::new("floorPlan.door", 30)
    .fill(Ink::Floor, 1.0)
    .stroke(Ink::Set(4), Map(0.045))
    .square()
    .growing()
    .pickable();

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
pub fn doorway(plan: &FloorPlan, door: usize) -> Rect {
    let [a, b] = twins(plan, door).map(|twin| tile(plan, [twin.x, twin.y]));
    Rect::around(&[a.min, a.max, b.min, b.max])
}

pub fn cell_center([x, y]: [u32; 2]) -> Point {
    point(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

/// The point that lies `cells` away, through this side.
pub fn beyond(from: Point, side: Side, cells: f64) -> Point {
    let [dx, dy] = side.offset();
    from + point(dx.into(), dy.into()) * cells
}

/// The lines that part an area into squares.
pub fn grid(Rect { min, max }: Rect, gap: f64, show: &mut dyn FnMut(Shape) -> MarkId) {
    let size = max - min;
    for line in 0..=(size.x.max(size.y) / gap + 0.5) as u32 {
        let Point { x, y } = min + point(gap, gap) * line.into();
        if x < max.x + gap / 2.0 {
            show(Shape::Line(point(x, min.y), point(x, max.y)));
        }
        if y < max.y + gap / 2.0 {
            show(Shape::Line(point(min.x, y), point(max.x, y)));
        }
    }
}

pub fn centers(room: &Room) -> Vec<Point> {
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

fn special_look(room: &Room) -> Option<&'static (Badge, Role)> {
    (room.kind != RoomKind::Normal).then(|| &SPECIAL[room.kind as usize - 1])
}

pub fn show_badge(recorder: &mut Recorder, plan: &FloorPlan, room: &Room) {
    if let Some((badge, _)) = special_look(room) {
        badge.show(recorder, middle(plan, room));
    }
}

pub fn show_tint(recorder: &mut Recorder, plan: &FloorPlan, room: &Room) {
    if let Some((_, tint)) = special_look(room) {
        recorder.show(tint, room_outline(room, tile_width(plan)));
    }
}

/// Opens the last step.
pub fn done(recorder: &mut Recorder, plan: &FloorPlan) {
    let way = plan.rooms[plan.boss as usize].distance;
    recorder.done("floorPlan.done", values![plan.rooms.len(), plan.doors.len(), way]);
    recorder.set_spacing(1.0);
    recorder.frame(recorder.now(), close_frame(plan));
}

pub fn close_frame(plan: &FloorPlan) -> Rect {
    area(plan).grown(0.2 + 0.01 * f64::from(plan.columns.max(plan.rows)))
}

pub fn finished(plan: &FloorPlan) -> Timeline {
    let mut recorder = Recorder::default();
    done(&mut recorder, plan);
    for room in &plan.rooms {
        show_room(&mut recorder, plan, room);
        show_tint(&mut recorder, plan, room);
        show_badge(&mut recorder, plan, room);
    }
    for door in 0..plan.doors.len() {
        recorder.show(&DOOR, Shape::Rect(doorway(plan, door)));
    }
    recorder.finish()
}
