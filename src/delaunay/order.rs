//! An order of insertion that keeps both the walks and the cavities small.
//!
//! Along a Hilbert curve each point is near the one before, so walks are short. But a mesh that
//! grows from one side has long thin triangles, and large cavities. So the points come in random
//! rounds, each larger than the last, and each round follows the curve.

use super::Order;
use super::hilbert::hilbert_place;
use crate::geometry::{Point, Rect};
use crate::sort::sort_by_high_half;

/// The points in their order of insertion. Equal points keep the caller's order.
pub struct Lineup {
    /// The caller's index of each vertex.
    pub order: Vec<u32>,
    /// A copy in that order, which keeps neighbours close in memory too.
    pub positions: Vec<Point>,
}

impl Lineup {
    /// Space for `count` points and the three corners.
    pub fn new(count: usize) -> Self {
        Self { order: (0..count as u32).collect(), positions: Vec::with_capacity(count + 3) }
    }

    pub fn arrange(&mut self, points: &[Point], order: Order) {
        if order == Order::Spatial {
            sort_along_curve(points, points, &mut self.order, true);
        }
        self.positions.extend(self.order.iter().map(|&index| points[index as usize]));
    }
}

/// More points than this in one cell of the curve are sorted again, on a curve of their own.
const CROWD: usize = 24;

/// Sorts `indices`, which pick `selected` from `points`.
fn sort_along_curve(points: &[Point], selected: &[Point], indices: &mut [u32], in_rounds: bool) {
    let bounds = Rect::around(selected);
    let extent = bounds.size().x.max(bounds.size().y);
    if extent == 0.0 {
        return;
    }
    // A few cells for each point are enough, and a shorter key sorts sooner.
    let levels = if selected.len() < 20_000 { 8 } else { 12 };
    let scale = (f64::from(1 << levels) - 0.5) / extent;
    let key = |p: Point| {
        let cell = (p - bounds.min) * scale;
        let round = if in_rounds { round_of(p) } else { 0 };
        round << (2 * levels) | hilbert_place(cell.x as u32, cell.y as u32, levels)
    };
    let keyed = selected.iter().zip(&*indices);
    let mut items = keyed.map(|(&p, &index)| u64::from(key(p)) << 32 | u64::from(index)).collect();
    sort_by_high_half(&mut items);
    for (index, &item) in indices.iter_mut().zip(&items) {
        *index = item as u32;
    }
    let mut start = 0;
    for cell in items.chunk_by(|a, b| a >> 32 == b >> 32) {
        if cell.len() > CROWD {
            let crowd = &mut indices[start..][..cell.len()];
            let selected: Vec<Point> = crowd.iter().map(|&index| points[index as usize]).collect();
            sort_along_curve(points, &selected, crowd, false);
        }
        start += cell.len();
    }
}

/// A round from 0 to 7, each 8 times as likely as the one before. Equal points share theirs.
fn round_of(p: Point) -> u32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    // Adding 0 turns -0 into 0.
    let hash = mix(mix(mix((p.x + 0.0).to_bits()) ^ (p.y + 0.0).to_bits()));
    7 - (hash.leading_zeros() / 3).min(7)
}
