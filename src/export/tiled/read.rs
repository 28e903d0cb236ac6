//! Reads as much of a `.tmx` file as it takes to make its map again, and to compare the two.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use serde::Serialize;

/// Laid out as in a `.tmj` file, but with every value as text.
#[derive(Default, Serialize)]
pub struct Outline {
    properties: Vec<Named>,
    layers: Vec<Named>,
}

#[derive(Serialize)]
struct Named {
    name: String,
    /// A property's value, or a layer's data.
    value: String,
}

/// The error is the offset in bytes at which the XML goes wrong.
pub fn read_tmx(text: &str) -> Result<Outline, u64> {
    let mut reader = Reader::from_str(text);
    outline(&mut reader).ok_or_else(|| reader.buffer_position())
}

fn outline(reader: &mut Reader<&[u8]>) -> Option<Outline> {
    reader.config_mut().expand_empty_elements = true;
    let mut outline = Outline::default();
    let (mut depth, mut layer) = (0, String::new());
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if tag.name().0 == b"data" => {
                let value = reader.read_text(tag.name()).ok()?.into_owned();
                outline.layers.push(Named { name: std::mem::take(&mut layer), value });
            }
            Event::Start(tag) => {
                depth += 1;
                match (tag.name().0, depth) {
                    (b"layer", _) => layer = attribute(&tag, "name")?,
                    // Those of the map itself: <map><properties><property>.
                    (b"property", 3) => outline.properties.push(Named {
                        name: attribute(&tag, "name")?,
                        value: attribute(&tag, "value")?,
                    }),
                    _ => {}
                }
            }
            Event::End(_) => depth -= 1,
            Event::Eof => return (depth == 0).then_some(outline),
            _ => {}
        }
    }
}

/// Empty if it is missing, and `None` if it is malformed.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let Some(found) = tag.try_get_attribute(name).ok()? else { return Some(String::new()) };
    Some(found.unescape_value().ok()?.into_owned())
}
