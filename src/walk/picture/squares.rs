//! The player on a grid: a disc with eyes.

use super::{Easel, PLAIN, Pose, Walk, pixels};
use crate::geometry::{Rect, point};
use crate::timeline::{Ink, Shape};

/// `half_square` is in pixels.
pub fn paint(walk: &Walk, pose: &Pose, half_square: f64, easel: &mut Easel) {
    if let Some(at) = pose.aim.map(|spot| walk.position(spot)) {
        let square = Rect { min: at, max: at }.grown(0.36 * walk.unit());
        let marker = PLAIN.fill(Ink::Candidate, 0.15).stroke(Ink::Candidate, pixels(2.0));
        easel.draw(marker, [Shape::Rect(square)]);
    }
    let radius = (0.56 * half_square).max(half_square.min(13.0));
    easel.pulse(pose, radius);
    let body = PLAIN.fill(Ink::Candidate, 1.0).stroke(Ink::Paper, pixels(2.0));
    easel.draw(body.size(pixels(radius)), [Shape::Dot(pose.at)]);

    let eye = |side: f64| {
        let offset = point(0.33 * side, -0.12) + pose.facing * 0.28;
        Shape::Dot(pose.at + offset * (radius / easel.view.scale))
    };
    let eyes = [eye(-1.0), eye(1.0)];
    easel.draw(PLAIN.fill(Ink::Paper, 1.0).size(pixels(0.19 * radius)), eyes);
}
