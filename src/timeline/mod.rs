//! A recorded run: steps, and marks that each live for a range of them.
//!
//! A frame is the marks alive at a step, so going back needs no undo and no replay.

mod lists;
mod questions;
mod recorder;
mod role;
mod shape;

pub use lists::{List, Row, RowId, Subject};
pub use questions::{Choice, Question};
pub use recorder::Recorder;
pub(crate) use recorder::values;
pub use role::{Ink, Motion, Role, Size, Tint};
pub use shape::{Field, Icon, Label, Shape, Sight};

use std::ops::Range;

use serde::Serialize;

use crate::geometry::Rect;

/// How coarse a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// One test or choice.
    Detail,
    /// The end of the work on one cell, point, edge or room.
    Iteration,
    /// The opening of a phase.
    Phase,
}

/// A key into the front end's wording. [`Timeline::values`] gives the numbers that fill it.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub key: &'static str,
    values: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub level: Level,
    pub caption: Phrase,
    /// The name of the pseudocode line that runs; empty for none.
    pub line: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Phase {
    pub key: &'static str,
    /// Its opening step.
    pub start: u32,
}

/// The steps from `born` up to, but without, `died`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lifetime {
    pub born: u32,
    pub died: u32,
}

impl Lifetime {
    /// The `died` of what stays to the end.
    pub const NEVER: u32 = u32::MAX;

    pub fn contains(self, step: u32) -> bool {
        self.born <= step && step < self.died
    }

    pub fn overlaps(self, steps: &Range<u32>) -> bool {
        self.born.max(steps.start) < self.died.min(steps.end)
    }
}

pub struct Mark {
    pub shape: Shape,
    /// The step that explains why it is there.
    pub cause: u32,
    /// The group that a [`Subject::Group`] finds it by.
    pub group: u32,
}

/// Names a mark of a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkId {
    layer: u32,
    index: u32,
}

/// All marks of one role. Lifetimes lie apart, since finding a frame reads nothing else.
pub struct Layer {
    pub role: &'static Role,
    pub lifetimes: Vec<Lifetime>,
    pub marks: Vec<Mark>,
}

impl Layer {
    /// The marks whose lifetime passes a test.
    pub fn marks_where(
        &self,
        test: impl Fn(Lifetime) -> bool,
    ) -> impl DoubleEndedIterator<Item = &Mark> {
        self.lifetimes
            .iter()
            .zip(&self.marks)
            .filter(move |(life, _)| test(**life))
            .map(|(_, mark)| mark)
    }
}

/// All that it takes to show any step of a run. A [`Recorder`] makes one.
#[derive(Default)]
pub struct Timeline {
    steps: Vec<Step>,
    phases: Vec<Phase>,
    layers: Vec<Layer>,
    /// Indices into `layers`, from the lowest up.
    stacking: Vec<usize>,
    lists: Vec<List>,
    questions: Vec<Question>,
    numbers: Vec<f64>,
    /// What the picture should fit, and from which step on.
    framings: Vec<(u32, Rect)>,
    spacing: f64,
}

impl Timeline {
    /// A story always has one at least.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn last_step(&self) -> u32 {
        self.steps.len().saturating_sub(1) as u32
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    pub fn values(&self, phrase: &Phrase) -> &[f64] {
        &self.numbers[phrase.values.start as usize..phrase.values.end as usize]
    }

    /// From the lowest up.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.stacking.iter().map(|&index| &self.layers[index])
    }

    pub fn mark(&self, id: MarkId) -> (&'static Role, &Mark) {
        let layer = &self.layers[id.layer as usize];
        (layer.role, &layer.marks[id.index as usize])
    }

    /// The usual distance between neighbouring things, in map units. It scales [`Size::Px`].
    pub fn spacing(&self) -> f64 {
        self.spacing
    }

    /// The index of the phase that a step is in.
    pub fn phase_at(&self, step: u32) -> usize {
        self.phases.partition_point(|phase| phase.start <= step).saturating_sub(1)
    }

    /// The steps of a phase; none for a phase that does not exist.
    pub fn steps_of(&self, phase: usize) -> Range<u32> {
        let mut starts = self.phases.iter().skip(phase).map(|phase| phase.start);
        let mut next_start = || starts.next().unwrap_or(self.steps.len() as u32);
        next_start()..next_start()
    }

    /// The nearest step, after or before `from`, that is at least as coarse as `level`.
    pub fn seek(&self, from: u32, level: Level, forward: bool) -> u32 {
        let last = self.last_step();
        let stops = |step: &u32| self.steps[*step as usize].level >= level;
        if forward {
            (from.min(last) + 1..last).find(stops).unwrap_or(last)
        } else {
            (0..from.min(last)).rfind(stops).unwrap_or(0)
        }
    }

    /// The next step that runs a line of a phase, wrapping around.
    pub fn seek_line(&self, from: u32, phase: usize, line: &str) -> Option<u32> {
        let running = self.steps_of(phase).filter(|&step| self.steps[step as usize].line == line);
        running.clone().find(|&step| step > from).or_else(|| running.min())
    }

    /// What the picture should fit at a step.
    pub fn framing(&self, step: u32) -> Rect {
        let begun = self.framings.iter().filter(|(from, _)| *from <= step);
        begun.max_by_key(|(from, _)| from).map_or(Rect::new(0.0, 0.0, 1.0, 1.0), |(_, area)| *area)
    }

    /// The keys of the roles that appear in a phase, from the lowest up.
    pub fn legend(&self, phase: usize) -> Vec<&'static str> {
        let steps = self.steps_of(phase);
        let mut keys = Vec::new();
        for layer in self.layers() {
            let key = layer.role.key;
            let appears = || layer.lifetimes.iter().any(|life| life.overlaps(&steps));
            if !key.is_empty() && !keys.contains(&key) && appears() {
                keys.push(key);
            }
        }
        keys
    }
}
