//! Whether a map is still as its generator made it. Its fields are public, so it may not be.

use std::collections::BTreeMap;

use serde_json::value::{RawValue, to_raw_value};

use crate::error::{Error, Result};
use crate::recipe::Map;

impl Map {
    /// Makes the map again from its options, and refuses it if a field differs, by that field's name.
    pub fn check(&self) -> Result<()> {
        let made = self.recipe().generate()?;
        if *self == made {
            return Ok(());
        }
        let field = differing_field(self, &made).map_or("map".into(), |name| format!("map.{name}"));
        Err(Error::new(&field, "changed", "is not what the map's options make"))
    }
}

/// Compares the fields as JSON, which needs no list of them here.
fn differing_field(given: &Map, made: &Map) -> Option<String> {
    let (given, made) = (to_raw_value(given).ok()?, to_raw_value(made).ok()?);
    let fields = |map| serde_json::from_str::<BTreeMap<&str, &RawValue>>(RawValue::get(map)).ok();
    let mut pairs = fields(&given)?.into_iter().zip(fields(&made)?.into_values());
    pairs.find(|((_, given), made)| given.get() != made.get()).map(|((name, _), _)| name.to_owned())
}
