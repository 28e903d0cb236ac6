//! What the generator reports as it runs.

use super::{Block, RoomKind};
use crate::grid::Side;

/// Cells are `[x, y]` around [`ORIGIN`](super::ORIGIN), since the plan's corner is not known yet.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A room leaves the queue, to have its sides tried.
    Dequeued { room: u32 },
    /// The queue is empty, so one of the `passed` sides that lost their roll is tried again.
    Stalled { room: u32, passed: u32 },
    /// The cell beyond one side of a room's `cell` is tested as a place to grow.
    SideTried { room: u32, cell: [u32; 2], side: Side, verdict: Verdict },
    /// A shape does not fit, because `room` lies on one of its cells.
    ShapeBlocked { cells: &'a [[u32; 2]], room: u32 },
    /// A new room fills its cells.
    Placed { room: u32 },
    /// A cell of the new room looks at its four sides. Other rooms lie on those in the mask.
    CellChecked { cell: [u32; 2], others: u8 },
    /// The `other` room lies on this side. Only the `first` contact of a pair makes a door.
    Touched { room: u32, other: u32, cell: [u32; 2], side: Side, first: bool },
    /// The new room has its doors, and joins the queue.
    Queued { room: u32 },
    /// A breadth-first search gave each room its number of doors from the start.
    Measured { distances: &'a [u32] },
    /// The empty cells that suit a room of this kind.
    SpotsFound { kind: RoomKind, cells: &'a [[u32; 2]] },
    /// The ordinary rooms that have one door.
    DeadEndsFound { rooms: &'a [u32] },
    /// An ordinary room becomes a special one.
    Chosen { room: u32, kind: RoomKind },
    /// A door becomes two tiles, one in each room's wall.
    TwinsSet { door: u32 },
    /// A room's tiles of one code merge into rectangles, in the finished plan's coordinates.
    Merged { room: u32, tile: u8, blocks: &'a [Block] },
}

/// Whether a room may grow into a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// This room lies there.
    Taken(u32),
    /// It has more than one filled neighbour: those on the sides in this mask.
    Crowded(u8),
    /// This roll was not under `branch_chance`.
    Passed(f64),
    /// It may. There is no roll after a stall.
    Open(Option<f64>),
}
