//! The minimap: explored floor, a dashed box for each room next to it, and the player.

use super::{Easel, PLAIN, Pose, Walk, pixels};
use crate::algorithm::Algorithm;
use crate::geometry::Point;
use crate::paint::{Painter, View};
use crate::story::roles::{FLAG, PLAY};
use crate::timeline::{Ink, Label, Shape};

/// Draws it in a box of `size` pixels, around the player.
pub fn paint_minimap(walk: &Walk, pose: &Pose, size: Point, painter: &mut dyn Painter) {
    let (units_across, has_rooms) = match walk.algorithm {
        Algorithm::Maze => (15.0, false),
        Algorithm::FloorPlan => (6.0, true),
        _ => (60.0, true),
    };
    let view = &View { size, scale: size.x / units_across, center: pose.at };
    let mut easel = Easel { view, painter };

    let hints = || walk.explored.hints.values().filter(|hint| hint.touches(view.area()));
    if has_rooms {
        easel.areas(PLAIN.stroke(Ink::Muted, pixels(1.0)).dashed(), hints().copied());
        let marks = hints().map(|hint| Shape::Label(hint.center(), Label::Word("?")));
        easel.draw(PLAIN.fill(Ink::Wall, 1.0).size(pixels(9.0)), marks);
    } else {
        let dots = hints().map(|hint| Shape::Dot(hint.center()));
        easel.draw(PLAIN.stroke(Ink::Muted, pixels(1.0)).size(pixels(0.22 * view.scale)), dots);
    }
    easel.areas(PLAIN.fill(Ink::Wall, 0.45), walk.explored.charted.iter().copied());

    for (spot, ink, icon) in [(walk.start(), Ink::Accepted, PLAY), (walk.goal(), Ink::Plain, FLAG)]
    {
        let shape = walk.is_explored(spot).then(|| Shape::Icon(walk.position(spot), icon));
        easel.draw(PLAIN.fill(ink, 1.0).size(pixels(5.0)), shape);
    }
    let player = PLAIN.fill(Ink::Candidate, 1.0).stroke(Ink::Paper, pixels(1.5));
    easel.draw(player.size(pixels(4.0)), [Shape::Dot(pose.at)]);
}
