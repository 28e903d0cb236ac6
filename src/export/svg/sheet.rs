//! The layout of an exported picture: the map, and a band below it for a caption.

use serde::Deserialize;

use crate::geometry::{Point, Rect, point};
use crate::paint::{Moment, Painter, Pen, View, framing, paint};
use crate::timeline::{Ink, Timeline};

/// Lengths are in the pixels that a [`Painter`] is given.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    pub width: f64,
    /// The height of the map and the band together.
    pub height: f64,
    /// The height of the band; 0 for none.
    pub band: f64,
    pub font_size: f64,
    pub line_height: f64,
    /// How many pixels of the file each of these pixels takes, along one axis.
    pub zoom: f64,
}

impl Sheet {
    pub fn size(&self) -> Point {
        point(self.width, self.height)
    }

    /// Draws a moment with its caption: a heading, then lines that are already wrapped.
    pub fn draw(
        &self,
        timeline: &Timeline,
        moment: Moment,
        caption: &[String],
        painter: &mut dyn Painter,
    ) {
        paint(timeline, moment, &self.view(framing(timeline, moment)), painter);
        self.draw_band(painter);
        self.draw_caption(caption, painter);
    }

    pub(super) fn view(&self, area: Rect) -> View {
        View::fitting(area, point(self.width, self.height - self.band))
    }

    /// Covers whatever reaches beyond the map's part of the sheet.
    pub(super) fn draw_band(&self, painter: &mut dyn Painter) {
        if self.band > 0.0 {
            for (ink, height) in [(Ink::Paper, self.band), (Ink::Grid, 1.0)] {
                painter.rect(Rect::new(0.0, self.height - self.band, self.width, height));
                let fill = Some((ink, 1.0));
                painter.draw(&Pen { fill, stroke: None, width: 0.0, dash: None, square: true });
            }
        }
    }

    pub(super) fn draw_caption(&self, caption: &[String], painter: &mut dyn Painter) {
        let mut at = point(self.width / 2.0, self.height - self.band);
        for (index, line) in caption.iter().enumerate() {
            at.y += self.line_height;
            let ink = if index == 0 { Ink::Candidate } else { Ink::Plain };
            painter.text(at, line, self.font_size, (ink, 1.0));
        }
    }
}
