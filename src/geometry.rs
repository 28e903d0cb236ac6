//! Points and rectangles in the plane, with y growing down.

use std::ops::{Add, Mul, Sub};

use bytemuck::{Pod, Zeroable};

use crate::error::{Error, Result};

/// The most points that one call takes.
pub const MAX_POINTS: u32 = 4_000_000;

/// A position, or the difference of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows down.
    pub y: f64,
}

/// Short for `Point { x, y }`.
pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product's one component.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The square of [`Point::distance`].
    pub fn distance_squared(self, other: Self) -> f64 {
        (other - self).dot(other - self)
    }

    /// Uses `sqrt`, since `hypot` differs between platforms.
    pub fn distance(self, other: Self) -> f64 {
        self.distance_squared(other).sqrt()
    }

    /// The point that is `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The distance to the nearest point of the segment `from`-`to`.
    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let length_squared = from.distance_squared(to);
        if length_squared == 0.0 {
            return self.distance(from);
        }
        let share = (self - from).dot(to - from) / length_squared;
        self.distance(from.lerp(to, share.clamp(0.0, 1.0)))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// From the top left corner and a size.
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: point(x, y), max: point(x + width, y + height) }
    }

    /// The smallest rectangle that holds `points`; with none, the origin.
    pub fn around(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let lesser = |a: f64, b: f64| if b < a { b } else { a };
        let greater = |a: f64, b: f64| if b > a { b } else { a };
        points.iter().fold(Self { min: first, max: first }, |Self { min, max }, p| Self {
            min: point(lesser(min.x, p.x), lesser(min.y, p.y)),
            max: point(greater(max.x, p.x), greater(max.y, p.y)),
        })
    }

    /// Width and height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    /// Whether `p` is inside or on the edge.
    pub fn contains(self, p: Point) -> bool {
        self.touches(Self { min: p, max: p })
    }

    /// Whether the two share any point.
    pub fn touches(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }
}

/// Checks flat `x, y` coordinates, and views them as points. `option` names them in an error.
///
/// The circle test multiplies four differences. In this range that can neither overflow nor
/// underflow, so the test stays exact.
pub(crate) fn checked_points<'a>(option: &str, coordinates: &'a [f64]) -> Result<&'a [Point]> {
    check_point_count(option, coordinates.len())?;
    let is_exact = |value: &f64| *value == 0.0 || (1e-50..=1e50).contains(&value.abs());
    if let Some(index) = coordinates.iter().position(|value| !is_exact(value)) {
        let reason = format!(
            "must be finite numbers, each 0 or from 1e-50 to 1e50 in size; point {} is not",
            index / 2
        );
        return Err(Error::new(option, "coordinateRange", reason));
    }
    bytemuck::try_cast_slice(coordinates)
        .map_err(|_| Error::new(option, "oddCoordinates", "must hold an x and a y for every point"))
}

/// Refuses too many coordinates. It needs only their count, so it can run before any copy.
pub(crate) fn check_point_count(option: &str, coordinate_count: usize) -> Result<()> {
    if coordinate_count > 2 * MAX_POINTS as usize {
        let reason = format!("must hold at most {MAX_POINTS} points");
        return Err(Error::new(option, "tooManyPoints", reason));
    }
    Ok(())
}
