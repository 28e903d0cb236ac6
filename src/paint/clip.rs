//! Cuts outlines down to a window. Edges run toward corners at infinity, and neither a canvas nor
//! an SVG viewer draws such coordinates well.

use crate::geometry::{Point, Rect, point};

/// The part of a segment within the window.
pub fn segment(window: Rect, mut from: Point, mut to: Point) -> Option<[Point; 2]> {
    if window.contains(from) && window.contains(to) {
        return Some([from, to]);
    }
    for depth in depths(window) {
        match (depth(from) >= 0.0, depth(to) >= 0.0) {
            (true, true) => {}
            (true, false) => to = crossing(from, to, &depth),
            (false, true) => from = crossing(to, from, &depth),
            (false, false) => return None,
        }
    }
    Some([from, to])
}

/// The part of a polygon within the window, by Sutherland-Hodgman.
pub fn polygon(window: Rect, mut corners: Vec<Point>) -> Vec<Point> {
    if corners.iter().all(|&corner| window.contains(corner)) {
        return corners;
    }
    for depth in depths(window) {
        let mut kept = Vec::new();
        for (from, to) in edges(&corners) {
            match (depth(from) >= 0.0, depth(to) >= 0.0) {
                (true, true) => kept.push(to),
                (true, false) => kept.push(crossing(from, to, &depth)),
                (false, true) => kept.extend([crossing(to, from, &depth), to]),
                (false, false) => {}
            }
        }
        corners = kept;
    }
    corners
}

/// Slanted lines, `gap` apart along the x axis, that cross a convex polygon.
pub fn hatching(corners: &[Point], gap: f64) -> impl Iterator<Item = [Point; 2]> {
    let slant = move |p: Point| (p.x + p.y) / gap;
    let least = corners.iter().map(|&p| slant(p)).fold(f64::INFINITY, f64::min);
    let most = corners.iter().map(|&p| slant(p)).fold(f64::NEG_INFINITY, f64::max);
    (least.ceil() as i32..=most as i32).filter_map(move |line| {
        let depth = |p: Point| slant(p) - f64::from(line);
        let crossed = edges(corners).filter(|&(a, b)| (depth(a) < 0.0) != (depth(b) < 0.0));
        let mut ends = crossed.map(|(a, b)| crossing(a, b, &depth));
        Some([ends.next()?, ends.next()?])
    })
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}

/// For each side of the window, how far inside it a point is.
fn depths(Rect { min, max }: Rect) -> [impl Fn(Point) -> f64; 4] {
    let sides = [(min, 1.0, 0.0), (min, 0.0, 1.0), (max, -1.0, 0.0), (max, 0.0, -1.0)];
    sides.map(|(corner, x, y)| move |p: Point| (p - corner).dot(point(x, y)))
}

/// Where the depth is 0 between two points. Starting from the one inside keeps the precision.
fn crossing(inside: Point, outside: Point, depth: &impl Fn(Point) -> f64) -> Point {
    inside.lerp(outside, depth(inside) / (depth(inside) - depth(outside)))
}
