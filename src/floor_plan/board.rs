//! The rooms placed so far, and the rule that gives each touching pair one door.

use super::{Door, Event, ORIGIN, Room, RoomKind};
use crate::grid::Side;

pub struct Board<'a> {
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub observe: &'a mut dyn FnMut(Event),
    /// The least and the greatest `[x, y]` of any filled cell.
    pub min: [u32; 2],
    pub max: [u32; 2],
    /// The room in each cell of a square around the origin. It doubles when a room leaves it.
    window: Vec<Option<u32>>,
    width: u32,
}

impl<'a> Board<'a> {
    pub fn new(observe: &'a mut dyn FnMut(Event)) -> Self {
        let (rooms, doors, window) = (Vec::new(), Vec::new(), vec![None]);
        Self { rooms, doors, observe, min: ORIGIN, max: ORIGIN, window, width: 1 }
    }

    pub fn room_at(&self, cell: [u32; 2]) -> Option<u32> {
        self.window[self.index(cell)?]
    }

    /// The mask of a cell's sides where a room lies, other than `except`.
    pub fn filled_sides(&self, cell: [u32; 2], except: Option<u32>) -> u8 {
        let mut mask = 0;
        for side in Side::ALL {
            let room = self.room_at(side.beyond(cell));
            if room.is_some() && room != except {
                mask |= side.bit();
            }
        }
        mask
    }

    /// Adds a room on free cells, with its doors, and returns its index.
    pub fn place(&mut self, kind: RoomKind, cells: &[[u32; 2]]) -> u32 {
        let room = self.rooms.len() as u32;
        self.rooms.push(Room { kind, cells: cells.to_vec(), ..Default::default() });
        for &[x, y] in cells {
            self.min = [self.min[0].min(x), self.min[1].min(y)];
            self.max = [self.max[0].max(x), self.max[1].max(y)];
        }
        self.fill(room);
        (self.observe)(Event::Placed { room });
        if room > 0 {
            self.make_doors(room, cells);
        }
        room
    }

    fn make_doors(&mut self, room: u32, cells: &[[u32; 2]]) {
        for &cell in cells {
            let others = self.filled_sides(cell, Some(room));
            (self.observe)(Event::CellChecked { cell, others });
            for side in Side::in_mask(others) {
                let beyond = side.beyond(cell);
                let Some(other) = self.room_at(beyond) else { continue };
                // The lists of neighbours are the set of joined pairs. None is longer than eight.
                let first = !self.rooms[room as usize].neighbors.contains(&other);
                if first {
                    self.rooms[room as usize].neighbors.push(other);
                    self.rooms[other as usize].neighbors.push(room);
                    self.doors.push(Door { rooms: [other, room], cells: [beyond, cell] });
                }
                (self.observe)(Event::Touched { room, other, cell, side, first });
            }
        }
    }

    fn index(&self, [x, y]: [u32; 2]) -> Option<usize> {
        let corner = ORIGIN[0] - self.width / 2;
        let (x, y) = (x.wrapping_sub(corner), y.wrapping_sub(corner));
        (x < self.width && y < self.width).then(|| (y * self.width + x) as usize)
    }

    /// Writes the newest room into the window, or all rooms into a wider one.
    fn fill(&mut self, newest: u32) {
        let mut first = newest;
        while self.index(self.min).is_none() || self.index(self.max).is_none() {
            self.width *= 2;
            self.window = vec![None; (self.width * self.width) as usize];
            first = 0;
        }
        for room in first..=newest {
            for &cell in &self.rooms[room as usize].cells {
                if let Some(index) = self.index(cell) {
                    self.window[index] = Some(room);
                }
            }
        }
    }
}
