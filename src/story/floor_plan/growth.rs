//! The queue, the sides that are tried, and the rooms that grow from them.

use super::look::{beyond, centers, middle, show_room, show_tint};
use super::marks::*;
use super::{QUEUE_LIST, Shown, Stage, Story};
use crate::floor_plan::{RoomKind, Verdict};
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::timeline::{Ink, Label, Shape, Subject, values};

impl Story<'_> {
    pub fn dequeue(&mut self, room: u32) {
        self.dequeued += 1;
        let waiting = self.rooms.len() as u32 - self.dequeued;
        self.recorder.detail("floorPlan.dequeue", "dequeue", values![room, waiting]);
        let Shown { queued, row, .. } = self.rooms[room as usize];
        queued.inspect(|&mark| self.recorder.hide(mark));
        row.inspect(|&row| self.recorder.remove_row(row));
        self.flash_room(&IN_HAND, room);
    }

    pub fn stall(&mut self, room: u32, passed: u32) {
        let values = values![room, passed, self.rooms.len()];
        self.recorder.detail("floorPlan.stall", "stall", values);
        self.flash_room(&IN_HAND, room);
    }

    pub fn try_side(&mut self, room: u32, from: Point, side: Side, verdict: Verdict) {
        let (caption, line, value) = match verdict {
            Verdict::Taken(other) => ("floorPlan.taken", "taken", other.into()),
            Verdict::Crowded(mask) => ("floorPlan.crowded", "crowded", mask.count_ones().into()),
            Verdict::Passed(roll) => ("floorPlan.passed", "roll", roll),
            Verdict::Open(Some(roll)) => ("floorPlan.won", "roll", roll),
            Verdict::Open(None) => ("floorPlan.resumed", "stall", 0.0),
        };
        let chance = self.plan.options.branch_chance;
        self.recorder.detail(caption, line, values![room, side as u8, value, chance]);
        self.flash_room(&IN_HAND, room);
        self.recorder.flash(&TRY, Shape::Arrow(beyond(from, side, 0.25), beyond(from, side, 0.8)));
        let cell = beyond(from, side, 1.0);
        self.flash_cell(if matches!(verdict, Verdict::Open(_)) { &OPEN } else { &REFUSED }, cell);
        match verdict {
            Verdict::Taken(_) => self.flash_cell(&OBSTACLE, cell),
            Verdict::Crowded(mask) => {
                for filled in Side::in_mask(mask) {
                    self.flash_cell(&OBSTACLE, beyond(cell, filled, 1.0));
                }
            }
            _ => {}
        }
    }

    pub fn block_shape(&mut self, cells: &[[u32; 2]], blocker: u32) {
        let shape: Vec<Point> = cells.iter().map(|&cell| self.center(cell)).collect();
        self.tell_of_shape("floorPlan.blocked", "shape", blocker, &shape);
        self.recorder.flash(&REFUSED, self.inside(&shape));
        for cell in centers(self.room(blocker)) {
            if shape.contains(&cell) {
                self.flash_cell(&OBSTACLE, cell);
            }
        }
    }

    fn tell_of_shape(
        &mut self,
        caption: &'static str,
        line: &'static str,
        room: u32,
        cells: &[Point],
    ) {
        let size = Rect::around(cells).grown(0.5).size();
        self.recorder.detail(caption, line, values![room, cells.len(), size.x, size.y]);
    }

    pub fn place(&mut self, index: u32) {
        let (plan, room) = (self.plan, self.room(index));
        if index == 0 {
            self.recorder.iteration("floorPlan.start", "start", values![plan.rooms.len()]);
        } else if self.stage == Stage::Measured {
            self.recorder.iteration("floorPlan.boss", "boss", values![room.distance]);
        } else if self.stage == Stage::Filling {
            let is_secret = u8::from(room.kind == RoomKind::Secret);
            self.recorder.iteration("floorPlan.nook", "place", values![index, is_secret]);
        } else {
            self.tell_of_shape("floorPlan.place", "place", index, &centers(room));
        }
        let mut corners = centers(room);
        corners.extend([self.built.min, self.built.max]);
        let bounds = Rect::around(&corners);
        if bounds != self.built {
            // A large plan's frame widens in strides, so that the view seldom moves.
            self.built = bounds.grown((bounds.min.distance(bounds.max) / 16.0).floor());
            self.frame_built();
        }
        let mut shown = Shown::new(show_room(&mut self.recorder, plan, room));
        // A treasure room and a shop are ordinary until they are chosen.
        if !matches!(room.kind, RoomKind::Treasure | RoomKind::Shop) {
            show_tint(&mut self.recorder, plan, room);
        }
        if self.stage == Stage::Measured {
            self.rooms.push(shown);
            return self.show_badge(index);
        }
        let number = Shape::Label(middle(plan, room), Label::Number(index));
        shown.label = Some(self.recorder.show(&NUMBER, number));
        self.rooms.push(shown);
    }

    pub fn enqueue(&mut self, room: u32) {
        let outline = self.inside_room(room);
        let (recorder, shown) = (&mut self.recorder, &mut self.rooms[room as usize]);
        if room > 0 {
            let made = &self.plan.doors[..self.doors.len()];
            let doors = made.iter().rev().take_while(|door| door.rooms[1] == room).count();
            recorder.iteration(
                "floorPlan.enqueue",
                "enqueue",
                values![room, shown.contacts, doors],
            );
        }
        shown.queued = Some(recorder.show(&QUEUED, outline));
        let (text, subject) = (recorder.phrase("floorPlan.room", values![room]), shown.mark);
        shown.row =
            Some(recorder.add_row(QUEUE_LIST, room, text, Ink::Candidate, Subject::Mark(subject)));
    }
}
