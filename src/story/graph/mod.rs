//! The story of a graph: triangulate, prune, and put loops back.

mod corners;
pub(super) mod look;
pub(super) mod pruning;
mod triangulation;

pub use look::finished;

use super::Effort;
use crate::delaunay::SuperTriangle;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::graph::{self, Event, Graph, GraphOptions};
use crate::timeline::{Ink, Recorder, Shape, Subject, Timeline, values};
use look::{LOOP, LOST, MESH, REFUSED, SPARE, layout, line};
use pruning::Pruning;
use triangulation::Triangulating;

const MOST_RECORDED_POINTS: usize = 50_000;
const MOST_QUICK_POINTS: usize = 100_000;
const MOST_QUICKLY_RECORDED_POINTS: usize = 10_000;

const ROLL_LIST: &str = "graph.rollList";

pub fn effort(options: &GraphOptions) -> Effort {
    let count = options.points.as_ref().map_or(options.count as usize, |points| points.len() / 2);
    let recordable = count <= MOST_RECORDED_POINTS;
    let most = if recordable { MOST_QUICKLY_RECORDED_POINTS } else { MOST_QUICK_POINTS };
    Effort { recordable, slow: count > most }
}

pub fn record(options: &GraphOptions) -> Result<(Graph, Timeline)> {
    let mut recorder = Recorder::default();
    let mut story = GraphStory::default();
    let is_finite = options.super_triangle != SuperTriangle::Infinite;
    let mut true_edges = if is_finite { Some(edges_at_infinity(options)?) } else { None };
    let graph = graph::generate(options, &mut |event| {
        if let Event::Placed(points) = event {
            let spacing;
            (story.area, spacing) = layout(points);
            recorder.frame(0, story.area);
            recorder.set_spacing(spacing);
        }
        story.hear(&mut recorder, event);
        if let Event::Triangulated { edges, .. } = event
            && let Some(true_edges) = true_edges.take()
        {
            show_losses(&mut recorder, &story.points, edges, true_edges);
        }
    })?;
    recorder.done("graph.done", values![graph.tree.len() / 2, graph.loops.len() / 2]);
    story.end(&mut recorder);
    Ok((graph, recorder.finish()))
}

/// Tells a run of [`graph::generate`], alone or as three phases of a longer story.
#[derive(Default)]
pub(super) struct GraphStory {
    /// What the picture fits. Set it before the first event.
    pub area: Rect,
    points: Vec<Point>,
    triangulating: Triangulating,
    pub pruning: Pruning,
    chance: f64,
    rolls: usize,
}

impl GraphStory {
    pub fn hear(&mut self, recorder: &mut Recorder, event: Event) {
        match event {
            Event::Placed(points) => {
                self.points = points.to_vec();
                self.triangulating = Triangulating::new(recorder, points, self.area);
                self.pruning = Pruning::new(points);
            }
            Event::Triangulating(event) => self.triangulating.hear(recorder, event),
            Event::Triangulated { triangles, edges } => {
                self.triangulating.end(recorder, triangles.len(), edges.len())
            }
            Event::Pruning(event) => {
                if let crate::spanning_tree::Event::Sorted(_) = event {
                    recorder.phase("graph.prune");
                    recorder.hide_all(&[&MESH]);
                }
                self.pruning.hear(recorder, event);
            }
            Event::Pruned { chance } => {
                recorder.phase("graph.loops");
                self.pruning.end(recorder);
                self.chance = chance;
            }
            Event::Rolled { edge, roll, kept } => self.roll(recorder, edge, roll, kept),
        }
    }

    /// Call it once the next phase is open. The points, the tree and the loops stay on show.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&[&SPARE]);
        recorder.clear_lists(&[ROLL_LIST]);
    }

    fn roll(&mut self, recorder: &mut Recorder, edge: [u32; 2], roll: f64, kept: bool) {
        let values = values![edge[0], edge[1], roll, self.chance, u8::from(kept)];
        recorder.iteration("graph.roll", if kept { "keep" } else { "prune" }, values);
        recorder.hide(self.pruning.spare[self.rolls].2);
        self.rolls += 1;
        let shape = line(&self.points, edge);
        let mark = if kept { recorder.show(&LOOP, shape) } else { recorder.flash(&REFUSED, shape) };
        let (text, ink) =
            (recorder.phrase("graph.rollRow", values), if kept { Ink::Loop } else { Ink::Muted });
        recorder.add_row(ROLL_LIST, 0, text, ink, Subject::Mark(mark));
    }
}

/// The edges that the same points get with an infinite super triangle.
fn edges_at_infinity(options: &GraphOptions) -> Result<Vec<[u32; 2]>> {
    let options = GraphOptions { super_triangle: SuperTriangle::Infinite, ..options.clone() };
    let mut found = Vec::new();
    graph::generate(&options, &mut |event| {
        if let Event::Triangulated { edges, .. } = event {
            found = edges.to_vec();
        }
    })?;
    Ok(found)
}

/// Marks the true edges that are not among `edges`, and the points that this leaves with none.
fn show_losses(
    recorder: &mut Recorder,
    points: &[Point],
    edges: &[[u32; 2]],
    true_edges: Vec<[u32; 2]>,
) {
    let mut neighbors = vec![Vec::new(); points.len()];
    for &[a, b] in edges {
        neighbors[a as usize].push(b);
        neighbors[b as usize].push(a);
    }
    let mut lost = true_edges;
    lost.retain(|&[a, b]| {
        let (of_a, of_b) = (&neighbors[a as usize], &neighbors[b as usize]);
        !if of_a.len() < of_b.len() { of_a.contains(&b) } else { of_b.contains(&a) }
    });
    let mut is_stranded = vec![false; points.len()];
    lost.iter()
        .flatten()
        .for_each(|&end| is_stranded[end as usize] = neighbors[end as usize].is_empty());
    let stranded: Vec<_> =
        points.iter().zip(is_stranded).filter(|(_, is_stranded)| *is_stranded).collect();

    recorder.iteration("graph.losses", "drop", values![lost.len(), stranded.len()]);
    for edge in lost {
        recorder.show(&LOST, line(points, edge));
    }
    for (&at, _) in stranded {
        recorder.show(&LOST, Shape::Dot(at));
    }
}
