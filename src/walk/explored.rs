//! What the player has found so far. Areas are in the picture's units.

use std::collections::{BTreeMap, BTreeSet};

use super::Spot;
use super::sparse::Sparse;
use crate::geometry::Rect;

#[derive(Default)]
pub struct Explored {
    /// The number of the step in hand.
    pub step: usize,
    /// The parts of the picture that show, each with the step that uncovered it.
    pub uncovered: Vec<(usize, Rect)>,
    /// The floor that the minimap shows.
    pub charted: Vec<Rect>,
    /// The rooms next to explored ones, by index. A maze's rooms are its cells.
    pub hints: BTreeMap<u32, Rect>,
    pub rooms: BTreeSet<u32>,
    spots: Sparse<bool>,
}

impl Explored {
    pub fn has(&self, spot: Spot) -> bool {
        self.spots.get(spot)
    }

    /// True if the spot is new.
    pub fn add(&mut self, spot: Spot) -> bool {
        !std::mem::replace(self.spots.get_mut(spot), true)
    }

    /// True if the room is new.
    pub fn add_room(&mut self, room: u32) -> bool {
        self.hints.remove(&room);
        self.rooms.insert(room)
    }

    pub fn hint(&mut self, room: u32, area: Rect) {
        if !self.rooms.contains(&room) {
            self.hints.entry(room).or_insert(area);
        }
    }

    pub fn uncover(&mut self, area: Rect) {
        self.uncovered.push((self.step, area));
    }
}
