//! The story of the last touches: walls, doors, the entrance and the exit.

use super::digging::{CORRIDOR_LIST, Corridor, SEARCH_LIST};
use super::look::{EDGE, IN_HAND, PLANNED, WALKED};
use super::masonry::{show_door, show_end, show_walls};
use crate::dungeon::Door;
use crate::geometry::Rect;
use crate::story::graph::look::{POINT, POINT_NUMBER};
use crate::story::roles::UNSEEN;
use crate::timeline::{Choice, Ink, Question, Recorder, Shape, Subject, values};

/// With more rooms than this, there are too many to choose among.
const MOST_ASKED_ROOMS: usize = 40;

const DOOR_LIST: &str = "dungeon.doorList";
const WALK_LIST: &str = "dungeon.walkList";

pub struct Building<'a> {
    floors: &'a [Rect],
    /// The rooms that the walk in hand has reached, each with its distance.
    reached: Vec<[u32; 2]>,
    /// The step that began it.
    walk_start: u32,
    has_entrance: bool,
}

impl<'a> Building<'a> {
    pub fn new(floors: &'a [Rect]) -> Self {
        Self { floors, reached: Vec::new(), walk_start: 0, has_entrance: false }
    }

    pub fn wall_room(&self, recorder: &mut Recorder, room: u32, walls: u32) {
        if room == 0 {
            recorder.phase("dungeon.walls");
            recorder.clear_lists(&[CORRIDOR_LIST, SEARCH_LIST]);
        }
        recorder.iteration("dungeon.roomWalls", "room", values![room, walls]);
        show_walls(recorder, self.floors[room as usize]);
    }

    pub fn set_doors(&self, recorder: &mut Recorder, room: u32, doors: &[Door]) {
        if room == 0 {
            recorder.phase("dungeon.doors");
            recorder.hide_all(&[&EDGE]);
        }
        recorder.iteration("dungeon.setDoors", "door", values![room, doors.len()]);
        recorder.flash(&IN_HAND, Shape::Rect(self.floors[room as usize]));
        for door in doors {
            let mark = show_door(recorder, door);
            let values = values![room, door.side as u8, door.x, door.y];
            let text = recorder.phrase("dungeon.doorRow", values);
            recorder.add_row(DOOR_LIST, 0, text, Ink::Accepted, Subject::Mark(mark));
        }
    }

    /// Opens the phase of the walks, with the tree that they follow.
    pub fn open_walks(&self, recorder: &mut Recorder, tree: &[Corridor]) {
        recorder.phase("dungeon.ends");
        recorder.clear_lists(&[DOOR_LIST]);
        for corridor in tree {
            recorder.show(&PLANNED, self.line(corridor.ends));
        }
    }

    pub fn walk(&mut self, recorder: &mut Recorder, room: u32, from: u32, distance: u32) {
        let values = values![room, distance, from];
        let line = if self.has_entrance { "second" } else { "first" };
        if distance == 0 {
            recorder.detail("dungeon.setOut", line, values);
            recorder.hide_all(&[&WALKED]);
            recorder.clear_lists(&[WALK_LIST]);
            self.walk_start = recorder.now();
        } else {
            recorder.detail("dungeon.reach", line, values);
            recorder.show(&WALKED, self.line([from, room]));
        }
        let mark = recorder.flash(&IN_HAND, Shape::Rect(self.floors[room as usize]));
        let text = recorder.phrase("dungeon.walkRow", values);
        recorder.add_row(WALK_LIST, 0, text, Ink::Candidate, Subject::Mark(mark));
        self.reached.push([room, distance]);
        if self.reached.len() == self.floors.len() {
            self.arrive(recorder, room, distance);
        }
    }

    /// The last room of the first walk is the entrance, and that of the second the exit.
    fn arrive(&mut self, recorder: &mut Recorder, room: u32, distance: u32) {
        let is_exit = std::mem::replace(&mut self.has_entrance, true);
        let (caption, line) = if is_exit {
            ("dungeon.foundExit", "exit")
        } else {
            ("dungeon.foundEntrance", "entrance")
        };
        recorder.iteration(caption, line, values![room, distance]);
        if !is_exit || distance > 0 {
            show_end(recorder, self.floors[room as usize], is_exit);
        }
        if (3..=MOST_ASKED_ROOMS).contains(&self.floors.len()) {
            self.ask_farthest(recorder, distance);
        }
        self.reached.clear();
    }

    fn ask_farthest(&self, recorder: &mut Recorder, farthest: u32) {
        let (step, mut choices) = (self.walk_start, Vec::new());
        for (room, &floor) in (0..).zip(self.floors) {
            choices.push(Choice::new(
                recorder.phrase("dungeon.roomName", values![room]),
                self.reached.contains(&[room, farthest]),
                Some(recorder.flash_at(step, &UNSEEN, Shape::Rect(floor))),
            ));
        }
        let prompt = recorder.phrase("dungeon.askFarthest", values![self.reached[0][0]]);
        recorder.ask(Question { step, reveal: recorder.now(), prompt, multiple: false, choices });
    }

    fn line(&self, [from, to]: [u32; 2]) -> Shape {
        Shape::Line(self.floors[from as usize].center(), self.floors[to as usize].center())
    }
}

pub fn wall_corridor(recorder: &mut Recorder, corridor: &Corridor, walls: u32) {
    let [a, b] = corridor.ends;
    recorder.iteration("dungeon.corridorWalls", "corridor", values![a, b, walls]);
    for &floor in &corridor.strips {
        show_walls(recorder, floor);
    }
}

/// Call it once the last step is open. It leaves the map alone on show.
pub fn end(recorder: &mut Recorder) {
    recorder.hide_all(&[&PLANNED, &WALKED, &POINT, &POINT_NUMBER]);
    recorder.clear_lists(&[WALK_LIST]);
}
