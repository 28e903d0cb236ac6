//! The four sides of a cell, with y growing down.

use serde::{Deserialize, Serialize};

/// A cell's place in a row-major grid. The caller's slice tells whether its row exists.
pub(crate) fn index_of([x, y]: [u32; 2], columns: u32) -> Option<usize> {
    Some(y.checked_mul(columns)?.checked_add(x).filter(|_| x < columns)? as usize)
}

/// A side of a cell, or the direction that leads out through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

impl Side {
    /// In the order of their bits.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Its bit in a door mask: left 1, right 2, up 4, down 8.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The side of the next cell that faces this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// The change in `[x, y]` on leaving through it.
    pub const fn offset(self) -> [i32; 2] {
        [[-1, 0], [1, 0], [0, -1], [0, 1]][self as usize]
    }

    /// The cell beyond it. Past row or column 0 the coordinate wraps, so it is outside any grid.
    pub const fn beyond(self, [x, y]: [u32; 2]) -> [u32; 2] {
        let [dx, dy] = self.offset();
        [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]
    }

    /// The index of the cell beyond it, in a row-major grid. The caller keeps within the grid.
    pub const fn beyond_index(self, index: u32, columns: u32) -> u32 {
        let [dx, dy] = self.offset();
        index.wrapping_add_signed(dx + dy.wrapping_mul(columns as i32))
    }

    /// The sides whose bits are set in `mask`.
    pub fn in_mask(mask: u8) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |side| mask & side.bit() != 0)
    }
}
