//! A recorded run, as the player sees it. `www/engine/run.ts` documents each method.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::canvas::CanvasPainter;
use super::input;
use super::output::{map_to_js, to_js};
use crate::geometry::{Point, point};
use crate::paint::{self, Moment, View};
use crate::timeline::{Ink, Level, Phrase, Timeline};
use crate::{Map, story};

type Js = Result<JsValue, JsValue>;

/// A row's id holds its list above this many bits of its index.
const ROW_BITS: u32 = 26;

#[wasm_bindgen]
pub struct Run {
    pub(super) map: Map,
    pub(super) timeline: Timeline,
}

#[derive(Serialize)]
struct Filled<'a> {
    key: &'static str,
    values: &'a [f64],
}

#[derive(Serialize)]
struct StepInfo<'a> {
    level: Level,
    caption: Filled<'a>,
    line: &'static str,
    phase: u32,
}

#[derive(Serialize)]
struct ListInfo {
    key: &'static str,
    length: u32,
    focus: Option<u32>,
}

#[derive(Serialize)]
struct RowInfo<'a> {
    id: u32,
    text: Filled<'a>,
    ink: &'static str,
}

#[derive(Serialize)]
struct QuestionInfo<'a> {
    step: u32,
    reveal: u32,
    prompt: Filled<'a>,
    multiple: bool,
    choices: Vec<ChoiceInfo<'a>>,
}

#[derive(Serialize)]
struct ChoiceInfo<'a> {
    label: Filled<'a>,
    correct: bool,
    drawn: bool,
}

impl Run {
    fn filled(&self, phrase: &Phrase) -> Filled<'_> {
        Filled { key: phrase.key, values: self.timeline.values(phrase) }
    }
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(algorithm: &str, options: &JsValue) -> Result<Run, JsValue> {
        let (map, timeline) = story::record(&input::recipe(algorithm, options)?)?;
        Ok(Self { map, timeline })
    }

    #[wasm_bindgen(getter, js_name = stepCount)]
    pub fn step_count(&self) -> u32 {
        self.timeline.last_step() + 1
    }

    pub fn result(&self) -> Js {
        map_to_js(self.map.clone())
    }

    #[cfg(feature = "export")]
    pub fn facts(&self) -> Js {
        to_js(&self.map.facts())
    }

    pub fn phases(&self) -> Js {
        to_js(&self.timeline.phases())
    }

    pub fn step(&self, index: u32) -> Js {
        let index = index.min(self.timeline.last_step());
        let step = &self.timeline.steps()[index as usize];
        let phase = self.timeline.phase_at(index) as u32;
        to_js(&StepInfo {
            level: step.level,
            caption: self.filled(&step.caption),
            line: step.line,
            phase,
        })
    }

    pub fn seek(&self, from: u32, level: &str, forward: bool) -> u32 {
        let level = match level {
            "phase" => Level::Phase,
            "iteration" => Level::Iteration,
            _ => Level::Detail,
        };
        self.timeline.seek(from, level, forward)
    }

    #[wasm_bindgen(js_name = seekLine)]
    pub fn seek_line(&self, from: u32, phase: usize, line: &str) -> Option<u32> {
        self.timeline.seek_line(from, phase, line)
    }

    pub fn bounds(&self, step: u32, progress: f64) -> Js {
        let area = paint::framing(&self.timeline, Moment { step, progress });
        to_js(&[area.min.x, area.min.y, area.max.x, area.max.y])
    }

    pub fn paint(
        &self,
        context: &Context,
        step: u32,
        progress: f64,
        view: &JsValue,
        palette: &JsValue,
    ) {
        let painter = &mut CanvasPainter::new(context, palette);
        paint::paint(&self.timeline, Moment { step, progress }, &input::view(view), painter);
    }

    pub fn legend(&self, phase: usize) -> Js {
        to_js(&self.timeline.legend(phase))
    }

    #[wasm_bindgen(js_name = paintSwatch)]
    pub fn paint_swatch(&self, context: &Context, role: &str, size: f64, palette: &JsValue) {
        paint::swatch(&self.timeline, role, size, &mut CanvasPainter::new(context, palette));
    }

    #[wasm_bindgen(js_name = causeAt)]
    pub fn cause_at(&self, step: u32, x: f64, y: f64, reach: f64, scale: f64) -> Option<u32> {
        let view = View { size: Point::default(), scale, center: point(x, y) };
        paint::cause_at(&self.timeline, step, point(x, y), reach, &view)
    }

    pub fn lists(&self, step: u32) -> Js {
        let phase = self.timeline.steps_of(self.timeline.phase_at(step));
        let mut lists = Vec::new();
        for list in self.timeline.lists() {
            if list.rows.iter().any(|row| row.lifetime.overlaps(&phase)) {
                let mut info = ListInfo { key: list.key, length: 0, focus: None };
                // A list that is filled at once, as a phase opens, is read from its top.
                let opening = list.rows.partition_point(|row| row.lifetime.born <= phase.start);
                let mut newest = opening as u32;
                for (index, _) in list.rows_at(step) {
                    if index >= newest {
                        (newest, info.focus) = (index, Some(info.length));
                    }
                    info.length += 1;
                }
                lists.push(info);
            }
        }
        to_js(&lists)
    }

    pub fn rows(&self, step: u32, key: &str, offset: usize, count: usize) -> Js {
        let mut rows = Vec::new();
        for (number, list) in (0..).zip(self.timeline.lists()).filter(|(_, list)| list.key == key) {
            for (index, row) in list.rows_at(step).skip(offset).take(count) {
                rows.push(RowInfo {
                    id: number << ROW_BITS | index,
                    text: self.filled(&row.text),
                    ink: row.ink.name(),
                });
            }
        }
        to_js(&rows)
    }

    #[wasm_bindgen(js_name = paintRow)]
    pub fn paint_row(
        &self,
        context: &Context,
        step: u32,
        id: u32,
        view: &JsValue,
        palette: &JsValue,
    ) {
        let list = self.timeline.lists().get((id >> ROW_BITS) as usize);
        if let Some(row) = list.and_then(|list| list.rows.get((id % (1 << ROW_BITS)) as usize)) {
            let painter = &mut CanvasPainter::new(context, palette);
            paint::highlight(
                &self.timeline,
                row.subject,
                step,
                Ink::Testing,
                &input::view(view),
                painter,
            );
        }
    }

    pub fn question(&self, from: u32) -> Js {
        to_js(&self.timeline.question(from).map(|question| {
            let choices = question.choices.iter().map(|choice| ChoiceInfo {
                label: self.filled(&choice.label),
                correct: choice.correct,
                drawn: choice.mark.is_some(),
            });
            QuestionInfo {
                step: question.step,
                reveal: question.reveal,
                prompt: self.filled(&question.prompt),
                multiple: question.multiple,
                choices: choices.collect(),
            }
        }))
    }

    #[wasm_bindgen(js_name = choiceAt)]
    pub fn choice_at(&self, step: u32, x: f64, y: f64, reach: f64) -> Option<usize> {
        self.timeline.choice_at(self.timeline.question(step)?, point(x, y), reach)
    }

    #[wasm_bindgen(js_name = paintChoice)]
    pub fn paint_choice(
        &self,
        context: &Context,
        step: u32,
        choice: usize,
        state: &str,
        view: &JsValue,
        palette: &JsValue,
    ) {
        let choice = self.timeline.question(step).and_then(|question| question.choices.get(choice));
        let Some(choice) = choice else { return };
        // Green and vermilion are left to the picture, where they mean "stays" and "goes".
        let (ink, reason) = match state {
            "offered" => (Ink::Muted, None),
            "aimed" => (Ink::Testing, None),
            "mistaken" => (Ink::Testing, choice.reason),
            _ => (Ink::Candidate, None),
        };
        let (view, painter) = (input::view(view), &mut CanvasPainter::new(context, palette));
        for mark in [choice.mark, reason] {
            paint::highlight(&self.timeline, mark.into(), step, ink, &view, painter);
        }
    }
}
