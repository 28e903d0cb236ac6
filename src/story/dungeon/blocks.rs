//! The story of the blocks: scattered, pushed apart, and kept or dropped.

use super::look::*;
use super::masonry::{area_around, show_floor};
use crate::dungeon::{Block, DungeonOptions, Verdict};
use crate::geometry::{Point, Rect, point};
use crate::timeline::{Ink, Label, MarkId, Recorder, Role, RowId, Shape, Subject, values};

const BLOCK_LIST: &str = "dungeon.blockList";
const AREA_LIST: &str = "dungeon.areaList";
/// How wide the edge of a floor is, until it has walls.
pub const EDGE_WIDTH: f64 = 0.13;

struct Shown {
    block: Block,
    mark: MarkId,
    row: RowId,
}

pub struct Blocks<'a> {
    options: &'a DungeonOptions,
    /// Where the blocks' (0, 0) is in the picture.
    middle: Point,
    blocks: Vec<Shown>,
    /// The floors of those at rest.
    settled: Vec<Rect>,
    /// The places that the block in hand has tried.
    tried: Vec<Rect>,
    first_push: u32,
    /// For each room, the step that kept it.
    kept: Vec<u32>,
    is_choosing: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(options: &'a DungeonOptions, middle: Point) -> Self {
        let (blocks, settled, tried, kept) = Default::default();
        Self { options, middle, blocks, settled, tried, first_push: 0, kept, is_choosing: false }
    }

    pub fn scatter(&mut self, recorder: &mut Recorder, heap: &[Block], radii: Point) {
        recorder.phase("dungeon.scatter");
        recorder.show(&OUTLINE, self.outline(radii));
        let bounds = Rect { min: self.middle - radii, max: self.middle + radii };
        recorder.frame(0, bounds.grown(f64::from(self.options.max_room_size) / 2.0 + 2.0));
        for (order, &block) in (0..).zip(heap) {
            let values = values![block.width, block.height, order + 1, heap.len()];
            recorder.iteration("dungeon.fall", "drop", values);
            let mark = recorder.show(&HEAPED, Shape::Rect(self.floor(block)));
            let text = recorder.phrase("dungeon.blockRow", &values[..2]);
            let row = recorder.add_row(
                BLOCK_LIST,
                order,
                text,
                Ink::Candidate,
                Subject::Group(group(order)),
            );
            recorder.set_group(mark, group(order));
            self.blocks.push(Shown { block, mark, row });
        }
        recorder.phase("dungeon.separate");
        recorder.hide_all(&[&OUTLINE]);
        self.first_push = recorder.now();
    }

    pub fn block(&mut self, recorder: &mut Recorder, blocker: u32) {
        let (block, gap) = (self.blocks[self.settled.len()].block, self.options.gap());
        recorder.detail("dungeon.blocked", "blocked", values![block.width, block.height, gap]);
        recorder.show(&IN_HAND, Shape::Rect(self.floor(block)));
        recorder.flash(&IN_THE_WAY, Shape::Rect(self.settled[blocker as usize].grown(gap.into())));
    }

    pub fn note_try(&mut self, place: Block) {
        self.tried.push(self.floor(place));
    }

    pub fn push(&mut self, recorder: &mut Recorder, place: Block) {
        let from = self.floor(self.blocks[self.settled.len()].block);
        recorder.detail("dungeon.fan", "fan", values![self.tried.len()]);
        for tried in self.tried.drain(..) {
            recorder.flash(&PLACE, sliding(from, tried));
        }
        let to = self.floor(place);
        let values = values![place.width, place.height, from.min.distance(to.min)];
        recorder.detail("dungeon.slide", "slide", values);
        recorder.hide_all(&[&IN_HAND]);
        recorder.flash(&PUSH, Shape::Arrow(from.center(), to.center()));
        self.move_to(recorder, place, &SLIDING);
    }

    pub fn settle(&mut self, recorder: &mut Recorder, place: Block) {
        let Shown { block, row, .. } = self.blocks[self.settled.len()];
        let tiles = block.x.abs_diff(place.x) + block.y.abs_diff(place.y);
        let values = values![place.width, place.height, tiles];
        recorder.iteration("dungeon.tuck", "tuck", values);
        recorder.flash(&SLIDING, sliding(self.floor(block), self.floor(place)));
        self.move_to(recorder, place, &AT_REST);
        let text = recorder.phrase("dungeon.settledRow", values);
        recorder.change_row(row, text, Ink::Plain);
        self.settled.push(self.floor(place));
    }

    /// Slides the block in hand to a place, where it takes another role.
    fn move_to(&mut self, recorder: &mut Recorder, place: Block, role: &'static Role) {
        let index = self.settled.len();
        let Shown { block, mark, row } = self.blocks[index];
        recorder.hide(mark);
        let mark = recorder.show(role, sliding(self.floor(block), self.floor(place)));
        recorder.set_group(mark, group(index as u32));
        self.blocks[index] = Shown { block: place, mark, row };
    }

    pub fn judge(&mut self, recorder: &mut Recorder, index: u32, verdict: Verdict) {
        if !self.is_choosing {
            self.open_choosing(recorder);
        }
        let Shown { block, mark, row } = self.blocks[index as usize];
        let (floor, room) = (self.floor(block), self.kept.len() as u32);
        let values = values![block.width, block.height, room, self.options.rooms];
        if verdict != Verdict::TooSmall {
            recorder.detail("dungeon.measure", "next", values);
            recorder.flash(&IN_HAND, Shape::Rect(floor));
            recorder.ask_yes_or_no("dungeon.askKept", values, verdict == Verdict::Kept);
        }
        let (caption, line, row_text, ink) = match verdict {
            Verdict::Kept => ("dungeon.keep", "keep", "dungeon.keptRow", Ink::Accepted),
            Verdict::TooNarrow => ("dungeon.narrow", "narrow", "dungeon.narrowRow", Ink::Rejected),
            Verdict::TooSmall => ("dungeon.small", "small", "dungeon.smallRow", Ink::Rejected),
        };
        recorder.iteration(caption, line, values);
        let text = recorder.phrase(row_text, values);
        recorder.change_row(row, text, ink);
        if verdict == Verdict::Kept {
            recorder.show(&KEPT, Shape::Rect(floor));
            recorder.show(&NUMBER, Shape::Label(floor.center(), Label::Number(room)));
            self.kept.push(recorder.now());
        } else {
            recorder.hide(mark);
            recorder.flash(&DROPPED, Shape::Rect(floor));
        }
    }

    /// `area` is what the picture fits from now on.
    pub fn lay_grid(&self, recorder: &mut Recorder, floors: &[Rect], area: Rect) {
        recorder.iteration("dungeon.grid", "grid", values![floors.len()]);
        recorder.frame(recorder.now(), area);
        recorder.hide_all(&[&KEPT, &AT_REST]);
        for (&floor, &cause) in floors.iter().zip(&self.kept) {
            recorder.show(&EDGE, Shape::Rect(floor.grown(EDGE_WIDTH)));
            show_floor(recorder, floor, cause);
        }
    }

    /// Call it once the next phase is open.
    pub fn end(&self, recorder: &mut Recorder) {
        recorder.hide_all(&[&NUMBER]);
        recorder.clear_lists(&[AREA_LIST]);
    }

    fn open_choosing(&mut self, recorder: &mut Recorder) {
        self.is_choosing = true;
        recorder.frame(self.first_push, area_around(&self.settled));
        recorder.phase("dungeon.choose");
        recorder.clear_lists(&[BLOCK_LIST]);
        for Shown { block, mark, row } in &mut self.blocks {
            let text = recorder.phrase("dungeon.blockRow", values![block.width, block.height]);
            *row = recorder.add_row(
                AREA_LIST,
                block.rank(),
                text,
                Ink::Candidate,
                Subject::Mark(*mark),
            );
        }
    }

    fn floor(&self, block: Block) -> Rect {
        let Rect { min, max } = block.floor();
        Rect { min: min + self.middle, max: max + self.middle }
    }

    /// Goes around a square, and moves each point onto the shape.
    fn outline(&self, radii: Point) -> Shape {
        let corners = Rect::new(-1.0, -1.0, 2.0, 2.0).corners();
        let mut points = Vec::new();
        for step in 0..=64 {
            let on_square = corners[step / 16 % 4]
                .lerp(corners[(step / 16 + 1) % 4], (step % 16) as f64 / 16.0);
            let spot = point(on_square.x * radii.x, on_square.y * radii.y);
            points.push(self.middle + spot * (radii.y / self.options.shape.reach(spot)));
        }
        Shape::Path(points.into())
    }
}

fn sliding(from: Rect, to: Rect) -> Shape {
    Shape::Rect(to).sliding_from(from.min - to.min)
}

/// The group of a block's marks. The low numbers are those of the rooms' points.
fn group(block: u32) -> u32 {
    1 << 31 | block
}
