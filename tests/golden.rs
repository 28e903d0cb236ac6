//! A seed's map may never change. tests/package/golden.test.mjs checks the same hashes in wasm.

use dungeonscope::Recipe;
use serde_json::{Value, json};

/// FNV-1a over every key and value, keys sorted.
fn digest(value: &Value, hash: u32) -> u32 {
    let add = |bytes: &[u8]| {
        bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    match value {
        Value::Number(number) => add(&number.as_f64().unwrap().to_le_bytes()),
        Value::String(text) => add(text.as_bytes()),
        Value::Array(items) => {
            items.iter().fold(digest(&json!(items.len()), hash), |hash, item| digest(item, hash))
        }
        Value::Object(fields) => (fields.iter().filter(|(_, field)| !field.is_null()))
            .fold(hash, |hash, (key, field)| digest(field, digest(&json!(key), hash))),
        other => add(other.to_string().as_bytes()),
    }
}

#[test]
fn seeds_give_their_golden_maps() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/golden.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let mut recipe = Recipe::named(case["algorithm"].as_str().unwrap()).unwrap();
        for (name, value) in case["options"].as_object().unwrap() {
            recipe.set(name, serde_json::from_value(value.clone()).unwrap()).unwrap();
        }
        let map = serde_json::to_value(recipe.generate().unwrap()).unwrap();
        assert_eq!(format!("{:08x}", digest(&map, 0x811c_9dc5)), case["hash"], "{case}");
    }
}
