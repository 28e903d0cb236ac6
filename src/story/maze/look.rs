//! How a maze is drawn. A cell is one map unit wide.

use crate::geometry::{Point, Rect, point};
use crate::grid::Side;
use crate::maze::Maze;
use crate::story::roles::{Badge, FLAG, PLAY};
use crate::timeline::{Ink, Recorder, Role, Shape, Sight, Size::*, Timeline, values};

pub static GRID: Role = Role::new("", 0).stroke(Ink::Grid, Map(0.02)).square();
pub static FLOOR: Role = Role::new("maze.visited", 10).fill(Ink::Floor, 1.0).pickable();
pub static FRONTIER: Role = Role::new("maze.frontier", 20)
    .fill(Ink::Candidate, 0.2)
    .stroke(Ink::Candidate, Map(0.03))
    .square()
    .growing();
pub static IN_HAND: Role =
    Role::new("maze.inHand", 30).fill(Ink::Testing, 0.35).stroke(Ink::Testing, Map(0.07));
pub static WALL: Role = Role::new("wall", 50).stroke(Ink::Wall, Map(0.13)).square().pickable();
/// Takes the clicks on a gap in a wall.
pub static DOOR: Role = Role::new("", 49).pickable();
pub static OPTION: Role = Role::new("maze.option", 60).stroke(Ink::Candidate, Map(0.07)).growing();
pub static OPENING: Role = Role::new("maze.opening", 61).stroke(Ink::Accepted, Map(0.13)).growing();
pub static NUMBER: Role = Role::new("", 70).fill(Ink::Muted, 1.0).size(Map(0.22)).cut();
pub static NEW_NUMBER: Role = Role::new("", 71).fill(Ink::Plain, 1.0).size(Map(0.28));
pub static WAVE: Role = Role::new("maze.wave", 25).fill(Ink::Testing, 0.55).growing();
/// Darker with the distance from the start.
pub static FLOODED: [Role; 6] =
    [shade(0.06), shade(0.12), shade(0.18), shade(0.25), shade(0.32), shade(0.4)];
pub static WAY: Role =
    Role::new("way", 80).stroke(Ink::Accepted, MapAtLeast(0.16, 1.5)).growing().pickable();
pub static START: Badge = Badge::new("start", Ink::Accepted, PLAY, 0.33);
pub static GOAL: Badge = Badge::new("goal", Ink::Plain, FLAG, 0.33);
/// Stands for walls that are too fine to draw.
static HAZE: Role = Role::new("", 40).fill(Ink::Wall, 0.3);

const fn shade(opacity: f64) -> Role {
    Role::new("", 15).fill(Ink::Candidate, opacity)
}

pub fn square([x, y]: [u32; 2]) -> Rect {
    Rect::new(x.into(), y.into(), 1.0, 1.0)
}

pub fn center(cell: [u32; 2]) -> Point {
    square(cell).center()
}

/// The middle `share` of the wall on one side of a cell.
pub fn wall(cell: [u32; 2], side: Side, share: f64) -> Shape {
    let [dx, dy] = side.offset().map(f64::from);
    let (middle, along) =
        (center(cell) + point(dx, dy) * 0.5, point(dy.abs(), dx.abs()) * (share / 2.0));
    Shape::Line(middle - along, middle + along)
}

pub fn frame(recorder: &mut Recorder, columns: u32, rows: u32) -> Rect {
    let area = Rect::new(0.0, 0.0, columns.into(), rows.into());
    recorder.set_spacing(1.0);
    recorder.frame(0, area.grown(0.2 + 0.01 * f64::from(columns.max(rows))));
    area
}

/// Shows the way to the goal, and returns its steps.
pub fn show_way(recorder: &mut Recorder, maze: &Maze) -> usize {
    let way: Box<[Point]> = maze.way().into_iter().map(center).collect();
    let steps = way.len() - 1;
    recorder.show(&WAY, Shape::Path(way));
    steps
}

pub fn finished(maze: &Maze) -> Timeline {
    let mut recorder = Recorder::default();
    let area = frame(&mut recorder, maze.columns, maze.rows);
    let steps = show_way(&mut recorder, maze);
    recorder.done("maze.done", values![maze.doors.len(), steps]);
    recorder.show(&FLOOR, Shape::Rect(area));
    START.show(&mut recorder, center(maze.start));
    GOAL.show(&mut recorder, center(maze.goal));

    let (size, maze) = ([maze.columns, maze.rows], maze.clone());
    recorder.show(
        &HAZE,
        Shape::field(move |sight, draw| {
            if cells_in(sight, size).is_none() {
                draw(Shape::Rect(area));
            }
        }),
    );
    recorder.show(
        &WALL,
        Shape::field(move |sight, draw| {
            draw(Shape::Rect(area));
            if let Some([xs, ys]) = cells_in(sight, size) {
                for y in ys.clone() {
                    let line = |x: u32| point(x.into(), y.into());
                    runs(xs.clone(), &|x| maze.doors_at([x, y]) & Side::Up.bit() == 0, &line, draw);
                }
                for x in xs {
                    let line = |y: u32| point(x.into(), y.into());
                    runs(
                        ys.clone(),
                        &|y| maze.doors_at([x, y]) & Side::Left.bit() == 0,
                        &line,
                        draw,
                    );
                }
            }
        }),
    );
    recorder.finish()
}

/// The columns and rows in sight, unless they are too many to draw.
fn cells_in(
    Sight { area, budget }: Sight,
    [columns, rows]: [u32; 2],
) -> Option<[std::ops::Range<u32>; 2]> {
    let xs = area.min.x as u32..(area.max.x.ceil() as u32).min(columns);
    let ys = area.min.y as u32..(area.max.y.ceil() as u32).min(rows);
    (xs.len() * ys.len() <= budget).then_some([xs, ys])
}

/// Draws each unbroken run of walls along a grid line as one line.
fn runs(
    cells: std::ops::Range<u32>,
    walled: &dyn Fn(u32) -> bool,
    corner: &dyn Fn(u32) -> Point,
    draw: &mut dyn FnMut(Shape),
) {
    let mut start = cells.start;
    for cell in cells.start..=cells.end {
        if cell == cells.end || !walled(cell) {
            if start < cell {
                draw(Shape::Line(corner(start), corner(cell)));
            }
            start = cell + 1;
        }
    }
}
