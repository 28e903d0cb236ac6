//! Bindings for exported pictures. `www/playground/pictures/` lays them out.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::canvas::CanvasPainter;
use super::input;
use super::run::Run;
use crate::export::svg::{Sheet, Shot, SvgPainter, animation};
use crate::geometry::{Point, Rect};
use crate::paint::{Moment, Painter, Pen};
use crate::timeline::Tint;

/// Shapes with less room than this could not be told apart.
const PIXELS_PER_SHAPE: f64 = 4.0;
const MOST_SHAPES: usize = 2048 * 2048;

#[wasm_bindgen]
impl Run {
    /// The usual distance between neighbouring things, in map units.
    #[wasm_bindgen(getter)]
    pub fn spacing(&self) -> f64 {
        self.timeline.spacing()
    }

    /// The caller fills the background, and scales the context by the sheet's zoom.
    #[wasm_bindgen(js_name = paintSheet)]
    pub fn paint_sheet(
        &self,
        context: &Context,
        step: u32,
        progress: f64,
        caption: Vec<String>,
        sheet: JsValue,
        palette: &JsValue,
    ) -> Result<(), JsValue> {
        let painter = &mut CanvasPainter::new(context, palette);
        self.draw(&from_value(sheet)?, Moment { step, progress }, &caption, painter);
        Ok(())
    }

    #[wasm_bindgen(js_name = stillSvg)]
    pub fn still_svg(
        &self,
        step: u32,
        caption: Vec<String>,
        sheet: JsValue,
        palette: &JsValue,
    ) -> Result<String, JsValue> {
        let (sheet, palette): (Sheet, _) = (from_value(sheet)?, input::palette(palette));
        let mut svg = SvgPainter::magnified(sheet.size(), sheet.zoom, &palette);
        self.draw(&sheet, Moment::settled(step), &caption, &mut svg);
        Ok(svg.finish())
    }

    #[wasm_bindgen(js_name = animatedSvg)]
    pub fn animated_svg(
        &self,
        shots: JsValue,
        sheet: JsValue,
        palette: &JsValue,
    ) -> Result<String, JsValue> {
        let shots: Vec<Shot> = from_value(shots)?;
        Ok(animation(&self.timeline, &shots, &from_value(sheet)?, &input::palette(palette))?)
    }
}

impl Run {
    fn draw(&self, sheet: &Sheet, moment: Moment, caption: &[String], painter: &mut dyn Painter) {
        let pixels = sheet.width * sheet.height * sheet.zoom * sheet.zoom;
        let budget = ((pixels / PIXELS_PER_SHAPE) as usize).clamp(1, MOST_SHAPES);
        sheet.draw(&self.timeline, moment, caption, &mut Budgeted { painter, budget });
    }
}

/// A painter whose detail is set by the size of the file, and not by the time that a frame may take.
struct Budgeted<'a> {
    painter: &'a mut dyn Painter,
    budget: usize,
}

impl Painter for Budgeted<'_> {
    fn budget(&self) -> usize {
        self.budget
    }

    fn move_to(&mut self, p: Point) {
        self.painter.move_to(p);
    }

    fn line_to(&mut self, p: Point) {
        self.painter.line_to(p);
    }

    fn rect(&mut self, rect: Rect) {
        self.painter.rect(rect);
    }

    fn circle(&mut self, center: Point, radius: f64) {
        self.painter.circle(center, radius);
    }

    fn draw(&mut self, pen: &Pen) {
        self.painter.draw(pen);
    }

    fn text(&mut self, at: Point, text: &str, size: f64, tint: Tint) {
        self.painter.text(at, text, size, tint);
    }
}
