//! The part of a finished picture that lies around the player, so a frame costs the same on any map.

use crate::geometry::{Point, Rect};
use crate::paint::{self, Moment, Painter, View};
use crate::timeline::{Recorder, Shape, Sight, Timeline};

/// The role that would give the solution away.
const SPOILER: &str = "way";
/// How far a mark may be drawn beyond its shape, in the timeline's spacings.
const OVERHANG: f64 = 2.0;

/// Keeps what it has gathered of one timeline until the view leaves it.
#[derive(Default)]
pub struct Scenery {
    gathered: Option<(Rect, Timeline)>,
}

impl Scenery {
    /// Draws the last step of `whole`.
    pub fn paint(&mut self, whole: &Timeline, view: &View, painter: &mut dyn Painter) {
        let shown = view.area();
        self.gathered.take_if(|(area, _)| {
            let is_too_wide = area.size().x > 4.0 * shown.size().x;
            is_too_wide || !area.contains(shown.min) || !area.contains(shown.max)
        });
        let (_, part) = self.gathered.get_or_insert_with(|| {
            let area = shown.grown(shown.size().x.min(shown.size().y) / 2.0);
            let around = area.grown(OVERHANG * whole.spacing());
            (area, gather(whole, Sight { area: around, budget: painter.budget() }))
        });
        paint::paint(part, Moment::settled(0), view, painter);
    }
}

fn gather(whole: &Timeline, sight: Sight) -> Timeline {
    let mut recorder = Recorder::default();
    recorder.set_spacing(whole.spacing());
    for layer in whole.layers().filter(|layer| layer.role.key != SPOILER) {
        for mark in layer.marks_where(|life| life.contains(whole.last_step())) {
            copy_in_sight(&mark.shape, sight, &mut |shape| {
                recorder.show(layer.role, shape);
            });
        }
    }
    recorder.finish()
}

fn copy_in_sight(shape: &Shape, sight: Sight, keep: &mut dyn FnMut(Shape)) {
    let shows = |points: &[Point]| sight.area.touches(Rect::around(points));
    match *shape {
        Shape::Dot(at) if shows(&[at]) => keep(Shape::Dot(at)),
        Shape::Icon(at, icon) if shows(&[at]) => keep(Shape::Icon(at, icon)),
        Shape::Label(at, label) if shows(&[at]) => keep(Shape::Label(at, label)),
        Shape::Line(from, to) if shows(&[from, to]) => keep(Shape::Line(from, to)),
        Shape::Arrow(from, to) if shows(&[from, to]) => keep(Shape::Arrow(from, to)),
        Shape::Rect(rect) if sight.area.touches(rect) => keep(Shape::Rect(rect)),
        Shape::Circle(center, radius) => keep(Shape::Circle(center, radius)),
        Shape::Path(ref points) if shows(points) => keep(Shape::Path(points.clone())),
        Shape::Polygon(ref corners) if shows(corners) => keep(Shape::Polygon(corners.clone())),
        Shape::Sliding(ref shape, _) => copy_in_sight(shape, sight, keep),
        Shape::Field(ref field) => field(sight, &mut |shape| copy_in_sight(&shape, sight, keep)),
        _ => {}
    }
}
