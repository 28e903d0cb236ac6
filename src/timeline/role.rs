//! What a mark means, and so how it is drawn.

/// A colour by its meaning, which is the same in every story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The background.
    Paper,
    /// Faint guides.
    Grid,
    Floor,
    Wall,
    /// What is settled.
    Plain,
    /// What is settled, and matters less.
    Muted,
    Candidate,
    /// The thing under test.
    Testing,
    Accepted,
    Rejected,
    Loop,
    /// One of [`Ink::SETS`] tints that only tell groups apart.
    Set(u8),
}

impl Ink {
    pub const SETS: usize = 6;
}

/// A width, a radius or a font size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// In the map's own units.
    Map(f64),
    /// In the map's own units, but never under this many pixels.
    MapAtLeast(f64, f64),
    /// In pixels when things are comfortably apart on screen; less when they crowd.
    Px(f64),
}

/// How a mark comes and goes within a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// At once.
    Cut,
    Fade,
    /// Lines draw from one end and areas swell from their middle. They leave by fading.
    Grow,
}

/// An ink and its opacity.
pub type Tint = (Ink, f64);

/// Marks of one role are drawn in one batch. Declare each as a `static`: its address names it.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    /// Its key in the legend; empty to leave it out. Roles that share a key share a swatch.
    pub key: &'static str,
    /// Higher is drawn later.
    pub depth: u8,
    pub fill: Option<Tint>,
    pub stroke: Option<Tint>,
    pub width: Size,
    /// The radius of a dot or an icon, or the height of a label.
    pub size: Size,
    pub dashed: bool,
    /// Whether slanted lines in the fill's ink cross its areas.
    pub hatched: bool,
    /// Whether lines have square ends and corners, as walls do.
    pub square: bool,
    pub motion: Motion,
    /// Whether a click on it asks which step made it.
    pub pickable: bool,
}

impl Role {
    /// Invisible until it gets a fill or a stroke.
    pub const fn new(key: &'static str, depth: u8) -> Self {
        Self {
            key,
            depth,
            fill: None,
            stroke: None,
            width: Size::Px(1.5),
            size: Size::Px(5.0),
            dashed: false,
            hatched: false,
            square: false,
            motion: Motion::Fade,
            pickable: false,
        }
    }

    pub const fn fill(self, ink: Ink, opacity: f64) -> Self {
        Self { fill: Some((ink, opacity)), ..self }
    }

    pub const fn stroke(self, ink: Ink, width: Size) -> Self {
        self.faint_stroke(ink, 1.0, width)
    }

    pub const fn faint_stroke(self, ink: Ink, opacity: f64, width: Size) -> Self {
        Self { stroke: Some((ink, opacity)), width, ..self }
    }

    pub const fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub const fn hatched(self) -> Self {
        Self { hatched: true, ..self }
    }

    pub const fn square(self) -> Self {
        Self { square: true, ..self }
    }

    pub const fn growing(self) -> Self {
        Self { motion: Motion::Grow, ..self }
    }

    pub const fn cut(self) -> Self {
        Self { motion: Motion::Cut, ..self }
    }

    pub const fn pickable(self) -> Self {
        Self { pickable: true, ..self }
    }
}
