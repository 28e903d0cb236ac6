//! What several stories draw alike.

use crate::geometry::Point;
use crate::timeline::{Icon, Ink, Recorder, Role, Shape, Size::*};

/// Holds shapes that only a row or a choice shows.
pub static UNSEEN: Role = Role::new("", 0);

pub const PLAY: Icon = &[&[[-6, -10], [11, 0], [-6, 10]]];
pub const FLAG: Icon = &[&[[-8, -11], [-5, -11], [11, -4], [-5, 3], [-5, 11], [-8, 11]]];

/// A disc with an icon on it.
pub struct Badge {
    disc: Role,
    icon: Role,
    glyph: Icon,
}

impl Badge {
    /// `radius` is in map units. Declare each as a `static`, as a role is.
    pub const fn new(key: &'static str, ink: Ink, glyph: Icon, radius: f64) -> Self {
        Self {
            disc: Role::new(key, 220)
                .fill(ink, 1.0)
                .size(MapAtLeast(radius, 6.0))
                .growing()
                .pickable(),
            icon: Role::new(key, 221)
                .fill(Ink::Paper, 1.0)
                .size(MapAtLeast(radius * 0.6, 3.6))
                .growing(),
            glyph,
        }
    }

    pub fn show(&'static self, recorder: &mut Recorder, at: Point) {
        recorder.show(&self.disc, Shape::Dot(at));
        recorder.show(&self.icon, Shape::Icon(at, self.glyph));
    }
}
