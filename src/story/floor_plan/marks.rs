//! What is drawn while a plan is being made, and is gone from the finished picture.

use crate::timeline::{Ink, Role, Size::*};

pub static GRID: Role = Role::new("", 0).stroke(Ink::Grid, Map(0.02)).square();
pub static TILE_GRID: Role = Role::new("", 20).faint_stroke(Ink::Muted, 0.5, Map(0.004));
pub static NUMBER: Role = Role::new("", 70).fill(Ink::Plain, 1.0).size(Map(0.3));
pub static DISTANCE: Role = Role::new("", 70).fill(Ink::Candidate, 1.0).size(Map(0.36));

pub static QUEUED: Role =
    area("floorPlan.queued", Ink::Candidate).fill(Ink::Candidate, 0.08).dashed();
pub static IN_HAND: Role = area("floorPlan.inHand", Ink::Testing);
pub static OPEN: Role = area("floorPlan.open", Ink::Accepted).growing();
pub static REFUSED: Role = area("floorPlan.refused", Ink::Rejected).dashed().growing();
/// What a refusal is due to.
pub static OBSTACLE: Role = Role::new("floorPlan.refused", 25).fill(Ink::Rejected, 0.12).hatched();
pub static SPOT: Role = area("floorPlan.spot", Ink::Candidate).dashed().growing();

pub static TRY: Role = line(Ink::Testing, 0.05);
/// The look at a side where no other room lies.
pub static GLANCE: Role = line(Ink::Muted, 0.025);
pub static CONTACT: Role = Role::new("floorPlan.contact", 61)
    .fill(Ink::Testing, 1.0)
    .size(MapAtLeast(0.19, 7.0))
    .growing();
pub static QUERY: Role =
    Role::new("floorPlan.contact", 62).fill(Ink::Paper, 1.0).size(MapAtLeast(0.29, 11.0));
pub static RING: Role = line(Ink::Accepted, 0.05);
pub static SKIPPED: Role = Role::new("floorPlan.skipped", 60)
    .fill(Ink::Rejected, 1.0)
    .size(MapAtLeast(0.15, 4.0))
    .growing()
    .pickable();
/// Sets the cross of a skipped contact off from the wall.
pub static BACKING: Role =
    Role::new("", 59).fill(Ink::Paper, 1.0).size(MapAtLeast(0.17, 4.5)).growing();

pub static TWIN: Role =
    Role::new("", 40).fill(Ink::Accepted, 1.0).stroke(Ink::Paper, Px(1.0)).square().growing();
pub static ARRIVAL: Role = Role::new("floorPlan.arrival", 41).fill(Ink::Plain, 1.0).growing();
/// Tints take turns, to tell rectangles apart.
pub static FLOOR_BLOCKS: [Role; 2] = [block("floorPlan.block", 0, 0.3), block("", 2, 0.3)];
pub static WALL_BLOCKS: [Role; 3] = [block("", 3, 1.0), block("", 1, 1.0), block("", 2, 1.0)];

const fn area(key: &'static str, ink: Ink) -> Role {
    Role::new(key, 26).fill(ink, 0.2).stroke(ink, Map(0.035)).square()
}

const fn line(ink: Ink, width: f64) -> Role {
    Role::new("", 50).stroke(ink, Map(width)).growing()
}

const fn block(key: &'static str, set: u8, opacity: f64) -> Role {
    Role::new(key, 22).fill(Ink::Set(set), opacity).stroke(Ink::Paper, Map(0.02)).square().growing()
}
