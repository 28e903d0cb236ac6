//! The story of finding room for each node.

use super::look::{
    ANCHOR, BLANK, CURVE, GHOST, IN_THE_WAY, KEPT_CLEAR, MOVE, ON_CURVE, PIN, REACH, TOO_NEAR,
    TURNED_AWAY, show_number,
};
use super::{Shown, ShownNode};
use crate::geometry::Point;
use crate::node_map::{MIN_DISTANCE, Move};
use crate::timeline::{Ink, Recorder, Shape, Subject, values};

const PLACE_LIST: &str = "nodeMap.placeList";

#[derive(Default)]
pub struct Placing {
    anchor: Point,
    /// Where the node in hand last stood, and how many spots it has been turned away from.
    spot: Point,
    refusals: u32,
}

impl Placing {
    pub fn anchor(
        &mut self,
        recorder: &mut Recorder,
        shown: &Shown,
        curve: u32,
        along: f64,
        anchor: Point,
    ) {
        recorder.detail("nodeMap.anchor", "anchor", values![shown.points.len(), curve, along]);
        recorder.show(&ON_CURVE, Shape::Dot(anchor));
        recorder.show(&ANCHOR, Shape::Dot(anchor));
        *self = Self { anchor, spot: anchor, refusals: 0 };
    }

    pub fn try_spot(
        &mut self,
        recorder: &mut Recorder,
        shown: &mut Shown,
        at: Point,
        by: Move,
        blocker: Option<u32>,
    ) {
        let node = shown.points.len() as u32;
        let (caption, line, from) = match by {
            Move::Offset => ("nodeMap.offset", "offset", self.anchor),
            Move::Push => ("nodeMap.push", "push", self.spot),
            Move::Throw => ("nodeMap.throw", "throw", self.anchor),
        };
        recorder.detail(caption, line, values![node, from.distance(at)]);
        recorder.flash(&MOVE, Shape::Arrow(from, at));
        recorder.flash(&GHOST, Shape::Dot(at).sliding_from(from - at));
        recorder.flash(&REACH, Shape::Circle(at, MIN_DISTANCE).sliding_from(from - at));
        if by == Move::Offset && node > 0 {
            recorder.ask_yes_or_no("nodeMap.askRoom", values![MIN_DISTANCE], blocker.is_none());
        }

        if let Some(blocker) = blocker {
            let other = shown.points[blocker as usize];
            let values = values![node, blocker, at.distance(other), MIN_DISTANCE];
            recorder.detail("nodeMap.crowded", "while", values);
            recorder.flash(&TOO_NEAR, Shape::Circle(at, MIN_DISTANCE));
            recorder.flash(&IN_THE_WAY, Shape::Dot(other));
            recorder.flash(&TURNED_AWAY, Shape::Dot(at));
            self.spot = at;
            self.refusals += 1;
            return;
        }
        let values = values![node, at.x, at.y, self.refusals, MIN_DISTANCE];
        recorder.iteration("nodeMap.placed", "place", values);
        recorder.hide_all(&[&ON_CURVE]);
        recorder.flash(&KEPT_CLEAR, Shape::Circle(at, MIN_DISTANCE));
        let disc = recorder.show(&BLANK, Shape::Dot(at));
        recorder.show(&PIN, Shape::Dot(at));
        show_number(recorder, at, node);
        let text = recorder.phrase("nodeMap.placeRow", values);
        recorder.add_row(PLACE_LIST, 0, text, Ink::Muted, Subject::Mark(disc));
        shown.points.push(at);
        let placed_at = recorder.now();
        shown.nodes.push(ShownNode { marks: [disc; 2], placed_at, rolled_at: placed_at });
    }

    /// Call it once the next phase is open. The nodes stay on show.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&[&CURVE, &ANCHOR]);
        recorder.clear_lists(&[PLACE_LIST]);
    }
}
