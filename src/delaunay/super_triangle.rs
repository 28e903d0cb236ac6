//! The triangle that the algorithm starts from.

use crate::geometry::{Point, Rect, point};

/// The triangle that holds every point before the first is inserted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SuperTriangle {
    /// Corners infinitely far away, in [`CORNER_DIRECTIONS`]. Always right.
    Infinite,
    /// The tutorials' triangle, scaled by this factor. It can lose edges and whole points.
    Finite(f64),
}

/// Where the infinite corners lie, each infinitely farther than the one before.
pub const CORNER_DIRECTIONS: [Point; 3] = [point(-1.0, -1.0), point(1.0, -1.0), point(0.0, 1.0)];

impl SuperTriangle {
    /// The corners around `points`, if they are finite. Every point is strictly inside.
    pub(super) fn corners(self, points: &[Point]) -> Option<[Point; 3]> {
        let Self::Finite(scale) = self else { return None };
        let Rect { min, max } = Rect::around(points);
        // The tutorials leave a margin of 1, which rounding would swallow beside huge coordinates.
        let margin = |low: f64, high: f64| (1e-12 * high.max(-low)).max(1.0);
        let margin = point(margin(min.x, max.x), margin(min.y, max.y));
        let size = max - min + margin;
        let left = point(min.x - size.x - margin.x, min.y - margin.y);
        let right = point(max.x + size.x + margin.x, min.y - margin.y);
        let apex = point((min.x + max.x) / 2.0, max.y + size.y);
        let centroid = point(apex.x, (left.y + right.y + apex.y) / 3.0);
        // The exact tests would underflow on a smaller coordinate.
        let flush = |value: f64| if value.abs() < 1e-50 { 0.0 } else { value };
        Some([left, right, apex].map(|corner| {
            let scaled = corner + (corner - centroid) * (scale - 1.0);
            point(flush(scaled.x), flush(scaled.y))
        }))
    }
}
