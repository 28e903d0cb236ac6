//! The canvas back end of [`paint`](crate::paint::paint).

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::input;
use crate::geometry::{Point, Rect};
use crate::paint::{BASELINE_DROP, Painter, Palette, Pen};
use crate::timeline::Tint;

/// About what a canvas draws in a few frames' time.
const SHAPE_BUDGET: usize = 100_000;

/// Draws on a context, and leaves its state as it was once dropped.
pub struct CanvasPainter<'a> {
    context: &'a CanvasRenderingContext2d,
    palette: Palette,
    has_path: bool,
    /// What the context is set up to write. Setting it again for each label would parse a font.
    text_style: Option<(f64, Tint)>,
}

impl<'a> CanvasPainter<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d, palette: &JsValue) -> Self {
        context.save();
        context.set_text_align("center");
        context.set_text_baseline("alphabetic");
        context.begin_path();
        Self { context, palette: input::palette(palette), has_path: false, text_style: None }
    }

    fn set_fill(&self, (ink, opacity): Tint) {
        self.context.set_fill_style_str(self.palette.color(ink));
        self.context.set_global_alpha(opacity);
    }
}

impl Drop for CanvasPainter<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}

// The calls whose results are dropped throw only at a negative radius or a wrong type.
impl Painter for CanvasPainter<'_> {
    fn budget(&self) -> usize {
        SHAPE_BUDGET
    }

    fn move_to(&mut self, p: Point) {
        self.has_path = true;
        self.context.move_to(p.x, p.y);
    }

    fn line_to(&mut self, p: Point) {
        self.context.line_to(p.x, p.y);
    }

    fn rect(&mut self, rect: Rect) {
        self.has_path = true;
        self.context.rect(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    }

    fn circle(&mut self, center: Point, radius: f64) {
        self.move_to(Point { x: center.x + radius, ..center });
        let _ = self.context.arc(center.x, center.y, radius, 0.0, std::f64::consts::TAU);
    }

    fn draw(&mut self, pen: &Pen) {
        if !std::mem::take(&mut self.has_path) {
            return;
        }
        self.text_style = None;
        let context = self.context;
        if let Some(tint) = pen.fill {
            self.set_fill(tint);
            context.fill();
        }
        if let Some((ink, opacity)) = pen.stroke {
            let dash: Array = pen.dash.into_iter().flatten().map(JsValue::from).collect();
            let _ = context.set_line_dash(&dash);
            context.set_stroke_style_str(self.palette.color(ink));
            context.set_global_alpha(opacity);
            context.set_line_width(pen.width);
            context.set_line_cap(if pen.square { "square" } else { "round" });
            context.set_line_join(if pen.square { "miter" } else { "round" });
            context.stroke();
        }
        context.begin_path();
    }

    fn text(&mut self, at: Point, text: &str, size: f64, tint: Tint) {
        if self.text_style.replace((size, tint)) != Some((size, tint)) {
            // Tenths as whole numbers keep float formatting out of the embed.
            let tenths = (size * 10.0) as u32;
            self.context.set_font(&format!(
                "600 {}.{}px system-ui, sans-serif",
                tenths / 10,
                tenths % 10
            ));
            self.set_fill(tint);
        }
        let _ = self.context.fill_text(text, at.x, at.y + size * BASELINE_DROP);
    }
}
