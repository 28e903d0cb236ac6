//! How a node map is drawn. Nodes are at least 160 map units apart.

use crate::geometry::{Point, Rect, point};
use crate::node_map::{Kind, Link, Node, NodeMap};
use crate::story::graph::look::{LOOP, TREE};
use crate::timeline::{Icon, Ink, Label, MarkId, Recorder, Role, Shape, Size::*, Timeline, values};

const RADIUS: f64 = 50.0;
/// From a node's centre to its tags.
const TO_MAP_ID: Point = point(40.0, 40.0);
const TO_NUMBER: Point = point(-56.0, -60.0);

#[rustfmt::skip]
const SWORDS: Icon = &[
    &[[-12, -12], [-7, -11], [6, 3], [8, 1], [10, 3], [8, 6], [12, 10], [10, 12], [6, 8], [3, 10], [1, 8], [3, 6], [-11, -7]],
    &[[11, -7], [-3, 6], [-1, 8], [-3, 10], [-6, 8], [-10, 12], [-12, 10], [-8, 6], [-10, 3], [-8, 1], [-6, 3], [7, -11], [12, -12]],
];
#[rustfmt::skip]
const CHEST: Icon = &[
    &[[-12, -2], [-12, -6], [-11, -8], [-8, -10], [8, -10], [11, -8], [12, -6], [12, -2], [4, -2], [4, -5], [-4, -5], [-4, -2]],
    &[[-12, 0], [-4, 0], [-4, 5], [4, 5], [4, 0], [12, 0], [12, 10], [-12, 10]],
    &[[-2, -3], [2, -3], [2, 3], [-2, 3]],
];
#[rustfmt::skip]
const SKULL: Icon = &[
    &[[-4, -12], [4, -12], [8, -10], [10, -7], [11, -3], [11, 2], [9, 5], [6, 7], [6, 12], [3, 12], [3, 9], [1, 9], [1, 12], [-1, 12],
      [-1, 9], [-3, 9], [-3, 12], [-6, 12], [-6, 7], [-9, 5], [-11, 2], [-11, -3], [-10, -7], [-8, -10]],
    &[[-8, -4], [-8, 0], [-6, 2], [-3, 2], [-2, -1]],
    &[[2, -1], [3, 2], [6, 2], [8, 0], [8, -4]],
    &[[0, 3], [-2, 6], [2, 6]],
];

static LAND: Role = Role::new("", 1).stroke(Ink::Floor, Map(280.0));
pub static CONTROL_LEGS: Role =
    Role::new("", 10).stroke(Ink::Muted, MapAtLeast(2.0, 1.0)).dashed().growing();
pub static CURVE: Role =
    Role::new("nodeMap.curve", 11).stroke(Ink::Muted, MapAtLeast(6.0, 2.0)).growing().pickable();
pub static LEGS: Role =
    Role::new("nodeMap.level", 12).stroke(Ink::Candidate, MapAtLeast(3.0, 1.5)).growing();
pub static CONTROL: Role = Role::new("nodeMap.control", 13)
    .fill(Ink::Paper, 1.0)
    .stroke(Ink::Plain, Px(2.0))
    .size(MapAtLeast(12.0, 4.5))
    .growing();
pub static BETWEEN: Role =
    Role::new("nodeMap.level", 14).fill(Ink::Candidate, 1.0).size(MapAtLeast(9.0, 3.5)).cut();
pub static ON_CURVE: Role =
    Role::new("nodeMap.onCurve", 170).fill(Ink::Testing, 1.0).size(MapAtLeast(14.0, 5.0)).cut();
pub static TOO_NEAR: Role = Role::new("nodeMap.tooNear", 20)
    .fill(Ink::Rejected, 0.08)
    .stroke(Ink::Rejected, Px(1.5))
    .dashed();
pub static KEPT_CLEAR: Role = Role::new("nodeMap.keptClear", 21).stroke(Ink::Accepted, Px(1.5));
pub static FARTHEST: Role =
    Role::new("nodeMap.farthest", 30).stroke(Ink::Accepted, Px(4.0)).growing();
pub static NEARER: Role =
    Role::new("nodeMap.nearer", 31).stroke(Ink::Rejected, Px(2.5)).dashed().growing();
/// Around a node, or along a link.
pub static IN_THE_WAY: Role =
    Role::new("nodeMap.inTheWay", 119).faint_stroke(Ink::Rejected, 0.45, Map(30.0)).size(Map(72.0));
pub static ANCHOR: Role = Role::new("", 15).fill(Ink::Muted, 1.0).size(MapAtLeast(10.0, 2.0));
pub static REACH: Role = Role::new("", 22).stroke(Ink::Testing, Px(1.5)).dashed();
/// It lies under a node's disc, and shows only where nodes are so far apart that discs vanish.
pub static PIN: Role = Role::new("", 148).fill(Ink::Plain, 1.0).size(Px(5.0));
pub static BLANK: Role = disc("", Ink::Paper, RADIUS).stroke(Ink::Muted, Px(1.6));
pub static IN_HAND: Role =
    Role::new("", 149).stroke(Ink::Testing, Map(14.0)).size(Map(RADIUS + 12.0));
pub static GHOST: Role = Role::new("nodeMap.trial", 171)
    .fill(Ink::Testing, 0.2)
    .stroke(Ink::Testing, Px(2.0))
    .size(Map(RADIUS))
    .cut();
pub static TURNED_AWAY: Role = Role::new("", 172)
    .fill(Ink::Rejected, 0.2)
    .stroke(Ink::Rejected, Px(2.0))
    .dashed()
    .size(Map(RADIUS));
pub static MOVE: Role = Role::new("", 173).stroke(Ink::Candidate, Px(2.2)).growing();
static BATTLE: Emblem = Emblem {
    disc: disc("nodeMap.battle", Ink::Paper, RADIUS).stroke(Ink::Plain, Px(1.8)),
    icon: icon("nodeMap.battle", Ink::Plain, RADIUS),
    glyph: SWORDS,
};
static REWARD: Emblem = Emblem::solid("nodeMap.reward", Ink::Set(4), RADIUS + 3.0, CHEST);
static BOSS: Emblem = Emblem::solid("nodeMap.boss", Ink::Plain, 72.0, SKULL);
pub static START: Emblem = Emblem::solid("start", Ink::Accepted, 62.0, SWORDS);
pub static TAG: Role = Role::new("nodeMap.mapId", 160)
    .fill(Ink::Wall, 1.0)
    .stroke(Ink::Paper, Px(1.0))
    .size(Map(25.0))
    .growing()
    .pickable();
pub static MAP_ID: Role = Role::new("", 161).fill(Ink::Paper, 1.0).size(Map(36.0));
pub static NUMBER_GROUND: Role = Role::new("", 162).fill(Ink::Paper, 0.85).size(Map(25.0));
pub static NUMBER: Role = Role::new("", 163).fill(Ink::Candidate, 1.0).size(Map(40.0));

/// How one kind of node looks.
pub struct Emblem {
    disc: Role,
    icon: Role,
    glyph: Icon,
}

impl Emblem {
    pub fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Battle => &BATTLE,
            Kind::Reward => &REWARD,
            Kind::Boss => &BOSS,
        }
    }

    const fn solid(key: &'static str, ink: Ink, radius: f64, glyph: Icon) -> Self {
        Self { disc: disc(key, ink, radius), icon: icon(key, Ink::Paper, radius), glyph }
    }
}

const fn disc(key: &'static str, ink: Ink, radius: f64) -> Role {
    // The start and the boss can be found in a map of any size.
    let least = if radius > 60.0 { 7.0 } else { 0.8 };
    Role::new(key, 150 + least as u8)
        .fill(ink, 1.0)
        .size(MapAtLeast(radius, least))
        .growing()
        .pickable()
}

const fn icon(key: &'static str, ink: Ink, radius: f64) -> Role {
    Role::new(key, if radius > 60.0 { 158 } else { 151 })
        .fill(ink, 1.0)
        .size(Map(radius * 0.56))
        .growing()
        .pickable()
}

/// Shows a node's disc, in the group of its index, and its icon. Returns both.
///
/// A click on the icon leads to this step, and one on the disc around it to `placed_at`.
pub fn show_emblem(
    recorder: &mut Recorder,
    index: u32,
    at: Point,
    emblem: &'static Emblem,
    placed_at: u32,
) -> [MarkId; 2] {
    let disc = recorder.show_caused(&emblem.disc, Shape::Dot(at), placed_at);
    recorder.set_group(disc, index);
    [disc, recorder.show(&emblem.icon, Shape::Icon(at, emblem.glyph))]
}

/// Tags a battle with the map id that it got at step `rolled_at`.
pub fn show_map_id(recorder: &mut Recorder, at: Point, map_id: u32, rolled_at: u32) {
    if map_id > 0 {
        recorder.show_caused(&TAG, Shape::Dot(at + TO_MAP_ID), rolled_at);
        recorder.show(&MAP_ID, Shape::Label(at + TO_MAP_ID, Label::Number(map_id)));
    }
}

/// Shows the index that captions call a node by.
pub fn show_number(recorder: &mut Recorder, at: Point, index: u32) {
    recorder.show(&NUMBER_GROUND, Shape::Dot(at + TO_NUMBER));
    recorder.show(&NUMBER, Shape::Label(at + TO_NUMBER, Label::Number(index)));
}

fn ends(map: &NodeMap, link: &Link) -> [Point; 2] {
    link.nodes.map(|node| map.nodes[node as usize].position())
}

fn line(map: &NodeMap, link: &Link) -> Shape {
    let [a, b] = ends(map, link);
    Shape::Line(a, b)
}

/// What shows some points well.
pub fn area_around(points: &[Point]) -> Rect {
    let bounds = Rect::around(points);
    bounds.grown(140.0 + 0.01 * (bounds.size().x + bounds.size().y))
}

/// Opens the last step, which lays land under the links. Returns the area of the nodes.
pub fn show_done(recorder: &mut Recorder, map: &NodeMap) -> Rect {
    recorder.done("nodeMap.done", values![map.nodes.len(), map.links.len(), map.moves_to_boss()]);
    // The tree's links come first and by length, so this is their median.
    let [a, b] = ends(map, &map.links[(map.nodes.len() - 1) / 2]);
    recorder.set_spacing(a.distance(b));
    for link in &map.links {
        recorder.show(&LAND, line(map, link));
    }
    area_around(&map.nodes.iter().map(Node::position).collect::<Vec<_>>())
}

pub fn finished(map: &NodeMap) -> Timeline {
    let mut recorder = Recorder::default();
    let area = show_done(&mut recorder, map);
    recorder.frame(0, area);
    for link in &map.links {
        recorder.show(if link.tree { &TREE } else { &LOOP }, line(map, link));
    }
    for (index, node) in (0..).zip(&map.nodes) {
        let emblem = if index == map.start { &START } else { Emblem::of(node.kind) };
        show_emblem(&mut recorder, index, node.position(), emblem, 0);
        show_map_id(&mut recorder, node.position(), node.map_id, 0);
        recorder.show(&PIN, Shape::Dot(node.position()));
    }
    recorder.finish()
}
