//! The SVG back end of [`paint`].

use quick_xml::escape::escape;

use crate::geometry::{Point, Rect};
use crate::paint::{BASELINE_DROP, Moment, Painter, Palette, Pen, View, paint};
use crate::timeline::{Ink, Timeline, Tint};

/// One moment of a timeline, as a whole SVG document.
pub fn picture(timeline: &Timeline, moment: Moment, view: &View, palette: &Palette) -> String {
    let mut svg = SvgPainter::new(view.size, palette);
    paint(timeline, moment, view, &mut svg);
    svg.finish()
}

/// Writes SVG elements as it is drawn on.
pub struct SvgPainter<'a> {
    palette: &'a Palette,
    document: String,
    path: String,
}

impl<'a> SvgPainter<'a> {
    /// Opens a document of this many pixels, on the palette's paper.
    pub fn new(size: Point, palette: &'a Palette) -> Self {
        let (width, height, paper) =
            (short(size.x), short(size.y), escape(palette.color(Ink::Paper)));
        let document = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"system-ui, sans-serif\" \
             font-weight=\"600\" text-anchor=\"middle\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n"
        );
        Self { palette, document, path: String::new() }
    }

    pub fn finish(self) -> String {
        self.document + "</svg>\n"
    }

    fn tint(&self, property: &str, (ink, opacity): Tint) -> String {
        let color = escape(self.palette.color(ink));
        match short(opacity) {
            1.0 => format!(" {property}=\"{color}\""),
            opacity => format!(" {property}=\"{color}\" {property}-opacity=\"{opacity}\""),
        }
    }
}

impl Painter for SvgPainter<'_> {
    fn budget(&self) -> usize {
        usize::MAX
    }

    fn move_to(&mut self, p: Point) {
        self.path += &format!("M{} {}", short(p.x), short(p.y));
    }

    fn line_to(&mut self, p: Point) {
        self.path += &format!("L{} {}", short(p.x), short(p.y));
    }

    fn rect(&mut self, Rect { min, max }: Rect) {
        self.move_to(min);
        self.path += &format!("H{}V{}H{}Z", short(max.x), short(max.y), short(min.x));
    }

    fn circle(&mut self, center: Point, radius: f64) {
        let (r, across) = (short(radius), 2.0 * short(radius));
        self.move_to(Point { x: center.x - r, ..center });
        self.path += &format!("a{r} {r} 0 1 1 {across} 0a{r} {r} 0 1 1 -{across} 0");
    }

    fn draw(&mut self, pen: &Pen) {
        if self.path.is_empty() {
            return;
        }
        let mut style =
            pen.fill.map_or(" fill=\"none\"".to_owned(), |tint| self.tint("fill", tint));
        if let Some(tint) = pen.stroke {
            let (cap, join) = if pen.square { ("square", "miter") } else { ("round", "round") };
            let width = short(pen.width);
            style += &self.tint("stroke", tint);
            style += &format!(
                " stroke-width=\"{width}\" stroke-linecap=\"{cap}\" stroke-linejoin=\"{join}\""
            );
            if let Some([dash, gap]) = pen.dash {
                style += &format!(" stroke-dasharray=\"{} {}\"", short(dash), short(gap));
            }
        }
        self.document += &format!("<path{style} d=\"{}\"/>\n", std::mem::take(&mut self.path));
    }

    fn text(&mut self, at: Point, text: &str, size: f64, tint: Tint) {
        let (x, y, size) = (short(at.x), short(at.y + size * BASELINE_DROP), short(size));
        let (fill, text) = (self.tint("fill", tint), escape(text));
        self.document +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{fill}>{text}</text>\n");
    }
}

/// Two decimals are finer than any screen, and keep the file small.
fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
