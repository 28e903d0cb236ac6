//! The colour of each ink. The five that carry meaning follow Okabe and Ito's colour-blind-safe hues.

use crate::timeline::Ink;

/// Each ink with its name, and its colour on light and on dark paper.
const INKS: [(Ink, &str, &str, &str); 11 + Ink::SETS] = [
    (Ink::Paper, "paper", "#fbfaf7", "#14171c"),
    (Ink::Grid, "grid", "#e4e1d9", "#272c35"),
    (Ink::Floor, "floor", "#f1e9d7", "#2c323c"),
    (Ink::Wall, "wall", "#3a3f4a", "#aab3c2"),
    (Ink::Plain, "ink", "#23272f", "#e8ebf0"),
    (Ink::Muted, "muted", "#858b96", "#7d8695"),
    (Ink::Candidate, "candidate", "#0b6fb8", "#5db4f0"),
    (Ink::Testing, "testing", "#dd8f00", "#f5b83d"),
    (Ink::Accepted, "accepted", "#00905f", "#35c796"),
    (Ink::Rejected, "rejected", "#d2480f", "#ff7a4d"),
    (Ink::Loop, "loop", "#8a4fc7", "#bd93f5"),
    (Ink::Set(0), "set1", "#2aa9b8", "#3cc2d1"),
    (Ink::Set(1), "set2", "#e06aa6", "#f08bbf"),
    (Ink::Set(2), "set3", "#93ad1f", "#b1cc3d"),
    (Ink::Set(3), "set4", "#6673e0", "#8894fa"),
    (Ink::Set(4), "set5", "#a9703f", "#d19a69"),
    (Ink::Set(5), "set6", "#66788a", "#a2b3c4"),
];

impl Ink {
    /// Its name in a palette, and in the element's CSS variables.
    pub fn name(self) -> &'static str {
        INKS[self.index()].1
    }

    pub fn named(name: &str) -> Option<Self> {
        INKS.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    fn index(self) -> usize {
        INKS.iter().position(|row| row.0 == self).unwrap_or_default()
    }
}

/// A CSS colour for each ink.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(Vec<String>);

impl Palette {
    pub fn new(dark: bool) -> Self {
        Self(INKS.iter().map(|row| if dark { row.3 } else { row.2 }.to_owned()).collect())
    }

    pub fn inks() -> impl Iterator<Item = Ink> {
        INKS.iter().map(|row| row.0)
    }

    pub fn color(&self, ink: Ink) -> &str {
        &self.0[ink.index()]
    }

    pub fn set_color(&mut self, ink: Ink, color: String) {
        self.0[ink.index()] = color;
    }
}
