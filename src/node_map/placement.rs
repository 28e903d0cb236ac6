//! Places nodes at equal distances along the curves, each moved aside and clear of the rest.

use super::bezier::{Track, direction};
use super::buckets::Buckets;
use super::curves::rounded;
use super::{CLEARANCE, Event, FRAME, Move, Observer, PLACEMENT_STREAM};
use crate::geometry::{Point, Rect, point};
use crate::rng::Rng;

/// No two nodes are nearer than this.
pub const MIN_DISTANCE: f64 = 160.0;

/// The band along the curves is wide enough to give each node about this much ground.
const AREA_PER_NODE: f64 = 56_000.0;
/// How far a node strays from its lane, in any direction.
const JITTER: f64 = 85.0;
/// Steps of the golden ratio across the band never fall near a recent one.
const LANE_STEP: f64 = 0.618_033_988_749_895;
/// How often a crowded node is pushed aside before it is thrown farther out.
const PUSHES: u32 = 4;
/// A push goes a little too far, or a node between two others would never get clear.
const PUSH_DISTANCE: f64 = MIN_DISTANCE + 10.0;
const SHORTEST_THROW: f64 = 1.5 * MIN_DISTANCE;
/// Throws grow slowly, so that a crowd fills from the inside.
const THROW_GROWTH: f64 = 1.04;
/// A node starts at this share of the last one's throw, and need not search a crowd from its middle.
const THROW_MEMORY: f64 = 0.6;
/// The frame without its margin. A few nodes stay inside it, if their curves do.
const FENCE: Rect =
    Rect { min: point(CLEARANCE, CLEARANCE), max: point(FRAME.x - CLEARANCE, FRAME.y - CLEARANCE) };
const MOST_IN_FRAME: u32 = 16;

pub fn place(tracks: &[Track], count: u32, seed: u32, observe: Observer) -> Vec<Point> {
    // A curve of no length still takes its share.
    let weight = |track: &Track| track.length + 1.0;
    let total: f64 = tracks.iter().map(weight).sum();
    let area = AREA_PER_NODE * f64::from(count);
    let band = (area / total.max(area.sqrt()) - 2.0 * JITTER).max(0.0);

    let buckets = Buckets::new(count as usize, MIN_DISTANCE);
    let is_fenced = count <= MOST_IN_FRAME && tracks.iter().all(|track| track.lies_in(FENCE));
    let mut ground = Ground { points: Vec::new(), buckets, throw: 0.0, is_fenced };
    let mut lane = Rng::new(seed, PLACEMENT_STREAM).unit();
    let mut passed = 0.0;
    for (curve, track) in (0..).zip(tracks) {
        passed += weight(track);
        let share = (f64::from(count) * passed / total + 0.5) as u32 - ground.points.len() as u32;
        for place in 0..share {
            // Later curves keep their ends free, since that is where they meet the others.
            let (gap, gaps) = if curve == 0 { (place, share - 1) } else { (place + 1, share + 1) };
            let along = track.length * f64::from(gap) / f64::from(gaps.max(1));
            let (anchor, across) = track.locate(along);
            observe(Event::Anchored { curve, along, anchor });

            // With a stream for each node, one node's bad luck moves no other.
            let mut rng = Rng::new(seed, PLACEMENT_STREAM + 1 + ground.points.len() as u32);
            lane = (lane + LANE_STEP).fract();
            let offset = across * (band * (lane - 0.5)) + random_offset(&mut rng) * JITTER;
            ground.settle(anchor + offset, &mut rng, observe);
        }
    }
    ground.points
}

/// Any direction, and a length from a half to 1.
fn random_offset(rng: &mut Rng) -> Point {
    let toward = point(rng.unit() - 0.5, rng.unit() - 0.5);
    direction(Point::default(), toward) * (0.5 + 0.5 * rng.unit())
}

/// The nodes placed so far.
struct Ground {
    points: Vec<Point>,
    buckets: Buckets,
    /// How far the latest throw could reach.
    throw: f64,
    is_fenced: bool,
}

impl Ground {
    /// Pushes come first, because a small change to a curve then moves the node only a little.
    /// Throws grow each time, so they soon clear all nodes, and the loop ends.
    fn settle(&mut self, wanted: Point, rng: &mut Rng, observe: Observer) {
        self.throw = SHORTEST_THROW.max(self.throw * THROW_MEMORY);
        let (mut at, mut by, mut pushes) = (wanted, Move::Offset, 0);
        loop {
            // The fence gives way in the end, or a node might never find room.
            if self.is_fenced && self.throw < FRAME.x {
                at.x = at.x.clamp(FENCE.min.x, FENCE.max.x);
                at.y = at.y.clamp(FENCE.min.y, FENCE.max.y);
            }
            at = rounded(at);
            let blocker = self.blocker(at);
            observe(Event::Tried { at, by, blocker });
            let Some(blocker) = blocker else { break };
            (at, by) = if pushes < PUSHES {
                pushes += 1;
                let from = self.points[blocker as usize];
                (from + direction(from, at) * PUSH_DISTANCE, Move::Push)
            } else {
                self.throw *= THROW_GROWTH;
                (self.drawn_in(wanted + random_offset(rng) * self.throw, wanted), Move::Throw)
            };
        }
        self.buckets.insert(self.points.len() as u32, at);
        self.points.push(at);
    }

    /// Brings a free spot back toward `home` until it meets the crowd, so that no node strays.
    fn drawn_in(&self, mut at: Point, home: Point) -> Point {
        let stride = direction(at, home) * MIN_DISTANCE;
        let is_free = |spot| self.blocker(spot).is_none();
        while at.distance(home) > MIN_DISTANCE && is_free(at) && is_free(rounded(at + stride)) {
            at = at + stride;
        }
        at
    }

    /// The nearest node, if it is too near; of equally near ones, the first.
    fn blocker(&self, at: Point) -> Option<u32> {
        let mut nearest = (MIN_DISTANCE * MIN_DISTANCE, None);
        self.buckets.visit_near(at, &mut |node, squared| {
            if (squared, Some(node)) < nearest {
                nearest = (squared, Some(node));
            }
        });
        nearest.1
    }
}
