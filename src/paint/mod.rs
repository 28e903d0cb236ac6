//! Draws any step of a timeline, through a [`Painter`]: a canvas or an SVG.

mod brush;
mod clip;
mod overlay;
mod palette;
mod view;

pub use brush::Brush;
pub use overlay::{cause_at, highlight, swatch};
pub use palette::Palette;
pub use view::View;

use crate::geometry::{Point, Rect};
use crate::timeline::{Lifetime, Motion, Timeline, Tint};

/// How far below its centre a line of digits has its baseline, as a share of the font size.
pub const BASELINE_DROP: f64 = 0.36;

/// How a path is filled and stroked. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub fill: Option<Tint>,
    pub stroke: Option<Tint>,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
    /// Square ends and corners, not round ones.
    pub square: bool,
}

/// A surface, in pixels. Outlines gather in a path until [`Painter::draw`].
pub trait Painter {
    /// About how many shapes a [`Shape::Field`](crate::timeline::Shape::Field) should give it.
    fn budget(&self) -> usize;
    fn move_to(&mut self, p: Point);
    fn line_to(&mut self, p: Point);
    fn rect(&mut self, rect: Rect);
    fn circle(&mut self, center: Point, radius: f64);
    /// Fills the path by the nonzero rule, strokes it, and starts a new one.
    fn draw(&mut self, pen: &Pen);
    /// Writes a line of text, centred on `at`.
    fn text(&mut self, at: Point, text: &str, size: f64, tint: Tint);
}

/// A step, and how far its motion has come, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: u32,
    pub progress: f64,
}

impl Moment {
    /// A step at rest.
    pub fn settled(step: u32) -> Self {
        Self { step, progress: 1.0 }
    }

    /// Starts briskly and lands softly.
    fn eased(self) -> f64 {
        let left = 1.0 - self.progress.clamp(0.0, 1.0);
        1.0 - left * left * left
    }
}

/// What the picture should fit at a moment.
pub fn framing(timeline: &Timeline, moment: Moment) -> Rect {
    let (from, to) =
        (timeline.framing(moment.step), timeline.framing(moment.step.saturating_sub(1)));
    let left = 1.0 - moment.eased();
    Rect { min: from.min.lerp(to.min, left), max: from.max.lerp(to.max, left) }
}

/// Draws the marks that are alive at a moment, a role at a time. It leaves the background alone.
pub fn paint(timeline: &Timeline, moment: Moment, view: &View, painter: &mut dyn Painter) {
    let (step, eased) = (moment.step, moment.eased());
    for layer in timeline.layers() {
        let brush = Brush::new(layer.role, view, timeline.spacing());
        let mut draw = |brush: Brush, test: &dyn Fn(Lifetime) -> bool| {
            let alive =
                layer.marks_where(|life| life.born <= step && step <= life.died && test(life));
            brush.draw(&mut alive.map(|mark| &mark.shape), painter);
        };
        if eased >= 1.0 {
            draw(brush, &|life| step < life.died);
            continue;
        }
        if layer.role.motion != Motion::Cut {
            draw(brush.leaving(eased), &|life| life.born < step && life.died == step);
        }
        draw(brush, &|life| life.born < step && step < life.died);
        draw(brush.arriving(eased), &|life| life.born == step && step < life.died);
    }
}
