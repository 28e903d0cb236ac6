//! Signs that rounding cannot change, for the few tests that floating point leaves in doubt.

use std::cmp::Ordering;

use crate::geometry::{Point, point};

/// Whether `p` comes before `q`, by x and then by y.
pub fn precedes(p: Point, q: Point) -> bool {
    (p.x, p.y) < (q.x, q.y)
}

pub fn sign(value: f64) -> Ordering {
    value.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

/// The sign of (b - a) x (p - a).
pub fn side(a: Point, b: Point, p: Point) -> Ordering {
    sign(robust::orient2d(coord(a), coord(b), coord(p)))
}

/// The sign of (q - p) x direction, or on a tie of (q - p) . direction.
pub fn side_at_infinity(p: Point, q: Point, direction: Point) -> Ordering {
    // A direction's components are -1, 0 or 1, so only the sums can round.
    let cross = |v: Point| sum(v.x * direction.y, -v.y * direction.x);
    let dot = |v: Point| sum(v.x * direction.x, v.y * direction.y);
    (cross(q), dot(q)).partial_cmp(&(cross(p), dot(p))).unwrap_or(Ordering::Equal)
}

/// Less if `p` is inside the circumcircle of a triangle wound as the mesh's, equal if on it.
pub fn circle(a: Point, b: Point, c: Point, p: Point) -> Ordering {
    // Two pairs of mirror images lie on one circle. Grids are full of them, so this halves the time.
    let mirrored =
        |[a, b, c, d]: [Point; 4]| a.y == b.y && c.y == d.y && sum(a.x, b.x) == sum(c.x, d.x);
    let transposed = |v: Point| point(v.y, v.x);
    for pairs in [[a, p, b, c], [a, c, b, p]] {
        if mirrored(pairs) || mirrored(pairs.map(transposed)) {
            return Ordering::Equal;
        }
    }
    sign(robust::incircle(coord(a), coord(b), coord(c), coord(p)))
}

/// The largest power of two that divides all the coordinates, or up to half less.
pub fn grain(coordinates: &[f64]) -> f64 {
    coordinates.iter().fold(f64::INFINITY, |grain, value| {
        let bits = value.abs().to_bits();
        let lowest_bit = value.abs() - f64::from_bits(bits & bits.wrapping_sub(1));
        if lowest_bit > 0.0 && lowest_bit < grain { lowest_bit } else { grain }
    })
}

/// Knuth's two-sum: the rounded sum, and what the rounding lost.
fn sum(a: f64, b: f64) -> (f64, f64) {
    let rounded = a + b;
    let share_of_b = rounded - a;
    (rounded, (a - (rounded - share_of_b)) + (b - share_of_b))
}

fn coord(Point { x, y }: Point) -> robust::Coord<f64> {
    robust::Coord { x, y }
}
