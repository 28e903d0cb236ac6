//! Finds the points near a place without looking at the rest.

use crate::geometry::Point;

/// A grid of square cells. The cells are hashed, so far-flung points need no more memory.
pub struct Buckets {
    reach: f64,
    buckets: Vec<Vec<(u32, Point)>>,
}

impl Buckets {
    /// For about `count` points, and searches as far as `reach`.
    pub fn new(count: usize, reach: f64) -> Self {
        Self { reach: reach.max(1.0), buckets: vec![Vec::new(); count] }
    }

    pub fn insert(&mut self, index: u32, at: Point) {
        let bucket = self.bucket(self.cell(at));
        self.buckets[bucket].push((index, at));
    }

    /// Gives every point within the reach of `at` once, with the square of its distance.
    pub fn visit_near(&self, at: Point, visit: &mut dyn FnMut(u32, f64)) {
        let [column, row] = self.cell(at);
        for y in row - 1..=row + 1 {
            for x in column - 1..=column + 1 {
                for &(index, other) in &self.buckets[self.bucket([x, y])] {
                    let squared = at.distance_squared(other);
                    if squared <= self.reach * self.reach && self.cell(other) == [x, y] {
                        visit(index, squared);
                    }
                }
            }
        }
    }

    fn cell(&self, at: Point) -> [i64; 2] {
        [at.x, at.y].map(|coordinate| (coordinate / self.reach).floor() as i64)
    }

    fn bucket(&self, [x, y]: [i64; 2]) -> usize {
        let mixed = x.wrapping_mul(0x2545_F491_4F6C_DD1D) ^ y.wrapping_mul(0x5851_F42D_4C95_7F2D);
        (mixed >> 32) as u32 as usize % self.buckets.len()
    }
}
