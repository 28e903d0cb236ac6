//! The story of the nearby links, taken and refused.

use super::look::IN_THE_WAY;
use crate::geometry::Point;
use crate::node_map::{CLEARANCE, Refusal};
use crate::story::graph::look::{LOOP, REFUSED, TAKEN, TRIED, WAITING, line};
use crate::timeline::{Ink, MarkId, Recorder, RowId, Shape, Subject, values};

pub const PAIR_LIST: &str = "nodeMap.pairList";

#[derive(Default)]
pub struct Linking {
    /// Each pair's mark and row, and how many pairs are judged.
    waiting: Vec<(MarkId, RowId)>,
    judged: u32,
    /// How many links each node has.
    degrees: Vec<u32>,
}

impl Linking {
    pub fn list(
        &mut self,
        recorder: &mut Recorder,
        points: &[Point],
        pairs: &[[u32; 2]],
        tree: &[([u32; 2], u32)],
        reach: f64,
    ) {
        self.degrees = vec![0; points.len()];
        tree.iter().for_each(|&(link, _)| self.count(link));
        recorder.detail("nodeMap.paired", "pairs", values![pairs.len(), reach]);
        for (order, &pair) in (0..).zip(pairs) {
            let mark = recorder.show(&WAITING, line(points, pair));
            let values = values![pair[0], pair[1], length(points, pair)];
            let text = recorder.phrase("graph.waitingEdge", values);
            let row = recorder.add_row(PAIR_LIST, order, text, Ink::Candidate, Subject::Mark(mark));
            self.waiting.push((mark, row));
        }
    }

    pub fn judge(
        &mut self,
        recorder: &mut Recorder,
        points: &[Point],
        pair: [u32; 2],
        refusal: Option<Refusal>,
        max_links: u32,
    ) {
        let (mark, row) = self.waiting[self.judged as usize];
        self.judged += 1;
        let [a, b] = pair;
        let [of_a, of_b] = pair.map(|end| self.degrees[end as usize]);
        let measured = values![a, b, length(points, pair), of_a, of_b, max_links];
        recorder.detail("nodeMap.pair", "next", measured);
        recorder.flash(&TRIED, line(points, pair));
        recorder.ask_yes_or_no("nodeMap.askLink", measured, refusal.is_none());
        let text = recorder.phrase("graph.waitingEdge", measured);
        let row = recorder.change_row(row, text, Ink::Testing);

        let at = |node: u32| points[node as usize];
        let (verdict, ink) = match refusal {
            None => {
                recorder.iteration("nodeMap.link", "link", measured);
                recorder.flash(&TAKEN, line(points, pair));
                recorder.show_next(&LOOP, line(points, pair));
                self.count(pair);
                ("nodeMap.linkRow", Ink::Loop)
            }
            Some(Refusal::Full(end)) => {
                let values = values![a, b, end, self.degrees[end as usize], max_links];
                recorder.iteration("nodeMap.full", "full", values);
                recorder.flash(&IN_THE_WAY, Shape::Dot(at(end)));
                ("nodeMap.fullRow", Ink::Rejected)
            }
            Some(Refusal::Through(node)) => {
                let gap = at(node).distance_to_segment(at(a), at(b));
                recorder.iteration(
                    "nodeMap.through",
                    "through",
                    values![a, b, node, gap, CLEARANCE],
                );
                recorder.flash(&IN_THE_WAY, Shape::Dot(at(node)));
                ("nodeMap.throughRow", Ink::Rejected)
            }
            Some(Refusal::Crosses(link)) => {
                recorder.iteration("nodeMap.crosses", "crosses", values![a, b, link[0], link[1]]);
                recorder.flash(&IN_THE_WAY, line(points, link));
                ("nodeMap.crossesRow", Ink::Rejected)
            }
        };
        recorder.hide(mark);
        if refusal.is_some() {
            recorder.flash(&REFUSED, line(points, pair));
        }
        let text = recorder.phrase(verdict, measured);
        recorder.change_row(row, text, ink);
    }

    fn count(&mut self, link: [u32; 2]) {
        link.into_iter().for_each(|end| self.degrees[end as usize] += 1);
    }
}

fn length(points: &[Point], [a, b]: [u32; 2]) -> f64 {
    points[a as usize].distance(points[b as usize])
}
