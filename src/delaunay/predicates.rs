//! The two questions that the algorithm asks, answered exactly.
//!
//! Each is the sign of a determinant. Floating point settles nearly all of them; when the result
//! is too near 0 to trust, exact arithmetic takes over.

use std::cmp::Ordering;

use super::CORNER_DIRECTIONS;
use crate::geometry::{Point, point};

/// The positions of the points, in the order of insertion, and then of the three corners.
pub struct Vertices {
    positions: Vec<Point>,
    /// Vertices from this one up are infinitely far away.
    first_infinite: u32,
}

impl Vertices {
    pub fn new(points: &[Point], order: &[u32], corners: Option<[Point; 3]>) -> Self {
        // Not-a-number fails every quick test below, so those need no check for infinite corners.
        let nowhere = [point(f64::NAN, f64::NAN); 3];
        // A copy in this order keeps neighbours close in memory too.
        let ordered = order.iter().map(|&index| points[index as usize]);
        Self {
            positions: ordered.chain(corners.unwrap_or(nowhere)).collect(),
            first_infinite: if corners.is_some() { u32::MAX } else { order.len() as u32 },
        }
    }

    pub fn position(&self, vertex: u32) -> Point {
        self.positions[vertex as usize]
    }

    /// Whether `p` is strictly on the outer side of a triangle's edge from `a` to `b`.
    #[inline(always)]
    pub fn is_beyond(&self, a: u32, b: u32, p: Point) -> bool {
        let (to_a, to_b) = (self.position(a) - p, self.position(b) - p);
        let (left, right) = (to_a.x * to_b.y, to_a.y * to_b.x);
        // Shewchuk's bound on the rounding error, rounded up.
        if (left - right).abs() > 4e-16 * (left + right).abs() {
            return left > right;
        }
        self.exact_side(a, b, p).is_gt()
    }

    /// Whether the circumcircle of `triangle` holds `p`, which is none of its vertices.
    #[inline(always)]
    pub fn circle_holds(&self, triangle: [u32; 3], p: Point) -> bool {
        let [a, b, c] = triangle;
        let (a, b, c) = (self.position(a) - p, self.position(b) - p, self.position(c) - p);
        let (aa, bb, cc) = (a.dot(a), b.dot(b), c.dot(c));
        let determinant = aa * b.cross(c) + bb * c.cross(a) + cc * a.cross(b);
        // Shewchuk's bound is 1.2e-15 of the terms' sizes, and they sum to at most size² / 3.
        let size = aa + bb + cc;
        if determinant.abs() > 4e-16 * size * size {
            return determinant < 0.0;
        }
        self.exact_circle_holds(triangle[0], triangle[1], triangle[2], p)
    }

    /// The sign of (b - a) x (p - a): less on the inner side of the edge, greater on the outer.
    #[cold]
    fn exact_side(&self, a: u32, b: u32, p: Point) -> Ordering {
        match (self.direction(a), self.direction(b)) {
            (None, None) => sign(robust::orient2d(self.coord(a), self.coord(b), coord(p))),
            (None, Some(direction)) => side_of_ray(p, self.position(a), direction),
            (Some(direction), None) => side_of_ray(self.position(b), p, direction),
            (Some(first), Some(second)) => sign(first.cross(second)),
        }
    }

    #[cold]
    fn exact_circle_holds(&self, a: u32, b: u32, c: u32, p: Point) -> bool {
        let farthest = a.max(b).max(c);
        let edge_opposite = |vertex| match vertex {
            _ if vertex == a => (b, c),
            _ if vertex == b => (c, a),
            _ => (a, b),
        };
        if farthest >= self.first_infinite {
            // A circle through an infinite corner is a half-plane, with the open edge as a chord.
            let (from, to) = edge_opposite(farthest);
            return match self.exact_side(from, to, p) {
                Ordering::Equal => {
                    precedes(self.position(from), p) == precedes(p, self.position(to))
                }
                side => side.is_lt(),
            };
        }
        let determinant = robust::incircle(self.coord(a), self.coord(b), self.coord(c), coord(p));
        if determinant != 0.0 {
            return determinant < 0.0;
        }
        // Four points on one circle. Pretend that the last of them, by coordinates, lies a hair
        // outside: then the answer does not depend on which came first.
        let later = |u, v| if precedes(self.position(u), self.position(v)) { v } else { u };
        let last = later(later(a, b), c);
        let (from, to) = edge_opposite(last);
        precedes(p, self.position(last)) && !self.is_beyond(from, to, p)
    }

    /// Where `vertex` lies, if it is infinitely far away.
    fn direction(&self, vertex: u32) -> Option<Point> {
        vertex.checked_sub(self.first_infinite).map(|corner| CORNER_DIRECTIONS[corner as usize])
    }

    fn coord(&self, vertex: u32) -> robust::Coord<f64> {
        coord(self.position(vertex))
    }
}

/// Whether `p` comes before `q`, by x and then by y.
pub fn precedes(p: Point, q: Point) -> bool {
    (p.x, p.y) < (q.x, q.y)
}

/// The sign of (q - p) x direction, or on a tie of (q - p) . direction.
fn side_of_ray(p: Point, q: Point, direction: Point) -> Ordering {
    // A direction's components are -1, 0 or 1, so only the sums can round.
    let cross = |v: Point| exact_sum(v.x * direction.y, -v.y * direction.x);
    let dot = |v: Point| exact_sum(v.x * direction.x, v.y * direction.y);
    (cross(q), dot(q)).partial_cmp(&(cross(p), dot(p))).unwrap_or(Ordering::Equal)
}

/// Knuth's two-sum: the rounded sum, and what the rounding lost.
fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let b_share = sum - a;
    (sum, (a - (sum - b_share)) + (b - b_share))
}

fn sign(value: f64) -> Ordering {
    value.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

fn coord(Point { x, y }: Point) -> robust::Coord<f64> {
    robust::Coord { x, y }
}
