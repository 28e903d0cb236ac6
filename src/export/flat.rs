//! Writes JSON in which a list of pairs is one flat array, since engines read no array of arrays.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::Out;

/// Each field of `value`, and each object in a list, starts a line. No inner list may be empty.
pub fn write(value: &impl Serialize, out: &mut Out) -> Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Flat::default()))?;
    out.write_all(b"\n")
}

#[derive(PartialEq)]
enum Container {
    Object,
    Array,
}

#[derive(Default)]
struct Flat {
    open: Vec<Container>,
}

impl Flat {
    fn is_in_array(&self) -> bool {
        self.open.last() == Some(&Container::Array)
    }

    fn start_line(&self, out: &mut (impl Write + ?Sized)) -> Result<()> {
        write!(out, "\n{:1$}", "", self.open.len())
    }
}

impl Formatter for Flat {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        let is_inner = self.is_in_array();
        self.open.push(Container::Array);
        if is_inner { Ok(()) } else { out.write_all(b"[") }
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.open.pop();
        if self.is_in_array() { Ok(()) } else { out.write_all(b"]") }
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        if self.is_in_array() {
            self.start_line(out)?;
        }
        self.open.push(Container::Object);
        out.write_all(b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        if self.open.len() == 1 { self.start_line(out) } else { Ok(()) }
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.open.pop();
        out.write_all(if self.open.is_empty() { b"\n}" } else { b"}" })
    }
}
