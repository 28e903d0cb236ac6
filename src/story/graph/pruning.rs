//! The story of Kruskal's algorithm.

use super::look::{CYCLE, REFUSED, SETS, SPARE, TAKEN, TREE, TRIED, WAITING, line};
use crate::geometry::Point;
use crate::spanning_tree::Event;
use crate::timeline::{Ink, MarkId, Recorder, RowId, Shape, Subject, values};

/// How many members a set's row names.
const MOST_NAMED_MEMBERS: usize = 10;
/// How many edges all the cycles of a run may have, so that a long tree costs no more than a bushy one.
const CYCLE_BUDGET: usize = 3_000_000;

const EDGE_LIST: &str = "graph.edgeList";
const SET_LIST: &str = "graph.setList";

struct Edge {
    ends: [u32; 2],
    mark: MarkId,
    row: RowId,
}

#[derive(Default)]
struct Set {
    members: Vec<u32>,
    /// Its tree edges, each with the tinted band under it.
    bands: Vec<([u32; 2], MarkId)>,
    tint: Option<usize>,
    row: Option<RowId>,
}

/// The caller opens the phase, and draws the points: each in the group of its own index.
#[derive(Default)]
pub struct Pruning {
    points: Vec<Point>,
    edges: Vec<Edge>,
    /// By their roots.
    sets: Vec<Set>,
    sets_of_tint: [u32; Ink::SETS],
    /// Each edge of the tree, with the step that took it.
    pub tree: Vec<([u32; 2], u32)>,
    /// Each edge left over, with the step that refused it, and its mark.
    pub spare: Vec<([u32; 2], u32, MarkId)>,
}

impl Pruning {
    pub fn new(points: &[Point]) -> Self {
        Self { points: points.to_vec(), ..Self::default() }
    }

    pub fn hear(&mut self, recorder: &mut Recorder, event: Event) {
        match event {
            Event::Sorted(edges) => self.list(recorder, edges),
            Event::Accepted { edge, root, absorbed } => {
                self.try_edge(recorder, edge, true);
                self.accept(recorder, edge, root, absorbed);
            }
            Event::Rejected { edge } => {
                self.try_edge(recorder, edge, false);
                self.reject(recorder, edge);
            }
        }
    }

    /// Call it once the next phase is open. The tree and the spare edges stay on show.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&SETS.each_ref());
        recorder.clear_lists(&[EDGE_LIST, SET_LIST]);
        let forest = Forest::new(self.points.len(), self.tree.iter().map(|&(edge, _)| edge));
        for &(edge, step, _) in &self.spare {
            if let Some(path) = forest.path(edge, CYCLE_BUDGET / self.spare.len()) {
                let corners = path.iter().map(|&index| self.points[index as usize]);
                recorder.flash_at(step, &CYCLE, Shape::Path(corners.collect()));
            }
        }
    }

    fn list(&mut self, recorder: &mut Recorder, edges: &[[u32; 2]]) {
        for (order, &ends) in (0..).zip(edges) {
            let mark = recorder.show(&WAITING, line(&self.points, ends));
            let text = recorder.phrase("graph.waitingEdge", &self.measured(ends));
            let row = recorder.add_row(EDGE_LIST, order, text, Ink::Candidate, Subject::Mark(mark));
            self.edges.push(Edge { ends, mark, row });
        }
        for index in 0..self.points.len() as u32 {
            let text = recorder.phrase("graph.setRow", values![1, index]);
            let row =
                Some(recorder.add_row(SET_LIST, index, text, Ink::Muted, Subject::Group(index)));
            self.sets.push(Set { members: vec![index], row, ..Set::default() });
        }
    }

    fn try_edge(&mut self, recorder: &mut Recorder, edge: usize, is_taken: bool) {
        let ends = self.edges[edge].ends;
        recorder.detail("graph.try", "next", &self.measured(ends));
        recorder.flash(&TRIED, line(&self.points, ends));
        recorder.ask_yes_or_no("graph.askTaken", &self.measured(ends), is_taken);
        self.relist(recorder, edge, "graph.waitingEdge", Ink::Testing);
    }

    fn accept(&mut self, recorder: &mut Recorder, edge: usize, root: u32, absorbed: u32) {
        let Edge { ends, mark, .. } = self.edges[edge];
        let size =
            self.sets[root as usize].members.len() + self.sets[absorbed as usize].members.len();
        recorder.iteration("graph.take", "take", values![ends[0], ends[1], size]);
        recorder.hide(mark);
        recorder.flash(&TAKEN, line(&self.points, ends));
        recorder.show_next(&TREE, line(&self.points, ends));
        self.tree.push((ends, recorder.now()));
        self.relist(recorder, edge, "graph.treeEdge", Ink::Accepted);
        self.merge(recorder, ends, root, absorbed);
    }

    /// Only the smaller set changes its tint, so all merges together cost n log n.
    fn merge(&mut self, recorder: &mut Recorder, ends: [u32; 2], root: u32, absorbed: u32) {
        let gone = std::mem::take(&mut self.sets[absorbed as usize]);
        gone.row.inspect(|&row| recorder.remove_row(row));
        gone.bands.iter().for_each(|&(_, band)| recorder.hide(band));
        gone.tint.inspect(|&tint| self.sets_of_tint[tint] -= 1);

        let set = &mut self.sets[root as usize];
        let tint = *set.tint.get_or_insert_with(|| {
            let rarest =
                (0..Ink::SETS).min_by_key(|&tint| self.sets_of_tint[tint]).unwrap_or_default();
            self.sets_of_tint[rarest] += 1;
            rarest
        });
        for ends in gone.bands.iter().map(|&(ends, _)| ends).chain([ends]) {
            let band = recorder.show(&SETS[tint], line(&self.points, ends));
            recorder.set_group(band, root);
            set.bands.push((ends, band));
        }
        set.members.extend(gone.members);
        let named = set.members.iter().take(MOST_NAMED_MEMBERS).map(|&member| f64::from(member));
        let values: Vec<f64> = [set.members.len() as f64].into_iter().chain(named).collect();
        let text = recorder.phrase("graph.setRow", &values);
        set.row = set.row.map(|row| recorder.change_row(row, text, Ink::Set(tint as u8)));
    }

    fn reject(&mut self, recorder: &mut Recorder, edge: usize) {
        let Edge { ends, mark, .. } = self.edges[edge];
        recorder.iteration("graph.refuse", "refuse", values![ends[0], ends[1]]);
        recorder.hide(mark);
        recorder.flash(&REFUSED, line(&self.points, ends));
        self.spare.push((
            ends,
            recorder.now(),
            recorder.show_next(&SPARE, line(&self.points, ends)),
        ));
        self.relist(recorder, edge, "graph.spareEdge", Ink::Rejected);
    }

    fn relist(&mut self, recorder: &mut Recorder, edge: usize, key: &'static str, ink: Ink) {
        let text = recorder.phrase(key, &self.measured(self.edges[edge].ends));
        self.edges[edge].row = recorder.change_row(self.edges[edge].row, text, ink);
    }

    /// An edge's ends and length.
    fn measured(&self, [a, b]: [u32; 2]) -> [f64; 3] {
        [a.into(), b.into(), self.points[a as usize].distance(self.points[b as usize])]
    }
}

/// The finished tree, hung from roots. A path in it is the same as when an edge was refused.
struct Forest {
    /// Each point's parent and depth.
    places: Vec<(u32, u32)>,
}

impl Forest {
    fn new(count: usize, edges: impl Iterator<Item = [u32; 2]>) -> Self {
        let mut neighbors = vec![Vec::new(); count];
        for [a, b] in edges {
            neighbors[a as usize].push(b);
            neighbors[b as usize].push(a);
        }
        let mut places = vec![(0, 0); count];
        for root in 0..count as u32 {
            let mut pending = vec![(root, root, 1)];
            while let Some((point, parent, depth)) = pending.pop() {
                if places[point as usize].1 == 0 {
                    places[point as usize] = (parent, depth);
                    pending.extend(
                        neighbors[point as usize].iter().map(|&next| (next, point, depth + 1)),
                    );
                }
            }
        }
        Self { places }
    }

    /// The points from one end to the other, unless they are more than `most`.
    fn path(&self, [mut a, mut b]: [u32; 2], most: usize) -> Option<Vec<u32>> {
        let (mut from_a, mut from_b) = (Vec::new(), Vec::new());
        while a != b {
            if from_a.len() + from_b.len() >= most {
                return None;
            }
            let a_is_deeper = self.places[a as usize].1 >= self.places[b as usize].1;
            let (end, trail) =
                if a_is_deeper { (&mut a, &mut from_a) } else { (&mut b, &mut from_b) };
            trail.push(*end);
            *end = self.places[*end as usize].0;
        }
        from_a.push(a);
        from_a.extend(from_b.iter().rev());
        Some(from_a)
    }
}
