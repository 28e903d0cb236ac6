//! A floor of rooms of several cells, with one twin door for each pair of rooms that touch.

mod board;
mod event;
mod grow;
mod plan;
mod special;
mod tiles;

pub use event::{Event, Verdict};
pub use plan::{Block, Door, DoorTile, FloorPlan, Room, RoomKind};
pub use tiles::{DOOR, FLOOR, VOID, WALL};

use crate::error::{Error, Result};
use crate::options::{Rule, check, options};
use crate::rng::Rng;
use board::Board;

/// The start room's cell in events. No plan reaches from here to 0, so cells need no sign.
pub const ORIGIN: [u32; 2] = [1 << 16; 2];

/// Keeps the tile grid within a few tens of megabytes.
const MOST_ROOMS_TIMES_CELL_AREA: u32 = 10_000 * 16 * 16;

options! {
    /// The options of [`generate_floor_plan`].
    pub struct FloorPlanOptions {
        /// Rooms in all, the special ones included.
        rooms "rooms": u32 = 12, Rule::Integer { min: 1, max: 10_000 }, slider 1, 60, 1;
        /// The odds that a room grows from an open side.
        branch_chance "branchChance": f64 = 0.5, Rule::Number { min: 0, max: 1 }, slider 0, 1, 0.05;
        /// The odds that a new room tries shapes of several cells.
        large_chance "largeChance": f64 = 0.7, Rule::Number { min: 0, max: 1 }, slider 0, 1, 0.05;
        /// Tiles along one side of a cell, its walls included.
        tiles_per_cell "tilesPerCell": u32 = 9, Rule::Integer { min: 3, max: 64 }, slider 3, 21, 1;
    }
    check |&FloorPlanOptions { rooms, tiles_per_cell, .. }| {
        let most = (MOST_ROOMS_TIMES_CELL_AREA / rooms).isqrt();
        if tiles_per_cell <= most {
            return Ok(());
        }
        let reason = format!("must be at most {most} when rooms is {rooms}");
        Err(Error::new("tilesPerCell", "tooManyTiles", reason))
    }
}

/// Grows a floor plan, in time and memory that are linear in its tiles.
///
/// ```
/// use dungeonscope::{FloorPlanOptions, generate_floor_plan};
///
/// let plan = generate_floor_plan(&FloorPlanOptions { seed: 7, ..Default::default() })?;
/// assert_eq!(plan.rooms.len(), 12);
/// assert_eq!(plan.rooms[plan.boss as usize].neighbors.len(), 1);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn generate_floor_plan(options: &FloorPlanOptions) -> Result<FloorPlan> {
    generate(options, &mut |_| {})
}

/// [`generate_floor_plan`], reporting each step.
pub fn generate(options: &FloorPlanOptions, observe: &mut dyn FnMut(Event)) -> Result<FloorPlan> {
    check(options)?;
    let mut board = Board::new(observe);
    // The last places are kept: for the secret room, the boss, and dead ends to hold rewards.
    let kept = (1 + options.rooms / 4).clamp(2, 4);
    grow::grow(&mut board, options.rooms.saturating_sub(kept), options);

    // The secret room's doors are short cuts, so it comes before any distance is measured.
    let mut rng = Rng::new(options.seed, 2);
    if options.rooms >= 3 {
        special::add_secret_room(&mut board, &mut rng);
    }
    while board.rooms.len() + 1 < options.rooms as usize {
        special::add_dead_end(&mut board, &mut rng);
    }
    if options.rooms >= 2 {
        special::add_boss(&mut board, &mut rng);
        special::choose_treasure_and_shop(&mut board);
    }
    Ok(tiles::lay(board, options))
}
