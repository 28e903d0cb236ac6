//! A maze is walked cell by cell, and seen along straight passages.
//!
//! It reads the door masks: as tiles, the largest maze would be four times the size.

use std::iter::successors;

use super::lattice::Lattice;
use super::{Explored, Ground, Spot};
use crate::geometry::{Point, Rect};
use crate::grid::Side;
use crate::maze::Maze;

/// How far a wall reaches over the edge of its cell.
const WALL_OVERHANG: f64 = 0.07;
/// Half the width of a passage on the minimap.
const CHARTED_RADIUS: f64 = 0.3;

pub struct Cells {
    lattice: Lattice,
    doors: Vec<u8>,
    ends: [Spot; 2],
}

impl Cells {
    pub fn new(maze: &Maze) -> Self {
        let lattice = Lattice { columns: maze.columns, rows: maze.rows, unit: 1.0 };
        let ends = [maze.start, maze.goal].map(|cell| lattice.spot(cell));
        Self { lattice, doors: maze.doors.clone(), ends }
    }

    fn see(&self, cell: Spot, explored: &mut Explored) {
        if !explored.add(cell) {
            return;
        }
        explored.add_room(cell);
        explored.uncover(self.lattice.area_of(cell).grown(WALL_OVERHANG));
        let middle = self.position(cell);
        self.exits(cell, &mut |next| {
            let doorway = middle.lerp(self.position(next), 0.5 - CHARTED_RADIUS);
            explored.charted.push(Rect::around(&[middle, doorway]).grown(CHARTED_RADIUS));
            explored.hint(next, self.lattice.area_of(next).grown(WALL_OVERHANG));
        });
    }
}

impl Ground for Cells {
    fn ends(&self) -> [Spot; 2] {
        self.ends
    }

    fn position(&self, cell: Spot) -> Point {
        self.lattice.area_of(cell).center()
    }

    fn unit(&self) -> f64 {
        self.lattice.unit
    }

    fn beyond(&self, cell: Spot, side: Side) -> Option<Spot> {
        let is_open = self.doors[cell as usize] & side.bit() != 0;
        is_open.then(|| side.beyond_index(cell, self.lattice.columns))
    }

    fn look(&self, from: Spot, explored: &mut Explored) {
        for side in Side::ALL {
            for cell in successors(Some(from), |&cell| self.beyond(cell, side)) {
                self.see(cell, explored);
            }
        }
    }

    fn targets(&self, _from: Spot, p: Point, reach: f64) -> Vec<(Point, Spot)> {
        self.lattice.near(p, reach).collect()
    }
}
