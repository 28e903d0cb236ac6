//! Writes a timeline. Open a step first; what is then shown or hidden changes at that step.

use super::{
    Choice, Ink, Layer, Level, Lifetime, List, Mark, MarkId, Phase, Phrase, Question, Role, Row,
    RowId, Shape, Step, Subject, Timeline,
};
use crate::geometry::Rect;

/// More than anyone answers, and few enough to cost nothing in a large run.
const MOST_QUESTIONS: usize = 2000;
const NO_GROUP: u32 = u32::MAX;

/// Numbers of any type, as the values of a phrase.
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($value as f64),*] };
}
pub(crate) use values;

#[derive(Default)]
pub struct Recorder {
    timeline: Timeline,
    /// For each layer and each list, how many of its entries are known to be dead.
    cleared_marks: Vec<usize>,
    cleared_rows: Vec<usize>,
}

/// Steps.
impl Recorder {
    /// The step that is open.
    pub fn now(&self) -> u32 {
        self.timeline.steps.len().saturating_sub(1) as u32
    }

    /// Opens a phase, with a step that tells its idea. `key` is `story.name`.
    pub fn phase(&mut self, key: &'static str) {
        self.step(Level::Phase, key, "", &[]);
        self.timeline.phases.push(Phase { key, start: self.now() });
    }

    /// Opens the last step, which shows the finished map.
    pub fn done(&mut self, caption: &'static str, values: &[f64]) {
        self.step(Level::Phase, caption, "", values);
        self.timeline.phases.push(Phase { key: "done", start: self.now() });
    }

    /// Opens a step for one test or choice.
    pub fn detail(&mut self, caption: &'static str, line: &'static str, values: &[f64]) {
        self.step(Level::Detail, caption, line, values);
    }

    /// Opens the step that ends the work on one cell, point, edge or room.
    pub fn iteration(&mut self, caption: &'static str, line: &'static str, values: &[f64]) {
        self.step(Level::Iteration, caption, line, values);
    }

    fn step(&mut self, level: Level, caption: &'static str, line: &'static str, values: &[f64]) {
        let caption = self.phrase(caption, values);
        self.timeline.steps.push(Step { level, caption, line });
    }

    pub fn phrase(&mut self, key: &'static str, values: &[f64]) -> Phrase {
        let numbers = &mut self.timeline.numbers;
        let start = numbers.len() as u32;
        numbers.extend_from_slice(values);
        Phrase { key, values: start..numbers.len() as u32 }
    }

    /// Makes the picture fit `area` from a step on, which may be an earlier one.
    pub fn frame(&mut self, from: u32, area: Rect) {
        self.timeline.framings.push((from, area));
    }

    /// See [`Timeline::spacing`].
    pub fn set_spacing(&mut self, spacing: f64) {
        self.timeline.spacing = spacing;
    }

    pub fn finish(mut self) -> Timeline {
        self.timeline.lists.iter_mut().for_each(List::sort);
        self.timeline
    }
}

/// Marks.
impl Recorder {
    /// Shows a shape until it is hidden.
    pub fn show(&mut self, role: &'static Role, shape: Shape) -> MarkId {
        self.show_during(role, shape, Lifetime { born: self.now(), died: Lifetime::NEVER })
    }

    /// Shows a shape from the next step on: what a flash of this step settles into.
    pub fn show_next(&mut self, role: &'static Role, shape: Shape) -> MarkId {
        let id =
            self.show_during(role, shape, Lifetime { born: self.now() + 1, died: Lifetime::NEVER });
        self.mark_mut(id).cause = self.now();
        id
    }

    /// Shows a shape for this step alone.
    pub fn flash(&mut self, role: &'static Role, shape: Shape) -> MarkId {
        self.flash_at(self.now(), role, shape)
    }

    /// Shows a shape for one step, which may be an earlier one.
    pub fn flash_at(&mut self, step: u32, role: &'static Role, shape: Shape) -> MarkId {
        self.show_during(role, shape, Lifetime { born: step, died: step + 1 })
    }

    /// Shows a shape that another step explains.
    pub fn show_caused(&mut self, role: &'static Role, shape: Shape, cause: u32) -> MarkId {
        let id = self.show(role, shape);
        self.mark_mut(id).cause = cause;
        id
    }

    pub fn show_during(&mut self, role: &'static Role, shape: Shape, lifetime: Lifetime) -> MarkId {
        let index = self.layer_of(role).unwrap_or_else(|| self.add_layer(role));
        let layer = &mut self.timeline.layers[index];
        layer.lifetimes.push(lifetime);
        layer.marks.push(Mark { shape, cause: lifetime.born, group: NO_GROUP });
        MarkId { layer: index as u32, index: layer.marks.len() as u32 - 1 }
    }

    /// Puts a mark in a group, for a row's [`Subject::Group`].
    pub fn set_group(&mut self, id: MarkId, group: u32) {
        self.mark_mut(id).group = group;
    }

    pub fn hide(&mut self, id: MarkId) {
        let now = self.now();
        end(&mut self.timeline.layers[id.layer as usize].lifetimes[id.index as usize], now);
    }

    /// Hides all marks of these roles. It costs only what was shown since the last time.
    pub fn hide_all(&mut self, roles: &[&'static Role]) {
        let now = self.now();
        for role in roles {
            let Some(index) = self.layer_of(role) else { continue };
            let lifetimes = &mut self.timeline.layers[index].lifetimes;
            lifetimes[self.cleared_marks[index]..].iter_mut().for_each(|life| end(life, now));
            self.cleared_marks[index] = lifetimes.len();
        }
    }

    fn mark_mut(&mut self, id: MarkId) -> &mut Mark {
        &mut self.timeline.layers[id.layer as usize].marks[id.index as usize]
    }

    fn layer_of(&self, role: &'static Role) -> Option<usize> {
        self.timeline.layers.iter().rposition(|layer| std::ptr::eq(layer.role, role))
    }

    fn add_layer(&mut self, role: &'static Role) -> usize {
        let Timeline { layers, stacking, .. } = &mut self.timeline;
        let height = stacking.partition_point(|&index| layers[index].role.depth <= role.depth);
        stacking.insert(height, layers.len());
        layers.push(Layer { role, lifetimes: Vec::new(), marks: Vec::new() });
        self.cleared_marks.push(0);
        layers.len() - 1
    }
}

/// Live data.
impl Recorder {
    /// Adds a row to the list with the title `list`, until it is removed.
    pub fn add_row(
        &mut self,
        list: &'static str,
        order: u32,
        text: Phrase,
        ink: Ink,
        subject: Subject,
    ) -> RowId {
        let index = self.list_of(list).unwrap_or_else(|| {
            self.timeline.lists.push(List { key: list, rows: Vec::new(), listing: Vec::new() });
            self.cleared_rows.push(0);
            self.cleared_rows.len() - 1
        });
        let lifetime = Lifetime { born: self.now(), died: Lifetime::NEVER };
        self.push_row(index as u32, Row { lifetime, order, text, ink, subject })
    }

    /// Gives a row another text and ink, in the same place. Use the new id from then on.
    pub fn change_row(&mut self, id: RowId, text: Phrase, ink: Ink) -> RowId {
        self.remove_row(id);
        let old = &self.timeline.lists[id.list as usize].rows[id.index as usize];
        let lifetime = Lifetime { born: self.now(), died: Lifetime::NEVER };
        self.push_row(id.list, Row { lifetime, text, ink, ..*old })
    }

    pub fn remove_row(&mut self, id: RowId) {
        let now = self.now();
        end(&mut self.timeline.lists[id.list as usize].rows[id.index as usize].lifetime, now);
    }

    /// Removes all rows of these lists. It costs only what was added since the last time.
    pub fn clear_lists(&mut self, lists: &[&'static str]) {
        let now = self.now();
        for list in lists {
            let Some(index) = self.list_of(list) else { continue };
            let rows = &mut self.timeline.lists[index].rows;
            rows[self.cleared_rows[index]..].iter_mut().for_each(|row| end(&mut row.lifetime, now));
            self.cleared_rows[index] = rows.len();
        }
    }

    fn list_of(&self, key: &str) -> Option<usize> {
        self.timeline.lists.iter().rposition(|list| list.key == key)
    }

    fn push_row(&mut self, list: u32, row: Row) -> RowId {
        let rows = &mut self.timeline.lists[list as usize].rows;
        rows.push(row);
        RowId { list, index: rows.len() as u32 - 1 }
    }
}

/// Questions.
impl Recorder {
    /// Questions must come in the order of their steps.
    pub fn ask(&mut self, question: Question) {
        if self.timeline.questions.len() < MOST_QUESTIONS {
            self.timeline.questions.push(question);
        }
    }

    /// Asks at this step. The next one gives the reason.
    pub fn ask_yes_or_no(&mut self, prompt: &'static str, values: &[f64], answer: bool) {
        if self.timeline.questions.len() < MOST_QUESTIONS {
            let prompt = self.phrase(prompt, values);
            let mut choice = |key, correct| Choice::new(self.phrase(key, &[]), correct, None);
            let choices = vec![choice("yes", answer), choice("no", !answer)];
            self.ask(Question {
                step: self.now(),
                reveal: self.now() + 1,
                prompt,
                multiple: false,
                choices,
            });
        }
    }
}

fn end(lifetime: &mut Lifetime, step: u32) {
    lifetime.died = lifetime.died.min(step);
}
