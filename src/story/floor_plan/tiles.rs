//! From cells to tiles: twin doors and merged rectangles.

use super::look::{self, block, doorway, grid, tile, tile_width, twins};
use super::marks::*;
use super::{PAIR_LIST, Story};
use crate::floor_plan::{Block, FLOOR};
use crate::geometry::Rect;
use crate::timeline::{Ink, Role, Shape, Subject, Timeline, values};

const TWIN_LIST: &str = "floorPlan.twinList";

impl Story<'_> {
    fn open_tiles(&mut self) {
        self.open_phase("floorPlan.tiles");
        self.recorder.hide_all(&[&GRID, &NUMBER, &DISTANCE]);
        self.recorder.clear_lists(&[PAIR_LIST]);
        self.recorder.frame(self.recorder.now(), look::close_frame(self.plan));
    }

    pub fn set_twins(&mut self, door: usize) {
        if door == 0 {
            self.open_tiles();
        }
        let (plan, recorder) = (self.plan, &mut self.recorder);
        let [a, b] = twins(plan, door);
        let tiles = values![a.x, a.y, b.x, b.y, b.arrival[0], b.arrival[1]];
        recorder.iteration("floorPlan.twins", "twins", tiles);
        let text = recorder.phrase("floorPlan.twinTiles", tiles);
        recorder.add_row(TWIN_LIST, 0, text, Ink::Plain, Subject::Mark(self.doors[door].mark));
        for twin in [a, b] {
            let center = tile(plan, twin.arrival).center();
            recorder.show(&ARRIVAL, Shape::Circle(center, 0.32 * tile_width(plan)));
        }
        self.flash_twins(door, 0.0);
        let recorder = &mut self.recorder;
        if door > 0 {
            recorder.flash(&RING, Shape::Circle(doorway(plan, door).center(), 0.36));
            return;
        }
        // Tiles are small, so the first door is seen from close by.
        let cells = Rect::around(&plan.doors[0].cells.map(look::cell_center)).grown(0.5);
        recorder.frame(recorder.now(), cells.grown(0.15));
        recorder.frame(recorder.now() + 1, look::close_frame(plan));
        grid(cells, tile_width(plan), &mut |line| recorder.flash(&TILE_GRID, line));
    }

    pub fn merge(&mut self, room: u32, code: u8, blocks: &[Block]) {
        if self.doors.is_empty() && code == FLOOR {
            self.open_tiles();
            self.show_badge(0);
        }
        let values = values![tile_count(blocks), blocks.len()];
        let roles: &[Role] = if code == FLOOR {
            self.recorder.detail("floorPlan.floors", "floors", values);
            &FLOOR_BLOCKS
        } else {
            self.recorder.iteration("floorPlan.walls", "walls", values);
            &WALL_BLOCKS
        };
        self.flash_room(&IN_HAND, room);
        for (index, &merged) in blocks.iter().enumerate() {
            self.recorder.show(&roles[index % roles.len()], Shape::Rect(block(self.plan, merged)));
        }
    }

    pub fn end(mut self) -> Timeline {
        let (plan, recorder) = (self.plan, &mut self.recorder);
        let tiles = tile_count(&plan.floors) + tile_count(&plan.walls);
        let values = values![tiles, plan.floors.len() + plan.walls.len()];
        recorder.iteration("floorPlan.merged", "", values);
        look::done(recorder, plan);
        recorder.hide_all(&[&ARRIVAL]);
        recorder.hide_all(&FLOOR_BLOCKS.each_ref());
        recorder.hide_all(&WALL_BLOCKS.each_ref());
        self.recorder.finish()
    }
}

fn tile_count(blocks: &[Block]) -> u32 {
    blocks.iter().map(|block| block.width * block.height).sum()
}
