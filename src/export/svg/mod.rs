//! Pictures of a timeline as SVG documents, still or animated.

mod animation;
mod painter;
mod sheet;

pub use animation::{MOST_ANIMATED_PARTS, MOST_ANIMATED_SHAPES, Shot, animation};
pub use painter::SvgPainter;
pub use sheet::Sheet;

use crate::paint::{Moment, Palette, View, paint};
use crate::timeline::Timeline;

/// One moment of a timeline, as a whole SVG document.
pub fn picture(timeline: &Timeline, moment: Moment, view: &View, palette: &Palette) -> String {
    let mut svg = SvgPainter::new(view.size, palette);
    paint(timeline, moment, view, &mut svg);
    svg.finish()
}
