//! One table of options for each generator. It feeds validation, controls, attributes and links.

mod rule;
mod value;

pub use rule::Rule;
pub(crate) use value::Setting;
pub use value::Value;

use std::collections::BTreeMap;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, Result};

/// One row of a table of options.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// In camel case, as JavaScript and error messages have it.
    pub name: &'static str,
    pub rule: Rule,
    pub slider: Option<Slider>,
}

/// The part of an option's range that is worth a slider.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

/// A generator's options, reached through their table.
pub trait Options {
    fn table(&self) -> &'static [Spec];

    /// The values, in the table's order.
    fn values(&self) -> Vec<Value>;

    /// Stores a value under a name in the table; `None` if it does not fit the field's type.
    fn store(&mut self, name: &str, value: Value) -> Option<()>;

    /// Refuses values that are each in range, but cannot work together.
    fn check_together(&self) -> Result<()>;
}

/// Refuses options that cannot work, by name.
pub(crate) fn check(options: &dyn Options) -> Result<()> {
    for (spec, value) in options.table().iter().zip(options.values()) {
        if !spec.rule.accepts(&value) {
            return Err(spec.refusal());
        }
    }
    options.check_together()
}

/// Sets the option with this name in camel case. Its range is checked later, with the rest.
pub(crate) fn set(options: &mut dyn Options, name: &str, value: Value) -> Result<()> {
    let spec = spec_named(options, name)?;
    options.store(name, value).ok_or_else(|| spec.refusal())
}

/// The row of the table with this name.
pub(crate) fn spec_named(options: &dyn Options, name: &str) -> Result<&'static Spec> {
    let table = options.table();
    table.iter().find(|spec| spec.name == name).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|spec| spec.name).collect();
        Error::new(
            name,
            "unknown",
            format!("is not an option; the options are {}", names.join(", ")),
        )
    })
}

impl Spec {
    pub(crate) fn refusal(&self) -> Error {
        Error::new(self.name, "rule", format!("must be {}", self.rule))
    }
}

pub(crate) fn serialize<S: Serializer>(
    options: &dyn Options,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Options", options.table().len())?;
    for (spec, value) in options.table().iter().zip(options.values()) {
        if value != Value::Unset {
            fields.serialize_field(spec.name, &value)?;
        }
    }
    fields.end()
}

pub(crate) fn deserialize<'de, T: Options + Default, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<T, D::Error> {
    let mut options = T::default();
    for (name, value) in BTreeMap::<String, Value>::deserialize(deserializer)? {
        set(&mut options, &name, value).map_err(serde::de::Error::custom)?;
    }
    Ok(options)
}

/// Writes a struct of options, its defaults and its table from one list. Each gets a `seed`.
///
/// A row reads `field "name": Type = default, rule;`, with `, slider min, max, step` before the
/// semicolon if it has one. The closure at the end is [`Options::check_together`].
macro_rules! options {
    (
        $(#[$doc:meta])*
        pub struct $options:ident {
            $(
                $(#[$field_doc:meta])*
                $field:ident $name:literal: $type:ty = $default:expr, $rule:expr
                $(, slider $min:literal, $max:literal, $step:literal)?;
            )*
        }
        check $check_together:expr
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $options {
            /// The same seed gives the same map on every platform. The default is a random one.
            pub seed: u32,
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Default for $options {
            fn default() -> Self {
                Self { seed: $crate::rng::fresh_seed(), $($field: $default,)* }
            }
        }

        const _: () = {
            use $crate::options::{Options, Setting, Spec, Value};

            impl Options for $options {
                fn table(&self) -> &'static [Spec] {
                    const TABLE: &[Spec] = &[
                        Spec { name: "seed", rule: Rule::Integer { min: 0, max: u32::MAX }, slider: None },
                        $(Spec {
                            name: $name,
                            rule: $rule,
                            slider: $crate::options::options!(@slider $($min, $max, $step)?),
                        },)*
                    ];
                    TABLE
                }

                fn values(&self) -> Vec<Value> {
                    vec![self.seed.to_value(), $(self.$field.to_value(),)*]
                }

                fn store(&mut self, name: &str, value: Value) -> Option<()> {
                    match name {
                        "seed" => self.seed = Setting::from_value(value)?,
                        $($name => self.$field = Setting::from_value(value)?,)*
                        _ => return None,
                    }
                    Some(())
                }

                fn check_together(&self) -> $crate::Result<()> {
                    let check: fn(&Self) -> $crate::Result<()> = $check_together;
                    check(self)
                }
            }

            impl serde::Serialize for $options {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                    $crate::options::serialize(self, serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $options {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                    $crate::options::deserialize(deserializer)
                }
            }
        };
    };
    (@slider) => { None };
    (@slider $min:literal, $max:literal, $step:literal) => {
        Some($crate::options::Slider { min: $min as f64, max: $max as f64, step: $step as f64 })
    };
}

/// Writes an enum whose variants are the words of a [`Rule::Choice`], which it offers as `RULE`.
macro_rules! choice {
    ($(#[$doc:meta])* pub enum $choice:ident { $($(#[$variant_doc:meta])* $variant:ident $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $choice {
            $($(#[$variant_doc])* #[serde(rename = $word)] $variant,)*
        }

        impl $choice {
            pub(crate) const RULE: $crate::options::Rule = $crate::options::Rule::Choice { words: &[$($word),*] };

            /// Its name in JavaScript, in links and in exported files.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl $crate::options::Setting for $choice {
            fn from_value(value: $crate::options::Value) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|variant| variant.to_value() == value)
            }

            fn to_value(&self) -> $crate::options::Value {
                $crate::options::Value::Text(self.word().to_owned())
            }
        }
    };
}

pub(crate) use {choice, options};
