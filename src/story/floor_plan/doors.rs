//! One door for each pair: a new room checks its sides against the set of joined pairs.

use super::icons::CROSS;
use super::look::{DOOR, beyond, doorway, tile, twins};
use super::marks::*;
use super::{PAIR_LIST, Shown, Stage, Story};
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::timeline::{Ink, Label, Shape, Subject, values};

impl Story<'_> {
    /// `others` is the mask of the sides where another room lies.
    pub fn check_sides(&mut self, cell: Point, others: u8) {
        if self.stage == Stage::Measured {
            return;
        }
        self.recorder.detail("floorPlan.check", "check", values![self.rooms.len() - 1, others]);
        self.flash_cell(&IN_HAND, cell);
        for side in Side::ALL {
            let role = if others & side.bit() == 0 { &GLANCE } else { &TRY };
            self.recorder
                .flash(role, Shape::Arrow(beyond(cell, side, 0.2), beyond(cell, side, 0.78)));
        }
    }

    /// `pair` is the older room, then the new one, whose `cell` has the older on this side.
    pub fn touch(&mut self, pair: [u32; 2], cell: Point, side: Side, first: bool) {
        let [other, room] = pair;
        if self.stage == Stage::Measured {
            // The boss's one door comes with its room.
            if first {
                self.open_door();
            }
            return;
        }
        let earlier = self.rooms[room as usize].contacts;
        self.rooms[room as usize].contacts += 1;
        let wall = beyond(cell, side, 0.5);
        self.show_contact(pair, wall);
        // A first contact always gets its door, so a single cell's is seldom worth asking about.
        if earlier > 0 || room == 1 || self.room(room).cells.len() > 1 {
            self.recorder.ask_yes_or_no("floorPlan.askDoor", values![other, room], first);
        }

        let door = if first {
            let closes_loop = earlier > 0;
            self.recorder.detail(
                "floorPlan.join",
                "join",
                values![other, room, u8::from(closes_loop)],
            );
            self.flash_twins(self.doors.len(), 0.03);
            self.open_door();
            self.count_contact(
                self.doors.len() - 1,
                if closes_loop { Ink::Loop } else { Ink::Accepted },
            );
            self.doors.len() - 1
        } else {
            self.recorder.detail("floorPlan.skip", "skip", values![other, room]);
            self.recorder.show(&BACKING, Shape::Dot(wall));
            self.recorder.show(&SKIPPED, Shape::Icon(wall, CROSS));
            let made = &self.plan.doors[..self.doors.len()];
            let door = made.iter().rposition(|door| door.rooms == pair).unwrap_or_default();
            self.count_contact(door, Ink::Rejected);
            door
        };
        self.recorder.flash(&RING, Shape::Circle(doorway(self.plan, door).center(), 0.29));
    }

    fn show_contact(&mut self, [other, room]: [u32; 2], wall: Point) {
        self.recorder.detail("floorPlan.touch", "touch", values![other, room]);
        self.flash_room(&IN_HAND, other);
        self.flash_room(&IN_HAND, room);
        self.recorder.flash(&CONTACT, Shape::Dot(wall));
        self.recorder.flash(&QUERY, Shape::Label(wall, Label::Word("?")));
    }

    /// Marks a door's two tiles, each larger by `swell` on every side but the one they share.
    pub fn flash_twins(&mut self, door: usize, swell: f64) {
        for twin in twins(self.plan, door) {
            let Rect { min, max } = tile(self.plan, [twin.x, twin.y]).grown(swell);
            let [min, max] = [min, max].map(|corner| beyond(corner, twin.direction, -swell));
            self.recorder.flash(&TWIN, Shape::Rect(Rect { min, max }));
        }
    }

    fn open_door(&mut self) {
        let shape = Shape::Rect(doorway(self.plan, self.doors.len()));
        self.doors.push(Shown::new(self.recorder.show(&DOOR, shape)));
    }

    /// Lists a door's pair as joined, with one more contact.
    fn count_contact(&mut self, door: usize, ink: Ink) {
        let [a, b] = self.plan.doors[door].rooms;
        let (recorder, shown) = (&mut self.recorder, &mut self.doors[door]);
        shown.contacts += 1;
        let text = recorder.phrase("floorPlan.pair", values![a, b, shown.contacts]);
        shown.row = Some(match shown.row {
            Some(row) => recorder.change_row(row, text, ink),
            None => recorder.add_row(PAIR_LIST, 0, text, ink, Subject::Mark(shown.mark)),
        });
    }
}
