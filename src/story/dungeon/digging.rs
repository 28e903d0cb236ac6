//! The story of the corridors: each is searched for by A*, and dug.

use super::blocks::EDGE_WIDTH;
use super::look::*;
use super::masonry::{show_floor, strip};
use crate::geometry::{Point, Rect};
use crate::story::graph::look::{LOOP, TREE};
use crate::timeline::{Ink, MarkId, Recorder, RowId, Shape, Subject, values};

/// A search takes hundreds of tiles, so a step shows several: at least this many.
const LEAST_WAVE: usize = 6;
const MOST_WAVES: usize = 6;

pub const CORRIDOR_LIST: &str = "dungeon.corridorList";
pub const SEARCH_LIST: &str = "dungeon.searchList";

pub struct Corridor {
    pub ends: [u32; 2],
    /// Its straight runs, once it is dug.
    pub strips: Vec<Rect>,
    plan: MarkId,
    row: RowId,
}

/// A tile that a search took, the cost to it, and the estimate from it.
type Taken = ([u32; 2], u32, u32);

pub struct Digging<'a> {
    floors: &'a [Rect],
    pub corridors: Vec<Corridor>,
    /// How many of them are dug.
    dug: usize,
    /// What the search in hand has been offered, and has taken.
    offered: Vec<[u32; 2]>,
    taken: Vec<Taken>,
}

impl<'a> Digging<'a> {
    pub fn new(floors: &'a [Rect]) -> Self {
        Self { floors, corridors: Vec::new(), dug: 0, offered: Vec::new(), taken: Vec::new() }
    }

    pub fn open(&mut self, recorder: &mut Recorder, connections: &[[u32; 2]]) {
        recorder.phase("dungeon.dig");
        recorder.hide_all(&[&TREE, &LOOP]);
        for (order, &ends) in (0..).zip(connections) {
            let is_loop = order as usize + 1 >= self.floors.len();
            let [from, to] = ends.map(|room| self.floors[room as usize].center());
            let plan = recorder
                .show(if is_loop { &PLANNED_LOOP } else { &PLANNED }, Shape::Line(from, to));
            let text = recorder.phrase("graph.edge", values![ends[0], ends[1]]);
            let ink = if is_loop { Ink::Loop } else { Ink::Candidate };
            let row = recorder.add_row(CORRIDOR_LIST, order, text, ink, Subject::Mark(plan));
            self.corridors.push(Corridor { ends, strips: Vec::new(), plan, row });
        }
    }

    pub fn take_in_hand(&mut self, recorder: &mut Recorder, ends: [u32; 2]) {
        recorder.detail("dungeon.route", "offer", values![ends[0], ends[1]]);
        recorder.clear_lists(&[SEARCH_LIST]);
        for room in ends {
            recorder.show(&IN_HAND, Shape::Rect(self.floors[room as usize]));
        }
    }

    pub fn offer(&mut self, recorder: &mut Recorder, tile: [u32; 2], allowed: bool) {
        if allowed {
            self.offered.push(tile);
        } else {
            recorder.show(&NO_DOOR, Shape::Rect(square(tile)));
        }
    }

    pub fn note_search(&mut self, tile: [u32; 2], cost: u32, estimate: u32) {
        self.taken.push((tile, cost, estimate));
    }

    pub fn dig(&mut self, recorder: &mut Recorder, path: &[[u32; 2]], cost: u32, fresh: u32) {
        let [a, b] = self.corridors[self.dug].ends;
        recorder.show(&OFFERED, squares(std::mem::take(&mut self.offered)));
        self.show_search(recorder);
        if self.dug > 0 {
            let is_shared = (fresh as usize) < path.len();
            recorder.ask_yes_or_no("dungeon.askShared", values![a, b], is_shared);
        }

        let values = values![a, b, path.len(), fresh, cost];
        recorder.iteration("dungeon.dug", "dig", values);
        recorder.hide_all(&[&IN_HAND, &OFFERED, &NO_DOOR, &SEARCHED]);
        let line: Vec<Point> = path.iter().map(|&tile| square(tile).center()).collect();
        recorder.flash(&DUG, Shape::Path(line.into()));
        let corridor = &mut self.corridors[self.dug];
        recorder.hide(corridor.plan);
        let text = recorder.phrase("dungeon.dugRow", values);
        recorder.change_row(corridor.row, text, Ink::Accepted);
        corridor.strips = strips(path);
        for &floor in &corridor.strips {
            recorder.show(&EDGE, Shape::Rect(floor.grown(EDGE_WIDTH)));
            show_floor(recorder, floor, recorder.now());
        }
        self.dug += 1;
    }

    /// Shows the tiles in the order that the search took them, a wave at a step.
    fn show_search(&mut self, recorder: &mut Recorder) {
        let mut count = 0;
        for wave in self.taken.chunks(self.taken.len().div_ceil(MOST_WAVES).max(LEAST_WAVE)) {
            count += wave.len();
            let ([x, y], cost, estimate) = wave[wave.len() - 1];
            let values = values![x, y, cost, estimate, count];
            if estimate == 0 {
                recorder.detail("dungeon.arrive", "arrive", values);
            } else {
                recorder.detail("dungeon.search", "take", values);
            }
            let tiles: Vec<_> = wave.iter().map(|taken| taken.0).collect();
            recorder.show_next(&SEARCHED, squares(tiles.clone()));
            recorder.flash(&WAVE, squares(tiles));
            let mark = recorder.flash(&BEST_TILE, Shape::Rect(square([x, y])));
            let text = recorder.phrase("dungeon.searchRow", values);
            recorder.add_row(SEARCH_LIST, 0, text, Ink::Candidate, Subject::Mark(mark));
        }
        self.taken.clear();
    }
}

/// One mark for many tiles.
fn squares(tiles: Vec<[u32; 2]>) -> Shape {
    Shape::field(move |_, draw| {
        for &tile in &tiles {
            draw(Shape::Rect(square(tile).grown(-0.1)));
        }
    })
}

/// The straight runs of a path from wall to wall. They reach one tile into each room.
fn strips(path: &[[u32; 2]]) -> Vec<Rect> {
    let inside = |[x, y]: [u32; 2], [next_x, next_y]: [u32; 2]| [2 * x - next_x, 2 * y - next_y];
    let (mut strips, mut first) = (Vec::new(), inside(path[0], path[1]));
    for pair in path.windows(2) {
        if pair[1][0] != first[0] && pair[1][1] != first[1] {
            strips.push(strip(first, pair[0]));
            first = pair[0];
        }
    }
    strips.push(strip(first, inside(path[path.len() - 1], path[path.len() - 2])));
    strips
}
