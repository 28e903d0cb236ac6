//! An option's value as JavaScript or a file gives it, and its way into a typed field.

use serde::{Deserialize, Serialize, Serializer};

/// A value whose type is not yet known to be right.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// An optional option that is not in use.
    Unset,
    Number(f64),
    Text(String),
    /// A list that holds only numbers, or nothing.
    Numbers(Vec<f64>),
    /// Any other list.
    List(Vec<Value>),
}

impl Value {
    /// Flat coordinates, from flat ones or from `[x, y]` pairs.
    pub(crate) fn into_coordinates(self) -> Option<Vec<f64>> {
        match self {
            Self::Numbers(coordinates) => Some(coordinates),
            Self::List(pairs) => {
                let mut coordinates = Vec::with_capacity(2 * pairs.len());
                for pair in pairs {
                    match pair {
                        Self::Numbers(pair) if pair.len() == 2 => coordinates.extend(pair),
                        _ => return None,
                    }
                }
                Some(coordinates)
            }
            _ => None,
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Unset => serializer.serialize_none(),
            // An engine's JSON reader may refuse 7.0 for an integer field.
            Self::Number(number) => match whole(*number) {
                Some(whole) if number.is_sign_positive() => serializer.serialize_u32(whole),
                _ => serializer.serialize_f64(*number),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::Numbers(numbers) => {
                serializer.collect_seq(numbers.iter().copied().map(Self::Number))
            }
            Self::List(values) => serializer.collect_seq(values),
        }
    }
}

fn whole(number: f64) -> Option<u32> {
    (f64::from(number as u32) == number).then_some(number as u32)
}

/// A type that an option's field can have.
pub(crate) trait Setting: Sized {
    fn from_value(value: Value) -> Option<Self>;
    fn to_value(&self) -> Value;
}

impl Setting for f64 {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(number) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Number(*self)
    }
}

impl Setting for u32 {
    fn from_value(value: Value) -> Option<Self> {
        whole(f64::from_value(value)?)
    }

    fn to_value(&self) -> Value {
        Value::Number(f64::from(*self))
    }
}

impl Setting for [u32; 2] {
    fn from_value(value: Value) -> Option<Self> {
        match value.into_coordinates()?[..] {
            [x, y] => Some([whole(x)?, whole(y)?]),
            _ => None,
        }
    }

    fn to_value(&self) -> Value {
        Value::Numbers(self.map(f64::from).to_vec())
    }
}

impl Setting for Option<Vec<f64>> {
    fn from_value(value: Value) -> Option<Self> {
        value.into_coordinates().map(Some)
    }

    fn to_value(&self) -> Value {
        self.clone().map_or(Value::Unset, Value::Numbers)
    }
}
