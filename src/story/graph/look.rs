//! How points and the edges between them are drawn.

use crate::geometry::{Point, Rect, point};
use crate::graph::Graph;
use crate::timeline::{Ink, Label, MarkId, Recorder, Role, Shape, Size::*, Timeline, values};

pub static HALF_PLANE: Role =
    Role::new("graph.circle", 100).fill(Ink::Testing, 0.1).stroke(Ink::Testing, Px(2.0));
pub static CIRCLE: Role = Role { depth: 135, ..HALF_PLANE }.growing();
pub static WALKED: Role = Role::new("graph.walked", 101).fill(Ink::Candidate, 0.13);
pub static FOUND: Role = Role::new("graph.walked", 129).stroke(Ink::Candidate, Px(2.5));
pub static BAD: Role = Role::new("graph.bad", 102).fill(Ink::Rejected, 0.14).hatched();
pub static GOOD: Role = Role::new("graph.good", 103).fill(Ink::Accepted, 0.2);
pub static SETS: [Role; Ink::SETS] = [set(0), set(1), set(2), set(3), set(4), set(5)];
pub static CORNER_EDGE: Role =
    Role::new("graph.cornerEdge", 110).faint_stroke(Ink::Muted, 0.7, Px(1.1)).dashed().pickable();
pub static MESH: Role = Role::new("", 111).stroke(Ink::Muted, Px(1.7)).growing().pickable();
pub static WAITING: Role =
    Role::new("graph.waiting", 112).faint_stroke(Ink::Candidate, 0.75, Px(1.3)).pickable();
pub static SPARE: Role =
    Role::new("graph.spare", 113).faint_stroke(Ink::Muted, 0.8, Px(1.2)).dashed().pickable();
pub static LOST: Role =
    Role::new("graph.lost", 114).stroke(Ink::Rejected, Px(2.2)).dashed().size(Px(15.0)).pickable();
pub static CYCLE: Role =
    Role::new("graph.cycle", 119).faint_stroke(Ink::Rejected, 0.4, Px(10.0)).growing();
pub static TREE: Role = Role::new("graph.tree", 120).stroke(Ink::Plain, Px(3.0)).cut().pickable();
pub static LOOP: Role =
    Role::new("loop", 121).stroke(Ink::Loop, Px(3.0)).dashed().growing().pickable();
pub static RIM: Role = Role::new("graph.rim", 130).stroke(Ink::Candidate, Px(3.5));
pub static TRIED: Role = Role::new("graph.tried", 131).stroke(Ink::Testing, Px(4.5)).growing();
pub static TAKEN: Role =
    Role::new("graph.taken", 132).stroke(Ink::Accepted, Px(4.0)).growing().pickable();
pub static REFUSED: Role = Role::new("graph.refused", 133).stroke(Ink::Rejected, Px(3.0)).dashed();
pub static SUPER_TRIANGLE: Role =
    Role::new("", 109).stroke(Ink::Muted, MapAtLeast(0.0, 1.5)).dashed();
pub static CAVITY: Role = Role::new("graph.rim", 104).fill(Ink::Candidate, 0.1);
pub static CORNER_ARROW: Role =
    Role::new("", 136).stroke(Ink::Muted, MapAtLeast(0.0, 1.6)).growing();
pub static CORNER_NAME: Role = Role::new("", 137).fill(Ink::Muted, 1.0).size(MapAtLeast(0.0, 14.0));
pub static UNPLACED: Role =
    Role::new("", 140).fill(Ink::Paper, 1.0).stroke(Ink::Muted, Px(1.5)).size(Px(4.0));
pub static IN_HAND: Role =
    Role::new("graph.inHand", 141).fill(Ink::Testing, 1.0).size(Px(15.0)).growing();
pub static POINT: Role =
    Role::new("", 142).fill(Ink::Plain, 1.0).size(Px(9.5)).growing().pickable();
pub static POINT_NUMBER: Role = Role::new("", 143).fill(Ink::Paper, 1.0).size(Px(10.5));

const fn set(tint: u8) -> Role {
    Role::new(if tint == 0 { "graph.set" } else { "" }, 105).faint_stroke(
        Ink::Set(tint),
        0.3,
        Px(30.0),
    )
}

pub fn line(points: &[Point], [a, b]: [u32; 2]) -> Shape {
    Shape::Line(points[a as usize], points[b as usize])
}

/// Shows a numbered point, in the group of its own index.
pub fn show_point(recorder: &mut Recorder, at: Point, index: u32) -> MarkId {
    recorder.show(&POINT_NUMBER, Shape::Label(at, Label::Number(index)));
    let dot = recorder.show(&POINT, Shape::Dot(at));
    recorder.set_group(dot, index);
    dot
}

/// The area that shows the points well, and the usual distance between them.
pub fn layout(points: &[Point]) -> (Rect, f64) {
    let bounds = Rect::around(points);
    let Point { x: width, y: height } = bounds.size();
    let far = bounds.max.x.abs().max(bounds.max.y.abs());
    // A lone point still needs an area, and one that rounding does not swallow.
    let extent = if width.max(height) > 0.0 { width.max(height) } else { (far * 1e-6).max(100.0) };
    let count = points.len().max(2) as f64;
    let spacing = (width * height / count).sqrt().max(extent / count);
    let margin = (0.04 * extent + 0.3 * spacing).max(far * f64::EPSILON);
    let half = point(width, height) * 0.5 + point(margin, margin);
    (Rect { min: bounds.center() - half, max: bounds.center() + half }, spacing)
}

pub fn finished(graph: &Graph) -> Timeline {
    let points: std::rc::Rc<[Point]> = bytemuck::cast_slice(&graph.points).into();
    let (area, spacing) = layout(&points);
    let mut recorder = Recorder::default();
    recorder.done("graph.done", values![graph.tree.len() / 2, graph.loops.len() / 2]);
    recorder.frame(0, area);
    recorder.set_spacing(spacing);

    // With more in sight than can be drawn, an even sample of the points stands for it all.
    let stride = |points: &[Point], sight: crate::timeline::Sight| {
        (3 * points.iter().filter(|&&p| sight.area.contains(p)).count())
            .div_ceil(sight.budget)
            .max(1)
    };
    for (role, ends) in [(&TREE, graph.tree.clone()), (&LOOP, graph.loops.clone())] {
        let points = points.clone();
        recorder.show(
            role,
            Shape::field(move |sight, draw| {
                if stride(&points, sight) == 1 {
                    ends.chunks(2).for_each(|edge| draw(line(&points, [edge[0], edge[1]])));
                }
            }),
        );
    }
    let numbered = points.clone();
    recorder.show(
        &POINT_NUMBER,
        Shape::field(move |_, draw| {
            (0..)
                .zip(numbered.iter())
                .for_each(|(index, &at)| draw(Shape::Label(at, Label::Number(index))));
        }),
    );
    recorder.show(
        &POINT,
        Shape::field(move |sight, draw| {
            points.iter().step_by(stride(&points, sight)).for_each(|&at| draw(Shape::Dot(at)));
        }),
    );
    recorder.finish()
}
