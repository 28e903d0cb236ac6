//! The curves that nodes follow: the default arch, generated branches, or the caller's.

use super::FRAME;
use super::bezier::{Track, point_at};
use crate::error::{Error, Result};
use crate::geometry::{Point, point};
use crate::options::{Setting, Value};
use crate::rng::Rng;

const MOST_CURVES: usize = 256;
const MOST_CONTROL_POINTS: usize = 32;
const LARGEST_COORDINATE: f64 = 1e9;

const ARCH: [Point; 3] = [point(480.0, 540.0), point(960.0, 54.0), point(1440.0, 540.0)];
/// How many nodes the arch holds before it grows.
const NODES_ON_ARCH: f64 = 10.0;
/// The length of branching curve for each node, until the curves widen into bands.
const LENGTH_PER_NODE: f64 = 200.0;
const NODES_ON_BRANCH: f64 = 10.0;

/// The `curves` option.
#[derive(Clone, Debug, PartialEq)]
pub enum Curves {
    /// 1 is the default arch. More are a trunk and its branches. They grow with the nodes.
    Count(u32),
    /// Each curve's control points, which are used as they are.
    Given(Vec<Vec<[f64; 2]>>),
}

impl Curves {
    pub(super) fn check(&self) -> Result<()> {
        let Self::Given(curves) = self else { return Ok(()) };
        let is_sized = |curve: &Vec<_>| (2..=MOST_CONTROL_POINTS).contains(&curve.len());
        if !(1..=MOST_CURVES).contains(&curves.len()) || !curves.iter().all(is_sized) {
            let reason = format!(
                "must be 1 to {MOST_CURVES} curves, each of 2 to {MOST_CONTROL_POINTS} control points"
            );
            return Err(Error::new("curves", "curveSize", reason));
        }
        let is_in_range = |value: &f64| value.abs() <= LARGEST_COORDINATE;
        if !curves.iter().all(|curve| curve.as_flattened().iter().all(is_in_range)) {
            return Err(Error::new(
                "curves",
                "curveRange",
                "must have coordinates from -1e9 to 1e9",
            ));
        }
        Ok(())
    }

    /// Each curve's control points. Generated ones grow in area with the nodes.
    pub(super) fn resolve(&self, nodes: u32, rng: &mut Rng) -> Vec<Vec<Point>> {
        let nodes = f64::from(nodes);
        match *self {
            Self::Given(ref curves) => {
                curves.iter().map(|curve| bytemuck::cast_slice(curve).to_vec()).collect()
            }
            Self::Count(1) => scaled(vec![ARCH.to_vec()], (nodes / NODES_ON_ARCH).sqrt().max(1.0)),
            Self::Count(count) => {
                let curves = branching(count - 1, rng);
                let length: f64 =
                    curves.iter().map(|curve| Track::trace(curve, &mut |_| {}).length).sum();
                let in_file = nodes.min(NODES_ON_BRANCH * f64::from(count));
                scaled(curves, LENGTH_PER_NODE * (nodes * in_file).sqrt() / length)
            }
        }
    }
}

/// A winding trunk across the frame, with branches on alternate sides. Each branch has its own
/// stretch of the trunk, so none crosses another. It either comes back or ends in the open.
fn branching(branches: u32, rng: &mut Rng) -> Vec<Vec<Point>> {
    let mut between = |low: f64, high: f64| low + (high - low) * rng.unit();
    let mut side = if between(0.0, 1.0) < 0.5 { -1.0 } else { 1.0 };
    let middle = FRAME.y / 2.0;
    let trunk = vec![
        point(240.0, middle + between(-90.0, 90.0)),
        point(720.0, middle + between(-260.0, 260.0)),
        point(1200.0, middle + between(-260.0, 260.0)),
        point(1680.0, middle + between(-90.0, 90.0)),
    ];

    let mut curves = vec![trunk];
    for branch in 0..branches {
        let stretches = f64::from((branches + 1 - branch % 2) / 2);
        let on_trunk = |share| point_at(&curves[0], (f64::from(branch / 2) + share) / stretches);
        let (fork, join) = (on_trunk(between(0.05, 0.25)), on_trunk(between(0.7, 0.95)));
        let (ahead, out) = (join - fork, point(0.0, side * between(360.0, 460.0)));
        // A narrow stretch has no room to turn around in.
        let comes_back = between(0.0, stretches + 0.5) < 1.0;
        curves.push(if comes_back {
            vec![fork, fork + out * 1.3, join + out * 1.3, join]
        } else {
            vec![fork, fork + out * 0.6, fork + ahead * 0.3 + out, join + out]
        });
        side = -side;
    }
    curves
}

/// Scales curves along with the frame, or about its centre if they shrink, to whole numbers.
fn scaled(mut curves: Vec<Vec<Point>>, scale: f64) -> Vec<Vec<Point>> {
    let center = FRAME * 0.5;
    for control in curves.iter_mut().flatten() {
        *control = rounded((*control - center) * scale + center * scale.max(1.0));
    }
    curves
}

/// To whole numbers, and never to -0.
pub fn rounded(p: Point) -> Point {
    point((p.x + 0.5).floor(), (p.y + 0.5).floor())
}

impl Setting for Curves {
    fn from_value(value: Value) -> Option<Self> {
        let is_pair = |item: &Value| matches!(item, Value::Numbers(pair) if pair.len() == 2);
        let listed = match value {
            Value::Number(_) => return u32::from_value(value).map(Self::Count),
            Value::List(curves) if !curves.iter().all(is_pair) => curves,
            bare_curve => vec![bare_curve],
        };
        let mut curves = Vec::new();
        for curve in listed {
            curves.push(bytemuck::try_cast_slice(&curve.into_coordinates()?).ok()?.to_vec());
        }
        Some(Self::Given(curves))
    }

    fn to_value(&self) -> Value {
        let pairs = |curve: &Vec<[f64; 2]>| {
            Value::List(curve.iter().map(|pair| Value::Numbers(pair.to_vec())).collect())
        };
        match self {
            Self::Count(count) => count.to_value(),
            Self::Given(curves) => Value::List(curves.iter().map(pairs).collect()),
        }
    }
}
