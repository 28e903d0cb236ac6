//! Draws a walk: which parts of the map show, the player and the trail, and the minimap.

mod minimap;
mod nodes;
mod scenery;
mod squares;

pub use minimap::paint_minimap;
pub use scenery::Scenery;

use super::{Spot, Walk};
use crate::algorithm::Algorithm;
use crate::geometry::{Point, Rect};
use crate::paint::{Brush, Painter, View};
use crate::timeline::{Ink, Role, Shape, Size};

/// How strongly a maze's cell shows while it is only hinted at.
const GLIMPSE: f64 = 0.3;

/// Where the motion of a walk has come to. It trails the walk itself, which moves at once.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where the player is drawn.
    pub at: Point,
    /// The way the player looks, at most 1 long.
    pub facing: Point,
    /// The steps whose motion is over.
    pub steps: usize,
    /// What this many steps uncovered shows; a fraction fades the next one's in.
    pub light: f64,
    /// How much the rest of the map shows, from 0 to 1.
    pub dawn: f64,
    /// How far the ring around the player has spread, from 0 to 1.
    pub pulse: f64,
    /// The spot that is pointed at.
    pub aim: Option<Spot>,
}

/// Draws shapes in roles that are made on the spot, since they change from frame to frame.
struct Easel<'a> {
    view: &'a View,
    painter: &'a mut dyn Painter,
}

const PLAIN: Role = Role::new("", 0);

const fn pixels(pixels: f64) -> Size {
    Size::MapAtLeast(0.0, pixels)
}

impl Easel<'_> {
    fn draw(&mut self, role: Role, shapes: impl IntoIterator<Item = Shape>) {
        let shapes: Vec<Shape> = shapes.into_iter().collect();
        Brush::new(&role, self.view, 1.0).draw(&mut shapes.iter(), self.painter);
    }

    fn areas(&mut self, role: Role, areas: impl Iterator<Item = Rect>) {
        let shown = self.view.area();
        self.draw(role, areas.filter(|area| shown.touches(*area)).map(Shape::Rect));
    }

    /// A ring that spreads from `radius` pixels, and fades.
    fn pulse(&mut self, pose: &Pose, radius: f64) {
        let left = 1.0 - pose.pulse;
        let ring = PLAIN.faint_stroke(Ink::Candidate, 0.7 * left, pixels(3.0));
        let spread = radius + (1.0 - left * left) * (8.0 + 0.4 * radius);
        self.draw(ring.size(pixels(spread)), [Shape::Dot(pose.at)]);
    }
}

impl Walk {
    fn has_nodes(&self) -> bool {
        matches!(self.algorithm, Algorithm::NodeMap | Algorithm::Graph)
    }

    /// The width of a cell, a tile or a node in the picture.
    pub fn unit(&self) -> f64 {
        self.ground.unit()
    }

    /// What the picture must hold: the room, a node's neighbours, or at the end the whole trail.
    pub fn focus(&self) -> Rect {
        let around = |spots: &[Spot]| {
            Rect::around(&spots.iter().map(|&spot| self.position(spot)).collect::<Vec<_>>())
        };
        match self.room() {
            _ if self.is_finished() => around(&self.trail),
            Some(room) => room.area,
            None => around(&[self.choices(), vec![self.at()]].concat()),
        }
    }
}

/// Lays paper where the map shows. The caller then paints the map onto that paper alone.
pub fn paint_uncovered(walk: &Walk, pose: &Pose, view: &View, painter: &mut dyn Painter) {
    let mut easel = Easel { view, painter };
    let paper = |opacity| PLAIN.fill(Ink::Paper, opacity);
    let dawn = if walk.has_nodes() { 1.0 } else { pose.dawn };
    easel.draw(paper(dawn), [Shape::Rect(view.area())]);

    let (uncovered, lit) = (&walk.explored.uncovered, pose.light as usize);
    let (old, new) = uncovered.split_at(uncovered.partition_point(|&(step, _)| step <= lit));
    if walk.algorithm == Algorithm::Maze {
        let hints = walk.explored.hints.values();
        easel.areas(paper(GLIMPSE), hints.chain(new.iter().map(|(_, area)| area)).copied());
    }
    easel.areas(paper(1.0), old.iter().map(|&(_, area)| area));
    let fading = new.iter().take_while(|&&(step, _)| step == lit + 1);
    easel.areas(paper(pose.light.fract()), fading.map(|&(_, area)| area));
}

/// Draws the trail and the player over the map, and the `shortest` way to compare them with.
pub fn paint_player(
    walk: &Walk,
    pose: &Pose,
    shortest: &[Spot],
    view: &View,
    painter: &mut dyn Painter,
) {
    let easel = &mut Easel { view, painter };
    let radius = (walk.unit() * view.scale / 2.0).max(7.0);
    // Lines stop short of a node, so that they do not cross its icon.
    let gap = if walk.has_nodes() { 0.8 * radius / view.scale } else { 0.0 };
    let position = |&spot: &Spot| walk.position(spot);

    let walked = walk.trail.iter().take(pose.steps + 1).map(position).chain([pose.at]);
    let width = (0.45 * radius).clamp(4.0, 9.0);
    let opacity = if walk.has_nodes() { 0.6 } else { 0.25 + 0.3 * pose.dawn };
    let trail = PLAIN.faint_stroke(Ink::Candidate, opacity, pixels(width));
    easel.draw(trail, lines(walked, gap, view.area()));

    let way = [walk.start()].into_iter().chain(shortest.iter().copied());
    let way: Vec<Point> = way.map(|spot| walk.position(spot)).collect();
    let dashes = PLAIN.faint_stroke(Ink::Accepted, pose.dawn, pixels(3.0)).dashed();
    if walk.has_nodes() {
        easel.draw(dashes, lines(way.into_iter(), gap, view.area()));
        nodes::paint(walk, pose, radius, easel);
    } else {
        easel.draw(dashes, [Shape::Path(way.into())]);
        squares::paint(walk, pose, radius, easel);
    }
}

/// The lines from each point to the next that may show, less `gap` at both ends.
fn lines(
    points: impl Iterator<Item = Point> + Clone,
    gap: f64,
    shown: Rect,
) -> impl Iterator<Item = Shape> {
    points.clone().zip(points.skip(1)).filter_map(move |(from, to)| {
        let share = gap / from.distance(to);
        (share < 0.5 && shown.touches(Rect::around(&[from, to])))
            .then(|| Shape::Line(from.lerp(to, share), to.lerp(from, share)))
    })
}
