//! Where the vertices are, and the two questions that the algorithm asks about them.
//!
//! Each answer is the sign of a determinant. Floating point settles nearly all of them. When the
//! result is too near 0 to trust, or a corner is infinitely far away, an exact test takes over.

use std::cmp::Ordering;

use super::CORNER_DIRECTIONS;
use super::exact::{self, precedes};
use crate::geometry::{Point, point};

/// The points in their order of insertion, and then the three corners.
pub struct Vertices {
    positions: Vec<Point>,
    /// Vertices from this one up are infinitely far away.
    first_infinite: u32,
    /// A circle test up to this size cannot round. That spares tile grids most exact arithmetic.
    unrounded_size: f64,
}

impl Vertices {
    /// Without `corners`, they are infinitely far away.
    pub fn new(mut positions: Vec<Point>, corners: Option<[Point; 3]>) -> Self {
        let first_infinite = if corners.is_some() { u32::MAX } else { positions.len() as u32 };
        // Not-a-number fails every quick test, so those need no check for infinite corners.
        positions.extend(corners.unwrap_or([point(f64::NAN, f64::NAN); 3]));
        // Up to this size a determinant is a whole number of grain⁴, and less than 2^53 of them.
        let grain = exact::grain(bytemuck::cast_slice(&positions));
        Self { positions, first_infinite, unrounded_size: grain * grain * f64::from(1 << 26) }
    }

    pub fn point_count(&self) -> u32 {
        self.positions.len() as u32 - 3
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

    /// Whether the circumcircle of a triangle holds `p`, which is none of its vertices.
    #[inline(always)]
    pub fn circle_holds(&self, [a, b, c]: [u32; 3], p: Point) -> bool {
        let (u, v, w) = (self.position(a) - p, self.position(b) - p, self.position(c) - p);
        let (uu, vv, ww) = (u.dot(u), v.dot(v), w.dot(w));
        let determinant = uu * v.cross(w) + vv * w.cross(u) + ww * u.cross(v);
        // Shewchuk's bound is 1.12e-15 of the terms' sizes, and they sum to at most size² / 3.
        let size = uu + vv + ww;
        if determinant.abs() > 4e-16 * size * size {
            return determinant < 0.0;
        }
        self.exact_circle_holds(a, b, c, p, determinant, size)
    }

    /// The sign of (b - a) x (p - a): less on the inner side of the edge, greater on the outer.
    #[cold]
    fn exact_side(&self, a: u32, b: u32, p: Point) -> Ordering {
        match (self.direction(a), self.direction(b)) {
            (None, None) => exact::side(self.position(a), self.position(b), p),
            (None, Some(direction)) => exact::side_at_infinity(p, self.position(a), direction),
            (Some(direction), None) => exact::side_at_infinity(self.position(b), p, direction),
            (Some(first), Some(second)) => exact::sign(first.cross(second)),
        }
    }

    #[cold]
    fn exact_circle_holds(&self, a: u32, b: u32, c: u32, p: Point, quick: f64, size: f64) -> bool {
        let edge_opposite = |vertex| match vertex {
            _ if vertex == a => (b, c),
            _ if vertex == b => (c, a),
            _ => (a, b),
        };
        let farthest = a.max(b).max(c);
        if farthest >= self.first_infinite {
            // This circle is the half-plane on the corner's side of the opposite edge. Of the
            // line between the two sides, it holds only the edge itself.
            let (from, to) = edge_opposite(farthest);
            let is_between = || precedes(self.position(from), p) == precedes(p, self.position(to));
            let side = self.exact_side(from, to, p);
            return side.is_lt() || side.is_eq() && is_between();
        }
        let sign = if size <= self.unrounded_size {
            exact::sign(quick)
        } else {
            exact::circle(self.position(a), self.position(b), self.position(c), p)
        };
        if sign.is_ne() {
            return sign.is_lt();
        }
        // Four points on one circle. Pretend that the last of them, by coordinates, lies a hair
        // outside: then the answer does not depend on which was inserted first.
        let later = |u, v| if precedes(self.position(u), self.position(v)) { v } else { u };
        let last = later(later(a, b), c);
        let (from, to) = edge_opposite(last);
        precedes(p, self.position(last)) && !self.is_beyond(from, to, p)
    }

    /// Where `vertex` lies, if it is infinitely far away.
    fn direction(&self, vertex: u32) -> Option<Point> {
        vertex.checked_sub(self.first_infinite).map(|corner| CORNER_DIRECTIONS[corner as usize])
    }
}
