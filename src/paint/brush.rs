//! Turns the shapes of one role into outlines in pixels.

use super::{Painter, Pen, View, clip};
use crate::geometry::{Point, Rect, point};
use crate::timeline::{Icon, Label, Motion, Role, Shape, Sight, Size, Tint};

const THINNEST_LINE: f64 = 0.6;
const SMALLEST_TEXT: f64 = 7.5;
/// Below this radius a square looks the same as a dot, and is several times cheaper.
const SMALLEST_ROUND_DOT: f64 = 1.6;
const HATCH_GAP: f64 = 9.0;

/// A role, as one view shows it at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Brush<'a> {
    role: &'a Role,
    view: &'a View,
    /// The role's width and size, in pixels.
    pub(super) width: f64,
    pub(super) size: f64,
    opacity: f64,
    /// How much of each shape has grown, and how much of each slide is done, from 0 to 1.
    grown: f64,
    slid: f64,
}

impl<'a> Brush<'a> {
    /// A brush for marks at rest. `spacing` is the timeline's.
    pub fn new(role: &'a Role, view: &'a View, spacing: f64) -> Self {
        let apart = spacing * view.scale;
        let roominess = (apart / 50.0).min((apart / 72.0).sqrt()).min(1.5);
        let pixels = |size| match size {
            Size::Map(units) => units * view.scale,
            Size::MapAtLeast(units, pixels) => (units * view.scale).max(pixels),
            Size::Px(pixels) => pixels * roominess,
        };
        let (width, size) = (pixels(role.width).max(THINNEST_LINE), pixels(role.size));
        Self { role, view, width, size, opacity: 1.0, grown: 1.0, slid: 1.0 }
    }

    pub(super) fn arriving(self, progress: f64) -> Self {
        match self.role.motion {
            Motion::Cut => Self { slid: progress, ..self },
            Motion::Fade => Self { slid: progress, opacity: progress, ..self },
            Motion::Grow => Self { slid: progress, grown: progress, ..self },
        }
    }

    pub(super) fn leaving(self, progress: f64) -> Self {
        Self { opacity: 1.0 - progress, ..self }
    }

    /// Draws shapes as one path.
    pub fn draw(&self, shapes: &mut dyn Iterator<Item = &Shape>, painter: &mut dyn Painter) {
        let role = self.role;
        if role.fill.is_none() && role.stroke.is_none() {
            return;
        }
        let window =
            Rect { min: Point::default(), max: self.view.size }.grown(self.width + self.size + 2.0);
        let mut tracer =
            Tracer { brush: self, painter, window, shift: Point::default(), hatching: Vec::new() };
        shapes.for_each(|shape| tracer.trace(shape));
        let hatching = tracer.hatching;

        let (fill, stroke) =
            (role.fill.map(|tint| self.faded(tint)), role.stroke.map(|tint| self.faded(tint)));
        // Dashes too fine to see would only cost time.
        let dash = (role.dashed && self.width > THINNEST_LINE)
            .then_some([2.0 + self.width * 1.5, 2.0 + self.width * 2.0]);
        painter.draw(&Pen { fill, stroke, width: self.width, dash, square: role.square });

        if !hatching.is_empty() {
            for [from, to] in hatching {
                painter.move_to(from);
                painter.line_to(to);
            }
            let stroke = fill.map(|(ink, _)| self.faded((ink, 0.45)));
            painter.draw(&Pen { fill: None, stroke, width: 1.0, dash: None, square: false });
        }
    }

    fn faded(&self, (ink, opacity): Tint) -> Tint {
        (ink, opacity * self.opacity)
    }
}

/// One batch of shapes on its way to the painter.
struct Tracer<'a> {
    brush: &'a Brush<'a>,
    painter: &'a mut dyn Painter,
    /// What can show, in pixels.
    window: Rect,
    /// How far the shape in hand has yet to slide, in map units.
    shift: Point,
    hatching: Vec<[Point; 2]>,
}

impl Tracer<'_> {
    fn trace(&mut self, shape: &Shape) {
        let Brush { view, grown, slid, .. } = *self.brush;
        let shift = self.shift;
        let pixels = |p: &Point| view.to_pixels(*p + shift);
        match shape {
            Shape::Dot(at) => self.dot(pixels(at)),
            Shape::Icon(at, icon) => self.icon(pixels(at), icon),
            Shape::Label(at, label) => self.label(pixels(at), *label),
            Shape::Line(from, to) => self.line(pixels(from), pixels(to), grown),
            Shape::Arrow(from, to) => {
                self.arrow(pixels(from), pixels(from).lerp(pixels(to), grown))
            }
            Shape::Rect(rect) => self.rect(Rect { min: pixels(&rect.min), max: pixels(&rect.max) }),
            Shape::Circle(center, radius) => self.circle(pixels(center), radius * view.scale),
            Shape::Path(points) => self.path(&points.iter().map(pixels).collect::<Vec<_>>()),
            Shape::Polygon(corners) => self.polygon(corners.iter().map(pixels).collect()),
            Shape::Sliding(shape, offset) => {
                self.shift = *offset * (1.0 - slid);
                self.trace(shape);
                self.shift = shift;
            }
            Shape::Field(field) => {
                let sight = Sight { area: view.area(), budget: self.painter.budget() };
                field(sight, &mut |shape| self.trace(&shape));
            }
        }
    }

    fn dot(&mut self, at: Point) {
        let radius = self.brush.size.max(THINNEST_LINE) * self.brush.grown;
        if !self.window.contains(at) {
        } else if radius < SMALLEST_ROUND_DOT {
            self.painter.rect(Rect { min: at, max: at }.grown(radius));
        } else {
            self.painter.circle(at, radius);
        }
    }

    fn icon(&mut self, at: Point, icon: Icon) {
        if self.brush.size < SMALLEST_ROUND_DOT {
            return self.dot(at);
        }
        let unit = self.brush.size * self.brush.grown / 12.0;
        for outline in icon {
            self.outline(
                outline.iter().map(|&[x, y]| at + point(x.into(), y.into()) * unit).collect(),
            );
        }
    }

    fn label(&mut self, at: Point, label: Label) {
        let Some(tint) = self.brush.role.fill else { return };
        if self.brush.size >= SMALLEST_TEXT && self.window.contains(at) {
            let text = match label {
                Label::Number(number) => number.to_string(),
                Label::Bits(bits) => format!("{bits:04b}"),
                Label::Word(word) => word.to_owned(),
            };
            self.painter.text(at, &text, self.brush.size, self.brush.faded(tint));
        }
    }

    fn line(&mut self, from: Point, to: Point, share: f64) {
        if let Some([from, to]) = clip::segment(self.window, from, to) {
            self.painter.move_to(from);
            self.painter.line_to(from.lerp(to, share));
        }
    }

    fn arrow(&mut self, from: Point, to: Point) {
        let length = from.distance(to);
        if length > 0.0 {
            let back = (from - to) * ((2.0 + self.brush.width * 2.2).min(length * 0.5) / length);
            let across = point(-back.y, back.x) * 0.75;
            for start in [from, to + back + across, to + back - across] {
                self.line(start, to, 1.0);
            }
        }
    }

    fn rect(&mut self, mut rect: Rect) {
        if self.brush.grown < 1.0 {
            let swollen = |corner| rect.center().lerp(corner, self.brush.grown);
            rect = Rect { min: swollen(rect.min), max: swollen(rect.max) };
        }
        if self.window.contains(rect.min)
            && self.window.contains(rect.max)
            && !self.brush.role.hatched
        {
            self.painter.rect(rect);
        } else if self.window.touches(rect) {
            self.outline(rect.corners().to_vec());
        }
    }

    fn circle(&mut self, center: Point, radius: f64) {
        let (middle, reach) = (self.window.center(), self.window.min.distance(self.window.max));
        if radius < 40.0 * reach {
            if self.window.grown(radius).contains(center) {
                self.painter.circle(center, radius * self.brush.grown);
            }
        } else if center != middle {
            // An arc this large is drawn badly, and what shows of it is all but straight.
            let inward = (center - middle) * (1.0 / center.distance(middle));
            let nearest = middle + inward * (center.distance(middle) - radius);
            let (along, deep) = (point(-inward.y, inward.x) * reach, inward * radius);
            self.outline(vec![
                nearest - along,
                nearest + along,
                nearest + along + deep,
                nearest - along + deep,
            ]);
        }
    }

    fn path(&mut self, points: &[Point]) {
        let segments =
            || points.windows(2).map(|ends| (ends[0], ends[1], ends[0].distance(ends[1])));
        let mut left = match self.brush.grown {
            1.0 => f64::INFINITY,
            grown => grown * segments().map(|(_, _, length)| length).sum::<f64>(),
        };
        let mut pen_at = None;
        for (from, to, length) in segments() {
            let to = if left < length { from.lerp(to, left / length) } else { to };
            if let Some([from, to]) = clip::segment(self.window, from, to) {
                if pen_at != Some(from) {
                    self.painter.move_to(from);
                }
                self.painter.line_to(to);
                pen_at = Some(to);
            }
            left -= length;
            if left <= 0.0 {
                break;
            }
        }
    }

    fn polygon(&mut self, mut corners: Vec<Point>) {
        if self.brush.grown < 1.0 {
            corners = clip::polygon(self.window, corners);
            let middle = Rect::around(&corners).center();
            corners.iter_mut().for_each(|corner| *corner = middle.lerp(*corner, self.brush.grown));
        }
        self.outline(corners);
    }

    fn outline(&mut self, corners: Vec<Point>) {
        let corners = clip::polygon(self.window, corners);
        let Some(&last) = corners.last() else { return };
        self.painter.move_to(last);
        corners.iter().for_each(|&corner| self.painter.line_to(corner));
        if self.brush.role.hatched {
            self.hatching.extend(clip::hatching(&corners, HATCH_GAP));
        }
    }
}
