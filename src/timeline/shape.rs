//! What a mark looks like, in the map's own coordinates.

use crate::geometry::{Point, Rect};

/// Filled outlines on a grid from -12 to 12. One that winds the other way is a hole.
pub type Icon = &'static [&'static [[i8; 2]]];

/// A short text that needs no translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Number(u32),
    /// Four binary digits.
    Bits(u8),
    Word(&'static str),
}

/// The part of a [`Shape::Field`] that is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub area: Rect,
    /// About how many shapes can be drawn. A field with more in sight gives a coarser picture.
    pub budget: usize,
}

/// Makes the shapes in sight.
pub type Field = Box<dyn Fn(Sight, &mut dyn FnMut(Shape))>;

/// Dots, icons and labels take their size from their role. Growing lines start at their first point.
pub enum Shape {
    Dot(Point),
    Icon(Point, Icon),
    Label(Point, Label),
    Line(Point, Point),
    Arrow(Point, Point),
    Rect(Rect),
    /// A centre and a radius.
    Circle(Point, f64),
    Path(Box<[Point]>),
    /// Only a convex one can be hatched.
    Polygon(Box<[Point]>),
    /// A shape that arrives, during its first step, from this far away.
    Sliding(Box<Shape>, Point),
    /// Too many shapes to store: they are made as they come into sight, and cannot be picked.
    Field(Field),
}

impl Shape {
    /// The shape, arriving from `offset` away.
    pub fn sliding_from(self, offset: Point) -> Self {
        Self::Sliding(Box::new(self), offset)
    }

    pub fn field(shapes: impl Fn(Sight, &mut dyn FnMut(Shape)) + 'static) -> Self {
        Self::Field(Box::new(shapes))
    }

    /// How far `p` is from it: 0 inside an area, and to the centre of a dot, icon or label.
    pub fn distance(&self, p: Point) -> f64 {
        let to_path = |points: &[Point]| {
            let distances = points.windows(2).map(|ends| p.distance_to_segment(ends[0], ends[1]));
            distances.fold(f64::INFINITY, f64::min)
        };
        match self {
            Self::Dot(at) | Self::Icon(at, _) | Self::Label(at, _) => p.distance(*at),
            Self::Line(from, to) | Self::Arrow(from, to) => p.distance_to_segment(*from, *to),
            Self::Circle(center, radius) => (p.distance(*center) - radius).abs(),
            Self::Path(points) => to_path(points),
            Self::Rect(rect) if rect.contains(p) => 0.0,
            Self::Polygon(corners) if encloses(corners, p) => 0.0,
            Self::Sliding(shape, _) => shape.distance(p),
            Self::Rect(_) | Self::Polygon(_) | Self::Field(_) => f64::INFINITY,
        }
    }
}

/// A ray from a point inside crosses the outline an odd number of times.
fn encloses(corners: &[Point], p: Point) -> bool {
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.y > p.y) != (b.y > p.y) && ((**a - p).cross(**b - p) > 0.0) == (b.y > a.y)
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}
