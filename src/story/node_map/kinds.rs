//! The story of rolling each node's kind, and of choosing the start.

use super::Shown;
use super::look::{
    Emblem, FARTHEST, IN_HAND, IN_THE_WAY, MAP_ID, NEARER, START, TAG, show_emblem, show_map_id,
};
use crate::node_map::Kind;
use crate::timeline::{Choice, Ink, Question, Recorder, Shape, Subject, values};

/// The choices of a roll's question: each [`Kind`], and then a second roll.
const OUTCOMES: [&str; 4] = ["nodeMap.battle", "nodeMap.reward", "nodeMap.boss", "nodeMap.again"];
const AGAIN: usize = 3;
/// With more nodes than this to choose from, the start is not asked for.
const MOST_CHOICES: usize = 24;

const ROLL_LIST: &str = "nodeMap.rollList";
const DISTANCE_LIST: &str = "nodeMap.distanceList";

#[derive(Default)]
pub struct Rolling {
    /// The node in hand, and whether this is its second roll.
    node: u32,
    is_second_roll: bool,
    boss: u32,
    /// The step that opens the search for the start, and the nodes measured since.
    search: u32,
    measured: Vec<Choice>,
    /// The farthest so far: its place in `measured`, and its distance.
    farthest: usize,
    greatest: f64,
}

impl Rolling {
    pub fn refuse(&mut self, recorder: &mut Recorder, shown: &Shown, roll: u32) {
        self.roll(recorder, shown, roll, AGAIN);
        let values = values![self.node, roll, self.boss];
        recorder.detail("nodeMap.secondBoss", "again", values);
        recorder.flash(&IN_THE_WAY, Shape::Dot(shown.points[self.boss as usize]));
        let text = recorder.phrase("nodeMap.againRow", values);
        recorder.add_row(ROLL_LIST, 0, text, Ink::Rejected, Subject::Group(self.node));
        self.is_second_roll = true;
    }

    pub fn settle(
        &mut self,
        recorder: &mut Recorder,
        shown: &mut Shown,
        roll: u32,
        kind: Kind,
        map_id: u32,
        forced: bool,
    ) {
        self.roll(recorder, shown, roll, kind as usize);
        let (caption, line) = match kind {
            _ if forced => ("nodeMap.lastIsBoss", "last"),
            Kind::Battle => ("nodeMap.isBattle", "battle"),
            Kind::Reward => ("nodeMap.isReward", "reward"),
            Kind::Boss => ("nodeMap.isBoss", "boss"),
        };
        let values = values![self.node, roll, kind as u8, map_id];
        recorder.iteration(caption, line, values);
        recorder.hide_all(&[&IN_HAND]);
        dress(recorder, shown, self.node, Emblem::of(kind), map_id);
        let text = recorder.phrase("nodeMap.rollRow", values);
        recorder.add_row(ROLL_LIST, 0, text, Ink::Muted, Subject::Group(self.node));
        if kind == Kind::Boss {
            self.boss = self.node;
        }
        self.node += 1;
        self.is_second_roll = false;

        if self.node as usize == shown.points.len() {
            recorder.phase("nodeMap.start");
            // Until the end, map ids would only be mistaken for the numbers that captions use.
            recorder.hide_all(&[&TAG, &MAP_ID]);
            recorder.clear_lists(&[ROLL_LIST]);
            self.search = recorder.now();
        }
    }

    fn roll(&self, recorder: &mut Recorder, shown: &Shown, roll: u32, outcome: usize) {
        let values = values![self.node, roll];
        if self.is_second_roll {
            return recorder.detail("nodeMap.secondRoll", "again", values);
        }
        recorder.detail("nodeMap.roll", "roll", values);
        recorder.show(&IN_HAND, Shape::Dot(shown.points[self.node as usize]));
        let mut choices = Vec::new();
        for (index, key) in OUTCOMES.into_iter().enumerate() {
            let label = recorder.phrase(key, &[]);
            choices.push(Choice::new(label, index == outcome, None));
        }
        let (step, prompt) = (recorder.now(), recorder.phrase("nodeMap.askKind", values));
        recorder.ask(Question { step, reveal: step + 1, prompt, multiple: false, choices });
    }

    pub fn measure(
        &mut self,
        recorder: &mut Recorder,
        shown: &Shown,
        node: u32,
        distance: f64,
        farthest: bool,
    ) {
        let line = Shape::Line(shown.points[self.boss as usize], shown.points[node as usize]);
        let values = values![node, distance, self.greatest];
        let mark = if farthest {
            recorder.iteration("nodeMap.farther", "keep", values);
            recorder.hide_all(&[&FARTHEST]);
            (self.farthest, self.greatest) = (self.measured.len(), distance);
            recorder.show(&FARTHEST, line)
        } else {
            recorder.iteration("nodeMap.nearer", "skip", values);
            recorder.flash(&NEARER, line)
        };
        let text = recorder.phrase("nodeMap.distanceRow", values);
        let far_to_near = u32::MAX - distance as u32;
        recorder.add_row(DISTANCE_LIST, far_to_near, text, Ink::Muted, Subject::Mark(mark));
        let label = recorder.phrase("nodeMap.node", values);
        let mark = Some(shown.nodes[node as usize].marks[0]);
        self.measured.push(Choice::new(label, false, mark));
    }

    pub fn start(
        &mut self,
        recorder: &mut Recorder,
        shown: &mut Shown,
        node: u32,
        map_id: u32,
        converted: bool,
    ) {
        let (caption, line) =
            if converted { ("nodeMap.converted", "convert") } else { ("nodeMap.started", "start") };
        recorder.iteration(caption, line, values![node, self.greatest, map_id]);
        // Any other start has rolled its map already.
        dress(recorder, shown, node, &START, if converted { map_id } else { 0 });
        let mut choices = std::mem::take(&mut self.measured);
        if (2..=MOST_CHOICES).contains(&choices.len()) {
            choices[self.farthest].correct = true;
            let (reveal, prompt) = (recorder.now(), recorder.phrase("nodeMap.askStart", &[]));
            recorder.ask(Question { step: self.search, reveal, prompt, multiple: false, choices });
        }
    }

    /// Call it once the next phase is open.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&[&FARTHEST, &TAG, &MAP_ID]);
        recorder.clear_lists(&[DISTANCE_LIST]);
    }
}

/// Gives a node a new emblem in place of what it had.
fn dress(
    recorder: &mut Recorder,
    shown: &mut Shown,
    node: u32,
    emblem: &'static Emblem,
    map_id: u32,
) {
    let (at, shown) = (shown.points[node as usize], &mut shown.nodes[node as usize]);
    shown.marks.into_iter().for_each(|mark| recorder.hide(mark));
    shown.marks = show_emblem(recorder, node, at, emblem, shown.placed_at);
    if map_id > 0 {
        shown.rolled_at = recorder.now();
        show_map_id(recorder, at, map_id, shown.rolled_at);
    }
}
