//! The story of de Casteljau's construction.

use super::look::{BETWEEN, CONTROL, CONTROL_LEGS, CURVE, LEGS, ON_CURVE};
use crate::geometry::{Point, Rect};
use crate::timeline::{Ink, Recorder, Shape, Subject, values};

/// At how many values of `t` the story stops: on the first curve, and on each later one.
const FIRST_STOPS: f64 = 8.0;
const LATER_STOPS: f64 = 4.0;

const LENGTH_LIST: &str = "nodeMap.lengthList";

#[derive(Default)]
pub struct Tracing {
    /// The corners of a box around each curve and its control points.
    pub seen: Vec<Point>,
    curve: u32,
    control_count: usize,
    /// The curve since the last stop, and its whole length so far.
    stretch: Vec<Point>,
    length: f64,
}

impl Tracing {
    pub fn begin(&mut self, recorder: &mut Recorder, controls: &[Point]) {
        // The first curve's are there as the phase opens, so that the picture is never empty.
        if self.curve > 0 {
            recorder.detail("nodeMap.controls", "curve", values![self.curve, controls.len()]);
            recorder.clear_lists(&[LENGTH_LIST]);
        }
        recorder.show(&CONTROL_LEGS, Shape::Path(controls.into()));
        for &control in controls {
            recorder.show(&CONTROL, Shape::Dot(control));
        }
        let bounds = Rect::around(controls);
        self.seen
            .extend_from_slice(&bounds.grown(0.03 * bounds.min.distance(bounds.max)).corners());
        self.control_count = controls.len();
        self.stretch.clear();
    }

    pub fn construct(&mut self, recorder: &mut Recorder, t: f64, along: f64, levels: &[Point]) {
        let at = levels[levels.len() - 1];
        self.stretch.push(at);
        let stop = t * if self.curve == 0 { FIRST_STOPS } else { LATER_STOPS };
        if t == 0.0 || stop != stop.floor() {
            return;
        }

        let caption = values![t, at.x, at.y, along, along - self.length];
        let is_told_by_level = self.curve == 0 && t < 1.0;
        if !is_told_by_level {
            recorder.iteration("nodeMap.onCurve", "point", caption);
            recorder.hide_all(&[&LEGS, &BETWEEN]);
        }
        let mut first = 0;
        for count in (2..self.control_count).rev() {
            let (above, level) = levels[first..=first + 2 * count].split_at(count + 1);
            if is_told_by_level {
                recorder.detail("nodeMap.lerp", "lerp", values![t, count]);
                if first == 0 {
                    recorder.hide_all(&[&LEGS, &BETWEEN]);
                }
                for (&from, &to) in above.iter().zip(level) {
                    recorder.show(&BETWEEN, Shape::Dot(to).sliding_from(from - to));
                }
            }
            recorder.show(&LEGS, Shape::Path(level.into()));
            first += count + 1;
        }
        if is_told_by_level {
            recorder.iteration("nodeMap.onCurve", "point", caption);
        }
        let dot = recorder.flash(&ON_CURVE, Shape::Dot(at).sliding_from(levels[first] - at));
        recorder.show(&CURVE, Shape::Path(std::mem::replace(&mut self.stretch, vec![at]).into()));
        let text = recorder.phrase("nodeMap.lengthRow", caption);
        recorder.add_row(LENGTH_LIST, 0, text, Ink::Muted, Subject::Mark(dot));
        self.length = along;
    }

    pub fn measure(&mut self, recorder: &mut Recorder, length: f64) {
        recorder.iteration("nodeMap.traced", "length", values![self.curve, length]);
        recorder.hide_all(&[&LEGS, &BETWEEN]);
        self.curve += 1;
        self.length = 0.0;
    }

    /// Call it once the next phase is open. The curves stay on show.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&[&CONTROL, &CONTROL_LEGS]);
        recorder.clear_lists(&[LENGTH_LIST]);
    }
}
