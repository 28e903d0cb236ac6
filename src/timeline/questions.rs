//! Decisions of the real run that a learner can predict.

use super::{MarkId, Phrase, Timeline};
use crate::geometry::Point;

#[derive(Clone, Debug)]
pub struct Question {
    /// The step to stop at: it shows what is to be decided, and not the outcome.
    pub step: u32,
    /// The step whose caption gives the reason.
    pub reveal: u32,
    pub prompt: Phrase,
    /// Whether the answer is all the correct choices, and not any one of them.
    pub multiple: bool,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: Phrase,
    pub correct: bool,
    /// Where it is in the picture, if it is anywhere.
    pub mark: Option<MarkId>,
    /// What to draw for a learner who got this choice wrong.
    pub reason: Option<MarkId>,
}

impl Choice {
    pub fn new(label: Phrase, correct: bool, mark: Option<MarkId>) -> Self {
        Self { label, correct, mark, reason: None }
    }
}

impl Timeline {
    /// The first question at step `from` or later.
    pub fn question(&self, from: u32) -> Option<&Question> {
        self.questions.get(self.questions.partition_point(|question| question.step < from))
    }

    /// The index of the choice nearest to `p`, if one is within `reach`.
    pub fn choice_at(&self, question: &Question, p: Point, reach: f64) -> Option<usize> {
        let distances = question.choices.iter().enumerate().filter_map(|(index, choice)| {
            Some((index, self.mark(choice.mark?).1.shape.distance(p)))
        });
        let near = distances.filter(|(_, distance)| *distance <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
