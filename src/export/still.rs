//! A finished map as a picture, large enough to show all its detail.

use super::svg::picture;
use crate::geometry::point;
use crate::paint::{Moment, Palette, View};
use crate::recipe::Map;
use crate::story;

const LEAST_LONG_SIDE: f64 = 960.0;
const LEAST_PIXELS_BETWEEN_NEIGHBORS: f64 = 16.0;

pub fn picture_of(map: &Map) -> String {
    let timeline = story::finished_as_made(map);
    let step = timeline.last_step();
    let area = timeline.framing(step);
    let scale = f64::max(
        LEAST_LONG_SIDE / area.size().x.max(area.size().y),
        LEAST_PIXELS_BETWEEN_NEIGHBORS / timeline.spacing(),
    );
    let size = area.size() * scale;
    let view = View { size: point(size.x.ceil(), size.y.ceil()), scale, center: area.center() };
    picture(&timeline, Moment::settled(step), &view, &Palette::new(false))
}
