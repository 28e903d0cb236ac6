//! From the map's coordinates to pixels.

use crate::geometry::{Point, Rect};

/// A window on the map. It is measured from its centre, so far-off maps lose no precision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Width and height, in pixels.
    pub size: Point,
    /// Pixels for each map unit.
    pub scale: f64,
    /// The map point in the middle.
    pub center: Point,
}

impl View {
    /// The largest view of all of `area`.
    pub fn fitting(area: Rect, size: Point) -> Self {
        let scale = (size.x / area.size().x).min(size.y / area.size().y);
        Self { size, scale, center: area.center() }
    }

    pub fn to_pixels(&self, p: Point) -> Point {
        (p - self.center) * self.scale + self.size * 0.5
    }

    /// The part of the map that it shows.
    pub fn area(&self) -> Rect {
        let half = self.size * (0.5 / self.scale);
        Rect { min: self.center - half, max: self.center + half }
    }
}
