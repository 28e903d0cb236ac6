//! Tiled's XML map format.

use std::fmt::Display;
use std::io::{Result, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

use super::objects::Object;
use super::tileset::{self, IMAGE_SIZE, TILE_SIZE};
use super::{BACKGROUND, Document, OBJECT_COLOR, OBJECT_LAYER, OBJECT_LAYER_ID, Property, VERSION};
use crate::export::Out;

type Xml<'a, 'b> = Writer<&'a mut Out<'b>>;
type Attributes<'a> = &'a [(&'a str, &'a dyn Display)];

impl Document {
    pub fn write_tmx(&self, out: &mut Out) -> Result<()> {
        let xml = &mut Writer::new_with_indent(out, b' ', 1);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let map: Attributes = &[
            ("version", &VERSION),
            ("orientation", &"orthogonal"),
            ("renderorder", &"right-down"),
            ("width", &self.columns),
            ("height", &self.rows),
            ("tilewidth", &TILE_SIZE),
            ("tileheight", &TILE_SIZE),
            ("infinite", &0),
            ("backgroundcolor", &BACKGROUND),
            ("nextlayerid", &(OBJECT_LAYER_ID + 1)),
            ("nextobjectid", &self.next_object_id()),
        ];
        parent(xml, "map", map, &|xml| {
            write_properties(xml, &self.properties)?;
            write_tileset(xml)?;
            self.write_tile_layers(xml)?;
            write_objects(xml, OBJECT_LAYER_ID, OBJECT_LAYER, &self.objects)
        })?;
        xml.get_mut().write_all(b"\n")
    }

    fn write_tile_layers(&self, xml: &mut Xml) -> Result<()> {
        let Self { columns, rows, .. } = self;
        for (id, layer) in (1..).zip(&self.layers) {
            let attributes: Attributes =
                &[("id", &id), ("name", &layer.name), ("width", columns), ("height", rows)];
            parent(xml, "layer", attributes, &|xml| {
                parent(xml, "data", &[("encoding", &"csv")], &|xml| {
                    write_csv(xml.get_mut(), &layer.gids, *columns as usize)?;
                    xml.write_event(Event::Text(BytesText::new("\n")))
                })
            })?;
        }
        Ok(())
    }
}

fn write_csv(out: &mut Out, gids: &[u8], columns: usize) -> Result<()> {
    for (y, row) in gids.chunks(columns).enumerate() {
        out.write_all(if y == 0 { b"\n" } else { b",\n" })?;
        for (x, gid) in row.iter().enumerate() {
            // A comma and two digits, less what is not needed. `write!` is far slower.
            let text = [b',', b'0' + gid / 10, b'0' + gid % 10];
            out.write_all(&text[..usize::from(x > 0)])?;
            out.write_all(&text[if *gid < 10 { 2 } else { 1 }..])?;
        }
    }
    Ok(())
}

fn write_tileset(xml: &mut Xml) -> Result<()> {
    let attributes: Attributes = &[
        ("firstgid", &1),
        ("name", &tileset::NAME),
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("tilecount", &tileset::COUNT),
        ("columns", &tileset::COLUMNS),
    ];
    parent(xml, "tileset", attributes, &|xml| {
        let [width, height] = &IMAGE_SIZE;
        leaf(xml, "image", &[("source", &tileset::IMAGE), ("width", width), ("height", height)])?;
        for (id, class, collision) in tileset::tiles() {
            let tile: Attributes = &[("id", &id), ("type", &class)];
            match collision.map(|shape| [shape]) {
                Some(shapes) => {
                    parent(xml, "tile", tile, &|xml| write_objects(xml, 1, "", &shapes))?
                }
                None => leaf(xml, "tile", tile)?,
            }
        }
        Ok(())
    })
}

fn write_objects(xml: &mut Xml, id: u32, name: &str, objects: &[Object]) -> Result<()> {
    let group: Attributes =
        &[("id", &id), ("name", &name), ("color", &OBJECT_COLOR), ("draworder", &"index")];
    parent(xml, "objectgroup", group, &|xml| {
        objects.iter().try_for_each(|object| {
            let attributes: Attributes = &[
                ("id", &object.id),
                ("name", &object.name),
                ("type", &object.r#type),
                ("x", &object.x),
                ("y", &object.y),
                ("width", &object.width),
                ("height", &object.height),
            ];
            match &object.properties[..] {
                [] => leaf(xml, "object", attributes),
                all => parent(xml, "object", attributes, &|xml| write_properties(xml, all)),
            }
        })
    })
}

fn write_properties(xml: &mut Xml, properties: &[Property]) -> Result<()> {
    parent(xml, "properties", &[], &|xml| {
        properties.iter().try_for_each(|Property { name, r#type, value }| {
            let unquoted = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            leaf(xml, "property", &[("name", name), ("type", r#type), ("value", &unquoted)])
        })
    })
}

fn parent(
    xml: &mut Xml,
    name: &str,
    attributes: Attributes,
    write_children: &dyn Fn(&mut Xml) -> Result<()>,
) -> Result<()> {
    let start = tag(name, attributes);
    xml.write_event(Event::Start(start.borrow()))?;
    write_children(xml)?;
    xml.write_event(Event::End(start.to_end()))
}

fn leaf(xml: &mut Xml, name: &str, attributes: Attributes) -> Result<()> {
    xml.write_event(Event::Empty(tag(name, attributes)))
}

fn tag<'a>(name: &'a str, attributes: Attributes) -> BytesStart<'a> {
    let mut tag = BytesStart::new(name);
    for (key, value) in attributes {
        tag.push_attribute((*key, value.to_string().as_str()));
    }
    tag
}
