//! The search for the special rooms' places.

use super::look::{middle, show_badge, show_tint};
use super::marks::*;
use super::{PAIR_LIST, QUEUE_LIST, Stage, Story};
use crate::floor_plan::RoomKind;
use crate::sort::sort_by_high_half;
use crate::story::roles::UNSEEN;
use crate::timeline::{Choice, Ink, Label, Question, Shape, Subject, values};

pub const DEAD_END_LIST: &str = "floorPlan.deadEndList";
/// More would not fit under the picture.
const MOST_CHOICES: usize = 6;

impl Story<'_> {
    /// Opens a phase that comes after growth. Which is the first depends on the count of rooms.
    pub fn open_phase(&mut self, key: &'static str) {
        self.recorder.phase(key);
        self.recorder.hide_all(&[&QUEUED, &SKIPPED, &BACKING]);
        self.recorder.clear_lists(&[QUEUE_LIST, DEAD_END_LIST]);
    }

    pub fn show_spots(&mut self, kind: RoomKind, cells: &[[u32; 2]]) {
        let (caption, line) = match kind {
            RoomKind::Secret => {
                self.open_phase("floorPlan.secret");
                self.stage = Stage::Filling;
                ("floorPlan.nooks", "nooks")
            }
            RoomKind::Boss => ("floorPlan.lairs", "lairs"),
            _ => ("floorPlan.ends", "ends"),
        };
        self.recorder.detail(caption, line, values![cells.len()]);
        for &cell in cells {
            self.flash_cell(&SPOT, self.center(cell));
        }
    }

    pub fn measure(&mut self, distances: &[u32]) {
        self.open_phase("floorPlan.special");
        self.recorder.hide_all(&[&NUMBER]);
        self.recorder.clear_lists(&[PAIR_LIST]);
        self.stage = Stage::Measured;
        self.show_badge(0);
        let mut order = Vec::new();
        for (room, &distance) in distances.iter().enumerate().skip(1) {
            order.push(u64::from(distance) << 32 | room as u64);
        }
        sort_by_high_half(&mut order);
        for wave in order.chunk_by(|a, b| a >> 32 == b >> 32) {
            let distance = (wave[0] >> 32) as u32;
            self.recorder.iteration("floorPlan.wave", "wave", values![distance, wave.len()]);
            for &key in wave {
                let (index, room) = (key as u32, self.room(key as u32));
                self.flash_room(&IN_HAND, index);
                let label = Shape::Label(middle(self.plan, room), Label::Number(distance));
                self.rooms[index as usize].label = Some(self.recorder.show(&DISTANCE, label));
                if room.kind == RoomKind::Secret {
                    self.show_badge(index);
                }
            }
        }
    }

    pub fn show_dead_ends(&mut self, rooms: &[u32]) {
        self.recorder.detail("floorPlan.deadEnds", "deadEnds", values![rooms.len()]);
        let treasure = self.plan.rooms.iter().find(|room| room.kind == RoomKind::Treasure);
        let mut choices = Vec::new();
        for &room in rooms {
            self.flash_room(&SPOT, room);
            let (distance, mark) = (self.room(room).distance, self.flash_room(&UNSEEN, room));
            let label = self.recorder.phrase("floorPlan.deadEnd", values![distance]);
            let subject = Subject::Mark(mark);
            self.recorder.add_row(DEAD_END_LIST, distance, label.clone(), Ink::Candidate, subject);
            let correct = treasure.is_some_and(|treasure| treasure.distance == distance);
            choices.push(Choice::new(label, correct, Some(mark)));
        }
        if choices.len() <= MOST_CHOICES && choices.iter().any(|choice| !choice.correct) {
            let (step, prompt) =
                (self.recorder.now(), self.recorder.phrase("floorPlan.askTreasure", &[]));
            self.recorder.ask(Question {
                step,
                reveal: step + 1,
                prompt,
                multiple: false,
                choices,
            });
        }
    }

    pub fn choose(&mut self, index: u32) {
        let room = self.room(index);
        let (caption, line) = match room.kind {
            RoomKind::Treasure => ("floorPlan.treasure", "treasure"),
            _ => ("floorPlan.shop", "shop"),
        };
        self.recorder.iteration(caption, line, values![room.distance]);
        show_tint(&mut self.recorder, self.plan, room);
        self.show_badge(index);
    }

    /// Shows what a special room is, in place of its number.
    pub fn show_badge(&mut self, room: u32) {
        self.rooms[room as usize].label.inspect(|&label| self.recorder.hide(label));
        show_badge(&mut self.recorder, self.plan, &self.plan.rooms[room as usize]);
    }
}
