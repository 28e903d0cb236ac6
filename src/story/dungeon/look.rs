//! How the work on a dungeon is drawn. A tile is one map unit wide.

use crate::geometry::Rect;
use crate::timeline::{Ink, Role, Size::*};

pub static OUTLINE: Role = Role::new("", 1).stroke(Ink::Muted, Px(1.2)).dashed().growing();
/// Lies under the floors, and so shows as their edge until there are walls.
pub static EDGE: Role = Role::new("", 5).fill(Ink::Muted, 1.0);
pub static AT_REST: Role = Role::new("dungeon.atRest", 30)
    .fill(Ink::Floor, 1.0)
    .stroke(Ink::Muted, Px(1.5))
    .square()
    .cut()
    .pickable();
pub static HEAPED: Role = Role::new("dungeon.heaped", 31)
    .fill(Ink::Candidate, 0.07)
    .faint_stroke(Ink::Candidate, 0.6, Px(1.2))
    .square()
    .growing()
    .pickable();
pub static IN_THE_WAY: Role = refusal("dungeon.inTheWay");
pub static DROPPED: Role = refusal("dungeon.dropped");
pub static NO_DOOR: Role = refusal("dungeon.noDoor");
pub static PLACE: Role =
    Role::new("dungeon.place", 41).stroke(Ink::Candidate, Px(1.6)).dashed().cut();
pub static IN_HAND: Role =
    Role::new("graph.tried", 42).fill(Ink::Testing, 0.22).stroke(Ink::Testing, Px(3.0)).square();
pub static SLIDING: Role = Role { key: "dungeon.accepted", ..KEPT }.cut();
pub static KEPT: Role =
    Role::new("dungeon.room", 43).fill(Ink::Accepted, 0.2).stroke(Ink::Accepted, Px(2.2)).square();
pub static PUSH: Role = Role::new("", 44).stroke(Ink::Accepted, Px(2.5)).growing();
pub static NUMBER: Role = Role::new("", 45).fill(Ink::Plain, 1.0).size(Px(15.0));

pub static SEARCHED: Role = Role::new("dungeon.searched", 32).fill(Ink::Candidate, 0.25).cut();
pub static WAVE: Role = Role::new("", 33).fill(Ink::Candidate, 0.7).growing();
pub static OFFERED: Role =
    Role::new("dungeon.offered", 34).stroke(Ink::Candidate, Px(1.2)).square().growing();
pub static BEST_TILE: Role =
    Role::new("", 46).fill(Ink::Testing, 1.0).stroke(Ink::Plain, Px(1.5)).square().growing();
pub static DUG: Role =
    Role::new("dungeon.dug", 47).stroke(Ink::Accepted, MapAtLeast(1.0, 2.0)).square().growing();
pub static PLANNED: Role = Role::new("graph.tree", 48).faint_stroke(Ink::Plain, 0.45, Px(1.5));
pub static PLANNED_LOOP: Role = Role::new("loop", 48).stroke(Ink::Loop, Px(1.8)).dashed();
pub static WALKED: Role = Role::new("dungeon.walked", 70).stroke(Ink::Candidate, Px(3.0)).growing();

const fn refusal(key: &'static str) -> Role {
    Role::new(key, 40).fill(Ink::Rejected, 0.14).stroke(Ink::Rejected, Px(1.6)).hatched().square()
}

pub fn square([x, y]: [u32; 2]) -> Rect {
    Rect::new(x.into(), y.into(), 1.0, 1.0)
}
