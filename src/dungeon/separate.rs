//! Pushes the heap apart. Each block moves once, so nothing has to calm down.

use super::{Block, DungeonOptions, Event, Observer};
use crate::geometry::Point;

/// From the middle out, slides each block away from the middle until it is clear of those before.
///
/// The push doubles until the block is clear, as it must be once it is past them all. Halving then
/// brings it back against one of them. A push of d tiles takes at most 2 log2(d) + 3 tests.
pub fn separate(
    heap: &[Block],
    spots: &[Point],
    options: &DungeonOptions,
    observe: Observer,
) -> Vec<Block> {
    let mut settled = Settled::new(heap.len(), options);
    for (&block, &spot) in heap.iter().zip(spots) {
        let outward = spot * (1.0 / spot.dot(spot).sqrt());
        let pushed = |tiles: u32| block.centered_on(spot + outward * f64::from(tiles));
        let blocker = settled.blocker(block);
        let (mut blocked, mut clear, mut tests) = (0, 0, 1);
        if blocker.is_some() {
            let mut is_blocked = |push| {
                tests += 1;
                settled.blocker(pushed(push)).is_some()
            };
            clear = 1;
            while is_blocked(clear) {
                (blocked, clear) = (clear, 2 * clear);
            }
            while clear - blocked > 1 {
                let between = blocked.midpoint(clear);
                if is_blocked(between) {
                    blocked = between;
                } else {
                    clear = between;
                }
            }
        }
        settled.add(pushed(clear));
        observe(Event::Settled { block: pushed(clear), blocker, tests });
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

    /// A settled block that is less than the gap away.
    fn blocker(&self, block: Block) -> Option<u32> {
        let [column, row] = self.cell(block);
        for row in [row, row - 1, row + 1] {
            for column in [column, column - 1, column + 1] {
                for &index in &self.buckets[self.bucket([column, row])] {
                    let other = self.blocks[index as usize];
                    if block.x < other.x + other.width + self.gap
                        && other.x < block.x + block.width + self.gap
                        && block.y < other.y + other.height + self.gap
                        && other.y < block.y + block.height + self.gap
                    {
                        return Some(index);
                    }
                }
            }
        }
        None
    }
}
