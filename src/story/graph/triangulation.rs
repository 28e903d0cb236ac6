//! The story of Bowyer-Watson.

use super::corners::{
    circumcircle, far_corners, half_plane, name_corners, near_corners, point_to_corners,
};
use super::look::*;
use crate::delaunay::Event;
use crate::geometry::{Point, Rect};
use crate::story::roles::UNSEEN;
use crate::timeline::{Choice, Ink, MarkId, Phrase, Question, Recorder, Shape, Subject, values};

/// After this many points there are too many triangles to choose among.
const MOST_ASKED_POINTS: u32 = 40;
/// With more, a step for each circle test would take too long to record.
const MOST_DETAILED_POINTS: usize = 20_000;

const BAD_LIST: &str = "graph.badList";
const RIM_LIST: &str = "graph.rimList";

/// Vertices are numbered as in the events: in the order of insertion, and then the corners.
#[derive(Default)]
pub struct Triangulating {
    /// What shows the points well.
    area: Rect,
    infinite: bool,
    positions: Vec<Point>,
    /// The caller's index of each vertex that is not a corner.
    indices: Vec<u32>,
    unplaced: Vec<MarkId>,
    /// The edges that each vertex got when it was inserted: the other end, and the mark.
    spokes: Vec<Vec<(u32, MarkId)>>,
    /// All triangles, kept only while questions are asked.
    triangles: Vec<[u32; 3]>,
    insertion: Insertion,
    /// For each vertex on the rim in hand, the next one along it.
    next_on_rim: Vec<u32>,
}

/// What has been heard about the vertex in hand.
#[derive(Default)]
struct Insertion {
    vertex: u32,
    first_step: u32,
    walk: Vec<[u32; 3]>,
    bad: Vec<[u32; 3]>,
    rim: Vec<[u32; 2]>,
}

impl Triangulating {
    /// Opens the phase.
    pub fn new(recorder: &mut Recorder, points: &[Point], area: Rect) -> Self {
        recorder.phase("graph.triangulate");
        let unplaced = points.iter().map(|&at| recorder.show(&UNPLACED, Shape::Dot(at))).collect();
        Self { area, positions: points.to_vec(), unplaced, ..Self::default() }
    }

    pub fn hear(&mut self, recorder: &mut Recorder, event: Event) {
        match event {
            Event::Enclosed { order, corners } => self.enclose(recorder, order, corners),
            Event::Inserting(vertex) => self.take_in_hand(recorder, vertex),
            Event::Walked(triangle) => self.insertion.walk.push(triangle),
            Event::Merged(earlier) => {
                let (point, earlier) = (self.name(self.insertion.vertex), self.name(earlier));
                recorder.iteration("graph.merged", "locate", values![point, earlier]);
                recorder.hide_all(&[&IN_HAND]);
            }
            Event::Tested { triangle, bad } => {
                if self.is_detailed() {
                    self.show_test(recorder, triangle, bad);
                }
                if bad {
                    self.insertion.bad.push(triangle);
                }
            }
            Event::Joined(edge) => {
                if self.is_detailed() {
                    self.show_rim(recorder, edge);
                }
                self.insertion.rim.push(edge);
            }
            Event::Inserted => {
                self.clear_cavity(recorder);
                self.ask(recorder);
                self.fill_cavity(recorder);
            }
        }
    }

    /// Drops the corners.
    pub fn end(&self, recorder: &mut Recorder, triangles: usize, edges: usize) {
        recorder.iteration("graph.dropCorners", "drop", values![triangles, edges]);
        recorder.hide_all(&[&SUPER_TRIANGLE, &CORNER_EDGE, &CORNER_ARROW, &CORNER_NAME]);
        recorder.clear_lists(&[BAD_LIST, RIM_LIST]);
        recorder.frame(recorder.now(), self.area);
    }

    fn enclose(&mut self, recorder: &mut Recorder, order: &[u32], finite: Option<[Point; 3]>) {
        let count = order.len() as u32;
        self.infinite = finite.is_none();
        self.indices = order.to_vec();
        self.positions = order.iter().map(|&index| self.positions[index as usize]).collect();
        self.positions.extend(finite.unwrap_or(far_corners(self.area)));
        self.spokes = vec![Vec::new(); order.len()];
        self.next_on_rim = vec![0; self.positions.len()];

        recorder.detail("graph.enclose", "enclose", &[]);
        let corners = finite.unwrap_or(near_corners(self.area));
        let whole =
            Rect::around(&[corners[0], corners[1], corners[2], self.area.min, self.area.max]);
        recorder.frame(recorder.now(), whole.grown(0.05 * whole.size().x));
        recorder.show(&SUPER_TRIANGLE, Shape::Polygon(corners.into()));
        name_corners(recorder, corners);
        if self.infinite {
            recorder.iteration("graph.infinite", "enclose", &[]);
            recorder.hide_all(&[&SUPER_TRIANGLE, &CORNER_NAME]);
            recorder.frame(recorder.now(), self.area);
            point_to_corners(recorder, self.area);
        } else if whole.size().x > 4.0 * self.area.size().x {
            recorder.frame(recorder.now() + 1, self.area);
        }
        self.triangles = vec![[count, count + 1, count + 2]];
    }

    fn take_in_hand(&mut self, recorder: &mut Recorder, vertex: u32) {
        let (at, index) = (self.positions[vertex as usize], self.indices[vertex as usize]);
        recorder.detail("graph.insert", "insert", values![index, at.x, at.y]);
        recorder.clear_lists(&[BAD_LIST, RIM_LIST]);
        recorder.hide(self.unplaced[index as usize]);
        recorder.show(&IN_HAND, Shape::Dot(at));
        show_point(recorder, at, index);
        let insertion = &mut self.insertion;
        (insertion.vertex, insertion.first_step) = (vertex, recorder.now());
        insertion.walk.clear();
        insertion.bad.clear();
        insertion.rim.clear();
    }

    fn show_test(&self, recorder: &mut Recorder, triangle: [u32; 3], bad: bool) {
        let (point, [a, b, c]) =
            (self.name(self.insertion.vertex), triangle.map(|vertex| self.name(vertex)));
        let is_first = self.insertion.bad.is_empty();
        if is_first {
            recorder.detail(
                "graph.locate",
                "locate",
                values![point, a, b, c, self.insertion.walk.len() - 1],
            );
            for &walked in &self.insertion.walk {
                recorder.flash(&WALKED, self.outline(walked));
            }
            recorder.flash(&FOUND, self.outline(triangle));
        }

        let (line, verdict) = (if bad { "bad" } else { "good" }, u8::from(bad));
        let farthest = (0..3).max_by_key(|&place| triangle[place]).unwrap_or_default();
        let [from, to] = [1, 2].map(|turn| triangle[(farthest + turn) % 3]);
        if !self.infinite || !self.is_corner(triangle[farthest]) {
            let (center, radius) = self.circle(triangle);
            let distance = center.distance(self.positions[self.insertion.vertex as usize]);
            recorder.detail(
                "graph.testCircle",
                line,
                values![point, a, b, c, verdict, distance, radius],
            );
            recorder.flash(&CIRCLE, Shape::Circle(center, radius));
        } else if self.is_corner(from) && self.is_corner(to) {
            recorder.detail("graph.testWhole", line, values![point]);
        } else {
            recorder.detail("graph.testHalfPlane", line, values![point, a, b, c, verdict]);
            let [from, to] = [from, to].map(|vertex| self.positions[vertex as usize]);
            recorder.flash(&HALF_PLANE, half_plane(from, to, self.area));
        }

        if bad {
            let (mark, text) =
                (recorder.show(&BAD, self.outline(triangle)), self.phrase(recorder, triangle));
            recorder.add_row(BAD_LIST, 0, text, Ink::Rejected, Subject::Mark(mark));
        } else {
            recorder.flash(&GOOD, self.outline(triangle));
        }
    }

    fn show_rim(&self, recorder: &mut Recorder, [from, to]: [u32; 2]) {
        let mark = recorder.show(&RIM, line(&self.positions, [from, to]));
        let text = recorder.phrase("graph.edge", values![self.name(from), self.name(to)]);
        recorder.add_row(RIM_LIST, 0, text, Ink::Candidate, Subject::Mark(mark));
    }

    fn clear_cavity(&mut self, recorder: &mut Recorder) {
        let Insertion { vertex, bad, rim, .. } = &self.insertion;
        recorder.detail(
            "graph.cavity",
            "cavity",
            values![self.name(*vertex), bad.len(), rim.len()],
        );
        recorder.hide_all(&[&BAD]);
        recorder.flash(
            &CAVITY,
            Shape::Polygon(rim.iter().map(|edge| self.positions[edge[0] as usize]).collect()),
        );
        for &[from, to] in rim {
            self.next_on_rim[from as usize] = to;
        }
        // An edge inside the cavity has a bad triangle on each side; take it from one of them.
        for [from, to] in bad.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
            if from < to && self.next_on_rim[from as usize] != to {
                self.edge(from, to).inspect(|&mark| recorder.hide(mark));
            }
        }
    }

    fn fill_cavity(&mut self, recorder: &mut Recorder) {
        let Insertion { vertex, ref rim, .. } = self.insertion;
        recorder.iteration("graph.fan", "fan", values![self.name(vertex), rim.len()]);
        recorder.hide_all(&[&IN_HAND, &RIM]);
        for &[end, _] in rim {
            let role = if self.is_corner(end) { &CORNER_EDGE } else { &MESH };
            let mark = recorder.show(role, line(&self.positions, [vertex, end]));
            if self.is_detailed() {
                recorder.flash(&TAKEN, line(&self.positions, [vertex, end]));
            }
            self.spokes[vertex as usize].push((end, mark));
        }
    }

    /// Asks, back at the step that took the point in hand, which triangles are bad.
    fn ask(&mut self, recorder: &mut Recorder) {
        let Insertion { vertex, first_step: step, ref bad, ref rim, .. } = self.insertion;
        if vertex >= MOST_ASKED_POINTS {
            return;
        }
        let is_bad = |triangle: &[u32; 3]| {
            bad.iter().any(|other| other.iter().all(|end| triangle.contains(end)))
        };
        // A learner cannot judge a half-plane that is off the frame, so those are left out.
        let is_plain = |triangle: &[u32; 3]| {
            !self.infinite || triangle.iter().all(|&end| !self.is_corner(end))
        };
        if bad.iter().all(is_plain) && vertex > 0 {
            let choices =
                self.triangles.iter().filter(|triangle| is_plain(triangle)).map(|&triangle| {
                    let (center, radius) = self.circle(triangle);
                    Choice {
                        label: self.phrase(recorder, triangle),
                        correct: is_bad(&triangle),
                        mark: Some(recorder.flash_at(step, &UNSEEN, self.outline(triangle))),
                        reason: Some(recorder.flash_at(
                            step,
                            &UNSEEN,
                            Shape::Circle(center, radius),
                        )),
                    }
                });
            let (choices, reveal) = (choices.collect(), recorder.now());
            let prompt = recorder.phrase("graph.askBad", values![self.name(vertex)]);
            recorder.ask(Question { step, reveal, prompt, multiple: true, choices });
        }
        self.triangles.retain(|triangle| !is_bad(triangle));
        self.triangles.extend(rim.iter().map(|&[from, to]| [from, to, vertex]));
    }

    /// The mark of the edge between two vertices, the lower first. The later point made it.
    fn edge(&self, lower: u32, higher: u32) -> Option<MarkId> {
        let (maker, end) = if self.is_corner(higher) { (lower, higher) } else { (higher, lower) };
        self.spokes.get(maker as usize)?.iter().find(|spoke| spoke.0 == end).map(|spoke| spoke.1)
    }

    fn is_detailed(&self) -> bool {
        self.indices.len() <= MOST_DETAILED_POINTS
    }

    fn is_corner(&self, vertex: u32) -> bool {
        vertex as usize >= self.indices.len()
    }

    /// A vertex in a phrase: the caller's index, or -1, -2 and -3 for the corners A, B and C.
    fn name(&self, vertex: u32) -> f64 {
        let corner = self.indices.len() as f64 - 1.0 - f64::from(vertex);
        self.indices.get(vertex as usize).map_or(corner, |&index| index.into())
    }

    fn phrase(&self, recorder: &mut Recorder, triangle: [u32; 3]) -> Phrase {
        recorder.phrase("graph.triangle", &triangle.map(|vertex| self.name(vertex)))
    }

    fn circle(&self, triangle: [u32; 3]) -> (Point, f64) {
        circumcircle(triangle.map(|vertex| self.positions[vertex as usize]))
    }

    fn outline(&self, triangle: [u32; 3]) -> Shape {
        Shape::Polygon(triangle.map(|vertex| self.positions[vertex as usize]).into())
    }
}
