//! The super triangle's corners, and circumcircles that pass through them, as things to draw.

use super::look::{CORNER_ARROW, CORNER_NAME};
use crate::delaunay::CORNER_DIRECTIONS;
use crate::geometry::{Point, Rect, point};
use crate::timeline::{Label, Recorder, Shape};

/// Stand-ins for the corners at infinity, in frame widths. No zoom tells them from the real thing.
const FAR: [f64; 3] = [1e4, 1e7, 1e10];
const HALF_PLANE_REACH: f64 = 1e3;

pub fn far_corners(area: Rect) -> [Point; 3] {
    let width = area.size().x.max(area.size().y);
    [0, 1, 2].map(|corner| area.center() + CORNER_DIRECTIONS[corner] * (FAR[corner] * width))
}

/// The infinite triangle before its corners are sent away: just large enough to hold the frame.
pub fn near_corners(area: Rect) -> [Point; 3] {
    let Point { x: width, y: height } = area.size();
    [
        point(-1.1 * width, -0.5 * height),
        point(1.1 * width, -0.5 * height),
        point(0.0, 1.35 * height),
    ]
    .map(|offset| area.center() + offset)
}

pub fn name_corners(recorder: &mut Recorder, corners: [Point; 3]) {
    let middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3.0);
    for (corner, name) in corners.into_iter().zip(["A", "B", "C"]) {
        recorder.show(&CORNER_NAME, Shape::Label(middle.lerp(corner, 1.06), Label::Word(name)));
    }
}

/// Arrows at the frame's edge that point to the corners at infinity.
pub fn point_to_corners(recorder: &mut Recorder, area: Rect) {
    let length = 0.04 * area.size().x.max(area.size().y);
    let tips = [area.min, point(area.max.x, area.min.y), point(area.center().x, area.max.y)];
    for ((tip, direction), name) in tips.into_iter().zip(CORNER_DIRECTIONS).zip(["A", "B", "C"]) {
        let tail = tip - direction * (length / direction.distance(Point::default()));
        let beside = point(if direction.x > 0.0 { -1.0 } else { 1.0 }, 0.0) * length;
        recorder.show(&CORNER_ARROW, Shape::Arrow(tail, tip));
        recorder.show(
            &CORNER_NAME,
            Shape::Label(tail.lerp(tip, 0.5) + beside * 1.1, Label::Word(name)),
        );
    }
}

/// The side of the line `from`-`to` on which a triangle that is wound as Delaunator's lies.
pub fn half_plane(from: Point, to: Point, area: Rect) -> Shape {
    let reach = HALF_PLANE_REACH * area.size().x.max(area.size().y);
    let along = (to - from) * (reach / from.distance(to));
    let inward = point(along.y, -along.x);
    let near = if from.distance(area.center()) < to.distance(area.center()) { from } else { to };
    Shape::Polygon(
        [near - along, near + along, near + along + inward, near - along + inward].into(),
    )
}

/// The centre and radius of the circle through three points.
pub fn circumcircle([a, b, c]: [Point; 3]) -> (Point, f64) {
    let (b, c) = (b - a, c - a);
    let toward = point(c.y, -c.x) * b.dot(b) - point(b.y, -b.x) * c.dot(c);
    let offset = toward * (0.5 / b.cross(c));
    (a + offset, offset.distance(Point::default()))
}
