//! The SVG back end of [`paint`](crate::paint::paint).

use quick_xml::escape::escape;

use crate::geometry::{Point, Rect};
use crate::paint::{BASELINE_DROP, Painter, Palette, Pen};
use crate::timeline::{Ink, Tint};

/// Writes SVG elements as it is drawn on. Those in a row that look alike share a group.
pub struct SvgPainter<'a> {
    palette: &'a Palette,
    document: String,
    /// The attributes of the open group; empty for none.
    look: String,
    /// Attributes that each element gets for itself.
    pub(super) timing: String,
    path: String,
    /// Where the path has come to, as it was written.
    end: [f64; 2],
    only_rects: bool,
}

impl<'a> SvgPainter<'a> {
    /// Opens a document of this many pixels, on the palette's paper.
    pub fn new(size: Point, palette: &'a Palette) -> Self {
        Self::magnified(size, 1.0, palette)
    }

    /// Opens a document that shows `zoom` times as large as it is drawn.
    pub fn magnified(size: Point, zoom: f64, palette: &'a Palette) -> Self {
        let ([width, height], [shown_width, shown_height]) = (pair(size), pair(size * zoom));
        let paper = escape(palette.color(Ink::Paper));
        let document = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" \
             height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"system-ui, sans-serif\" font-weight=\"600\" text-anchor=\"middle\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n"
        );
        let (look, timing, path) = Default::default();
        Self { palette, document, look, timing, path, end: [0.0; 2], only_rects: true }
    }

    pub fn finish(mut self) -> String {
        self.set_look(String::new());
        self.document + "</svg>\n"
    }

    pub(super) fn style_sheet(&mut self, css: &str) {
        self.set_look(String::new());
        self.document += &format!("<style>{css}</style>\n");
    }

    fn set_look(&mut self, look: String) {
        if look == self.look {
            return;
        }
        if !self.look.is_empty() {
            self.document += "</g>\n";
        }
        if !look.is_empty() {
            self.document += &format!("<g{look}>\n");
        }
        self.look = look;
    }

    fn tint(&self, property: &str, opacity_property: &str, (ink, opacity): Tint) -> String {
        let color = escape(self.palette.color(ink));
        match short(opacity) {
            1.0 => format!(" {property}=\"{color}\""),
            opacity => format!(" {property}=\"{color}\" {opacity_property}=\"{opacity}\""),
        }
    }

    fn look_of(&self, pen: &Pen) -> String {
        // An animation splits a role's one path into many. Fading their group as a whole keeps
        // the places where they overlap from turning darker.
        let is_split = !self.timing.is_empty() && pen.fill.is_some() != pen.stroke.is_some();
        let opacity = |own| if is_split { "opacity" } else { own };
        let mut look = match pen.fill {
            Some(tint) => self.tint("fill", opacity("fill-opacity"), tint),
            None => " fill=\"none\"".to_owned(),
        };
        if let Some(tint) = pen.stroke {
            let (cap, join) = if pen.square { ("square", "miter") } else { ("round", "round") };
            let width = short(pen.width);
            look += &self.tint("stroke", opacity("stroke-opacity"), tint);
            look += &format!(
                " stroke-width=\"{width}\" stroke-linecap=\"{cap}\" stroke-linejoin=\"{join}\""
            );
            if let Some([dash, gap]) = pen.dash {
                look += &format!(" stroke-dasharray=\"{} {}\"", short(dash), short(gap));
            }
        } else if is_split && self.only_rects {
            // Soft edges would leave seams between tiles.
            look += " shape-rendering=\"crispEdges\"";
        }
        look
    }

    fn start_at(&mut self, p: Point) {
        self.end = pair(p);
        self.path += &format!("M{} {}", self.end[0], self.end[1]);
    }
}

impl Painter for SvgPainter<'_> {
    fn budget(&self) -> usize {
        usize::MAX
    }

    fn move_to(&mut self, p: Point) {
        self.only_rects = false;
        self.start_at(p);
    }

    fn line_to(&mut self, p: Point) {
        let [x, y] = pair(p);
        self.path += &match std::mem::replace(&mut self.end, [x, y]) {
            [_, from_y] if from_y == y => format!("H{x}"),
            [from_x, _] if from_x == x => format!("V{y}"),
            _ => format!("L{x} {y}"),
        };
    }

    fn rect(&mut self, Rect { min, max }: Rect) {
        self.start_at(min);
        self.path += &format!("H{}V{}H{}Z", short(max.x), short(max.y), short(min.x));
    }

    fn circle(&mut self, center: Point, radius: f64) {
        let (r, across) = (short(radius), 2.0 * short(radius));
        self.move_to(Point { x: center.x - r, ..center });
        self.path += &format!("a{r} {r} 0 1 1 {across} 0a{r} {r} 0 1 1 -{across} 0");
    }

    fn draw(&mut self, pen: &Pen) {
        if !self.path.is_empty() {
            self.set_look(self.look_of(pen));
            let path = std::mem::take(&mut self.path);
            self.document += &format!("<path{} d=\"{path}\"/>\n", self.timing);
            self.only_rects = true;
        }
    }

    fn text(&mut self, at: Point, text: &str, size: f64, tint: Tint) {
        let fill = self.tint("fill", "fill-opacity", tint);
        self.set_look(format!("{fill} font-size=\"{}\"", short(size)));
        let (x, y, text) = (short(at.x), short(at.y + size * BASELINE_DROP), escape(text));
        self.document += &format!("<text{} x=\"{x}\" y=\"{y}\">{text}</text>\n", self.timing);
    }
}

fn pair(p: Point) -> [f64; 2] {
    [short(p.x), short(p.y)]
}

/// Two decimals are finer than any screen, and keep the file small.
fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
