//! An order of insertion that keeps both the walks and the cavities small.
//!
//! Along a Hilbert curve each point is near the one before, so walks are short. But a mesh that
//! grows from one side has long thin triangles, and large cavities. So the points come in random
//! rounds, each larger than the last, and each round follows the curve.

use super::hilbert::hilbert_place;
use super::{Order, sort_by_high_half};
use crate::geometry::{Point, Rect};

/// The caller's index of each vertex. Equal points keep the caller's order.
pub fn arrange(points: &[Point], order: Order) -> Vec<u32> {
    let mut indices: Vec<u32> = (0..points.len() as u32).collect();
    if order == Order::Spatial {
        sort_along_curve(points, &mut indices, true);
    }
    indices
}

/// A copy in this order, with space for the corners. It keeps neighbours close in memory too.
pub fn gather(points: &[Point], order: &[u32]) -> Vec<Point> {
    let mut copy = Vec::with_capacity(order.len() + 3);
    copy.extend(order.iter().map(|&index| points[index as usize]));
    copy
}

/// More points than this in one cell of the curve are sorted again, on a curve of their own.
const CROWD: usize = 24;

/// With `in_rounds`, `indices` are all the points as given; without, one crowd of them.
fn sort_along_curve(points: &[Point], indices: &mut [u32], in_rounds: bool) {
    let own: Vec<Point>;
    let selected = if in_rounds {
        points
    } else {
        own = gather(points, indices);
        &own
    };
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
            sort_along_curve(points, &mut indices[start..][..cell.len()], false);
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
