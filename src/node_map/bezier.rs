//! Bezier curves of any degree, and distances along them.

use super::{Event, Observer};
use crate::geometry::{Point, Rect, point};

/// How many straight pieces stand for a curve.
const PIECES: u32 = 128;

/// De Casteljau's construction: go the share `t` along each leg of the control polygon, and do
/// the same with the points that this gives, until one is left. Returns all levels, in order.
fn de_casteljau(controls: &[Point], t: f64) -> Vec<Point> {
    let mut levels = controls.to_vec();
    for count in (2..=controls.len()).rev() {
        let first = levels.len() - count;
        for leg in first..first + count - 1 {
            levels.push(levels[leg].lerp(levels[leg + 1], t));
        }
    }
    levels
}

/// The point of a curve at `t`, from 0 to 1.
pub fn point_at(controls: &[Point], t: f64) -> Point {
    de_casteljau(controls, t).pop().unwrap_or_default()
}

/// A curve as short straight pieces. Equal steps of `t` are not equal steps along a curve, so it
/// keeps a table of distances.
pub struct Track {
    points: Vec<Point>,
    /// How far along each point is.
    distances: Vec<f64>,
    pub length: f64,
}

impl Track {
    pub fn trace(controls: &[Point], observe: Observer) -> Self {
        observe(Event::Shaped(controls));
        let mut track = Self { points: Vec::new(), distances: Vec::new(), length: 0.0 };
        for piece in 0..=PIECES {
            let t = f64::from(piece) / f64::from(PIECES);
            let levels = de_casteljau(controls, t);
            let at = levels[levels.len() - 1];
            track.length += track.points.last().map_or(0.0, |last| last.distance(at));
            track.points.push(at);
            track.distances.push(track.length);
            observe(Event::Constructed { t, along: track.length, levels: &levels });
        }
        observe(Event::Traced { length: track.length });
        track
    }

    pub fn lies_in(&self, area: Rect) -> bool {
        self.points.iter().all(|&at| area.contains(at))
    }

    /// The point this far along, and the unit vector across the curve there.
    pub fn locate(&self, along: f64) -> (Point, Point) {
        let end = self.distances.partition_point(|&far| far < along).clamp(1, PIECES as usize);
        let (from, to) = (self.points[end - 1], self.points[end]);
        let forward = direction(from, to);
        (from + forward * (along - self.distances[end - 1]), point(-forward.y, forward.x))
    }
}

/// The unit vector from one point to another; to the right if they coincide.
pub fn direction(from: Point, to: Point) -> Point {
    let distance = from.distance(to);
    if distance > 0.0 { (to - from) * (1.0 / distance) } else { point(1.0, 0.0) }
}
