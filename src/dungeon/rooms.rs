//! Scatters more blocks than there will be rooms, and later chooses among them.

use super::{DungeonOptions, Event, LONGEST_SIDE, Observer, Room, RoomKind, ScatterShape};
use crate::geometry::{Point, Rect, point};
use crate::graph::FIRST_FREE_STREAM;
use crate::rng::Rng;
use crate::sort::{order_of, ranked_by};

const SPOT_STREAM: u32 = FIRST_FREE_STREAM;
const SIZE_STREAM: u32 = FIRST_FREE_STREAM + 1;

/// The heap's width over its height.
const ASPECT: f64 = 1.45;
/// How far apart blocks fall, as a share of the distance that they need.
const CROWDING: f64 = 0.55;
/// Tiles between a floor and the grid's edge: a wall, a corridor around it, and that one's wall.
pub const MARGIN: u32 = 3;

/// A rectangle of tiles that may become a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// What becomes of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Kept,
    /// It is more than twice as long as wide.
    TooNarrow,
    /// There are enough rooms, and none is smaller.
    TooSmall,
}

impl Block {
    /// The same size, with its centre as near to `spot` as whole tiles allow.
    pub(super) fn centered_on(self, spot: Point) -> Self {
        let corner = |middle: f64, size: i32| (middle - f64::from(size - 1) / 2.0).floor() as i32;
        Self { x: corner(spot.x, self.width), y: corner(spot.y, self.height), ..self }
    }

    /// Its area, where a tile is one unit wide.
    pub fn floor(self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }

    /// Lower for a larger area.
    pub(crate) fn rank(self) -> u32 {
        LONGEST_SIDE.pow(2) - (self.width * self.height) as u32
    }

    fn is_narrow(self) -> bool {
        self.width > 2 * self.height || self.height > 2 * self.width
    }
}

/// A quarter more blocks than rooms, from the middle out, and the spot that each fell on.
pub fn scatter(options: &DungeonOptions, observe: Observer) -> (Vec<Block>, Vec<Point>) {
    let DungeonOptions { rooms, min_room_size: min, max_room_size: max, .. } = *options;
    let mut spare = rooms.div_ceil(4);
    let cell = CROWDING * (f64::from(min + max) / 2.0 + f64::from(options.gap()));
    let spots = spots(options, rooms + spare, cell);

    let mut rng = Rng::new(options.seed, SIZE_STREAM);
    let mut blocks = Vec::new();
    for &spot in &spots {
        let [width, height] = [(); 2].map(|()| (min + rng.below(max - min + 1)) as i32);
        let mut block = Block { x: 0, y: 0, width, height };
        // Only spare blocks may be narrow, so enough are left to choose from.
        if spare == 0 {
            (block.width, block.height) = (width.min(2 * height), height.min(2 * width));
        }
        spare -= u32::from(block.is_narrow());
        blocks.push(block.centered_on(spot));
    }
    let reach = spots.last().map_or(0.0, |&spot| options.shape.reach(spot));
    observe(Event::Scattered { blocks: &blocks, radii: point(ASPECT, 1.0) * reach });
    (blocks, spots)
}

/// Takes a random spot in each cell of a grid, and keeps the `count` nearest to the middle.
/// They cover the shape evenly, where spots drawn one by one would clump.
fn spots(options: &DungeonOptions, count: u32, cell: f64) -> Vec<Point> {
    let mut rng = Rng::new(options.seed, SPOT_STREAM);
    let half = count.isqrt() as i32 + 1;
    let mut spots = Vec::new();
    for row in -half / 2..=half / 2 {
        for column in -half..half {
            // Clear of the cell's sides, x is never 0, so every spot has a way out from the middle.
            let within = point(0.15 + 0.7 * rng.unit(), 0.7 * rng.unit() - 0.35);
            spots.push((point(column.into(), row.into()) + within) * cell);
        }
    }
    let reaches: Vec<u64> = spots.iter().map(|&spot| order_of(options.shape.reach(spot))).collect();
    ranked_by(&[&reaches])[..count as usize].iter().map(|&index| spots[index as usize]).collect()
}

impl ScatterShape {
    /// Half the height of this shape, at the size where its outline passes through `spot`.
    pub(crate) fn reach(self, spot: Point) -> f64 {
        let round = point(spot.x / ASPECT, spot.y);
        match self {
            Self::Ellipse => round.dot(round).sqrt(),
            Self::Rectangle => round.x.abs().max(round.y.abs()),
        }
    }
}

/// Keeps the `count` largest blocks that are not narrow, and lays the grid around them.
pub fn choose(blocks: &[Block], count: u32, observe: Observer) -> Vec<Room> {
    let mut kept = Vec::new();
    let ranks: Vec<u64> = blocks.iter().map(|block| block.rank().into()).collect();
    for index in ranked_by(&[&ranks]) {
        let block = blocks[index as usize];
        let verdict = if kept.len() == count as usize {
            Verdict::TooSmall
        } else if block.is_narrow() {
            Verdict::TooNarrow
        } else {
            kept.push(block);
            Verdict::Kept
        };
        observe(Event::Judged { block: index, verdict });
    }

    let least = kept.iter().fold([i32::MAX; 2], |[x, y], block| [x.min(block.x), y.min(block.y)]);
    let origin = least.map(|least| MARGIN as i32 - least);
    let room = |block: &Block| Room {
        x: (block.x + origin[0]) as u32,
        y: (block.y + origin[1]) as u32,
        width: block.width as u32,
        height: block.height as u32,
        kind: RoomKind::Normal,
        neighbors: Vec::new(),
    };
    let rooms: Vec<Room> = kept.iter().map(room).collect();
    observe(Event::Gridded { rooms: &rooms, origin });
    rooms
}
