//! What an option accepts.

use std::fmt;

use serde::Serialize;

use super::Value;

/// Bounds are whole numbers, which keeps float formatting out of the embed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Rule {
    Integer {
        min: u32,
        max: u32,
    },
    Number {
        min: u32,
        max: u32,
    },
    Choice {
        words: &'static [&'static str],
    },
    NumberOrWord {
        word: &'static str,
        min: u32,
        max: u32,
    },
    /// `[x, y]` on a grid.
    Cell,
    /// Flat coordinates, or pairs of them.
    Points,
    /// A count of curves to generate, or each curve's control points.
    Curves {
        min: u32,
        max: u32,
    },
}

impl Rule {
    /// Checks ranges only: a field's own type has already settled the value's form.
    pub(super) fn accepts(self, value: &Value) -> bool {
        match (self, value) {
            (
                Self::Integer { min, max }
                | Self::Number { min, max }
                | Self::NumberOrWord { min, max, .. }
                | Self::Curves { min, max },
                Value::Number(number),
            ) => (f64::from(min)..=f64::from(max)).contains(number),
            _ => true,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer { min, max } => write!(out, "a whole number from {min} to {max}"),
            Self::Number { min, max } => write!(out, "a number from {min} to {max}"),
            Self::Choice { words } => write!(out, "one of \"{}\"", words.join("\", \"")),
            Self::NumberOrWord { word, min, max } => {
                write!(out, "\"{word}\" or a number from {min} to {max}")
            }
            Self::Cell => out.write_str("[x, y]: two whole numbers, counted from 0"),
            Self::Points => out.write_str("flat x, y numbers or a list of [x, y] pairs"),
            Self::Curves { min, max } => write!(
                out,
                "a whole number from {min} to {max}, or a list of curves, each a list of [x, y] pairs"
            ),
        }
    }
}
