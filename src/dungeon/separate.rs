//! Pushes the heap apart. Each block has one turn, so nothing has to calm down.

use super::{Block, DungeonOptions, Event, Observer};
use crate::geometry::{Point, point};

/// The directions that a block tries: how far each leads outward, and how far sideways.
const FAN: [[f64; 2]; 7] =
    [[1.0, 0.0], [0.92, 0.38], [0.92, -0.38], [0.7, 0.7], [0.7, -0.7], [0.38, 0.92], [0.38, -0.92]];

/// From the middle out, slides each block until it is clear of those before.
///
/// A block tries a fan of directions, and takes the one that leaves it nearest to the middle.
/// That fills the bays of the outline, where one direction alone would grow spikes.
pub fn separate(
    heap: &[Block],
    spots: &[Point],
    options: &DungeonOptions,
    observe: Observer,
) -> Vec<Block> {
    let mut settled = Settled::new(heap.len(), options);
    for (&block, &spot) in heap.iter().zip(spots) {
        let mut best = (f64::INFINITY, block);
        if let Some(blocker) = settled.blocker(block) {
            observe(Event::Blocked(blocker));
            let outward = spot * (1.0 / spot.dot(spot).sqrt());
            for [out, aside] in FAN {
                let direction = outward * out + point(-outward.y, outward.x) * aside;
                let place = settled.slide(block, spot, direction);
                observe(Event::Tried(place));
                let reach = options.shape.reach(place.floor().center());
                if reach < best.0 {
                    best = (reach, place);
                }
            }
            observe(Event::Pushed(best.1));
        }
        let place = settled.tuck(best.1);
        settled.add(place);
        observe(Event::Settled(place));
    }
    settled.blocks
}

/// The blocks at rest, in a spatial hash, so that a test looks only at those nearby.
struct Settled {
    blocks: Vec<Block>,
    gap: i32,
    /// The width of a bucket. Blocks that are too close have their corners in neighbouring ones.
    pitch: i32,
    /// Buckets across and down: a power of two. The plane wraps around onto them.
    across: i32,
    buckets: Vec<Vec<u32>>,
}

impl Settled {
    fn new(count: usize, options: &DungeonOptions) -> Self {
        let (gap, across) = (options.gap() as i32, (2 * count.isqrt()).next_power_of_two());
        let (pitch, buckets) =
            (options.max_room_size as i32 + gap, vec![Vec::new(); across * across]);
        Self { blocks: Vec::new(), gap, pitch, across: across as i32, buckets }
    }

    fn cell(&self, block: Block) -> [i32; 2] {
        [block.x.div_euclid(self.pitch), block.y.div_euclid(self.pitch)]
    }

    fn bucket(&self, cell: [i32; 2]) -> usize {
        let [column, row] = cell.map(|line| line & (self.across - 1));
        (row * self.across + column) as usize
    }

    fn add(&mut self, block: Block) {
        let bucket = self.bucket(self.cell(block));
        self.buckets[bucket].push(self.blocks.len() as u32);
        self.blocks.push(block);
    }

    /// Where a block that is blocked at `spot` comes clear in a direction.
    ///
    /// The push doubles until the block is clear, as it must be once it is past all the others.
    /// Halving then brings it back against one of them: about 2 log2(d) tests for a push of d tiles.
    fn slide(&self, block: Block, spot: Point, direction: Point) -> Block {
        let pushed = |tiles: u32| block.centered_on(spot + direction * f64::from(tiles));
        let (mut blocked, mut clear) = (0, 1);
        while self.blocker(pushed(clear)).is_some() {
            (blocked, clear) = (clear, 2 * clear);
        }
        while clear - blocked > 1 {
            let between = blocked.midpoint(clear);
            if self.blocker(pushed(between)).is_some() {
                blocked = between;
            } else {
                clear = between;
            }
        }
        pushed(clear)
    }

    /// Edges a block toward the middle, along either axis, for as long as it stays clear.
    /// That closes the slack and lines rooms up. It goes no farther than a bucket is wide.
    fn tuck(&self, mut block: Block) -> Block {
        let inward = |at: i32, size: i32| at - ((2 * at + size) / 2).signum();
        let if_clear = |moved: Block| self.blocker(moved).is_none().then_some(moved);
        for _ in 0..self.pitch {
            let before = block;
            block = if_clear(Block { x: inward(block.x, block.width), ..block }).unwrap_or(block);
            block = if_clear(Block { y: inward(block.y, block.height), ..block }).unwrap_or(block);
            if block == before {
                break;
            }
        }
        block
    }

    /// A settled block that is less than the gap away.
    fn blocker(&self, block: Block) -> Option<u32> {
        let [column, row] = self.cell(block);
        for row in [row, row - 1, row + 1] {
            for column in [column, column - 1, column + 1] {
                for &index in &self.buckets[self.bucket([column, row])] {
                    let other = self.blocks[index as usize];
                    // `&` has no branch to guess wrong, as `&&` has.
                    if (block.x < other.x + other.width + self.gap)
                        & (other.x < block.x + block.width + self.gap)
                        & (block.y < other.y + other.height + self.gap)
                        & (other.y < block.y + block.height + self.gap)
                    {
                        return Some(index);
                    }
                }
            }
        }
        None
    }
}
