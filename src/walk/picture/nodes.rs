//! The player among nodes: a pulsing ring, rings to choose from, and a tick where it has been.

use super::{Easel, PLAIN, Pose, Spot, Walk, pixels};
use crate::algorithm::Algorithm;
use crate::geometry::{Point, point};
use crate::story::roles::FLAG;
use crate::timeline::{Icon, Ink, Shape};

const TICK: Icon = &[&[[-11, 1], [-7, -3], [-3, 1], [7, -9], [11, -5], [-3, 9]]];
/// In pixels: how far inside the picture the pointer to a far goal stays.
const POINTER_MARGIN: f64 = 34.0;

/// `radius` is a node's, in pixels.
pub fn paint(walk: &Walk, pose: &Pose, radius: f64, easel: &mut Easel) {
    let (view, radius) = (*easel.view, radius + 4.0);
    let dot = |spot: Spot| Shape::Dot(walk.position(spot));
    let ring = |ink, width| PLAIN.stroke(ink, pixels(width)).size(pixels(radius));
    easel.draw(ring(Ink::Candidate, 2.0).dashed(), walk.choices().into_iter().map(dot));
    easel.draw(ring(Ink::Testing, 4.5), pose.aim.map(dot));
    easel.pulse(pose, radius);
    easel.draw(ring(Ink::Candidate, 4.5).fill(Ink::Candidate, 0.15), [Shape::Dot(pose.at)]);

    let corner = point(-0.62, -0.62) * (radius / view.scale);
    let size = (0.28 * radius).clamp(6.5, 12.0);
    let visited = walk.trail.iter().take(pose.steps + 1).filter(|&&node| node != walk.at());
    let ticks = visited.map(|&node| walk.position(node) + corner);
    badges(easel, Ink::Candidate, TICK, size, ticks.filter(|&at| view.area().contains(at)));

    let goal = walk.position(walk.goal());
    let room = (view.size * 0.5 - point(POINTER_MARGIN, POINTER_MARGIN)) * (1.0 / view.scale);
    let offset = goal - view.center;
    if !view.area().contains(goal) {
        let edge = view.center + offset * (room.x / offset.x.abs()).min(room.y / offset.y.abs());
        let tip = edge.lerp(goal, 26.0 / view.scale / edge.distance(goal));
        easel.draw(PLAIN.stroke(Ink::Plain, pixels(2.5)), [Shape::Arrow(edge, tip)]);
        badges(easel, Ink::Plain, FLAG, 12.0, [edge].into_iter());
    } else if walk.algorithm == Algorithm::Graph {
        badges(easel, Ink::Accepted, FLAG, (0.8 * radius).max(11.0), [goal].into_iter());
    }
}

fn badges(
    easel: &mut Easel,
    ink: Ink,
    icon: Icon,
    radius: f64,
    places: impl Iterator<Item = Point> + Clone,
) {
    let disc = PLAIN.fill(ink, 1.0).stroke(Ink::Paper, pixels(1.5)).size(pixels(radius));
    easel.draw(disc, places.clone().map(Shape::Dot));
    let glyph = PLAIN.fill(Ink::Paper, 1.0).size(pixels(0.6 * radius));
    easel.draw(glyph, places.map(|at| Shape::Icon(at, icon)));
}
