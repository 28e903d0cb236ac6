//! What goes with a frame: highlights, legend swatches, and finding the mark under a pointer.

use std::iter::once;

use super::{Brush, Painter, View};
use crate::geometry::{Point, Rect, point};
use crate::timeline::{Ink, Layer, Role, Shape, Size, Subject, Timeline};

/// In pixels. It sets neighbouring triangles apart, and keeps the numbers at their corners clear.
const TRIANGLE_INSET: f64 = 7.0;

/// Draws a glow in `ink` over the marks that a subject stands for at a step.
pub fn highlight(
    timeline: &Timeline,
    subject: Subject,
    step: u32,
    ink: Ink,
    view: &View,
    painter: &mut dyn Painter,
) {
    for (role, mark) in timeline.marks_of(subject, step) {
        let own = Brush::new(role, view, timeline.spacing());
        let (glow, width) = match mark.shape {
            Shape::Line(..) | Shape::Arrow(..) | Shape::Path(_) => {
                (Role::new("", 0).faint_stroke(ink, 0.5, role.width), own.width.min(6.0) + 6.0)
            }
            Shape::Circle(..) => (Role::new("", 0).stroke(ink, role.width), 2.5),
            // An outline inside every triangle on offer would look like more edges.
            Shape::Polygon(_) if ink == Ink::Muted => (Role::new("", 0).fill(ink, 0.25), 0.0),
            _ => (Role::new("", 0).fill(ink, 0.25).stroke(ink, role.width), 2.5),
        };
        let mut brush = Brush::new(&glow, view, timeline.spacing());
        (brush.width, brush.size) = (width, own.size + 4.0);
        let inset = inset_triangle(&mark.shape, TRIANGLE_INSET / view.scale);
        brush.draw(&mut once(inset.as_ref().unwrap_or(&mark.shape)), painter);
    }
}

/// Shrinks a triangle about the centre of its incircle, by `inset` on each side or to half its size.
fn inset_triangle(shape: &Shape, inset: f64) -> Option<Shape> {
    let Shape::Polygon(corners) = shape else { return None };
    let [a, b, c] = corners[..].try_into().ok()?;
    let sides = [Point::distance(b, c), c.distance(a), a.distance(b)];
    let perimeter = sides[0] + sides[1] + sides[2];
    let center = (a * sides[0] + b * sides[1] + c * sides[2]) * (1.0 / perimeter);
    let radius = (b - a).cross(c - a).abs() / perimeter;
    let share = (inset / radius).min(0.5);
    Some(Shape::Polygon([a, b, c].map(|corner| corner.lerp(center, share)).into()))
}

/// Draws a sample of the roles with this key, in a square of `size` pixels.
pub fn swatch(timeline: &Timeline, key: &str, size: f64, painter: &mut dyn Painter) {
    let view = View::fitting(Rect::new(-1.0, -1.0, 2.0, 2.0), point(size, size));
    let mut radius = 0.4 * size;
    for layer in timeline.layers().filter(|layer| layer.role.key == key) {
        let Some(mark) = layer.marks.first() else { continue };
        let mut brush = Brush::new(layer.role, &view, 0.0);
        brush.width = match layer.role.width {
            Size::Px(pixels) => (pixels * 0.8).clamp(1.0, 8.0),
            Size::Map(units) | Size::MapAtLeast(units, _) => (units * size).clamp(1.0, 4.0),
        };
        brush.size = radius;
        // Leaves room for an icon on a dot.
        radius *= 0.65;
        brush.draw(&mut once(&sample(&mark.shape, layer.role)), painter);
    }
}

fn sample(shape: &Shape, role: &Role) -> Shape {
    let (middle, left, right) = (point(0.0, 0.0), point(-0.8, 0.0), point(0.8, 0.0));
    match shape {
        Shape::Dot(_) => Shape::Dot(middle),
        Shape::Icon(_, icon) => Shape::Icon(middle, icon),
        Shape::Label(_, label) => Shape::Label(middle, *label),
        Shape::Arrow(..) => Shape::Arrow(left, right),
        Shape::Circle(..) => Shape::Circle(middle, 0.75),
        Shape::Sliding(shape, _) => sample(shape, role),
        Shape::Line(..) | Shape::Path(_) => Shape::Line(left, right),
        Shape::Field(_) if role.fill.is_none() => Shape::Line(left, right),
        Shape::Rect(_) | Shape::Polygon(_) | Shape::Field(_) => {
            Shape::Rect(Rect::new(-0.7, -0.7, 1.4, 1.4))
        }
    }
}

/// The step that explains the topmost pickable mark within `reach` map units of `p`.
pub fn cause_at(timeline: &Timeline, step: u32, p: Point, reach: f64, view: &View) -> Option<u32> {
    let nearest_in = |layer: &Layer| {
        let brush = Brush::new(layer.role, view, timeline.spacing());
        let alive = layer.marks_where(|life| life.contains(step));
        let (distance, mark) =
            alive.map(|mark| (mark.shape.distance(p), mark)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let extent = if matches!(mark.shape, Shape::Dot(_) | Shape::Icon(..)) {
            brush.size
        } else {
            brush.width / 2.0
        };
        (distance <= reach.max(extent / view.scale)).then_some(mark.cause)
    };
    timeline.layers().rev().filter(|layer| layer.role.pickable).find_map(nearest_in)
}
