//! Breadth-first growth of the ordinary rooms.

use super::board::Board;
use super::{Event, FloorPlanOptions, ORIGIN, RoomKind, Verdict};
use crate::grid::Side;
use crate::rng::Rng;

type Shape = &'static [[u32; 2]];

const WIDE: Shape = &[[0, 0], [1, 0]];
const TALL: Shape = &[[0, 0], [0, 1]];
const SQUARE: Shape = &[[0, 0], [1, 0], [0, 1], [1, 1]];
/// A shape is listed as often as it should be drawn. The last four are the turns of an L.
const LARGE_SHAPES: [Shape; 12] = [
    WIDE,
    WIDE,
    WIDE,
    TALL,
    TALL,
    TALL,
    SQUARE,
    SQUARE,
    &[[0, 0], [1, 0], [0, 1]],
    &[[0, 0], [1, 0], [1, 1]],
    &[[0, 0], [0, 1], [1, 1]],
    &[[1, 0], [0, 1], [1, 1]],
];
/// After this many large shapes have failed, the room is a single cell, which always fits.
const SHAPE_TRIES: u32 = 4;

/// An outer side of one of a room's cells.
#[derive(Clone, Copy)]
struct Exit {
    room: u32,
    cell: [u32; 2],
    side: Side,
}

/// Grows until the board has `count` rooms, trying each side at most twice.
///
/// It cannot run out of sides: the cell above a topmost one has only that filled neighbour, so
/// its side is either still to be tried or among the passed ones.
pub fn grow(board: &mut Board, count: u32, options: &FloorPlanOptions) {
    let (mut rolls, mut shapes) = (Rng::new(options.seed, 0), Rng::new(options.seed, 1));
    let start = board.place(RoomKind::Start, &[ORIGIN]);
    (board.observe)(Event::Queued { room: start });

    // Rooms join the queue as they are placed, so it is all rooms from `head` on.
    let mut head = 0;
    let mut untried: Vec<Exit> = Vec::new();
    let mut passed: Vec<Exit> = Vec::new();
    while board.rooms.len() < count as usize {
        let (exit, roll) = if let Some(exit) = untried.pop() {
            (exit, Some(rolls.unit()))
        } else if head < board.rooms.len() as u32 {
            (board.observe)(Event::Dequeued { room: head });
            untried = exits_of(board, head);
            rolls.shuffle(&mut untried);
            head += 1;
            continue;
        } else {
            // Resuming among the newest third makes long wings, and yet keeps a large plan round.
            let count = passed.len() as u32;
            let exit = passed.swap_remove((count - 1 - rolls.below(count.div_ceil(3))) as usize);
            (board.observe)(Event::Stalled { room: exit.room, passed: count });
            (exit, None)
        };

        let Exit { room, cell, side } = exit;
        let verdict = judge(board, side.beyond(cell), roll, options.branch_chance);
        (board.observe)(Event::SideTried { room, cell, side, verdict });
        match verdict {
            Verdict::Taken(_) | Verdict::Crowded(_) => {}
            Verdict::Passed(_) => passed.push(exit),
            Verdict::Open(_) => {
                let cells = fit_shape(board, exit, options.large_chance, &mut shapes);
                let room = board.place(RoomKind::Normal, &cells);
                (board.observe)(Event::Queued { room });
            }
        }
    }
}

fn exits_of(board: &Board, room: u32) -> Vec<Exit> {
    let mut exits = Vec::new();
    for &cell in &board.rooms[room as usize].cells {
        for side in Side::ALL {
            if board.room_at(side.beyond(cell)) != Some(room) {
                exits.push(Exit { room, cell, side });
            }
        }
    }
    exits
}

fn judge(board: &Board, cell: [u32; 2], roll: Option<f64>, chance: f64) -> Verdict {
    if let Some(room) = board.room_at(cell) {
        return Verdict::Taken(room);
    }
    let filled = board.filled_sides(cell, None);
    match roll {
        _ if filled.count_ones() > 1 => Verdict::Crowded(filled),
        Some(roll) if roll >= chance => Verdict::Passed(roll),
        _ => Verdict::Open(roll),
    }
}

/// The cells of a new room beyond an exit. All but the first need only be free, so loops arise.
fn fit_shape(board: &mut Board, exit: Exit, large_chance: f64, rng: &mut Rng) -> Vec<[u32; 2]> {
    if rng.unit() < large_chance {
        for _ in 0..SHAPE_TRIES {
            let cells = random_large_shape(exit, rng);
            match cells.iter().find_map(|&cell| board.room_at(cell)) {
                Some(room) => (board.observe)(Event::ShapeBlocked { cells: &cells, room }),
                None => return cells,
            }
        }
    }
    vec![exit.side.beyond(exit.cell)]
}

/// A random shape, with a random one of its cells beyond the exit. That cell is listed first.
fn random_large_shape(exit: Exit, rng: &mut Rng) -> Vec<[u32; 2]> {
    let shape = LARGE_SHAPES[rng.below(LARGE_SHAPES.len() as u32) as usize];
    let first = rng.below(shape.len() as u32) as usize;
    let ([from_x, from_y], [to_x, to_y]) = (shape[first], exit.side.beyond(exit.cell));
    let mut cells: Vec<_> =
        shape.iter().map(|[x, y]| [to_x + x - from_x, to_y + y - from_y]).collect();
    cells.swap(0, first);
    cells
}
